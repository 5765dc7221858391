"""Friction and shape from the tracks of weights."""

from collections.abc import Sequence

import numpy as np

from qtboard.analysis.fitting.legs import Segment
from qtboard.analysis.fitting.method import TrackAnalysis
from qtboard.analysis.fitting.pooling import Regression
from qtboard.analysis.fitting.runs import join_segments
from qtboard.analysis.fitting.shuffleboard.model import CROWN, FRICTION, LEAN, SWAY, WARP, unbounded_motion
from qtboard.analysis.fitting.slowing import ProgressCallback, fit_deceleration, weighted_median
from qtboard.analysis.fitting.turning import fit_spin
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.units import GRAVITY

MIN_SPEED = 0.2  # m/s; near the stop, spin that the camera cannot see matters as much as the slide
SHAPE = (CROWN, SWAY, LEAN, WARP)
MIN_BRAKING = 0.3  # of the usual; a weight that slows by less is being carried


def analyse_segments(
    regime: Shuffleboard, segments: Sequence[Segment], placed: bool, progress: ProgressCallback
) -> TrackAnalysis:
    """Build the regression for friction from the sliding segments, and for shape if the tracks' origin is known."""
    frictions = [-float(segment.acceleration[0][0]) / GRAVITY for segment in segments]
    braking = [(friction, segment) for friction, segment in zip(frictions, segments, strict=True) if friction > 0.005]
    guess = weighted_median(*zip(*braking, strict=True)) if braking else 0.0
    sliding = [segment for segment in segments if _may_slide(segment, guess)] or segments
    spins = {segment: spin_fit.first_spin if (spin_fit := fit_spin(segment.samples)) else 0.0 for segment in sliding}
    regression = [fit_deceleration(regime, unbounded_motion, (FRICTION, *SHAPE * placed), guess, spins, progress)]
    if not placed:
        regression.append(Regression(regime, SHAPE, np.array(regime.shape_sizes), ()))
    return TrackAnalysis(join_segments(sliding, lambda junction: False), spins, regression)


def _may_slide(segment: Segment, friction: float) -> bool:
    """True if the weight slows enough to be sliding, and not carried by a hand."""
    (along, _), error = segment.acceleration
    return bool(-along + 3.0 * error > MIN_BRAKING * friction * GRAVITY)
