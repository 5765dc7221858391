"""Where a computer player puts its mallet to keep the puck out."""

import math

from qtboard.games.air_hockey.opponent.mind import kernel
from qtboard.physics.rink.model import Record, Rink

SLOWEST_SHOT = 0.25  # m/s towards the goal
WIDE = 0.12  # m: a shot guessed to miss the mouth by more is let go
BANK_DOUBT = 1.5  # each bank adds this many times the error of a straight shot


@kernel
def mirrored(rink: Rink, seen: Record, x: float) -> tuple[float, float, float]:
    """Guess the puck's way to x by mirroring it in the side rails. Return its y there, the path's length and banks."""
    time = (x - seen["x"]) / seen["vx"]
    lane = 2 * (rink.half_width - rink.puck_radius)
    unfolded = seen["y"] + seen["vy"] * time
    banks = math.floor(unfolded / lane + 0.5)
    y = (unfolded - banks * lane) * (-1.0 if banks % 2 else 1.0)
    return y, math.hypot(seen["vx"], seen["vy"]) * abs(time), float(abs(banks))


@kernel
def guard_depth(rink: Rink, skill: Record) -> float:
    """Return the x at which the mallet waits."""
    depth: float = skill["guard_depth"]
    return max(rink.mallet_radius, min(depth, rink.length / 8))


@kernel
def guard(rink: Rink, mind: Record, skill: Record, seen: Record) -> tuple[float, float]:
    """Return where to be: in the way of a shot, or else between the puck and the middle of the goal."""
    depth = guard_depth(rink, skill)
    if seen["vx"] < -SLOWEST_SHOT and seen["x"] > depth:
        at_goal, path, banks = mirrored(rink, seen, 0.0)
        error = mind["guess"] * skill["guess_error"] * path * (1.0 + BANK_DOUBT * banks)
        if abs(at_goal + error) < rink.half_mouth + WIDE:
            return depth, mirrored(rink, seen, depth)[0] + error
    # It backs into the mouth as the puck comes level with it.
    depth = min(depth, max(rink.mallet_radius, seen["x"] / 2))
    shade = seen["y"] * depth / max(seen["x"], depth)
    return depth, min(max(shade, -rink.half_mouth), rink.half_mouth) + mind["stance"] * skill["stance_error"]
