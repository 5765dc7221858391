"""What the window shows of one state of a match, whatever the game."""

from dataclasses import dataclass
from enum import Enum, auto

from qtboard.match.commands import Call
from qtboard.match.players import Side
from qtboard.match.scene import Point, Shape
from qtboard.phrases import Phrase, Text


class Look(Enum):
    WEIGHT = auto()
    PUCK = auto()
    MALLET = auto()


@dataclass(frozen=True)
class Drop:
    """A body that leaves the table at `time` is drawn tumbling to `rest`. The samples keep it where it fell."""

    time: float
    rest: Point


@dataclass(frozen=True)
class Body:
    """How to draw one row of the samples."""

    look: Look
    side: Side | None
    name: Phrase  # as in a plot's legend: "Red 2", "Puck"
    radius: float
    mass: float
    value: Text = ""  # shown beside it
    counts: bool = False  # it would score
    protected: bool = False
    drop: Drop | None = None


@dataclass(frozen=True)
class Corner:
    """One side's end of the scoreboard."""

    name: Text
    points: int
    role: Phrase  # "Person", or the computer's level
    badge: Phrase | None = None  # "Hammer", "Serve"
    pips: tuple[int, int] = (0, 0)  # filled, and of how many: weights in hand, or games won


@dataclass(frozen=True)
class Clock:
    """A countdown in match time."""

    side: Side | None
    label: Phrase
    ends: float
    length: float


@dataclass(frozen=True)
class CloseCall:
    """A point worth a magnified view, with the margin in words."""

    x: float
    y: float
    words: Phrase
    rival_y: float | None = None  # of the weight whose depth is compared


@dataclass(frozen=True)
class Offer:
    """A call that a button or a menu offers."""

    label: Phrase
    call: Call
    enabled: bool = True
    key: str = ""  # a shortcut, such as "T"


@dataclass(frozen=True)
class Display:
    corners: tuple[Corner, Corner]  # red, blue
    headline: tuple[Phrase, ...]  # "Frame 5", "to 15", "Blue has the hammer"
    place: Phrase  # "Frame 5, shot 3"
    bodies: tuple[Body, ...]
    verdict: Phrase | None = None  # "Red would score 3", or the question that `choices` answer
    choices: tuple[Offer, ...] = ()  # play waits for one of these, from a person
    calls: tuple[Offer, ...] = ()  # the Referee menu
    marks: tuple[Shape, ...] = ()  # drawn on the table, under the bodies
    clock: Clock | None = None
    close_call: CloseCall | None = None
