"""Joins legs into runs: the spells in which nobody touches the body."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.legs import CLEARLY, Leg
from qtboard.arrays import Floats

LONGEST_BREAK = 0.25  # s between two legs of a run
SLACK = 0.01  # m by which two legs may fail to meet, besides their noise
GENTLE = 0.05  # m/s: a smaller change of velocity is no hit


class Joint(NamedTuple):
    """Where one leg gives way to the next."""

    place: Floats
    before: Floats  # velocities
    after: Floats
    doubt: float  # of their difference

    @property
    def smooth(self) -> bool:
        return bool(np.hypot(*(self.after - self.before)) < GENTLE + CLEARLY * self.doubt)


@dataclass(frozen=True, eq=False)
class Run:
    track: int  # its place in the file
    legs: Sequence[Leg]
    joints: Sequence[Joint]  # between the legs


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
    longer = max(first, second, key=lambda leg: leg.samples.duration)
    fade = float(longer.acceleration[0][0]) / max(
        float(np.hypot(*(finish if longer is first else start).velocity)), 0.1
    )
    apart = start.place - start.velocity * pause - finish.place
    change = finish.velocity - start.velocity
    delay = float(np.clip(apart @ change / max(change @ change, 1e-12), -pause, 2 * pause))
    doubt = float(np.hypot(finish.doubt, start.doubt))
    if np.hypot(*(apart - change * delay)) > SLACK + CLEARLY * (first.noise + second.noise + doubt * pause):
        return None
    before, after = finish.velocity * (1 + fade * delay), start.velocity * (1 - fade * (pause - delay))
    return Joint(finish.place + finish.velocity * delay, before, after, doubt)
