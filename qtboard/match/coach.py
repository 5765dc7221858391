"""What a game's coach can tell a player. Every call repeats exactly, and may be made on any thread."""

from dataclasses import dataclass
from typing import Protocol

from qtboard.arrays import Floats
from qtboard.match.commands import Delivery
from qtboard.match.stretch import Checkpoint, Stretch
from qtboard.phrases import Phrase


@dataclass(frozen=True)
class Suggestion:
    """`value` is the points that the shooter can expect from the frame, and `odds` the chance that the idea works."""

    delivery: Delivery
    idea: Phrase  # "Knock off Blue's 3", "Draw to the 3"
    value: float
    odds: float


@dataclass(frozen=True, eq=False)
class Advice:
    """`values` is (speeds, angles): the expected points of each delivery from `origin`, under the shooter's hand."""

    origin: Delivery
    angles: Floats
    speeds: Floats
    values: Floats
    best: tuple[Suggestion, ...]  # up to three different ideas, the best first, from anywhere in the lane
    enough: int | None = None  # the points that would win the match; any beyond them count for nothing


@dataclass(frozen=True)
class Loss:
    """Expected points that a shot gave away. `execution` is negative when the hand's error was lucky."""

    choice: float
    execution: float
    best: Suggestion
    doubt: float = 0.0  # two standard errors of the two losses' sum


class Coach(Protocol):
    @property
    def passes(self) -> int:
        """How many levels of effort `advise` has."""

    def advise(self, checkpoint: Checkpoint, origin: Delivery, effort: int) -> Advice:
        """Advise the side whose turn it is. Effort 0 is coarse and quick."""

    def chance(self, checkpoint: Checkpoint) -> float:
        """Return red's chance to win the match."""

    def review(self, shot: Stretch) -> Loss | None:
        """Judge a stretch, or return None if it is not a shot to judge."""
