"""Simulates from the start of real motion, to measure forecast errors and to plot real against simulated paths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from qtboard.analysis.calibration.regression import Motion
from qtboard.analysis.calibration.segmentation import FreePath, Segment, fit_spin
from qtboard.analysis.calibration.tracks import Track
from qtboard.core.arrays import Floats

START_SAMPLES = 14
MIN_START_TIME = 0.1  # s
HORIZONS = (1.0, 0.5, 0.25)  # s; the longest for which there are enough windows is used
ENOUGH_WINDOWS = 10
MAX_WINDOWS = 260
STRIDE = 0.1  # s between windows
OVERLAY_START = 0.4  # s of real motion that give an overlay's launch
OVERLAY_SPAN = 2.0  # s after which the next segment begins a new overlay
MAX_OVERLAYS = 100


class ForecastWindow(NamedTuple):
    """One forecast to test: the samples that give the starting state, and the real position at a later time."""

    track: int
    start: Track
    spin: float
    time: float
    position: Floats


@dataclass(frozen=True, eq=False)
class Overlay:
    """A real path, and those simulated before and after the fit. Rows are (x, y, speed, spin), NaN if unknown."""

    name: str  # of the track
    times: Floats  # s, on the file's clock
    real: Floats
    before: Floats
    fitted: Floats


def windows_of(free_paths: Sequence[FreePath], spins: Mapping[Segment, float]) -> tuple[list[ForecastWindow], float]:
    """Return the forecast windows that fit within the free paths, and how many seconds ahead they look."""
    for horizon in HORIZONS:
        windows = [window for free_path in free_paths for window in _windows(free_path, spins, horizon)]
        if len(windows) >= ENOUGH_WINDOWS:
            break
    return windows[:: len(windows) // MAX_WINDOWS + 1], horizon


def _windows(free_path: FreePath, spins: Mapping[Segment, float], horizon: float) -> Iterator[ForecastWindow]:
    times = np.concatenate([segment.samples.times for segment in free_path.segments])
    points = np.concatenate([segment.samples.points for segment in free_path.segments])
    for segment in free_path.segments:
        step = segment.samples.duration / (len(segment.samples) - 1)
        count = max(START_SAMPLES, round(MIN_START_TIME / step))
        for first in range(0, len(segment.samples) - count + 1, max(round(STRIDE / step), 1)):
            start = segment.samples[first : first + count]
            if (later := int(np.searchsorted(times, start.times[-1] + horizon))) < len(times):
                yield ForecastWindow(free_path.track, start, spins[segment], float(times[later]), points[later])


def forecast_error(motion: Motion, window: ForecastWindow) -> float:
    launch = _fit_launch(motion, window.start, window.spin)
    forecast = motion(launch, np.array([window.time - window.start.times[0]]))[0, :2]
    return float(np.hypot(*(forecast - window.position)))


def _fit_launch(motion: Motion, start: Track, spin: float) -> Floats:
    """Return the starting state (x, y, vx, vy, spin) from which the simulated motion best fits the samples."""
    elapsed = start.times - start.times[0]
    solver = np.linalg.pinv(np.vander(elapsed, 2, increasing=True))
    # The spin is read from these samples alone, if their segment's angles were found to be of use.
    spin_fit = fit_spin(start)
    launch = np.append(solver @ start.points, spin_fit.first_spin if spin_fit else spin)
    for _ in range(2):
        launch[:4] += (solver @ (start.points - motion(launch, elapsed)[:, :2])).ravel()
    return launch


def overlays_of(
    free_paths: Sequence[FreePath], spins: Mapping[Segment, float], before: Motion, fitted: Motion
) -> list[Overlay]:
    """Return overlays of real and simulated motion for the longest parts of the free paths."""
    parts = [part for free_path in free_paths for part in _short_parts(free_path)]
    longest = sorted(parts, key=lambda part: -part.duration)[:MAX_OVERLAYS]
    kept = {part for part in longest if part.duration > OVERLAY_START} or {longest[0]}
    return [_overlay(part, spins[part.segments[0]], before, fitted) for part in parts if part in kept]


def _short_parts(free_path: FreePath) -> Iterator[FreePath]:
    """Split a long free path into short parts, since each rebound magnifies any error until a comparison is useless."""
    first = 0
    for index, segment in enumerate([*free_path.segments, None]):
        if segment is None or segment.start.time - free_path.segments[first].start.time > OVERLAY_SPAN:
            yield FreePath(free_path.track, free_path.segments[first:index], free_path.junctions[first : index - 1])
            first = index


def _overlay(free_path: FreePath, spin: float, *motions: Motion) -> Overlay:
    first = free_path.segments[0]
    rows = [np.column_stack([segment.samples.times, _observed(segment)]) for segment in free_path.segments]
    for index, junction in reversed(list(enumerate(free_path.junctions, 1))):
        rows.insert(index, np.array([[junction.time, *junction.position, np.nan, np.nan]]))
    times, real = np.concatenate(rows)[:, 0], np.concatenate(rows)[:, 1:]
    start = first.samples[: max(int(np.searchsorted(first.elapsed, OVERLAY_START)), START_SAMPLES)]
    before, fitted = (_simulated(motion(_fit_launch(motion, start, spin), times - times[0])) for motion in motions)
    return Overlay(start.name, times, real, before, fitted)


def _simulated(states: Floats) -> Floats:
    rows = np.column_stack([states[:, :2], np.hypot(states[:, 2], states[:, 3]), states[:, 4]])
    # A body that has left the table keeps its last state.
    rows[(rows == rows[-1]).all(axis=1) & (rows[:, 2] > 0.0), 2:] = np.nan
    return rows


def _observed(segment: Segment) -> Floats:
    samples, spin_fit = segment.samples, fit_spin(segment.samples)
    spins = np.full(len(samples), np.nan)
    if spin_fit:
        rates = _derivatives(spin_fit.elapsed, spin_fit.angles[:, None])[:, 0]
        spins = np.interp(segment.elapsed, spin_fit.elapsed, rates)
    return np.column_stack([samples.points, np.hypot(*_derivatives(samples.times, samples.points).T), spins])


def _derivatives(times: Floats, values: Floats) -> Floats:
    """Return time derivatives by central differences over about 0.1 s, which smooths the noise but keeps the trend."""
    half = max(round(0.05 * (len(times) - 1) / (times[-1] - times[0])), 1)
    index = np.arange(len(times))
    before, after = np.maximum(index - half, 0), np.minimum(index + half, len(times) - 1)
    return (values[after] - values[before]) / (times[after] - times[before])[:, None]
