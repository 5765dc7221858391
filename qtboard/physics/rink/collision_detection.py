"""Collision detection: when the puck next hits a rail, a post, a goal line or a mallet."""

import math

from qtboard.physics.rink.model import WALL, EventKind, Record, Records, Rink, kernel
from qtboard.physics.rink.trajectory import distance_and_speed, time_to_cover

MIN_CLOSING_SPEED = 1e-12  # a slower approach is rounding error, not a contact
CORNER_TIE = 1e-9  # m: two rails this nearly as far away make an exact corner, where the side rail acts first


@kernel.inline
def time_to_circle(dx: float, dy: float, vx: float, vy: float, reach: float) -> float:
    """Return when a point at (dx, dy), moving at (vx, vy), comes within `reach` of the origin, or infinity."""
    closing = -(dx * vx + dy * vy)
    if closing <= MIN_CLOSING_SPEED:
        return math.inf
    outside = dx * dx + dy * dy - reach * reach
    discriminant = closing * closing - (vx * vx + vy * vy) * outside
    if discriminant <= 0.0:
        return math.inf
    return max(0.0, outside / (closing + math.sqrt(discriminant)))


@kernel
def _wall_ahead(rink: Rink, x: float, y: float, ux: float, uy: float) -> tuple[float, EventKind, float, float]:
    """Return the distance along a unit direction to the next wall or goal line, its kind and its normal."""
    radius = rink.puck_radius
    nearest, kind, nx, ny = math.inf, EventKind.NOTHING, 0.0, 0.0
    if abs(uy) > MIN_CLOSING_SPEED:
        ny = -math.copysign(1.0, uy)
        nearest, kind = max(0.0, (rink.half_width - radius + ny * y) / abs(uy)), EventKind.RAIL
    if abs(ux) > MIN_CLOSING_SPEED:
        room = rink.length - x if ux > 0.0 else x
        to_rail = max(0.0, (room - radius) / abs(ux))
        if abs(y + uy * to_rail) >= rink.half_mouth:
            if to_rail < nearest - CORNER_TIE:
                nearest, kind, nx, ny = to_rail, EventKind.RAIL, -math.copysign(1.0, ux), 0.0
        elif room / abs(ux) < nearest:
            nearest, kind = max(0.0, room / abs(ux)), EventKind.GOAL_FAR if ux > 0.0 else EventKind.GOAL_NEAR
    for post_x in (0.0, rink.length):
        for post_y in (-rink.half_mouth, rink.half_mouth):
            to_post = time_to_circle(x - post_x, y - post_y, ux, uy, radius)
            if to_post < nearest:
                dx, dy = x + ux * to_post - post_x, y + uy * to_post - post_y
                nearest, kind, nx, ny = to_post, EventKind.POST, dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)
    return nearest, kind, nx, ny


@kernel.inline
def clear_of_walls(rink: Rink, puck: Record, time: float) -> bool:
    """Return True if the puck cannot reach any wall in `time`. It is a quick test, which spares most ticks the rest."""
    room: float = min(rink.half_width - abs(puck["y"]), puck["x"], rink.length - puck["x"]) - rink.puck_radius
    return room > 2.0 * time * float(abs(puck["vx"]) + abs(puck["vy"])) + CORNER_TIE


@kernel
def next_wall_collision(rink: Rink, puck: Record, within: float) -> tuple[float, EventKind, float, float]:
    """Return the time, kind and normal of the next hit on a rail, post or goal line, or else `within` and NOTHING."""
    speed = math.hypot(puck["vx"], puck["vy"])
    if speed > 0.0:
        distance, kind, nx, ny = _wall_ahead(rink, puck["x"], puck["y"], puck["vx"] / speed, puck["vy"] / speed)
        if distance <= distance_and_speed(rink, speed, within)[0]:
            return min(within, max(0.0, time_to_cover(rink, speed, distance))), kind, nx, ny
    return within, EventKind.NOTHING, 0.0, 0.0


@kernel.inline
def next_mallet_collision(rink: Rink, puck: Record, mallets: Records, within: float) -> tuple[float, int]:
    """Return the time and index of the first mallet that hits the puck, or `within` and WALL if none does sooner."""
    first = WALL
    for index in range(len(mallets)):
        mallet = mallets[index]
        dx, dy = puck["x"] - mallet["x"], puck["y"] - mallet["y"]
        vx, vy = puck["vx"] - mallet["vx"], puck["vy"] - mallet["vy"]
        time = time_to_circle(dx, dy, vx, vy, rink.puck_radius + rink.mallet_radius)
        if mallet["solid"] and time < within:
            within, first = time, index
    return within, first
