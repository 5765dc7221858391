"""Translatable text as plain data, so that code without Qt can produce messages that the window translates."""

import math
from dataclasses import dataclass, replace

from qtboard.core.units import Dimension, Quantity, Unit


@dataclass(frozen=True)
class Phrase:
    """Translatable text: an English template with {named} fields, and the values for those fields.

    Values are never translated or parsed. `singular` and `count` are set only by `plural`.
    """

    context: str
    source: str
    values: tuple[tuple[str, object], ...] = ()
    singular: str = ""
    count: int = -1  # Qt's value for text that has no count

    def format(self, **values: object) -> "Phrase":
        """Return a copy with fields filled by phrases, quantities, numbers, strings, or tuples of these (as a list)."""
        return replace(self, values=(*self.values, *values.items()))

    def __str__(self) -> str:
        return Formatter().format(self)


Text = Phrase | str


def phrase(context: str, source: str) -> Phrase:
    """Mark text for translation. Both arguments must be literals: Qt's lupdate reads them from the source."""
    return Phrase(context, source)


def plural(context: str, source: str, singular: str, count: int) -> Phrase:
    """Mark text with a counted noun for translation, as in `plural("Report", "%n goals", "%n goal", goals)`.

    The arguments are those of QCoreApplication.translate, with the English singular as the disambiguation, so lupdate
    asks each language for all its plural forms. The first three must be literals, and `count` must not be negative.
    """
    return Phrase(context, source, singular=singular, count=int(count))


def plain_number(value: float, digits: int = 6) -> str:
    """Format a number to `digits` significant figures, with no trailing zeros and no exponent at everyday sizes."""
    if not math.isfinite(value) or not 1e-9 <= abs(value) < 1e12:
        return f"{value + 0.0:.{digits}g}"
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value))))
    text = f"{value:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


class Formatter:
    """Formats phrases, quantities and numbers as English text in metric units.

    The window subclasses it to change the language, number format and units.
    """

    def format(self, what: object) -> str:
        """Return a phrase, quantity, number or list of these as text."""
        match what:
            case Phrase(context, source, values, singular, count):
                template = self.translate(context, source, singular, count)
                return template.format(**{name: self.format(value) for name, value in values}) if values else template
            case Quantity(value, dimension, digits):
                symbol, size = self.unit(dimension)
                return f"{self.number(value / size, digits)}{'' if symbol in ('', '°') else ' '}{symbol}"
            case float():
                return self.number(what, 6)
            case tuple() | list():
                return ", ".join(self.format(part) for part in what)
        return str(what)

    def translate(self, context: str, source: str, singular: str = "", count: int = -1) -> str:
        """Return a phrase's template in the form that suits its count, with the count in place of "%n"."""
        if count < 0:
            return source
        return (singular if count == 1 else source).replace("%n", str(count))

    def number(self, value: float, digits: int) -> str:
        return plain_number(value, digits)

    def unit(self, dimension: Dimension) -> Unit:
        return dimension.metric
