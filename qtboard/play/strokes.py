"""Turns a movement of the mouse into a shot: a push in Touch, or a pull along a scale in Assisted."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qtboard.match.controls import ReferenceSpeeds

SLACK = 0.06  # of a pull's travel does nothing, so that a pull can be given up
# Shares of the travel at which a weight is barely moved, is live, scores, reaches the end, knocks off gently, and hard.
LIVE, SCORING, EDGE = 0.13, 0.27, 0.76
_SHARES = (SLACK, LIVE, SCORING, EDGE, 0.88, 1.0)


# Touch. These numbers are chosen, and were tuned with simulated hands.
FIT_TIME = 0.09  # s of a push to which its velocity is fitted
LOOK_BACK = 0.22  # s before the release in which the push is sought, since a hand slows as it lets go
REPORT_GAP = 0.03  # s without a report after which a pointer is taken to have stood still
USUAL_EASY_STROKE = 800.0  # px/s, until a person's own has been measured
EASY_STROKE_RANGE = 150.0, 5000.0  # px/s
EASY_SPEED = 2.75  # m/s that an easy stroke gives: a lag on a long plank with medium wax
COMPRESSION = 1 / 3  # a weight's speed goes with this power of the hand's, so it scatters a third as much
GENTLE, SOFTEST = (
    0.2,
    0.1,
)  # of an easy stroke; below the first, speed is in proportion, and below the second is no shot
STEER, RAIL_STEER = 0.1, 0.05  # of a stroke's slant goes into the aim, and less with the fingers on the plank's edge
CARRY, CARRY_TRAVEL = 0.8, 140.0  # m that the weight follows the hand at most, and px for most of that


class Stroke(NamedTuple):
    """A push of the mouse: its speed in px/s, and its slant in radians, anticlockwise from straight ahead."""

    speed: float
    slant: float


def pulled_speed(share: float, speeds: ReferenceSpeeds) -> float:
    return float(np.interp(share, _SHARES, _knots(speeds)))


def pull_for(speed: float, speeds: ReferenceSpeeds) -> float:
    return float(np.interp(speed, _knots(speeds), _SHARES))


def fit_stroke(path: Sequence[tuple[float, float, float]], released: float) -> Stroke | None:
    """Return the fastest forward push just before the release, from a path of (seconds, px ahead, px to the left).

    The path is resampled every millisecond, so that the mouse's report rate does not matter.
    """
    times, *axes = np.transpose(path)
    waits = np.flatnonzero(np.diff(times) > REPORT_GAP) + 1
    times = np.insert(times, waits, times[waits] - REPORT_GAP)
    grid = released - 0.01 - np.arange(LOOK_BACK, 0, -0.001)  # a slow mouse's last report may be 8 ms old
    ramp = np.arange(FIT_TIME / 2, -FIT_TIME / 2, -0.001)
    slope = (ramp - ramp.mean()) / np.sum((ramp - ramp.mean()) ** 2)  # convolving with this is a least-squares fit
    ahead, left = (
        np.convolve(np.interp(grid, times, np.insert(axis, waits, axis[waits - 1])), slope, "valid") for axis in axes
    )
    fastest = int(ahead.argmax())
    if ahead[fastest] <= abs(left[fastest]):
        return None
    return Stroke(math.hypot(ahead[fastest], left[fastest]), math.atan2(left[fastest], ahead[fastest]))


def launch_speed(stroke: Stroke, easy_stroke: float) -> float | None:
    """Return the weight's speed in m/s, or None if the stroke is too soft to be meant. No table or wax changes it."""
    effort = stroke.speed / easy_stroke
    return (
        EASY_SPEED * min(math.pow(effort, COMPRESSION), effort * math.pow(GENTLE, COMPRESSION - 1))
        if effort >= SOFTEST
        else None
    )


def carried(travel: float, room: float) -> float:
    """Return the metres that the weight has followed a hand which has gone so many pixels ahead, given the lane's room.

    It levels off, so that every full push lets go from nearly the same place.
    """
    reach = min(CARRY, room) if travel > 0 else CARRY
    return reach * math.tanh(travel / CARRY_TRAVEL * CARRY / max(reach, 1e-6))


def _knots(speeds: ReferenceSpeeds) -> list[float]:
    gentle = speeds.edge + 0.3 * (speeds.hardest - speeds.edge)
    return sorted((speeds.live / 2, speeds.live, speeds.scoring, speeds.edge, gentle, speeds.hardest))
