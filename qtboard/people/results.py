"""Stores the result of a match for each person in it, says why one is not rated, and reads histories and ratings."""

from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from qtboard.core.phrases import Phrase, phrase
from qtboard.games import game_named
from qtboard.match.commands import BeginMatch, Shoot
from qtboard.match.players import Lineup, Side
from qtboard.people.names import add_person, find_person, name_key
from qtboard.people.rating import REMEMBERED, UNKNOWN, RatedMatch, Rating, rate
from qtboard.replay.recording import Recording


class Unrated(StrEnum):
    """Why a result does not count towards a rating. The values are stored."""

    SET_UP = "set_up"
    TAKE_BACK = "take_back"
    ASSISTED = "assisted"
    RULES_CHANGED = "rules_changed"
    HEAD_START = "head_start"
    DOUBLES = "doubles"
    BOT = "bot"
    TYPED_IN = "typed_in"

    @property
    def label(self) -> Phrase:
        return _REASONS[self]


_REASONS = {
    Unrated.SET_UP: phrase("People", "Set-up position"),
    Unrated.TAKE_BACK: phrase("People", "Take-back"),
    Unrated.ASSISTED: phrase("People", "Assisted"),
    Unrated.RULES_CHANGED: phrase("People", "Regime changed"),
    Unrated.HEAD_START: phrase("People", "Handicap"),
    Unrated.DOUBLES: phrase("People", "Doubles"),
    Unrated.BOT: phrase("People", "Against a bot"),
    Unrated.TYPED_IN: phrase("People", "Typed in"),
}


class FinishedMatch(NamedTuple):
    key: str  # a match with the same key is not stored again
    played: float  # s since 1970
    game: str
    regime: str
    lineup: Lineup
    score: tuple[int, int]
    winner: Side
    unrated: Unrated | None = None


class Result(NamedTuple):
    """One line of a person's history."""

    played: float
    regime: str
    opponent: str | None  # None for the computer, a bot, or a person who has no record
    computer: bool
    strength: float  # the opponent's
    won: bool
    points: int
    conceded: int
    unrated: str | None  # a value of Unrated
    rating: float | None  # after a rated match
    deviation: float | None


def finished_match(recording: Recording, played: float) -> FinishedMatch:
    """Return the result of a recording whose current line has a winner."""
    end = recording.line.end
    key, regime = f"{end.lineup.seed}/{end.time!r}", end.regime
    score, winner = end.state.score, end.state.winner
    return FinishedMatch(key, played, regime.game, regime.name, end.lineup, score, winner, why_unrated(recording))


def why_unrated(recording: Recording) -> Unrated | None:
    """Return the first reason not to rate a match, if there is one. It holds for both sides."""
    lineup, transitions, regime = recording.lineup, recording.line.transitions, recording.line.end.regime
    commands = [transition.command for transition in transitions]
    reasons = {
        Unrated.SET_UP: isinstance(commands[0], BeginMatch) and commands[0].scenario is not None,
        Unrated.TAKE_BACK: len(recording.lines) > 1,
        Unrated.ASSISTED: any(isinstance(c, Shoot) and c.side in lineup.people and not c.exact for c in commands),
        Unrated.RULES_CHANGED: any(each.start.time and each.end.regime != each.start.regime for each in transitions),
        Unrated.HEAD_START: any(regime.value(red) != regime.value(blue) for red, blue in regime.side_keys),
        Unrated.DOUBLES: regime.has_partners,
        Unrated.BOT: lineup.red.bot or lineup.blue.bot,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def recorded_names(lineup: Lineup) -> dict[Side, str]:
    """Return the names under which a match is stored. Of two people, one with no name or the other's name has none."""
    names = {side: lineup.player(side).name for side in lineup.people}
    if len(names) < 2:
        return names
    same = name_key(lineup.red.name) == name_key(lineup.blue.name)
    return {side: name for side, name in names.items() if name_key(name) and not same}


def store_match(connection: Connection, match: FinishedMatch) -> None:
    """Add a match to the history of each person in it, and rate them again unless it is unrated.

    A partner in doubles gets it only if they already have a record, since their name may be a placeholder.
    """
    names = recorded_names(match.lineup)
    people = {side: add_person(connection, name) for side, name in names.items()}
    before = {side: rating_of(connection, name, match.game) or UNKNOWN for side, name in names.items()}
    scale = game_named(match.game).strength_scale
    for side, person in people.items():
        level = match.lineup.player(side.other).level
        opponent = before.get(side.other, UNKNOWN) if level is None else Rating(scale.strength(level), 0.0)
        latest = RatedMatch(opponent, match.winner is side, match.score[side.slot], match.score[side.other.slot])
        rating = (None, None) if match.unrated else rate(match.game, [*_history(connection, person, match), latest])
        row = *match[:4], people.get(side.other), level is not None, *opponent, *latest[1:], match.unrated, *rating
        partner = match.lineup.player(side).partner
        team = person, find_person(connection, partner) if partner and match.unrated else None
        connection.executemany(
            "INSERT OR IGNORE INTO results (person, match, played, game, regime, opponent, computer, strength,"
            " strength_deviation, won, points, conceded, unrated, rating, deviation)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(each, *row) for each in team if each is not None],
        )


def rating_of(connection: Connection, name: str, game: str) -> Rating | None:
    """Return a person's rating in a game, or None before their first rated match."""
    row = connection.execute(
        "SELECT rating, deviation FROM results WHERE person = ? AND game = ? AND unrated IS NULL ORDER BY id DESC",
        (find_person(connection, name), game),
    ).fetchone()
    return Rating(*row) if row else None


def history(connection: Connection, name: str, game: str) -> list[Result]:
    """Return a person's results in a game, oldest first."""
    rows = connection.execute(
        "SELECT played, regime, name, computer, strength, won, points, conceded, unrated, rating, deviation"
        " FROM results LEFT JOIN people ON people.id = opponent WHERE person = ? AND game = ? ORDER BY results.id",
        (find_person(connection, name), game),
    )
    return list(map(Result._make, rows))


def _history(connection: Connection, person: int, match: FinishedMatch) -> list[RatedMatch]:
    """Return a person's latest rated matches in the game of this match, oldest first."""
    rows = connection.execute(
        "SELECT strength, strength_deviation, won, points, conceded FROM results"
        " WHERE person = ? AND game = ? AND unrated IS NULL ORDER BY id DESC LIMIT ?",
        (person, match.game, REMEMBERED),
    ).fetchall()
    return [RatedMatch(Rating(*row[:2]), *row[2:]) for row in reversed(rows)]
