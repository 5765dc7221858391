"""Counts down a person's turn. It runs only while they could shoot."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPainter

from qtboard.match.commands import Call
from qtboard.match.stretch import MatchState
from qtboard.play.session import LONGEST_FRAME
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.pills import paint_countdown

BEAT = 50  # ms


class ShotClock(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._stance = window.stance
        self._turn: MatchState | None = None
        self._limit: tuple[float, Call] | None = None
        self._used = self._then = 0.0
        self._timer = QTimer(self, interval=BEAT)
        self._timer.timeout.connect(self.beat)
        self._stance.changed.connect(self._follow)
        window.director.match_changed.connect(self._reset)
        window.closing.connect(self._timer.stop)
        window.stage.cameras.shooter.overlays.append(self._paint)

    def beat(self) -> None:
        now = self._window.director.clock()
        if self._limit and self._window.isActiveWindow():
            self._used += min(now - self._then, LONGEST_FRAME)
            self._window.stage.cameras.shooter.viewport().update()
            if self._used >= self._limit[0]:
                self._used = 0.0
                self._window.director.send(self._limit[1])
        self._then = now

    def _reset(self) -> None:
        self._used = 0.0

    def _follow(self) -> None:
        stance = self._stance
        self._limit = stance.controls.shot_clock(stance.checkpoint) if stance.delivery else None
        if stance.checkpoint.state != self._turn:
            self._turn = stance.checkpoint.state
            self._reset()
        if self._limit is None:
            self._timer.stop()
        elif not self._timer.isActive():
            self._then = self._window.director.clock()
            self._timer.start()

    def _paint(self, painter: QPainter) -> None:
        if self._limit:
            left = self._limit[0] - self._used
            text = self.tr("Shot clock {seconds} s").format(seconds=self._window.voice.fixed(left + 0.49, 0))
            paint_countdown(painter, painter.device().width() / 2, text, left / self._limit[0])
