"""A stroke: the straight swing that gives the puck a wanted velocity. Shots, traps and taps are all strokes."""

import math

from qtboard.games.air_hockey.opponent.hand import mallet_fits, travel_time
from qtboard.games.air_hockey.opponent.mind import kernel
from qtboard.physics.rink.model import STEP, Record, Rink

BACKSWING = 0.12  # m
LONGEST_SWING = 8  # steps
EARLY = 0.2  # of a step: the contact comes in a step's last tick, so that the next can already draw back
DETOUR = 0.08  # s allowed for going round the puck


@kernel
def full_strike(rink: Rink) -> float:
    """Return the speed that the fastest mallet gives to a resting puck."""
    return rink.mallet_speed * (1.0 + rink.mallet_restitution) * rink.puck_share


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
def plan_stroke(rink: Rink, ai: Record, skill: Record, puck: Record, due: int, vx: float, vy: float) -> bool:
    """Plan a straight swing that sends `puck`, as it will be in `due` steps, off at (vx, vy).

    Return True, and store the plan in `ai`, if there is room and time for it.
    """
    nx, ny, speed = _required_stroke(rink, puck, vx, vy)
    touching = rink.puck_radius + rink.mallet_radius
    x, y = puck["x"] - nx * touching, puck["y"] - ny * touching
    if not (mallet_fits(rink, x, y) and abs(speed) <= rink.mallet_speed):
        return False
    stride = speed * STEP
    for swing in range(min(LONGEST_SWING, max(2, int(BACKSWING / max(abs(stride), 1e-6)))), 0, -1):
        start_x, start_y = x - nx * stride * (swing - EARLY), y - ny * stride * (swing - EARLY)
        if mallet_fits(rink, start_x, start_y):
            behind = (puck["x"] - ai["x"]) * nx + (puck["y"] - ai["y"]) * ny > touching
            if travel_time(rink, ai, skill, start_x, start_y) + (0.0 if behind else DETOUR) > (due - swing) * STEP:
                return False
            ai["due"], ai["swing"], ai["contact_x"], ai["contact_y"] = due, swing, x, y
            ai["stroke_vx"], ai["stroke_vy"] = nx * speed, ny * speed
            ai["puck_x"], ai["puck_y"] = puck["x"], puck["y"]
            return True
    return False


@kernel
def stroke_point(ai: Record, due: float) -> tuple[float, float]:
    """Return the mallet's position in the planned stroke, `due` steps before the end of the step of contact."""
    time = (EARLY - due) * STEP
    return ai["contact_x"] + ai["stroke_vx"] * time, ai["contact_y"] + ai["stroke_vy"] * time
