"""Places on a map of values. The cells are all one size, however the speeds and angles are spaced."""

import numpy as np

from qtboard.arrays import Floats
from qtboard.match.coach import Advice
from qtboard.match.commands import Delivery


def share_along(steps: Floats, value: float) -> float:
    """Return where a value lies, from 0 at the first step to 1 at the last."""
    return float(np.interp(value, steps, np.linspace(0, 1, len(steps))))


def step_at(steps: Floats, share: float) -> float:
    return float(np.interp(share, np.linspace(0, 1, len(steps)), steps))


def value_of(advice: Advice, delivery: Delivery) -> float | None:
    """Return a delivery's expected points, or None if it is off the map."""
    speeds, angles = advice.speeds, advice.angles
    if not (speeds[0] <= delivery.speed <= speeds[-1] and angles[0] <= delivery.angle <= angles[-1]):
        return None
    by_speed = [np.interp(delivery.angle, angles, row) for row in advice.values]
    return float(np.interp(delivery.speed, speeds, by_speed))
