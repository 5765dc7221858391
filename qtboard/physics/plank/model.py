"""The shuffleboard engine's data: its parameters, its results, and its working memory (the world).

The shot weight is always the last. The world is one record that holds the plank and every body on it. A body is a box
with rounded corners: a weight has a radius and no box; a cushion is a box with no width; a gutter is a box that a
weight touches just as its centre leaves the plank. So one routine detects collisions, banks and falls.
"""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from qtboard.core.arrays import Bools, Floats
from qtboard.core.units import GRAVITY
from qtboard.physics.compiler import Compiler
from qtboard.physics.plank.friction import CELLS, friction_table

kernel = Compiler("physics/plank", "physics/wall_collision.py")

# Records of the dtypes below. Kernels read their fields as attributes, which numpy's types cannot express.
World: TypeAlias = Any
Body: TypeAlias = Any
Contact: TypeAlias = Any
Records: TypeAlias = NDArray[Any]
Masses: TypeAlias = tuple[float, ...]  # of each weight, the shot weight last; empty if all are alike

MAX_WEIGHTS = 56  # with cushions and gutters, a set of bodies fits the bits of one integer
MAX_BODIES = MAX_WEIGHTS + 6
MAX_CONTACTS = 4 * MAX_WEIGHTS
TOUCHING = 1e-9  # m: bodies nearer than this touch

RESTING, SLIDING, FALLEN, CUSHION, GUTTER = range(5)
NO_BODY = -1


class Accuracy(NamedTuple):
    """How much work a shot is given. The defaults are those of play, which old replays are verified by."""

    tolerance: float = 2e-8  # m: the error that one step may add to where a weight stops
    stop_tolerance: float = 0.0  # m: a larger error allowed close to a stop, where no collision can magnify it much
    tick: float = 1e-3  # s: the step of resting contact
    max_events: int = 200_000  # steps, contacts and falls, after which a shot is stopped where it is


PRECISE = Accuracy()


class Plank(NamedTuple):
    """The physical parameters of a plank, all floats. There are no cushions if `cushion_start >= cushion_end`."""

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


def _fields(kind: str, names: str) -> list[tuple[str, str]]:
    return [(name, kind) for name in names.split()]


BODY = np.dtype(
    [
        *_fields("f8", "low_x high_x low_y high_y"),  # bounding box of its current segment
        *_fields("f8", "event_time"),  # the time of its next event
        *_fields("i8", "partner"),  # the body that it hits then; NO_BODY if its segment just ends
        *_fields("i8", "state"),
        *_fields("i8", "links"),  # bit set of the bodies that it is in resting contact with
        *_fields("f8", "x y vx vy spin"),  # as of the last time that it was advanced
        *_fields("f8", "radius half_x half_y"),
        *_fields("f8", "mass"),  # of a weight, in any unit: only ratios matter
        *_fields("?", "struck banked pressed stopping"),
        # The current trajectory segment, as polynomials in the time since `start`.
        *_fields("f8", "start end"),
        ("path_x", "f8", (6,)),
        ("path_y", "f8", (6,)),
        ("path_spin", "f8", (4,)),
        *_fields("f8", "jerk_x jerk_y"),  # upper bounds over the segment
        *_fields("f8", "chord_x chord_y bulge"),  # the bulge bounds the distance from the chord, times its length
        *_fields("f8", "step_share"),  # the next step to try, as a share of the time left to slide
        *_fields("f8", "next_vx next_vy next_spin grip_x grip_y"),  # unknowns of a tick of resting contact
    ],
    align=True,
)

CONTACT = np.dtype(
    [
        *_fields("i8", "first second"),  # the first is a weight, and has the lower index
        *_fields("f8", "gap nx ny"),  # the normal points at the first
        *_fields("f8", "speed"),  # their highest closing speed
        *_fields("f8", "least push drag"),  # in a tick: least separating speed, and impulses over the first's mass
    ],
    align=True,
)

WORLD = np.dtype(
    [
        *_fields("f8", "length width radius restitution cushion_restitution cushion_friction"),
        *_fields("f8", "tolerance stop_tolerance tick"),
        *_fields("f8", "braking"),  # μg
        # Gravity along the surface is (pull_x + pull_xx·x + pull_xy·y, pull_y + pull_xy·x + pull_yy·y).
        *_fields("f8", "pull_x pull_y pull_xx pull_xy pull_yy curvature"),
        *_fields("i8", "weights solids count"),  # bodies are the weights, then the cushions, then the gutters
        *_fields("f8", "now"),
        *_fields("i8", "changed"),  # bit set of the weights whose segments the current event ended
        *_fields("i8", "events max_events impacts contact_count"),
        *_fields("?", "may_overlap"),  # some weights may overlap
        ("stages", "f8", (7, 5)),
        ("bodies", BODY, (MAX_BODIES,)),
        ("contacts", CONTACT, (MAX_CONTACTS,)),
        ("links", CONTACT, (MAX_CONTACTS,)),
        ("friction", "f8", (CELLS, 2, 4)),
    ],
    align=True,
)

IMPACT = np.dtype([*_fields("f8", "time speed"), *_fields("i8", "first second state")], align=True)
SEGMENT = np.dtype([("weight", "i8"), ("start", "f8"), ("paths", "f8", (3, 6))], align=True)


def make_world(plank: Plank, weights: int, accuracy: Accuracy, masses: Masses) -> Records:
    """Return a one-element WORLD array for this many weights, the shot weight included. It is not thread-safe."""
    if weights > MAX_WEIGHTS:
        raise ValueError(f"the engine holds at most {MAX_WEIGHTS} weights, not {weights}")
    worlds = np.zeros(1, WORLD)
    world = worlds[0]
    for name in ("radius", "restitution", "cushion_restitution", "cushion_friction"):
        world[name] = getattr(plank, name)
    world["tolerance"], world["stop_tolerance"], world["tick"], world["max_events"] = accuracy
    world["braking"] = plank.friction * GRAVITY
    world["friction"] = friction_table()
    _set_slope(world, plank)
    world["bodies"]["radius"][:weights] = plank.radius
    world["bodies"]["mass"][:weights] = masses or 1.0
    middle, half = (plank.cushion_start + plank.cushion_end) / 2.0, (plank.cushion_end - plank.cushion_start) / 2.0
    cushions = [(middle, side * plank.width / 2.0, half, 0.0) for side in (1.0, -1.0) if half > 0.0]
    world["weights"], world["solids"] = weights, weights + len(cushions)
    _set_fixed_bodies(world, weights, CUSHION, cushions)
    set_edges(world, plank.length, plank.width)
    return worlds


def set_edges(world: World, length: float, width: float) -> None:
    """Place the gutters round a surface of this size. The slopes and the cushions stay as they are."""
    beyond = world["radius"] + 2.0 * TOUCHING
    ends = [(x, 0.0, 0.0, width) for x in (-beyond, length + beyond)]
    sides = [(length / 2.0, side * (width / 2.0 + beyond), length, 0.0) for side in (1.0, -1.0)]
    world["length"], world["width"], world["count"] = length, width, world["solids"] + len(ends + sides)
    _set_fixed_bodies(world, world["solids"], GUTTER, ends + sides)


def _set_slope(world: World, plank: Plank) -> None:
    length, width = plank.length, plank.width
    world["pull_x"] = GRAVITY * 4.0 * plank.sway / length
    world["pull_y"] = GRAVITY * (plank.lean - plank.warp) / width
    world["pull_xx"] = xx = -GRAVITY * 8.0 * plank.sway / length**2
    world["pull_xy"] = xy = GRAVITY * 2.0 * plank.warp / (length * width)
    world["pull_yy"] = yy = GRAVITY * 8.0 * plank.crown / width**2
    world["curvature"] = max(abs(xx), abs(yy)) + abs(xy)


def _set_fixed_bodies(world: World, first: int, state: int, boxes: list[tuple[float, float, float, float]]) -> None:
    if not boxes:
        return
    fixed = world["bodies"][first : first + len(boxes)]
    x, y, half_x, half_y = np.array(boxes).T
    fixed["x"], fixed["y"], fixed["half_x"], fixed["half_y"] = x, y, half_x, half_y
    fixed["low_x"], fixed["high_x"], fixed["low_y"], fixed["high_y"] = x - half_x, x + half_x, y - half_y, y + half_y
    fixed["state"], fixed["end"] = state, np.inf
