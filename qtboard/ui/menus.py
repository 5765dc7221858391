"""The menu bar, which each feature adds to."""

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


class Menus(QObject):
    """Items stand in numbered groups with a separator between groups, in whatever order they are added."""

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
        self._groups: dict[Menu, dict[int, QAction]] = {menu: {} for menu in Menu}

    def menu(self, menu: Menu) -> QMenu:
        return self._menus[menu]

    def place(self, menu: Menu, group: int, action: QAction) -> QAction:
        """Put an action at the end of its group."""
        heads = self._groups[menu]
        later = [number for number in heads if number > group]
        before = heads[min(later)] if later else None
        if group not in heads:
            heads[group] = self._menus[menu].insertSeparator(before)  # type: ignore[arg-type]
        self._menus[menu].insertAction(before, action)  # type: ignore[arg-type]
        return action

    def add(self, menu: Menu, group: int, text: str, slot: Callable[[], object], *shortcuts: Shortcut) -> QAction:
        action = QAction(text, self._window)
        action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
        action.triggered.connect(lambda: slot())
        return self.place(menu, group, action)

    def add_submenu(self, menu: Menu, group: int, text: str) -> QMenu:
        submenu = QMenu(text, self._window)
        self.place(menu, group, submenu.menuAction())
        return submenu

    def add_switch(self, menu: Menu, group: int, text: str, key: str, default: bool, *shortcuts: Shortcut) -> QAction:
        """Add a check item that is remembered as a preference."""
        action = QAction(text, self._window, checkable=True, checked=self._preferences.get(key, default))
        action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
        action.toggled.connect(lambda on: self._preferences.set(key, on))
        self._follow(key, lambda: action.setChecked(self._preferences.get(key, default)))
        return self.place(menu, group, action)

    def add_choice(self, menu: Menu, group: int, text: str, key: str, default: str, options: Mapping[str, str]) -> None:
        """Add a submenu of options by their names, one of which is remembered as a preference."""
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
        self._follow(key, check)

    def _follow(self, key: str, slot: Callable[[], None]) -> None:
        self._preferences.changed.connect(lambda changed: slot() if changed == key else None)
