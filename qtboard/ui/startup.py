"""Starts the application: shows the first screen at once, and loads the rest while a person chooses.

Whatever needs numpy, pydantic or numba is imported inside the function that uses it.
"""

import gc
import importlib
import secrets
import signal
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibrary, QLibraryInfo, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import user_data
from qtboard.core.performance import gc_paused
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.language import apply_language
from qtboard.ui.preferences import Preferences
from qtboard.ui.start_screen import GAMES_BY_PICTURE, StartScreen
from qtboard.ui.theme import apply_theme
from qtboard.version import __version__

if TYPE_CHECKING:
    from qtboard.replay.autosave.recovery import RecentMatch
    from qtboard.ui.kernel_loader import KernelLoader
    from qtboard.ui.main_window import MainWindow

LIKELIEST_GAME = GAMES_BY_PICTURE[0]


class Startup(QObject):
    """Leads from the first screen, or straight, to the main window."""

    def __init__(self, preferences: Preferences, handle_crashes: bool = False) -> None:
        super().__init__()
        self._preferences, self._handle_crashes = preferences, handle_crashes
        self._jobs = JobRunner(self)
        self._loader: KernelLoader | None = None
        self.screen: StartScreen | None = None
        self.window: MainWindow | None = None

    def show_start_screen(self) -> StartScreen:
        apply_theme(self._preferences.get("theme", "system"))
        screen = self.screen = StartScreen(self._preferences)
        screen.game_chosen.connect(self.open_window)
        screen.menu_item_chosen.connect(self._open_at_menu_item)
        # The background work would hold the GIL against the first painting.
        screen.painted.connect(
            lambda: QTimer.singleShot(0, self, self._prepare), Qt.ConnectionType.SingleShotConnection
        )
        screen.show()
        return screen

    def open_window(self, regime: str, file: Path | None = None) -> None:
        """Open the main window on a file, or on a new match against the novice computer."""
        if self.window:
            return  # the second click of two
        self._jobs.stop()
        with gc_paused():
            window = self.window = self._build_window(regime)
            if self.screen:
                window.restoreGeometry(self.screen.saveGeometry())
            window.show_on_screen()
            gc.freeze()  # the modules and widgets are never freed, and scanning them for garbage would drop frames
        if self.screen:
            self.screen.close()
        if file:
            window.file_requested.emit(file)

    def stop(self) -> None:
        """End the background threads and processes."""
        self._jobs.stop()
        if self._loader:
            self._loader.stop()

    def _prepare(self) -> None:
        if not self.window:
            self._jobs.start(_find_unfinished_match, self._on_prepared)

    def _on_prepared(self, unfinished: "RecentMatch | None") -> None:
        with gc_paused():
            importlib.import_module("qtboard.ui.application")
        self._load_in_background(LIKELIEST_GAME)
        if unfinished and self.screen:
            from qtboard.ui.file_menu import describe_match

            self.screen.offer_to_carry_on(describe_match(unfinished))
            self.screen.carry_on_chosen.connect(lambda: self.open_window(LIKELIEST_GAME, unfinished.journal))

    def _load_in_background(self, regime: str) -> "KernelLoader":
        """Start on a regime's kernels, and on the plank's grain, which numpy makes without holding the GIL."""
        from qtboard.games.regimes import builtin
        from qtboard.match.drawing import Material
        from qtboard.ui.kernel_loader import KernelLoader
        from qtboard.ui.table.painting import material_brush

        if self._loader is None:
            self._loader = KernelLoader()
            threading.Thread(target=material_brush, args=(Material.MAPLE, QRectF())).start()
        self._loader.want(builtin(regime).game)
        return self._loader

    def _build_window(self, regime: str) -> "MainWindow":
        loader = self._load_in_background(regime)  # first, so that any compiling starts before the imports

        from qtboard.games.regimes import builtin
        from qtboard.match.players import LARGEST_SEED, Level, Lineup, Player
        from qtboard.replay.recording import Recording
        from qtboard.ui.application import build_window
        from qtboard.ui.match_controller import MatchController
        from qtboard.ui.people.records import latest_person

        person = Player(name=latest_person(self._preferences))
        lineup = Lineup(red=person, blue=Player(level=Level.NOVICE), seed=secrets.randbelow(LARGEST_SEED))
        controller = MatchController(Recording.begin(builtin(regime), lineup))
        loader.hold_play(controller)
        window = build_window(controller, self._preferences, self._handle_crashes)
        if controller.with_records(builtin(regime), lineup) != lineup:  # only a window can report a damaged database
            controller.start_match(builtin(regime), lineup)
        return window

    def _open_at_menu_item(self, shortcut: QKeySequence) -> None:
        from qtboard.ui.menus import Menu

        if not self.window:
            self.open_window(LIKELIEST_GAME)
            assert self.window
            next(item for item in self.window.menus.menu(Menu.GAME).actions() if item.shortcut() == shortcut).trigger()


def _find_unfinished_match() -> "RecentMatch | None":
    with gc_paused():
        from qtboard.replay.autosave.recovery import unfinished_match

        return unfinished_match()


def x11_plugin_loads() -> bool:
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    return QLibrary(f"{plugins}/platforms/libqxcb.so").load()


def run(regime: str | None, file: Path | None) -> int:
    """Open the window on a built-in regime and perhaps a file, or else the first screen. Return the exit status."""
    app = QApplication(sys.argv[:1])
    app.setApplicationName("qtboard")
    app.setApplicationVersion(__version__)
    # Ctrl-C in the terminal ends the program at once; the match is in its autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    preferences = Preferences(user_data("preferences.json"))
    apply_language(preferences.get("language", "system"))
    startup = Startup(preferences, handle_crashes=True)
    if regime:
        startup.open_window(regime, file)
    else:
        startup.show_start_screen()
    try:
        return app.exec()
    finally:
        startup.stop()
