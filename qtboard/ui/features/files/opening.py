"""Opens replays, regimes and scenarios from the menu, the command line or drag and drop."""

import secrets
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeySequence

from qtboard.errors import InputError
from qtboard.games.regimes import load_regime
from qtboard.games.scenarios import read_scenarios
from qtboard.match.players import LARGEST_SEED, Lineup
from qtboard.replay.keeper import OpenMatch
from qtboard.replay.kinds import FileType, detect_file_type
from qtboard.replay.practice import PracticePosition
from qtboard.ui.features.files.desk import FILE_MENU_GROUP, DocumentController, wait_cursor
from qtboard.ui.file_dialogs import ask_to_open
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


class FileOpener(QObject):
    """Opens a file of any supported kind. It is read in full first, so a bad file leaves the current match as it is."""

    opened = Signal(object)  # a Path

    def __init__(self, window: MainWindow, document: DocumentController) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        window.menus.add(
            Menu.GAME, FILE_MENU_GROUP, self.tr("&Open…"), self._choose_file, QKeySequence.StandardKey.Open
        )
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

    def _choose_file(self) -> None:
        filters = (
            self.tr("Replays, regimes and scenarios") + " (*.qtreplay *.toml *.json *.jsonl)",
            self.tr("Replays") + " (*.qtreplay)",
            self.tr("All files") + " (*)",
        )
        ask_to_open(self._window, self.tr("Open"), filters, self._window.file_requested.emit)

    def _open(self, path: Path) -> None:
        openers = {
            FileType.REPLAY: self._open_replay,
            FileType.REGIME: self._open_regime,
            FileType.SCENARIO: self._open_scenario,
        }
        try:
            with wait_cursor():
                openers[detect_file_type(path)](path)
        except InputError as error:
            self._window.show_error(error)
        else:
            self.opened.emit(path)

    def _open_replay(self, path: Path) -> None:
        self._document.open(OpenMatch.from_file(path))

    def _open_regime(self, path: Path) -> None:
        regime, controller = load_regime(path), self._window.controller
        red, blue = controller.lineup.red, controller.lineup.blue
        controller.start_match(regime, Lineup(red=red, blue=blue, seed=secrets.randbelow(LARGEST_SEED)))
        self._window.show_message(self.tr("A new match of {name}.").format(name=regime.name))

    def _open_scenario(self, path: Path) -> None:
        scenario = next(read_scenarios(path))
        drill = PracticePosition(scenario.regime, *scenario.set_up())
        with scenario.located():
            drill.recording()  # only to be refused here, where the file is known
        self._document.drill_requested.emit(drill)
