"""Creates the QApplication and the main window, and runs the event loop."""

import gc
import secrets
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from qtboard.folders import user_data
from qtboard.games.regimes import builtin
from qtboard.machine import gc_paused
from qtboard.match.players import LARGEST_SEED, Level, Lineup, Player
from qtboard.replay.recording import Recording
from qtboard.ui.director import MatchController
from qtboard.ui.features.about import add_about_box
from qtboard.ui.features.captions import CaptionOverlay
from qtboard.ui.features.coach.panel import CoachPanel
from qtboard.ui.features.experiments import add_experiments_menu
from qtboard.ui.features.export.menu import ExportMenu
from qtboard.ui.features.files.desk import DocumentController
from qtboard.ui.features.files.earlier import MatchRecovery
from qtboard.ui.features.files.opening import FileOpener
from qtboard.ui.features.files.recent import RecentFilesMenu
from qtboard.ui.features.files.saving import FileSaver
from qtboard.ui.features.guide import GuideCard
from qtboard.ui.features.habits import SpaceBarTool, WindowActions
from qtboard.ui.features.help.browser import add_help_menu
from qtboard.ui.features.languages import add_language_menu
from qtboard.ui.features.log import RefereeLog
from qtboard.ui.features.measure import MeasureMenu
from qtboard.ui.features.mishaps import CrashHandler
from qtboard.ui.features.narrator import BannerController, UnhandledInputTool
from qtboard.ui.features.new_match import NewMatchActions
from qtboard.ui.features.plots.panel import PlotsPanel
from qtboard.ui.features.practice.bar import PracticeBar
from qtboard.ui.features.practice.carrying import PlacementTool
from qtboard.ui.features.practice.ground import PracticeController
from qtboard.ui.features.practice.menu import PracticeMenu
from qtboard.ui.features.referee import RefereeMenu
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.panel import RegimePanel
from qtboard.ui.features.sound.foley import EventSounds
from qtboard.ui.features.timeline.bar import add_timeline
from qtboard.ui.features.timeline.transport import PlaybackController
from qtboard.ui.features.trail import PuckTrailItem
from qtboard.ui.features.variations.branching import VariationsController
from qtboard.ui.features.variations.chooser import LineComboBox
from qtboard.ui.features.variations.notes import NotesController
from qtboard.ui.features.variations.panel import VariationsPanel
from qtboard.ui.features.what_if.comparison import WhatIfController
from qtboard.ui.features.what_if.panel import WhatIfPanel
from qtboard.ui.language import apply_language
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.real_time.mode import RealTimeMode
from qtboard.ui.modes.turn_based.mode import TurnBasedMode
from qtboard.ui.preferences import Preferences
from qtboard.ui.theme import apply_theme
from qtboard.ui.warming import KernelLoader
from qtboard.version import __version__


def build_window(controller: MatchController, preferences: Preferences, handle_crashes: bool = False) -> MainWindow:
    """Create the main window with all its docks, menus and tools. It is not shown yet."""
    apply_theme(preferences.get("theme", "system"))
    window = MainWindow(controller, preferences)

    desk, editor, playback = DocumentController(window), RegimeEditor(controller), PlaybackController(controller)
    turn_based, real_time = TurnBasedMode(window), RealTimeMode(window, editor)
    modes = Modes(controller, turn_based, real_time)
    practice = PracticeController(window, modes, desk, real_time.launcher)
    carrier = PlacementTool(window, practice)
    window.table_area.add_bar(PracticeBar(window, practice, carrier, PracticeMenu(window, practice, carrier)))
    CaptionOverlay(window, modes)
    BannerController(window, modes)
    window.table_area.scene.addItem(PuckTrailItem(window))

    RegimePanel(window, editor)
    RefereeLog(window)
    plots = PlotsPanel(window, modes, playback)
    timeline = add_timeline(window, playback)
    coach = CoachPanel(window, timeline.slider, practice)
    branching = VariationsController(window, timeline.slider)
    VariationsPanel(window, branching, NotesController(window, timeline.slider))
    timeline.add_control(LineComboBox(window, branching))
    comparison = WhatIfController(window, playback, plots)
    WhatIfPanel(window, modes, comparison)
    # The coach's paths are green and dashed, as a what-if's are.
    comparison.changed.connect(lambda: coach.set_suggestions_hidden(comparison.shot is not None))

    # The order of input: each press, key and turn of the wheel over the table goes to the first tool that takes it.
    window.table_area.dispatcher.tools = [
        coach.hints,
        carrier,
        *turn_based.tools,
        *real_time.tools,
        SpaceBarTool(controller, modes),
        UnhandledInputTool(window),  # says why nothing happened
    ]

    NewMatchActions(window, modes)
    _add_file_menu(window, desk)
    ExportMenu(window, plots)
    RefereeMenu(window)
    MeasureMenu(window)
    add_experiments_menu(window, modes)
    WindowActions(window)
    add_language_menu(window)
    EventSounds(window, modes)
    add_about_box(window)
    add_help_menu(window)
    GuideCard(window)
    crash_handler = CrashHandler(window, desk)

    controller.emit_initial_state()
    window.restore_layout()
    if preferences.load_error:
        window.show_message(preferences.load_error)
    if handle_crashes:
        crash_handler.install_hooks()
    return window


def _add_file_menu(window: MainWindow, desk: DocumentController) -> None:
    opener, recent = FileOpener(window, desk), RecentFilesMenu(window)
    earlier, saver = MatchRecovery(window, desk), FileSaver(window, desk)
    opener.opened.connect(recent.add)
    saver.saved.connect(recent.add)
    saver.earlier_matches_requested.connect(earlier.show_dialog)


def run(regime: str, file: Path | None) -> int:
    """Open the window on a file, or on a new match against the novice computer. Return the exit status."""
    gc.freeze()  # the modules stay for good, and looking through them for garbage would cost frames
    app = QApplication(sys.argv[:1])
    app.setApplicationName("qtboard")
    app.setApplicationVersion(__version__)
    # Ctrl-C in the terminal ends the program at once; the match is in its autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    preferences = Preferences(user_data("preferences.json"))
    apply_language(preferences.get("language", "system"))
    lineup = Lineup(blue=Player(level=Level.NOVICE), seed=secrets.randbelow(LARGEST_SEED))
    controller = MatchController(Recording.begin(builtin(regime), lineup))
    kernel_loader = KernelLoader(controller)
    with gc_paused():
        window = build_window(controller, preferences, handle_crashes=True)
    window.closing.connect(kernel_loader.stop)
    window.show_on_screen()
    if file:
        window.file_requested.emit(file)
    return app.exec()
