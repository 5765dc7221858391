"""What each game provides for calibration, and how its stopwatch experiments are solved and drawn (not to scale)."""

import importlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from qtboard.analysis.calibration.estimates import Estimate, with_trial_values
from qtboard.analysis.calibration.regression import Motion, ProgressCallback, Regression
from qtboard.analysis.calibration.segmentation import FreePath, Segment
from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.match.drawing import Box, Drawing, Label, Material, Point, Polygon, Polyline, Shape
from qtboard.settings.schema import Regime
from qtboard.settings.values import Number

R = TypeVar("R", bound=Regime)

Reading = tuple[float, ...]  # one value for each field of an experiment, in SI

MIN_TIMING_ERROR = 0.02  # s; readings that agree better than this do so by chance
STOPWATCH_SOURCE = phrase("Fitting", "Measured with a stopwatch and a tape")

DIAGRAM_BOUNDS = Box(0.0, -0.3, 3.0, 0.3)
TEXT_HEIGHT = 0.042
ARROWHEAD_LENGTH = 0.04


class TrackAnalysis(NamedTuple):
    """A game's analysis of the segments: the free paths, the spins, and a regression for each group of settings."""

    free_paths: Sequence[FreePath]
    spins: Mapping[Segment, float]  # at the start of each segment
    regressions: Sequence[Regression]
    notes: Sequence[Phrase] = ()


class ReadingField(NamedTuple):
    label: Phrase
    kind: Number


@dataclass(frozen=True)
class StopwatchExperiment(Generic[R]):
    """An experiment with a stopwatch and a tape, and the function that turns its readings into estimates."""

    title: Phrase
    instructions: Phrase
    drawing: Drawing
    fields: tuple[ReadingField, ...]
    min_readings: int
    # Takes the regime with the accepted estimates of earlier experiments, the readings, and those estimates.
    solve: Callable[[R, Sequence[Reading], Sequence[Estimate]], list[Estimate]]
    # What is wrong with a reading whose values are each allowed.
    fault: Callable[[Reading], Phrase | None] = lambda reading: None


@dataclass(frozen=True)
class CalibrationMethod(Generic[R]):
    """What a game provides for calibration: its simulation, its analysis of tracks and its stopwatch experiments."""

    min_speed: float  # m/s; slower motion is not used
    max_speed: float  # m/s; no hand keeps a body this fast for a tenth of its tracks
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
    regime: Regime, experiments: Sequence[StopwatchExperiment[Any]], readings: Sequence[Sequence[Reading]]
) -> list[list[Estimate]]:
    """Return each experiment's estimates (none if it has too few readings), using those accepted from earlier ones."""
    estimates: list[list[Estimate]] = []
    for experiment, taken in zip(experiments, readings, strict=True):
        earlier = [found for own in estimates for found in own]
        known = with_trial_values(regime, {found.key: found.value_to_save for found in earlier if found.accepted})
        estimates.append(experiment.solve(known, taken, earlier) if len(taken) >= experiment.min_readings else [])
    return estimates


def caption(x: float, y: float, text: Text) -> Shape:
    return Label(x, y, text, TEXT_HEIGHT, Material.INK)


def arrowhead(tail: Point, tip: Point, material: Material) -> Shape:
    back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = (
        (tip[0] + ARROWHEAD_LENGTH * math.cos(back + turn), tip[1] + ARROWHEAD_LENGTH * math.sin(back + turn))
        for turn in (-0.35, 0.35)
    )
    return Polygon((tip, *barbs), material)


def dimension_line(start: Point, end: Point, material: Material = Material.INK) -> tuple[Shape, ...]:
    return Polyline((start, end), material), arrowhead(start, end, material), arrowhead(end, start, material)
