"""What the window shows of one state of a match, whatever the game."""

from dataclasses import dataclass
from enum import Enum, auto

from qtboard.core.phrases import Phrase, Text
from qtboard.match.commands import RefereeCall
from qtboard.match.drawing import Point, Shape
from qtboard.match.players import Side


class BodyKind(Enum):
    WEIGHT = auto()
    PUCK = auto()
    MALLET = auto()


@dataclass(frozen=True)
class Drop:
    """A body's fall from the table: at `time` it starts to be drawn dropping to `rest`.

    Its samples stay where it fell.
    """

    time: float
    rest: Point


@dataclass(frozen=True)
class Body:
    """The appearance and label of one weight, puck or mallet, which is one row of the samples."""

    kind: BodyKind
    side: Side | None
    name: Phrase  # as in a plot's legend: "Red 2", "Puck"
    radius: float
    mass: float
    value: Text = ""  # shown beside it
    counts: bool = False  # it would score
    protected: bool = False
    drop: Drop | None = None
    air_gap: float = 0.0  # m that it rides above the table


@dataclass(frozen=True)
class SideScore:
    """One side's name, points and badges on the scoreboard."""

    name: Text
    points: int
    role: Phrase  # "Person", or the computer's level
    badge: Phrase | None = None  # "Hammer", "Serve"
    pips: tuple[int, int] = (0, 0)  # filled, and of how many: weights in hand, or games won


@dataclass(frozen=True)
class Countdown:
    """A countdown in match time."""

    side: Side | None
    label: Phrase
    ends: float
    length: float


@dataclass(frozen=True)
class CloseCall:
    """A ruling so close that the window magnifies it: the point on the table, and the margin in words."""

    x: float
    y: float
    description: Phrase
    rival_y: float | None = None  # of the weight whose depth is compared


@dataclass(frozen=True)
class CallOption:
    """A referee's call or a player's choice, as a button or a menu item offers it."""

    label: Phrase
    call: RefereeCall
    enabled: bool = True
    key: str = ""  # a shortcut, such as "T"


@dataclass(frozen=True)
class Display:
    """Everything that the window shows of one state: the scoreboard, the bodies, the verdict and the choices."""

    sides: tuple[SideScore, SideScore]  # red, blue
    headline: tuple[Phrase, ...]  # "Frame 5", "to 15", "Blue has the hammer"
    progress: Phrase  # "Frame 5, shot 3"
    bodies: tuple[Body, ...]
    verdict: Phrase | None = None  # "Red would score 3", or the question that `choices` answer
    choices: tuple[CallOption, ...] = ()  # play waits for one of these, from a person
    calls: tuple[CallOption, ...] = ()  # the Referee menu
    overlays: tuple[Shape, ...] = ()  # drawn on the table, under the bodies
    countdown: Countdown | None = None
    close_call: CloseCall | None = None
