"""Plays, steps and seeks through the replay, up to the latest time that the table has shown.

A shot is recorded whole when it starts, and its result must not show early.
"""

import math
from collections.abc import Collection

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark
from qtboard.replay.event_index import SHOWN_MARKS, EventIndex
from qtboard.ui.match_controller import MatchController

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class PlaybackController(QObject):
    """Plays, steps and seeks through the replay. A `direction` is 1 or -1. `revision` counts changes to `landmarks`."""

    speed_changed = Signal()

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self.speed = 1.0
        self.revision = 0
        self._controller = controller
        self._landmarks = EventIndex()

    def landmarks(self) -> EventIndex:
        """Return the index of events up to the reveal limit."""
        line = self._controller.line
        self.revision += self._landmarks.update(line.events, line.count_events(self._controller.reveal_limit))
        return self._landmarks

    def seek(self, time: float) -> None:
        self._controller.seek(min(time, self._controller.reveal_limit))

    def toggle_play(self) -> None:
        """Play or pause. At the live end, with nothing ahead to play, replay the last shot."""
        controller, session = self._controller, self._controller.session
        if session.moving and session.rate >= 0:
            controller.pause()
        elif not session.live:
            controller.replay(self.speed)
        elif session.paused:
            controller.resume()
        else:
            self.play_again()

    def play_backwards(self) -> None:
        if self._controller.session.rate < 0:
            self._controller.pause()
        elif self._controller.moment.time > 0:
            self._controller.replay(-self.speed)

    def play_again(self) -> None:
        """Replay the shot or rally at the playhead from its start."""
        self.step_passage(-1)
        self._controller.replay(self.speed)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if rate := self._controller.session.rate:
            self._controller.replay(math.copysign(speed, rate))
        self.speed_changed.emit()

    def step_speed(self, direction: int) -> None:
        self.set_speed(SPEEDS[min(max(SPEEDS.index(self.speed) + direction, 0), len(SPEEDS) - 1)])

    def step_tick(self, direction: int) -> None:
        self._controller.seek(self._controller.moment.time + direction / STEP_RATE)

    def step_event(self, direction: int, marks: Collection[Mark] = SHOWN_MARKS) -> None:
        """Seek to the next or previous event with one of these marks, or else to that end of the match."""
        find = self.landmarks().after if direction > 0 else self.landmarks().before
        time = find(self._controller.moment.time, marks)
        self.seek((math.inf if direction > 0 else 0.0) if time is None else time)

    def step_passage(self, direction: int) -> None:
        self.step_event(direction, (Mark.START,))

    def handle_arrow_key(self, event: QKeyEvent) -> bool:
        """Step by a tick for Left or Right, or by an event with Shift. Return whether the key was one of those."""
        direction = _ARROWS.get(event.key())
        if direction:
            (self.step_event if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else self.step_tick)(direction)
        return direction is not None
