"""The data that playing a command takes and returns: a Checkpoint before, and a Transition to the next one."""

from dataclasses import dataclass, field
from typing import Any, Generic

import numpy as np
from typing_extensions import TypeVar

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.phrases import Text
from qtboard.match.commands import Command
from qtboard.match.events import Event
from qtboard.match.players import Lineup, Side
from qtboard.settings.schema import Frozen, Regime

# The columns of a sample. A body that is not on the table is a row of NaN.
COLUMNS = ("x", "y", "vx", "vy", "spin", "angle")
X, Y, VX, VY, SPIN, ANGLE = range(len(COLUMNS))


R = TypeVar("R", bound=Regime, default=Any)


class MatchState(Frozen):
    """The referee's state: the score, whose turn it is, and the winner.

    Games add fields, all of which are stored in replays.
    """

    score: tuple[int, int] = (0, 0)  # red, blue
    turn: Side | None = None  # the side that play waits for, in a game of turns
    winner: Side | None = None

    def as_played(self, regime: R) -> R:
        """Return a regime with the table as it is seen from the end that is in use."""
        return regime

    def shooters(self, regime: Regime, lineup: Lineup) -> Lineup:
        """Return a lineup in which each side has the name of the partner who now plays for it."""
        return lineup


S = TypeVar("S", bound=MatchState, default=Any)


@dataclass(frozen=True, eq=False)
class Checkpoint(Generic[R, S]):
    """The complete state of a match at one time, at full precision, from which play can continue.

    `regime` is in force, and `requested` also has the changes that are pending. `motion` is a flat array that only the
    game reads: what moves and what the opponents remember. It is never modified.
    """

    time: float
    lineup: Lineup
    regime: R
    requested: R
    state: S
    motion: Floats = field(default_factory=lambda: np.empty(0))

    def shooter(self, side: Side) -> Text:
        """Return the name of whoever now plays for a side, which in doubles may be the partner."""
        return self.state.shooters(self.regime, self.lineup).name(side)


@dataclass(frozen=True, eq=False)
class Transition(Generic[R, S]):
    """The result of playing one command: the checkpoints before and after, and the motion and events between them.

    `times` never fall, and run from the start's time to the end's; a jump is two samples at one time. `samples` is
    (times, bodies, COLUMNS), for display only. `states` holds each change of state before the end, with its time. The
    regime in force changes only at a transition's end.
    """

    start: Checkpoint[R, S]
    command: Command
    end: Checkpoint[R, S]
    times: Floats
    samples: Floats32
    events: tuple[Event, ...] = ()
    states: tuple[tuple[float, S], ...] = ()


def instant_transition(
    start: Checkpoint[R, S], command: Command, end: Checkpoint[R, S], bodies: Floats, events: tuple[Event, ...] = ()
) -> Transition[R, S]:
    """Return the transition of a command that takes no time."""
    return Transition(start, command, end, np.array([end.time]), bodies[np.newaxis].astype(np.float32), events)
