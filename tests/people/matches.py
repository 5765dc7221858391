"""Results for the tests of the players' database. Run as a program, it stores some and prints each one's number."""

import sys

from qtboard.match.players import Lineup, Player, Side
from qtboard.people.database import Database
from qtboard.people.results import FinishedMatch, store_match

COMPUTER = Player(level=40.0)


def result(key, name="Ann", opponent=COMPUTER, score=(15, 9), unrated=None, game="shuffleboard"):
    lineup, winner = Lineup(red=Player(name=name), blue=opponent), Side.RED if score[0] > score[1] else Side.BLUE
    return FinishedMatch(str(key), 1.79e9, game, "Knock-Off", lineup, score, winner, unrated)


def store(database, *matches):
    with database.transaction() as connection:
        for match in matches:
            store_match(connection, match)


if __name__ == "__main__":
    writer, count = sys.argv[1:]
    database = Database()
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(int(count)):
        store(database, result(f"{writer} {number}", opponent=Player(name="Bob")))
        print(number, flush=True)
