"""Coordinates on the map of expected points. Its cells are all one size, however speeds and angles are spaced."""

from dataclasses import replace

import numpy as np

from qtboard.arrays import Floats
from qtboard.match.coach import Advice
from qtboard.match.commands import Delivery
from qtboard.match.controls import ReferenceSpeeds

COLUMNS = 96
MAGNIFICATION = 4.0


def fraction_along(steps: Floats, value: float) -> float:
    """Return a value's position among the grid's steps, from 0 at the first to 1 at the last."""
    return float(np.interp(value, steps, np.linspace(0, 1, len(steps))))


def value_at_fraction(steps: Floats, share: float) -> float:
    """Return the value at a fraction of the way along the grid's steps. The inverse of `fraction_along`."""
    return float(np.interp(share, np.linspace(0, 1, len(steps)), steps))


def magnify_scoring_speeds(advice: Advice, speeds: ReferenceSpeeds) -> Advice:
    """Resample the map so that the narrow band of scoring speeds gets more of its columns."""
    even = np.linspace(advice.speeds[0], advice.speeds[-1], 4 * COLUMNS)
    off_band = (even - (speeds.scoring + speeds.edge) / 2) / (speeds.edge - speeds.scoring)
    room = np.cumsum(1 + MAGNIFICATION * np.exp(-0.5 * off_band**2))
    steps = np.interp(np.linspace(room[0], room[-1], COLUMNS), room, even)
    values = np.column_stack([np.interp(steps, advice.speeds, column) for column in advice.values.T])
    return replace(advice, speeds=steps, values=values)


def expected_points(advice: Advice, delivery: Delivery) -> float | None:
    """Interpolate a delivery's expected points from the map. Return None if it lies outside the map."""
    speeds, angles = advice.speeds, advice.angles
    if not (speeds[0] <= delivery.speed <= speeds[-1] and angles[0] <= delivery.angle <= angles[-1]):
        return None
    after = max(int(np.searchsorted(speeds, delivery.speed)), 1)
    either_side = [np.interp(delivery.angle, angles, row) for row in advice.values[after - 1 : after + 1]]
    return float(np.interp(delivery.speed, speeds[after - 1 : after + 1], either_side))
