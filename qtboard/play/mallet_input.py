"""Turns a person's pointer or key input into a mallet target for each step, the same at any frame rate."""

import math
from bisect import bisect_right
from typing import Protocol

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.match.commands import STEP_RATE
from qtboard.match.drawing import Box, Point

# s. The target trails the pointer by a little more than one 60 Hz report, so there is always a later sample to move to.
POINTER_LAG = 0.02
KEY_SPEED, STRIKE_SPEED = 1.6, 6.0  # m/s
KEY_RESPONSE = 0.05  # s to reach most of that speed, so that a tap is a small move


class MalletInput(Protocol):
    """A source of targets for a person's mallet."""

    def rows(self, stamps: Floats, mallet: Point, reach: Box) -> Floats:
        """Return (x, y, tilt) for the steps that end at these rising times. NaN holds the mallet still."""


class TimedValue:
    """A value that changes at given times, and can be read back in time order."""

    def __init__(self, value: tuple[float, ...]) -> None:
        self._stamps = [-math.inf]
        self._values = [value]

    def set(self, stamp: float, value: tuple[float, ...]) -> None:
        self._stamps.append(max(stamp, self._stamps[-1]))
        self._values.append(value)

    def take(self, stamp: float) -> tuple[float, ...]:
        """Return the value at a time, and forget what came before it."""
        past = max(0, bisect_right(self._stamps, stamp) - 1)
        del self._stamps[:past], self._values[:past]
        return self._values[0]


class PointerInput:
    """Moves a mallet along the pointer's path, so that below its top speed it has the hand's speed."""

    def __init__(self) -> None:
        self._path: list[tuple[float, float, float]] = []
        self.tilt = TimedValue((0.0,))

    def move(self, stamp: float, x: float, y: float) -> None:
        if self._path:
            last, *rest = self._path[-1]
            stamp = max(stamp, last)
            if stamp - last > POINTER_LAG:  # the pointer stood still, and has not crept here all the while
                self._path.append((stamp - POINTER_LAG, rest[0], rest[1]))
        self._path.append((stamp, x, y))

    def release(self) -> None:
        self._path.clear()

    def rows(self, stamps: Floats, mallet: Point, reach: Box) -> Floats:
        rows = np.full((len(stamps), 3), np.nan)
        tilts = [self.tilt.take(stamp)[0] for stamp in stamps]
        if self._path:
            times, xs, ys = np.transpose(self._path)
            rows[:] = np.transpose([*(np.interp(stamps - POINTER_LAG, times, along) for along in (xs, ys)), tilts])
            rows[stamps < times[0]] = np.nan
            del self._path[: max(0, int(np.searchsorted(times, stamps[-1] - POINTER_LAG)) - 1)]
        return rows


class KeyInput:
    """Moves a mallet with the keys. `keys` holds (x direction, y direction, strike, tilt)."""

    def __init__(self) -> None:
        self.keys = TimedValue((0.0, 0.0, 0.0, 0.0))
        self._target: Point | None = None
        self._velocity = np.zeros(2)

    def release(self) -> None:
        self._target = None
        self._velocity[:] = 0.0

    def rows(self, stamps: Floats, mallet: Point, reach: Box) -> Floats:
        rows = np.empty((len(stamps), 3))
        target = self._target or mallet
        for row, stamp in zip(rows, stamps, strict=True):
            across, up, strike, tilt = self.keys.take(stamp)
            speed = (STRIKE_SPEED if strike else KEY_SPEED) / (math.hypot(across, up) or 1.0)
            self._velocity += (speed * np.array([across, up]) - self._velocity) / (KEY_RESPONSE * STEP_RATE)
            target = reach.clamp(*(target + self._velocity / STEP_RATE))
            row[:] = (*target, tilt)
        self._target = target
        return rows
