"""Splits tracks into segments of smooth motion, joins those into paths that nobody touches, and fits their spin."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from qtboard.analysis.calibration.tracks import MEDIAN_OF_NORMAL, Noise, Track, broad_speeds
from qtboard.core.arrays import Floats

TERMS = 4  # of the cubic that stands for smooth motion
MIN_SEGMENT_SAMPLES = 7
MAX_SEGMENT_TIME = 6.0  # s
ROUGHNESS = 1e-3  # m by which a free body may stray from a cubic, besides the camera's noise
ENDPOINT_TIME = 0.5  # s of a segment that give its velocity at one end
MAX_SLOPE_ACCELERATION = 0.5  # m/s² forwards or sideways: more than any slope gives
CLEAR_SIGMAS = 4.0  # standard deviations
MIN_FREE_SHARE = 0.4  # of the time in motion
MAX_PIECES = 2500  # bounds the work

MAX_BREAK = 0.25  # s between two segments of a free path
JUNCTION_TOLERANCE = 0.01  # m by which two segments may fail to meet, besides their noise
MIN_HIT_SPEED = 0.05  # m/s: a smaller change of velocity is no hit
MAX_BRUSH_LOSS = 0.2  # share of the speed that can be lost straight ahead without a hit

MIN_ANGLE_NOISE = 1e-4  # rad
MAX_ANGLE_NOISE = 0.5  # rad; angles that stray further from a smooth curve follow no spin


class Endpoint(NamedTuple):
    time: float
    position: Floats
    velocity: Floats
    error: float  # the standard deviation of each part of the velocity


@dataclass(frozen=True, eq=False)
class Segment:
    """A segment of a track: smooth motion between rebounds, hits and rests."""

    samples: Track
    noise: float  # m

    @property
    def elapsed(self) -> Floats:
        return self.samples.times - float(self.samples.times[0])

    @cached_property
    def heading(self) -> Floats:
        """The unit vectors along the segment and across it, as rows."""
        dx, dy = self.samples.points[-1] - self.samples.points[0]
        angle = np.arctan2(dy, dx)
        return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])

    @cached_property
    def acceleration(self) -> tuple[Floats, float]:
        """The mean acceleration along and across the segment, and its standard deviation."""
        solver = np.linalg.pinv(np.vander(self.elapsed, 3))[0]
        return 2.0 * self.heading @ (solver @ self.samples.points), 2.0 * self.noise * float(np.linalg.norm(solver))

    @property
    def slowing(self) -> float:
        """The fraction of its mean speed that the body loses in a second."""
        distance = np.hypot(*(self.samples.points[-1] - self.samples.points[0]))
        return float(-self.acceleration[0][0] * self.samples.duration / distance)

    @cached_property
    def start(self) -> Endpoint:
        return self._end(float(self.samples.times[0]))

    @cached_property
    def finish(self) -> Endpoint:
        return self._end(float(self.samples.times[-1]))

    def _end(self, time: float) -> Endpoint:
        away = np.abs(self.samples.times - time)
        near = self.samples[away <= max(ENDPOINT_TIME, np.sort(away)[MIN_SEGMENT_SAMPLES - 1])]
        solver = np.linalg.pinv(np.vander(near.times - time, 3, increasing=True))
        place, velocity, _ = solver @ near.points
        return Endpoint(time, place, velocity, self.noise * float(np.linalg.norm(solver[1])))


def find_segments(parts: Sequence[Track], noise: Noise, min_speed: float) -> tuple[list[Segment], bool]:
    """Return the segments of free motion above `min_speed`, and whether every piece of track was examined.

    The list is empty if too little of the motion is free, as when a hand moves the body.
    """
    pieces = (piece for part in parts for piece in _smooth_pieces(part, noise))
    moving = [segment for piece in islice(pieces, MAX_PIECES) if (segment := _segment(piece, noise, min_speed))]
    segments = [segment for segment in moving if _is_free(segment)]
    # A hand that waves a body about lets it slow now and then, by chance.
    free, whole = (sum(segment.samples.duration for segment in each) for each in (segments, moving))
    return segments if free > MIN_FREE_SHARE * whole else [], next(pieces, None) is None


def _smooth_pieces(track: Track, noise: Noise) -> Iterator[Track]:
    speeds = np.hypot(*np.gradient(track.points, axis=0).T) / np.gradient(track.times)
    speeds = np.minimum(speeds, broad_speeds(track))
    variances = noise.at(speeds) ** 2 + ROUGHNESS**2
    start = 0
    while len(track) - start >= MIN_SEGMENT_SAMPLES:
        latest = int(np.searchsorted(track.times, track.times[start] + MAX_SEGMENT_TIME))
        stop = max(latest, start + MIN_SEGMENT_SAMPLES)
        count = _smooth_count(track[start:stop], variances[start:stop])
        yield track[start : start + count]
        start += count


def _smooth_count(track: Track, variances: Floats) -> int:
    """Return how many leading samples one cubic fits within the noise."""
    for count in (64, 256, len(track)):
        misfits = _chi_squares(track[:count], variances[:count])
        freedom = 2.0 * np.maximum(np.arange(1, len(misfits) + 1) - TERMS, 0)
        rough = np.flatnonzero(misfits > 1.3 * freedom + 6.0 * np.sqrt(freedom) + 15.0)
        if len(rough):
            break
        if count >= len(track):
            return len(track)
    # A break shows only some samples after it. It lies where two curves fit best.
    seen = min(int(rough[0]) + 1 + TERMS, len(track))
    onwards = _chi_squares(track[:seen][::-1], variances[:seen][::-1], TERMS - 1)[::-1]
    return 1 + int(np.argmin(misfits[: rough[0]] + onwards[1 : rough[0] + 1]))


def _chi_squares(track: Track, variances: Floats, terms: int = TERMS) -> Floats:
    """Return the χ² of a polynomial fitted to the first 1, 2, 3… samples."""
    deviations = np.sqrt(variances)[:, None]
    powers = np.vander(track.times - track.times[0], terms) / deviations
    points = (track.points - track.points[0]) / deviations
    normal = np.cumsum(powers[:, :, None] * powers[:, None, :], axis=0)[terms:] * (1.0 + 1e-14 * np.eye(terms))
    moments = np.cumsum(powers[:, :, None] * points[:, None, :], axis=0)[terms:]
    misfits = np.zeros(len(track))
    explained = np.sum(np.linalg.solve(normal, moments) * moments, axis=(1, 2))
    misfits[terms:] = np.cumsum(np.sum(points**2, axis=1))[terms:] - explained
    return misfits


def _segment(piece: Track, noise: Noise, min_speed: float) -> Segment | None:
    """Return the longest part of a smooth piece that is fast enough, or None if it is too short."""
    piece = piece[1:-1]  # an end may lie on the other side of the break
    if len(piece) < MIN_SEGMENT_SAMPLES:
        return None
    elapsed = piece.times - piece.times[0]
    powers = np.vander(elapsed, TERMS, increasing=True)
    cubic = np.linalg.lstsq(powers, piece.points)[0]
    speeds = np.hypot(*(powers[:, :-1] @ (cubic[1:] * np.arange(1, TERMS)[:, None])).T)
    edges = np.flatnonzero(np.diff(np.pad(speeds > min_speed, 1))).reshape(-1, 2)
    first, last = max(edges.tolist(), key=lambda span: span[1] - span[0], default=(0, 0))
    if last - first < MIN_SEGMENT_SAMPLES:
        return None
    # A short segment says little about its own noise, so the file's counts as some more samples.
    usual = noise.position**2 + float(noise.at(speeds[first:last]).mean()) ** 2
    squares = float(np.sum((piece.points - powers @ cubic) ** 2))
    segment = Segment(piece[first:last], float(np.sqrt((squares + 5.0 * usual) / (2 * (len(piece) - TERMS) + 10))))
    distance = np.hypot(*(piece.points[last - 1] - piece.points[first]))
    return segment if distance > 5 * CLEAR_SIGMAS * segment.noise else None


def _is_free(segment: Segment) -> bool:
    """True if no hand drives the body: it speeds up or turns no more than a slope could cause."""
    (along, across), error = segment.acceleration
    return bool(max(along, abs(across)) < MAX_SLOPE_ACCELERATION + CLEAR_SIGMAS * error)


class Junction(NamedTuple):
    """The point where one segment ends and the next begins, with the velocities before and after it."""

    time: float
    position: Floats
    before: Floats  # velocities
    after: Floats
    error: float  # the standard deviation of their difference

    @property
    def smooth(self) -> bool:
        """True if the velocity changes too little here for a hit or a rebound."""
        kept = np.clip(self.after @ self.before / (self.before @ self.before), 1.0 - MAX_BRUSH_LOSS, 1.0)
        return bool(np.hypot(*(self.after - kept * self.before)) < MIN_HIT_SPEED + CLEAR_SIGMAS * self.error)


@dataclass(frozen=True, eq=False)
class FreePath:
    """Consecutive segments during which nobody touches the body, though it may rebound."""

    track: int  # its place in the file
    segments: Sequence[Segment]
    junctions: Sequence[Junction]  # between the segments

    @property
    def duration(self) -> float:
        return self.segments[-1].finish.time - self.segments[0].start.time

    @property
    def glides(self) -> list[Segment]:
        """The path's segments, merged so that there is one from each rebound to the next."""
        cuts = [index for index, junction in enumerate(self.junctions, 1) if not junction.smooth]
        return [_merged(self.segments[start:stop]) for start, stop in pairwise([0, *cuts, len(self.segments)])]


def _merged(segments: Sequence[Segment]) -> Segment:
    times = np.concatenate([segment.samples.times for segment in segments])
    points = np.concatenate([segment.samples.points for segment in segments])
    samples = replace(segments[0].samples, times=times, points=points, angles=None)
    return Segment(samples, max(segment.noise for segment in segments))


def join_segments(segments: Sequence[Segment], is_rebound: Callable[[Junction], bool]) -> list[FreePath]:
    """Group segments into free paths, joining those that meet smoothly or at a rebound."""
    chains: list[tuple[list[Segment], list[Junction]]] = []
    for segment in segments:
        junction = junction_of(chains[-1][0][-1], segment) if chains else None
        if junction and (junction.smooth or is_rebound(junction)):
            chains[-1][0].append(segment)
            chains[-1][1].append(junction)
        else:
            chains.append(([segment], []))
    return [FreePath(chain[0].samples.number, chain, junctions) for chain, junctions in chains]


def junction_of(first: Segment, second: Segment) -> Junction | None:
    """Return the junction where two segments meet when extrapolated, or None if they do not meet."""
    finish, start = first.finish, second.start
    pause = start.time - finish.time
    if first.samples.number != second.samples.number or not 0.0 < pause <= MAX_BREAK:
        return None
    # A free body slows during the pause, by as much as it does on the longer of the segments.
    fade = -max(first, second, key=lambda segment: segment.samples.duration).slowing
    apart = start.position - start.velocity * pause - finish.position
    change = finish.velocity - start.velocity
    delay = float(np.clip(apart @ change / max(float(change @ change), 1e-12), -pause, 2 * pause))
    error = float(np.hypot(finish.error, start.error))
    allowed = JUNCTION_TOLERANCE + CLEAR_SIGMAS * (first.noise + second.noise + error * pause)
    if np.hypot(*(apart - change * delay)) > allowed:
        return None
    before, after = finish.velocity * (1 + fade * delay), start.velocity * (1 - fade * (pause - delay))
    time = finish.time + min(max(delay, 0.0), pause)
    return Junction(time, finish.position + finish.velocity * delay, before, after, error)


class SpinFit(NamedTuple):
    """A smooth fit to a segment's tracked angles, with the spin at its start and end."""

    elapsed: Floats  # s from the first sample
    angles: Floats  # unwrapped
    noise: float
    first_spin: float
    last_spin: float


def fit_spin(samples: Track) -> SpinFit | None:
    """Fit a polynomial to the samples' angles. Return None if too few are known, or they follow no smooth curve."""
    if samples.angles is None or (known := np.isfinite(samples.angles)).sum() < MIN_SEGMENT_SAMPLES:
        return None
    elapsed, angles = samples.times[known] - samples.times[0], samples.angles[known]
    # Unwrapped about the usual rate, so that no turn is lost across dropped frames.
    steady = float(np.median(np.diff(np.unwrap(angles)) / np.diff(elapsed))) * elapsed
    angles = np.unwrap(angles - steady) + steady
    powers = np.vander(elapsed, 3 if len(angles) < 30 else 4, increasing=True)
    curve = np.linalg.lstsq(powers, angles)[0]
    errors = np.abs(angles - powers @ curve)
    if np.median(errors) / MEDIAN_OF_NORMAL > MAX_ANGLE_NOISE:
        return None
    noise = max(float(np.sqrt(errors @ errors / (len(angles) - len(curve)))), MIN_ANGLE_NOISE)
    spin = np.polynomial.Polynomial(curve).deriv()
    return SpinFit(elapsed, angles, noise, float(spin(0.0)), float(spin(samples.duration)))
