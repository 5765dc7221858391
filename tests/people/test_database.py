import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from qtboard.core.errors import InputError
from qtboard.match.players import Player
from qtboard.people import database as database_module
from qtboard.people.database import DamagedDatabaseError, Database
from qtboard.people.names import all_names, delete_person, rename_person
from qtboard.people.results import history, rating_of
from qtboard.people.schema import MIGRATIONS
from tests.people.matches import result, store

SAMPLE = Path(__file__).with_name("players-1.sqlite")


def read(function, *arguments):
    with Database().transaction() as connection:
        return function(connection, *arguments)


def writer(name, count):
    command = [sys.executable, "-m", "tests.people.matches", name, str(count)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)


def start(*writers):
    assert all(each.stdout.readline() == "ready\n" for each in writers)
    for each in writers:
        each.stdin.write("\n")


def test_a_name_is_one_person_however_it_is_typed_and_stays_text():
    odd = "<b>'); DROP TABLE people;--"
    store(Database(), result(1, "Zoë  Ash"), result(2, " ZOE\u0308 ash"), result(2, "zoë ash"), result(3, odd))
    assert read(all_names) == [odd, "Zoë Ash"]
    assert len(read(history, "Zoë Ash", "shuffleboard")) == 2
    assert read(rating_of, "Zoë Ash", "air_hockey") is None


def test_renaming_and_deleting_reach_the_opponents_history():
    store(Database(), result(1, opponent=Player(name="Bob")))
    with pytest.raises(InputError, match='already a player called "ann"'):
        read(rename_person, "Bob", "ann")
    read(rename_person, "Bob", "Robert")
    assert read(history, "Ann", "shuffleboard")[0].opponent == "Robert"
    read(delete_person, "Robert")
    assert [(each.opponent, each.won) for each in read(history, "Ann", "shuffleboard")] == [(None, True)]
    assert read(lambda connection: connection.execute("SELECT count(*) FROM results").fetchone()) == (1,)


def test_version_1_opens_whole_after_a_migration(home, monkeypatch):
    home.mkdir()
    shutil.copy(SAMPLE, Database().path)
    later = ("ALTER TABLE people ADD COLUMN nickname TEXT",)
    monkeypatch.setattr(database_module, "MIGRATIONS", (*MIGRATIONS, later, ("not SQL",)))
    with pytest.raises(InputError, match="cannot be read or written"):
        read(all_names)
    assert Database().path.read_bytes() == SAMPLE.read_bytes()
    monkeypatch.setattr(database_module, "MIGRATIONS", (*MIGRATIONS, later))
    lines = [(each.opponent, each.points, each.conceded, each.unrated) for each in read(history, "Ann", "shuffleboard")]
    assert lines == [(None, 15, 9, None), ("Bob", 11, 15, None), (None, 15, 9, "assisted")]
    assert read(lambda connection: connection.execute("SELECT nickname FROM people").fetchall()) == [(None,)] * 2


def test_a_newer_version_is_refused_and_left_alone():
    store(database := Database(), result(1))
    with closing(sqlite3.connect(database.path)) as connection:
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = database.path.read_bytes()
    with pytest.raises(InputError, match=r"players\.sqlite: a newer qtboard wrote it"):
        store(database, result(2))
    assert database.path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"no database" * 50, lambda data: data[:9000], lambda data: data[:-4096] + b"\xff" * 4096],
    ids=["overwritten", "cut short", "last page"],
)
def test_a_damaged_database_is_kept_aside_and_named(home, damage):
    for number in (1, 2):
        store(Database(), result(number))
        damaged = damage(Database().path.read_bytes())
        Database().path.write_bytes(damaged)
        with pytest.raises(DamagedDatabaseError, match=f"players-damaged-{number}.sqlite"):
            read(all_names)
        assert (home / f"players-damaged-{number}.sqlite").read_bytes() == damaged
        assert read(all_names) == []


def test_two_programs_storing_at_once_lose_nothing():
    with writer("one", 15) as one, writer("two", 15) as two:
        start(one, two)
        assert one.wait() == two.wait() == 0
    assert [len(read(history, name, "shuffleboard")) for name in ("Ann", "Bob")] == [30, 30]


@pytest.mark.parametrize("kills", [1, pytest.param(40, marks=pytest.mark.slow)])
def test_a_killed_program_loses_nothing_and_stores_no_half_result(kills):
    stored = 0
    for kill in range(kills):
        with writer(str(kill), 10_000) as process:
            start(process)
            process.stdout.readline()
            time.sleep(0.003 * kill)
            process.kill()
            confirmed = 1 + len(process.stdout.readlines())
        ann, bob = (len(read(history, name, "shuffleboard")) for name in ("Ann", "Bob"))
        assert ann == bob and ann - stored in (confirmed, confirmed + 1)
        stored = ann
