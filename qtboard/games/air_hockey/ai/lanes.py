"""The six lanes to the far goal: straight, under and over, each to the left corner and then to the right one.

An under comes off the rail on its corner's side, and so passes behind a mallet that stands out from the goal. An over
comes off the other rail, and passes in front of a mallet that has pulled back.
"""

import math

from qtboard.games.air_hockey.ai.model import LANES, NO_LANE, kernel
from qtboard.physics.rink.model import Rink

STRAIGHT, UNDER, OVER = range(3)  # a lane's number, halved
GOAL_OFFSETS = (0.95, 0.6, 0.8)  # for each, how far from the goal's middle it ends, as a share of the room there
SAME_LANE = (0.05, 0.12, 0.12)  # rad: for each, how far off a heading may be


@kernel
def bank_heading(rink: Rink, x: float, y: float, goal_y: float, rail: float) -> float:
    """Return the heading from (x, y) off the left (1) or right (-1) rail to `goal_y` on the far goal line."""
    lane = rink.half_width - rink.puck_radius
    out, back = lane - rail * y, (lane - rail * goal_y) / max(rink.rail_restitution, 0.1)
    # The rail takes speed along itself, by sliding or until the puck rolls, whichever takes less.
    sliding = (rink.length - x + back * rink.rail_friction * (1.0 + rink.rail_restitution)) / (out + back)
    rolling = (rink.length - x) / (out + back * 2.0 / 3.0)
    return math.atan2(rail, min(sliding, rolling))


@kernel
def lane_path(rink: Rink, x: float, y: float, lane: int) -> tuple[float, float, float]:
    """Return a lane's heading from (x, y), its y on the goal line, and the slope dy/dx at which it arrives there."""
    kind, corner = lane // 2, -1.0 if lane % 2 else 1.0
    goal_y = corner * GOAL_OFFSETS[kind] * (rink.half_mouth - rink.puck_radius)
    if kind == STRAIGHT:
        return math.atan2(goal_y - y, rink.length - x), goal_y, (goal_y - y) / (rink.length - x)
    rail = corner if kind == UNDER else -corner
    heading, rail_y = bank_heading(rink, x, y, goal_y, rail), rail * (rink.half_width - rink.puck_radius)
    return heading, goal_y, (goal_y - rail_y) / (rink.length - x - (rail_y - y) / math.tan(heading))


@kernel
def nearest_lane(rink: Rink, x: float, y: float, heading: float) -> int:
    """Return the lane from (x, y) that a heading follows, or NO_LANE."""
    nearest, least = NO_LANE, math.inf
    for lane in range(LANES):
        apart = abs(lane_path(rink, x, y, lane)[0] - heading)
        if apart < min(least, SAME_LANE[lane // 2]):
            nearest, least = lane, apart
    return nearest
