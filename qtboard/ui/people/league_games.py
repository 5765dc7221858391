"""Enters the result of a league game that is played in the window, even one carried on after a crash."""

from PySide6.QtCore import QObject, Signal

from qtboard.analysis.scoresheet import scoresheet
from qtboard.people.league import GameResult
from qtboard.people.league_store import expected_game, store_played_game
from qtboard.ui.main_window import MainWindow


class LeagueGames(QObject):
    """Watches for the end of each match, and knows a league game by its seed."""

    finished_changed = Signal(bool)  # whether the match on the table is a finished league game

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._controller, self._records = window.controller, window.records
        self._seen = False
        self._controller.match_changed.connect(self._on_match_changed)
        self._controller.recording_changed.connect(self._store_if_over)

    def _on_match_changed(self) -> None:
        self._seen = False
        self.finished_changed.emit(False)

    def _store_if_over(self) -> None:
        if self._seen or not self._controller.session.over:
            return
        self._seen, seed = True, self._controller.lineup.seed
        if self._records.read(lambda connection: expected_game(connection, seed), None):
            sheet = scoresheet(self._controller.line)
            result = GameResult(sheet.total, sheet.winner.slot)
            self._records.store(lambda connection: store_played_game(connection, seed, result))
            self.finished_changed.emit(True)
