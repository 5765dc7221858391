"""A computer player's decision at each step, and the loop that runs the physics with the players in it."""

import math

from qtboard.core.arrays import Floats, Floats32
from qtboard.games.air_hockey.ai.choose_shot import begin_possession, plan_attack
from qtboard.games.air_hockey.ai.defence import SLOWEST_SHOT, begin_defence, guard_position, read_attacker
from qtboard.games.air_hockey.ai.mallet_control import (
    EARLY,
    clamp_mallet,
    guard_depth,
    hand_speed,
    next_target,
    swing_target,
)
from qtboard.games.air_hockey.ai.model import (
    HISTORY_STEPS,
    Task,
    flip_for_side,
    kernel,
    observe,
    predict_puck,
    reaction_steps,
    remember,
    speed_of,
)
from qtboard.games.air_hockey.ai.shot import note_result, release_shot, wind_up_gap
from qtboard.physics.rink.model import STEP, Record, Records, Rink
from qtboard.physics.rink.step import step

SEEN, NOW, LATER, TRIAL = range(4)  # indices of the scratch pucks: as observed, estimated now, predicted, and tried
SCRATCH_PUCKS = 4
PLANNING_STEPS = 3  # it plans at 40 Hz
FACE_OFF_MARGIN = 0.08  # m more than the rules ask
OFF_PLAN = 0.012  # m: a stroke is given up when the puck is this far from where it should be
OFF_START = 0.004  # m for each step of the swing: and when the mallet is
EASY_SPEED = 1.3  # m/s at which it moves round the puck when there is no hurry


@kernel
def _track_possession(rink: Rink, ai: Record, skill: Record, seen: Record) -> None:
    if not seen["live"]:
        note_result(ai, skill, seen["x"] >= rink.length)
    if seen["live"] and seen["x"] < rink.length / 2 + rink.puck_radius + rink.half_line:
        if ai["held"] == 0.0:
            note_result(ai, skill, False)
            begin_possession(ai, skill)
        ai["held"] += STEP
    elif ai["held"] > 0.0 or not seen["live"]:
        ai["attacks"] += seen["live"]
        ai["held"] = 0.0
        begin_defence(ai)


@kernel
def _stroke_still_valid(rink: Rink, ai: Record, skill: Record, mallet: Record, scratch: Records) -> bool:
    """Return True if the planned stroke can still work, or has begun and its result cannot be seen yet."""
    due, later = ai["due"], scratch[LATER]
    if due < ai["swing"]:
        return bool(due > -reaction_steps(skill))
    predict_puck(rink, scratch[NOW], (due - EARLY) * STEP, later)
    late = due == ai["swing"] and math.hypot(ai["start_x"] - ai["x"], ai["start_y"] - ai["y"]) > OFF_START * (due + 2)
    astray = math.hypot(later["x"] - ai["puck_x"], later["y"] - ai["puck_y"]) > OFF_PLAN
    return not (late or astray or mallet["since_touch"] < skill["reaction"] or not later["live"])


@kernel
def _striking(ai: Record) -> bool:
    return bool(ai["task"] == Task.TOUCH.value or ai["task"] == Task.SHOT.value)


@kernel
def _choose_task(rink: Rink, ai: Record, skill: Record, mallet: Record, scratch: Records, clock: int) -> None:
    seen, now = scratch[SEEN], scratch[NOW]
    if mallet["keep_off"]:
        ai["task"] = Task.FACE_OFF.value
    elif _striking(ai):
        ai["due"] -= 1.0
        if not _stroke_still_valid(rink, ai, skill, mallet, scratch):
            ai["task"] = Task.GUARD.value
        elif ai["task"] == Task.SHOT.value and ai["due"] == ai["swing"]:
            release_shot(rink, ai, skill, scratch[LATER])
    elif seen["live"]:
        # It feels its own touch, and so knows that what it sees is out of date.
        current = min(mallet["since_touch"], ai["since_laid"]) > (reaction_steps(skill) + 1) * STEP
        due = clock % PLANNING_STEPS == 0 or ai["due"] < 0.0  # and at once after a stroke
        ai["task"] = Task.GUARD.value
        if seen["vx"] > -SLOWEST_SHOT and seen["x"] < rink.length / 2:
            ai["lapse"] = 0.0
        if current and due and now["live"] and not ai["lapse"]:
            ai["due"] = 0.0
            ai["task"] = plan_attack(rink, ai, skill, now, scratch[LATER], scratch[TRIAL]).value


@kernel
def _approach(rink: Rink, ai: Record, skill: Record, mallet: Record, now: Record) -> tuple[float, float]:
    """Return the mallet's target on its way to the start of the swing."""
    x, y, top_speed = ai["start_x"], ai["start_y"], hand_speed(rink, skill)
    if not ai["follows_puck"]:
        return next_target(rink, ai, mallet, now, x, y, top_speed)
    # It takes up its place beside the puck as if that stood still, and moves along with it.
    lead = (ai["swing"] - EARLY) * STEP
    dx, dy = x - ai["puck_x"] + ai["puck_vx"] * lead, y - ai["puck_y"] + ai["puck_vy"] * lead
    spare, share = ai["due"] - ai["swing"], 1.0
    if ai["task"] == Task.SHOT.value:
        distance, touching = math.hypot(dx, dy), rink.puck_radius + rink.mallet_radius
        spare, share = spare - ai["pause"], (touching + wind_up_gap(ai, distance - touching)) / distance
    x, y = now["x"] + share * dx, now["y"] + share * dy
    needed = 3.0 * math.hypot(x - ai["x"], y - ai["y"]) / (max(spare, 1.0) * STEP)
    x, y = next_target(rink, ai, mallet, now, x, y, min(top_speed, max(EASY_SPEED, needed)))
    return x + now["vx"] * STEP, y + now["vy"] * STEP


@kernel
def _destination(rink: Rink, ai: Record, skill: Record, mallet: Record, scratch: Records) -> tuple[float, float]:
    """Return where the mallet should go when it has no stroke ahead.

    It also marks the estimated puck, `scratch[NOW]`, as not live when the mallet need not steer round it.
    """
    seen, now = scratch[SEEN], scratch[NOW]
    if ai["task"] == Task.FACE_OFF.value:
        now["live"] = 0.0
        gap = max(mallet["keep_off"], rink.half_line) + FACE_OFF_MARGIN
        return rink.length / 2 - rink.puck_radius - rink.mallet_radius - gap, 0.0
    if _striking(ai):
        now["live"] = 0.0
        return ai["finish_x"], ai["finish_y"]
    if ai["since_laid"] < skill["reaction"] + STEP:  # it might walk into a puck that it has not seen yet
        return ai["x"], ai["y"]
    if not seen["live"]:
        return guard_depth(rink, skill), 0.0
    if mallet["since_touch"] < skill["reaction"] + 2 * STEP:
        return ai["x"], ai["y"]
    if seen["x"] > ai["x"] and speed_of(now) > 1.0:
        now["live"] = 0.0  # a shot is there to be met
    return guard_position(rink, ai, skill, seen)


@kernel
def think(rink: Rink, ai: Record, skill: Record, mallet: Record, clock: int, scratch: Records) -> tuple[float, float]:
    """Return a computer player's next mallet target. `scratch[SEEN]` is the puck as it was one reaction time ago."""
    facing, seen, now = mallet["facing"], scratch[SEEN], scratch[NOW]
    ai["x"], ai["y"] = flip_for_side(rink, facing, mallet["x"], mallet["y"])
    ai["since_laid"] += STEP
    predict_puck(rink, seen, reaction_steps(skill) * STEP, now)
    _track_possession(rink, ai, skill, seen)
    read_attacker(rink, ai, skill, seen)
    _choose_task(rink, ai, skill, mallet, scratch, clock)
    if _striking(ai) and ai["due"] > ai["swing"]:
        x, y = _approach(rink, ai, skill, mallet, now)
    elif _striking(ai) and ai["due"] > 0.0:
        x, y = swing_target(ai, mallet)
    else:
        x, y = _destination(rink, ai, skill, mallet, scratch)
        x, y = next_target(rink, ai, mallet, now, x, y, hand_speed(rink, skill))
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
        remember(puck, mallets, history[now % HISTORY_STEPS])
        for side in range(len(mallets)):
            if skills[side]["reaction"]:
                ai, skill, mallet = ai_states[side], skills[side], mallets[side]
                snapshot = history[(now - reaction_steps(skill)) % HISTORY_STEPS]
                observe(rink, ai, snapshot, side, mallet["facing"], scratch[SEEN])
                x, y = think(rink, ai, skill, mallet, now, scratch)
                if math.isnan(controls[row, side, 0]):
                    controls[row, side, 0], controls[row, side, 1], controls[row, side, 2] = x, y, 0.0
        step(rink, puck, mallets, controls[row], samples[row], events)
        if events[0]["kind"]:
            return row + 1
    return len(controls)
