"""One shot, played across ranges of settings."""

import functools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from qtboard.analysis.sweep_axes import Axis, with_normalized_keys
from qtboard.csvtext import Row, column_heading
from qtboard.dimensions import Dimension, Quantity
from qtboard.errors import InputError, quoted
from qtboard.games import game_of
from qtboard.match.game import Scenario
from qtboard.phrases import Formatter, Phrase, phrase
from qtboard.settings.editing import edited
from qtboard.settings.fields import repeated_key
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.values import Value, normalize_name

MAX_POINTS = 100_000
MAX_CURVES = 12  # that a plot can tell apart


class Measure(NamedTuple):
    """The label and dimension of one quantity that is measured of the shot, such as its drift."""

    label: Phrase
    dimension: Dimension


class SweepPoint(NamedTuple):
    """The result for one combination of axis values: SI readings by name, or the reason that it cannot be played."""

    values: tuple[Value, ...]
    readings: Mapping[str, float]
    refusal: Phrase | None = None


@dataclass(frozen=True)
class Sweep:
    """A scenario to be played with every combination of the axes' values, numbered so that the first axis changes
    fastest.
    """

    regime: Regime
    scenario: Scenario
    axes: tuple[Axis, ...]

    def __post_init__(self) -> None:
        keys = [axis.key for axis in self.axes]
        for key in keys:
            if keys.count(key) > 1:
                raise repeated_key(key)
        if self.size > MAX_POINTS:
            message = phrase("Experiments", "the sweep has {count} points, but may have at most {most}")
            raise InputError(message.format(count=self.size, most=MAX_POINTS))

    @property
    def size(self) -> int:
        return math.prod(len(axis.values) for axis in self.axes)

    @functools.cached_property
    def measures(self) -> dict[str, Measure]:
        return measures_of(self.regime, self.scenario)

    def play(self, number: int) -> SweepPoint:
        """Play the combination with this number, and return its readings."""
        given = {}
        for axis in self.axes:
            number, place = divmod(number, len(axis.values))
            given[axis.key] = axis.values[place]
        settings, scenario = settings_of(type(self.regime)), with_normalized_keys(self.scenario)
        for key in given.keys() - settings.keys():
            body, _, name = key.partition(".")
            scenario[body] = with_normalized_keys(scenario[body]) | {name: given[key]}
        try:
            regime = edited(self.regime, {key: value for key, value in given.items() if key in settings})
            measured = game_of(regime).scenarios.measure(regime, scenario)
        except InputError as error:
            return SweepPoint(tuple(given.values()), {}, error.message)
        return SweepPoint(
            tuple(given.values()), {name: cast(Quantity, derived.value).value for name, derived in measured.items()}
        )

    def rows(self, points: Sequence[SweepPoint]) -> Iterator[Row]:
        """Yield the CSV headings, and then a row for each point, in SI units."""
        yield [
            *(column_heading(axis.key, axis.dimension.si) for axis in self.axes),
            *(column_heading(name, measure.dimension.si) for name, measure in self.measures.items()),
            "refused",
        ]
        for point in points:
            yield [
                *point.values,
                *map(point.readings.get, self.measures),
                point.refusal and Formatter().format(point.refusal),
            ]

    def check_plot(self) -> None:
        """Raise InputError if a plot of the sweep would have too many curves."""
        if (curves := self.size // len(self.axes[0].values)) > MAX_CURVES:
            message = phrase("Experiments", "the plot would have {count} curves, but may have at most {most}")
            raise InputError(message.format(count=curves, most=MAX_CURVES))

    def measure_named(self, name: str, key: str) -> str:
        """Return a measure's normalized name, or raise an InputError for the option `key` if it is unknown."""
        if normalize_name(name) not in self.measures:
            message = phrase("Experiments", "{key} is {value}, but must be one of {names}")
            raise InputError(message.format(key=key, value=quoted(name), names=tuple(self.measures)), key)
        return normalize_name(name)


def measures_of(regime: Regime, scenario: Scenario) -> dict[str, Measure]:
    """Play the scenario once, and return what is measured of it, by name. Raises InputError if it cannot be played."""
    measured = game_of(regime).scenarios.measure(regime, scenario)
    return {name: Measure(derived.label, cast(Quantity, derived.value).dimension) for name, derived in measured.items()}


def curves(points: Sequence[SweepPoint]) -> dict[tuple[Value, ...], list[SweepPoint]]:
    """Group points into the curves of a plot, by their values on all axes but the first."""
    groups: dict[tuple[Value, ...], list[SweepPoint]] = {}
    for point in points:
        groups.setdefault(point.values[1:], []).append(point)
    return groups
