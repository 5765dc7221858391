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


def fold(word: str) -> str:
    """Return the one spelling of a key or choice: lower case, "_" between words, and "centre"."""
    return re.sub(r"[\s_–‐-]+", "_", unicodedata.normalize("NFKC", word).strip().lower()).replace("center", "centre")


def fold_key(key: str) -> str:
    """Fold each part of a dotted key, such as "Rules.Foul-Line"."""
    return ".".join(fold(part) for part in key.split("."))


def nearest(word: str, known: Iterable[str], likeness: float = 0.0) -> str | None:
    """Return the known word that is most like this one, if it is at least so alike on a scale from 0 to 1."""
    return next(iter(difflib.get_close_matches(word[:100], list(known), 1, likeness)), None)


class Kind(ABC):
    @property
    @abstractmethod
    def allowed(self) -> Phrase:
        """What may be given, worded to follow "it must be"."""

    @abstractmethod
    def parse(self, raw: object) -> Value | None:
        """Return the value, or None if it is not allowed."""

    @abstractmethod
    def show(self, value: Value) -> object:
        """Return the value as something that a Voice can say."""

    def read(self, raw: object, key: str) -> Value:
        """Return the value, or raise an error that names the key, the value and what is allowed."""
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
class Number(Kind):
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
        """A bare number that would be allowed in an everyday unit is refused with that unit as a hint."""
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
class Count(Kind):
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
class Switch(Kind):
    @property
    def allowed(self) -> Phrase:
        return phrase("Input", "true or false")

    def parse(self, raw: object) -> bool | None:
        return _SWITCH_WORDS.get(fold(quoted(raw).strip('"')))

    def show(self, value: Value) -> Phrase:
        return phrase("Input", "on") if value else phrase("Input", "off")


@dataclass(frozen=True)
class Option:
    """One choice. A preset also `sets` other keys, which stay free to be overridden."""

    label: Phrase
    sets: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice(Kind):
    options: Mapping[str, Option]

    @property
    def allowed(self) -> Phrase:
        return phrase("Input", "one of {choices}").format(choices=tuple(self.options))

    def parse(self, raw: object) -> str | None:
        if not isinstance(raw, str):
            return None
        return next((name for name in self.options if squeezed(name) == squeezed(raw)), None)

    def show(self, value: Value) -> Phrase:
        return self.options[str(value)].label


def squeezed(word: str) -> str:
    """Fold a name and close its gaps, so that "Knock Off" and "knockoff" are the same."""
    return fold(word).replace("_", "")
