"""What a bot sees and what it answers. These classes are part of the Python interface, so their fields stay."""

import reprlib
import traceback
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.settings.values import Number

MOVE_RATE = 60  # Hz at which a bot is asked in a real-time game
MAX_ERROR_LENGTH = 300  # characters of an exception's text that a message repeats
_ANY_NUMBER = Number(-1e6, 1e6)


@dataclass(frozen=True, kw_only=True)
class Shot:
    """A shuffleboard shot as it is meant, before the hand's error. `x` is by default 0.3 m from the shooter's end."""

    y: float = 0.0
    speed: float
    angle: float = 0.0
    spin: float = 0.0
    x: float | None = None


@dataclass(frozen=True)
class Move:
    """Where an air hockey mallet should go, with its own goal at x = 0. It goes there as fast as it can."""

    x: float
    y: float


A = TypeVar("A", Shot, Move)


@dataclass(frozen=True)
class Weight:
    """A weight in play. `value` is its worth if it counts."""

    side: str
    x: float
    y: float
    value: int
    protected: bool


@dataclass(frozen=True)
class Body:
    """The puck or a mallet."""

    x: float
    y: float
    vx: float
    vy: float
    spin: float


@dataclass(frozen=True)
class State:
    """What `side` can see of a match of either game. Sides are "red" and "blue", and every pair is in that order."""

    regime: Any = field(repr=False)  # its sections depend on the game
    side: str
    time: float
    scores: tuple[int, int]
    winner: str | None

    @property
    def over(self) -> bool:
        return self.winner is not None


@dataclass(frozen=True)
class ShuffleboardState(State):
    """What a shuffleboard player sees, with x running from the shooter's end."""

    frame: int  # 0 is the opening lag
    turn: str | None
    hammer: str
    weights: tuple[Weight, ...]  # the deepest first
    in_hand: tuple[int, int]
    points: tuple[int, int]  # that the weights would score as they lie


@dataclass(frozen=True)
class AirHockeyState(State):
    """What an air hockey player sees, with their own goal at x = 0."""

    puck: Body
    mallet: Body
    opponent: Body
    phase: Literal["face_off", "serve", "rally", "dead"]
    clock: float | None  # s until the referee steps in, while the puck is in play
    games: tuple[int, int]  # won in this set
    sets: tuple[int, int]


class Bot(Protocol):
    """Any object with this method."""

    def act(self, state: Any, /) -> Shot | Move:
        """Return a Shot for a ShuffleboardState, or a Move for an AirHockeyState."""


class BotError(InputError):
    """Raised when a bot cannot be loaded, raises, hangs or answers nonsense. The message names it and the cause."""


def bot_error(name: str, cause: Phrase) -> BotError:
    return BotError(phrase("Bots", "The bot {name} cannot play: {cause}").format(name=name, cause=cause))


def ask(bot: Bot, state: State) -> Shot | Move:
    """Return a bot's checked answer. Raises an InputError with the cause if it gives none."""
    try:
        answer = bot.act(state)
    except (Exception, SystemExit) as error:
        raise InputError(describe_exception(error, type(bot).__module__)) from error
    return checked_action(answer, Move) if isinstance(state, AirHockeyState) else checked_action(answer, Shot)


def checked_action(action: object, kind: type[A]) -> A:
    """Return a Shot or Move that holds only plain, finite numbers, or raise InputError."""
    if not isinstance(action, kind):
        message = phrase("Bots", "the action is {value}, but in this game it must be a qtboard.{kind}")
        raise InputError(message.format(value=" ".join(reprlib.repr(action).split()), kind=kind.__name__))
    given = {
        each.name: getattr(action, each.name) for each in fields(kind) if getattr(action, each.name) is not each.default
    }
    numbers: dict[str, Any] = {
        name: _ANY_NUMBER.read(value, f"{kind.__name__}.{name}") for name, value in given.items()
    }
    return kind(**numbers)


def describe_exception(error: BaseException, module: str) -> Phrase:
    """Return what a bot raised and where: at the last line that it ran in its own module, if any."""
    frames = list(traceback.walk_tb(error.__traceback__))
    frame, line = next((each for each in reversed(frames) if each[0].f_globals.get("__name__") == module), frames[-1])
    file, reason = frame.f_code.co_filename, error.msg if isinstance(error, SyntaxError) else str(error)
    text = " ".join(f"{type(error).__name__}: {reason}".split()).removesuffix(":")[:MAX_ERROR_LENGTH]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        file, line = error.filename, error.lineno
    elif len(frames) == 1:  # none of the bot's lines ran, as when it takes other arguments
        return phrase("Bots", "calling it raised {error}").format(error=text)
    words = phrase("Bots", "line {line} of {file} raised {error}")
    return words.format(line=line, file=Path(file).name, error=text)
