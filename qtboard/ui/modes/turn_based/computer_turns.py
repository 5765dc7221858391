"""Plays the turns of the computer and of bots in a turn-based game."""

from PySide6.QtCore import QObject, QTimer

from qtboard.match.bots import BotError
from qtboard.match.commands import Command
from qtboard.match.transition import Checkpoint
from qtboard.play.agents import Agent
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.main_window import MainWindow

MOVE_DELAY = 1000  # ms before the computer moves, however fast it thinks, so that people can read the table


class ComputerTurnController(QObject):
    """On the computer's turn, has it choose a shot or call on a background thread, and sends that after a delay."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._controller = window.controller
        self._jobs = JobRunner(self)
        self._position: Checkpoint | None = None
        self._command: Command | None = None
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._send_move)
        self._controller.moment_changed.connect(self._start_if_due)
        window.closing.connect(self._stop)

    def _stop(self) -> None:
        self._controller.moment_changed.disconnect(self._start_if_due)
        self._delay.stop()
        self._controller.stop_bots()  # or the thread might wait for one
        self._jobs.stop()

    def _start_if_due(self) -> None:
        controller = self._controller
        agent = controller.session.agents[side] if (side := controller.session.turn) else None
        due = agent and not agent.interactive and controller.ready and not controller.session.paused
        position = controller.line.end if due else None
        if position is self._position:
            return
        self._position, self._command = position, None
        self._jobs.cancel()
        if position and agent:
            self._delay.start(MOVE_DELAY)
            self._jobs.start(lambda: _decide(agent, position), self._on_decided)

    def _on_decided(self, command: Command | BotError) -> None:
        if isinstance(command, BotError):
            self._controller.report_bot_failure(command)
            return
        self._command = command
        if not self._delay.isActive():
            self._send_move()

    def _send_move(self) -> None:
        command, self._command = self._command, None
        if command and self._position is self._controller.line.end:
            self._controller.send(command)


def _decide(agent: Agent, position: Checkpoint) -> Command | BotError:
    try:
        return agent.choose(position)
    except BotError as error:
        return error
