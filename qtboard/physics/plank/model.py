"""What the shuffleboard engine takes and gives. SI units; the shot weight is always the last."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from qtboard.arrays import Bools, Floats


class Plank(NamedTuple):
    """The physical parameters of a plank and its weights. There are no cushions if `cushion_start >= cushion_end`.

    Every field is a float.
    """

    length: float
    width: float
    radius: float
    friction: float
    crown: float
    sway: float
    lean: float
    warp: float
    restitution: float
    cushion_start: float
    cushion_end: float
    cushion_restitution: float
    cushion_friction: float


@dataclass(frozen=True)
class ShotResults:
    """The final positions after each of m shots into the same n weights. A fallen weight is where it fell."""

    positions: Floats  # (m, n + 1, 2)
    fallen: Bools  # (m, n + 1)
    banked: Bools  # (m,): a cushion pushed the shot weight


class Impact(NamedTuple):
    """A collision or a fall during a shot. `first` and `second` are indices of weights."""

    time: float
    kind: Literal["contact", "cushion", "fall"]
    first: int
    second: int  # −1 unless two weights met
    speed: float  # the closing speed, or the speed at the fall


@dataclass(frozen=True)
class ShotTrace:
    """One shot into n weights, in full: every weight's state over time, the impacts and the final positions."""

    times: Floats  # (k,), non-decreasing; an impact has a sample just before it and one just after
    states: Floats  # (k, n + 1, 6): x, y, vx, vy, spin, and the angle turned since the start
    impacts: tuple[Impact, ...]
    positions: Floats  # (n + 1, 2)
    fallen: Bools  # (n + 1,)
    struck: Bools  # (n + 1,): pushed by another weight
    banked: bool
    duration: float
