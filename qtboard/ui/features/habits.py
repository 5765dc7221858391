"""Pause, quit, and the View menu's choices."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence

from qtboard.ui.director import Director
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.view import Tool
from qtboard.ui.theme import apply_theme


class SpaceBar(Tool):
    """It skips a live shot, and otherwise stops or starts whatever is on the table."""

    def __init__(self, director: Director, modes: Modes) -> None:
        self._director, self._modes = director, modes

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        director, session = self._director, self._director.session
        if key != Qt.Key.Key_Space or not pressed or repeat:
            return False
        if not session.live:
            director.replay(0.0 if session.rate else 1.0)
        elif session.paused:
            director.resume()
        else:
            self._modes.current.press_space()
        return True


class Habits(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        menus = window.menus
        self._pause = menus.add(Menu.GAME, 30, self.tr("&Pause"), self._toggle_pause, "P")
        self._pause.setCheckable(True)
        menus.add(Menu.GAME, 90, self.tr("&Quit"), window.close, "Ctrl+Q")
        units = {"inches": self.tr("&Inches"), "metric": self.tr("&Metric")}
        menus.add_choice(Menu.VIEW, 30, self.tr("&Units"), "units", window.default_units, units)
        themes = {"system": self.tr("As the &System"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        menus.add_choice(Menu.VIEW, 30, self.tr("Th&eme"), "theme", "system", themes)
        menus.add(Menu.VIEW, 40, self.tr("Go to the T&able"), window.stage.setFocus, "F6")
        full_screen = menus.add(Menu.VIEW, 40, self.tr("&Full Screen"), self._toggle_full_screen)
        full_screen.setShortcuts(QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen) or [QKeySequence("F11")])
        menus.add(Menu.VIEW, 40, self.tr("Reset &Layout"), window.reset_layout)
        window.preferences.changed.connect(lambda key: self._follow_theme() if key == "theme" else None)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        window.director.mode_changed.connect(self._show_pause)

    def _follow_theme(self) -> None:
        apply_theme(self._window.preferences.get("theme", "system"))

    def _toggle_pause(self) -> None:
        director = self._window.director
        if director.session.paused and director.session.live:
            director.resume()
        else:
            director.pause()
        self._show_pause()

    def _show_pause(self) -> None:
        self._pause.setChecked(self._window.director.session.paused)

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
