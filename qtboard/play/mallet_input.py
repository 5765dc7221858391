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
LONGEST_REPORT = 0.026  # s between the reports of a moving pointer: three of a slow mouse's, if they came in one frame
# s of the path to which a velocity is fitted, in the order of trial
FIT_TIMES = 0.3, 0.21, 0.15, 0.11, 0.075, 2 * POINTER_LAG
TIME_ERROR = 0.001  # s by which the time of a report may be wrong
CATCH_UP_TIME = 1.0  # s in which the mallet makes up most of a stray pixel; any sooner would show in a hit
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
    """Moves a mallet along the pointer's path, so that below its top speed it has the hand's speed.

    From one whole pixel to the next, a steady hand seems to jerk by a third of its speed. So the mallet moves at a
    velocity fitted to the path, and is only held to within a pixel or two of the path itself. That adds no lag.
    """

    def __init__(self) -> None:
        self._path: list[tuple[float, float, float]] = []
        self._pixel_size = 0.0
        self._target: Floats | None = None
        self.tilt = TimedValue((0.0,))

    def move(self, stamp: float, x: float, y: float, pixel_size: float = 0.0) -> None:
        """Add a place to the path. `pixel_size` is the metres across a pixel there, from corner to corner."""
        self._pixel_size = pixel_size
        if self._path:
            last, *rest = self._path[-1]
            if stamp <= last:
                stamp = self._path.pop()[0]
            elif stamp - last > LONGEST_REPORT:  # the pointer stood still, and has not crept here all the while
                self._path.append((stamp - POINTER_LAG, rest[0], rest[1]))
        self._path.append((stamp, x, y))

    def release(self) -> None:
        self._path.clear()
        self._target = None

    def rows(self, stamps: Floats, mallet: Point, reach: Box) -> Floats:
        rows = np.full((len(stamps), 3), np.nan)
        path = np.array(self._path)
        for row, stamp in zip(rows, stamps, strict=True):
            tilt = self.tilt.take(stamp)
            if self._path and stamp >= path[0, 0]:
                # Later reports are left out, or the frame rate would matter, but for one that ends a long gap.
                known, needed = np.searchsorted(path[:, 0], (stamp + 1e-7, stamp + 1e-7 - POINTER_LAG))
                self._target = self._next_target(path[: max(known, needed + 1)], stamp)
                row[:] = (*self._target, *tilt)
        if self._path:
            del self._path[: max(0, int(np.searchsorted(path[:, 0], stamps[-1] - FIT_TIMES[0])) - 1)]
        return rows

    def _next_target(self, path: Floats, stamp: float) -> Floats:
        times, places = path[:, 0] - (stamp - POINTER_LAG), path[:, 1:]
        on_path = np.array([np.interp(0.0, times, along) for along in places.T])
        line = self._fit_line(times, places) if times[-1] > 0 else None
        if line is None or self._target is None:
            return on_path
        place, velocity = line
        target = self._target + velocity / STEP_RATE
        stray = target + (place - target) / (CATCH_UP_TIME * STEP_RATE) - on_path
        result: Floats = on_path + stray * min(1.0, 2 * self._tolerance(velocity) / (math.hypot(*stray) or 1.0))
        return result

    def _fit_line(self, times: Floats, places: Floats) -> tuple[Floats, Floats] | None:
        """Return the place at time 0 and the velocity, from the longest stretch of the path that is steady."""
        line = None
        for fit_time in FIT_TIMES:
            first = np.searchsorted(times, POINTER_LAG - fit_time + 1e-7)
            if len(times) - first < 3:
                break
            middle, centre = times[first:].mean(), places[first:].mean(axis=0)
            ramp, offsets = times[first:] - middle, places[first:] - centre
            velocity = ramp @ offsets / (ramp @ ramp)
            line = centre - middle * velocity, velocity
            if np.abs(offsets - np.outer(ramp, velocity)).max() <= self._tolerance(velocity):
                break
        return line

    def _tolerance(self, velocity: Floats) -> float:
        """Return the metres by which rounding, of place and of time, can put a report off the hand's path."""
        return 0.7 * self._pixel_size + TIME_ERROR * math.hypot(*velocity)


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
