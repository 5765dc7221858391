"""Compiles and loads a game's kernels without freezing the window."""

import sys

from PySide6.QtCore import QObject, QProcess, QTimer

from qtboard.core.folders import PACKAGE
from qtboard.core.performance import gc_paused
from qtboard.games import GAMES, game_named
from qtboard.games.precompile import compiled_marker
from qtboard.ui.match_controller import MatchController

FIRST_PAINT = 30  # ms for the window to show itself before kernels are loaded


class KernelLoader(QObject):
    """Holds play until the game's kernels are loaded.

    They compile in a child process, because compiling holds the GIL.
    """

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._loaded: set[str] = set()
        self._tried: set[str] = set()
        self._child = QProcess(self)
        self._child.setWorkingDirectory(str(PACKAGE.parent))
        self._child.finished.connect(self._schedule_step)
        self._child.errorOccurred.connect(self._schedule_step)
        self._timer = QTimer(self, singleShot=True, interval=FIRST_PAINT)
        self._timer.timeout.connect(self._step)
        controller.ready = False
        controller.match_changed.connect(self._match_changed)

    def stop(self) -> None:
        self._child.blockSignals(True)
        self._timer.stop()
        self._child.kill()
        self._child.waitForFinished()

    def _match_changed(self) -> None:
        self._controller.ready = self._controller.moment.regime.game in self._loaded
        self._schedule_step()

    def _schedule_step(self) -> None:
        self._timer.start()

    def _step(self) -> None:
        """Load the current game's kernels if they are compiled, and start compiling the next game's that are not."""
        wanted = self._controller.moment.regime.game
        compiling = self._child.arguments()[-1] if self._child.state() != QProcess.ProcessState.NotRunning else None
        if wanted not in self._loaded and wanted != compiling and not self._needs_compiling(wanted):
            with gc_paused():
                game_named(wanted).compile_kernels()
            self._loaded.add(wanted)
            self._controller.set_ready(True)
        uncompiled = next((game for game in (wanted, *GAMES) if self._needs_compiling(game)), None)
        if uncompiled and not compiling:
            self._tried.add(uncompiled)
            self._child.start(sys.executable, ["-m", "qtboard.games.precompile", uncompiled])

    def _needs_compiling(self, game: str) -> bool:
        """True if a game's kernels are not cached and no child has tried yet.

        If a child fails, this process compiles them.
        """
        return game not in self._tried and not compiled_marker(game).exists()
