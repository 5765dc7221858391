"""What a game provides so that it can be played: by turns, delivering weights, or in real time with mallets."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase
from qtboard.match.bots import Move, Shot
from qtboard.match.commands import Command, Delivery, PlaceBodies, RefereeCall
from qtboard.match.drawing import Box, Point
from qtboard.match.players import Side
from qtboard.match.transition import Checkpoint, R, S


class ReleaseArea(NamedTuple):
    """Where a weight's centre may start. The window's text calls it the lane."""

    box: Box
    default: Point  # where it starts unless it is moved


class ReferenceSpeeds(NamedTuple):
    """Four launch speeds along one line of aim, in rising order. They mark the sections of the pull scale."""

    live: float  # stops just in play
    scoring: float  # stops a little short of the scoring bands
    edge: float  # stops with its centre on the end
    hardest: float  # the hardest useful knock-off


class HandError(NamedTuple):
    """Standard deviations of a delivery's error."""

    speed: float  # a share of the speed
    aim: float  # rad


@dataclass(frozen=True, eq=False)
class Preview:
    """The simulated result of a delivery with no hand error.

    `samples` is (times, bodies, COLUMNS), as in a Transition.
    """

    times: Floats
    samples: Floats
    shot: int  # the row of the delivered weight
    fallen: tuple[bool, ...]
    description: Phrase  # "Stops in the 3", "Short", "No bank"


@dataclass(frozen=True)
class TurnControls(Generic[R, S]):
    """The functions of a turn-based game. All but `release_area` and `routes` need `state.turn` to name a side."""

    release_area: Callable[[R], ReleaseArea]
    # The ways to a target, the usual one first: "Straight", "Off the left cushion".
    routes: Callable[[R], tuple[Phrase, ...]]
    # The angle that sends this delivery towards a point by one of the routes.
    aim: Callable[[Checkpoint[R, S], Delivery, Point, int], float]
    speeds: Callable[[Checkpoint[R, S], Delivery], ReferenceSpeeds]
    hand_error: Callable[[Checkpoint[R, S]], HandError]
    preview: Callable[[Checkpoint[R, S], Delivery], Preview]
    # The computer's move. It may be called on any thread.
    decide: Callable[[Checkpoint[R, S]], Command]
    # The seconds that a person has for this turn, and the call to make when they run out.
    shot_clock: Callable[[Checkpoint[R, S]], tuple[float, RefereeCall] | None]
    # The call that is made for a program, if play waits for a choice and not for a shot.
    default_call: Callable[[Checkpoint[R, S]], RefereeCall | None]
    # The command for a program's shot, or an InputError if the referee would refuse it.
    shoot: Callable[[Checkpoint[R, S], Shot], Command]


@dataclass(frozen=True)
class RealTimeControls(Generic[R, S]):
    """The functions of a real-time game, which is played with StepRally commands."""

    mallet: Callable[[Side], int]  # its row in the samples
    # Where this side's mallet can go.
    reach: Callable[[Checkpoint[R, S], Side], Box]
    # Where this side may place the puck by hand now, if anywhere.
    serving_area: Callable[[Checkpoint[R, S], Side], Box | None]
    # A checkpoint's puck and mallets, and a launch of the puck, as practice sets them up: with red at the near end.
    set_up: Callable[[Checkpoint[R, S], Delivery | None], tuple[PlaceBodies, Delivery | None]]
    wheel_setting: str  # the key of the setting that the wheel turns during play
    # The point of the table to which a program's move sends this side's mallet.
    target: Callable[[Checkpoint[R, S], Side, Move], Point]
