"""The kinds of value that a setting or a scenario's field can hold, and how each is read."""

import contextlib
import difflib
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from qtboard.dimensions import PLAIN, Dimension, Quantity
from qtboard.errors import InputError, quoted
from qtboard.phrases import Phrase, phrase
from qtboard.quantities import read_quantity

Value = bool | int | float | str

ROUNDING = 1e-12  # relative; a bound typed in another unit may miss by this much

_SWITCH_WORDS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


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
        """Return raw input as a value of this type, or raise an InputError naming the key, the input and what is
        allowed.
        """
        try:
            value = self.parse(raw)
        except InputError as error:
            message = phrase("Input", "{key} is {value}, but {reason}. It must be {allowed}")
            raise InputError(
                message.format(key=key, value=quoted(raw), reason=error.message, allowed=self.allowed), key
            ) from None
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
        """Parse a number.

        If a bare number is refused but would be allowed in a display unit, the error suggests that unit.
        """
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
    """A whole number from `low` to `high`."""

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
    """One option of a Choice.

    If it is a preset, `sets` has the values that it gives other settings, which can still be overridden.
    """

    label: Phrase
    sets: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice(ValueType):
    """One of several named options."""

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
