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
from qtboard.ui.features.about import add_about_box
from qtboard.ui.features.captions import Captions
from qtboard.ui.features.coach.panel import CoachPanel
from qtboard.ui.features.experiments import add_experiments_menu
from qtboard.ui.features.export.menu import ExportMenu
from qtboard.ui.features.files.desk import Desk
from qtboard.ui.features.files.earlier import Earlier
from qtboard.ui.features.files.opening import Opener
from qtboard.ui.features.files.recent import RecentFiles
from qtboard.ui.features.files.saving import Saver
from qtboard.ui.features.guide import Guide
from qtboard.ui.features.habits import Habits, SpaceBar
from qtboard.ui.features.help.browser import add_help_menu
from qtboard.ui.features.languages import add_language_menu
from qtboard.ui.features.log import Log
from qtboard.ui.features.measure import Measuring
from qtboard.ui.features.mishaps import Mishaps
from qtboard.ui.features.narrator import Explainer, Narrator
from qtboard.ui.features.new_match import NewMatch
from qtboard.ui.features.plots.panel import Plots
from qtboard.ui.features.practice.bar import PracticeBar
from qtboard.ui.features.practice.carrying import Carrier
from qtboard.ui.features.practice.ground import Ground
from qtboard.ui.features.practice.menu import PracticeMenu
from qtboard.ui.features.referee import RefereeMenu
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.panel import RegimePanel
from qtboard.ui.features.sound.foley import Foley
from qtboard.ui.features.timeline.bar import add_timeline
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.features.trail import Trail
from qtboard.ui.features.variations.branching import Branching
from qtboard.ui.features.variations.chooser import LineChooser
from qtboard.ui.features.variations.notes import Notes
from qtboard.ui.features.variations.panel import VariationsPanel
from qtboard.ui.features.what_if.comparison import Comparison
from qtboard.ui.features.what_if.panel import WhatIfPanel
from qtboard.ui.language import apply_language
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.real_time.mode import RealTimeMode
from qtboard.ui.modes.turn_based.mode import TurnBasedMode
from qtboard.ui.preferences import Preferences
from qtboard.ui.theme import apply_theme
from qtboard.ui.warming import Warmer
from qtboard.version import __version__


def build_window(director: Director, preferences: Preferences, handle_crashes: bool = False) -> MainWindow:
    """Build the main window with all its parts. With `handle_crashes`, it takes the process's uncaught errors.

    Each part is built once, here, and is given the parts that it needs. Docks stack, and the items of one group of a
    menu stand, in the order in which they are built.
    """
    apply_theme(preferences.get("theme", "system"))
    window = MainWindow(director, preferences)

    desk, editor, transport = Desk(window), RegimeEditor(director), Transport(director)
    turn_based, real_time = TurnBasedMode(window), RealTimeMode(window, editor)
    modes = Modes(director, turn_based, real_time)
    practice = Ground(window, modes, desk, real_time.launcher)
    carrier = Carrier(window, practice)
    window.stage.add_bar(PracticeBar(window, practice, carrier, PracticeMenu(window, practice, carrier)))
    Captions(window, modes)
    Narrator(window, modes)
    window.stage.scene.addItem(Trail(window))

    RegimePanel(window, editor)
    Log(window)
    plots = Plots(window, modes, transport)
    timeline = add_timeline(window, transport)
    coach = CoachPanel(window, timeline.track, practice)
    branching = Branching(window, timeline.track)
    VariationsPanel(window, branching, Notes(window, timeline.track))
    timeline.add_control(LineChooser(window, branching))
    comparison = Comparison(window, transport, plots)
    WhatIfPanel(window, modes, comparison)
    # The coach's paths are green and dashed, as a what-if's are.
    comparison.changed.connect(lambda: coach.give_way(comparison.shot is not None))

    # The order of input: each press, key and turn of the wheel over the table goes to the first tool that takes it.
    window.stage.toolbox.tools = [
        coach.hints,
        carrier,
        *turn_based.tools,
        *real_time.tools,
        SpaceBar(director, modes),
        Explainer(window),  # says why nothing happened
    ]

    NewMatch(window, modes)
    _add_file_menu(window, desk)
    ExportMenu(window, plots)
    RefereeMenu(window)
    Measuring(window)
    add_experiments_menu(window, modes)
    Habits(window)
    add_language_menu(window)
    Foley(window, modes)
    add_about_box(window)
    add_help_menu(window)
    Guide(window)
    crash_handler = Mishaps(window, desk)

    director.announce()
    window.lay_out()
    if preferences.trouble:
        window.tell(preferences.trouble)
    if handle_crashes:
        crash_handler.watch()
    return window


def _add_file_menu(window: MainWindow, desk: Desk) -> None:
    opener, recent = Opener(window, desk), RecentFiles(window)
    earlier, saver = Earlier(window, desk), Saver(window, desk)
    opener.opened.connect(recent.remember)
    saver.saved.connect(recent.remember)
    saver.stranded_wanted.connect(earlier.show)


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
        window = build_window(director, preferences, handle_crashes=True)
    window.closing.connect(warmer.stop)
    window.present()
    if file:
        window.file_requested.emit(file)
    return app.exec()
