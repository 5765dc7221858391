"""The computer's shot: its choice of lane, the wind-up that hides the choice, and the stroke."""

import math

from qtboard.games.air_hockey.ai.lanes import STRAIGHT, lane_path
from qtboard.games.air_hockey.ai.mallet_control import guard_depth, mallet_fits, plan_swing
from qtboard.games.air_hockey.ai.model import LANES, NO_LANE, chance, kernel, near_normal, uniform
from qtboard.physics.rink.model import STEP, Record, Rink
from qtboard.physics.wall_collision import rebound

SWING = 9  # steps: until 75 ms before the strike, every hidden shot looks the same
WIND_UP = 18  # steps in which the mallet draws back
TIME_DELAY = (0.3, 0.5)  # s
WAITING_GAP = 0.035  # m between the mallet and the puck before the wind-up
SOFTEST_SHOT = 0.8  # of its hardest
TOP_SPEED = 0.96  # of the mallet's, which leaves some for the curve of the swing

WIDE_OPEN = 0.03  # m to spare beside the other mallet
SUCCESS_WEIGHT = 2.5
CHOICE_NOISE = 0.4  # the scale of the random part of a lane's value
SAVED = -0.25  # what a miss or a save counts for, where a goal is 1

# How far the stroke turns from the wind-up towards the shot. The rest comes from striking the puck off centre.
CROSS_TURN, CUT_TURN, BANK_TURN = 1.0, -2.0, 0.55


@kernel
def _choose_lane(rink: Rink, ai: Record, skill: Record, puck: Record) -> int:
    """Return the best lane that it can strike along, by the room there, its results and its preference; or NO_LANE."""
    touching = rink.puck_radius + rink.mallet_radius
    preferences = skill["straight_preference"], skill["under_preference"], skill["over_preference"]
    # A defender shifts with the puck, and so will have moved on from where it was seen.
    shift = puck["vy"] * (skill["reaction"] + SWING * STEP) * (rink.length - ai["other_x"]) / (rink.length - puck["x"])
    chosen, best = NO_LANE, -math.inf
    for lane in range(LANES):
        heading, goal_y, slope = lane_path(rink, puck["x"], puck["y"], lane)
        beside = ai["other_y"] + shift - goal_y - slope * (ai["other_x"] - rink.length)
        room = (abs(beside) / math.sqrt(1.0 + slope**2) - touching) / WIDE_OPEN
        openness = min(max(room, -1.0), 1.0) + 0.05 * room
        value = skill["openness_weight"] * openness + SUCCESS_WEIGHT * ai["worked"][lane]
        value += preferences[lane // 2] - CHOICE_NOISE * math.log(-math.log(uniform(ai, 0.0, 1.0)))
        fits = mallet_fits(rink, puck["x"] - touching * math.cos(heading), puck["y"] - touching * math.sin(heading))
        if fits and value > best:
            chosen, best = lane, value
    return chosen


@kernel
def note_result(ai: Record, skill: Record, scored: bool) -> None:
    """Remember how the last shot did, if that is still to be done."""
    if ai["shot"]:
        worked, lane = ai["worked"], int(ai["lane"])
        worked[lane] += skill["learning"] * ((1.0 if scored else SAVED) - worked[lane])
        ai["shot"] = 0.0


@kernel
def stroke_speed(rink: Rink, ai: Record, skill: Record) -> float:
    """Draw the speed of a shot's stroke. It is never so hard that the puck would jump a rail."""
    safe = 0.9 * rink.jump_speed / ((1.0 + rink.mallet_restitution) * rink.puck_share)
    speed: float = min(TOP_SPEED * rink.mallet_speed, safe) * skill["power"] * uniform(ai, SOFTEST_SHOT, 1.0)
    return speed


@kernel
def plan_shot(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    """Plan the wind-up for a shot at `puck`, as it is in `due` steps. Return False if there is none.

    A hidden shot is lined up on the middle of the goal, and any other along its lane.
    """
    lane, axis = NO_LANE, math.atan2(-puck["y"], rink.length - puck["x"])
    hidden = chance(ai, skill["disguise"]) or ai["free_shot"] > 0.0
    if not hidden:
        lane = _choose_lane(rink, ai, skill, puck)
        if lane == NO_LANE:
            return False
        axis = lane_path(rink, puck["x"], puck["y"], lane)[0]
    if not plan_swing(rink, ai, skill, puck, due, math.cos(axis), math.sin(axis), stroke_speed(rink, ai, skill), SWING):
        return False
    ai["lane"], ai["axis"], ai["shot"], ai["pause"] = lane, axis, 0.0, 0.0
    if hidden and chance(ai, skill["delays"]):
        ai["pause"] = uniform(ai, *TIME_DELAY) / STEP
    ai["finish_x"], ai["finish_y"] = guard_depth(rink, skill), 0.0
    return True


@kernel
def wind_up_gap(ai: Record, full: float) -> float:
    """Return the gap to keep between the mallet and the puck now, which opens to `full` in the wind-up."""
    to_go = min(max((ai["due"] - ai["swing"] - ai["pause"] - 2.0) / WIND_UP, 0.0), 1.0)
    gap: float = full - max(full - WAITING_GAP, 0.0) * to_go * to_go * (3.0 - 2.0 * to_go)
    return gap


@kernel
def _contact_normal(rink: Rink, puck: Record, stroke_vx: float, stroke_vy: float, heading: float) -> float:
    """Return the direction from the mallet to the puck at which this stroke sends the puck along `heading`."""
    vx, vy, normal = puck["vx"] - stroke_vx, puck["vy"] - stroke_vy, heading
    for _ in range(4):
        nx, ny = math.cos(normal), math.sin(normal)
        after_x, after_y, _spin = rebound(
            vx, vy, puck["spin"], nx, ny, rink.puck_radius, rink.mallet_restitution, rink.mallet_friction
        )
        leaves_x, leaves_y = (
            puck["vx"] + (after_x - vx) * rink.puck_share,
            puck["vy"] + (after_y - vy) * rink.puck_share,
        )
        normal += min(max(heading - math.atan2(leaves_y, leaves_x), -0.3), 0.3)
    return normal


@kernel
def release_shot(rink: Rink, ai: Record, skill: Record, puck: Record) -> None:
    """Aim the swing that now begins at `puck`, as it will be at the contact. A hidden shot is chosen only now."""
    hidden = ai["lane"] == NO_LANE
    lane = _choose_lane(rink, ai, skill, puck) if hidden else int(ai["lane"])
    heading = stroke = ai["axis"]
    if lane != NO_LANE and not ai["free_shot"]:
        heading = lane_path(rink, puck["x"], puck["y"], lane)[0]
        crosses = (lane % 2 == 1) == (puck["y"] > 0.0)
        stroke += (heading - stroke) * (BANK_TURN if lane // 2 != STRAIGHT else CROSS_TURN if crosses else CUT_TURN)
        ai["lane"], ai["shot"] = lane, 1.0
    speed = math.hypot(ai["stroke_vx"], ai["stroke_vy"])
    vx, vy = speed * math.cos(stroke), speed * math.sin(stroke)
    normal = _contact_normal(rink, puck, vx, vy, heading + skill["aim_error"] * near_normal(ai))
    touching = rink.puck_radius + rink.mallet_radius
    ai["contact_x"], ai["contact_y"] = puck["x"] - touching * math.cos(normal), puck["y"] - touching * math.sin(normal)
    ai["stroke_vx"], ai["stroke_vy"] = vx, vy
