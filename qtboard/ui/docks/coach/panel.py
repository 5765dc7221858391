"""The contents of the coach's dock. While the dock is closed, nothing is searched or drawn."""

from enum import IntEnum
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from qtboard.core.errors import InputError
from qtboard.match.coach import Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.transition import Transition
from qtboard.ui.docks.coach.advice import AdviceSearch, CoachedShot, current_coached_shot, set_up_shot
from qtboard.ui.docks.coach.goals_page import GoalsPage
from qtboard.ui.docks.coach.review_page import Reviewer, ReviewPage
from qtboard.ui.docks.coach.shot_page import ShotPage
from qtboard.ui.docks.coach.statistics_page import StatisticsPage
from qtboard.ui.docks.coach.suggestions import SuggestionTool
from qtboard.ui.docks.coach.win_probability_graph import WinProbabilityGraph
from qtboard.ui.docks.timeline.slider import TimelineSlider
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.layouts import Stretch, column


class CoachTab(IntEnum):
    SHOT = 0
    REVIEW = 1
    GOALS = 2
    FIGURES = 3


class CoachPanel(QWidget):
    """The coach's dock, which connects its pages to the search and the review.

    Advice is searched for only on the Shot page, so the other pages give no help with the next shot.
    """

    def __init__(self, window: MainWindow, slider: TimelineSlider, practice: PracticeController) -> None:
        super().__init__()
        self.active = False
        self.coached: CoachedShot | None = None
        self._window, self._controller, self._practice = window, window.controller, practice
        self._closed = self._suggestions_hidden = self._in_front = False
        self._shown: object = None
        self._page = CoachTab.SHOT  # the last one chosen, kept while a game has no coach
        self.search = AdviceSearch(self)
        self.reviewer = Reviewer(window.controller, lambda: self.search.busy)
        self.hints = SuggestionTool(window, self._aim_suggestion)
        self.graph = WinProbabilityGraph(window)
        self.shot_page = ShotPage(window, self.search)
        self.review_page = ReviewPage(window, self.reviewer, slider)
        self.goals_page = GoalsPage(window)
        self.statistics = StatisticsPage(window)
        self.tabs = named(QTabWidget(documentMode=True, tabBarAutoHide=True), self.tr("The coach's pages"))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(self.shot_page, self.tr("Shot"))
        self.tabs.addTab(self.review_page, self.tr("Review"))
        self.tabs.addTab(self.goals_page, self.tr("Goals"))
        self.tabs.addTab(self.statistics, self.tr("Figures"))
        column(self.graph, Stretch(self.tabs), parent=self, margins=2, spacing=2)

        self.tabs.currentChanged.connect(self._on_tab_changed)
        self.search.changed.connect(self._refresh)
        self.search.changed.connect(self.reviewer.start_next_job)
        self.reviewer.changed.connect(self._refresh)
        self.reviewer.changed.connect(lambda: self.graph.set_probabilities(self.reviewer.probabilities))
        self.shot_page.suggestion_chosen.connect(self._aim_suggestion)
        self.shot_page.map.delivery_picked.connect(self._aim_from_map)
        self.shot_page.map.picking_finished.connect(window.table_area.setFocus)
        self.review_page.retry_requested.connect(self._try_again)
        self.statistics.goal_clicked.connect(self.review_goal)
        window.controller.match_about_to_change.connect(self._clear_match)
        window.controller.match_changed.connect(self._show_tabs_for_game)
        window.controller.moment_changed.connect(self._update_shot)
        window.aim_model.changed.connect(self._on_aim_changed)
        practice.coach_wanted.connect(partial(self.open_page, CoachTab.SHOT))
        window.closing.connect(self._stop)
        self._add_to_window()

    def set_active(self, on: bool) -> None:
        """Turn the coach on or off. While it is off, nothing is searched or drawn."""
        self.active = on
        self._update_shot()

    def set_suggestions_hidden(self, hidden: bool) -> None:
        """Hide the suggested shots on the table, or show them again. A what-if draws similar paths."""
        if hidden != self._suggestions_hidden:
            self._suggestions_hidden = hidden
            self._refresh()

    def open_page(self, page: CoachTab) -> None:
        self.show_tab(page)
        self._window.show_dock("coach")

    def open_review(self) -> None:
        """Open the review of the match's shots, or of its goals in a game that has no coach."""
        self.open_page(CoachTab.REVIEW if self._controller.game.coach else CoachTab.GOALS)

    def review_goal(self, time: float) -> None:
        """Explain the goal that was scored at this time, and replay it slowly."""
        self.open_page(CoachTab.GOALS)
        self.goals_page.show_goal(time)

    def show_tab(self, page: CoachTab) -> None:
        if self.tabs.isTabVisible(page):
            self.tabs.setCurrentIndex(page)

    def _add_to_window(self) -> None:
        window, menus, open_ = self._window, self._window.menus, self.open_page
        dock = window.add_dock(
            "coach", self.tr("Coach"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="regime", study_only=True
        )
        dock.hide()
        dock.toggleViewAction().toggled.connect(self.set_active)
        dock.visibilityChanged.connect(self._on_visibility_changed)
        menus.add(Menu.ANALYSIS, 0, self.tr("Coach"), self._toggle, "F7")
        menus.add(Menu.ANALYSIS, 0, self.tr("&Review the Match"), self.open_review, "F8")
        menus.add(Menu.ANALYSIS, 0, self.tr("Match &Figures"), partial(open_, CoachTab.FIGURES), "F9")

    def _toggle(self) -> None:
        """Close the dock if it can be seen, or else bring it to the front."""
        if self._in_front:
            self._window.dock("coach").close()
        else:
            self._window.show_dock("coach")

    def _on_visibility_changed(self, in_front: bool) -> None:
        self._in_front = in_front
        self._update_shot()

    def _on_tab_changed(self, index: int) -> None:
        if self._controller.game.coach:
            self._page = CoachTab(index)
        self._update_shot()

    def _clear_match(self) -> None:
        self.coached = self._shown = None
        self.reviewer.set_coach(None)
        self.search.clear()

    def _show_tabs_for_game(self) -> None:
        coached = self._controller.game.coach is not None
        self.graph.setVisible(coached and not self._controller.lineup.practice)
        with QSignalBlocker(self.tabs):
            for page in (CoachTab.SHOT, CoachTab.REVIEW):
                self.tabs.setTabVisible(page, coached)
            self.tabs.setTabVisible(CoachTab.GOALS, not coached)
            self.tabs.setCurrentIndex(self._page if coached else CoachTab.FIGURES)

    def _stop(self) -> None:
        self._closed = True
        self.search.stop()
        self.reviewer.stop()

    def _on_aim_changed(self) -> None:
        """Update while a shot is being aimed. When aiming ends, the `moment_changed` that follows does the update."""
        if self._window.aim_model.delivery:
            self._update_shot()

    def _update_shot(self) -> None:
        """Work out which shot to coach, and start or stop the search and the review to suit."""
        controller, page = self._controller, self.tabs.currentIndex()
        coach = controller.game.coach if self.active and controller.ready and not self._closed else None
        coached = current_coached_shot(self._window) if coach and self._in_front else None
        if (shown := (coach, coached, page, controller.session.live)) == self._shown:
            return
        self.coached, self._shown = coached, shown
        if coach and coached and page == CoachTab.SHOT:
            self.search.request(coach, coached.position, coached.delivery)
        else:
            self.search.cancel()
        self.reviewer.set_coach(coach)
        self.review_page.select_shot(coached.shot if coached else None)
        self._refresh()

    def _refresh(self) -> None:
        coached, page = self.coached, self.tabs.currentIndex()
        loss = self.reviewer.loss_of(coached.shot) if coached else None
        self.shot_page.show_shot(coached if page == CoachTab.SHOT else None, loss)
        if coached is None or self._suggestions_hidden or (coached.shot and self._controller.session.live):
            self.hints.set_suggestions(None)
        else:
            best = (loss.best,) if loss and page == CoachTab.REVIEW else self.search.best
            self.hints.set_suggestions(coached.position, best, coached.shot)

    def _aim_suggestion(self, suggestion: Suggestion) -> None:
        if self.coached:
            self._aim(self.coached, suggestion.delivery)

    def _aim_from_map(self, delivery: Delivery) -> None:
        if self.coached and self.coached.shot is None:
            self._window.aim_model.propose(delivery)

    def _try_again(self, shot: Transition) -> None:
        if coached := CoachedShot.of(shot):
            self._aim(coached, coached.delivery)

    def _aim(self, coached: CoachedShot, delivery: Delivery) -> None:
        try:
            set_up_shot(self._window, self._practice, coached, delivery)
        except InputError as error:
            self._window.show_message(error.message)
        else:
            self.show_tab(CoachTab.SHOT)
