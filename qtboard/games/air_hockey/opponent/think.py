"""One step of a computer player's thinking, from what it sees to where it points its mallet."""

import math

from qtboard.games.air_hockey.opponent.attack import plan_attack
from qtboard.games.air_hockey.opponent.defence import guard, guard_depth
from qtboard.games.air_hockey.opponent.hand import confine, move
from qtboard.games.air_hockey.opponent.mind import Task, kernel, scatter, uniform
from qtboard.games.air_hockey.opponent.sight import foresee, lag, look, own_point
from qtboard.games.air_hockey.opponent.stroke import EARLY, stroke_point
from qtboard.physics.rink.model import STEP, Record, Records, Rink

SEEN, NOW, LATER, TRIAL = range(4)  # the pucks that it imagines
IMAGINED_PUCKS = 4
PLANNING_STEPS = 2  # it plans at 60 Hz
FACE_OFF_MARGIN = 0.08  # m more than the rules ask
OFF_PLAN = 0.012  # m: a stroke is given up when the puck or the mallet is this far from where it should be


@kernel
def _follow_possession(rink: Rink, mind: Record, skill: Record, seen: Record) -> None:
    if seen["live"] and seen["x"] < rink.length / 2 + rink.puck_radius:
        if mind["held"] == 0.0:
            mind["sets_up"] = uniform(mind, 0.0, 1.0) < skill["set_up_share"] and not mind["free_shot"]
        mind["held"] += STEP
    elif mind["held"] > 0.0 or not seen["live"]:
        mind["held"], mind["stance"], mind["guess"] = 0.0, scatter(mind), scatter(mind)


@kernel
def _stroke_is_on(rink: Rink, mind: Record, skill: Record, mallet: Record, imagined: Records) -> bool:
    """Tell whether the planned stroke is still worth making, or is under way and not yet seen through."""
    due, later = mind["due"], imagined[LATER]
    if due < mind["swing"]:
        return bool(due > -lag(skill))
    foresee(rink, imagined[NOW], (due - EARLY) * STEP, later)
    x, y = stroke_point(mind, mind["swing"])
    late = due == mind["swing"] and math.hypot(x - mind["x"], y - mind["y"]) > OFF_PLAN
    astray = math.hypot(later["x"] - mind["puck_x"], later["y"] - mind["puck_y"]) > OFF_PLAN
    return not (late or astray or mallet["since_touch"] < skill["reaction"] or not later["live"])


@kernel
def _choose_task(rink: Rink, mind: Record, skill: Record, mallet: Record, imagined: Records, clock: int) -> None:
    seen, now = imagined[SEEN], imagined[NOW]
    if mallet["keep_off"]:
        mind["task"] = Task.FACE_OFF.value
    elif mind["task"] == Task.STROKE.value:
        mind["due"] -= 1.0
        if not _stroke_is_on(rink, mind, skill, mallet, imagined):
            mind["task"] = Task.GUARD.value
    elif seen["live"]:
        # It feels its own touch, and so knows that what it sees is out of date.
        current = min(mallet["since_touch"], mind["since_laid"]) > (lag(skill) + 1) * STEP
        plans = current and clock % PLANNING_STEPS == 0 and now["live"] > 0.0
        found = plans and plan_attack(rink, mind, skill, now, imagined[LATER], imagined[TRIAL])
        mind["task"] = Task.STROKE.value if found else Task.GUARD.value


@kernel
def _destination(rink: Rink, mind: Record, skill: Record, mallet: Record, imagined: Records) -> tuple[float, float]:
    """Return where to go. The puck of NOW stays live only if the way there must lead round it."""
    seen, now = imagined[SEEN], imagined[NOW]
    if mind["task"] == Task.FACE_OFF.value:
        now["live"] = 0.0
        gap = max(mallet["keep_off"], rink.half_line) + FACE_OFF_MARGIN
        return rink.length / 2 - rink.puck_radius - rink.mallet_radius - gap, 0.0
    if mind["task"] == Task.STROKE.value:
        if mind["due"] > 0.0:
            return stroke_point(mind, mind["swing"])
        now["live"] = 0.0
        return mind["finish_x"], mind["finish_y"]
    if mind["since_laid"] < skill["reaction"] + STEP:  # it might walk into a puck that it has not seen yet
        return mind["x"], mind["y"]
    if not seen["live"]:
        return guard_depth(rink, skill), 0.0
    if mallet["since_touch"] < skill["reaction"]:
        return mind["x"], mind["y"]
    if seen["x"] > mind["x"] and math.hypot(now["vx"], now["vy"]) > 1.0:
        now["live"] = 0.0  # a shot is there to be met
    return guard(rink, mind, skill, seen)


@kernel
def think(
    rink: Rink, mind: Record, skill: Record, mallet: Record, sightings: Records, clock: int, imagined: Records
) -> tuple[float, float]:
    """Return the mallet's target for the next step. `imagined` is room to work in."""
    facing = mallet["facing"]
    mind["x"], mind["y"] = own_point(rink, facing, mallet["x"], mallet["y"])
    mind["since_laid"] += STEP
    look(rink, sightings, clock - lag(skill), facing, imagined[SEEN])
    foresee(rink, imagined[SEEN], lag(skill) * STEP, imagined[NOW])
    _follow_possession(rink, mind, skill, imagined[SEEN])
    _choose_task(rink, mind, skill, mallet, imagined, clock)
    if mind["task"] == Task.STROKE.value and -mind["follow"] < mind["due"] <= mind["swing"]:
        x, y = stroke_point(mind, mind["due"] - 1.0)
    else:
        x, y = _destination(rink, mind, skill, mallet, imagined)
        x, y = move(rink, mind, skill, mallet, imagined[NOW], x, y)
    x, y = confine(rink, x, y)
    return own_point(rink, facing, x, y)
