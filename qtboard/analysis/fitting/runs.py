"""Joins legs into runs: the spells in which nobody touches the body."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.legs import CLEAR_SIGMAS, Segment
from qtboard.arrays import Floats

MAX_BREAK = 0.25  # s between two segments of a free path
JUNCTION_TOLERANCE = 0.01  # m by which two segments may fail to meet, besides their noise
MIN_HIT_SPEED = 0.05  # m/s: a smaller change of velocity is no hit
MAX_BRUSH_LOSS = 0.2  # share of the speed that can be lost straight ahead without a hit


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
    return Segment(
        replace(segments[0].samples, times=times, points=points, angles=None),
        max(segment.noise for segment in segments),
    )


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
    if np.hypot(*(apart - change * delay)) > JUNCTION_TOLERANCE + CLEAR_SIGMAS * (
        first.noise + second.noise + error * pause
    ):
        return None
    before, after = finish.velocity * (1 + fade * delay), start.velocity * (1 - fade * (pause - delay))
    time = finish.time + min(max(delay, 0.0), pause)
    return Junction(time, finish.position + finish.velocity * delay, before, after, error)
