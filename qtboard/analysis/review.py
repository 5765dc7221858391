"""Match review: the win probability after each transition, and the points that each shot gave away."""

import math
import time
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from qtboard.match.coach import Coach, Loss
from qtboard.match.commands import Amend, Shoot
from qtboard.match.players import Side
from qtboard.match.stretch import Stretch

MOST_MARKED = 5  # blunders for each side
BLUNDER = 0.5  # points; a smaller loss is never marked


class JudgedShot(NamedTuple):
    """A shot, who played it, and the expected points that it lost against the best shot."""

    shot: Stretch
    side: Side
    loss: Loss

    @property
    def lost(self) -> float:
        return self.loss.choice + self.loss.execution


def blunders(judged: Iterable[JudgedShot], sides: Iterable[Side]) -> list[JudgedShot]:
    """Return each side's worst shots, among those that clearly lost at least BLUNDER points."""
    ranked = sorted((each for each in judged if each.lost - each.loss.doubt >= BLUNDER), key=lambda each: -each.lost)
    return [each for side in sides for each in [each for each in ranked if each.side is side][:MOST_MARKED]]


class MatchReview:
    """The coach's results so far. They are kept by transition, so lines of play share them.

    `evaluate` and `judge` do the slow work, and may run on another thread. The other methods only look results up.
    """

    def __init__(self) -> None:
        self._probabilities: WeakKeyDictionary[Stretch, float] = WeakKeyDictionary()
        self._losses: WeakKeyDictionary[Stretch, Loss | None] = WeakKeyDictionary()

    def evaluate(self, coach: Coach, stretches: Iterable[Stretch], seconds: float = math.inf) -> None:
        """Work out the win probability after each transition, until about so many seconds have been spent."""
        deadline = time.perf_counter() + seconds
        for stretch in self.unevaluated(stretches):
            self._probabilities[stretch] = coach.chance(stretch.end)
            if time.perf_counter() > deadline:
                break

    def judge(self, coach: Coach, shot: Stretch) -> None:
        """Work out what one shot lost."""
        self._losses[shot] = coach.review(shot)

    def unevaluated(self, stretches: Iterable[Stretch]) -> list[Stretch]:
        """Return the transitions that still need a win probability."""
        # A drag of a setting is hundreds of transitions, and the next shot shows what came of it.
        played = (each for each in stretches if not (each.end.lineup.practice or isinstance(each.command, Amend)))
        return [each for each in played if each not in self._probabilities]

    def unjudged(self, stretches: Iterable[Stretch]) -> list[Stretch]:
        """Return the shots that have not been judged yet."""
        return [each for each in stretches if isinstance(each.command, Shoot) and each not in self._losses]

    def win_probabilities(self, stretches: Iterable[Stretch]) -> list[tuple[float, float]]:
        """Return pairs of a match time and red's probability of winning."""
        return [(each.end.time, self._probabilities[each]) for each in stretches if each in self._probabilities]

    def judged(self, stretches: Iterable[Stretch]) -> list[JudgedShot]:
        return [
            JudgedShot(each, each.command.side, loss)
            for each in stretches
            if isinstance(each.command, Shoot) and (loss := self.loss_of(each))
        ]

    def loss_of(self, shot: Stretch) -> Loss | None:
        return self._losses.get(shot)
