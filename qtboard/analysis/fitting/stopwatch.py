"""Turns what was read from a stopwatch and a tape into findings."""

import math
from collections.abc import Sequence
from typing import Any

from qtboard.analysis.fitting.findings import Finding, supposing
from qtboard.analysis.fitting.method import Exercise, Reading
from qtboard.arrays import Floats
from qtboard.phrases import phrase
from qtboard.settings.schema import Regime

LEAST_TIMING_ERROR = 0.02  # s; readings that agree better than this do so by luck
BY_HAND = phrase("Fitting", "Measured with a stopwatch and a tape")


def scatter(residuals: Floats, unknowns: int, least: float) -> float:
    """Return the standard deviation of one reading, estimated from a fit's residuals, and no less than `least`."""
    return max(math.sqrt(residuals @ residuals / (len(residuals) - unknowns)), least)


def solve(
    regime: Regime, exercises: Sequence[Exercise[Any]], readings: Sequence[Sequence[Reading]]
) -> list[list[Finding]]:
    """Return each experiment's estimates, or an empty list if it has too few readings.

    Each experiment uses the accepted estimates of those before it.
    """
    findings: list[list[Finding]] = []
    for exercise, taken in zip(exercises, readings, strict=True):
        earlier = [found for own in findings for found in own]
        known = supposing(regime, {found.key: found.setting for found in earlier if found.settled})
        findings.append(exercise.solve(known, taken, earlier) if len(taken) >= exercise.fewest else [])
    return findings
