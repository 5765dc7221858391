"""Moves a computer's mallet: round the puck without fouling, and through the swing of a shot, a trap or a tap."""

import math

from qtboard.games.air_hockey.ai.model import CONTROLLED, kernel, speed_of
from qtboard.physics.rink.collision_detection import time_to_circle
from qtboard.physics.rink.mallets import legal_reach
from qtboard.physics.rink.model import STEP, Record, Rink

HAND_ACCELERATION = 70.0  # m/s²
CLEARANCE = 0.02  # m left round the puck in passing

TOUCH_SWING = 6  # steps
EARLY = 0.2  # of a step: the contact comes in a step's last tick, so that the next can already draw back
DETOUR = 0.08  # s allowed for going round the puck


@kernel
def clamp_mallet(rink: Rink, x: float, y: float) -> tuple[float, float]:
    """Return the nearest point to (x, y) at which the mallet is inside the rails and cannot foul."""
    side = rink.half_width - rink.mallet_radius
    front = rink.length / 2 + legal_reach(rink)  # VI.9
    return min(max(x, rink.mallet_radius), front), min(max(y, -side), side)


@kernel
def mallet_fits(rink: Rink, x: float, y: float) -> bool:
    inside_x, inside_y = clamp_mallet(rink, x, y)
    return inside_x == x and inside_y == y


@kernel
def guard_depth(rink: Rink, skill: Record) -> float:
    """Return the distance in front of its goal at which the mallet waits."""
    depth: float = skill["guard_depth"]
    return max(rink.mallet_radius, min(depth, rink.length / 8))


@kernel
def hand_speed(rink: Rink, skill: Record) -> float:
    speed: float = min(skill["hand_speed"], rink.mallet_speed)
    return speed


@kernel
def travel_time(rink: Rink, ai: Record, skill: Record, x: float, y: float) -> float:
    speed = hand_speed(rink, skill)
    return math.hypot(x - ai["x"], y - ai["y"]) / speed + speed / HAND_ACCELERATION


@kernel
def _steer_round_puck(rink: Rink, ai: Record, puck: Record, ux: float, uy: float) -> tuple[float, float]:
    """Return the direction nearest to (ux, uy) that just clears the puck, on a side where there is room."""
    clearance = rink.puck_radius + rink.mallet_radius + CLEARANCE
    dx, dy = puck["x"] - ai["x"], puck["y"] - ai["y"]
    if not ai["turn"]:
        turn = math.copysign(1.0, dx * uy - dy * ux)
        room = mallet_fits(rink, puck["x"] - turn * uy * clearance, puck["y"] + turn * ux * clearance)
        ai["turn"] = turn if room else -turn
    distance = math.hypot(dx, dy)
    if distance > clearance:
        angle = math.asin(clearance / distance)
    else:  # from inside the clearance, the way round also leads outwards
        angle = math.pi / 2 + 0.5 * (clearance - distance) / CLEARANCE
    heading = math.atan2(dy, dx) + ai["turn"] * angle
    return math.cos(heading), math.sin(heading)


@kernel
def next_target(
    rink: Rink, ai: Record, mallet: Record, puck: Record, x: float, y: float, top_speed: float
) -> tuple[float, float]:
    """Return the mallet's target for this step on its way to (x, y), steering round `puck` if that is live."""
    x, y = clamp_mallet(rink, x, y)
    distance = math.hypot(x - ai["x"], y - ai["y"])
    if distance < 1e-6:
        return x, y
    ux, uy = (x - ai["x"]) / distance, (y - ai["y"]) / distance
    touching = rink.puck_radius + rink.mallet_radius
    clearance = min(touching + CLEARANCE, math.hypot(x - puck["x"], y - puck["y"]) - 0.001)
    to_puck = time_to_circle(ai["x"] - puck["x"], ai["y"] - puck["y"], ux, uy, max(clearance, touching))
    if puck["live"] and to_puck < distance:
        ux, uy = _steer_round_puck(rink, ai, puck, ux, uy)
    else:
        ai["turn"] = 0.0
    speeding_up = speed_of(mallet) + HAND_ACCELERATION * STEP
    speed = min(top_speed, speeding_up, math.sqrt(2 * HAND_ACCELERATION * distance))
    way = min(distance, speed * STEP)
    return ai["x"] + ux * way, ai["y"] + uy * way


@kernel
def _required_stroke(rink: Rink, puck: Record, vx: float, vy: float) -> tuple[float, float, float]:
    """Return the direction and speed with which the mallet must hit the puck to send it off at (vx, vy)."""
    gain = (1.0 + rink.mallet_restitution) * rink.puck_share
    dx, dy = vx - puck["vx"], vy - puck["vy"]
    change = max(math.hypot(dx, dy), 1e-9)
    nx, ny = dx / change, dy / change
    # The mallet's friction drags the puck sideways, so the blow is turned against it.
    slip = puck["vy"] * nx - puck["vx"] * ny - rink.puck_radius * puck["spin"]
    turn = math.copysign(min(rink.mallet_friction, abs(slip) * rink.puck_share / (3.0 * change)), slip)
    heading = math.atan2(ny, nx) + math.atan(turn)
    nx, ny = math.cos(heading), math.sin(heading)
    return nx, ny, min(change / gain + puck["vx"] * nx + puck["vy"] * ny, rink.mallet_speed)


@kernel
def plan_swing(
    rink: Rink, ai: Record, skill: Record, puck: Record, due: int, nx: float, ny: float, speed: float, longest: int
) -> bool:
    """Store in `ai` a swing along (nx, ny) that meets `puck`, as it is in `due` steps. False if there is none."""
    touching = rink.puck_radius + rink.mallet_radius
    x, y = puck["x"] - nx * touching, puck["y"] - ny * touching
    if not (mallet_fits(rink, x, y) and abs(speed) <= rink.mallet_speed):
        return False
    follows_puck = 1.0 if speed_of(puck) < min(CONTROLLED, hand_speed(rink, skill) / 2) else 0.0
    for swing in range(longest, 0, -1):
        # It gathers speed evenly, from the puck's if it follows that, and is steady in the last step.
        gathering = (swing - 1) / 2 * STEP
        back = speed * (gathering + (1.0 - EARLY) * STEP)
        start_x = x - nx * back - follows_puck * puck["vx"] * gathering
        start_y = y - ny * back - follows_puck * puck["vy"] * gathering
        if mallet_fits(rink, start_x, start_y):
            behind = (puck["x"] - ai["x"]) * nx + (puck["y"] - ai["y"]) * ny > touching
            if travel_time(rink, ai, skill, start_x, start_y) + (0.0 if behind else DETOUR) > (due - swing) * STEP:
                return False
            ai["due"], ai["swing"], ai["follows_puck"] = due, swing, follows_puck
            ai["start_x"], ai["start_y"] = start_x, start_y
            ai["turn"] = 0.0
            ai["contact_x"], ai["contact_y"], ai["stroke_vx"], ai["stroke_vy"] = x, y, nx * speed, ny * speed
            ai["puck_x"], ai["puck_y"], ai["puck_vx"], ai["puck_vy"] = puck["x"], puck["y"], puck["vx"], puck["vy"]
            return True
    return False


@kernel
def plan_touch(rink: Rink, ai: Record, skill: Record, puck: Record, due: int, vx: float, vy: float) -> bool:
    """Store in `ai` a swing that sends `puck`, as it is in `due` steps, off at (vx, vy). False if there is none."""
    nx, ny, speed = _required_stroke(rink, puck, vx, vy)
    if not plan_swing(rink, ai, skill, puck, due, nx, ny, speed, TOUCH_SWING):
        return False
    # It draws back afterwards, and farther from a puck that it has cushioned or has sent at the end rail.
    away = 0.25 if vx < 0.0 and puck["x"] < rink.length / 8 else 0.02 - 0.07 * min(speed, 0.0)
    ai["finish_x"], ai["finish_y"] = ai["contact_x"] - nx * away, ai["contact_y"] - ny * away
    return True


@kernel
def swing_target(ai: Record, mallet: Record) -> tuple[float, float]:
    """Return the mallet's target for this step of the swing, on a cubic that ends with the stroke's velocity."""
    vx, vy, steps = ai["stroke_vx"] * STEP, ai["stroke_vy"] * STEP, ai["due"] - 1.0
    if not steps:
        return ai["contact_x"] + vx * EARLY, ai["contact_y"] + vy * EARLY
    dx, dy = ai["contact_x"] - vx * (1.0 - EARLY) - ai["x"], ai["contact_y"] - vy * (1.0 - EARLY) - ai["y"]
    part = 1.0 / steps
    onwards, coasting, ending = part * part * (3.0 - 2.0 * part), (1.0 - part) ** 2, part * (part - 1.0)
    coasting *= mallet["facing"] * STEP
    return (
        ai["x"] + onwards * dx + coasting * mallet["vx"] + ending * vx,
        ai["y"] + onwards * dy + coasting * mallet["vy"] + ending * vy,
    )
