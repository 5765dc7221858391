"""A simulated hand on a simulated mouse, whose events reach a view as an operating system would deliver them."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from qtboard.play.strokes import FOLLOW_THROUGH, USUAL_EASY_STROKE

MOVE, PRESS, RELEASE = QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
FINE, WINDOWS = 0.001, 1 / 64  # s between the values of a timestamp
# Events come as they happen, or wait for the next frame, or are merged into the last while a frame is painted.
DELIVERIES = PROMPT, BATCHED, MERGED = "prompt", "batched", "merged"
FRAME, PAINT, HANDLING = 1 / 60, 0.006, 2e-5  # s
UPTIME = 4321.0001  # s by which the timestamps' clock is ahead of the controller's
BACKSWING_TIME = 0.3  # s


class Mouse(NamedTuple):
    rate: int = 125  # Hz
    stamp_step: float = FINE
    delivery: str = PROMPT
    phase: float = 0.0  # s by which the frames and the timestamps' steps are shifted against the reports


class Push(NamedTuple):
    """A backswing, and then a push whose speed rises and falls as a bell."""

    speed: float = USUAL_EASY_STROKE  # px/s at the peak
    slant: float = 0.0  # rad to the left
    release: float = 0.032  # s after the peak
    duration: float = 0.32  # s of the whole bell
    backswing: float = 30.0  # px
    follows_through: bool = True  # false for a finger that leaves a trackpad as it lets go

    def scattered(self, random, speed, degrees):
        """Return this push with a hand's errors. It lets go 30 ± 15 ms after the peak, and swings back unevenly."""
        return self._replace(
            speed=self.speed * random.normal(1, speed),
            slant=self.slant + math.radians(random.normal(0, degrees)),
            release=random.normal(0.03, 0.015),
            backswing=self.backswing * random.normal(1, 0.2),
        )

    def ahead_and_left(self, time):
        back = self.backswing * _bell_area(time / BACKSWING_TIME)
        along = self.speed * self.duration / 2 * _bell_area((time - BACKSWING_TIME) / self.duration)
        return along * math.cos(self.slant) - back, along * math.sin(self.slant)


def _bell_area(share):
    """Return the share of the area under sin² that lies before this share of its width."""
    share = min(max(share, 0.0), 1.0)
    return share - math.sin(2 * math.pi * share) / (2 * math.pi)


class SimulatedHand:
    """Moves the mouse over a view, and runs the controller's clock and frames meanwhile.

    The mouse reports whole pixels, and only when it has moved.
    """

    def __init__(self, window, mouse=None, view=None):
        self.window, self.mouse = window, mouse or Mouse()
        self.view = view or window.table_area.table_views.shooter
        self.pixel = QPointF(self.view.rect().center())
        self._clock, self._buttons, self._waiting = window.controller.clock, NO_BUTTON, []
        self._time = math.ceil(self._clock.now) + 0.008 * round(1000 * self.mouse.phase)  # whole reports later
        self._next_frame = self._time + 0.0004 + self.mouse.phase
        self._painted = -math.inf
        self._rest_of_push = None

    def move(self, path, seconds):
        """Follow a function from seconds to pixels."""
        for report in range(1, math.ceil(seconds * self.mouse.rate - 1e-6) + 1):
            self._pass_time(self._time + 1 / self.mouse.rate)
            pixel = QPointF(path(report / self.mouse.rate).toPoint())
            if pixel != self.pixel:
                self.pixel = pixel
                self._report(MOVE)

    def wait(self, seconds):
        self.move(lambda _: self.pixel, seconds)

    def glide(self, to, seconds=0.56):
        start = self.pixel
        self.move(lambda time: start + (to - start) * min(time / seconds, 1.0), seconds)

    def reach_for(self, pixel):
        """Come to a pixel from one side, and rest there."""
        self.glide(pixel + QPointF(160, 0), 0.04)
        self.glide(pixel)
        self.wait(0.08)

    def press(self):
        self._buttons = LEFT
        self._report(PRESS)

    def release(self):
        """Let go, and follow through with the rest of a push."""
        self._buttons = NO_BUTTON
        self._report(RELEASE)
        if self._rest_of_push:
            self.move(self._rest_of_push, FOLLOW_THROUGH + 0.016)
        self._rest_of_push = None
        while self._waiting:
            self.wait(0.008)

    def take_weight(self):
        self.window.table_area.table_views.finish_return()
        self.reach_for(self.view.pixel_at(*self.window.aim_model.delivery[:2]))
        self.press()

    def swing(self, push):
        """Make a push up to the moment of its release."""
        start, forward = self.pixel, self.view.forward

        def path(time):
            ahead, left = push.ahead_and_left(time)
            return start + ahead * forward + left * QPointF(forward.y(), -forward.x())

        began = self._time
        self.move(path, BACKSWING_TIME + push.duration / 2 + push.release)
        swung = self._time - began
        self._rest_of_push = (lambda time: path(swung + time)) if push.follows_through else None

    def shoot(self, push=None):
        """Take the weight, push it and let go. Return the match's latest transition."""
        self.take_weight()
        self.swing(push or Push())
        self.release()
        return self.window.controller.line.transitions[-1]

    def _report(self, kind):
        step = self.mouse.stamp_step
        stamp = step * math.floor((self._time + UPTIME) / step)
        at, button = self.pixel, NO_BUTTON if kind == MOVE else LEFT
        event = QMouseEvent(kind, at, self.view.mapToGlobal(at), button, self._buttons, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(math.floor(1000 * stamp + 1e-3))
        if self.mouse.delivery == MERGED and kind == MOVE and self._waiting and self._waiting[-1].type() == MOVE:
            self._waiting.pop()
        self._waiting.append(event)
        if self.mouse.delivery == PROMPT or (self.mouse.delivery == MERGED and self._time >= self._painted):
            self._deliver(self._time)

    def _pass_time(self, until):
        if self.mouse.delivery == MERGED and self._painted <= until:
            self._deliver(self._painted)
        while self._next_frame <= until:
            self._deliver(self._next_frame)
            if self.window.controller.session.moving:  # as the frame timer does
                self.window.controller.tick()
            self._painted = self._next_frame + PAINT
            self._next_frame += FRAME
        self._time = until

    def _deliver(self, time):
        self._clock.now = max(self._clock.now, time)
        while self._waiting:
            QApplication.sendEvent(self.view.viewport(), self._waiting.pop(0))
            self._clock.now += HANDLING
