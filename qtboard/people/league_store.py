"""Stores people's handicaps, and league nights with their games. A typed game also goes into each person's history."""

import json
from sqlite3 import Connection

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.regimes import load_regime
from qtboard.match.players import Side
from qtboard.people.league import Entrant, Format, GameResult, Handicap, Night, Pairing, Person
from qtboard.people.names import add_person
from qtboard.people.results import FinishedMatch, Unrated, store_match
from qtboard.settings.document import to_tables

_GAME = "night = ? AND red = ? AND blue = ? AND number = ?"


def named_people(connection: Connection) -> list[Person]:
    rows = connection.execute("SELECT name, head_start, extra_point FROM people WHERE key != '' ORDER BY key")
    return [Person(name, Handicap(start, bool(extra))) for name, start, extra in rows]


def store_person(connection: Connection, person: Person) -> None:
    """Set a person's handicap. They are added if they are new."""
    row = *person.handicap, add_person(connection, person.name)
    connection.execute("UPDATE people SET head_start = ?, extra_point = ? WHERE id = ?", row)


def store_night(connection: Connection, night: Night) -> None:
    """Add a night. It keeps the regime and the handicaps as they are now."""
    row = night.played, json.dumps(to_tables(night.regime)), night.format, night.best_of
    key = connection.execute("INSERT INTO nights (played, regime, format, best_of) VALUES (?, ?, ?, ?)", row).lastrowid
    for number, entrant in enumerate(night.entrants):
        for person in entrant.people:
            connection.execute(
                "INSERT INTO night_people (night, entrant, person, head_start, extra_point) VALUES (?, ?, ?, ?, ?)",
                (key, number, add_person(connection, person.name), *person.handicap),
            )


def night_dates(connection: Connection) -> dict[int, float]:
    """Return when each night began, by its key, the latest first."""
    return dict(connection.execute("SELECT id, played FROM nights ORDER BY id DESC"))


def load_night(connection: Connection, key: int) -> Night:
    query = "SELECT played, regime, format, best_of FROM nights WHERE id = ?"
    if (night := connection.execute(query, (key,)).fetchone()) is None:
        raise InputError(phrase("League", "That night is no longer in the players' records."))
    people: dict[int, list[Person]] = {}
    for entrant, name, start, extra in connection.execute(
        "SELECT entrant, name, here.head_start, here.extra_point FROM night_people AS here"
        " LEFT JOIN people ON people.id = person WHERE night = ? ORDER BY here.id",
        (key,),
    ):
        people.setdefault(entrant, []).append(Person(name or "", Handicap(start, bool(extra))))
    games: dict[Pairing, list[GameResult]] = {}
    for red, blue, red_points, blue_points, winner in connection.execute(
        "SELECT red, blue, red_points, blue_points, winner FROM night_games WHERE night = ? ORDER BY number", (key,)
    ):
        games.setdefault((red, blue), []).append(GameResult((red_points, blue_points), winner))
    played, regime, format_, best_of = night
    entrants = [Entrant(tuple(each)) for each in people.values()]
    return Night(played, load_regime(json.loads(regime)), Format(format_), best_of, entrants, games)


def store_typed_score(
    connection: Connection, key: int, pairing: Pairing, number: int, score: tuple[int, int], now: float
) -> None:
    """Enter or correct the score of a match's game, counted from 0."""
    if score[0] == score[1]:
        raise InputError(phrase("League", "A game cannot end level."))
    night, winner = load_night(connection, key), Side.RED if score[0] > score[1] else Side.BLUE
    game = key, *pairing, min(number, len(night.games.get(pairing, ())))
    connection.execute(
        "INSERT INTO night_games VALUES (?, ?, ?, ?, ?, ?, ?, TRUE) ON CONFLICT (night, red, blue, number) DO UPDATE"
        " SET red_points = excluded.red_points, blue_points = excluded.blue_points, winner = excluded.winner",
        (*game, *score, winner.slot),
    )
    # A game that was played in qtboard is in the histories already, as it was played.
    if connection.execute(f"SELECT typed FROM night_games WHERE {_GAME}", game).fetchone()[0]:
        regime, lineup = night.match_for(pairing)
        result = FinishedMatch(
            _match_key(*game), now, regime.game, regime.name, lineup, score, winner, Unrated.TYPED_IN
        )
        connection.execute("DELETE FROM results WHERE match = ?", (result.key,))
        store_match(connection, result)


def remove_games(connection: Connection, key: int, pairing: Pairing, first: int) -> None:
    """Remove a game of a match, and any after it."""
    for number in range(first, len(load_night(connection, key).games.get(pairing, ()))):
        connection.execute(f"DELETE FROM night_games WHERE {_GAME}", (key, *pairing, number))
        connection.execute("DELETE FROM results WHERE match = ?", (_match_key(key, *pairing, number),))


def expect_game(connection: Connection, key: int, pairing: Pairing, number: int, seed: int) -> None:
    """Note that the match with this seed is a game of the night, however late it is finished."""
    connection.execute("INSERT INTO night_seeds VALUES (?, ?, ?, ?, ?, FALSE)", (seed, key, *pairing, number))


def expected_game(connection: Connection, seed: int) -> tuple[int, Pairing, int] | None:
    """Return the night, the pairing and the number of the game that has this seed, if it is a league game."""
    row = connection.execute("SELECT night, red, blue, number FROM night_seeds WHERE seed = ?", (seed,)).fetchone()
    return (row[0], (row[1], row[2]), row[3]) if row else None


def store_played_game(connection: Connection, seed: int, result: GameResult) -> None:
    """Enter a league game's result, once. A score that was typed in meanwhile stands."""
    first_time = connection.execute("UPDATE night_seeds SET done = TRUE WHERE seed = ? AND NOT done", (seed,)).rowcount
    if first_time and (expected := expected_game(connection, seed)):
        key, pairing, number = expected
        number = min(number, len(load_night(connection, key).games.get(pairing, ())))
        row = key, *pairing, number, *result.score, result.winner
        connection.execute(
            "INSERT INTO night_games VALUES (?, ?, ?, ?, ?, ?, ?, FALSE)"
            " ON CONFLICT (night, red, blue, number) DO UPDATE SET typed = FALSE",
            row,
        )
        # The histories have the game as it was played, so a typed score would count it twice.
        connection.execute("DELETE FROM results WHERE match = ?", (_match_key(key, *pairing, number),))


def _match_key(*game: int) -> str:
    return "/".join(map(str, ("night", *game)))
