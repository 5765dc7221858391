"""The menu bar."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from qtboard.ui.preferences import Preferences

Shortcut = str | QKeySequence.StandardKey


class Menu(Enum):
    GAME = auto()
    REGIME = auto()
    REFEREE = auto()
    REPLAY = auto()
    ANALYSIS = auto()
    VIEW = auto()
    HELP = auto()
    # Submenus that several features fill.
    GO_TO = auto()
    ZOOM = auto()
    LINES = auto()
    PRACTICE = auto()
    PANELS = auto()
    AIDS = auto()


class Menus(QObject):
    """Builds the menu bar. Items go in numbered groups, which are sorted by number and divided by separators."""

    def __init__(self, window: QMainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        titles = {
            Menu.GAME: self.tr("&Game"),
            Menu.REGIME: self.tr("R&egime"),
            Menu.REFEREE: self.tr("Re&feree"),
            Menu.REPLAY: self.tr("&Replay"),
            Menu.ANALYSIS: self.tr("&Analysis"),
            Menu.VIEW: self.tr("&View"),
            Menu.HELP: self.tr("&Help"),
        }
        self._menus = {menu: window.menuBar().addMenu(title) for menu, title in titles.items()}
        for menu in self._menus.values():
            menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        self._groups: dict[Menu, dict[int, QAction]] = {menu: {} for menu in Menu}
        for submenu, parent, group, title in (
            (Menu.GO_TO, Menu.REPLAY, 10, self.tr("&Go To")),
            (Menu.ZOOM, Menu.REPLAY, 10, self.tr("&Zoom")),
            (Menu.LINES, Menu.REPLAY, 30, self.tr("L&ines")),
            (Menu.PRACTICE, Menu.ANALYSIS, 11, self.tr("&In Practice")),
            (Menu.PANELS, Menu.VIEW, 10, self.tr("Pa&nels")),
            (Menu.AIDS, Menu.VIEW, 10, self.tr("On the &Table")),
        ):
            self._menus[submenu] = self.add_submenu(parent, group, title)

    def menu(self, menu: Menu) -> QMenu:
        return self._menus[menu]

    def add_action(self, menu: Menu, group: int, action: QAction) -> QAction:
        """Add an existing action at the end of a group."""
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would guess one from its words, and move it
        heads = self._groups[menu]
        later = [number for number in heads if number > group]
        before = heads[min(later)] if later else None
        if group not in heads:
            heads[group] = self._menus[menu].insertSeparator(before)  # type: ignore[arg-type]
        self._menus[menu].insertAction(before, action)  # type: ignore[arg-type]
        return action

    def add(self, menu: Menu, group: int, text: str, slot: Callable[[], object], *shortcuts: Shortcut) -> QAction:
        """Create an action that calls `slot`, and add it at the end of a group."""
        action = QAction(text, self._window)
        action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
        action.triggered.connect(lambda: slot())
        return self.add_action(menu, group, action)

    def add_submenu(self, menu: Menu, group: int, text: str) -> QMenu:
        submenu = QMenu(text, self._window)
        self.add_action(menu, group, submenu.menuAction())
        return submenu

    def add_switch(self, menu: Menu, group: int, text: str, key: str, default: bool, *shortcuts: Shortcut) -> QAction:
        """Add a checkable item whose state is stored under a preference key."""
        action = QAction(text, self._window, checkable=True, checked=self._preferences.get(key, default))
        action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
        action.toggled.connect(lambda on: self._preferences.set(key, on))
        self._watch_preference(key, lambda: action.setChecked(self._preferences.get(key, default)))
        return self.add_action(menu, group, action)

    def add_choice(self, menu: Menu, group: int, text: str, key: str, default: str, options: Mapping[str, str]) -> None:
        """Add a submenu of exclusive options. The chosen one's name is stored under a preference key."""
        submenu = self.add_submenu(menu, group, text)
        actions = {name: submenu.addAction(label) for name, label in options.items()}
        exclusive = QActionGroup(submenu)
        for name, action in actions.items():
            action.setCheckable(True)
            action.setData(name)
            exclusive.addAction(action)
        exclusive.triggered.connect(lambda action: self._preferences.set(key, action.data()))

        def check() -> None:
            actions.get(self._preferences.get(key, default), actions[default]).setChecked(True)

        check()
        self._watch_preference(key, check)

    def _watch_preference(self, key: str, slot: Callable[[], None]) -> None:
        self._preferences.changed.connect(lambda changed: slot() if changed == key else None)
