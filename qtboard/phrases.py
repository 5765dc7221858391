"""Text as data, so that code without Qt can say things that the window translates."""

import math
from dataclasses import dataclass

from qtboard.dimensions import Dimension, Quantity, Unit


@dataclass(frozen=True)
class Phrase:
    """An English sentence with {named} fields, and their values. Values are never translated or parsed."""

    context: str
    source: str
    values: tuple[tuple[str, object], ...] = ()

    def format(self, **values: object) -> "Phrase":
        """Fill the fields with phrases, quantities, numbers, plain text, or tuples of these (shown as a list)."""
        return Phrase(self.context, self.source, (*self.values, *values.items()))

    def __str__(self) -> str:
        return Voice().say(self)


Text = Phrase | str


def phrase(context: str, source: str) -> Phrase:
    """Mark text for translation. Both arguments must be literals: Qt's lupdate reads them from the source."""
    return Phrase(context, source)


def plain_number(value: float, digits: int = 6) -> str:
    """Write a number to `digits` significant figures, with no trailing zeros and no exponent at everyday sizes."""
    if not math.isfinite(value) or not 1e-9 <= abs(value) < 1e12:
        return f"{value + 0.0:.{digits}g}"
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value))))
    text = f"{value:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


class Voice:
    """Turns phrases into English with metric units. The window's voice overrides language, numbers and units."""

    def say(self, what: object) -> str:
        match what:
            case Phrase(context, source, values):
                template = self.translate(context, source)
                return template.format(**{name: self.say(value) for name, value in values}) if values else template
            case Quantity(value, dimension, digits):
                symbol, size = self.unit(dimension)
                return f"{self.number(value / size, digits)}{'' if symbol in ('', '°') else ' '}{symbol}"
            case float():
                return self.number(what, 6)
            case tuple() | list():
                return ", ".join(self.say(part) for part in what)
        return str(what)

    def translate(self, context: str, source: str) -> str:
        return source

    def number(self, value: float, digits: int) -> str:
        return plain_number(value, digits)

    def unit(self, dimension: Dimension) -> Unit:
        return dimension.metric
