"""Turns what was read from a stopwatch and a tape into findings."""

import math
from collections.abc import Sequence
from typing import Any

from qtboard.analysis.fitting.findings import Estimate, with_trial_values
from qtboard.analysis.fitting.method import Reading, StopwatchExperiment
from qtboard.arrays import Floats
from qtboard.phrases import phrase
from qtboard.settings.schema import Regime

MIN_TIMING_ERROR = 0.02  # s; readings that agree better than this do so by luck
STOPWATCH_SOURCE = phrase("Fitting", "Measured with a stopwatch and a tape")


def residual_deviation(residuals: Floats, parameters: int, least: float) -> float:
    """Return the standard deviation of one reading, estimated from a fit's residuals, and no less than `least`."""
    return max(math.sqrt(residuals @ residuals / (len(residuals) - parameters)), least)


def solve_experiments(
    regime: Regime, exercises: Sequence[StopwatchExperiment[Any]], readings: Sequence[Sequence[Reading]]
) -> list[list[Estimate]]:
    """Return each experiment's estimates, or an empty list if it has too few readings.

    Each experiment uses the accepted estimates of those before it.
    """
    estimates: list[list[Estimate]] = []
    for experiment, taken in zip(exercises, readings, strict=True):
        earlier = [found for own in estimates for found in own]
        known = with_trial_values(regime, {found.key: found.value_to_save for found in earlier if found.accepted})
        estimates.append(experiment.solve(known, taken, earlier) if len(taken) >= experiment.min_readings else [])
    return estimates
