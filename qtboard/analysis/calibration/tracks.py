"""The tracked path of a puck or weight, and how it is cleaned of tracking faults and aligned with the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Bools, Floats, Ints
from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import LENGTH, Quantity
from qtboard.settings.schema import Regime

# The keys of refusals, each named after the flag that would settle it.
COLUMNS, LENGTH_UNIT, TIME_UNIT, FPS = "--columns", "--length-unit", "--time-unit", "--fps"

MAX_GAP = 0.3  # s; too much can happen unseen in a longer one
MIN_STEP = 1 / 300  # s; a faster camera adds work and little else
MIN_TRACK_SAMPLES = 8
MIN_POSITION_NOISE = 2e-5  # m
SPIKE_SIGMAS = 5.0  # standard deviations
SPIKE_PASSES = 3
MAX_DECELERATION = 3.0  # m/s²: more than any wax or air cushion
MEDIAN_OF_NORMAL = 0.6745  # the median size of a normal error, in standard deviations

OFF_TABLE_SHARE = 0.02  # the share of samples at each side that may lie off the table: in a goal, a gutter or a hand
OVERHANG = 0.03  # m


@dataclass(frozen=True, eq=False)
class Track:
    """The tracked path of one puck or weight: samples in order of time, in SI units."""

    name: str
    times: Floats  # (n,)
    points: Floats  # (n, 2)
    angles: Floats | None = None  # (n,), wrapped or not; NaN where one is missing
    number: int = 0  # its place in the file, which its parts keep

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, samples: slice | Bools | Ints) -> "Track":
        angles = None if self.angles is None else self.angles[samples]
        return replace(self, times=self.times[samples], points=self.points[samples], angles=angles)

    @property
    def duration(self) -> float:
        return float(self.times[-1] - self.times[0])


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


def broad_speeds(track: Track) -> Floats:
    """Return the speed at each sample, taken over several so that noise does not pass for speed."""
    index = np.arange(len(track))
    before, after = np.maximum(index - 3, 0), np.minimum(index + 3, len(track) - 1)
    distances: Floats = np.hypot(*(track.points[after] - track.points[before]).T)
    return distances / (track.times[after] - track.times[before])


class Alignment(NamedTuple):
    """Tracks in the table's coordinates, with notes for the user on how they were moved."""

    tracks: list[Track]
    known: bool  # False if they were only centred
    notes: list[Phrase]


def align_to_table(tracks: Sequence[Track], regime: Regime) -> Alignment:
    """Convert tracks to the table's coordinates, by guessing the file's origin and which axis runs along the table."""
    size = np.array([float(regime.value("table.length")), float(regime.value("table.width"))])
    # A long rest counts no more than passing by.
    points = np.unique(np.concatenate([track.points for track in tracks]).round(2), axis=0)
    low, high = np.quantile(points, [OFF_TABLE_SHARE, 1 - OFF_TABLE_SHARE], axis=0)
    room = size + 2 * OVERHANG
    if (high - low > room).any():
        if (high - low > room[::-1]).any():
            raise _too_large(regime, *(high - low), *size)
        turned = align_to_table([replace(track, points=track.points[:, ::-1] * (1, -1)) for track in tracks], regime)
        note = phrase("Fitting", "The file's y was taken to run along the table.")
        return turned._replace(notes=[note, *turned.notes])
    length, width = size
    corner = phrase("Fitting", "The file's origin was taken to be a corner of the table.")
    origins: list[tuple[tuple[float, float], list[Phrase]]] = [
        ((0.0, 0.0), []),
        ((0.0, -width / 2), [corner]),
        ((0.0, width / 2), [corner]),
        ((length / 2, 0.0), [phrase("Fitting", "The file's origin was taken to be the middle of the table.")]),
    ]
    middle = np.array([length / 2, 0.0])
    for origin, notes in origins:
        if (np.abs(np.array([low, high]) + origin - middle) <= room / 2).all():
            return Alignment([replace(track, points=track.points + origin) for track in tracks], True, notes)
    note = phrase(
        "Fitting",
        "The tracks lie off the table, so they were centred on it. "
        "Measure x from one end and y from the centre line to get the most from them.",
    )
    low, high = np.quantile(points, [0.002, 0.998], axis=0)
    centred = [replace(track, points=track.points + middle - (low + high) / 2) for track in tracks]
    return Alignment(centred, False, [note])


def _too_large(regime: Regime, *lengths: float) -> InputError:
    message = phrase(
        "Fitting",
        "its tracks cover {x} by {y}, but the table of {regime} is {length} by {width}. "
        "If they are in pixels, calibrate the video and export real lengths. "
        "Otherwise check their unit, and the table's size in the regime",
    )
    x, y, length, width = (Quantity(float(value), LENGTH, 3) for value in lengths)
    return InputError(message.format(x=x, y=y, regime=regime.name, length=length, width=width), LENGTH_UNIT)
