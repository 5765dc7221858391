"""Finds the header of a track file, and what each of its columns holds."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.core.units import ANGLE, LENGTH, TIME

SEPARATORS = ("\t", ";", ",", "|", " ")
LONGEST_TITLE = 200  # lines above the header, not counting empty ones
LONGEST_LINE = 20_000  # characters
PIXELS = frozenset({"px", "pixel", "pixels", "pix"})
FRAMES = frozenset({"frame", "frames"})


class Role(Enum):
    TRACK = auto()
    TIME = auto()
    FRAME = auto()
    X = auto()
    Y = auto()
    ANGLE = auto()


_WORDS = {
    Role.X: "x posx xpos",
    Role.Y: "y posy ypos",
    Role.TIME: "t time timestamp stamp seconds zeit temps tiempo",
    Role.ANGLE: "angle theta θ orientation rotation yaw",
    Role.FRAME: "frame frames",
    Role.TRACK: "track run throw shot trial trajectory particle object body id",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
_FILLER = re.compile("pos|position|coord|coordinate|centre|center|elapsed|id|no|nr|number|index|name|label")
_DERIVED = re.compile("v|vel|velocity|speed|acc|accel|acceleration|angular|delta|error|sd|std")
_UNITS = {*LENGTH.spellings, *TIME.spellings, *ANGLE.spellings, *PIXELS}
_BRACKETED = re.compile(r"(.*?)[(\[]\s*(?:in\s+(?=\w))?([^()\[\]]*)[)\]](.*)")
_SUFFIXED = re.compile(r"(.+?)(?:\s+in)?[\s_/,]+([^\s_/,]+)")


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    role: Role
    unit: str  # in lower case; empty if the title gives none
    owner: str  # the rest of the title, as in "puck 2 x"


@dataclass(frozen=True)
class PointColumns:
    """The time, x, y and angle columns of one tracked point. A file may have several points side by side."""

    time: Column
    x: Column
    y: Column
    angle: Column | None


@dataclass(frozen=True)
class Header:
    line: int  # counted from 0
    separator: str
    cells: tuple[str, ...]
    track: Column | None
    points: tuple[PointColumns, ...]


def split_cells(line: str, separator: str) -> list[str]:
    """Return a line's cells, without quotes or padding."""
    if separator == " ":
        # A unit in brackets belongs to the word before it.
        return [cell.strip('"') for cell in re.findall(r'"[^"]*"|\S+(?:\s+[(\[][^)\]]*[)\]])?', line)]
    quoting = '"' in line and len(line) <= LONGEST_LINE
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if quoting else line.split(separator)
    return [cell.strip() for cell in cells]


def find_header(lines: Sequence[str]) -> Header:
    """Return the first line that names x, y and a time, whichever separator it has."""
    nearest: tuple[int, list[Column]] = (0, [])
    filled = ((number, line) for number, line in enumerate(lines) if line.strip(" \t,;"))
    for number, line in islice(filled, LONGEST_TITLE):
        for separator in SEPARATORS:
            cells = split_cells(line[:LONGEST_LINE].lstrip("#% "), separator)
            columns = [column for index, cell in enumerate(cells) if (column := _column(index, cell))]
            # Any sentence splits at spaces, and a title may well speak of x, y and t.
            if separator == " " and _is_prose(cells, columns):
                continue
            if not _missing(columns) and _heads_numbers(lines, number):
                return _header(number, separator, cells, columns)
            if len(_missing(columns)) < len(_missing(nearest[1])):
                nearest = number, columns
    raise _no_header(lines, *nearest)


def _is_prose(cells: Sequence[str], columns: Sequence[Column]) -> bool:
    return any(cell.endswith((",", ";", ":")) for cell in cells) or 4 * len(columns) < len(cells)


def _heads_numbers(lines: Sequence[str], number: int) -> bool:
    """True if no other header comes between this line and the first row of numbers."""
    for line in islice((line for line in islice(lines, number + 1, None) if line.strip(" \t,;")), 3):
        if len(re.findall(r"\d+", line[:LONGEST_LINE])) >= 3:
            return True
        if {"x", "y"} <= set(re.findall(r"[a-z]+", line[:LONGEST_LINE].lower())):
            return False
    return True


def _column(index: int, title: str) -> Column | None:
    name, unit = _name_and_unit(title.strip("'"))
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name).lower())
    found = [(_ROLES[word], word) for word in words if word in _ROLES]
    if not found or any(map(_DERIVED.fullmatch, words)) or "/" in unit:
        return None
    role, word = min(found, key=lambda pair: list(_WORDS).index(pair[0]))
    unit = unit or next((other for other in words if other in PIXELS), "")
    owner = " ".join(other for other in words if other != word and not _FILLER.fullmatch(other))
    return Column(index, title, Role.FRAME if role is Role.TIME and unit in FRAMES else role, unit, owner)


def _name_and_unit(title: str) -> tuple[str, str]:
    if bracketed := _BRACKETED.fullmatch(title):
        return f"{bracketed[1]} {bracketed[3]}", bracketed[2].strip().lower()
    suffixed = _SUFFIXED.fullmatch(title)
    if suffixed and suffixed[2].lower() in _UNITS:
        return suffixed[1], suffixed[2].lower()
    return title, ""


def _missing(columns: Sequence[Column]) -> tuple[str, ...]:
    roles = {column.role for column in columns}
    needed = {"t": {Role.TIME, Role.FRAME}, "x": {Role.X}, "y": {Role.Y}}
    return tuple(name for name, any_of in needed.items() if not roles & any_of)


def _best(columns: Sequence[Column], role: Role) -> list[Column]:
    """Return the columns for a role, preferring real units to pixels, and a plain "x" to names such as Tracker's
    "a_{x}".
    """
    found = [column for column in columns if column.role is role]
    found = [column for column in found if column.unit not in PIXELS] or found
    return [column for column in found if not column.owner or column.owner.isdigit()] or found


def _header(number: int, separator: str, cells: Sequence[str], columns: Sequence[Column]) -> Header:
    xs, ys, angles = _best(columns, Role.X), _best(columns, Role.Y), _best(columns, Role.ANGLE)
    times = _best(columns, Role.TIME) or _best(columns, Role.FRAME)
    if len(xs) != len(ys) or len(times) not in (1, len(xs)):
        message = phrase("Fitting", "line {line}: it is not clear which of the columns {titles} belong together")
        titles = tuple(quoted(column.title) for column in (*times, *xs, *ys)[:12])
        raise InputError(message.format(line=number + 1, titles=titles))
    points = tuple(
        PointColumns(times[index % len(times)], x, y, angles[index] if len(angles) == len(xs) else None)
        for index, (x, y) in enumerate(zip(xs, ys, strict=True))
    )
    # A column called just "id" may number the rows, so any other name for a track comes first.
    tracks = sorted(_best(columns, Role.TRACK), key=lambda column: column.title.lower() == "id")
    return Header(number, separator, tuple(cells), next((c for c in tracks if not c.owner), None), points)


def _no_header(lines: Sequence[str], number: int, columns: Sequence[Column]) -> InputError:
    if not any(line.strip() for line in lines):
        return InputError(phrase("Fitting", "it is empty"))
    if len(_missing(columns)) == 1:
        message = phrase("Fitting", "line {line}: the header {header} has no column {name}. It needs t, x and y")
        return InputError(message.format(line=number + 1, header=quoted(lines[number]), name=_missing(columns)[0]))
    return InputError(phrase("Fitting", "no line names the columns. Put a header such as t,x,y above the numbers"))
