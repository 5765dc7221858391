"""The state of an air hockey match, which is part of the replay format, and the rules' working copy of it."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.regime_changes import apply_pending
from qtboard.match.transition import Checkpoint, MatchState
from qtboard.settings.schema import Applies, Frozen
from qtboard.settings.values import Value

PUCK_ROW = 0

_Count = Annotated[int, Field(ge=0, le=10**6)]
Pair = tuple[_Count, _Count]  # red, blue
Time = Annotated[float, Field(ge=0, le=1e9)]


class Phase(StrEnum):
    LINE_UP = "line_up"  # the referee holds the puck, and waits for the mallets to stand off
    FACE_OFF = "face_off"  # from the ready call to the release
    SERVE = "serve"  # the puck is placed, and not yet struck
    RALLY = "rally"
    DEAD = "dead"
    TIME_OUT = "time_out"


class Restart(StrEnum):
    FACE_OFF = "face_off"
    SERVE = "serve"
    FREE_SHOT = "free_shot"


class Defence(StrEnum):
    """What the defender last did to the attacker's shot."""

    NONE = "none"
    BLOCK = "block"
    CHARGE = "charge"


class Foul(Frozen):
    """A pending foul, while play runs on until `ends`. It is `answered` once the other side has fouled too."""

    side: Side
    ends: Time
    answered: bool = False


class Exit(Frozen):
    """When the puck went into a goal or off the table, and where it came to lie."""

    time: Time
    x: float
    y: float


class State(MatchState):
    """The state of an air hockey match, apart from the motion. Every field is stored in replays."""

    phase: Phase = Phase.DEAD
    until: Time = 0.0  # when the phase ends; in a rally, when a puck on the centreline has lain there too long
    restart: Restart = Restart.FACE_OFF  # how the puck was last put in play, or is to be next
    server: Side = Side.RED
    open_goal: bool = False  # the server has a free shot
    exit: Exit | None = None

    half: Side | None = None  # the last half that the puck was wholly in
    on_line: bool = True
    shoot_by: Time = 0.0  # when that half's possession clock runs out
    in_possession: bool = False  # that half's player has touched it there
    last_touch: Side | None = None
    attacker: Side | None = None
    defence: Defence = Defence.NONE
    foul: Foul | None = None

    false_starts: Pair = (0, 0)  # in this face-off
    time_outs: Pair = (0, 0)  # taken in this game
    conduct: Pair = (0, 0)  # offences in this match
    face_off_winner: Side | None = None  # of this set
    games: Pair = (0, 0)  # won in this set
    sets: Pair = (0, 0)
    game_over: bool = False  # the score is that of a game just ended
    changed_ends: bool = False  # red defends the far goal

    @property
    def live(self) -> bool:
        return self.phase in (Phase.SERVE, Phase.RALLY)

    def facing(self, side: Side) -> float:
        """Return 1 for the side that defends the near goal, and -1 for the other."""
        return 1.0 if (side is Side.RED) != self.changed_ends else -1.0

    def defender(self, end: float) -> Side:
        """Return the side whose half is the near one (-1) or the far one (1)."""
        return Side.RED if self.facing(Side.RED) != end else Side.BLUE


Position = Checkpoint[AirHockey, State]


def mallet_row(side: Side) -> int:
    return 1 + side.slot


def increment(pair: tuple[int, int], side: Side) -> tuple[int, int]:
    """Return a (red, blue) pair with 1 added for this side."""
    return (pair[0] + 1, pair[1]) if side is Side.RED else (pair[0], pair[1] + 1)


class RulingContext:
    """The mutable copy of a match that the rules work on during one command, with the events logged so far."""

    def __init__(self, start: Position, statistics: bool = True) -> None:
        self.statistics = statistics  # whether to work out what only the statistics need
        self.lineup = start.lineup
        self.regime: AirHockey = start.regime
        self.requested: AirHockey = start.requested
        self.state: State = start.state
        self.time = start.time
        self.events: list[Event] = []
        self.restarted = False  # the puck and mallets must be placed for a new serve or face-off

    def update(self, **changes: object) -> None:
        self.state = self.state.updated(**changes)

    def log(self, mark: Mark, code: str, side: Side | None = None, rule: str = "", **values: Value) -> None:
        self.events.append(Event(self.time, mark, code, side, (), values, rule))

    def apply_pending(self, reach: Applies) -> None:
        """Apply the requested settings that take effect by `reach`, and log the change."""
        end, events = apply_pending(Checkpoint(self.time, self.lineup, self.regime, self.requested, self.state), reach)
        if end.regime != self.regime:
            self.regime = end.regime
            self.events += events
