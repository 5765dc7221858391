"""Starts the window."""

import gc
import secrets
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from qtboard.folders import user_data
from qtboard.games.regimes import builtin
from qtboard.machine import without_collection
from qtboard.match.players import LARGEST_SEED, Level, Lineup, Player
from qtboard.replay.recording import Recording
from qtboard.ui.director import Director
from qtboard.ui.features import install_all
from qtboard.ui.features.mishaps import Mishaps
from qtboard.ui.language import apply_language
from qtboard.ui.main_window import MainWindow
from qtboard.ui.preferences import Preferences
from qtboard.ui.theme import apply_theme
from qtboard.ui.warming import Warmer
from qtboard.version import __version__


def build_window(director: Director, preferences: Preferences) -> MainWindow:
    apply_theme(preferences.get("theme", "system"))
    window = MainWindow(director, preferences)
    install_all(window)
    director.announce()
    window.lay_out()
    if preferences.trouble:
        window.tell(preferences.trouble)
    return window


def run(regime: str, file: Path | None) -> int:
    """Open the window on a file, or on a built-in regime's match against the novice. Return the exit status."""
    gc.freeze()  # the modules stay for good, and looking through them for garbage would cost frames
    app = QApplication(sys.argv[:1])
    app.setApplicationName("qtboard")
    app.setApplicationVersion(__version__)
    # Ctrl-C in the terminal ends the program at once; the match is in its autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    preferences = Preferences(user_data("preferences.json"))
    apply_language(preferences.get("language", "system"))
    lineup = Lineup(blue=Player(level=Level.NOVICE), seed=secrets.randbelow(LARGEST_SEED))
    director = Director(Recording.begin(builtin(regime), lineup))
    warmer = Warmer(director)
    with without_collection():
        window = build_window(director, preferences)
    window.closing.connect(warmer.stop)
    for mishaps in window.findChildren(Mishaps):
        mishaps.watch()
    window.present()
    if file:
        window.file_requested.emit(file)
    return app.exec()
