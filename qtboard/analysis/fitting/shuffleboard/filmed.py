"""Friction and shape from the tracks of weights."""

from collections.abc import Sequence

import numpy as np

from qtboard.analysis.fitting.legs import Leg
from qtboard.analysis.fitting.method import Study
from qtboard.analysis.fitting.pooling import Evidence
from qtboard.analysis.fitting.runs import join_legs
from qtboard.analysis.fitting.shuffleboard.model import CROWN, FRICTION, LEAN, SWAY, WARP, in_the_open
from qtboard.analysis.fitting.slowing import Progress, slowing_evidence, usual
from qtboard.analysis.fitting.turning import turning_of
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.units import GRAVITY

SLOWEST = 0.2  # m/s; near the stop, spin that the camera cannot see matters as much as the slide
SHAPE = (CROWN, SWAY, LEAN, WARP)
LEAST_BRAKING = 0.3  # of the usual; a weight that slows by less is being carried


def study(regime: Shuffleboard, legs: Sequence[Leg], placed: bool, progress: Progress) -> Study:
    """Build the regression for friction from the sliding segments, and for shape if the tracks' origin is known."""
    frictions = [-float(leg.acceleration[0][0]) / GRAVITY for leg in legs]
    braking = [(friction, leg) for friction, leg in zip(frictions, legs, strict=True) if friction > 0.005]
    guess = usual(*zip(*braking, strict=True)) if braking else 0.0
    sliding = [leg for leg in legs if _may_slide(leg, guess)] or legs
    spins = {leg: turning.first_spin if (turning := turning_of(leg.samples)) else 0.0 for leg in sliding}
    evidence = [slowing_evidence(regime, in_the_open, (FRICTION, *SHAPE * placed), guess, spins, progress)]
    if not placed:
        evidence.append(Evidence(regime, SHAPE, np.array(regime.relief), ()))
    return Study(join_legs(sliding, lambda joint: False), spins, evidence)


def _may_slide(leg: Leg, friction: float) -> bool:
    """True if the weight slows enough to be sliding, and not carried by a hand."""
    (along, _), doubt = leg.acceleration
    return bool(-along + 3.0 * doubt > LEAST_BRAKING * friction * GRAVITY)
