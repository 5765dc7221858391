"""Opens replays, regimes and scenarios: from the menu, the command line, or dropped on the window."""

import secrets
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeySequence

from qtboard.errors import InputError
from qtboard.games.regimes import load_regime
from qtboard.games.scenarios import read_scenarios
from qtboard.match.players import LARGEST_SEED, Lineup
from qtboard.replay.keeper import Match
from qtboard.replay.kinds import Kind, kind_of
from qtboard.replay.practice import Drill
from qtboard.ui.features.files.desk import GROUP, Desk, waiting
from qtboard.ui.file_dialogs import ask_to_open
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


class Opener(QObject):
    """A file is read whole before the match on the table is left, so a bad one changes nothing."""

    opened = Signal(object)  # a Path

    def __init__(self, window: MainWindow, desk: Desk) -> None:
        super().__init__(window)
        self._window = window
        self._desk = desk
        window.menus.add(Menu.GAME, GROUP, self.tr("&Open…"), self._ask, QKeySequence.StandardKey.Open)
        window.file_requested.connect(self._open)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # entering and moving are drop events too
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # The program that the file came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self._window.file_requested.emit(paths[0]))
        return True

    def _ask(self) -> None:
        filters = (
            self.tr("Replays, regimes and scenarios") + " (*.qtreplay *.toml *.json *.jsonl)",
            self.tr("Replays") + " (*.qtreplay)",
            self.tr("All files") + " (*)",
        )
        ask_to_open(self._window, self.tr("Open"), filters, self._window.file_requested.emit)

    def _open(self, path: Path) -> None:
        openers = {Kind.REPLAY: self._replay, Kind.REGIME: self._regime, Kind.SCENARIO: self._scenario}
        try:
            with waiting():
                openers[kind_of(path)](path)
        except InputError as error:
            self._window.complain(error)
        else:
            self.opened.emit(path)

    def _replay(self, path: Path) -> None:
        self._desk.open(Match.from_file(path))

    def _regime(self, path: Path) -> None:
        regime, director = load_regime(path), self._window.director
        red, blue = director.lineup.red, director.lineup.blue
        director.begin(regime, Lineup(red=red, blue=blue, seed=secrets.randbelow(LARGEST_SEED)))
        self._window.tell(self.tr("A new match of {name}.").format(name=regime.name))

    def _scenario(self, path: Path) -> None:
        scenario = next(read_scenarios(path))
        drill = Drill(scenario.regime, *scenario.set_up())
        with scenario.located():
            drill.recording()  # only to be refused here, where the file is known
        self._desk.drill_requested.emit(drill)
