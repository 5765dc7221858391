"""Removes a tracker's faults from a track, and measures the noise that is left."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.tracks import Track
from qtboard.arrays import Floats

MAX_GAP = 0.3  # s; too much can happen unseen in a longer one
MIN_STEP = 1 / 300  # s; a faster camera adds work and little else
MIN_TRACK_SAMPLES = 8
MIN_POSITION_NOISE = 2e-5  # m
SPIKE_SIGMAS = 5.0  # standard deviations
SPIKE_PASSES = 3
MAX_DECELERATION = 3.0  # m/s²: more than any wax or air cushion
MEDIAN_OF_NORMAL = 0.6745  # the median size of a normal error, in standard deviations


class Noise(NamedTuple):
    """The measurement noise of a track: the standard deviations of one sample's position and time."""

    position: float  # m, in each direction
    time: float  # s

    def at(self, speeds: Floats) -> Floats:
        """Return the position error at these speeds, including the shift along the path that a timing error causes."""
        return np.hypot(self.position, self.time * speeds)


def clean_tracks(tracks: Sequence[Track]) -> tuple[list[Track], Noise]:
    """Split tracks at gaps and remove repeated frames and outliers. Return the parts and their estimated noise."""
    numbered = (replace(track, number=number) for number, track in enumerate(tracks))
    parts = [part for track in numbered for part in _between_gaps(_thinned(_without_repeats(track)))]
    if not parts:
        return [], Noise(MIN_POSITION_NOISE, 0.0)
    noise = _estimate_noise(parts)
    for _ in range(SPIKE_PASSES):
        parts = [_without_spikes(part, noise) for part in parts]
    return [piece for part in parts for piece in _between_gaps(part)], noise


def _without_repeats(track: Track) -> Track:
    """Drop samples that repeat the position or time before them, as a tracker writes when it loses the body."""
    fresh = np.diff(track.points, axis=0).any(axis=1) & (np.diff(track.times) > 0.0)
    return track[np.append(True, fresh)]


def _thinned(track: Track) -> Track:
    step = float(np.median(np.diff(track.times))) if len(track) > 1 else MIN_STEP
    return track[:: int(min(np.ceil(MIN_STEP / step), len(track)))]


def _between_gaps(track: Track) -> list[Track]:
    cuts = np.flatnonzero(np.diff(track.times) > MAX_GAP) + 1
    spans = zip([0, *cuts], [*cuts, len(track)], strict=True)
    return [track[start:stop] for start, stop in spans if stop - start >= MIN_TRACK_SAMPLES]


def _chord_offsets(track: Track) -> tuple[Floats, Floats, Floats]:
    """Return three arrays over the inner samples: the offset from the neighbours' chord, the velocity along that chord,
    and the largest offset that braking could explain.

    The offset is scaled so that noise gives it the spread of a single sample.
    """
    before, after = np.diff(track.times)[:-1, None], np.diff(track.times)[1:, None]
    share = before / (before + after)
    chord = track.points[2:] - track.points[:-2]
    offsets = (track.points[1:-1] - track.points[:-2] - share * chord) / np.sqrt(1 + share**2 + (1 - share) ** 2)
    return offsets, chord / (before + after), 0.5 * MAX_DECELERATION * (before * after)[:, 0]


def _estimate_noise(tracks: Sequence[Track]) -> Noise:
    offsets, velocities, _ = (np.concatenate(column) for column in zip(*map(_chord_offsets, tracks), strict=True))
    speeds = np.maximum(np.hypot(*velocities.T), 1e-9)
    along = np.sum(offsets * velocities, axis=1) / speeds
    across = (offsets[:, 0] * velocities[:, 1] - offsets[:, 1] * velocities[:, 0]) / speeds
    fast = speeds >= np.median(speeds)
    place = max(float(np.median(np.abs(across[fast]))) / MEDIAN_OF_NORMAL, MIN_POSITION_NOISE)
    lag = np.median(np.abs(along[fast] / speeds[fast])) / MEDIAN_OF_NORMAL
    return Noise(place, float(np.sqrt(max(lag**2 - (place / np.median(speeds[fast])) ** 2, 0.0))))


def _without_spikes(track: Track, noise: Noise) -> Track:
    """Drop each outlier that stands out more than its neighbours. Losing the tip of a rebound does no harm."""
    offsets, velocities, braking = _chord_offsets(track)
    excess = np.hypot(*offsets.T) / (SPIKE_SIGMAS * noise.at(np.hypot(*velocities.T)) + braking)
    padded = np.pad(excess, 2)
    spikes = (padded[1:-1] > 1.0) & (padded[1:-1] >= padded[:-2]) & (padded[1:-1] > padded[2:])
    return track[~spikes] if len(track) > MIN_TRACK_SAMPLES else track
