"""All that can be done to a match. People and computers send the same commands."""

from dataclasses import dataclass
from typing import NamedTuple

from qtboard.arrays import Floats32
from qtboard.match.players import Side
from qtboard.settings.schema import Regime

STEP_RATE = 120  # Hz: samples in a recording, and control rows in a run


class Delivery(NamedTuple):
    x: float
    y: float
    speed: float
    angle: float
    spin: float = 0.0


class Placed(NamedTuple):
    """A body at rest. The puck has no side."""

    side: Side | None
    x: float
    y: float
    protected: bool = False


@dataclass(frozen=True)
class Begin:
    """Open the match. It is a recording's first command, and is given the checkpoint from `Game.rack`."""


@dataclass(frozen=True)
class Shoot:
    """Deliver a weight as intended. The game adds the hand's error, drawn from the seed, unless it is `exact`."""

    side: Side
    delivery: Delivery
    exact: bool = False


@dataclass(frozen=True, eq=False)
class Run:
    """Let a real-time game run. `controls` is (steps, 2, 3): for red and blue, a target x and y, and a tilt of 0 or 1.

    A row of NaN leaves a computer's mallet to the computer, and holds a person's still. The recorded command has the
    rows that were used, so it plays again the same whatever the opponents think. Opponents think either way, so that
    their memory is the same too.
    """

    controls: Floats32


@dataclass(frozen=True)
class Call:
    """A referee's call, or a player's choice, by one of the game's own names."""

    name: str
    side: Side | None = None


@dataclass(frozen=True)
class Place:
    """Put bodies down by hand: the whole position in practice, or the puck before a serve."""

    bodies: tuple[Placed, ...]
    shooter: Side | None = None  # in a game of turns, who shoots next, if that is to change


@dataclass(frozen=True)
class Amend:
    """Ask for another regime of the same game. `continues` marks the later steps of one drag."""

    regime: Regime
    continues: bool = False


@dataclass(frozen=True)
class ApplyNow:
    """Bring pending changes forward, and judge the position again."""


Command = Begin | Shoot | Run | Call | Place | Amend | ApplyNow
