"""Reads numbers and quantities as people type them: "20 ft 8 in", "2 5/16 in", "6,3 m", "0.4 kPa"."""

import re
import unicodedata

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase, plain_number
from qtboard.core.units import FOOT, Dimension

MAX_QUANTITY_LENGTH = 100  # characters

_FEET_FROM = 5 * FOOT  # people give shorter things in inches

_TERM = re.compile(
    r"""\s*(?:
        (?:(?P<whole>\d+)[\s-]+)?(?P<over>\d+)/(?P<under>\d+)
      | (?P<decimal>(?:\d{1,3}(?:\ \d{3})+(?![\d/])|\d+|(?=[.,]\d))(?:[.,]\d*)?(?:e[+-]?\d+)?)
    )\s*(?P<unit>1/[sm]|inh2o|m3/[sh]|[^\d.,-]*)\.?(?:\s*-(?=\s*\d))?""",
    re.VERBOSE | re.ASCII,
)
_THOUSANDS = re.compile(r"(?<![\d.,])(\d+),(\d{3})(?!\d)")
_CLOCK_TIME = re.compile(
    r"(?P<minus>-?)(?P<fields>\d+(?::(?:[0-5]?\d|60)){1,2})(?:[.,](?P<decimals>\d*)|:(?P<frames>\d+))? ?s?", re.ASCII
)
_FRACTION_SIGNS = re.compile("[¼½¾⅛⅜⅝⅞]")


def read_quantity(text: str, dimension: Dimension, bare: float = 1.0, decimal_comma: bool = False) -> float:
    """Return the SI value of typed text such as "20 ft 8 in", or raise InputError.

    A number without a unit is multiplied by `bare`. `decimal_comma` says that a comma is known to be the decimal sign.
    """
    tidy = _normalize(text[: MAX_QUANTITY_LENGTH + 1])
    if len(text) > MAX_QUANTITY_LENGTH or not tidy:
        raise _not_a_number()
    if "min" in dimension.spellings and (seconds := read_clock_time(tidy)) is not None:
        return seconds
    if not decimal_comma:
        _refuse_thousands(tidy)
    sign = -1.0 if tidy[0] == "-" else 1.0
    terms = _terms(tidy[1:] if tidy[0] in "+-" else tidy)
    if len(terms) == 1 and not terms[0][1]:
        return sign * (terms[0][0] if bare == 1 else _round_off(terms[0][0] * bare))
    if [unit for _, unit in terms] in (["'", ""], ["’", ""], ["′", ""], ["ft", ""]):  # 20' 8 is feet and inches
        terms[1] = (terms[1][0], "in")
    sizes = [_unit_size(unit, dimension) for _, unit in terms]
    if sizes != sorted(set(sizes), reverse=True):
        raise _not_a_number()
    return sign * _round_off(sum(number * size for (number, _), size in zip(terms, sizes, strict=True)))


def read_clock_time(text: str, frame_rate: float | None = None) -> float | None:
    """Return the seconds in a time such as 1:15.5, 1:02:05 or 0:01:02:35, or None if the text is not one.

    A fourth field counts frames if `frame_rate` is given, and is otherwise a decimal fraction of a second.
    """
    if not (time := _CLOCK_TIME.fullmatch(text)) or (time["frames"] and time["fields"].count(":") < 2):
        return None
    whole = sum(int(field) * 60**place for place, field in enumerate(reversed(time["fields"].split(":"))))
    if frame_rate and time["frames"]:
        seconds = whole + int(time["frames"]) / frame_rate
    else:
        seconds = float(f"{whole}.{time['decimals'] or time['frames'] or 0}")
    return -seconds if time["minus"] else seconds


def write_quantity(value: float, dimension: Dimension) -> str | None:
    """Return the value as text with a unit, in the fewest figures that read back exactly, or None if none do."""
    texts = [f"{plain_number(value / size, 9)} {symbol}" for symbol, size in (dimension.metric, dimension.imperial)]
    if "ft" in dimension.spellings and value >= _FEET_FROM:
        texts.insert(0, f"{round(value / FOOT)} ft")
    exact = [text for text in texts if not text.endswith(" ") and read_quantity(text, dimension) == value]
    return min(exact, key=lambda text: len(text.split()[0].replace(".", "").strip("-0")), default=None)


def _round_off(value: float) -> float:
    """Round to 15 figures, so that "20 ft 8 in", "248 in" and 6.2992 are the same float."""
    return float(f"{value:.15g}")


def _normalize(text: str) -> str:
    text = _FRACTION_SIGNS.sub(lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    return " ".join(text.translate(str.maketrans("−–—‑⁄º“‘", "----/°”’")).lower().split())


def _refuse_thousands(text: str) -> None:
    for whole, rest in _THOUSANDS.findall(text):
        if int(whole):
            message = phrase("Input", "the comma is ambiguous; write {thousands} or {decimal}")
            raise InputError(message.format(thousands=whole + rest, decimal=f"{whole}.{rest}"))


def _terms(text: str) -> list[tuple[float, str]]:
    terms: list[tuple[float, str]] = []
    position = 0
    while position < len(text) or not terms:
        term = _TERM.match(text, position)
        if not term or (term["under"] and not int(term["under"])):
            raise _not_a_number()
        if term["under"]:
            number = int(term["whole"] or 0) + int(term["over"]) / int(term["under"])
        else:
            number = float(term["decimal"].replace(" ", "").replace(",", "."))
        terms.append((number, term["unit"].replace(" ", "")))
        position = term.end()
    return terms


def _unit_size(unit: str, dimension: Dimension) -> float:
    if not unit:
        raise _not_a_number()
    if unit not in dimension.spellings:
        known = {size: spelling for spelling, size in reversed(list(dimension.spellings.items()))}
        message = phrase("Input", "“{unit}” is not one of its units ({units})")
        raise InputError(message.format(unit=unit, units=tuple(reversed(known.values()))))
    return dimension.spellings[unit]


def _not_a_number() -> InputError:
    return InputError(phrase("Input", "it is not a number"))
