"""Converts a pull or a flick of the mouse, in pixels, into a weight's launch speed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qtboard.match.controls import ReferenceSpeeds

SLACK = 0.06  # of a pull's travel does nothing, so that a pull can be given up
# Shares of the travel at which a weight is barely moved, is live, scores, reaches the end, knocks off gently, and hard.
LIVE, SCORING, EDGE = 0.13, 0.27, 0.76
_SHARES = (SLACK, LIVE, SCORING, EDGE, 0.88, 1.0)

FLICK_TIME = 0.06  # s before the release over which the hand's speed is taken
SOFTEST_FLICK, HARDEST_FLICK = 250.0, 5000.0  # px/s
FLICK_STEER = 0.1  # of a flick's slant goes into the aim; a mouse is far less true than an arm


class Flick(NamedTuple):
    share: float  # as of a pull
    turn: float  # rad, anticlockwise from the aim


def pulled_speed(share: float, speeds: ReferenceSpeeds) -> float:
    return float(np.interp(share, _SHARES, _knots(speeds)))


def pull_for(speed: float, speeds: ReferenceSpeeds) -> float:
    return float(np.interp(speed, _knots(speeds), _SHARES))


def flick_of(path: Sequence[tuple[float, float, float]]) -> Flick | None:
    """Return the flick that ends a path of (seconds, pixels right, pixels down), or None if the hand had stopped."""
    stamps, xs, ys = np.transpose(path)
    span = min(FLICK_TIME, stamps[-1] - stamps[0])
    if span <= 0:
        return None
    forward, down = ((along[-1] - np.interp(stamps[-1] - span, stamps, along)) / span for along in (xs, ys))
    if forward < SOFTEST_FLICK:
        return None
    # A hand repeats a speed to within a share of itself, so the scale is logarithmic.
    effort = math.log(forward / SOFTEST_FLICK) / math.log(HARDEST_FLICK / SOFTEST_FLICK)
    return Flick(min(SLACK + (1 - SLACK) * effort, 1.0), FLICK_STEER * math.atan2(-down, forward))


def _knots(speeds: ReferenceSpeeds) -> list[float]:
    gentle = speeds.edge + 0.3 * (speeds.hardest - speeds.edge)
    return sorted((speeds.live / 2, speeds.live, speeds.scoring, speeds.edge, gentle, speeds.hardest))
