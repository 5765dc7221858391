"""Moves the playhead: play, step and seek."""

import math

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark
from qtboard.replay.landmarks import Landmarks
from qtboard.ui.director import Director

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_STARTS = (Mark.START,)
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Transport(QObject):
    """A direction is 1 or -1. `edition` counts the changes to the landmarks."""

    speed_changed = Signal()

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self.speed = 1.0
        self.edition = 0
        self._director = director
        self._landmarks = Landmarks()

    def landmarks(self) -> Landmarks:
        """Return the events that may be shown."""
        line = self._director.line
        self.edition += self._landmarks.follow(line.events, line.count_events(self._director.reveal_limit))
        return self._landmarks

    def seek(self, time: float) -> None:
        self._director.seek(min(time, self._director.reveal_limit))

    def play(self) -> None:
        """Play or pause. With nothing ahead to play, show the last shot again."""
        director, session = self._director, self._director.session
        if session.moving and session.rate >= 0:
            director.pause()
        elif not session.live:
            director.replay(self.speed)
        elif session.paused:
            director.resume()
        else:
            self.play_again()

    def play_backwards(self) -> None:
        if self._director.session.rate < 0:
            self._director.pause()
        elif self._director.moment.time > 0:
            self._director.replay(-self.speed)

    def play_again(self) -> None:
        """Play the shot or rally at the playhead from its start."""
        self.step_passage(-1)
        self._director.replay(self.speed)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if rate := self._director.session.rate:
            self._director.replay(math.copysign(speed, rate))
        self.speed_changed.emit()

    def step_speed(self, direction: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + direction, 0), len(SPEEDS) - 1)])

    def step_tick(self, direction: int) -> None:
        self._director.seek(self._director.moment.time + direction / STEP_RATE)

    def step_event(self, direction: int) -> None:
        time, landmarks = self._director.moment.time, self.landmarks()
        self._go(landmarks.after(time) if direction > 0 else landmarks.before(time), direction)

    def step_passage(self, direction: int) -> None:
        time, landmarks = self._director.moment.time, self.landmarks()
        self._go(landmarks.after(time, _STARTS) if direction > 0 else landmarks.before(time, _STARTS), direction)

    def arrow(self, event: QKeyEvent) -> bool:
        """Step by an arrow key, and return whether it was one."""
        direction = _ARROWS.get(event.key())
        if direction:
            (self.step_event if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else self.step_tick)(direction)
        return direction is not None

    def _go(self, time: float | None, direction: int) -> None:
        self.seek((math.inf if direction > 0 else 0.0) if time is None else time)
