"""Reads a leg's spin from its angles."""

from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.cleaning import MEDIAN_OF_NORMAL
from qtboard.analysis.fitting.legs import MIN_SEGMENT_SAMPLES
from qtboard.analysis.fitting.tracks import Track
from qtboard.arrays import Floats

MIN_ANGLE_NOISE = 1e-4  # rad
MAX_ANGLE_NOISE = 0.5  # rad; angles that stray further from a smooth curve follow no spin


class SpinFit(NamedTuple):
    """A smooth fit to a segment's tracked angles, with the spin at its start and end."""

    elapsed: Floats  # s from the first sample
    angles: Floats  # unwrapped
    noise: float
    first_spin: float
    last_spin: float


def fit_spin(samples: Track) -> SpinFit | None:
    """Fit a polynomial to the samples' angles. Return None if too few are known, or they follow no smooth curve."""
    if samples.angles is None or (known := np.isfinite(samples.angles)).sum() < MIN_SEGMENT_SAMPLES:
        return None
    elapsed, angles = samples.times[known] - samples.times[0], samples.angles[known]
    # Unwrapped about the usual rate, so that no turn is lost across dropped frames.
    steady = float(np.median(np.diff(np.unwrap(angles)) / np.diff(elapsed))) * elapsed
    angles = np.unwrap(angles - steady) + steady
    powers = np.vander(elapsed, 3 if len(angles) < 30 else 4, increasing=True)
    curve = np.linalg.lstsq(powers, angles)[0]
    errors = np.abs(angles - powers @ curve)
    if np.median(errors) / MEDIAN_OF_NORMAL > MAX_ANGLE_NOISE:
        return None
    noise = max(float(np.sqrt(errors @ errors / (len(angles) - len(curve)))), MIN_ANGLE_NOISE)
    spin = np.polynomial.Polynomial(curve).deriv()
    return SpinFit(elapsed, angles, noise, float(spin(0.0)), float(spin(samples.duration)))
