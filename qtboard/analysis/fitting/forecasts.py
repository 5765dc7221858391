"""Sets the engine off from the start of real motion, to see where the two part."""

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
MOST_WINDOWS = 400
STRIDE = 0.1  # s between windows
OVERLAY_START = 0.4  # s of real motion that give an overlay's launch
OVERLAY_SPAN = 2.0  # s after which the next leg begins a new overlay
MOST_OVERLAYS = 200


class Window(NamedTuple):
    """Some samples to launch from, and a later one to be forecast."""

    track: int
    start: Track
    spin: float
    time: float
    place: Floats


@dataclass(frozen=True, eq=False)
class Overlay:
    """A real path beside the engine's. The rows of each are (x, y, speed, spin), with NaN for what is unknown."""

    name: str  # of the track
    times: Floats  # s, on the file's clock
    real: Floats
    before: Floats
    fitted: Floats


def windows_of(runs: Sequence[Run], spins: Mapping[Leg, float]) -> tuple[list[Window], float]:
    """Return windows that lie within runs, and how far they look ahead."""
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
    launch = _launch(motion, window.start, window.spin)
    forecast = motion(launch, np.array([window.time - window.start.times[0]]))[0, :2]
    return float(np.hypot(*(forecast - window.place)))


def _launch(motion: Motion, start: Track, spin: float) -> Floats:
    """Return the launch from which this motion follows the samples best."""
    elapsed = start.times - start.times[0]
    solver = np.linalg.pinv(np.vander(elapsed, 2, increasing=True))
    # The spin is read from these samples alone, if their leg's angles were found to be of use.
    turning = turning_of(start)
    launch = np.append(solver @ start.points, turning.first_spin if turning else spin)
    for _ in range(2):
        launch[:4] += (solver @ (start.points - motion(launch, elapsed)[:, :2])).ravel()
    return launch


def overlays_of(runs: Sequence[Run], spins: Mapping[Leg, float], before: Motion, fitted: Motion) -> list[Overlay]:
    spells: list[list[Leg]] = []
    for run in runs:
        spells.append([run.legs[0]])
        for leg in run.legs[1:]:
            if leg.start.time - spells[-1][0].start.time > OVERLAY_SPAN:
                spells.append([])
            spells[-1].append(leg)
    longest = sorted(spells, key=lambda legs: legs[0].start.time - legs[-1].finish.time)[:MOST_OVERLAYS]
    kept = {legs[0] for legs in longest if legs[-1].finish.time - legs[0].start.time > OVERLAY_START} or {longest[0][0]}
    return [_overlay(legs, spins[legs[0]], before, fitted) for legs in spells if legs[0] in kept]


def _overlay(legs: Sequence[Leg], spin: float, *motions: Motion) -> Overlay:
    times = np.concatenate([leg.samples.times for leg in legs])
    start = legs[0].samples[: max(int(np.searchsorted(legs[0].elapsed, OVERLAY_START)), START_SAMPLES)]
    states = (motion(_launch(motion, start, spin), times - times[0]) for motion in motions)
    before, fitted = (np.column_stack([s[:, :2], np.hypot(s[:, 2], s[:, 3]), s[:, 4]]) for s in states)
    return Overlay(start.name, times, np.concatenate([_observed(leg) for leg in legs]), before, fitted)


def _observed(leg: Leg) -> Floats:
    samples, turning = leg.samples, turning_of(leg.samples)
    spins = np.full(len(samples), np.nan)
    if turning:
        spins = np.interp(leg.elapsed, turning.elapsed, _rates(turning.elapsed, turning.angles[:, None])[:, 0])
    return np.column_stack([samples.points, np.hypot(*_rates(samples.times, samples.points).T), spins])


def _rates(times: Floats, values: Floats) -> Floats:
    """Differentiate over about a tenth of a second, which calms the noise and hides no trend."""
    half = max(round(0.05 * (len(times) - 1) / (times[-1] - times[0])), 1)
    index = np.arange(len(times))
    before, after = np.maximum(index - half, 0), np.minimum(index + half, len(times) - 1)
    return (values[after] - values[before]) / (times[after] - times[before])[:, None]
