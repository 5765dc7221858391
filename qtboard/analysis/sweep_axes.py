"""What a sweep can vary, and how its values are typed: "-1..1 mm:21", "fast,slow"."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from qtboard.dimensions import ANGLE, LENGTH, PLAIN, SPEED, SPIN, Dimension
from qtboard.errors import InputError, quoted
from qtboard.match.game import Scenario
from qtboard.phrases import Phrase, phrase
from qtboard.settings.fields import unknown_key
from qtboard.settings.schema import Regime, sections_of, settings_of
from qtboard.settings.values import Choice, Count, Number, Value, ValueType, normalize_key, normalize_name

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
        """Return the axis with `steps` evenly spaced values from `first` to `last`."""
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
            shot[f"{body}.{name}"] = Axis(
                f"{body}.{name}", phrase("Experiments", "Shot"), label, kind, default_range=usual
            )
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
