"""The shot clock of a turn-based game."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QPainter

from qtboard.match.commands import RefereeCall
from qtboard.match.transition import MatchState
from qtboard.play.session import LONGEST_FRAME
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.caption_painting import paint_countdown

TICK_INTERVAL = 50  # ms


class ShotClock(QObject):
    """Counts down while a person can shoot and the window is active, and sends the referee's call at zero."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._aim_model = window.aim_model
        self._turn: MatchState | None = None
        self._limit: tuple[float, RefereeCall] | None = None
        self._used = self._last_tick = 0.0
        self._timer = QTimer(self, interval=TICK_INTERVAL)
        self._timer.timeout.connect(self.tick)
        self._aim_model.changed.connect(self._on_aim_changed)
        window.controller.match_changed.connect(self._reset)
        window.closing.connect(self._timer.stop)
        views = window.table_area.table_views
        views.add_overlay(lambda: views.shooter, self._paint)

    def tick(self) -> None:
        now = self._window.controller.clock()
        if self._limit and self._window.controller.can_shoot and self._window.isActiveWindow():
            self._used += min(now - self._last_tick, LONGEST_FRAME)
            self._window.table_area.table_views.shooter.viewport().update()
            if self._used >= self._limit[0]:
                self._used = 0.0
                self._window.controller.send(self._limit[1])
        self._last_tick = now

    def _reset(self) -> None:
        self._used = 0.0

    def _on_aim_changed(self) -> None:
        aim_model = self._aim_model
        self._limit = aim_model.controls.shot_clock(aim_model.checkpoint) if aim_model.delivery else None
        if aim_model.checkpoint.state != self._turn:
            self._turn = aim_model.checkpoint.state
            self._reset()
        if self._limit is None:
            self._timer.stop()
        elif not self._timer.isActive():
            self._last_tick = self._window.controller.clock()
            self._timer.start()

    def _paint(self, painter: QPainter) -> None:
        if self._limit:
            left = self._limit[0] - self._used
            text = self.tr("Shot clock {seconds} s").format(seconds=self._window.formatter.fixed(left + 0.49, 0))
            paint_countdown(painter, painter.device().width() / 3, text, left / self._limit[0])
