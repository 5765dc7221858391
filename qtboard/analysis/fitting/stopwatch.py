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
    """Return the standard deviation of one reading."""
    return max(math.sqrt(residuals @ residuals / (len(residuals) - unknowns)), least)


def solve(regime: Regime, exercises: Sequence[Exercise[Any]], readings: Sequence[Sequence[Reading]]) -> list[Finding]:
    """Return the findings of each exercise that has enough readings. Later ones build on what earlier ones settle."""
    findings: list[Finding] = []
    for exercise, taken in zip(exercises, readings, strict=True):
        if len(taken) >= exercise.fewest:
            known = supposing(regime, {found.key: found.setting for found in findings if found.settled})
            findings += exercise.solve(known, taken, tuple(findings))
    return findings
