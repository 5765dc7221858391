"""What the computer does with the puck in air hockey: trap it, drift it, shoot, or get rid of it in time."""

import math

from qtboard.games.air_hockey.ai.drift import DRIFTS, LEGS, plan_drift, plan_rescue, plan_trap, time_to_corner
from qtboard.games.air_hockey.ai.mallet_control import EARLY, guard_depth, plan_touch, travel_time
from qtboard.games.air_hockey.ai.model import CONTROLLED, Task, chance, kernel, predict_puck, speed_of, uniform
from qtboard.games.air_hockey.ai.shot import plan_shot, stroke_speed
from qtboard.physics.rink.model import STEP, Record, Rink

MOMENTS = 6  # future times at which it considers hitting the puck
MOMENT_STEPS = 12  # between them
AT_ONCE = 0.5  # s: if it means to keep the puck for less, it shoots at the first chance
SHOOTING_RANGE = 0.3  # of the table's length: it drifts the puck at least this far forward for a shot
SPARE_TIME = 2.0  # s before the time limit, and three reaction times more, at which it stops drifting
PASS_SPEED, PASS_WIDTH = 0.9, 0.55  # m/s, and a share of the table's half width
CLEAR_AFTER = 0.6  # s after that, when any shot out of the half will do


@kernel
def begin_possession(ai: Record, skill: Record) -> None:
    """Decide how long to keep the puck, and in what pattern."""
    ai["hold"] = 0.0 if ai["free_shot"] else skill["patience"] * uniform(ai, 0.1, 1.9)
    ai["drift"], ai["leg"] = int(uniform(ai, 0.0, len(DRIFTS))), int(uniform(ai, 0.0, LEGS))
    ai["drift_side"] = 1.0 if chance(ai, 0.5) else -1.0


@kernel
def _plan_clearance(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    heading, speed = uniform(ai, -1.3, 1.3), 1.5 * stroke_speed(rink, ai, skill)
    if not plan_touch(rink, ai, skill, puck, due, speed * math.cos(heading), speed * math.sin(heading)):
        return False
    ai["finish_x"], ai["finish_y"] = guard_depth(rink, skill), 0.0
    return True


@kernel
def _plan_pass(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    """Plan to send the puck gently into the other half, wide of the goal."""
    dx, dy = rink.length - puck["x"], math.copysign(PASS_WIDTH * rink.half_width, puck["y"]) - puck["y"]
    speed = math.sqrt(PASS_SPEED**2 + 1.5 * rink.slide_drag * dx) / math.hypot(dx, dy)
    return plan_touch(rink, ai, skill, puck, due, dx * speed, dy * speed)


@kernel
def _plan_moment(rink: Rink, ai: Record, skill: Record, puck: Record, due: int, at_corner: bool) -> Task:
    """Plan a stroke at `puck`, as it is in `due` steps, and return its task. That is GUARD if there is none."""
    speed, held = speed_of(puck), ai["held"] + due * STEP
    if not puck["live"] or puck["x"] > rink.length / 2 + rink.puck_radius or speed > skill["trap_speed"]:
        return Task.GUARD
    late = held - (ai["time_limit"] - SPARE_TIME - 3.0 * skill["reaction"])
    eager = late > 0.0 or ai["hold"] < AT_ONCE
    on_the_line = puck["x"] > rink.length / 2 - 3 * rink.puck_radius
    if speed > CONTROLLED and late < CLEAR_AFTER:
        return Task.TOUCH if not on_the_line and plan_trap(rink, ai, skill, puck, due) else Task.GUARD
    if on_the_line and puck["vx"] < -0.25 and not eager:
        return Task.GUARD  # it is coming
    ready = eager or on_the_line or (at_corner and held > ai["hold"] and puck["x"] > SHOOTING_RANGE * rink.length)
    if skill["passes"]:
        if _plan_pass(rink, ai, skill, puck, due):
            return Task.TOUCH
    elif ready and plan_shot(rink, ai, skill, puck, due):
        return Task.SHOT
    if (late > CLEAR_AFTER or on_the_line) and _plan_clearance(rink, ai, skill, puck, due):
        return Task.TOUCH
    if late < 0.0 and not ai["free_shot"] and plan_drift(rink, ai, skill, puck, due):
        return Task.TOUCH
    return Task.GUARD


@kernel
def plan_attack(rink: Rink, ai: Record, skill: Record, now: Record, later: Record, trial: Record) -> Task:
    """Plan the next stroke at the puck `now`, and return its task, or GUARD. The other pucks are scratch."""
    slow = speed_of(now) < CONTROLLED
    if slow and now["x"] > rink.length / 2 + rink.puck_radius:
        return Task.GUARD  # a drift that is coming its way is about to be shot
    soonest = max(skill["commit"], travel_time(rink, ai, skill, now["x"], now["y"]) if slow else 0.0)
    first = int(soonest / STEP + uniform(ai, 2.0, MOMENT_STEPS))
    corner = time_to_corner(rink, ai, now) if slow else 0.0
    for moment in range(-1 if corner else 0, MOMENTS):
        due = first + moment * MOMENT_STEPS if moment >= 0 else max(first, int(corner / STEP))
        predict_puck(rink, now, (due - EARLY) * STEP, later)
        task = _plan_moment(rink, ai, skill, later, due, moment < 0)
        if task != Task.GUARD:
            return task
    # Nothing is on, so the puck is on a rail or behind the mallet's reach.
    due = first + int(uniform(ai, 0.0, MOMENTS * MOMENT_STEPS))
    predict_puck(rink, now, (due - EARLY) * STEP, later)
    stuck = later["live"] > 0.0 and speed_of(later) < CONTROLLED and later["x"] < rink.length / 2
    return Task.TOUCH if stuck and plan_rescue(rink, ai, skill, later, trial, due) else Task.GUARD
