"""The sides, the computer's levels, and the players of a match."""

import contextlib
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated

import numpy as np
from pydantic import Field

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.settings.schema import Frozen
from qtboard.settings.values import Choice, Count, Fields, Number, Option

LONGEST_NAME = 40  # characters
LARGEST_SEED = 2**53  # exact in JSON


class Side(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Side":
        return Side.BLUE if self is Side.RED else Side.RED

    @property
    def slot(self) -> int:
        """This side's place in a (red, blue) pair."""
        return 0 if self is Side.RED else 1

    @property
    def label(self) -> Phrase:
        return phrase("Players", "Red") if self is Side.RED else phrase("Players", "Blue")


SIDE_CHOICE = Choice({side.value: Option(side.label) for side in Side})  # reads "red" or "blue"


class Level(StrEnum):
    NOVICE = "novice"
    CLUB = "club"
    LEAGUE = "league"
    CHAMPION = "champion"

    @property
    def label(self) -> Phrase:
        return _LEVELS[self]


_LEVELS = {
    Level.NOVICE: phrase("Players", "Novice"),
    Level.CLUB: phrase("Players", "Club"),
    Level.LEAGUE: phrase("Players", "League"),
    Level.CHAMPION: phrase("Players", "Champion"),
}


class Style(StrEnum):
    """A way of playing that the computer can have at any strength. A game lists those that it offers."""

    BLASTER = "blaster"
    BANKER = "banker"
    TRICKSTER = "trickster"
    # Partners for practice
    KEEPER = "keeper"
    FEEDER = "feeder"
    STRAIGHT_FEEDER = "straight_feeder"
    UNDER_FEEDER = "under_feeder"
    OVER_FEEDER = "over_feeder"

    @property
    def label(self) -> Phrase:
        return _STYLES[self][0]

    @property
    def description(self) -> Phrase:
        return _STYLES[self][1]


_STYLES = {
    Style.BLASTER: (
        phrase("Players", "Blaster"),
        phrase("Players", "Shoots at once, hard and straight, and defends far from its goal. Bank under it."),
    ),
    Style.BANKER: (
        phrase("Players", "Banker"),
        phrase("Players", "Shoots off the rails, and hangs back for your banks. Shoot straight at the corners."),
    ),
    Style.TRICKSTER: (
        phrase("Players", "Trickster"),
        phrase("Players", "Drifts and delays, and jumps at every wind-up. Line up one shot, and play another."),
    ),
    Style.KEEPER: (
        phrase("Players", "Keeper"),
        phrase("Players", "The keeper defends, and sends the puck gently back."),
    ),
    Style.FEEDER: (phrase("Players", "Feeder"), phrase("Players", "The feeder plays shots of every kind at you.")),
    Style.STRAIGHT_FEEDER: (
        phrase("Players", "Feeder of straights"),
        phrase("Players", "The feeder plays crosses and cuts at you."),
    ),
    Style.UNDER_FEEDER: (
        phrase("Players", "Feeder of unders"),
        phrase("Players", "The feeder banks to the corner beside the rail."),
    ),
    Style.OVER_FEEDER: (
        phrase("Players", "Feeder of overs"),
        phrase("Players", "The feeder banks to the corner across from the rail."),
    ),
}

Strength = Annotated[float, Field(ge=0, le=100)]
_Scatter = Annotated[float, Field(ge=0, le=0.2)]


class StrengthScale:
    """Where a game's four levels lie on its scale of strength, from 0 to 100."""

    def __init__(self, *strengths: float) -> None:
        self._strengths = dict(zip(Level, map(float, strengths), strict=True))

    def strength(self, level: Level | float) -> float:
        return self._strengths[level] if isinstance(level, Level) else level

    def level(self, strength: float) -> Level | float:
        """Return the level that has exactly this strength, or else the strength."""
        return next((level for level, value in self._strengths.items() if value == strength), float(strength))

    def interpolate(self, rows: Iterable[tuple[Level | float, Sequence[float]]], level: Level | float) -> list[float]:
        """Return the abilities at a level or a strength, from rising rows of them. The end rows hold beyond."""
        levels, abilities = zip(*rows, strict=True)
        strengths = [self.strength(each) for each in levels]
        return [float(np.interp(self.strength(level), strengths, column)) for column in zip(*abilities, strict=True)]


def read_level(raw: object) -> Level | float | None:
    """Return the level that has this name, or the strength that is this number, or else None."""
    if name := Choice({level.value: Option(level.label) for level in Level}).parse(raw):
        return Level(name)
    with contextlib.suppress(InputError):
        return Number(0.0, 100.0).parse(raw)
    return None


def level_label(level: Level | float) -> Phrase:
    return level.label if isinstance(level, Level) else phrase("Players", "Strength {number}").format(number=level)


class Player(Frozen):
    """A person, a bot, or the computer at a level or a strength. `partner` is the second name of a doubles team.

    Of a bot only the name is kept, so nothing that is stored can lead to its code.
    """

    level: Level | Strength | None = None  # a strength may be 0, so compare with None
    style: Style | None = None  # of the computer; a game without it takes no notice
    bot: bool = False
    name: str = Field("", max_length=LONGEST_NAME)
    partner: str = Field("", max_length=LONGEST_NAME)
    # What was known of a person when the match began. The coach uses both, and play neither.
    rating: Strength | None = None
    steadiness: tuple[_Scatter, _Scatter] | None = None  # as a HandError: a share of the speed, and rad of aim

    @property
    def strength(self) -> Level | float | None:
        """The computer's level or strength, or a person's rating, or None if it is not known."""
        return self.rating if self.level is None else self.level

    @property
    def role(self) -> Phrase:
        if self.level is not None:
            return level_label(self.level)
        return phrase("Players", "Bot") if self.bot else phrase("Players", "Person")


def read_computer(raw: object, styles: Sequence[Style], key: str) -> Player | None:
    """Return the computer player for a level or a strength, with or without a style: "club", 40, "40-banker".

    Returns None for anything else, and raises an InputError that names `key` for a style that is not among `styles`.
    """
    if (level := read_level(raw)) is not None:
        return Player(level=level)
    first, _, name = raw.rpartition("-") if isinstance(raw, str) else ("", "", "")
    if (level := read_level(first)) is None or not name.strip().replace("_", "").isalpha():
        return None
    if name.strip().lower() not in styles:
        some = phrase("Players", "{key} is {value}, but the style must be one of {styles}")
        message = some if styles else phrase("Players", "{key} is {value}, but this game has no styles")
        raise InputError(message.format(key=key, value=quoted(raw), styles=tuple(styles)), key)
    return Player(level=level, style=Style(name.strip().lower()))


def team_name(name: Text, partner: str = "") -> Text:
    return phrase("Players", "{name} and {partner}").format(name=name, partner=partner) if partner else name


class Lineup(Frozen):
    """The players of one match. Practice has no hand error, no score and no end, and bodies may be placed freely."""

    red: Player = Player()
    blue: Player = Player()
    seed: int = Field(0, ge=0, le=LARGEST_SEED)
    practice: bool = False

    def player(self, side: Side) -> Player:
        return self.red if side is Side.RED else self.blue

    def name(self, side: Side) -> Text:
        return self.player(side).name or side.label

    def team(self, side: Side) -> Text:
        """Return a side's name, or in doubles both of its names."""
        return team_name(self.name(side), self.player(side).partner)

    def wins(self, side: Side) -> Phrase:
        """Return "{name} wins", or its plural for a pair. `name` is left to be filled in."""
        return phrase("Players", "{name} win") if self.player(side).partner else phrase("Players", "{name} wins")

    def without_partners(self) -> "Lineup":
        return self.updated(red=self.red.updated(partner=""), blue=self.blue.updated(partner=""))

    @property
    def comparable(self) -> bool:
        """False if just one side's strength is known. Two unknown players are taken to be equals."""
        return (self.red.strength is None) == (self.blue.strength is None)

    @property
    def people(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if self.player(side).level is None and not self.player(side).bot)


def read_pair(fields: Fields, key: str, kind: Count, default: tuple[int, int]) -> tuple[int, int]:
    """Return a field such as {"red": 1, "blue": 0} as a (red, blue) pair."""
    pair = Fields({} if fields.raw(key) is None else fields.raw(key), [side.value for side in Side], fields.path(key))
    red, blue = (int(pair.read(side.value, kind, default[side.slot])) for side in Side)
    return red, blue
