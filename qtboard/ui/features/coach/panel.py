"""The coach's dock: the chance to win, over pages on the shot, the review and the figures."""

from enum import IntEnum

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from qtboard.errors import InputError
from qtboard.match.coach import Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.stretch import Stretch
from qtboard.ui.features.coach.adviser import Adviser
from qtboard.ui.features.coach.chance_graph import ChanceGraph
from qtboard.ui.features.coach.figures_page import FiguresPage
from qtboard.ui.features.coach.hints import Hints
from qtboard.ui.features.coach.review_page import ReviewPage
from qtboard.ui.features.coach.reviewer import Reviewer
from qtboard.ui.features.coach.shot_page import ShotPage
from qtboard.ui.features.coach.subject import Subject, line_up, subject_of
from qtboard.ui.features.practice.ground import Ground
from qtboard.ui.features.timeline.track import Track
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


class Page(IntEnum):
    SHOT = 0
    REVIEW = 1
    FIGURES = 2


class CoachPanel(QWidget):
    """Advice is sought only on the Shot page, so the other pages give a match's player no help with the next shot."""

    def __init__(self, window: MainWindow, track: Track, practice: Ground) -> None:
        super().__init__()
        self.on = False
        self.subject: Subject | None = None
        self._window, self._director, self._practice = window, window.director, practice
        self._closed = self._giving_way = False
        self._shown: object = None
        self._page = Page.SHOT  # that was last chosen, which a game without a coach does not have
        self.adviser = Adviser(self)
        self.reviewer = Reviewer(window.director, lambda: self.adviser.busy)
        self.hints = Hints(window, self._choose)
        self.graph = ChanceGraph(window)
        self.shot = ShotPage(window, self.adviser)
        self.review = ReviewPage(window, self.reviewer, track)
        self.figures = FiguresPage(window)
        self.tabs = QTabWidget(documentMode=True, tabBarAutoHide=True)
        self.tabs.setAccessibleName(self.tr("The coach's pages"))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.addTab(self.shot, self.tr("Shot"))
        self.tabs.addTab(self.review, self.tr("Review"))
        self.tabs.addTab(self.figures, self.tr("Figures"))
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 2, 2, 2)
        column.setSpacing(2)
        column.addWidget(self.graph)
        column.addWidget(self.tabs, 1)

        self.tabs.currentChanged.connect(self._turned)
        self.adviser.changed.connect(self._tell)
        self.adviser.changed.connect(self.reviewer.go_on)
        self.reviewer.changed.connect(self._tell)
        self.reviewer.changed.connect(lambda: self.graph.show_chances(self.reviewer.chances))
        self.shot.chosen.connect(self._choose)
        self.shot.map.picked.connect(self._pick)
        self.shot.map.let_go.connect(window.stage.setFocus)
        self.review.again.connect(self._try_again)
        window.director.match_leaving.connect(self._leave)
        window.director.match_changed.connect(self._suit_game)
        window.director.moment_changed.connect(self._follow)
        window.stance.changed.connect(self._follow_stance)
        window.closing.connect(self._stop)
        self._add_to_window()

    def switch(self, on: bool) -> None:
        self.on = on
        self._follow()

    def give_way(self, giving: bool) -> None:
        """Keep the ideas off the table while something else is drawn there."""
        if giving != self._giving_way:
            self._giving_way = giving
            self._tell()

    def open_page(self, page: Page) -> None:
        self.turn_to(page)
        self._window.show_dock("coach")

    def turn_to(self, page: Page) -> None:
        if self.tabs.isTabVisible(page):
            self.tabs.setCurrentIndex(page)

    def _add_to_window(self) -> None:
        """Add the dock and its menu items. While the dock is closed, nothing is searched or drawn."""
        window, menus = self._window, self._window.menus
        dock = window.add_dock("coach", self.tr("Coach"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="regime")
        dock.hide()
        switch = menus.place(Menu.ANALYSIS, 0, dock.toggleViewAction())
        switch.setShortcut(QKeySequence("F7"))
        switch.toggled.connect(self.switch)
        switch.triggered.connect(dock.raise_)
        review = menus.add(Menu.ANALYSIS, 0, self.tr("&Review the Match"), lambda: self.open_page(Page.REVIEW), "F8")
        menus.add(Menu.ANALYSIS, 0, self.tr("Match &Figures"), lambda: self.open_page(Page.FIGURES), "F9")
        window.director.match_changed.connect(lambda: review.setEnabled(window.director.game.coach is not None))

    def _turned(self, index: int) -> None:
        if self._director.game.coach:
            self._page = Page(index)
        self._follow()

    def _leave(self) -> None:
        self.subject = self._shown = None
        self.reviewer.use(None)
        self.adviser.forget()

    def _suit_game(self) -> None:
        coached = self._director.game.coach is not None
        self.graph.setVisible(coached and not self._director.lineup.practice)
        self.tabs.blockSignals(True)
        for page in (Page.SHOT, Page.REVIEW):
            self.tabs.setTabVisible(page, coached)
        self.tabs.setCurrentIndex(self._page if coached else Page.FIGURES)
        self.tabs.tabBar().setVisible(coached)
        self.tabs.blockSignals(False)

    def _stop(self) -> None:
        self._closed = True
        self.adviser.stop()
        self.reviewer.stop()

    def _follow_stance(self) -> None:
        """A stance that ends is followed by a change of moment, by when the rest of the window has caught up."""
        if self._window.stance.delivery:
            self._follow()

    def _follow(self) -> None:
        director, page = self._director, self.tabs.currentIndex()
        coach = director.game.coach if self.on and director.ready and not self._closed else None
        subject = subject_of(self._window) if coach else None
        if (shown := (coach, subject, page, director.session.live)) == self._shown:
            return
        self.subject, self._shown = subject, shown
        if coach and subject and page == Page.SHOT:
            self.adviser.ask(coach, subject.position, subject.delivery)
        else:
            self.adviser.rest()
        self.reviewer.use(coach)
        self.review.follow(subject.shot if subject else None)
        self._tell()

    def _tell(self) -> None:
        subject, page = self.subject, self.tabs.currentIndex()
        loss = self.reviewer.loss_of(subject.shot) if subject else None
        self.shot.tell(subject if page == Page.SHOT else None, loss)
        if subject is None or self._giving_way or (subject.shot and self._director.session.live):
            self.hints.show(None)
        else:
            self.hints.show(subject.position, (loss.best,) if loss and page == Page.REVIEW else self.adviser.best)

    def _choose(self, suggestion: Suggestion) -> None:
        if self.subject:
            self._line_up(self.subject, suggestion.delivery)

    def _pick(self, delivery: Delivery) -> None:
        if self.subject and self.subject.shot is None:
            self._window.stance.propose(delivery)

    def _try_again(self, shot: Stretch) -> None:
        if subject := Subject.of(shot):
            self._line_up(subject, subject.delivery)

    def _line_up(self, subject: Subject, delivery: Delivery) -> None:
        try:
            line_up(self._window, self._practice, subject, delivery)
        except InputError as error:
            self._window.tell(error.message)
        else:
            self.turn_to(Page.SHOT)
