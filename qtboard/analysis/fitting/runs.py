"""Joins legs into runs: the spells in which nobody touches the body."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.legs import CLEARLY, Leg
from qtboard.arrays import Floats

LONGEST_BREAK = 0.25  # s between two segments of a free path
SLACK = 0.01  # m by which two segments may fail to meet, besides their noise
GENTLE = 0.05  # m/s: a smaller change of velocity is no hit
BRUSH = 0.2  # share of the speed that can be lost straight ahead without a hit


class Joint(NamedTuple):
    """The point where one segment ends and the next begins, with the velocities before and after it."""

    time: float
    place: Floats
    before: Floats  # velocities
    after: Floats
    doubt: float  # the standard deviation of their difference

    @property
    def smooth(self) -> bool:
        """True if the velocity changes too little here for a hit or a rebound."""
        kept = np.clip(self.after @ self.before / (self.before @ self.before), 1.0 - BRUSH, 1.0)
        return bool(np.hypot(*(self.after - kept * self.before)) < GENTLE + CLEARLY * self.doubt)


@dataclass(frozen=True, eq=False)
class Run:
    """Consecutive segments during which nobody touches the body, though it may rebound."""

    track: int  # its place in the file
    legs: Sequence[Leg]
    joints: Sequence[Joint]  # between the segments

    @property
    def duration(self) -> float:
        return self.legs[-1].finish.time - self.legs[0].start.time

    @property
    def glides(self) -> list[Leg]:
        """The path's segments, merged so that there is one from each rebound to the next."""
        cuts = [index for index, joint in enumerate(self.joints, 1) if not joint.smooth]
        return [_merged(self.legs[start:stop]) for start, stop in pairwise([0, *cuts, len(self.legs)])]


def _merged(legs: Sequence[Leg]) -> Leg:
    times = np.concatenate([leg.samples.times for leg in legs])
    points = np.concatenate([leg.samples.points for leg in legs])
    return Leg(replace(legs[0].samples, times=times, points=points, angles=None), max(leg.noise for leg in legs))


def join_legs(legs: Sequence[Leg], is_rebound: Callable[[Joint], bool]) -> list[Run]:
    """Group segments into free paths, joining those that meet smoothly or at a rebound."""
    chains: list[tuple[list[Leg], list[Joint]]] = []
    for leg in legs:
        joint = joint_of(chains[-1][0][-1], leg) if chains else None
        if joint and (joint.smooth or is_rebound(joint)):
            chains[-1][0].append(leg)
            chains[-1][1].append(joint)
        else:
            chains.append(([leg], []))
    return [Run(chain[0].samples.number, chain, joints) for chain, joints in chains]


def joint_of(first: Leg, second: Leg) -> Joint | None:
    """Return the junction where two segments meet when extrapolated, or None if they do not meet."""
    finish, start = first.finish, second.start
    pause = start.time - finish.time
    if first.samples.number != second.samples.number or not 0.0 < pause <= LONGEST_BREAK:
        return None
    # A free body slows during the pause, by as much as it does on the longer of the segments.
    fade = -max(first, second, key=lambda leg: leg.samples.duration).slowing
    apart = start.place - start.velocity * pause - finish.place
    change = finish.velocity - start.velocity
    delay = float(np.clip(apart @ change / max(float(change @ change), 1e-12), -pause, 2 * pause))
    doubt = float(np.hypot(finish.doubt, start.doubt))
    if np.hypot(*(apart - change * delay)) > SLACK + CLEARLY * (first.noise + second.noise + doubt * pause):
        return None
    before, after = finish.velocity * (1 + fade * delay), start.velocity * (1 - fade * (pause - delay))
    time = finish.time + min(max(delay, 0.0), pause)
    return Joint(time, finish.place + finish.velocity * delay, before, after, doubt)
