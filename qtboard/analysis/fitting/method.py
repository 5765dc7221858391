"""What each game provides so that its table can be measured. The window and the command know no more than this."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from qtboard.analysis.fitting.findings import Finding
from qtboard.analysis.fitting.legs import Leg
from qtboard.analysis.fitting.pooling import Evidence
from qtboard.analysis.fitting.runs import Run
from qtboard.analysis.fitting.slowing import Motion, Progress
from qtboard.match.scene import Drawing
from qtboard.phrases import Phrase
from qtboard.settings.schema import Regime
from qtboard.settings.values import Number

R = TypeVar("R", bound=Regime)

Reading = tuple[float, ...]  # one value for each field of an exercise, in SI


class Study(NamedTuple):
    """What a game makes of the legs."""

    runs: Sequence[Run]
    spins: Mapping[Leg, float]  # at the start of each leg
    evidence: Sequence[Evidence]
    notes: Sequence[Phrase] = ()


class Field(NamedTuple):
    label: Phrase
    kind: Number


@dataclass(frozen=True)
class Exercise(Generic[R]):
    """Something to do at the table several times, with a stopwatch and a tape."""

    title: Phrase
    instructions: Phrase
    drawing: Drawing
    fields: tuple[Field, ...]
    fewest: int  # readings
    # Takes the regime with what earlier exercises have settled, and their findings.
    solve: Callable[[R, Sequence[Reading], Sequence[Finding]], list[Finding]]
    # What is wrong with a reading whose values are each allowed.
    fault: Callable[[Reading], Phrase | None] = lambda reading: None


@dataclass(frozen=True)
class Method(Generic[R]):
    slowest: float  # m/s; slower motion is not used
    motion: Callable[[R], Motion]  # of a lone body on the table
    # The flag says whether the tracks' place on the table is known, or only guessed.
    study: Callable[[R, Sequence[Leg], bool, Progress], Study]
    exercises: Callable[[R], tuple[Exercise[R], ...]]


def method_of(regime: Regime) -> Method[Any]:
    return cast(Method[Any], importlib.import_module(f"qtboard.analysis.fitting.{regime.game}").METHOD)
