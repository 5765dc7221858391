"""Finds, adds, renames and deletes people. A person is identified by name alone, ignoring case and spacing."""

import unicodedata
from sqlite3 import Connection

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.match.players import LONGEST_NAME

UNNAMED = phrase("People", "Unnamed player")  # whose name is ""


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def all_names(connection: Connection) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM people ORDER BY key")]


def find_person(connection: Connection, name: str) -> int | None:
    row = connection.execute("SELECT id FROM people WHERE key = ?", (name_key(name),)).fetchone()
    return int(row[0]) if row else None


def add_person(connection: Connection, name: str) -> int:
    """Return the id of the person with this name, who is added if there is none."""
    connection.execute("INSERT OR IGNORE INTO people (name, key) VALUES (?, ?)", (_tidied(name), name_key(name)))
    person = find_person(connection, name)
    assert person is not None
    return person


def rename_person(connection: Connection, old: str, new: str) -> None:
    person = find_person(connection, old)
    if not name_key(new):
        raise InputError(phrase("People", "Type a name."))
    if find_person(connection, new) not in (None, person):
        raise InputError(phrase("People", "There is already a player called {name}.").format(name=quoted(new)))
    connection.execute("UPDATE people SET name = ?, key = ? WHERE id = ?", (_tidied(new), name_key(new), person))


def delete_person(connection: Connection, name: str) -> None:
    """Delete a person with their results and drills. Their opponents keep their own."""
    connection.execute("DELETE FROM people WHERE key = ?", (name_key(name),))


def _tidied(name: str) -> str:
    if len(name := " ".join(name.split())) > LONGEST_NAME:
        raise InputError(phrase("People", "A name may have at most {count} characters.").format(count=LONGEST_NAME))
    return name
