"""Reviews a line of play in the background: the win probability after each transition, and each shot's loss."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from qtboard.analysis.review import MatchReview, ReviewedShot
from qtboard.match.coach import Coach, ShotLoss
from qtboard.match.transition import Transition
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.match_controller import MatchController

BATCH_TIME = 0.1  # s spent computing win probabilities before a batch is shown


class Reviewer(QObject):
    """Computes win probabilities and shot losses on a background thread, and caches them by transition.

    Only results for play that the table has already shown are exposed, so a sliding shot is not given away.
    """

    changed = Signal()

    def __init__(self, controller: MatchController, search_running: Callable[[], bool]) -> None:
        super().__init__(controller)
        self.probabilities: list[tuple[float, float]] = []  # (match time, red's win probability)
        self.reviewed: list[ReviewedShot] = []
        self.unreviewed_count = 0
        self._controller, self._search_running = controller, search_running
        self._coach: Coach | None = None
        self._seen = 0  # transitions that the table has shown
        self._review = MatchReview()
        self._jobs = JobRunner(self)
        controller.recording_changed.connect(self._refresh)
        controller.moment_changed.connect(self._follow_playhead)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def set_coach(self, coach: Coach | None) -> None:
        """Start reviewing with this coach, or stop if it is None."""
        if coach is not self._coach:
            self._coach = coach
            self._jobs.cancel()
            self._emit_visible_results()
            self.start_next_job()

    def loss_of(self, shot: Transition | None) -> ShotLoss | None:
        """Return a shot's loss, or None if it is not reviewed yet or has not been seen to stop."""
        return self._review.loss_of(shot) if shot and shot.end.time <= self._controller.reveal_limit else None

    def stop(self) -> None:
        self._coach = None
        self._jobs.stop()

    def start_next_job(self) -> None:
        """Start the next background job, if idle: win probabilities before shot losses, and the latest play first."""
        if self._coach is None or self._jobs.busy:
            return
        transitions = self._controller.line.transitions[::-1]
        review = self._review
        if review.unevaluated(transitions):
            self._jobs.start(functools.partial(review.evaluate, self._coach, transitions, BATCH_TIME), self._refresh)
        elif not self._search_running() and (shots := review.unreviewed(transitions)):
            self._jobs.start(functools.partial(review.review_shot, self._coach, shots[0]), self._refresh)

    def _count_seen(self) -> int:
        line, until = self._controller.line, self._controller.reveal_limit
        index = line.index_at(until)
        return index + (line.transitions[index].end.time <= until)

    def _follow_playhead(self) -> None:
        if self._coach and self._count_seen() != self._seen:
            self._emit_visible_results()

    def _refresh(self, _: None = None) -> None:
        if self._coach:
            self._emit_visible_results()
            self.start_next_job()

    def _emit_visible_results(self) -> None:
        self._seen = self._count_seen() if self._coach else 0
        seen = self._controller.line.transitions[: self._seen]
        self.probabilities = self._review.win_probabilities(seen)
        self.reviewed = self._review.reviewed(seen)
        self.unreviewed_count = len(self._review.unreviewed(seen))
        self.changed.emit()
