"""Moves a computer player's mallet: smoothly, round the puck, and never far enough forward to foul."""

import math

from qtboard.games.air_hockey.opponent.mind import kernel
from qtboard.physics.rink.mallets import legal_reach
from qtboard.physics.rink.model import STEP, Record, Rink
from qtboard.physics.rink.rails import sweep

HAND_ACCELERATION = 70.0  # m/s²
BERTH = 0.02  # m left round the puck in passing


@kernel
def front_limit(rink: Rink) -> float:
    """Return the farthest x from which a mallet cannot touch a puck that is wholly in the other half (VI.9)."""
    return rink.length / 2 + legal_reach(rink)


@kernel
def confine(rink: Rink, x: float, y: float) -> tuple[float, float]:
    """Return the nearest point that the mallet may go to."""
    side = rink.half_width - rink.mallet_radius
    return min(max(x, rink.mallet_radius), front_limit(rink)), min(max(y, -side), side)


@kernel
def fits(rink: Rink, x: float, y: float) -> bool:
    """Tell whether the mallet may be at a point."""
    inside_x, inside_y = confine(rink, x, y)
    return inside_x == x and inside_y == y


@kernel
def travel_time(rink: Rink, mind: Record, skill: Record, x: float, y: float) -> float:
    """Estimate the time to get to a point."""
    speed: float = min(skill["hand_speed"], rink.mallet_speed)
    return math.hypot(x - mind["x"], y - mind["y"]) / speed + speed / HAND_ACCELERATION


@kernel
def _round_the_puck(rink: Rink, mind: Record, puck: Record, ux: float, uy: float) -> tuple[float, float]:
    """Turn a heading so that it just clears the puck, on a side where there is room."""
    berth = rink.puck_radius + rink.mallet_radius + BERTH
    dx, dy = puck["x"] - mind["x"], puck["y"] - mind["y"]
    turn = math.copysign(1.0, dx * uy - dy * ux)
    if not fits(rink, puck["x"] - turn * uy * berth, puck["y"] + turn * ux * berth):
        turn = -turn
    distance = math.hypot(dx, dy)
    # From inside the berth the way round also leads outwards.
    angle = math.asin(berth / distance) if distance > berth else math.pi / 2 + 0.5 * (berth - distance) / BERTH
    heading = math.atan2(dy, dx) + turn * angle
    return math.cos(heading), math.sin(heading)


@kernel
def move(
    rink: Rink, mind: Record, skill: Record, mallet: Record, puck: Record, x: float, y: float
) -> tuple[float, float]:
    """Return this step's target on the way to (x, y). The way leads round `puck` if that is live."""
    x, y = confine(rink, x, y)
    distance = math.hypot(x - mind["x"], y - mind["y"])
    if distance < 1e-6:
        return x, y
    ux, uy = (x - mind["x"]) / distance, (y - mind["y"]) / distance
    touching = rink.puck_radius + rink.mallet_radius
    berth = min(touching + BERTH, math.hypot(x - puck["x"], y - puck["y"]) - 0.001)
    if puck["live"] and sweep(mind["x"] - puck["x"], mind["y"] - puck["y"], ux, uy, max(berth, touching)) < distance:
        ux, uy = _round_the_puck(rink, mind, puck, ux, uy)
    speeding_up = math.hypot(mallet["vx"], mallet["vy"]) + HAND_ACCELERATION * STEP
    speed = min(skill["hand_speed"], speeding_up, math.sqrt(2 * HAND_ACCELERATION * distance))
    way = min(distance, speed * STEP)
    return mind["x"] + ux * way, mind["y"] + uy * way
