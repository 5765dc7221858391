"""What each game provides so that its table can be measured. The window and the command know no more than this."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from qtboard.analysis.fitting.findings import Estimate
from qtboard.analysis.fitting.legs import Segment
from qtboard.analysis.fitting.pooling import Regression
from qtboard.analysis.fitting.runs import FreePath
from qtboard.analysis.fitting.slowing import Motion, ProgressCallback
from qtboard.match.scene import Drawing
from qtboard.phrases import Phrase
from qtboard.settings.schema import Regime
from qtboard.settings.values import Number

R = TypeVar("R", bound=Regime)

Reading = tuple[float, ...]  # one value for each field of an experiment, in SI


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
    """A stopwatch-and-tape experiment that is repeated at the table, with the function that turns its readings into
    estimates.
    """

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
    return cast(CalibrationMethod[Any], importlib.import_module(f"qtboard.analysis.fitting.{regime.game}").METHOD)
