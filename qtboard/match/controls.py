"""The two ways in which a person plays: by delivering weights in turn, or by steering a mallet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from qtboard.arrays import Floats
from qtboard.match.commands import Call, Command, Delivery
from qtboard.match.players import Side
from qtboard.match.scene import Box, Point
from qtboard.match.stretch import Checkpoint, R, S
from qtboard.phrases import Phrase


class Speeds(NamedTuple):
    """Rising launch speeds along one line, between which a pull's travel is shared out."""

    live: float  # stops just in play
    scoring: float  # stops a little short of the scoring bands
    edge: float  # stops with its centre on the end
    most: float  # the hardest useful knock-off


class Hand(NamedTuple):
    """Standard deviations of a delivery's error."""

    speed: float  # a share of the speed
    aim: float  # rad


@dataclass(frozen=True, eq=False)
class Preview:
    """An exact delivery, played out. `samples` is (times, bodies, COLUMNS), by the rows of the match's own samples."""

    times: Floats
    samples: Floats
    shot: int  # the row of the delivered weight
    fallen: tuple[bool, ...]
    words: Phrase  # "Stops in the 3", "Short", "No bank"


@dataclass(frozen=True)
class Delivering(Generic[R, S]):
    """A game of turns. All but `lane` and `routes` are asked only while `state.turn` names a side."""

    # Where a weight's centre may start. A delivery starts from the point that is returned with it.
    lane: Callable[[R], tuple[Box, Point]]
    # The ways to a target, the usual one first: "Straight", "Off the left cushion".
    routes: Callable[[R], tuple[Phrase, ...]]
    # The angle that sends this delivery towards a point by one of the routes.
    aim: Callable[[Checkpoint[R, S], Delivery, Point, int], float]
    speeds: Callable[[Checkpoint[R, S], Delivery], Speeds]
    hand: Callable[[Checkpoint[R, S]], Hand]
    preview: Callable[[Checkpoint[R, S], Delivery], Preview]
    # The computer's move. It may be called on any thread.
    decide: Callable[[Checkpoint[R, S]], Command]
    # The seconds that a person has for this turn, and the call to make when they run out.
    shot_clock: Callable[[Checkpoint[R, S]], tuple[float, Call] | None]


@dataclass(frozen=True)
class Steering(Generic[R, S]):
    """A real-time game, played with Run commands."""

    mallet: Callable[[Side], int]  # its row in the samples
    # Where this side's mallet can go.
    reach: Callable[[Checkpoint[R, S], Side], Box]
    # Where this side may place the puck by hand now, if anywhere.
    serving_area: Callable[[Checkpoint[R, S], Side], Box | None]
    dial: str  # the key of the setting that the wheel turns during play
