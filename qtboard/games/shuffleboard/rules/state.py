"""The state of a shuffleboard match, and the codes of its events and calls. All are part of the replay format."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.regime import is_other_end
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import Checkpoint, MatchState, R
from qtboard.physics.plank.model import MAX_WEIGHTS
from qtboard.settings.schema import Frozen, Regime

Coordinate = Annotated[float, Field(ge=-100.0, le=100.0)]  # m


class Code(StrEnum):
    """The codes of shuffleboard's events. They are stored in replays."""

    TOSS = "toss"
    LAG = "lag"
    LAG_AGAIN = "lag_again"
    LAG_WON = "lag_won"
    FRAME = "frame"
    SET_UP = "set_up"
    SHOT = "shot"
    CONTACT = "contact"
    CUSHION = "cushion"
    FALL = "fall"
    RESTS = "rests"
    GONE = "gone"
    KNOCKED_OFF = "knocked_off"
    SHORT = "short"
    NO_BANK = "no_bank"
    NO_KNOCK_OFF = "no_knock_off"
    PUT_BACK = "put_back"
    UNPROTECTED = "unprotected"
    LOST = "lost"
    BLAST = "blast"
    SPIN = "spin"
    LATE = "late"
    DEAD_HEAT = "dead_heat"
    CANCELLED = "cancelled"
    SCORES = "scores"
    BLANK = "blank"
    UNQUALIFIED = "unqualified"
    OVERSHOT = "overshot"
    FRAME_OVER = "frame_over"
    PLAY_ON = "play_on"
    WON = "won"
    PLACED = "placed"
    DISPLACED = "displaced"


class CallName(StrEnum):
    """The names of the referee calls that a shuffleboard match accepts. They are stored in replays."""

    HAMMER = "hammer"  # the call's side is to have the hammer
    LOST = "lost"  # the latest shot was released past the line
    LATE = "late"  # the shot clock ran out
    SHOOTER = "shooter"  # in practice, the call's side is to shoot


# The rule of the 2024 tournament code that each event cites.
RULES = {
    Code.FRAME: "9.15",
    Code.SHORT: "6.4.3",
    Code.UNPROTECTED: "6.4.3.2.3",
    Code.LOST: "8.2.2",
    Code.BLAST: "6.4.6",
    Code.SPIN: "6.4.7",
    Code.LATE: "6.4.2",
    Code.DEAD_HEAT: "7.1.1.1",
    Code.SCORES: "6.8",
    Code.BLANK: "6.8",
    Code.RESTS: "6.8.1",
    Code.GONE: "9.6",
    Code.KNOCKED_OFF: "9.6",
}
HANGER_RULE = "7.1.3"
LINE_RULE = "7.1.2"
FIRST_FRAME_RULE = "6.3"


class Status(StrEnum):
    IN_HAND = "in_hand"
    IN_PLAY = "in_play"
    FALLEN = "fallen"
    NO_BANK = "no_bank"
    SHORT = "short"
    REMOVED = "removed"  # it knocked an opposing weight off, where that is not allowed
    CLEARED = "cleared"  # shot, and since taken off the plank


DEAD = (Status.NO_BANK, Status.SHORT, Status.REMOVED)  # still on the plank, until the referee clears them


class Weight(Frozen):
    side: Side
    x: Coordinate = 0.0
    y: Coordinate = 0.0
    status: Status = Status.IN_PLAY
    protected: bool = False
    angle: float = 0.0  # how far its cap has turned
    fell: float | None = None  # the match time at which it leaves the plank

    @property
    def on_plank(self) -> bool:
        return self.status is Status.IN_PLAY or self.status in DEAD


class Stage(StrEnum):
    """What a match is doing. A checkpoint is at CHOICE, SHOT or OVER; the others occur within a shot's transition."""

    CHOICE = "choice"  # `turn` won the toss or the lag, and says who shoots first
    SHOT = "shot"  # `turn` is to shoot
    SLIDING = "sliding"
    STILL = "still"  # all has stopped, and the dead weights are yet to be cleared
    COUNTED = "counted"  # the plank has been scored, and is yet to be cleared
    OVER = "over"


class State(MatchState):
    """The state of a shuffleboard match. `weights` has one entry for each row of the samples, in hand or not."""

    stage: Stage = Stage.SHOT
    frame: int = Field(1, ge=0)  # 0 is the opening lag
    hammer: Side = Side.BLUE  # shoots last in this frame
    weights: tuple[Weight, ...] = Field((), max_length=MAX_WEIGHTS)
    shots: int = Field(0, ge=0)  # in the whole match; it seeds each shot's hand error
    played: int = Field(0, ge=0)  # in this frame
    last: int | None = Field(None, ge=0)  # the row of this frame's latest shot
    earned: tuple[int, int] = (0, 0)  # in this frame so far, counting points that an exact finish cancelled
    late: bool = False  # the shot clock has run out on this turn
    void_lags: int = Field(0, ge=0)  # opening lags that nobody won
    before: "State | None" = None  # the state before the latest shot, in case that is called lost

    @property
    def lagging(self) -> bool:
        """True during the opening lag, in which one shot each decides who chooses the hammer."""
        return self.frame == 0

    @property
    def resting(self) -> tuple[Weight, ...]:
        """The weights on the plank, which a shot can hit."""
        return tuple(weight for weight in self.weights if weight.on_plank)

    def partners_play(self, regime: Shuffleboard) -> bool:
        """Return True if the second player of each doubles team shoots in this frame."""
        return regime.players.doubles and is_other_end(self.frame)

    def as_played(self, regime: R) -> R:
        assert isinstance(regime, Shuffleboard)
        return regime.in_frame(self.frame)

    def shooters(self, regime: Regime, lineup: Lineup) -> Lineup:
        assert isinstance(regime, Shuffleboard)
        if not self.partners_play(regime):
            return lineup
        red, blue = (player.updated(name=player.partner or player.name) for player in (lineup.red, lineup.blue))
        return lineup.updated(red=red, blue=blue)

    def in_hand(self, side: Side) -> int:
        return sum(weight.side is side and weight.status is Status.IN_HAND for weight in self.weights)

    def next_row(self, side: Side) -> int:
        return next(row for row, w in enumerate(self.weights) if w.side is side and w.status is Status.IN_HAND)


Position = Checkpoint[Shuffleboard, State]
