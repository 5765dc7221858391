"""Writes CSV files, escaping any text that a spreadsheet would run as a formula."""

import contextlib
import csv
import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

import numpy as np

from qtboard.core.files import replacing

Row = Sequence[object]

_NUMBERS = (float, int, np.number)

# Spreadsheets skip blanks before a formula, and some accept the full-width signs.
_OPENS_FORMULA = r"\s*[=+\-@＝＋－＠]"
_RISKY_START = re.compile(rf"[\t\n]|{_OPENS_FORMULA}")
# Where the list separator is a semicolon or a tab, a cell is split there in spite of its quotes.
_RISKY_PART = re.compile(rf"(?<=[;\t\n])(?=[\"\s]*{_OPENS_FORMULA})")


def column_heading(name: str, unit: str) -> str:
    """Return a column's heading, such as "speed (m/s)"."""
    return f"{name} ({unit})" if unit else name


def format_cell(value: object) -> str:
    """Return a CSV cell: a number in full, None or NaN as nothing, and text with an apostrophe before any formula."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, _NUMBERS):
        return str(value) if value == value else ""
    return _escape_formulas(str(value))


@functools.lru_cache(maxsize=256)  # names come again on every row
def _escape_formulas(text: str) -> str:
    # The writer quotes only the characters of its own line end, so a lone carriage return would split the row.
    text = _RISKY_PART.sub("'", text.replace("\r\n", "\n").replace("\r", "\n"))
    return "'" + text if _RISKY_START.match(text) else text


def write_rows(stream: TextIO, rows: Iterable[Row]) -> None:
    csv.writer(stream, lineterminator="\n").writerows(map(format_cell, row) for row in rows)


@contextlib.contextmanager
def csv_file(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a CSV file for writing. It replaces `path` only if the block finishes."""
    with replacing(path) as temporary, temporary.open("w", encoding=encoding, errors="replace", newline="") as file:
        yield file


def write_csv(path: Path, rows: Iterable[Row], encoding: str = "utf-8") -> None:
    with csv_file(path, encoding) as file:
        write_rows(file, rows)
