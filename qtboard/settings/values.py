"""The types of value that a setting or a scenario's field can hold, and how input is checked against them."""

import contextlib
import difflib
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.quantities import read_quantity
from qtboard.core.units import PLAIN, Dimension, Quantity

Value = bool | int | float | str

ROUNDING = 1e-12  # relative; a bound typed in another unit may miss by this much

_SWITCH_WORDS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)

MAX_KEYS_LISTED = 16  # keys that a message lists


def normalize_name(word: str) -> str:
    """Return a key or choice in its standard spelling: lower case, "_" between words, and "centre" for "center"."""
    return re.sub(r"[\s_–‐-]+", "_", unicodedata.normalize("NFKC", word).strip().lower()).replace("center", "centre")


def normalize_key(key: str) -> str:
    """Normalize each part of a dotted key, so that "Rules.Foul-Line" becomes "rules.foul_line"."""
    return ".".join(normalize_name(part) for part in key.split("."))


def closest_match(word: str, known: Iterable[str], likeness: float = 0.0) -> str | None:
    """Return the known word most similar to `word`, or None if none reaches `likeness`, on a scale from 0 to 1."""
    return next(iter(difflib.get_close_matches(word[:100], list(known), 1, likeness)), None)


class ValueType(ABC):
    """The type and bounds of a setting or field. It parses and checks raw input, and prepares values for display."""

    @property
    @abstractmethod
    def allowed(self) -> Phrase:
        """A description of the allowed values, worded to follow "it must be"."""

    @abstractmethod
    def parse(self, raw: object) -> Value | None:
        """Return raw input as a value of this type, or None if it is not allowed."""

    @abstractmethod
    def show(self, value: Value) -> object:
        """Return the value as an object that a Formatter can display."""

    def read(self, raw: object, key: str) -> Value:
        """Parse raw input, or raise an InputError that names the key, the input and what is allowed."""
        try:
            value = self.parse(raw)
        except InputError as error:
            message = phrase("Input", "{key} is {value}, but {reason}. It must be {allowed}")
            message = message.format(key=key, value=quoted(raw), reason=error.message, allowed=self.allowed)
            raise InputError(message, key) from None
        if value is None:
            message = phrase("Input", "{key} is {value}, but must be {allowed}")
            raise InputError(message.format(key=key, value=quoted(raw), allowed=self.allowed), key)
        return value


def _number(raw: object, dimension: Dimension) -> float | None:
    if isinstance(raw, str):
        return read_quantity(raw, dimension)
    if isinstance(raw, bool) or not hasattr(raw, "__float__"):
        return None
    try:
        return float(raw) + 0.0  # adding zero turns -0.0 into 0.0
    except (OverflowError, TypeError, ValueError):
        return None


@dataclass(frozen=True)
class Number(ValueType):
    """A real number from `low` to `high` in SI units, which may be typed with any unit of its dimension."""

    low: float
    high: float
    dimension: Dimension = PLAIN

    @property
    def allowed(self) -> Phrase:
        return phrase("Input", "from {low} to {high}").format(low=self.show(self.low), high=self.show(self.high))

    def parse(self, raw: object) -> float | None:
        number = _number(raw, self.dimension)
        if number is None:
            return None
        held = float(min(max(number, self.low), self.high))
        return held if abs(held - number) <= ROUNDING * abs(held) else None

    def read(self, raw: object, key: str) -> Value:
        """Also suggest a display unit in the error, if a bare number would be allowed in that unit."""
        try:
            return super().read(raw, key)
        except InputError as error:
            typed = quoted(raw).strip('"')
            for symbol, _ in (self.dimension.metric, self.dimension.imperial):
                meant = f"{typed} {symbol}"
                with contextlib.suppress(InputError):
                    if self.dimension.si and self.parse(meant) is not None:
                        hint = phrase("Input", '{message}. A bare number is in {si}. Did you mean "{meant}"?')
                        error = InputError(hint.format(message=error.message, si=self.dimension.si, meant=meant), key)
                        break
            raise error from None

    def show(self, value: Value) -> Quantity:
        return Quantity(float(value), self.dimension)


@dataclass(frozen=True)
class Count(ValueType):
    low: int
    high: int

    @property
    def allowed(self) -> Phrase:
        return phrase("Input", "a whole number from {low} to {high}").format(low=self.low, high=self.high)

    def parse(self, raw: object) -> int | None:
        number = _number(raw, PLAIN)
        return int(number) if number is not None and self.low <= number <= self.high and number.is_integer() else None

    def show(self, value: Value) -> Value:
        return value


@dataclass(frozen=True)
class Switch(ValueType):
    """A true or false value, which may also be typed as yes, no, on, off, 1 or 0."""

    @property
    def allowed(self) -> Phrase:
        return phrase("Input", "true or false")

    def parse(self, raw: object) -> bool | None:
        return _SWITCH_WORDS.get(normalize_name(quoted(raw).strip('"')))

    def show(self, value: Value) -> Phrase:
        return phrase("Input", "on") if value else phrase("Input", "off")


@dataclass(frozen=True)
class Option:
    """One option of a Choice. A preset `sets` other settings, which can still be overridden."""

    label: Phrase
    sets: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice(ValueType):
    options: Mapping[str, Option]

    @property
    def allowed(self) -> Phrase:
        return phrase("Input", "one of {choices}").format(choices=tuple(self.options))

    def parse(self, raw: object) -> str | None:
        if not isinstance(raw, str):
            return None
        return next((name for name in self.options if compact_name(name) == compact_name(raw)), None)

    def show(self, value: Value) -> Phrase:
        return self.options[str(value)].label


def compact_name(word: str) -> str:
    """Return a name normalized and without word breaks, so that "Knock Off" and "knockoff" compare equal."""
    return normalize_name(word).replace("_", "")


def unknown_key(key: str, known: Collection[str]) -> InputError:
    """Return the InputError for an unknown key, which suggests the most similar known one."""
    # A key in the wrong section is a likelier slip than a misspelling.
    section, _, name = key.rpartition(".")
    misplaced = [other for other in known if other.rpartition(".")[2] == name]
    siblings = tuple(other.rpartition(".")[2] for other in known if other.rpartition(".")[0] == section)
    if misplaced or not 1 < len(siblings) <= MAX_KEYS_LISTED:
        message = phrase("Input", "{key} is not a known key. Did you mean {nearest}?")
    else:
        message = phrase("Input", "{key} is not a known key. Did you mean {nearest}? The keys here are {keys}")
    nearest = closest_match(key, misplaced or known)
    return InputError(message.format(key=quoted(key), nearest=nearest, keys=siblings), key)


def repeated_key(key: str) -> InputError:
    return InputError(phrase("Input", "{key} is given twice. Keep only one").format(key=key), key)


def line_of(key: str | None, lines: Mapping[str, int]) -> int | None:
    """Return the line number of a key such as "weights[2].x", or else of the nearest enclosing key that has one."""
    while key and key not in lines:
        key = key[: max(key.rfind("."), key.rfind("["), 0)]
    return lines[key] if key else None


class Fields:
    """Reads an object's fields, which must be `known`, in any case. `path` names it in errors, such as weights[2]."""

    def __init__(self, raw: object, known: Collection[str], path: str = "") -> None:
        self._prefix = f"{path}." if path else ""
        if not isinstance(raw, Mapping):
            message = phrase("Input", "{key} is {value}, but must be an object with the keys {keys}")
            raise InputError(message.format(key=path, value=quoted(raw), keys=tuple(known)), path)
        self._values: dict[str, object] = {}
        for name, value in raw.items():
            key = normalize_name(str(name))
            if key not in known:
                raise unknown_key(self.path(key), [self.path(other) for other in known])
            if key in self._values:
                raise repeated_key(self.path(key))
            self._values[key] = value

    def path(self, key: str) -> str:
        return self._prefix + key

    def raw(self, key: str) -> object:
        """Return the field as it was given, or None if it was not."""
        return self._values.get(key)

    def read(self, key: str, kind: ValueType, default: Value | None = None) -> Value:
        """Return a field's checked value, or `default` if it is absent. A field without a default is required."""
        if self.raw(key) is not None:
            return kind.read(self.raw(key), self.path(key))
        if default is None:
            message = phrase("Input", "{key} is missing. It must be {allowed}")
            raise InputError(message.format(key=self.path(key), allowed=kind.allowed), self.path(key))
        return default

    def number(self, key: str, kind: Number, default: float | None = None) -> float:
        return float(self.read(key, kind, default))
