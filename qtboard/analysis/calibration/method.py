"""The interface through which each game is calibrated, and the solving of its stopwatch experiments."""

import importlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from qtboard.analysis.calibration.estimates import Estimate, with_trial_values
from qtboard.analysis.calibration.regression import Motion, ProgressCallback, Regression
from qtboard.analysis.calibration.segmentation import FreePath, Segment
from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase, phrase
from qtboard.match.drawing import Drawing
from qtboard.settings.schema import Regime
from qtboard.settings.values import Number

R = TypeVar("R", bound=Regime)

Reading = tuple[float, ...]  # one value for each field of an experiment, in SI

MIN_TIMING_ERROR = 0.02  # s; readings that agree better than this do so by luck
STOPWATCH_SOURCE = phrase("Fitting", "Measured with a stopwatch and a tape")


class TrackAnalysis(NamedTuple):
    """A game's analysis of the segments: the free paths, the spins, and a regression for each group of settings."""

    free_paths: Sequence[FreePath]
    spins: Mapping[Segment, float]  # at the start of each segment
    regressions: Sequence[Regression]
    notes: Sequence[Phrase] = ()


class ReadingField(NamedTuple):
    """One number to be entered for each reading of a stopwatch experiment."""

    label: Phrase
    kind: Number


@dataclass(frozen=True)
class StopwatchExperiment(Generic[R]):
    """An experiment with a stopwatch and a tape, and the function that turns its readings into estimates."""

    title: Phrase
    instructions: Phrase
    drawing: Drawing
    fields: tuple[ReadingField, ...]
    min_readings: int  # readings
    # Takes the regime with the accepted estimates of earlier experiments, the readings, and those estimates.
    solve: Callable[[R, Sequence[Reading], Sequence[Estimate]], list[Estimate]]
    # What is wrong with a reading whose values are each allowed.
    fault: Callable[[Reading], Phrase | None] = lambda reading: None


@dataclass(frozen=True)
class CalibrationMethod(Generic[R]):
    """What a game provides for calibration: its simulation, its analysis of tracks and its stopwatch experiments."""

    min_speed: float  # m/s; slower motion is not used
    motion: Callable[[R], Motion]  # of a lone body on the table
    # The flag says whether the tracks' place on the table is known, or only guessed.
    analyse: Callable[[R, Sequence[Segment], bool, ProgressCallback], TrackAnalysis]
    experiments: Callable[[R], tuple[StopwatchExperiment[R], ...]]


def method_of(regime: Regime) -> CalibrationMethod[Any]:
    """Return the calibration method of a regime's game, importing its module on first use."""
    return cast(CalibrationMethod[Any], importlib.import_module(f"qtboard.analysis.calibration.{regime.game}").METHOD)


def residual_deviation(residuals: Floats, parameters: int, least: float) -> float:
    """Return the standard deviation of one reading, estimated from a fit's residuals, and no less than `least`."""
    return max(math.sqrt(residuals @ residuals / (len(residuals) - parameters)), least)


def solve_experiments(
    regime: Regime, exercises: Sequence[StopwatchExperiment[Any]], readings: Sequence[Sequence[Reading]]
) -> list[list[Estimate]]:
    """Return each experiment's estimates (none if it has too few readings), using those accepted from earlier ones."""
    estimates: list[list[Estimate]] = []
    for experiment, taken in zip(exercises, readings, strict=True):
        earlier = [found for own in estimates for found in own]
        known = with_trial_values(regime, {found.key: found.value_to_save for found in earlier if found.accepted})
        estimates.append(experiment.solve(known, taken, earlier) if len(taken) >= experiment.min_readings else [])
    return estimates
