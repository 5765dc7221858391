"""Turns a movement of the mouse into a shot: a push in Touch, or a pull along a scale in Assisted."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.match.controls import ReferenceSpeeds

SLACK = 0.06  # of a pull's travel does nothing, so that a pull can be given up
# Shares of the travel at which a weight is barely moved, is live, scores, reaches the end, knocks off gently, and hard.
LIVE, SCORING, EDGE = 0.13, 0.27, 0.76
_SHARES = (SLACK, LIVE, SCORING, EDGE, 0.88, 1.0)


# Touch. These numbers are chosen, and were tuned with simulated hands.
FIT_TIME = 0.1  # s of a push to which a curve is fitted
PEAK_TIME = 0.08  # s over which that curve's velocity is averaged
LOOK_BACK = 0.24  # s before the release in which the push is sought, since a hand slows as it lets go
FOLLOW_THROUGH = 0.1  # s after the release for which a hand that has yet to slow is still measured
SLOWED = 0.96  # of its highest speed, below which a hand is past its fastest
REPORT_GAP = 0.03  # s without a report after which a pointer is taken to have stood still
SAME_BATCH = 0.01  # s, less than a frame, within which a release arrived together with the last move
USUAL_EASY_STROKE = 800.0  # px/s, until a person's own has been measured
EASY_STROKE_RANGE = 150.0, 5000.0  # px/s
EASY_SPEED = 2.6  # m/s that an easy stroke gives: a lag on a long plank with medium wax
COMPRESSION = 1 / 3  # a weight's speed goes with this power of the hand's, so it scatters a third as much
# Of an easy stroke. Outside these there is no lag to judge, and the weight's speed is in proportion to the hand's.
GENTLE, HARD = 0.2, 2.4
SOFTEST = 0.1  # of an easy stroke, below which there is no shot
STEER, RAIL_STEER = 0.1, 0.05  # of a stroke's slant goes into the aim, and less with the fingers on the plank's edge
CARRY = 0.8  # m that the weight follows the hand at most
CARRY_TRAVEL = 0.175  # s of an easy stroke in which it goes most of that way


class Stroke(NamedTuple):
    """A push of the mouse: its speed in px/s, and its slant in radians, anticlockwise from straight ahead."""

    speed: float
    slant: float
    slowing: bool  # the hand is past its fastest, so more of its path would not change the stroke


def pulled_speed(share: float, speeds: ReferenceSpeeds) -> float:
    return float(np.interp(share, _SHARES, _knots(speeds)))


def pull_for(speed: float, speeds: ReferenceSpeeds) -> float:
    return float(np.interp(speed, _knots(speeds), _SHARES))


def fit_stroke(path: Sequence[tuple[float, float, float]], now: float) -> Stroke | None:
    """Return the fastest forward push just before `now`, from a path of (seconds, px ahead, px to the left).

    The path is resampled every millisecond, so that the mouse's report rate does not matter.
    """
    times, counts = np.unique([time for time, _, _ in path], return_counts=True)
    axes = np.array(path)[counts.cumsum() - 1, 1:].T  # of the places that share a time, the last is the true one
    if now - times[-1] < SAME_BATCH and len(times) > 4 and counts[-5:-1].mean() >= 1.5:
        # Events come in batches, and the release cut the last one short: time it by the pace of the two before.
        times[-1] = times[-2] + counts[-1] * (times[-2] - times[-4]) / counts[-3:-1].sum()
    waits = np.flatnonzero(np.diff(times) > REPORT_GAP) + 1
    times = np.insert(times, waits, times[waits] - REPORT_GAP)
    end = times[-1] if now - times[-1] < REPORT_GAP else now
    grid = end - np.arange(LOOK_BACK, -0.0005, -0.001)
    ahead, left = (_velocities(np.interp(grid, times, np.insert(axis, waits, axis[waits - 1]))) for axis in axes)
    fastest = int(ahead.argmax())
    if ahead[fastest] <= abs(left[fastest]):
        return None
    slowing = bool(ahead[-1] < SLOWED * ahead[fastest])
    return Stroke(math.hypot(ahead[fastest], left[fastest]), math.atan2(left[fastest], ahead[fastest]), slowing)


def launch_speed(stroke: Stroke, easy_stroke: float) -> float | None:
    """Return the weight's speed in m/s, or None if the stroke is too soft to be meant. No table or wax changes it."""
    effort = stroke.speed / easy_stroke
    lag = min(max(effort, GENTLE), HARD)
    return EASY_SPEED * math.pow(lag, COMPRESSION) * effort / lag if effort >= SOFTEST else None


def carried(travel: float, room: float) -> float:
    """Return the metres that the weight has followed a hand, given the room in the release area.

    `travel` is the pixels that the hand has gone ahead, over its easy stroke. The result levels off, so that every full
    push lets go from nearly the same place.
    """
    reach = min(CARRY, room) if travel > 0 else CARRY
    return reach * math.tanh(travel / CARRY_TRAVEL * CARRY / max(reach, 1e-6))


def _velocities(places: Floats) -> Floats:
    """Return velocities from places a millisecond apart, by sliding a cubic along them (a Savitzky-Golay filter).

    A straight line would lag behind a hand that is still speeding up when its path ends.
    """
    half, peak = round(500 * FIT_TIME), round(1000 * PEAK_TIME)
    powers = np.vander(np.arange(-half, half + 1) / 1000, 4, increasing=True)
    slopes = powers[:, :3] * (1, 2, 3) @ np.linalg.pinv(powers)[1:]  # each row gives the cubic's slope at one place
    velocities = np.append(np.correlate(places, slopes[half]), slopes[half + 1 :] @ places[-len(powers) :])
    return np.convolve(velocities, np.full(peak, 1 / peak), "valid")


def _knots(speeds: ReferenceSpeeds) -> list[float]:
    gentle = speeds.edge + 0.3 * (speeds.hardest - speeds.edge)
    return sorted((speeds.live / 2, speeds.live, speeds.scoring, speeds.edge, gentle, speeds.hardest))
