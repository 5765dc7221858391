"""The model of a computer player: its skill levels, its memory, its random numbers and its delayed view of the puck."""

import math
from enum import IntEnum
from typing import NamedTuple

from qtboard.physics.compiler import Compiler
from qtboard.physics.rink.free_puck import advance_free
from qtboard.physics.rink.model import SOURCES, STEP, Record, Records, Rink, record_type

kernel = Compiler(*SOURCES, "games/air_hockey/ai")


class Skill(NamedTuple):
    """The abilities of one level of computer player. All the values are chosen, not measured."""

    reaction: float  # s: the age of what it sees; 0 for a side that a person plays
    commit: float  # s from deciding on a stroke to starting it
    hand_speed: float  # m/s when it is not striking
    guard_depth: float  # m in front of its goal
    guard_error: float  # m, standard deviation of where it waits
    guess_error: float  # m of standard deviation for each metre of a shot's path
    aim_error: float  # rad, standard deviation
    power: float  # its hardest shot, as a share of a full strike
    bank_share: float  # of its shots
    set_up_share: float  # of its possessions
    trap_speed: float  # m/s: it only blocks a faster puck


SKILLS = {
    "novice": Skill(0.340, 0.340, 2.2, 0.23, 0.028, 0.030, 0.055, 0.50, 0.15, 0.15, 1.6),
    "club": Skill(0.235, 0.260, 3.0, 0.25, 0.011, 0.020, 0.035, 0.66, 0.30, 0.30, 2.4),
    "league": Skill(0.150, 0.190, 4.0, 0.27, 0.007, 0.016, 0.022, 0.82, 0.50, 0.40, 3.2),
    "champion": Skill(0.090, 0.130, 5.0, 0.29, 0.006, 0.016, 0.012, 1.00, 0.65, 0.50, 4.0),
}
PERSON = Skill(*[0.0] * len(Skill._fields))
SKILL = record_type(*Skill._fields)

HISTORY_STEPS = 48  # how far back the puck is remembered: longer than any reaction time
PUCK_SNAPSHOT = record_type("x", "y", "vx", "vy", "spin", "live")

AI_STATE = record_type(
    "random",  # the state of its random numbers
    "task",
    "x",  # its mallet, in its own coordinates
    "y",
    "guard",  # standard scores of its errors in defence, drawn anew for each attack
    "guess",
    "held",  # s for which it has seen the puck on its side
    "sets_up",  # 1 while it means to move the puck to a better place before it shoots
    "since_laid",  # s since the puck was put down by hand
    "free_shot",  # 1 while the other goal is open
    # The planned stroke: the mallet passes the contact point at a steady velocity.
    "due",  # steps until the contact
    "swing",  # steps of the stroke before the contact
    "follow",  # and after it
    "contact_x",
    "contact_y",
    "stroke_vx",
    "stroke_vy",
    "puck_x",  # where the puck is expected then
    "puck_y",
    "finish_x",  # where the mallet goes afterwards
    "finish_y",
)


class Task(IntEnum):
    GUARD = 0
    STROKE = 1
    FACE_OFF = 2


# Park and Miller's generator, whose state is exact in a float64.
RANDOM_MODULUS = 2**31 - 1
_RANDOM_MULTIPLIER = 48271


@kernel
def uniform(ai: Record, low: float, high: float) -> float:
    """Draw a uniform random number between `low` and `high` from the player's own generator."""
    state = int(ai["random"]) * _RANDOM_MULTIPLIER % RANDOM_MODULUS
    ai["random"] = state
    return low + (high - low) * state / RANDOM_MODULUS


@kernel
def near_normal(ai: Record) -> float:
    """Draw a roughly normal random number with mean 0 and standard deviation 1."""
    return uniform(ai, -1.0, 1.0) + uniform(ai, -1.0, 1.0) + uniform(ai, -1.0, 1.0)


@kernel
def copy_puck(source: Record, copy: Record) -> None:
    copy["x"], copy["y"], copy["vx"], copy["vy"] = source["x"], source["y"], source["vx"], source["vy"]
    copy["spin"], copy["live"] = source["spin"], source["live"]


@kernel
def reaction_steps(skill: Record) -> int:
    return int(math.ceil(skill["reaction"] / STEP - 1e-9))  # noqa: RUF046


@kernel
def flip_for_side(rink: Rink, facing: float, x: float, y: float) -> tuple[float, float]:
    """Convert a point from the table's coordinates to a player's own, or back."""
    return (x, y) if facing > 0.0 else (rink.length - x, -y)


@kernel
def observe_puck(rink: Rink, history: Records, clock: int, facing: float, seen: Record) -> None:
    """Fill `seen` with the puck as it was at step `clock`, in the player's own coordinates."""
    copy_puck(history[clock % HISTORY_STEPS], seen)
    seen["x"], seen["y"] = flip_for_side(rink, facing, seen["x"], seen["y"])
    seen["vx"] *= facing
    seen["vy"] *= facing


@kernel
def predict_puck(rink: Rink, puck: Record, time: float, later: Record) -> None:
    """Fill `later` with the puck as it will be after `time`, if no mallet touches it."""
    copy_puck(puck, later)
    if later["live"]:
        advance_free(rink, later, time)
