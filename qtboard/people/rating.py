"""Estimates a person's strength, on the computer's scale of 0 to 100, from their results.

A match is one draw of a normal variable whose mean grows with the difference in strength. Its sign says who wins, and
its size whether narrowly, clearly or by far (an ordered probit). The estimate is Bayesian, on a grid of strengths.
"""

import math
from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats


class RatingCurve(NamedTuple):
    """How a game's results depend on strength. docs/validation.md has the measurements."""

    ten_points: float  # the share of games that ten points more of strength wins
    # Winning margins, as shares of the winner's score, under which 49 % and 85 % of games between equals end.
    margins: tuple[float, float]


CURVES = {"shuffleboard": RatingCurve(0.76, (0.35, 0.65)), "air_hockey": RatingCurve(0.82, (0.35, 0.5))}
DRIFT = 0.8  # the standard deviation of the change in a person's strength from one match to the next
REMEMBERED = 200  # matches; after so much drift, earlier ones make no difference
SETTLED = 12.0  # the deviation under which a rating is worth advising by

_CUTS = (0.0, 0.66, 1.45, math.inf)  # of the normal variable: the six classes that keep most of its information
_FLUKES = 0.02  # the share of results that say nothing of strength, as when a person is called away
_GRID = np.arange(-10.0, 111.0)  # wider than the scale, so that a rating can reach its ends
_DRIFT_KERNEL = np.array([DRIFT**2 / 2, 1 - DRIFT**2, DRIFT**2 / 2])
_normal_cdf = np.vectorize(NormalDist().cdf, otypes=[float])


class Rating(NamedTuple):
    value: float
    deviation: float  # the standard deviation of the estimate

    @property
    def settled(self) -> bool:
        return self.deviation <= SETTLED


UNKNOWN = Rating(50.0, 100 / math.sqrt(12))  # anywhere on the scale


class RatedMatch(NamedTuple):
    """One match as a rating sees it. The computer's strength has no deviation."""

    opponent: Rating
    won: bool
    points: int
    conceded: int


def rate(game: str, matches: Iterable[RatedMatch]) -> Rating:
    """Return the rating after these matches, oldest first."""
    belief = np.ones_like(_GRID)
    for match in matches:
        belief = np.convolve(np.pad(belief, 1, "edge"), _DRIFT_KERNEL, "valid") * _likelihood(CURVES[game], match)
        belief /= belief.sum()
    # The median, as the chance of a fluke would pull the mean up even after a heavy loss to the novice.
    median = float(np.interp(belief.sum() / 2, belief.cumsum() - belief / 2, _GRID))
    return Rating(min(max(median, 0.0), 100.0), math.sqrt(np.average((_GRID - median) ** 2, weights=belief)))


def _likelihood(curve: RatingCurve, match: RatedMatch) -> Floats:
    """Return the chance of a result's class at each strength of the grid."""
    opponent, won, points, conceded = match
    sign, slope = 1 if won else -1, NormalDist().inv_cdf(curve.ten_points) / 10
    margin = sign * (points - conceded) / max(points, conceded, 1)
    size = sum(margin > limit for limit in curve.margins)
    mean, spread = sign * slope * (_GRID - opponent.value), math.hypot(1.0, slope * opponent.deviation)
    chance: Floats = _normal_cdf((_CUTS[size + 1] - mean) / spread) - _normal_cdf((_CUTS[size] - mean) / spread)
    return (1 - _FLUKES) * chance + _FLUKES / 6
