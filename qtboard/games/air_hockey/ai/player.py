"""A computer player's defence, its decision at each step, and the loop that runs the physics with the players in it."""

import math

from qtboard.core.arrays import Floats, Floats32
from qtboard.games.air_hockey.ai.choose_shot import plan_attack
from qtboard.games.air_hockey.ai.mallet_control import EARLY, clamp_mallet, guard_depth, next_target, stroke_point
from qtboard.games.air_hockey.ai.model import (
    HISTORY_STEPS,
    Task,
    copy_puck,
    flip_for_side,
    kernel,
    near_normal,
    observe_puck,
    predict_puck,
    reaction_steps,
    uniform,
)
from qtboard.physics.rink.model import STEP, Record, Records, Rink
from qtboard.physics.rink.step import step

SLOWEST_SHOT = 0.25  # m/s towards the goal
WIDE = 0.12  # m: a shot guessed to miss the mouth by more is let go
BANK_ERROR = 1.5  # each bank adds this many times the error of a straight shot

SEEN, NOW, LATER, TRIAL = range(4)  # indices of the scratch pucks: as observed, estimated now, predicted, and tried
SCRATCH_PUCKS = 4
PLANNING_STEPS = 2  # it plans at 60 Hz
FACE_OFF_MARGIN = 0.08  # m more than the rules ask
OFF_PLAN = 0.012  # m: a stroke is given up when the puck or the mallet is this far from where it should be


@kernel
def predict_crossing(rink: Rink, seen: Record, x: float) -> tuple[float, float, float]:
    """Predict the puck's path to `x` by mirror reflections. Return its y there, the distance and the bank count."""
    time = (x - seen["x"]) / seen["vx"]
    lane = 2 * (rink.half_width - rink.puck_radius)
    unfolded = seen["y"] + seen["vy"] * time
    banks = math.floor(unfolded / lane + 0.5)
    y = (unfolded - banks * lane) * (-1.0 if banks % 2 else 1.0)
    return y, math.hypot(seen["vx"], seen["vy"]) * abs(time), float(abs(banks))


@kernel
def guard_position(rink: Rink, ai: Record, skill: Record, seen: Record) -> tuple[float, float]:
    """Return where the mallet defends: in the path of a shot, or else between the puck and the goal's middle."""
    depth = guard_depth(rink, skill)
    if seen["vx"] < -SLOWEST_SHOT and seen["x"] > depth:
        at_goal, path, banks = predict_crossing(rink, seen, 0.0)
        error = ai["guess"] * skill["guess_error"] * path * (1.0 + BANK_ERROR * banks)
        if abs(at_goal + error) < rink.half_mouth + WIDE:
            return depth, predict_crossing(rink, seen, depth)[0] + error
    # It backs into the mouth as the puck comes level with it.
    depth = min(depth, max(rink.mallet_radius, seen["x"] / 2))
    shade = seen["y"] * depth / max(seen["x"], depth)
    return depth, min(max(shade, -rink.half_mouth), rink.half_mouth) + ai["guard"] * skill["guard_error"]


@kernel
def _track_possession(rink: Rink, ai: Record, skill: Record, seen: Record) -> None:
    if seen["live"] and seen["x"] < rink.length / 2 + rink.puck_radius:
        if ai["held"] == 0.0:
            ai["sets_up"] = uniform(ai, 0.0, 1.0) < skill["set_up_share"] and not ai["free_shot"]
        ai["held"] += STEP
    elif ai["held"] > 0.0 or not seen["live"]:
        ai["held"], ai["guard"], ai["guess"] = 0.0, near_normal(ai), near_normal(ai)


@kernel
def _stroke_still_valid(rink: Rink, ai: Record, skill: Record, mallet: Record, scratch: Records) -> bool:
    """Return True if the planned stroke can still work, or has begun and its result cannot be seen yet."""
    due, later = ai["due"], scratch[LATER]
    if due < ai["swing"]:
        return bool(due > -reaction_steps(skill))
    predict_puck(rink, scratch[NOW], (due - EARLY) * STEP, later)
    x, y = stroke_point(ai, ai["swing"])
    late = due == ai["swing"] and math.hypot(x - ai["x"], y - ai["y"]) > OFF_PLAN
    astray = math.hypot(later["x"] - ai["puck_x"], later["y"] - ai["puck_y"]) > OFF_PLAN
    return not (late or astray or mallet["since_touch"] < skill["reaction"] or not later["live"])


@kernel
def _choose_task(rink: Rink, ai: Record, skill: Record, mallet: Record, scratch: Records, clock: int) -> None:
    seen, now = scratch[SEEN], scratch[NOW]
    if mallet["keep_off"]:
        ai["task"] = Task.FACE_OFF.value
    elif ai["task"] == Task.STROKE.value:
        ai["due"] -= 1.0
        if not _stroke_still_valid(rink, ai, skill, mallet, scratch):
            ai["task"] = Task.GUARD.value
    elif seen["live"]:
        # It feels its own touch, and so knows that what it sees is out of date.
        current = min(mallet["since_touch"], ai["since_laid"]) > (reaction_steps(skill) + 1) * STEP
        plans = current and clock % PLANNING_STEPS == 0 and now["live"] > 0.0
        found = plans and plan_attack(rink, ai, skill, now, scratch[LATER], scratch[TRIAL])
        ai["task"] = Task.STROKE.value if found else Task.GUARD.value


@kernel
def _destination(rink: Rink, ai: Record, skill: Record, mallet: Record, scratch: Records) -> tuple[float, float]:
    """Return where the computer's mallet should go, measured from its own goal.

    It also marks the estimated puck, `scratch[NOW]`, as not live when the mallet need not steer round it.
    """
    seen, now = scratch[SEEN], scratch[NOW]
    if ai["task"] == Task.FACE_OFF.value:
        now["live"] = 0.0
        gap = max(mallet["keep_off"], rink.half_line) + FACE_OFF_MARGIN
        return rink.length / 2 - rink.puck_radius - rink.mallet_radius - gap, 0.0
    if ai["task"] == Task.STROKE.value:
        if ai["due"] > 0.0:
            return stroke_point(ai, ai["swing"])
        now["live"] = 0.0
        return ai["finish_x"], ai["finish_y"]
    if ai["since_laid"] < skill["reaction"] + STEP:  # it might walk into a puck that it has not seen yet
        return ai["x"], ai["y"]
    if not seen["live"]:
        return guard_depth(rink, skill), 0.0
    if mallet["since_touch"] < skill["reaction"]:
        return ai["x"], ai["y"]
    if seen["x"] > ai["x"] and math.hypot(now["vx"], now["vy"]) > 1.0:
        now["live"] = 0.0  # a shot is there to be met
    return guard_position(rink, ai, skill, seen)


@kernel
def think(
    rink: Rink, ai: Record, skill: Record, mallet: Record, history: Records, clock: int, scratch: Records
) -> tuple[float, float]:
    """Return a computer player's next mallet target, from the puck as it was one reaction time ago."""
    facing = mallet["facing"]
    ai["x"], ai["y"] = flip_for_side(rink, facing, mallet["x"], mallet["y"])
    ai["since_laid"] += STEP
    observe_puck(rink, history, clock - reaction_steps(skill), facing, scratch[SEEN])
    predict_puck(rink, scratch[SEEN], reaction_steps(skill) * STEP, scratch[NOW])
    _track_possession(rink, ai, skill, scratch[SEEN])
    _choose_task(rink, ai, skill, mallet, scratch, clock)
    if ai["task"] == Task.STROKE.value and -ai["follow"] < ai["due"] <= ai["swing"]:
        x, y = stroke_point(ai, ai["due"] - 1.0)
    else:
        x, y = _destination(rink, ai, skill, mallet, scratch)
        x, y = next_target(rink, ai, skill, mallet, scratch[NOW], x, y)
    x, y = clamp_mallet(rink, x, y)
    return flip_for_side(rink, facing, x, y)


@kernel
def run_steps(
    rink: Rink,
    skills: Records,
    clock: int,
    pucks: Records,
    mallets: Records,
    ai_states: Records,
    history: Records,
    scratch: Records,
    controls: Floats32,
    samples: Floats,
    events: Records,
) -> int:
    """Run a physics step for each row of `controls`, stopping after one with events. Return the number run.

    A computer player thinks at every step, and its rows of NaN in `controls` are filled in with its targets.
    """
    puck = pucks[0]
    for row in range(len(controls)):
        now = clock + row
        copy_puck(puck, history[now % HISTORY_STEPS])
        for side in range(len(mallets)):
            if skills[side]["reaction"]:
                x, y = think(rink, ai_states[side], skills[side], mallets[side], history, now, scratch)
                if math.isnan(controls[row, side, 0]):
                    controls[row, side, 0], controls[row, side, 1], controls[row, side, 2] = x, y, 0.0
        step(rink, puck, mallets, controls[row], samples[row], events)
        if events[0]["kind"]:
            return row + 1
    return len(controls)
