"""The rink's data: its physical parameters, and the record types of the puck, the mallets and the events."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qtboard.physics.compiler import Compiler

SOURCES = ("physics/wall_collision.py", "physics/rink")
kernel = Compiler(*SOURCES)

STEPS_PER_SECOND = 120
TICKS_PER_STEP = 4
STEP = 1 / STEPS_PER_SECOND  # s: one row of controls in, one sample out
TICK = STEP / TICKS_PER_STEP  # s

Record = Any  # one element of a structured array, read as record["x"]
Records = NDArray[np.void]


class Rink(NamedTuple):
    """The physical parameters of the table, puck and mallets. All are floats, so that each kernel compiles once."""

    length: float
    half_width: float
    half_mouth: float
    half_line: float
    puck_radius: float
    film_drag: float  # λ, 1/s
    rim_drag: float  # κ, 1/m
    slide_drag: float  # m/s²; above 0 only when the puck does not float, and then it replaces λ
    spin_decay: float  # 1/s
    stop_speed: float
    rail_restitution: float
    rail_friction: float
    jump_speed: float  # a harder hit on a rail leaves the table
    mallet_radius: float
    mallet_speed: float
    mallet_restitution: float
    mallet_friction: float
    puck_share: float  # of a strike's change in relative velocity: M / (M + m)


def record_type(*names: str) -> np.dtype[np.void]:
    """Return a structured dtype of float64 fields, so that a flat float array can be viewed as its records."""
    return np.dtype([(name, np.float64) for name in names])


SAMPLE_FIELDS = ("x", "y", "vx", "vy", "spin", "angle")

PUCK = record_type(
    *SAMPLE_FIELDS,
    "live",  # 1 while it is on the table and free to be struck
    "zone",  # -1 wholly in the near half, 0 on the centreline, 1 wholly in the far half
    "last_contact",  # the mallet that it last met, or WALL
)
WALL = -1

MALLET = record_type(
    "x",
    "y",
    "vx",
    "vy",
    "facing",  # 1 if it defends the near goal, -1 if the far one
    "reach",  # how far past the middle of the table its centre can go
    "held_back",  # 1 while it is kept to the legal limit, until its target is back on its own side
    "keep_off",  # above 0 in a face-off: the least gap that it must leave to the puck
    "lifted",  # 1 while it is ordered off the table
    "solid",  # 0 from being lifted, or having the puck put under it, until it is clear again
    "target_x",  # the last row of controls
    "target_y",
    "tilt",
    "since_touch",  # s since it met the puck
    "since_report",  # s since a touch was reported
    "reported",  # that touch's zone and tilt, as one number
    "yielding",  # s for which it still gives way to the puck
    "strayed",  # 1 while it is where the rules do not allow it
)


class EventKind(IntEnum):
    NOTHING = 0
    RAIL = 1
    POST = 2
    GOAL_NEAR = 3
    GOAL_FAR = 4
    OFF_TABLE = 5
    REST = 6
    TOUCH = 7
    ZONE = 8  # the puck has reached the centreline or left it
    STRAY = 9  # a mallet has gone over the centreline, or too near in a face-off


EVENT = record_type(
    "kind",
    "time",  # s into the step
    "mallet",  # its index, or WALL
    *SAMPLE_FIELDS,  # the puck just afterwards
    "zone",
    "impact",  # closing speed of a contact
    "advance",  # the mallet's speed towards the other goal
    "tilt",
)
MAX_CONTACTS_PER_TICK = 8
MAX_EVENTS_PER_STEP = TICKS_PER_STEP * (MAX_CONTACTS_PER_TICK + 4)
