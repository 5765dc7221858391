"""A mouse that goes through the window, as a real one does."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Pointer:
    """Points are in a widget's pixels. `after` is in milliseconds on the events' own clock."""

    def __init__(self, widget):
        self.widget = widget
        self.handle = widget.window().windowHandle()

    def _at(self, point):
        return self.widget.mapTo(self.widget.window(), QPointF(point)).toPoint()

    def press(self, point):
        QTest.mousePress(self.handle, LEFT, PLAIN, self._at(point))

    def move(self, point, after=1):
        QTest.mouseMove(self.handle, self._at(point), after)

    def release(self, point, modifiers=PLAIN):
        QTest.mouseRelease(self.handle, LEFT, modifiers, self._at(point))

    def click(self, point):
        self.press(point)
        self.release(point)

    def drag(self, start, stop):
        """Drag slowly enough for pyqtgraph, which drops moves that come within 10 ms of each other."""
        for act, point in ((self.move, start), (self.press, start), (self.move, (start + stop) / 2), (self.move, stop)):
            QTest.qWait(12)
            act(point)
        self.release(stop)


def aim(window, x, y):
    view = window.table_area.table_views.scoring
    Pointer(view).click(view.pixel_at(x, y))


def take_weight(window):
    """Press on the weight in hand. Return the pointer, where it is, and the pixels of a full pull."""
    view = window.table_area.table_views.shooter
    pointer, at = Pointer(view), QPointF(view.pixel_at(*window.aim_model.delivery[:2]).toPoint())
    pointer.press(at)
    return pointer, at, at.x() - 14


def pull(window, share):
    pointer, at, reach = take_weight(window)
    pointer.move(at - QPointF(20, 0))
    pointer.move(at - QPointF(share * reach, 0))
    pointer.release(at - QPointF(share * reach, 0))
