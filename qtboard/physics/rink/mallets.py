"""How a mallet chases its target, strikes the puck, and gives way when the puck has nowhere to go.

A hand that drove on at full speed would pump a trapped puck up to any speed. So when the puck comes straight back
from a wall or the other mallet, the mallet *yields*: it closes on the puck at a crawl, and not at all once the puck
is pinned, for as long as the hand keeps pressing.
"""

import math

from qtboard.physics.rink.model import TICK, Record, Rink, kernel

YIELD_TIME = 0.05  # s: a puck that is back sooner is trapped, and the mallet yields for at least this long
YIELD_SPEED = 0.25  # m/s
PIN_GAP = 0.002  # m: a puck this near to something is held against it
PIN_COSINE = 0.6  # under 1/√2, so that every push into a corner counts as a pin


@kernel.inline
def legal_reach(rink: Rink) -> float:
    """Return how far past the middle a mallet can be without touching a puck that is wholly in the other half."""
    return min(rink.half_line - rink.mallet_radius, 0.0) - 0.001


@kernel.inline
def clamp_to_reach(rink: Rink, mallet: Record, x: float, y: float) -> tuple[float, float]:
    middle, side = rink.length / 2, rink.half_width - rink.mallet_radius
    reach = legal_reach(rink) if mallet["held_back"] else mallet["reach"]
    past = min(max((x - middle) * mallet["facing"], rink.mallet_radius - middle), reach)
    return middle + past * mallet["facing"], min(max(y, -side), side)


@kernel
def distance_and_direction(start: Record, end: Record) -> tuple[float, float, float]:
    """Return the distance from one body's centre to another's, and the unit vector in that direction."""
    dx, dy = end["x"] - start["x"], end["y"] - start["y"]
    distance = math.hypot(dx, dy)
    return (distance, dx / distance, dy / distance) if distance > 0.0 else (0.0, 1.0, 0.0)


@kernel.inline
def surely_apart(one: Record, other: Record, distance: float) -> bool:
    """Return True if two centres are over `distance` apart along x or y. It is far quicker than `math.hypot`."""
    return bool(max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) > distance)


@kernel
def limit_closing(mallet: Record, nx: float, ny: float, limit: float) -> bool:
    """Reduce the mallet's speed along (nx, ny) to at most `limit`. Return True if it was faster."""
    excess: float = mallet["vx"] * nx + mallet["vy"] * ny - limit
    if excess > 0.0:
        mallet["vx"] -= excess * nx
        mallet["vy"] -= excess * ny
    return excess > 0.0


@kernel
def _pinned(rink: Rink, puck: Record, other: Record, nx: float, ny: float) -> bool:
    """Return True if a push along (nx, ny) would press the puck against a rail, a post or the other mallet."""
    near = rink.puck_radius + PIN_GAP
    if rink.half_width - abs(puck["y"]) < near and ny * math.copysign(1.0, puck["y"]) > PIN_COSINE:
        return True
    # The nearest point of an end rail, which is a post if the puck is in front of the mouth.
    dx = (rink.length if puck["x"] > rink.length / 2 else 0.0) - puck["x"]
    dy = math.copysign(max(0.0, rink.half_mouth - abs(puck["y"])), puck["y"])
    distance = math.hypot(dx, dy)
    if distance < near and dx * nx + dy * ny > PIN_COSINE * distance:
        return True
    distance, ux, uy = distance_and_direction(puck, other)
    return other["solid"] > 0.0 and distance < near + rink.mallet_radius and ux * nx + uy * ny > PIN_COSINE


@kernel
def _yield_to_puck(rink: Rink, mallet: Record, other: Record, puck: Record) -> None:
    """Slow a yielding mallet's approach to a nearby puck, and stop the approach if the puck is pinned."""
    distance, nx, ny = distance_and_direction(mallet, puck)
    gap = distance - rink.puck_radius - rink.mallet_radius
    if gap < 2 * rink.mallet_radius:
        limit = 0.0 if gap < PIN_GAP and _pinned(rink, puck, other, nx, ny) else YIELD_SPEED
        if limit_closing(mallet, nx, ny, limit):
            mallet["yielding"] = YIELD_TIME


@kernel.inline
def keep_apart(rink: Rink, mallet: Record, other: Record) -> None:
    """Limit a mallet to closing half of its gap to the other mallet in a tick, so that the two cannot overlap."""
    near = 2 * rink.mallet_radius + 4 * TICK * (abs(mallet["vx"]) + abs(mallet["vy"]))
    if not (mallet["lifted"] or other["lifted"] or surely_apart(mallet, other, near)):
        distance, nx, ny = distance_and_direction(mallet, other)
        limit_closing(mallet, nx, ny, max(0.0, distance - 2 * rink.mallet_radius) / (2 * TICK))


@kernel.inline
def _share_that_fits(wanted: float, possible: float) -> float:
    return min(1.0, max(0.0, possible / wanted)) if abs(wanted - possible) > 1e-12 and wanted != 0.0 else 1.0


@kernel.inline
def move_towards(rink: Rink, mallet: Record, other: Record, puck: Record, x: float, y: float) -> None:
    """Set the mallet's velocity for one tick towards the target (x, y), within its speed limit and reach."""
    x, y = clamp_to_reach(rink, mallet, x, y)
    dx, dy = x - mallet["x"], y - mallet["y"]
    within_reach = abs(dx) + abs(dy) < 0.99 * TICK * rink.mallet_speed
    time = TICK if within_reach else max(TICK, math.hypot(dx, dy) / rink.mallet_speed)
    mallet["vx"], mallet["vy"] = dx / time, dy / time
    if mallet["solid"] and mallet["yielding"] > 0.0 and puck["live"]:
        _yield_to_puck(rink, mallet, other, puck)
    keep_apart(rink, mallet, other)
    # Sliding round an obstacle must not carry it through a rail.
    dx, dy = mallet["vx"] * TICK, mallet["vy"] * TICK
    x, y = clamp_to_reach(rink, mallet, mallet["x"] + dx, mallet["y"] + dy)
    share = min(_share_that_fits(dx, x - mallet["x"]), _share_that_fits(dy, y - mallet["y"]))
    mallet["vx"] *= share
    mallet["vy"] *= share


@kernel.inline
def finish_tick(rink: Rink, mallet: Record, puck: Record) -> None:
    """Back a mallet out of the puck, or make it solid once it is clear; keep it inside the rails; run its timers."""
    touching, overlap, nx, ny = rink.puck_radius + rink.mallet_radius, 0.0, 0.0, 0.0
    if puck["live"] and not surely_apart(mallet, puck, touching):
        distance, nx, ny = distance_and_direction(mallet, puck)
        overlap = touching - distance
    if mallet["lifted"]:
        mallet["solid"] = 0.0
    elif not mallet["solid"]:
        mallet["solid"] = overlap <= 0.0
    elif overlap > 0.0:
        mallet["x"] -= overlap * nx
        mallet["y"] -= overlap * ny
    side = rink.half_width - rink.mallet_radius
    mallet["x"] = min(max(mallet["x"], rink.mallet_radius), rink.length - rink.mallet_radius)
    mallet["y"] = min(max(mallet["y"], -side), side)
    mallet["since_touch"] += TICK
    mallet["since_report"] += TICK
    mallet["yielding"] = max(0.0, mallet["yielding"] - TICK)
