"""Checkpoints, and the stretch of play that one command makes between two of them."""

from dataclasses import dataclass, field
from typing import Any, Generic

import numpy as np
from typing_extensions import TypeVar

from qtboard.arrays import Floats, Floats32
from qtboard.match.commands import Command
from qtboard.match.events import Event
from qtboard.match.players import Lineup, Side
from qtboard.settings.schema import Frozen, Regime

# The columns of a sample. A body that is not on the table is a row of NaN.
COLUMNS = ("x", "y", "vx", "vy", "spin", "angle")
X, Y, VX, VY, SPIN, ANGLE = range(len(COLUMNS))


class MatchState(Frozen):
    """What the referee knows. Each game adds its own fields, and all of them are part of the replay format."""

    score: tuple[int, int] = (0, 0)  # red, blue
    turn: Side | None = None  # the side that play waits for, in a game of turns
    winner: Side | None = None


R = TypeVar("R", bound=Regime, default=Any)
S = TypeVar("S", bound=MatchState, default=Any)


@dataclass(frozen=True, eq=False)
class Checkpoint(Generic[R, S]):
    """All that a match needs to go on, at full precision.

    `regime` is in force, and `wanted` also has the changes that are pending. `motion` is a flat array that only the
    game reads: what moves and what the opponents remember. Nothing writes to it once it is here.
    """

    time: float
    lineup: Lineup
    regime: R
    wanted: R
    state: S
    motion: Floats = field(default_factory=lambda: np.empty(0))


@dataclass(frozen=True, eq=False)
class Stretch(Generic[R, S]):
    """One command and all that came of it.

    `times` never fall, and run from the start's time to the end's; a jump is two samples at one time. `samples` is
    (times, bodies, COLUMNS), for display only. `states` holds each change of state before the end, with its time.
    The regime in force changes only at a stretch's end.
    """

    start: Checkpoint[R, S]
    command: Command
    end: Checkpoint[R, S]
    times: Floats
    samples: Floats32
    events: tuple[Event, ...] = ()
    states: tuple[tuple[float, S], ...] = ()


def instant(
    start: Checkpoint[R, S], command: Command, end: Checkpoint[R, S], bodies: Floats, events: tuple[Event, ...] = ()
) -> Stretch[R, S]:
    """Return the stretch of a command that takes no time."""
    return Stretch(start, command, end, np.array([end.time]), bodies[np.newaxis].astype(np.float32), events)
