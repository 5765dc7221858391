"""Works the regime dock as a person does."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtboard.match.commands import Delivery, Shoot
from qtboard.ui.docks.regime.panel import RegimePanel
from tests.ui.time_helpers import settle

Key = Qt.Key


def click(widget):
    QApplication.processEvents()
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def retype(field, text):
    field.setFocus()
    QTest.keyClick(field, Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    QTest.keyClicks(field, text)


def pick(box, text):
    """Open a combo box, and choose an item with the keys."""
    click(box)
    QTest.keyClick(box.view(), Key.Key_Home)
    for _ in range([box.itemText(index) for index in range(box.count())].index(text)):
        QTest.keyClick(box.view(), Key.Key_Down)
    QTest.keyClick(box.view(), Key.Key_Return)


def turn_wheel(widget, notches):
    """Turn the wheel over a widget, by way of its window, which hands on what the widget ignores."""
    top = widget.window()
    QTest.wheelEvent(top.windowHandle(), QPointF(widget.mapTo(top, widget.rect().center())), QPoint(0, 120 * notches))


def slide_to(window, x, y=0.0):
    """Shoot exactly, so as to stop at x on a level plank."""
    controller = window.controller
    speed = (2 * controller.line.end.regime.surface.friction * 9.80665 * (x - 0.3)) ** 0.5
    assert controller.send(Shoot(controller.session.turn, Delivery(0.3, y, speed, 0.0), exact=True))
    settle(window)


class Dock:
    def __init__(self, window):
        self.window = window
        self.panel = window.findChild(RegimePanel)

    @property
    def regime(self):
        return self.window.controller.line.end.requested

    def row(self, key):
        """Search for a setting, and return its row."""
        retype(self.panel.search, key)
        QApplication.processEvents()
        return self.panel.page.rows[key]

    def control(self, key):
        return self.row(key).fields[0].control

    def enter(self, key, text):
        field = self.control(key)
        retype(field, text)
        QTest.keyClick(field, Key.Key_Return)
        return self.panel.page.rows[key]

    def choose(self, key, text):
        pick(self.control(key), text)

    def press(self, button):
        click(self.panel.buttons[button])
