"""The coach's interface: advice on a shot, win probability and review. Calls are deterministic and thread-safe."""

from dataclasses import dataclass
from typing import Protocol

from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase
from qtboard.match.commands import Delivery
from qtboard.match.transition import Checkpoint, Transition


@dataclass(frozen=True)
class Suggestion:
    """A shot that the coach recommends.

    `value` is the points that the shooter can expect from the frame, and `odds` the probability that the idea works.
    """

    delivery: Delivery
    idea: Phrase  # "Knock off Blue's 3", "Draw to the 3"
    value: float
    odds: float


@dataclass(frozen=True, eq=False)
class Advice:
    """The coach's analysis of a position: a map of expected points, and the best shots.

    `values` is (speeds, angles): the expected points of each delivery from `origin`, with the shooter's hand error.
    """

    origin: Delivery
    angles: Floats
    speeds: Floats
    values: Floats
    best: tuple[Suggestion, ...]  # up to three different ideas, the best first, from anywhere in the lane
    points_to_win: int | None = None  # the points that would win the match; any beyond them count for nothing


@dataclass(frozen=True)
class ShotLoss:
    """The expected points that a shot lost, by its choice and by its execution.

    A lucky error makes `execution` negative.
    """

    choice: float
    execution: float
    best: Suggestion
    uncertainty: float = 0.0  # two standard errors of the two losses' sum
    split: bool = True  # false for a shot by Touch: what was meant is unknown, so only the sum has a meaning


class Coach(Protocol):
    @property
    def effort_levels(self) -> int:
        """How many levels of effort `advise` has."""

    def advise(self, checkpoint: Checkpoint, origin: Delivery, effort: int) -> Advice:
        """Advise the side whose turn it is. Effort 0 is coarse and quick."""

    def win_probability(self, checkpoint: Checkpoint) -> float:
        """Return red's chance to win the match."""

    def review(self, shot: Transition) -> ShotLoss | None:
        """Return the points that a shot lost against the best one, or None if the transition is not a shot to judge."""
