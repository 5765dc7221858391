"""Match review: the win probability after each transition, and the points that each shot gave away."""

import math
import time
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from qtboard.match.coach import Coach, ShotLoss
from qtboard.match.commands import ChangeRegime, Shoot
from qtboard.match.players import Side
from qtboard.match.transition import Transition

MOST_MARKED = 5  # blunders for each side
BLUNDER = 0.5  # points; a smaller loss is never marked


class ReviewedShot(NamedTuple):
    """A shot, who played it, and the expected points that it lost against the best shot."""

    shot: Transition
    side: Side
    loss: ShotLoss

    @property
    def lost(self) -> float:
        return self.loss.choice + self.loss.execution


def blunders(reviewed: Iterable[ReviewedShot], sides: Iterable[Side]) -> list[ReviewedShot]:
    """Return each side's worst shots, among those that clearly lost at least BLUNDER points."""
    clear = [each for each in reviewed if each.lost - each.loss.uncertainty >= BLUNDER]
    ranked = sorted(clear, key=lambda each: -each.lost)
    return [each for side in sides for each in [each for each in ranked if each.side is side][:MOST_MARKED]]


class MatchReview:
    """The coach's results so far, shared by lines of play. Only `evaluate` and `review_shot` (any thread) are slow."""

    def __init__(self) -> None:
        self._probabilities: WeakKeyDictionary[Transition, float] = WeakKeyDictionary()
        self._losses: WeakKeyDictionary[Transition, ShotLoss | None] = WeakKeyDictionary()

    def evaluate(self, coach: Coach, transitions: Iterable[Transition], seconds: float = math.inf) -> None:
        """Work out the win probability after each transition, until about so many seconds have been spent."""
        deadline = time.perf_counter() + seconds
        for transition in self.unevaluated(transitions):
            self._probabilities[transition] = coach.win_probability(transition.end)
            if time.perf_counter() > deadline:
                break

    def review_shot(self, coach: Coach, shot: Transition) -> None:
        self._losses[shot] = coach.review(shot)

    def unevaluated(self, transitions: Iterable[Transition]) -> list[Transition]:
        # A drag of a setting is hundreds of transitions, and the next shot shows what came of it.
        new = (each for each in transitions if each not in self._probabilities)
        return [each for each in new if not (each.end.lineup.practice or isinstance(each.command, ChangeRegime))]

    def unreviewed(self, transitions: Iterable[Transition]) -> list[Transition]:
        return [each for each in transitions if isinstance(each.command, Shoot) and each not in self._losses]

    def win_probabilities(self, transitions: Iterable[Transition]) -> list[tuple[float, float]]:
        """Return pairs of a match time and red's probability of winning."""
        return [(each.end.time, self._probabilities[each]) for each in transitions if each in self._probabilities]

    def reviewed(self, transitions: Iterable[Transition]) -> list[ReviewedShot]:
        return [
            ReviewedShot(each, each.command.side, loss)
            for each in transitions
            if isinstance(each.command, Shoot) and (loss := self.loss_of(each))
        ]

    def loss_of(self, shot: Transition) -> ShotLoss | None:
        return self._losses.get(shot)
