"""The menu items for the window itself: pause, quit, units, theme, language and layout. Also the space bar."""

from functools import partial

from PySide6.QtCore import QLocale, QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from qtboard.core.phrases import phrase
from qtboard.ui.language import (
    LANGUAGE_PREFERENCE,
    SOURCE_LANGUAGE,
    SYSTEM,
    languages,
    native_name,
    resolve_language,
    translator_for,
)
from qtboard.ui.main_window import MainWindow
from qtboard.ui.match_controller import MatchController
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.table_area import PERSPECTIVE_PREFERENCE, STILL_CAMERA_PREFERENCE
from qtboard.ui.table.view import Tool
from qtboard.ui.theme import apply_theme
from qtboard.ui.widgets.controls import BadgeButton, app_font
from qtboard.ui.widgets.layouts import row
from qtboard.ui.window_layouts import LAYOUT_SHORTCUT, Layout

_NEXT_START = phrase("Languages", "qtboard will be in this language the next time it starts.")


class SpaceBarTool(Tool):
    """Handles the space bar: skips a live shot, and otherwise pauses or resumes the rally or the replay."""

    def __init__(self, controller: MatchController, modes: Modes) -> None:
        self._controller, self._modes = controller, modes

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        controller, session = self._controller, self._controller.session
        if key != Qt.Key.Key_Space or not pressed or repeat:
            return False
        if not session.live:
            controller.replay(0.0 if session.rate else 1.0)
        elif session.paused:
            controller.resume()
        else:
            self._modes.current.press_space()
        return True


class LayoutSwitch(QWidget):
    """Two buttons for the menu bar's corner, which show and choose the layout."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window.menuBar())
        self._layouts = window.layouts
        texts = {
            Layout.PLAY: (self.tr("Play"), self.tr("A large table, and little else ({key})")),
            Layout.STUDY: (self.tr("Study"), self.tr("All settings, large plots, the log and the coach ({key})")),
        }
        self.buttons = {layout: BadgeButton() for layout in Layout}
        for layout, button in self.buttons.items():
            name, tip = texts[layout]
            button.setText(name)
            button.setFont(app_font())
            button.setMinimumWidth(button.sizeHint().width() + 12)
            button.setToolTip(tip.format(key=LAYOUT_SHORTCUT))
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard has the menu item
            button.clicked.connect(partial(self._layouts.choose, layout))
        row(*self.buttons.values(), parent=self, margins=(0, 2, 6, 2), spacing=2)
        self._layouts.changed.connect(self._show_layout)

    def _show_layout(self) -> None:
        self.buttons[self._layouts.current].setChecked(True)
        for layout, button in self.buttons.items():
            button.colour_name = "accent" if layout is self._layouts.current else "muted"
            button.setFont(app_font(bold=layout is self._layouts.current))


class WindowActions(QObject):
    """Adds the menu items for pause, quit, units, theme, full screen and the layouts."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        menus = window.menus
        self._pause = menus.add(Menu.GAME, 30, self.tr("&Pause"), self._toggle_pause, "P")
        self._pause.setCheckable(True)
        menus.add(Menu.GAME, 90, self.tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        menus.add(Menu.VIEW, 0, self.tr("&Switch Between Play and Study"), window.layouts.toggle, LAYOUT_SHORTCUT)
        window.menuBar().setCornerWidget(LayoutSwitch(window))
        menus.add_switch(Menu.VIEW, 5, self.tr("Player's Vie&w"), PERSPECTIVE_PREFERENCE, True, "V")
        menus.add_switch(Menu.VIEW, 5, self.tr("Hold the &Camera Still"), STILL_CAMERA_PREFERENCE, False)
        units = {"inches": self.tr("&Inches"), "metric": self.tr("&Metric")}
        menus.add_choice(Menu.VIEW, 30, self.tr("&Units"), "units", window.default_units, units)
        themes = {"system": self.tr("As the &System"), "light": self.tr("&Light"), "dark": self.tr("&Dark")}
        menus.add_choice(Menu.VIEW, 30, self.tr("Th&eme"), "theme", "system", themes)
        menus.add(Menu.PANELS, 10, self.tr("Go to the T&able"), window.table_area.setFocus, "F6")
        full_screen = menus.add(Menu.VIEW, 40, self.tr("&Full Screen"), window.toggle_full_screen)
        full_screen.setShortcuts(QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen) or [QKeySequence("F11")])
        menus.add(Menu.VIEW, 40, self.tr("Reset &Layout"), window.reset_layout)
        window.preferences.changed.connect(lambda key: self._apply_theme() if key == "theme" else None)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        window.controller.playback_changed.connect(self._update_pause_action)

    def _apply_theme(self) -> None:
        apply_theme(self._window.preferences.get("theme", "system"))

    def _toggle_pause(self) -> None:
        controller = self._window.controller
        if controller.session.paused and controller.session.live:
            controller.resume()
        else:
            controller.pause()
        self._update_pause_action()

    def _update_pause_action(self) -> None:
        self._pause.setChecked(self._window.controller.session.paused)


def add_language_menu(window: MainWindow) -> None:
    to_text = window.formatter.format
    options = {SYSTEM: to_text(phrase("Languages", "As the &System"))}
    for code in languages():
        made = phrase("Languages", "{language} (model-translated)").format(language=native_name(code))
        options[code] = native_name(code) if code == SOURCE_LANGUAGE else to_text(made)
    window.menus.add_choice(
        Menu.VIEW, 30, to_text(phrase("Languages", "La&nguage")), LANGUAGE_PREFERENCE, SYSTEM, options
    )

    def announce(key: str) -> None:
        if key == LANGUAGE_PREFERENCE:
            # In the new language, since the user may not read the present one.
            language, _ = resolve_language(window.preferences.get(LANGUAGE_PREFERENCE, SYSTEM), QLocale.system())
            news = translator_for(language).translate(_NEXT_START.context, _NEXT_START.source)
            window.show_message(news or _NEXT_START.source)

    window.preferences.changed.connect(announce)
