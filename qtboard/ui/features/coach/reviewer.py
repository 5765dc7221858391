"""Works through a line off the window's thread: the chance to win after each stretch, and what each shot gave away."""

import functools
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal

from qtboard.match.coach import Coach, Loss
from qtboard.match.commands import Amend, Shoot
from qtboard.match.players import Side
from qtboard.match.stretch import Stretch
from qtboard.ui.director import Director
from qtboard.ui.features.timeline.horizon import Horizon
from qtboard.ui.jobs import Jobs

SPELL = 0.1  # s of chances that are worked out before any is shown
MOST_MARKED = 5  # for each side
BLUNDER = 0.5  # points; a smaller loss is never marked


class Judged(NamedTuple):
    shot: Stretch
    side: Side
    loss: Loss

    @property
    def lost(self) -> float:
        return self.loss.choice + self.loss.execution


def worst(judged: Iterable[Judged], sides: Iterable[Side]) -> list[Judged]:
    ranked = sorted((each for each in judged if each.lost - each.loss.doubt >= BLUNDER), key=lambda each: -each.lost)
    return [each for side in sides for each in [each for each in ranked if each.side is side][:MOST_MARKED]]


class Reviewer(QObject):
    """`chances` and `judged` hold only what the table has shown: a shot is judged while it slides, and told at rest.

    Results are kept by stretch, so lines share them. `engaged` says whether more urgent searches are running.
    """

    changed = Signal()

    def __init__(self, director: Director, engaged: Callable[[], bool]) -> None:
        super().__init__(director)
        self.chances: list[tuple[float, float]] = []  # times, with red's chance
        self.judged: list[Judged] = []
        self.unjudged = 0
        self._director, self._engaged = director, engaged
        self._horizon = Horizon.of(director)
        self._coach: Coach | None = None
        self._seen = 0  # stretches
        self._chances: WeakKeyDictionary[Stretch, float] = WeakKeyDictionary()
        self._losses: WeakKeyDictionary[Stretch, Loss | None] = WeakKeyDictionary()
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
        return self._losses.get(shot) if shot and shot.end.time <= self._horizon.time else None

    def stop(self) -> None:
        self._coach = None
        self._jobs.stop()

    def go_on(self) -> None:
        """Take up the next piece of work, the latest play first."""
        if self._coach is None or self._jobs.busy:
            return
        stretches = self._director.line.stretches[::-1]
        if open_ := [each for each in stretches if self._has_chance(each) and each not in self._chances]:
            self._jobs.start(functools.partial(_chances, self._coach, open_), self._take_chances)
        elif not self._engaged() and (shot := next(iter(self._waiting(stretches)), None)):
            self._jobs.start(functools.partial(self._coach.review, shot), functools.partial(self._take_loss, shot))

    def _has_chance(self, stretch: Stretch) -> bool:
        """A drag of a setting is hundreds of stretches, and the next shot shows what came of it."""
        return not (self._director.lineup.practice or isinstance(stretch.command, Amend))

    def _waiting(self, stretches: Sequence[Stretch]) -> list[Stretch]:
        return [each for each in stretches if isinstance(each.command, Shoot) and each not in self._losses]

    def _take_chances(self, chances: dict[Stretch, float]) -> None:
        self._chances.update(chances)
        self._refresh()

    def _take_loss(self, shot: Stretch, loss: Loss | None) -> None:
        self._losses[shot] = loss
        self._refresh()

    def _count_seen(self) -> int:
        line, until = self._director.line, self._horizon.time
        index = line.index_at(until)
        return index + (line.stretches[index].end.time <= until)

    def _follow(self) -> None:
        if self._coach and self._count_seen() != self._seen:
            self._tell()

    def _refresh(self) -> None:
        if self._coach:
            self._tell()
            self.go_on()

    def _tell(self) -> None:
        self._seen = self._count_seen() if self._coach else 0
        seen = self._director.line.stretches[: self._seen]
        self.chances = [(each.end.time, self._chances[each]) for each in seen if each in self._chances]
        self.judged = [
            Judged(each, each.command.side, loss)
            for each in seen
            if isinstance(each.command, Shoot) and (loss := self._losses.get(each))
        ]
        self.unjudged = len(self._waiting(seen))
        self.changed.emit()


def _chances(coach: Coach, stretches: Sequence[Stretch]) -> dict[Stretch, float]:
    until, chances = time.monotonic() + SPELL, {}
    for stretch in stretches:
        chances[stretch] = coach.chance(stretch.end)
        if time.monotonic() > until:
            break
    return chances
