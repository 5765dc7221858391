"""What a real-time game says about the shots and goals of a recorded rally."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from qtboard.core.arrays import Floats32
from qtboard.core.phrases import Phrase
from qtboard.match.drawing import Point, Shape
from qtboard.match.events import Event
from qtboard.match.players import Lineup, Side


class RecordedMoment(Protocol):
    """A recorded match at one time. `bodies` is (bodies, COLUMNS)."""

    @property
    def regime(self) -> Any: ...
    @property
    def state(self) -> Any: ...
    @property
    def bodies(self) -> Floats32: ...


class Habit(NamedTuple):
    """A way of conceding goals."""

    name: Phrase  # "standing too far out for a bank"
    advice: Phrase


@dataclass(frozen=True)
class GoalReview:
    """Why a goal went in. `place` is where the mallet would have stopped it, unless it was an own goal."""

    time: float
    conceded_by: Side
    sentences: tuple[Phrase, ...]
    habit: Habit | None
    place: Point | None
    draw: Callable[[], Sequence[Shape]]  # the lanes that were open, the shot and `place`, to lie on the table


@dataclass(frozen=True)
class ShotReview:
    """One shot, or the touch that made an own goal."""

    time: float  # of the strike
    side: Side
    kind: Phrase
    speed: float  # m/s as it left the mallet
    flight: float  # s until it met a mallet or reached the far end
    result: Phrase
    goal: GoalReview | None = None


# Reviews the events of one passage of play, from its serve or face-off, given the recording's moment at any time.
# The last argument is true if only the goals are wanted.
ReviewRally = Callable[[Sequence[Event], Callable[[float], RecordedMoment], Lineup, bool], list[ShotReview]]
