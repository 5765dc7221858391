"""Collision response: what a rail, a post, a goal line or a mallet does to the puck."""

from qtboard.physics.rink.mallets import YIELD_TIME, distance_and_direction, limit_closing
from qtboard.physics.rink.model import EventKind, Record, Rink, kernel
from qtboard.physics.wall_collision import rebound


@kernel
def resolve_wall_collision(rink: Rink, puck: Record, kind: EventKind, nx: float, ny: float) -> EventKind:
    """Bounce the puck off a rail or post, or take it out of play if it scores or jumps. Return the event's kind."""
    if kind == EventKind.GOAL_NEAR or kind == EventKind.GOAL_FAR:
        puck["x"] = rink.length if kind == EventKind.GOAL_FAR else 0.0
        puck["live"] = 0.0
        return kind
    if -(puck["vx"] * nx + puck["vy"] * ny) > rink.jump_speed:
        puck["live"] = 0.0
        return EventKind.OFF_TABLE
    puck["vx"], puck["vy"], puck["spin"] = rebound(
        puck["vx"], puck["vy"], puck["spin"], nx, ny, rink.puck_radius, rink.rail_restitution, rink.rail_friction
    )
    return kind


@kernel
def resolve_mallet_collision(rink: Rink, mallet: Record, puck: Record, returning: bool) -> float:
    """Apply a mallet's impulse, and return the closing speed. A puck `returning` from another hit may be trapped."""
    _, nx, ny = distance_and_direction(mallet, puck)
    if returning and mallet["since_touch"] < YIELD_TIME:
        limit_closing(mallet, nx, ny, 0.0)
        mallet["yielding"] = YIELD_TIME
    mallet["since_touch"] = 0.0
    vx, vy = puck["vx"] - mallet["vx"], puck["vy"] - mallet["vy"]
    closing: float = -(vx * nx + vy * ny)
    if closing <= 0.0:
        return 0.0
    after_x, after_y, spin = rebound(
        vx, vy, puck["spin"], nx, ny, rink.puck_radius, rink.mallet_restitution, rink.mallet_friction
    )
    puck["vx"] += (after_x - vx) * rink.puck_share
    puck["vy"] += (after_y - vy) * rink.puck_share
    puck["spin"] += (spin - puck["spin"]) * rink.puck_share
    mallet["vx"] -= (after_x - vx) * (1.0 - rink.puck_share)
    mallet["vy"] -= (after_y - vy) * (1.0 - rink.puck_share)
    return closing
