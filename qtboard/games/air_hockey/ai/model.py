"""The model of a computer player: its abilities, its memory, its random numbers and its delayed view of the table."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from qtboard.physics.compiler import Compiler
from qtboard.physics.rink.free_puck import advance_free
from qtboard.physics.rink.model import SOURCES, STEP, Record, Records, Rink, record_type

kernel = Compiler(*SOURCES, "games/air_hockey/ai")


class Skill(NamedTuple):
    """The abilities and preferences of one computer player. `levels.py` has the values."""

    reaction: float  # s: the age of what it sees; 0 for a side that a person plays
    commit: float  # s from deciding on a stroke to making it
    hand_speed: float  # m/s when it is not striking
    trap_speed: float  # m/s: it only blocks a faster puck
    learning: float  # the weight of the latest shot in what it remembers of shots
    # Defence
    guard_depth: float  # m in front of its goal
    guard_error: float  # m, standard deviation of where it waits
    guess_error: float  # m of standard deviation for each metre of a shot's path
    bank_error: float  # m more for a shot that slants, which is hard to judge even from close by
    reading: float  # the share of wind-ups at which it moves to the lane that it expects
    # Attack
    aim_error: float  # rad, standard deviation
    power: float  # its hardest stroke, as a share of the mallet's top speed
    patience: float  # s for which it drifts the puck, on average
    drift_speed: float  # m/s
    openness_weight: float  # how much an open lane counts in its choice of shot
    disguise: float  # the share of its shots that come from the one wind-up
    delays: float  # the share of those that have a time delay
    straight_preference: float  # added to the value of a straight shot
    under_preference: float
    over_preference: float
    passes: float = 0.0  # 1 if it never shoots, and sends the puck gently back instead


PERSON = Skill(*[0.0] * len(Skill._fields))
SKILL = record_type(*Skill._fields)

HISTORY_STEPS = 48  # how far back the table is remembered: longer than any reaction time
SNAPSHOT = record_type("x", "y", "vx", "vy", "spin", "live", "red_x", "red_y", "blue_x", "blue_y")

LANES = 6  # see lanes.py
NO_LANE = -1
CONTROLLED = 1.4  # m/s: a slower puck is under a player's control

_NUMBERS = record_type(
    "random",  # the state of its random numbers
    "task",
    "x",  # its mallet, in its own coordinates
    "y",
    "turn",  # 1 or -1 while it is going round the puck, so that it keeps to one way round
    "other_x",  # the other mallet, as it was one reaction time ago
    "other_y",
    "since_laid",  # s since the puck was put down by hand
    "free_shot",  # 1 while the other goal is open
    "time_limit",  # s for which the rules let it keep the puck
    # Defence
    "guard",  # standard scores of its errors, drawn anew for each attack
    "guess",
    "attacks",  # how many it has faced since the puck was put down
    "lapse",  # 1 if it will not react to this one
    "shot_due",  # 1 once the other side has the puck under control
    "wind_up",  # s for which it has seen the other side wound up
    "lined_up",  # the lane along which that wind-up points
    "expected",  # the lane that it guesses from earlier shots
    "trusts_line_up",  # 1 if it trusts the line-up instead
    "last_faced",  # the lane of the set shot that it has just seen, plus 1; or 0
    "fooled",  # the share of recent shots that did not go where they were lined up
    # Attack
    "held",  # s for which it has seen the puck on its side
    "hold",  # s for which it means to keep it
    "drift",  # the pattern in which it moves the puck
    "drift_side",  # 1, or -1 for the pattern's mirror image
    "leg",  # the corner of the pattern to which it last sent the puck
    "lane",  # of the planned shot, or NO_LANE if the shot is hidden and yet to be chosen
    "shot",  # 1 from a shot until it has seen the result
    "axis",  # the heading of the wind-up
    "pause",  # steps of time delay
    # The planned stroke: the mallet starts beside the puck, and passes the contact point at a set velocity.
    "due",  # steps until the contact
    "swing",  # steps of the stroke before the contact
    "start_x",
    "start_y",
    "follows_puck",  # 1 if the mallet moves along with the puck until the swing
    "contact_x",
    "contact_y",
    "stroke_vx",
    "stroke_vy",
    "puck_x",  # the puck expected at the contact
    "puck_y",
    "puck_vx",
    "puck_vy",
    "finish_x",  # where the mallet goes afterwards
    "finish_y",
)
# For each lane: how well its own recent shots did there, and the share of the other side's that came that way.
AI_STATE = np.dtype([*_NUMBERS.descr, ("worked", np.float64, LANES), ("faced", np.float64, LANES)])


class Task(IntEnum):
    GUARD = 0
    TOUCH = 1  # a trap, a tap or a clearance
    FACE_OFF = 2
    SHOT = 3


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
def chance(ai: Record, probability: float) -> bool:
    return uniform(ai, 0.0, 1.0) < probability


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
def remember(puck: Record, mallets: Records, snapshot: Record) -> None:
    copy_puck(puck, snapshot)
    snapshot["red_x"], snapshot["red_y"] = mallets[0]["x"], mallets[0]["y"]
    snapshot["blue_x"], snapshot["blue_y"] = mallets[1]["x"], mallets[1]["y"]


@kernel
def observe(rink: Rink, ai: Record, snapshot: Record, side: int, facing: float, seen: Record) -> None:
    """Fill `seen` with a snapshot's puck, and `ai` with its other mallet, in the player's own coordinates."""
    copy_puck(snapshot, seen)
    seen["x"], seen["y"] = flip_for_side(rink, facing, seen["x"], seen["y"])
    seen["vx"] *= facing
    seen["vy"] *= facing
    x, y = (snapshot["red_x"], snapshot["red_y"]) if side else (snapshot["blue_x"], snapshot["blue_y"])
    ai["other_x"], ai["other_y"] = flip_for_side(rink, facing, x, y)


@kernel
def speed_of(body: Record) -> float:
    return math.sqrt(body["vx"] ** 2 + body["vy"] ** 2)


@kernel
def predict_puck(rink: Rink, puck: Record, time: float, later: Record) -> None:
    """Fill `later` with the puck as it will be after `time`, if no mallet touches it."""
    copy_puck(puck, later)
    if later["live"]:
        advance_free(rink, later, time)
