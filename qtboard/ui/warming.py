"""Gets a game's kernels ready without freezing the window."""

import sys

from PySide6.QtCore import QObject, QProcess, QTimer

from qtboard.folders import PACKAGE
from qtboard.games import GAMES, game_named
from qtboard.games.warming import receipt
from qtboard.machine import without_collection
from qtboard.ui.director import Director

FIRST_PAINT = 30  # ms for the window to show itself before kernels are loaded


class Warmer(QObject):
    """Holds play until the kernels are loaded. Compiling holds Python's lock, so a child process does that."""

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._director = director
        self._loaded: set[str] = set()
        self._tried: set[str] = set()
        self._child = QProcess(self)
        self._child.setWorkingDirectory(str(PACKAGE.parent))
        self._child.finished.connect(self._go_on)
        self._child.errorOccurred.connect(self._go_on)
        self._timer = QTimer(self, singleShot=True, interval=FIRST_PAINT)
        self._timer.timeout.connect(self._step)
        director.ready = False
        director.match_changed.connect(self._match_changed)

    def stop(self) -> None:
        self._child.blockSignals(True)
        self._timer.stop()
        self._child.kill()
        self._child.waitForFinished()

    def _match_changed(self) -> None:
        self._director.ready = self._director.moment.regime.game in self._loaded
        self._go_on()

    def _go_on(self) -> None:
        self._timer.start()

    def _step(self) -> None:
        wanted = self._director.moment.regime.game
        compiling = self._child.arguments()[-1] if self._child.state() != QProcess.ProcessState.NotRunning else None
        if wanted not in self._loaded and wanted != compiling and not self._cold(wanted):
            with without_collection():
                game_named(wanted).warm_up()
            self._loaded.add(wanted)
            self._director.set_ready(True)
        cold = next((game for game in (wanted, *GAMES) if self._cold(game)), None)
        if cold and not compiling:
            self._tried.add(cold)
            self._child.start(sys.executable, ["-m", "qtboard.games.warming", cold])

    def _cold(self, game: str) -> bool:
        """If the child failed, as with no cache to write to, the window compiles for itself."""
        return game not in self._tried and not receipt(game).exists()
