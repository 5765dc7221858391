"""Takes the computer's turns in a game of turns."""

from PySide6.QtCore import QObject, QTimer

from qtboard.match.commands import Command
from qtboard.match.stretch import Checkpoint
from qtboard.ui.jobs import Jobs
from qtboard.ui.main_window import MainWindow

PAUSE = 600  # ms before the computer moves, however fast it thinks, so that people can read the table


class Opponents(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._director = window.director
        self._jobs = Jobs(self)
        self._position: Checkpoint | None = None
        self._command: Command | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._move)
        self._director.moment_changed.connect(self._follow)
        window.closing.connect(self._stop)

    def _stop(self) -> None:
        self._director.moment_changed.disconnect(self._follow)
        self._pause.stop()
        self._jobs.stop()

    def _follow(self) -> None:
        director = self._director
        agent = director.session.agents[side] if (side := director.session.turn) else None
        due = agent and not agent.interactive and director.ready and not director.session.paused
        position = director.line.end if due else None
        if position is self._position:
            return
        self._position, self._command = position, None
        self._jobs.drop()
        if position and agent:
            self._pause.start(PAUSE)
            self._jobs.start(lambda: agent.choose(position), self._decided)

    def _decided(self, command: Command) -> None:
        self._command = command
        if not self._pause.isActive():
            self._move()

    def _move(self) -> None:
        command, self._command = self._command, None
        if command and self._position is self._director.line.end:
            self._director.send(command)
