"""The coach's interface: advice on a shot, win probability and review. Calls are deterministic and thread-safe."""

from dataclasses import dataclass
from typing import Protocol

from qtboard.core.arrays import Floats
from qtboard.core.phrases import Formatter, Phrase
from qtboard.match.commands import Delivery
from qtboard.match.transition import Checkpoint, Transition


@dataclass(frozen=True)
class Suggestion:
    """A shot that the coach recommends.

    `value` is the points that the shooter can expect from the frame, and `odds` the probability that the idea works.
    """

    delivery: Delivery
    idea: Phrase  # "Knock off Blue's 3", "Lag to the 3"
    value: float
    odds: float
    win: float | None = None  # the shooter's chance of the match; practice and the opening lag have none
    sentences: tuple[Phrase, ...] = ()  # that chance, how to play the shot, what it does, and the risk

    @property
    def headline(self) -> float:
        """The chance that the shot is shown with: to win the match, or where there is none, that the idea works."""
        return self.odds if self.win is None else self.win

    def text(self, formatter: Formatter) -> str:
        return f"{formatter.format(self.idea)}. {' '.join(map(formatter.format, self.sentences))}".rstrip()


@dataclass(frozen=True, eq=False)
class Advice:
    """The coach's analysis of a position: a map of expected points, and the best shots.

    `values` is (speeds, angles): the expected points of each delivery from `origin`, with the shooter's hand error.
    """

    origin: Delivery
    angles: Floats
    speeds: Floats
    values: Floats
    best: tuple[Suggestion, ...]  # up to three different ideas, the best first, from anywhere in the release area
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

    def suggest(self, checkpoint: Checkpoint, release_x: float) -> tuple[Suggestion, ...]:
        """Return the best few ideas for the side whose turn it is. `advise` and `review` give these same ones."""

    def advise(self, checkpoint: Checkpoint, origin: Delivery, effort: int) -> Advice:
        """Advise the side whose turn it is. The map of effort 0 is coarse and quick."""

    def win_probability(self, checkpoint: Checkpoint) -> float:
        """Return red's chance to win the match."""

    def review(self, shot: Transition) -> ShotLoss | None:
        """Return the points that a shot lost against the best one, or None if the transition is not a shot to judge."""
