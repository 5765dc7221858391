"""Builds the main window from its parts."""

from qtboard.ui.crash_handler import CrashHandler
from qtboard.ui.dialogs.about import add_about_box
from qtboard.ui.dialogs.experiments.menu import add_experiments_menu
from qtboard.ui.dialogs.help import add_help_menu
from qtboard.ui.dialogs.measure.menu import MeasureMenu
from qtboard.ui.dialogs.new_match import NewMatchActions
from qtboard.ui.docks.coach.panel import CoachPanel
from qtboard.ui.docks.plots.experiments import add_physics_experiments
from qtboard.ui.docks.plots.panel import PlotsPanel
from qtboard.ui.docks.referee_log import RefereeLog
from qtboard.ui.docks.regime.editor import RegimeEditor
from qtboard.ui.docks.regime.panel import RegimePanel
from qtboard.ui.docks.timeline.notes import NotesController
from qtboard.ui.docks.timeline.panel import add_timeline
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.docks.variations import LineComboBox, VariationsController, VariationsPanel
from qtboard.ui.docks.what_if import WhatIfPanel
from qtboard.ui.docks.what_if_controller import WhatIfController
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.export.menu import ExportMenu
from qtboard.ui.file_menu import FileOpener, FileSaver, MatchRecovery, RecentFilesMenu
from qtboard.ui.main_window import MainWindow
from qtboard.ui.match_controller import MatchController
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.real_time.mode import RealTimeMode
from qtboard.ui.modes.turn_based.mode import TurnBasedMode
from qtboard.ui.people.drill_controller import DrillController
from qtboard.ui.people.menu import PeopleMenu
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.practice.controls import PracticeBar, PracticeMenu
from qtboard.ui.practice.placement import PlacementTool
from qtboard.ui.preferences import Preferences
from qtboard.ui.referee_menu import RefereeMenu
from qtboard.ui.sound import EventSounds
from qtboard.ui.table.banner_controller import BannerController, UnhandledInputTool
from qtboard.ui.table.motion_aids import MotionAidsController
from qtboard.ui.table.motion_marks import MotionMarksItem
from qtboard.ui.table.overlays import CaptionOverlay
from qtboard.ui.table.scoresheet_card import ScoresheetCard
from qtboard.ui.theme import apply_theme
from qtboard.ui.window_actions import SpaceBarTool, WindowActions, add_language_menu


def build_window(controller: MatchController, preferences: Preferences, handle_crashes: bool = False) -> MainWindow:
    """Create the main window with all its docks, menus and tools. It is not shown yet.

    Each part is built once, here, and is given the parts that it needs. Docks stack, and the items of a menu's group
    stand, in the order in which they are built. With `handle_crashes`, the window reports all uncaught errors.
    """
    apply_theme(preferences.get("theme", "system"))
    window = MainWindow(controller, preferences)

    document, editor, playback = DocumentController(window), RegimeEditor(controller), PlaybackController(controller)
    turn_based, real_time = TurnBasedMode(window), RealTimeMode(window, editor)
    modes = Modes(controller, turn_based, real_time)
    practice = PracticeController(window, modes, document, real_time.launcher)
    placement = PlacementTool(window, practice)
    window.table_area.add_bar(PracticeBar(window, practice, placement, PracticeMenu(window, practice, placement)))
    drills = DrillController(window, document, practice)
    window.table_area.scene.addItem(MotionMarksItem(window))
    motion_aids = MotionAidsController(window)

    RegimePanel(window, editor)
    log = RefereeLog(window)
    plots = PlotsPanel(window, modes, playback)
    timeline = add_timeline(window, playback)
    coach = CoachPanel(window, timeline.slider, practice)
    log.goal_clicked.connect(coach.review_goal)
    scoresheet = ScoresheetCard(window, coach.open_review)
    BannerController(window, modes, scoresheet)
    CaptionOverlay(window, modes, scoresheet, drills)
    variations = VariationsController(window, timeline.slider)
    VariationsPanel(window, variations, NotesController(window, timeline.slider))
    timeline.add_control(LineComboBox(window, variations))
    what_if = WhatIfController(window, playback, plots.model)
    WhatIfPanel(window, modes, what_if)
    # The coach's paths are green and dashed, as a what-if's are.
    what_if.changed.connect(lambda: coach.set_suggestions_hidden(what_if.shot is not None))

    # The order of input: each press, key and turn of the wheel over the table goes to the first tool that takes it.
    window.table_area.dispatcher.tools = [
        coach.hints,
        placement,
        *turn_based.tools,
        *real_time.tools,
        SpaceBarTool(controller, modes),
        UnhandledInputTool(window),  # says why nothing happened
    ]

    NewMatchActions(window, modes)
    PeopleMenu(window, drills, practice, scoresheet)
    _add_file_menu(window, document)
    ExportMenu(window, plots, what_if, motion_aids, coach)
    RefereeMenu(window)
    MeasureMenu(window)
    add_experiments_menu(window, modes)
    WindowActions(window)
    add_language_menu(window)
    EventSounds(window, modes)
    add_about_box(window)
    add_help_menu(window, modes)
    add_physics_experiments(window, practice, plots)
    crash_handler = CrashHandler(window, document)

    controller.emit_initial_state()
    window.restore_layout()
    if preferences.load_error:
        window.show_message(preferences.load_error)
    if handle_crashes:
        crash_handler.install_hooks()
    return window


def _add_file_menu(window: MainWindow, document: DocumentController) -> None:
    opener, recent = FileOpener(window, document), RecentFilesMenu(window)
    recovery, saver = MatchRecovery(window, document), FileSaver(window, document)
    opener.opened.connect(recent.add)
    saver.saved.connect(recent.add)
    saver.earlier_matches_requested.connect(recovery.show_dialog)
