"""Reads a column of numbers, whichever decimal sign the file has."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from qtboard.dimensions import TIME, Dimension
from qtboard.errors import InputError
from qtboard.phrases import phrase
from qtboard.quantities import MAX_QUANTITY_LENGTH, read_clock_time, read_quantity

# How trackers and spreadsheets write a frame in which the point was not found.
BLANKS = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "-", "--", "–", "—", "?", "\\n"})
MAX_NUMBER = 1e15  # above any clock's reading; squares of larger numbers lose all precision

_GROUPED = {sign: re.compile(rf"[+-]?[1-9]\d{{0,2}}(?:{re.escape(sign)}\d{{3}})+") for sign in ".,"}
_DATE = re.compile(r"\d{4}-\d\d-\d\d[ T]")
_TIDY = str.maketrans("−–", "--", "'’\u00a0\u202f\u2009")


def decimal_signs(cells: Iterable[str]) -> frozenset[str]:
    """Return which of "." and "," some cell uses unambiguously as a decimal sign. "1,234" is ambiguous."""
    signs: set[str] = set()
    for cell in cells:
        last = max(".,", key=cell.rfind)
        if last not in signs and last in cell and not _GROUPED[last].fullmatch(cell):
            signs.add(last)
    return frozenset(signs)


@dataclass(frozen=True)
class NumberFormat:
    """The number format of one column: its unit, decimal signs and frame rate."""

    dimension: Dimension
    unit: float  # the size of a bare number, in SI
    decimals: frozenset[str]
    frame_rate: float | None = None  # of a timecode that ends in a frame's number

    def read(self, cell: str) -> float:
        """Return a cell's SI value, or NaN for a blank."""
        if cell.lower() in BLANKS:
            return math.nan
        value = self._number(cell[: MAX_QUANTITY_LENGTH + 1].translate(_TIDY))
        if not abs(value) < MAX_NUMBER:
            raise InputError(phrase("Fitting", "it is too large"))
        return value

    def _number(self, text: str) -> float:
        if self.dimension is TIME and ":" in text:
            return self._clock(text)
        text = self._ungrouped(text)
        if "," not in text or "," in self.decimals:
            try:
                return float(text.replace(",", ".")) * self.unit
            except ValueError:
                pass
        return read_quantity(text, self.dimension, self.unit, "," in self.decimals)

    def _ungrouped(self, text: str) -> str:
        if "." in text and "," in text:
            return text.replace(min(".,", key=text.rfind), "")
        for sign, other in (".,", ",."):
            if sign in text and self.decimals == {other} and _GROUPED[sign].fullmatch(text):
                return text.replace(sign, "")
        return text

    def _clock(self, text: str) -> float:
        """Return the seconds in 1:02.35, a date and time, or Kinovea's 0:01:02:35, which ends in a fraction of a
        second.
        """
        if (seconds := read_clock_time(text, self.frame_rate)) is not None:
            return seconds
        try:
            return datetime.fromisoformat(text if _DATE.match(text) else "").replace(tzinfo=UTC).timestamp()
        except ValueError:
            raise InputError(phrase("Fitting", "it is not a time")) from None


def ends_in_frames(cells: Sequence[str]) -> bool:
    """True if timecodes such as 0:00:01:29 end in a frame number. Hundredths would pass 60 before the next second."""
    codes = [cell.rpartition(":") for cell in cells if cell.count(":") == 3]
    ends = [int(end) for _, _, end in codes if end.isdecimal() and len(end) == 2]
    return bool(ends) and max(ends) < 60 and len({second for second, _, _ in codes}) > 1
