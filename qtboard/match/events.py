"""Events: the contacts, scores and rulings of a match, as data. The game puts them into words when they are shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from qtboard.match.players import Side
from qtboard.settings.values import Value


class Mark(StrEnum):
    """The kind of an event, which decides how the timeline, the plots and the sound treat it in any game."""

    START = "start"  # a shot, serve or face-off: it opens a passage of play, which the plots show whole
    CONTACT = "contact"  # body on body; has a "speed"
    WALL = "wall"  # a rail, post or cushion; has a "speed"
    FALL = "fall"  # into the gutter or off the table; has a "speed"
    GOAL = "goal"
    SCORE = "score"
    FOUL = "foul"
    RULING = "ruling"
    REGIME = "regime"
    RESULT = "result"  # a game, set or match is won
    DETAIL = "detail"  # kept for statistics, and not shown


IMPACTS = (Mark.CONTACT, Mark.WALL, Mark.FALL)  # the marks whose events have a "speed"


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened at one time in a match.

    `code` is the game's name for it, `bodies` index the samples, `values` are SI, and `rule` is a rule's number.
    """

    time: float
    mark: Mark
    code: str
    side: Side | None = None
    bodies: tuple[int, ...] = ()
    values: Mapping[str, Value] = field(default_factory=dict)
    rule: str = ""
