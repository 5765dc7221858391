"""Stores a person's rounds of drills, and measures their steadiness from the strokes in them."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np

from qtboard.match.controls import HandError
from qtboard.match.players import Lineup, Side
from qtboard.people.names import add_person, find_person
from qtboard.people.results import rating_of, recorded_names

FEWEST_STROKES, MOST_STROKES = 20, 100  # the latest, from which steadiness is measured
_SCATTER_RANGE = 1e-4, 0.2  # the least and the most hand error that the coach accepts
_MEDIAN_ERROR = 0.6745  # of a normal variable's size, in standard deviations
_OUTLIER_LIMIT = 3.0  # standard deviations; a larger error is clipped to this


class Round(NamedTuple):
    """A person's tries at a drill in one go, so far."""

    key: str
    played: float  # s since 1970
    game: str
    drill: str  # the drill's key, which outlasts a change of its title
    title: str
    tries: int
    successes: int
    assisted: bool


def store_try(connection: Connection, name: str, so_far: Round, stroke: HandError | None = None) -> None:
    """Store a round as it stands after a try, and the errors of that try's stroke if they are known."""
    connection.execute(
        "INSERT INTO rounds (person, round, played, game, drill, title, tries, successes, assisted)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (round) DO UPDATE"
        " SET tries = excluded.tries, successes = excluded.successes, assisted = excluded.assisted",
        (add_person(connection, name), *so_far),
    )
    if stroke:
        connection.execute(
            "INSERT INTO strokes (round, speed_error, aim_error) SELECT id, ?, ? FROM rounds WHERE round = ?",
            (*stroke, so_far.key),
        )


def rounds_of(connection: Connection, name: str) -> list[Round]:
    """Return a person's rounds, oldest first."""
    rows = connection.execute(
        "SELECT round, played, game, drill, title, tries, successes, assisted FROM rounds WHERE person = ? ORDER BY id",
        (find_person(connection, name),),
    )
    return list(map(Round._make, rows))


def steadiness_of(connection: Connection, name: str, game: str) -> HandError | None:
    """Return the RMS errors in speed and aim of a person's latest drill strokes, or None if there are too few."""
    rows = connection.execute(
        "SELECT speed_error, aim_error FROM strokes JOIN rounds ON rounds.id = strokes.round"
        " WHERE person = ? AND game = ? ORDER BY strokes.id DESC LIMIT ?",
        (find_person(connection, name), game, MOST_STROKES),
    ).fetchall()
    if len(rows) < FEWEST_STROKES:
        return None
    errors = np.abs(rows)
    errors = np.minimum(errors, _OUTLIER_LIMIT * np.median(errors, axis=0) / _MEDIAN_ERROR)
    return HandError(*np.sqrt(np.mean(errors**2, axis=0)).clip(*_SCATTER_RANGE).tolist())


def with_records(connection: Connection, lineup: Lineup, game: str, by_touch: Collection[Side]) -> Lineup:
    """Return the lineup with each person's rating, if it is settled, and their steadiness, if they shoot by Touch."""
    players = {side.value: lineup.player(side).updated(rating=None, steadiness=None) for side in lineup.people}
    for side, name in recorded_names(lineup).items():
        rating = rating_of(connection, name, game)
        steadiness = steadiness_of(connection, name, game) if side in by_touch else None
        players[side] = players[side].updated(
            rating=rating.value if rating and rating.settled else None,
            steadiness=tuple(steadiness) if steadiness else None,
        )
    return lineup.updated(**players)
