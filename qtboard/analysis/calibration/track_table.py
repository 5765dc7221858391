"""Reads a track file as a table of text: its columns' titles and units, and the rows below them."""

import csv
import re
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from qtboard.analysis.calibration.track_columns import NEEDED_ROLES, UNITS, Column, column_titled, needed_columns
from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE, read_text
from qtboard.core.phrases import Phrase, phrase

MAX_TRACK_FILE_BYTES = 10 * MEGABYTE
MAX_SAMPLES = 300_000
MAX_LINES = 2 * MAX_SAMPLES + 10_000  # with titles, and an empty line after each row
MAX_COLUMNS = 10_000
MAX_CELL_LINES = 10
LONGEST_TITLE = 200  # rows above the header
SEPARATORS = "\t;|, "
TOO_MANY_SAMPLES = phrase("Fitting", "it has more than the limit of {limit} samples").format(limit=MAX_SAMPLES)

NUMBER_START = re.compile(r"""['"]?[-+−–]?[.,]?\d""")
_NUMBER = re.compile(r"'?[-+−–]?[\d.,:]{0,40}\d(e[-+]?\d+)?( ?[a-z°]+)?", re.IGNORECASE)
_COMMENT = re.compile(r"\s*#(?!N/A|[A-Z/0]+[!?])")  # but not a spreadsheet's #DIV/0!
_BRACKETED = re.compile(r"[(\[].*[)\]]")
_KINOVEA_UNIT = re.compile(r"\(x,y: ?(\w+);")  # in a title: Coords (x,y:cm; t:time)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # as East Asian keyboards type ASCII


class Row(NamedTuple):
    line: int  # counted from 1
    cells: list[str]
    comment: bool
    numeric: bool  # it has several numbers

    def cell(self, column: Column) -> str:
        return self.cells[column.index] if column.index < len(self.cells) else ""


class TrackTable(NamedTuple):
    columns: list[Column]  # with no roles yet
    rows: list[Row]  # below the header, without empty ones
    names_above: list[str]  # the cells above the header, where Tracker names its points
    doubt: Phrase | None  # what the person should confirm


def read_table(path: Path) -> TrackTable:
    text = read_text(path, MAX_TRACK_FILE_BYTES)
    try:
        return parse_table(text)
    except csv.Error:
        raise InputError(phrase("Fitting", "it is not a table")).at(str(path)) from None
    except InputError as error:
        raise error.at(str(path)) from None


def parse_table(text: str) -> TrackTable:
    text = text.translate(_FULL_WIDTH)
    if markup := re.match(r"\s*(?:(<[?!\w])|[\[{]\s*[\"{\[])", text):
        message = phrase("Fitting", "this is {format}; export the tracks as text or CSV")
        raise InputError(message.format(format="XML" if markup[1] else "JSON"))
    if text.count("\n") > MAX_LINES:
        raise InputError(TOO_MANY_SAMPLES)
    sample = re.sub(r"\n\s*\n", "\n", text)[:100_000]
    separator = max(SEPARATORS, key=lambda each: _number_score(sample, each))
    rows = list(_split(text, separator))
    if any(len(row.cells) > MAX_COLUMNS for row in rows):
        raise InputError(TOO_MANY_SAMPLES)
    if not any(row.numeric for row in rows):
        raise InputError(phrase("Fitting", "it has no rows of numbers") if rows else phrase("Fitting", "it is empty"))
    header = _find_header(rows)
    above, below = [row for row in rows if row.line < header.line], [row for row in rows if row.line > header.line]
    if separator == " " and header.cells:
        # Tracker leaves an empty cell between two spaces, where other programs only line their columns up.
        unpadded = [row for row in _split(text, separator, padded=False) if row.line > header.line]
        if all(len(row.cells) <= len(header.cells) for row in unpadded if row.numeric):
            below = unpadded
    columns, below = _columns(header, below)
    if stated := _KINOVEA_UNIT.search(sample):
        columns = [replace(each, unit=stated[1]) if each.title.lower() in ("x", "y") else each for each in columns]
    doubt = phrase("Fitting", "its rows have more numbers than its header has titles. Decimal commas need quotes")
    names_above = [cell for cell in above[-1].cells if cell] if above else []
    return TrackTable(columns, below, names_above, doubt if _too_wide(header, below) else None)


def _split(text: str, separator: str, padded: bool = True) -> Iterator[Row]:
    """Yield the rows that are not empty."""
    lines = (text.replace("\t", " ") if separator == " " else text).split("\n")
    bare = (line.lstrip("#% ").rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(bare, delimiter=separator, skipinitialspace=padded)
    for cells in reader:
        if "".join(cells).count("\n") > MAX_CELL_LINES:
            raise InputError(phrase("Fitting", "a quotation mark is not closed"))
        if separator == " " and padded:
            cells = _with_units_joined(cells)
        if any(cells := [" ".join(cell.split()) for cell in cells]):
            comment = bool(_COMMENT.match(lines[reader.line_num - 1]))
            yield Row(reader.line_num, cells, comment, not comment and len([*filter(NUMBER_START.match, cells)]) > 1)


def _with_units_joined(cells: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for cell in cells:
        if joined and _BRACKETED.fullmatch(cell) and not _BRACKETED.search(joined[-1]):
            cell = f"{joined.pop()} {cell}"
        joined.append(cell)
    return joined


def _number_score(sample: str, separator: str) -> float:
    """Return the count of the cells that are numbers with this separator, weighted by their share of all cells."""
    cells = [cell for row in _split(sample, separator) for cell in row.cells if cell]
    score = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) ** 2 / max(len(cells), 1)
    return score / 2 if separator == " " else score  # spaces also part a name such as "Red 1"


def _find_header(rows: Sequence[Row]) -> Row:
    """Return the row that names most of t, x and y, or else the one above the numbers. It is empty if there is none."""
    width = statistics.mode([len(row.cells) for row in rows[: 2 * LONGEST_TITLE] if row.numeric] or [0])
    # numpy's savetxt writes the header as it was typed, perhaps with spaces above rows with commas.
    top = [
        row._replace(cells=words) if len(row.cells) == 1 and len(words := row.cells[0].split()) == width else row
        for row in rows[:LONGEST_TITLE]
    ]
    best = max(top, key=lambda row: (len(needed_columns(row.cells)), len(row.cells) == width))
    if len(needed_columns(best.cells)) < 2:
        first = next((n for n, row in enumerate(top) if row.numeric and len(row.cells) == width), 0)
        titles = [row for row in top[max(first - 2, 0) : first] if len(row.cells) == width and row.cells[-1]]
        return titles[0] if titles else Row(top[first].line - 1, [], False, False)
    # TrackMate says the same in three rows. But if a lower row disagrees, the upper one was a title.
    for row in takewhile(lambda row: not row.numeric, top[top.index(best) + 1 :]):
        if len(found := needed_columns(row.cells)) == len(NEEDED_ROLES) and found != needed_columns(best.cells):
            best = row if len(row.cells) == width else best
    return best


def _too_wide(header: Row, below: Sequence[Row]) -> bool:
    """True if most rows have numbers beyond the header's last title."""
    extra = [any(map(NUMBER_START.match, row.cells[len(header.cells) :])) for row in below[:1000] if row.numeric]
    return bool(header.cells) and 2 * sum(extra) > len(extra)


def _holds_units(row: Row) -> bool:
    return sum(cell.lower() in UNITS or bool(_BRACKETED.fullmatch(cell)) for cell in row.cells) > 1


def _columns(header: Row, below: Sequence[Row]) -> tuple[list[Column], list[Row]]:
    """Return the columns, with any units from a row under the header, and the rows that are no part of a header."""
    head, rows, started = [header], [], False
    for row in below:
        started = started or row.numeric
        if row.numeric or not (_holds_units(row) or len(needed_columns(row.cells)) == len(NEEDED_ROLES)):
            rows.append(row)
        elif not started:
            head.append(row)
        elif not row.comment and _titles(row) not in map(_titles, head):
            message = phrase("Fitting", "line {line}: this header differs from the first. Use one for all tracks")
            raise InputError(message.format(line=row.line))
    units = next((row.cells for row in head[1:] if _holds_units(row)), [])
    widths = (
        n + 1 for row in rows[:1000] if row.numeric for n, cell in enumerate(row.cells) if NUMBER_START.match(cell)
    )
    titles = header.cells + [""] * (max(widths, default=0) - len(header.cells))
    return [column_titled(n, title, "".join(units[n : n + 1])) for n, title in enumerate(titles)], rows


def _titles(row: Row) -> list[str]:
    return [cell.lower() for cell in row.cells if cell]
