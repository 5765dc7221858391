"""The setting that is turned during a rally: the scale of its slider, and the wheel and keys over the table."""

import math

from qtboard.settings.values import Number

NOTCHES = 20  # from one end of the scale to the other


def value_at(kind: Number, share: float) -> float:
    """Return a round value so far along the scale. It is a square law: a puck lifts off in the lowest twentieth."""
    return min(max(float(f"{kind.low + (kind.high - kind.low) * share**2:.2g}"), kind.low), kind.high)


def share_of(kind: Number, value: float) -> float:
    return math.sqrt((value - kind.low) / (kind.high - kind.low))


def turned(kind: Number, value: float, notches: int) -> float:
    """Return the value so many notches up or down the scale."""
    stops = sorted({value, *(value_at(kind, notch / NOTCHES) for notch in range(NOTCHES + 1))})
    return stops[min(max(stops.index(value) + notches, 0), len(stops) - 1)]


class Notches:
    """Adds up a touchpad's small turns to whole notches."""

    def __init__(self) -> None:
        self._part = 0.0

    def take(self, turn: float) -> int:
        self._part, whole = math.modf(round(self._part + turn, 6))
        return int(whole)
