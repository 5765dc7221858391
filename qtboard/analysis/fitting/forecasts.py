"""Simulates from the start of real motion, to measure forecast errors and to plot real against simulated paths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.legs import Leg
from qtboard.analysis.fitting.runs import Run
from qtboard.analysis.fitting.slowing import Motion
from qtboard.analysis.fitting.tracks import Track
from qtboard.analysis.fitting.turning import turning_of
from qtboard.arrays import Floats

START_SAMPLES = 14
LEAST_START = 0.1  # s
HORIZONS = (1.0, 0.5, 0.25)  # s; the longest for which there are enough windows is used
ENOUGH_WINDOWS = 10
MOST_WINDOWS = 260
STRIDE = 0.1  # s between windows
OVERLAY_START = 0.4  # s of real motion that give an overlay's launch
OVERLAY_SPAN = 2.0  # s after which the next segment begins a new overlay
MOST_OVERLAYS = 100


class Window(NamedTuple):
    """One forecast to test: the samples that give the starting state, and the real position at a later time."""

    track: int
    start: Track
    spin: float
    time: float
    place: Floats


@dataclass(frozen=True, eq=False)
class Overlay:
    """A real path with those simulated before and after the fit.

    Rows are (x, y, speed, spin), with NaN where unknown.
    """

    name: str  # of the track
    times: Floats  # s, on the file's clock
    real: Floats
    before: Floats
    fitted: Floats


def windows_of(runs: Sequence[Run], spins: Mapping[Leg, float]) -> tuple[list[Window], float]:
    """Return the forecast windows that fit within the free paths, and how many seconds ahead they look."""
    for horizon in HORIZONS:
        windows = [window for run in runs for window in _windows(run, spins, horizon)]
        if len(windows) >= ENOUGH_WINDOWS:
            break
    return windows[:: len(windows) // MOST_WINDOWS + 1], horizon


def _windows(run: Run, spins: Mapping[Leg, float], horizon: float) -> Iterator[Window]:
    times = np.concatenate([leg.samples.times for leg in run.legs])
    points = np.concatenate([leg.samples.points for leg in run.legs])
    for leg in run.legs:
        step = leg.samples.duration / (len(leg.samples) - 1)
        count = max(START_SAMPLES, round(LEAST_START / step))
        for first in range(0, len(leg.samples) - count + 1, max(round(STRIDE / step), 1)):
            start = leg.samples[first : first + count]
            if (later := int(np.searchsorted(times, start.times[-1] + horizon))) < len(times):
                yield Window(run.track, start, spins[leg], float(times[later]), points[later])


def miss(motion: Motion, window: Window) -> float:
    """Return the distance in m between a window's forecast position and its real one."""
    launch = _fit_launch(motion, window.start, window.spin)
    forecast = motion(launch, np.array([window.time - window.start.times[0]]))[0, :2]
    return float(np.hypot(*(forecast - window.place)))


def _fit_launch(motion: Motion, start: Track, spin: float) -> Floats:
    """Return the starting state (x, y, vx, vy, spin) from which the simulated motion best fits the samples."""
    elapsed = start.times - start.times[0]
    solver = np.linalg.pinv(np.vander(elapsed, 2, increasing=True))
    # The spin is read from these samples alone, if their segment's angles were found to be of use.
    turning = turning_of(start)
    launch = np.append(solver @ start.points, turning.first_spin if turning else spin)
    for _ in range(2):
        launch[:4] += (solver @ (start.points - motion(launch, elapsed)[:, :2])).ravel()
    return launch


def overlays_of(runs: Sequence[Run], spins: Mapping[Leg, float], before: Motion, fitted: Motion) -> list[Overlay]:
    """Return overlays of real and simulated motion for the longest parts of the free paths."""
    parts = [part for run in runs for part in _short_parts(run)]
    longest = sorted(parts, key=lambda part: -part.duration)[:MOST_OVERLAYS]
    kept = {part for part in longest if part.duration > OVERLAY_START} or {longest[0]}
    return [_overlay(part, spins[part.legs[0]], before, fitted) for part in parts if part in kept]


def _short_parts(run: Run) -> Iterator[Run]:
    """Split a long free path into short parts, since each rebound magnifies any error until a comparison is useless."""
    first = 0
    for index, leg in enumerate([*run.legs, None]):
        if leg is None or leg.start.time - run.legs[first].start.time > OVERLAY_SPAN:
            yield Run(run.track, run.legs[first:index], run.joints[first : index - 1])
            first = index


def _overlay(run: Run, spin: float, *motions: Motion) -> Overlay:
    first = run.legs[0]
    rows = [np.column_stack([leg.samples.times, _observed(leg)]) for leg in run.legs]
    for index, joint in reversed(list(enumerate(run.joints, 1))):
        rows.insert(index, np.array([[joint.time, *joint.place, np.nan, np.nan]]))
    times, real = np.concatenate(rows)[:, 0], np.concatenate(rows)[:, 1:]
    start = first.samples[: max(int(np.searchsorted(first.elapsed, OVERLAY_START)), START_SAMPLES)]
    before, fitted = (_simulated(motion(_fit_launch(motion, start, spin), times - times[0])) for motion in motions)
    return Overlay(start.name, times, real, before, fitted)


def _simulated(states: Floats) -> Floats:
    rows = np.column_stack([states[:, :2], np.hypot(states[:, 2], states[:, 3]), states[:, 4]])
    # A body that has left the table keeps its last state.
    rows[(rows == rows[-1]).all(axis=1) & (rows[:, 2] > 0.0), 2:] = np.nan
    return rows


def _observed(leg: Leg) -> Floats:
    samples, turning = leg.samples, turning_of(leg.samples)
    spins = np.full(len(samples), np.nan)
    if turning:
        spins = np.interp(leg.elapsed, turning.elapsed, _derivatives(turning.elapsed, turning.angles[:, None])[:, 0])
    return np.column_stack([samples.points, np.hypot(*_derivatives(samples.times, samples.points).T), spins])


def _derivatives(times: Floats, values: Floats) -> Floats:
    """Return time derivatives by central differences over about 0.1 s, which smooths the noise but keeps the trend."""
    half = max(round(0.05 * (len(times) - 1) / (times[-1] - times[0])), 1)
    index = np.arange(len(times))
    before, after = np.maximum(index - half, 0), np.minimum(index + half, len(times) - 1)
    return (values[after] - values[before]) / (times[after] - times[before])[:, None]
