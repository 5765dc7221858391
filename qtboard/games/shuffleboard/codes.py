"""The names of shuffleboard's events and calls. They are part of the replay format."""

from enum import StrEnum


class Code(StrEnum):
    """The codes of shuffleboard's events. They are stored in replays."""

    TOSS = "toss"
    LAG = "lag"
    LAG_AGAIN = "lag_again"
    LAG_WON = "lag_won"
    FRAME = "frame"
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
