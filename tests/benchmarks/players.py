"""How close ratings come to simulated players' strengths, and how quickly the Players page opens.

Run with `python -m tests.benchmarks.players`. Times are CPU time. The baseline is the same page with ten matches.
"""

import os
import statistics
import tempfile
from functools import partial

import numpy as np
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.players import Lineup
from qtboard.people.database import Database
from qtboard.people.rating import CURVES
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.people.players_page import PlayersPage
from qtboard.ui.preferences import Preferences
from tests.benchmarks.replay import timed
from tests.people.matches import result, store
from tests.people.test_rating import simulated_ratings

PLAYERS = 500
COPY_RESULT = """
    INSERT INTO results (person, match, played, game, regime, computer, strength, strength_deviation, won, points,
        conceded, rating, deviation)
    SELECT person, ?, played, game, regime, 1, 40, 0, 1, 15, 9, 30 + random() % 20, 5 FROM results WHERE id = 1"""


def measure_page(app, count):
    store(database := Database(), result("first"))
    with database.transaction() as connection:
        connection.executemany(COPY_RESULT, [(number,) for number in range(count - 1)])
    controller = MatchController(Recording.begin(load_regime("knock-off"), Lineup()))
    window = build_window(controller, Preferences(user_data("preferences.json")))

    def open_page():
        page = PlayersPage(window)
        page.show()
        app.processEvents()
        assert page.history.model().rowCount() == count
        page.close()

    opening = statistics.median(timed(open_page) for _ in range(5))
    storing = statistics.median(timed(partial(store, database, result(f"new {n}"))) for n in range(5))
    print(f"{count} matches: the page opens in {1000 * opening:.0f} ms, a result is stored in {1000 * storing:.0f} ms")
    window.close()


def main():
    app = QApplication([])
    for count in (10, 10_000):
        with tempfile.TemporaryDirectory() as os.environ["QTBOARD_HOME"]:
            measure_page(app, count)
    for game in CURVES:
        strength, rating, deviation = simulated_ratings(game, PLAYERS)
        error = abs(rating - strength)
        print(
            f"{game}: within 10 {np.mean(error <= 10):.1%}, RMS error {np.sqrt(np.mean(error**2)):.1f},"
            f" stated {deviation.mean():.1f}, within the stated {np.mean(error <= deviation):.1%}"
        )


if __name__ == "__main__":
    main()
