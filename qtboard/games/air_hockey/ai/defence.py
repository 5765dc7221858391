"""The computer's defence: where it puts its mallet to keep the puck out of its goal."""

import math

from qtboard.games.air_hockey.ai.model import kernel
from qtboard.physics.rink.model import Record, Rink

SLOWEST_SHOT = 0.25  # m/s towards the goal
WIDE = 0.12  # m: a shot guessed to miss the mouth by more is let go
BANK_ERROR = 1.5  # each bank adds this many times the error of a straight shot


@kernel
def predict_crossing(rink: Rink, seen: Record, x: float) -> tuple[float, float, float]:
    """Predict the puck's path to `x` by mirror reflections. Return its y there, the distance and the bank count."""
    time = (x - seen["x"]) / seen["vx"]
    lane = 2 * (rink.half_width - rink.puck_radius)
    unfolded = seen["y"] + seen["vy"] * time
    banks = math.floor(unfolded / lane + 0.5)
    y = (unfolded - banks * lane) * (-1.0 if banks % 2 else 1.0)
    return y, math.hypot(seen["vx"], seen["vy"]) * abs(time), float(abs(banks))


@kernel
def guard_depth(rink: Rink, skill: Record) -> float:
    """Return the distance in front of its goal at which the mallet waits."""
    depth: float = skill["guard_depth"]
    return max(rink.mallet_radius, min(depth, rink.length / 8))


@kernel
def guard_position(rink: Rink, ai: Record, skill: Record, seen: Record) -> tuple[float, float]:
    """Return where the mallet defends: in the path of a shot, or else between the puck and the goal's middle."""
    depth = guard_depth(rink, skill)
    if seen["vx"] < -SLOWEST_SHOT and seen["x"] > depth:
        at_goal, path, banks = predict_crossing(rink, seen, 0.0)
        error = ai["guess"] * skill["guess_error"] * path * (1.0 + BANK_ERROR * banks)
        if abs(at_goal + error) < rink.half_mouth + WIDE:
            return depth, predict_crossing(rink, seen, depth)[0] + error
    # It backs into the mouth as the puck comes level with it.
    depth = min(depth, max(rink.mallet_radius, seen["x"] / 2))
    shade = seen["y"] * depth / max(seen["x"], depth)
    return depth, min(max(shade, -rink.half_mouth), rink.half_mouth) + ai["stance"] * skill["stance_error"]
