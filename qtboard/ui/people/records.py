"""The window's access to the players' database. It stores each match as it ends."""

import time
from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.match.players import LONGEST_NAME, Lineup, Player, Side
from qtboard.people.database import DamagedDatabaseError, Database
from qtboard.people.names import all_names, name_key
from qtboard.people.progress import Round, rounds_of, with_records
from qtboard.people.rating import Rating
from qtboard.people.results import finished_match, rating_of, recorded_names, store_match
from qtboard.settings.schema import Regime
from qtboard.ui.match_controller import MatchController
from qtboard.ui.modes.turn_based.aim_model import ASSISTED_PREFERENCES
from qtboard.ui.preferences import Preferences

T = TypeVar("T")
PERSON_PREFERENCE = "players.latest"


def rating_text(rating: Rating) -> str:
    return f"{rating.value:.0f} ± {rating.deviation:.0f}"


def latest_person(preferences: Preferences) -> str:
    """Return the name of the person who played or drilled last."""
    return preferences.get(PERSON_PREFERENCE, "")[:LONGEST_NAME]


class PlayerRecords(QObject):
    """Reads and writes the players' database. What cannot be written waits in memory for the next write."""

    changed = Signal()
    renamed = Signal(str, str)  # the old name and the new, which is empty if the person was deleted
    failed = Signal(object)  # an InputError; one that repeats the last is not emitted

    def __init__(self, controller: MatchController, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._controller, self._preferences = controller, preferences
        self._database = Database()
        self._waiting: list[Callable[[Connection], object]] = []
        self._last_error = ""
        self._finished = False
        self.lineup = controller.lineup  # of the match on the table, with anyone renamed since it began
        self.verdict: tuple[Phrase, ...] = ()  # what the match on the table did to ratings, if it ended in this window
        controller.with_records = self._with_records
        controller.match_changed.connect(self._on_match_changed)
        controller.recording_changed.connect(self._store_if_over)
        self.renamed.connect(self._follow_renaming)

    @property
    def person(self) -> str:
        """The name of the person who played or drilled last."""
        return latest_person(self._preferences)

    @person.setter
    def person(self, name: str) -> None:
        self._preferences.set(PERSON_PREFERENCE, name)

    def read(self, query: Callable[[Connection], T], default: T) -> T:
        """Return a query's result, or `default` if there is no database or it cannot be read."""
        try:
            if self._database.exists:
                with self._database.transaction() as connection:
                    return query(connection)
        except InputError as error:
            self._report(error)
        return default

    def edit(self, change: Callable[[Connection], object]) -> None:
        """Make a change now, or raise the InputError that says why not."""
        with self._database.transaction() as connection:
            change(connection)
        self.changed.emit()

    def store(self, change: Callable[[Connection], object]) -> None:
        """Make a change that must not be lost: now, or else with the next one."""
        self._waiting.append(change)
        self.flush()

    def flush(self) -> None:
        while self._waiting:
            try:
                self.edit(self._waiting[0])
                del self._waiting[0]
                self._last_error = ""
            except InputError as error:
                self._report(error)
                if not isinstance(error, DamagedDatabaseError):
                    return

    def names(self) -> list[str]:
        return self.read(all_names, [])

    def rounds(self, name: str) -> list[Round]:
        return self.read(lambda connection: rounds_of(connection, name), [])

    def rating(self, name: str, game: str) -> Rating | None:
        return self.read(lambda connection: rating_of(connection, name, game), None)

    def _with_records(self, regime: Regime, lineup: Lineup) -> Lineup:
        by_touch = [side for side in Side if not self._preferences.get(ASSISTED_PREFERENCES[side], False)]
        if lineup.practice and len(lineup.people) > 1:  # in which one person shoots for both sides
            alone = self._with_records(regime, Lineup(red=Player(name=self.person), blue=Player(level=0.0))).red
            known = {"rating": alone.rating, "steadiness": alone.steadiness}
            return lineup.updated(red=lineup.red.updated(**known), blue=lineup.blue.updated(**known))
        return self.read(lambda connection: with_records(connection, lineup, regime.game, by_touch), lineup)

    def _report(self, error: InputError) -> None:
        if str(error) != self._last_error:
            self._last_error = str(error)
            self.failed.emit(error)

    def _follow_renaming(self, old: str, new: str) -> None:
        if name_key(self.person) == name_key(old):
            self.person = new
        for side, name in recorded_names(self.lineup).items():
            if name_key(name) == name_key(old):
                self.lineup = self.lineup.updated(**{side: self.lineup.player(side).updated(name=new)})

    def _on_match_changed(self) -> None:
        # A match counts as it first ended, whatever is played in it afterwards.
        self._finished = any(line.end.state.winner for line in self._controller.recording.lines)
        self.lineup, self.verdict = self._controller.lineup, ()

    def _store_if_over(self) -> None:
        controller = self._controller
        if self._finished or not controller.session.over or controller.try_number:
            return
        self._finished = True
        if names := recorded_names(self.lineup):
            match = finished_match(controller.recording, time.time())._replace(lineup=self.lineup)
            self.store(lambda connection: store_match(connection, match))
            if match.unrated:
                self.verdict = (phrase("People", "Not rated: {reason}").format(reason=match.unrated.label),)
            elif not self._waiting:
                words = phrase("People", "{name} is now rated {rating} out of 100")
                self.verdict = tuple(
                    words.format(name=self.lineup.name(side), rating=rating_text(rating))
                    for side, name in names.items()
                    if (rating := self.rating(name, match.game))
                )
