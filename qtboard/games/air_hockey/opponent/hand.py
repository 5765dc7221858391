"""Moves a computer player's mallet: smoothly, round the puck, and never far enough forward to foul."""

import math

from qtboard.games.air_hockey.opponent.mind import kernel
from qtboard.physics.rink.mallets import legal_reach
from qtboard.physics.rink.model import STEP, Record, Rink
from qtboard.physics.rink.rails import time_to_circle

HAND_ACCELERATION = 70.0  # m/s²
CLEARANCE = 0.02  # m left round the puck in passing


@kernel
def front_limit(rink: Rink) -> float:
    """Return the farthest x from which a mallet cannot touch a puck that is wholly in the other half (VI.9)."""
    return rink.length / 2 + legal_reach(rink)


@kernel
def clamp_mallet(rink: Rink, x: float, y: float) -> tuple[float, float]:
    """Return the nearest point to (x, y) at which the mallet is inside the rails and cannot foul."""
    side = rink.half_width - rink.mallet_radius
    return min(max(x, rink.mallet_radius), front_limit(rink)), min(max(y, -side), side)


@kernel
def mallet_fits(rink: Rink, x: float, y: float) -> bool:
    """Return True if the mallet may be at (x, y)."""
    inside_x, inside_y = clamp_mallet(rink, x, y)
    return inside_x == x and inside_y == y


@kernel
def travel_time(rink: Rink, ai: Record, skill: Record, x: float, y: float) -> float:
    """Estimate the time that the mallet needs to reach (x, y)."""
    speed: float = min(skill["hand_speed"], rink.mallet_speed)
    return math.hypot(x - ai["x"], y - ai["y"]) / speed + speed / HAND_ACCELERATION


@kernel
def _steer_round_puck(rink: Rink, ai: Record, puck: Record, ux: float, uy: float) -> tuple[float, float]:
    """Return the direction nearest to (ux, uy) that just clears the puck, on a side where there is room."""
    clearance = rink.puck_radius + rink.mallet_radius + CLEARANCE
    dx, dy = puck["x"] - ai["x"], puck["y"] - ai["y"]
    turn = math.copysign(1.0, dx * uy - dy * ux)
    if not mallet_fits(rink, puck["x"] - turn * uy * clearance, puck["y"] + turn * ux * clearance):
        turn = -turn
    distance = math.hypot(dx, dy)
    # From inside the clearance, the way round also leads outwards.
    angle = (
        math.asin(clearance / distance)
        if distance > clearance
        else math.pi / 2 + 0.5 * (clearance - distance) / CLEARANCE
    )
    heading = math.atan2(dy, dx) + turn * angle
    return math.cos(heading), math.sin(heading)


@kernel
def next_target(
    rink: Rink, ai: Record, skill: Record, mallet: Record, puck: Record, x: float, y: float
) -> tuple[float, float]:
    """Return the mallet's target for this step on its way to (x, y), steering round `puck` if that is live."""
    x, y = clamp_mallet(rink, x, y)
    distance = math.hypot(x - ai["x"], y - ai["y"])
    if distance < 1e-6:
        return x, y
    ux, uy = (x - ai["x"]) / distance, (y - ai["y"]) / distance
    touching = rink.puck_radius + rink.mallet_radius
    clearance = min(touching + CLEARANCE, math.hypot(x - puck["x"], y - puck["y"]) - 0.001)
    if (
        puck["live"]
        and time_to_circle(ai["x"] - puck["x"], ai["y"] - puck["y"], ux, uy, max(clearance, touching)) < distance
    ):
        ux, uy = _steer_round_puck(rink, ai, puck, ux, uy)
    speeding_up = math.hypot(mallet["vx"], mallet["vy"]) + HAND_ACCELERATION * STEP
    speed = min(skill["hand_speed"], speeding_up, math.sqrt(2 * HAND_ACCELERATION * distance))
    way = min(distance, speed * STEP)
    return ai["x"] + ux * way, ai["y"] + uy * way
