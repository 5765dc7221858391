"""A league night: who plays whom in a round robin or a knock-out, and the standings. Nothing here is stored."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.match.players import Lineup, Player, team_name
from qtboard.settings.editing import edited
from qtboard.settings.schema import Regime

MOST_PEOPLE = 32
BEST_OF = (1, 3, 5, 7)
BIG_FRAME = 20  # points, about the most that one frame gives

Pairing = tuple[int, int]  # red's and blue's entrants. Two meet at most once in a night


class Format(StrEnum):
    """How a night is played. The values are stored."""

    ROUND_ROBIN = "round_robin"
    KNOCK_OUT = "knock_out"

    @property
    def label(self) -> Phrase:
        return phrase("League", "Round robin") if self is Format.ROUND_ROBIN else phrase("League", "Knock-out")

    @property
    def order(self) -> Phrase:
        """The sentences that say how the standings are ordered."""
        if self is Format.KNOCK_OUT:
            return phrase("League", "Those who go out in the same round share a place.")
        return phrase(
            "League",
            "Most matches won comes first. Ties go by matches won among those tied, then games won less lost, then"
            " points for less against, then points for. A bye counts for nothing.",
        )


class Handicap(NamedTuple):
    head_start: int = 0
    extra_point: bool = False


class Person(NamedTuple):
    name: str  # empty if they have since been deleted
    handicap: Handicap = Handicap()


class Entrant(NamedTuple):
    """One person, or a pair."""

    people: tuple[Person, ...]

    @property
    def name(self) -> Text:
        return team_name(*(person.name or "?" for person in self.people))

    @property
    def handicap(self) -> Handicap:
        """A pair has the mean of its head starts, rounded up, and the extra point only if both have it."""
        starts, extras = zip(*(person.handicap for person in self.people), strict=True)
        return Handicap(-(-sum(starts) // len(starts)), all(extras))


class GameResult(NamedTuple):
    score: tuple[int, int]  # red, blue
    winner: int  # 0 or 1. After a forfeit it need not have the higher score


class Fixture(NamedTuple):
    """One match, or a bye. An entrant is None if there is none, or if an earlier match has yet to say who."""

    round: int
    entrants: tuple[int | None, int | None]
    games: Sequence[GameResult] = ()
    winner: int | None = None
    bye: bool = False

    @property
    def pairing(self) -> Pairing | None:
        red, blue = self.entrants
        return None if red is None or blue is None else (red, blue)


@dataclass
class Standing:
    entrant: int
    place: int = 1
    matches: list[int] = field(default_factory=lambda: [0, 0])  # won, lost
    games: list[int] = field(default_factory=lambda: [0, 0])  # won, lost
    points: list[int] = field(default_factory=lambda: [0, 0])  # for, against


@dataclass(frozen=True)
class Night:
    """`entrants` are in the order of seeding. `games` may hold some that a correction has since made void."""

    played: float  # s since 1970
    regime: Regime
    format: Format
    best_of: int
    entrants: Sequence[Entrant]
    games: Mapping[Pairing, Sequence[GameResult]] = field(default_factory=dict)

    @cached_property
    def fixtures(self) -> list[Fixture]:
        return list(self._round_robin() if self.format is Format.ROUND_ROBIN else self._knock_out())

    @property
    def next_fixture(self) -> Fixture | None:
        """The first match that can be played, or None once the night is over."""
        return next((each for each in self.fixtures if each.pairing and each.winner is None), None)

    def match_for(self, pairing: Pairing, seed: int = 0) -> tuple[Regime, Lineup]:
        """Return the regime, with each side's handicap, and the lineup for a game between two entrants."""
        entrants = [self.entrants[number] for number in pairing]
        changes: dict[str, object] = {}
        for keys, values in zip(self.regime.side_keys, zip(*(e.handicap for e in entrants), strict=True), strict=False):
            changes |= zip(keys, values, strict=True)
        if self.regime.partners_key:
            changes[self.regime.partners_key] = len(entrants[0].people) > 1
        names = ([*(person.name for person in entrant.people), ""] for entrant in entrants)
        red, blue = (Player(name=name, partner=partner) for name, partner, *_ in names)
        return edited(self.regime, changes), Lineup(red=red, blue=blue, seed=seed)

    def is_unlikely(self, pairing: Pairing, score: tuple[int, int]) -> bool:
        """True if a final score looks mistyped: below a head start, short of the target, or far beyond it."""
        if any(points < self.entrants[each].handicap.head_start for each, points in zip(pairing, score, strict=True)):
            return True
        target = int(self.regime.value("rules.target"))
        return self.regime.length_key == "rules.target" and not target <= max(score) <= 2 * target + BIG_FRAME

    def standings(self) -> list[Standing]:
        """Return the standings, the best first. Those who cannot be told apart share a place."""
        table = [Standing(number) for number in range(len(self.entrants))]
        for fixture in self.fixtures:
            for slot, number in enumerate(fixture.pairing or ()):
                if fixture.winner is not None:
                    table[number].matches[fixture.winner != number] += 1
                for game in fixture.games:
                    table[number].games[game.winner != slot] += 1
                    table[number].points[0] += game.score[slot]
                    table[number].points[1] += game.score[1 - slot]
        keys = [self._ranking_key(each, table) for each in table]
        for each, key in zip(table, keys, strict=True):
            each.place = 1 + sum(other > key for other in keys)
        return sorted(table, key=lambda each: each.place)

    def _ranking_key(self, standing: Standing, table: Sequence[Standing]) -> tuple[int, ...]:
        """Return what `Format.order` describes, as a key of which the greater is the better."""
        own = [each for each in self.fixtures if each.winner is not None and standing.entrant in (each.pairing or ())]
        if self.format is Format.KNOCK_OUT:
            return (next((each.round for each in own if each.winner != standing.entrant), len(table)),)
        tied = {other.entrant for other in table if other.matches[0] == standing.matches[0]}
        among = sum(each.winner == standing.entrant and tied.issuperset(each.entrants) for each in own)
        games, points = standing.games, standing.points
        return standing.matches[0], among, games[0] - games[1], points[0] - points[1], points[0]

    def _fixture(self, round_: int, red: int | None, blue: int | None) -> Fixture:
        """Return a match with its games, up to the one that decides it."""
        if red is None or blue is None:
            return Fixture(round_, (red, blue))
        games, wins = self.games.get((red, blue), ()), [0, 0]
        for played, game in enumerate(games, 1):
            wins[game.winner] += 1
            if 2 * wins[game.winner] > self.best_of:
                return Fixture(round_, (red, blue), games[:played], (red, blue)[game.winner])
        return Fixture(round_, (red, blue), games)

    def _round_robin(self) -> Iterator[Fixture]:
        """Yield the fixtures by the circle method. With an odd number, each entrant has one bye."""
        count = len(self.entrants)
        circle = count if count % 2 else count - 1  # how many go round; with an even count, the last entrant stays put
        for turn in range(circle):
            for step in range(1, circle // 2 + 1):
                one, other = (turn + step) % circle, (turn - step) % circle
                yield self._fixture(turn + 1, *((one, other) if step % 2 else (other, one)))
            if circle == count:
                yield Fixture(turn + 1, (turn, None), bye=True)
            else:
                yield self._fixture(turn + 1, *((circle, turn) if turn % 2 else (turn, circle)))

    def _knock_out(self) -> Iterator[Fixture]:
        """Yield the fixtures of a seeded bracket. The first seeds have the byes, and meet last."""
        count, seeds = len(self.entrants), [0]
        while len(seeds) < count:
            seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
        fixtures = [
            self._fixture(1, high, low) if low < count else Fixture(1, (high, None), winner=high, bye=True)
            for high, low in zip(seeds[::2], seeds[1::2], strict=True)
        ]
        while fixtures:
            yield from fixtures
            pairs = zip(fixtures[::2], fixtures[1::2], strict=False)
            fixtures = [self._fixture(one.round + 1, one.winner, other.winner) for one, other in pairs]


def entrants_of(people: Sequence[Person], regime: Regime, pairs: bool) -> list[Entrant]:
    """Return the people as entrants, paired in their order. Raises InputError if they cannot play a night."""
    size = 2 if pairs else 1
    if not 2 * size <= len(people) <= MOST_PEOPLE:
        message = phrase("League", "Tick from {least} to {most} people.")
        raise InputError(message.format(least=2 * size, most=MOST_PEOPLE))
    if len(people) % size:
        raise InputError(phrase("League", "{name} has no partner.").format(name=people[-1].name))
    if not regime.side_keys:
        people = [Person(person.name) for person in people]
    entrants = [Entrant(tuple(people[start : start + size])) for start in range(0, len(people), size)]
    for entrant in entrants:
        try:
            Night(0.0, regime, Format.ROUND_ROBIN, 1, [entrant]).match_for((0, 0))
        except InputError:
            message = phrase("League", "The head start of {name} must be less than the target score.")
            raise InputError(message.format(name=entrant.name)) from None
    return entrants
