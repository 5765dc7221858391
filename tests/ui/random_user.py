"""Uses the window at random, as a restless person would. Input goes to the top-level windows, as the system's does."""

import itertools
import random
from collections import Counter, deque
from pathlib import Path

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
from qtboard.ui.dialogs.measure.track_import import TrackImportPage
from qtboard.ui.dialogs.rules_card import RulesCardDialog
from qtboard.ui.docks.coach.goals_page import GoalsPage
from qtboard.ui.people.drill_bar import DrillBar
from qtboard.ui.people.drills_dialog import DrillsDialog
from qtboard.ui.people.league_page import LeaguePage
from qtboard.ui.people.league_setup import LeagueSetUp
from qtboard.ui.people.players_page import PlayersPage
from qtboard.ui.practice.set_score import SetScoreDialog
from qtboard.ui.table.scoresheet_card import ScoresheetCard
from qtboard.ui.window_layouts import Layout
from tests.replay.matches import begin, play, played
from tests.ui.time_helpers import menu_item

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
    "visit": 1.2,
}
# Pages that chance alone would seldom reach, each with the menu item and any button that lead to it.
VISITS = {
    LeaguePage: ("League Night…", ""),
    LeagueSetUp: ("League Night…", "&New Night…"),
    RulesCardDialog: ("Rules Card…", ""),
    PlayersPage: ("Players…", ""),
    DrillsDialog: ("Drills and Puzzles…", ""),
    DrillBar: ("Drills and Puzzles…", "&Start"),
    SetScoreDialog: ("Set the Score…", ""),
    GoalsPage: ("Review the Match", ""),
    TrackImportPage: ("Fit to Tracks…", ""),
    ScoresheetCard: ("Scoresheet…", ""),
}
VISIT_LENGTH = 15  # actions
TRACKS = sorted((Path(__file__).parents[1] / "analysis" / "calibration" / "samples").glob("*.csv"))
IN_A_DIALOG = ("click", "press_button", "drag", "key", "wheel", "type", "choose")
PATIENCE = 0.88  # the chance of staying in a dialog for one more action


class Monkey:
    """It writes files in `folder` alone, and never quits. `trail` has its latest actions.

    `reached` counts its actions by the window's layout, and by the class of each widget that they were in.
    """

    def __init__(self, window, seed, folder):
        self.window, self.controller, self.folder = window, window.controller, folder
        self.random = random.Random(seed)
        self.trail = deque(maxlen=12)
        self.done, self.reached = Counter(), Counter()
        self._visits, self._page, self._stay = itertools.cycle(VISITS), None, 0
        self.top = self._within = window  # the window that it acts in, and the part that it picks widgets from
        # A button's menu runs an event loop of its own, inside the click that opened it.
        self._rescuer = QTimer(window, interval=20)
        self._rescuer.timeout.connect(self._leave_inner_loop)
        self._rescuer.start()

    def act(self):
        page = self._visited_page()
        windows = [page.window()] if page else [self.window, *self._dialogs() * 3]
        self.top = QApplication.activeModalWidget() or self.random.choice(windows)
        self._within = page or self.top
        if popup := QApplication.activePopupWidget():
            self._answer_popup(popup)
        elif isinstance(self.top, QFileDialog):
            self._answer_file_dialog(self.top)
        elif self.top is not self.window and not page and self.random.random() > PATIENCE:
            self._note("close", self.top)
            self.top.close()
        else:
            names = list(HABITS if self._within is self.window else IN_A_DIALOG)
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

    def visit(self):
        """Go to the next of VISITS, in either layout, with a match on the table that suits it."""
        self._page, self._stay = next(self._visits), VISIT_LENGTH
        text, button_text = VISITS[self._page]
        self._note("visit", None, self._page.__name__)
        self.tidy()
        self.window.layouts.choose(self.random.choice(list(Layout)))
        if self._page is GoalsPage:
            self.controller.open(played("air-hockey"), paused=True)
        elif self._page is ScoresheetCard:
            self.controller.open(play(begin("european", overrides={"rules": {"target": 1}}), 600))
        elif not menu_item(self.window, text).isEnabled():
            self.controller.start_match(builtin("baseball"), Lineup())
        self.breathe()
        menu_item(self.window, text).trigger()
        self.breathe()
        buttons = [button for dialog in self._dialogs() for button in dialog.findChildren(QAbstractButton)]
        if button := next((each for each in buttons if button_text and each.text() == button_text), None):
            QTest.mouseClick(button, Button.LeftButton)

    def _visited_page(self):
        """Return the page that is being visited, unless the visit is over or something is in the way."""
        self._stay -= 1
        widgets = self.window.findChildren(self._page) if self._stay >= 0 else ()
        page = next((each for each in widgets if each.isVisible()), None)
        return page if page and QApplication.activeModalWidget() in (None, page.window()) else None

    def _dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def _pick(self, kind):
        """Return a widget of this kind that can be reached, or failing that the window itself."""
        widgets = self._within.findChildren(kind)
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
        if dialog.windowTitle() == "Fit to Tracks":
            files = TRACKS + files[:1]
        if not files or self.random.random() < 0.3:
            self._note("cancel", dialog)
            dialog.reject()
            return
        file = self.random.choice(files)
        self._note("file", dialog, file.name)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.setDirectory(str(file.parent))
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
        self.reached[self.window.layouts.current] += 1
        inside = widget
        while inside:
            self.reached[type(inside)] += 1
            inside = None if inside.isWindow() else inside.parentWidget()
        name = "" if widget is None else widget.accessibleName() or widget.property("text") or widget.windowTitle()
        self.trail.append(f"{self.done.total()}: {action} {type(widget).__name__ if widget else ''} {name} {detail}")
