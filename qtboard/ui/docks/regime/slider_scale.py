"""The square-law scale of a setting's slider, and whole notches of the wheel."""

import math

from qtboard.settings.values import Number

NOTCHES = 20  # from one end of the scale to the other


def slider_value(kind: Number, share: float) -> float:
    """Return the rounded value at a fraction of a slider's length.

    The scale is quadratic, because a puck lifts off within the lowest twentieth of the range.
    """
    return min(max(float(f"{kind.low + (kind.high - kind.low) * share**2:.2g}"), kind.low), kind.high)


def slider_fraction(kind: Number, value: float) -> float:
    """Return a value's position on the slider, from 0 to 1. The inverse of `slider_value`."""
    return math.sqrt((value - kind.low) / (kind.high - kind.low))


def step_by_notches(kind: Number, value: float, notches: int) -> float:
    """Return the value that is this many notches up or down the slider's scale."""
    stops = sorted({value, *(slider_value(kind, notch / NOTCHES) for notch in range(NOTCHES + 1))})
    return stops[min(max(stops.index(value) + notches, 0), len(stops) - 1)]


class NotchAccumulator:
    """Adds up a touchpad's fractional scrolling into whole wheel notches."""

    def __init__(self) -> None:
        self._part = 0.0

    def add(self, turn: float) -> int:
        """Add some scrolling, and return the whole notches that it completes."""
        self._part, whole = math.modf(round(self._part + turn, 6))
        return int(whole)
