"""Uses the window at random, as a restless person would. Input goes to the top-level windows, as the system's does."""

import random
from collections import Counter, deque

from PySide6.QtCore import QEvent, QPoint, Qt, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QWidget,
)
from shiboken6 import isValid

from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.players import Level, Lineup, Player
from qtboard.ui.dialogs.help_pages import menu_items

Key, Button, Modifier = Qt.Key, Qt.MouseButton, Qt.KeyboardModifier

KEYS = [
    *(getattr(Key, f"Key_{name}") for name in "WASDQERFGJKLNPTV123"),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return, Key.Key_Space) * 3,
    *(Key.Key_Escape, Key.Key_Tab, Key.Key_Backspace, Key.Key_Delete, Key.Key_Home, Key.Key_End, Key.Key_PageUp),
    *(Key.Key_PageDown, Key.Key_Plus, Key.Key_Minus, Key.Key_Comma, Key.Key_Period, Key.Key_BracketLeft, Key.Key_Shift),
]
TEXTS = [
    *("0", "1", "2", "3", "7", "0.05", "0,1", "2.9", "40", "400", "-1", "1e9", "1e-9", "nan", "inf", "3 ft", "12 mm"),
    *("", " ", "1/0", "<b>&x</b>", "{0}{name}%1", "Tür 台", "wax", "9" * 80),
]
HABITS = {
    "click": 20,
    "press_button": 9,
    "drag": 9,
    "stroke": 8,
    "key": 16,
    "wheel": 3,
    "type": 7,
    "choose": 3,
    "menu": 8,
    "seek": 4,
    "wait": 9,
    "finish_shot": 4,
    "resize": 0.3,
    "switch_game": 0.7,
}
IN_A_DIALOG = ("click", "press_button", "drag", "key", "wheel", "type", "choose")
PATIENCE = 0.88  # the chance of staying in a dialog for one more action


class Monkey:
    """It opens and writes files in `folder` alone, and never quits. `trail` has its latest actions."""

    def __init__(self, window, seed, folder):
        self.window, self.controller, self.folder = window, window.controller, folder
        self.random = random.Random(seed)
        self.trail = deque(maxlen=12)
        self.done = Counter()
        self.top = window
        # A button's menu runs an event loop of its own, inside the click that opened it.
        self._rescuer = QTimer(window, interval=20)
        self._rescuer.timeout.connect(self._leave_inner_loop)
        self._rescuer.start()

    def act(self):
        dialogs = self._dialogs()
        self.top = QApplication.activeModalWidget() or self.random.choice([self.window, *dialogs * 3])
        if popup := QApplication.activePopupWidget():
            self._answer_popup(popup)
        elif isinstance(self.top, QFileDialog):
            self._answer_file_dialog(self.top)
        elif self.top is not self.window and self.random.random() > PATIENCE:
            self._note("close", self.top)
            self.top.close()
        else:
            names = list(HABITS if self.top is self.window else IN_A_DIALOG)
            if QApplication.activeWindow() is not self.top:
                self.top.activateWindow()
                QApplication.processEvents()
            getattr(self, self.random.choices(names, [HABITS[name] for name in names])[0])()
        self.breathe()

    def breathe(self, seconds=1 / 60):
        self.controller.clock.now += seconds
        if self.controller.session.moving:
            self.controller.tick()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def tidy(self):
        """Close whatever is open."""
        while top := QApplication.activePopupWidget() or QApplication.activeModalWidget() or [*self._dialogs(), 0][0]:
            top.close()
            self.breathe()

    def click(self):
        widget = self._pick(QWidget)
        button = self.random.choice([Button.LeftButton] * 8 + [Button.RightButton, Button.MiddleButton])
        how = self.random.choice([QTest.mouseClick] * 6 + [QTest.mouseDClick])
        self._note("click", widget)
        how(widget.window().windowHandle(), button, self._modifier(), self._spot(widget))

    def press_button(self):
        widget = self._pick(QAbstractButton)
        self._note("press", widget)
        middle = widget.mapTo(widget.window(), widget.visibleRegion().boundingRect().center())
        QTest.mouseClick(widget.window().windowHandle(), Button.LeftButton, Modifier.NoModifier, middle)

    def drag(self, widget=None):
        widget = widget or self._pick(QWidget)
        self._note("drag", widget)
        handle, at, modifier = widget.window().windowHandle(), self._spot(widget), self._modifier()
        step = QPoint(self.random.randint(-70, 50), self.random.choice([0, 2, self.random.randint(-40, 40)]))
        QTest.mousePress(handle, Button.LeftButton, modifier, at)
        for _ in range(3):
            at += step
            self.controller.clock.now += 1 / 60
            if isValid(handle) and self.random.random() < 0.03:
                QTest.keyClick(handle, self.random.choice([Key.Key_Escape, Key.Key_Space, Key.Key_Home]))
            if isValid(handle):
                QTest.mouseMove(handle, at)
        # A dialog may have closed on the way.
        QTest.mouseRelease(handle if isValid(handle) else self.window.windowHandle(), Button.LeftButton, modifier, at)

    def stroke(self):
        """Play: answer the banner's question, or drag on the table."""
        if buttons := [button for button in self.window.table_area.banner.buttons if button.isVisible()]:
            button = self.random.choice(buttons)
            self._note("answer", button)
            QTest.mouseClick(button, Button.LeftButton)
        else:
            self.drag(
                self.random.choice([view for view in self.window.table_area.table_views.views if view.isVisible()])
            )

    def key(self):
        if self.top is self.window and self.random.random() < 0.6:
            self.window.table_area.setFocus()
        key = self.random.choice(KEYS)
        self._note("key", QApplication.focusWidget(), key.name)
        handle, modifier = (
            self.top.windowHandle(),
            self.random.choice([Modifier.NoModifier] * 4 + [Modifier.ShiftModifier]),
        )
        QTest.keyClick(handle, key, modifier)

    def wheel(self):
        widget = self._pick(QWidget)
        self._note("wheel", widget)
        turn = QPoint(0, self.random.choice([-600, -120, 15, 120, 600]))
        QTest.wheelEvent(widget.window().windowHandle(), self._spot(widget), turn, QPoint(), self._modifier())

    def type(self):
        field, text = self._pick(QLineEdit), self.random.choice(TEXTS)
        if not isinstance(field, QLineEdit) or field.isReadOnly():
            return self.click()
        self._note("type", field, text)
        field.setFocus()
        field.selectAll()
        field.insert(text)
        return QTest.keyClick(field, self.random.choice([Key.Key_Return, Key.Key_Return, Key.Key_Tab]))

    def choose(self):
        box = self._pick(QComboBox)
        self._note("choose", box)
        box.setFocus()
        QTest.keyClick(box, self.random.choice([Key.Key_Down, Key.Key_Down, Key.Key_Up, Key.Key_End]))

    def menu(self):
        title = self.random.choice(self.window.menuBar().actions())
        for menu in (title.menu(), *(item.menu() for item in title.menu().actions() if item.menu())):
            menu.aboutToShow.emit()
        items = [item for item in menu_items(title) if item.isEnabled() and item.isVisible() and item.text() != "&Quit"]
        if not items:
            return self.click()
        item = self.random.choice(items)
        self._note("menu", None, item.text())
        return item.trigger()

    def seek(self):
        time = self.random.uniform(-0.1, 1.3) * self.controller.line.duration
        self._note("seek", None, time)
        self.controller.seek(time)

    def wait(self):
        self._note("wait")
        for _ in range(self.random.randint(1, 12)):
            self.controller.clock.now += 0.1
            self.controller.tick()

    def finish_shot(self):
        self._note("finish")
        self.controller.resume()
        self.controller.skip()
        self.controller.skip()

    def resize(self):
        self._note("resize")
        self.window.showNormal()
        self.window.resize(self.random.randint(700, 1500), self.random.randint(500, 900))
        self.window.reset_layout()

    def switch_game(self):
        name = self.random.choice([*builtin_names(), "air-hockey"])
        red, blue = (Player(level=self.random.choice([None, None, None, Level.NOVICE, Level.CLUB])) for _ in "rb")
        self._note("switch", None, name)
        self.controller.start_match(builtin(name), Lineup(red=red, blue=blue, seed=self.random.randrange(1000)))

    def _dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def _pick(self, kind):
        """Return a widget of this kind that can be reached, or failing that the window itself."""
        widgets = self.top.findChildren(kind)
        self.random.shuffle(widgets)
        usable = (each for each in widgets if each.isVisible() and each.isEnabled())
        ours = (each for each in usable if each.window() is self.top or not isinstance(each.window(), QDialog))
        return next((each for each in ours if not each.visibleRegion().isEmpty() and not self._bar(each)), self.top)

    def _bar(self, widget):
        """The menus are `menu`'s, which knows not to quit."""
        return widget is self.window.menuBar()

    def _spot(self, widget):
        box = widget.visibleRegion().boundingRect()
        inside = QPoint(self.random.randrange(max(box.width(), 1)), self.random.randrange(max(box.height(), 1)))
        return widget.mapTo(widget.window(), box.topLeft() + inside) or QPoint(1, 1)

    def _modifier(self):
        return self.random.choice([Modifier.NoModifier] * 8 + [Modifier.ShiftModifier, Modifier.ControlModifier])

    def _answer_popup(self, popup):
        self._note("popup", popup)
        handle = popup.windowHandle()
        if isinstance(popup, QMenu) and popup.parent() is self.window.menuBar():
            popup.close()
            return
        for _ in range(self.random.randint(1, 6)):
            QTest.keyClick(handle, Key.Key_Down)
        QTest.keyClick(handle, self.random.choice([Key.Key_Return] * 3 + [Key.Key_Escape]))

    def _answer_file_dialog(self, dialog):
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        files = [self.folder / f"file {self.random.randrange(4)}"] if saving else sorted(self.folder.glob("file*"))
        if not files or self.random.random() < 0.3:
            self._note("cancel", dialog)
            dialog.reject()
            return
        file = self.random.choice(files)
        self._note("file", dialog, file.name)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.setDirectory(str(self.folder))
        dialog.findChild(QLineEdit, "fileNameEdit").setText(file.name)
        dialog.accept()

    def _leave_inner_loop(self):
        if QThread.currentThread().loopLevel():
            if popup := QApplication.activePopupWidget():
                self._answer_popup(popup)
            elif modal := QApplication.activeModalWidget():
                modal.close()

    def _note(self, action, widget=None, detail=""):
        self.done[action] += 1
        name = "" if widget is None else widget.accessibleName() or widget.property("text") or widget.windowTitle()
        self.trail.append(f"{self.done.total()}: {action} {type(widget).__name__ if widget else ''} {name} {detail}")
