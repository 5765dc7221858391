"""Parameter sweeps: plays one shot across ranges of settings, which are typed as "-1..1 mm:21" or "fast,slow"."""

import functools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, cast

from qtboard.core.csv_writer import Row, column_heading
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Formatter, Phrase, phrase, plural
from qtboard.core.units import ANGLE, LENGTH, PLAIN, SPEED, SPIN, Dimension, Quantity
from qtboard.games import game_of
from qtboard.match.commands import Scenario
from qtboard.settings.editing import edited
from qtboard.settings.schema import Regime, sections_of, settings_of
from qtboard.settings.values import (
    Choice,
    Count,
    Number,
    Value,
    ValueType,
    normalize_key,
    normalize_name,
    repeated_key,
    unknown_key,
)

DEFAULT_STEPS = 21
STEPS = Count(2, 10_000)

# With how far either way each is usually varied. Each game holds a shot to its own, narrower bounds.
_SHOT_AXES = {
    "x": (phrase("Experiments", "Start along the table"), Number(0, 20, LENGTH), 0.2),
    "y": (phrase("Experiments", "Start from the centre line"), Number(-2, 2, LENGTH), 0.1),
    "speed": (phrase("Experiments", "Speed"), Number(0, 50, SPEED), 0.5),
    "angle": (phrase("Experiments", "Angle"), Number(-math.tau, math.tau, ANGLE), math.radians(1)),
    "spin": (phrase("Experiments", "Spin"), Number(-1000, 1000, SPIN), 40.0),
}
# Sweeps that are worth seeing first. A regime has the keys of one.
_DEFAULT_AXES = ({"surface.crown": "=-1..1 mm", "surface.wax": ""}, {"air.pressure": ""})
_BARE = re.compile(r"\s*[+-]?[\d.,]+\s*")
_UNIT = re.compile(r"(?<=\d)[^\d.,]+$")
_RANGE = re.compile(r"\.{2,3}|…")

MAX_POINTS = 100_000
MAX_CURVES = 12  # that a plot can tell apart


@dataclass(frozen=True)
class Axis:
    """One setting or part of the shot that a sweep varies, with the values to try. Menus list it under `group`."""

    key: str
    group: Phrase
    label: Phrase
    kind: ValueType
    values: tuple[Value, ...] = ()
    default_range: tuple[float, float] | None = None  # for a part of the shot, a range around the scenario's own value

    @property
    def dimension(self) -> Dimension:
        return self.kind.dimension if isinstance(self.kind, Number) else PLAIN

    @property
    def numeric(self) -> bool:
        return isinstance(self.kind, Number | Count)

    def with_values(self, values: Sequence[object]) -> "Axis":
        """Return the axis with these values, without repeats. Raises InputError if one is not allowed."""
        return replace(self, values=tuple(dict.fromkeys(self.kind.read(value, self.key) for value in values)))

    def between(self, first: object, last: object, steps: int) -> "Axis":
        low, high = (float(self.kind.read(end, self.key)) for end in (first, last))
        spread = [(low * (steps - 1 - step) + high * step) / (steps - 1) for step in range(steps)]
        if isinstance(self.kind, Count):
            return self.with_values([round(value) for value in spread])
        # Rounded, so that a step which should be 0 or 0.3 is written so.
        decimals = 12 - math.floor(math.log10(max(abs(low), abs(high)) or 1))
        return self.with_values([low, *(round(value, decimals) for value in spread[1:-1]), high])

    def full_range(self, steps: int = DEFAULT_STEPS) -> "Axis":
        """Return the axis with values across its default range, or else across everything that is allowed."""
        if isinstance(self.kind, Number | Count):
            return self.between(*(self.default_range or (self.kind.low, self.kind.high)), steps)
        return self.with_values(list(self.kind.options) if isinstance(self.kind, Choice) else [False, True])


def axes_of(regime: Regime, scenario: Scenario) -> dict[str, Axis]:
    """Return every axis that can be swept, by key: each setting, and each part of the scenario's shot."""
    sections = sections_of(type(regime))
    shot = {}
    for body, fields in with_normalized_keys(scenario).items():
        for name, (label, kind, spread) in _SHOT_AXES.items() if isinstance(fields, Mapping) else ():
            own = kind.parse(with_normalized_keys(fields).get(name)) or 0.0
            usual = max(own - spread, kind.low), min(own + spread, kind.high)
            key = f"{body}.{name}"
            shot[key] = Axis(key, phrase("Experiments", "Shot"), label, kind, default_range=usual)
    return {
        key: Axis(key, sections[key.partition(".")[0]].title, setting.label, setting.kind)
        for key, setting in settings_of(type(regime)).items()
    } | shot


def with_normalized_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return a scenario's fields with normalized keys, since they may be typed in any letter case."""
    return {normalize_name(key): value for key, value in fields.items()}


def default_axes(known: Mapping[str, Axis]) -> list[Axis]:
    """Return the one or two axes that a new sweep starts with."""
    usual = next((keys for keys in _DEFAULT_AXES if keys.keys() <= known.keys()), {next(iter(known)): ""})
    return [read_axis(key + values, known) for key, values in usual.items()]


def read_axis(text: str, known: Mapping[str, Axis]) -> Axis:
    """Parse an axis from KEY=FROM..TO, KEY=FROM..TO:STEPS, KEY=A,B,C, or KEY alone for its whole range."""
    name, equals, values = text.partition("=")
    if normalize_key(name) not in known:
        raise unknown_key(normalize_key(name), known)
    axis = known[normalize_key(name)]
    if not equals:
        return axis.full_range()
    span, colon, steps = values.partition(":")
    ends = _RANGE.split(span)
    if len(ends) == 2 and axis.numeric:
        first, last = _sharing_unit(ends)
        return axis.between(first, last, int(STEPS.read(steps, f"STEPS of {axis.key}")) if colon else DEFAULT_STEPS)
    if len(ends) > 1 or colon:
        message = phrase("Experiments", "{key} is {value}, but must be a list A,B,C or, for numbers, FROM..TO:STEPS")
        raise InputError(message.format(key=axis.key, value=quoted(values)), axis.key)
    return axis.with_values(_sharing_unit(values.strip(" ,;").split(";" if ";" in values else ",")))


def _sharing_unit(items: list[str]) -> list[str]:
    """Add the last item's unit to any bare numbers, as in "10..20 ft"."""
    unit = _UNIT.search(items[-1])
    return [item + unit[0] if unit and _BARE.fullmatch(item) else item for item in items]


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
    """A scenario to play with every combination of the axes' values. The first axis changes fastest."""

    regime: Regime
    scenario: Scenario
    axes: tuple[Axis, ...]

    def __post_init__(self) -> None:
        keys = [axis.key for axis in self.axes]
        for key in keys:
            if keys.count(key) > 1:
                raise repeated_key(key)
        if self.size > MAX_POINTS:
            message = plural(
                "Experiments",
                "the sweep has %n points, but may have at most {most}",
                "the sweep has %n point, but may have at most {most}",
                self.size,
            )
            raise InputError(message.format(most=MAX_POINTS))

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
        readings = {name: cast(Quantity, derived.value).value for name, derived in measured.items()}
        return SweepPoint(tuple(given.values()), readings)

    def rows(self, points: Sequence[SweepPoint]) -> Iterator[Row]:
        """Yield the CSV headings, and then a row for each point, in SI units."""
        yield [
            *(column_heading(axis.key, axis.dimension.si) for axis in self.axes),
            *(column_heading(name, measure.dimension.si) for name, measure in self.measures.items()),
            "refused",
        ]
        for point in points:
            refusal = point.refusal and Formatter().format(point.refusal)
            yield [*point.values, *map(point.readings.get, self.measures), refusal]

    def check_plot(self) -> None:
        if (curves := self.size // len(self.axes[0].values)) > MAX_CURVES:
            message = plural(
                "Experiments",
                "the plot would have %n curves, but may have at most {most}",
                "the plot would have %n curve, but may have at most {most}",
                curves,
            )
            raise InputError(message.format(most=MAX_CURVES))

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
