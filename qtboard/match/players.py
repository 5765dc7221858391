"""The sides, the computer's levels, and the players of a match."""

from enum import StrEnum

from pydantic import Field

from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.settings.schema import Frozen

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


class Player(Frozen):
    """A person, or the computer at a level. `partner` is the second name of a doubles team."""

    level: Level | None = None
    name: str = Field("", max_length=LONGEST_NAME)
    partner: str = Field("", max_length=LONGEST_NAME)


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

    @property
    def people(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if self.player(side).level is None)
