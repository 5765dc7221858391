"""Works through a line off the window's thread: the chance to win after each stretch, and what each shot gave away."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from qtboard.analysis.review import JudgedShot, MatchReview
from qtboard.match.coach import Coach, Loss
from qtboard.match.stretch import Stretch
from qtboard.ui.director import Director
from qtboard.ui.jobs import Jobs

SPELL = 0.1  # s of chances that are worked out before any is shown


class Reviewer(QObject):
    """`chances` and `judged` hold only what the table has shown: a shot is judged while it slides, and told at rest.

    Results are kept by stretch, so lines share them. `engaged` says whether more urgent searches are running.
    """

    changed = Signal()

    def __init__(self, director: Director, engaged: Callable[[], bool]) -> None:
        super().__init__(director)
        self.chances: list[tuple[float, float]] = []  # times, with red's chance
        self.judged: list[JudgedShot] = []
        self.unjudged = 0
        self._director, self._engaged = director, engaged
        self._coach: Coach | None = None
        self._seen = 0  # stretches
        self._review = MatchReview()
        self._jobs = Jobs(self)
        director.recording_changed.connect(self._refresh)
        director.moment_changed.connect(self._follow)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def use(self, coach: Coach | None) -> None:
        """Start work, or stop it with None."""
        if coach is not self._coach:
            self._coach = coach
            self._jobs.drop()
            self._tell()
            self.go_on()

    def loss_of(self, shot: Stretch | None) -> Loss | None:
        return self._review.loss_of(shot) if shot and shot.end.time <= self._director.reveal_limit else None

    def stop(self) -> None:
        self._coach = None
        self._jobs.stop()

    def go_on(self) -> None:
        """Take up the next piece of work, the latest play first."""
        if self._coach is None or self._jobs.busy:
            return
        stretches = self._director.line.stretches[::-1]
        review = self._review
        if review.unevaluated(stretches):
            self._jobs.start(functools.partial(review.evaluate, self._coach, stretches, SPELL), self._refresh)
        elif not self._engaged() and (shots := review.unjudged(stretches)):
            self._jobs.start(functools.partial(review.judge, self._coach, shots[0]), self._refresh)

    def _count_seen(self) -> int:
        line, until = self._director.line, self._director.reveal_limit
        index = line.index_at(until)
        return index + (line.stretches[index].end.time <= until)

    def _follow(self) -> None:
        if self._coach and self._count_seen() != self._seen:
            self._tell()

    def _refresh(self, _: None = None) -> None:
        if self._coach:
            self._tell()
            self.go_on()

    def _tell(self) -> None:
        self._seen = self._count_seen() if self._coach else 0
        seen = self._director.line.stretches[: self._seen]
        self.chances = self._review.win_probabilities(seen)
        self.judged = self._review.judged(seen)
        self.unjudged = len(self._review.unjudged(seen))
        self.changed.emit()
