"""Joins legs into runs: the spells in which nobody touches the body."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.legs import CLEARLY, Leg
from qtboard.arrays import Floats

LONGEST_BREAK = 0.25  # s between two legs of a run
SLACK = 0.01  # m by which two legs may fail to meet, besides their noise
GENTLE = 0.05  # m/s: a smaller change of velocity is no hit
BRUSH = 0.2  # of the speed: nor is a loss of this much, straight ahead


class Joint(NamedTuple):
    """Where one leg gives way to the next."""

    time: float
    place: Floats
    before: Floats  # velocities
    after: Floats
    doubt: float  # of their difference

    @property
    def smooth(self) -> bool:
        kept = np.clip(self.after @ self.before / (self.before @ self.before), 1.0 - BRUSH, 1.0)
        return bool(np.hypot(*(self.after - kept * self.before)) < GENTLE + CLEARLY * self.doubt)


@dataclass(frozen=True, eq=False)
class Run:
    track: int  # its place in the file
    legs: Sequence[Leg]
    joints: Sequence[Joint]  # between the legs

    @property
    def duration(self) -> float:
        return self.legs[-1].finish.time - self.legs[0].start.time

    @property
    def glides(self) -> list[Leg]:
        """The legs, with those between two rebounds made one."""
        cuts = [index for index, joint in enumerate(self.joints, 1) if not joint.smooth]
        return [_merged(self.legs[start:stop]) for start, stop in pairwise([0, *cuts, len(self.legs)])]


def _merged(legs: Sequence[Leg]) -> Leg:
    times = np.concatenate([leg.samples.times for leg in legs])
    points = np.concatenate([leg.samples.points for leg in legs])
    return Leg(replace(legs[0].samples, times=times, points=points, angles=None), max(leg.noise for leg in legs))


def join_legs(legs: Sequence[Leg], is_rebound: Callable[[Joint], bool]) -> list[Run]:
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
    """Return where the two legs meet when they are carried on, if they do."""
    finish, start = first.finish, second.start
    pause = start.time - finish.time
    if first.samples.number != second.samples.number or not 0.0 < pause <= LONGEST_BREAK:
        return None
    # A free body slows during the pause, by as much as it does on the longer of the legs.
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
