"""Reads track files as Tracker, Kinovea and spreadsheets write them, with either decimal sign."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import numpy as np

from qtboard.analysis.calibration.track_headers import (
    FRAMES,
    PIXELS,
    Column,
    Header,
    PointColumns,
    Role,
    find_header,
    split_cells,
)
from qtboard.analysis.calibration.tracks import Track
from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError, quoted
from qtboard.core.files import MEGABYTE, read_text
from qtboard.core.phrases import phrase, plural
from qtboard.core.quantities import MAX_QUANTITY_LENGTH, read_clock_time, read_quantity
from qtboard.core.units import ANGLE, LENGTH, TIME, Dimension
from qtboard.settings.values import Number

# How trackers and spreadsheets write a frame in which the point was not found.
BLANKS = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "-", "--", "–", "—", "?", "\\n"})
MAX_NUMBER = 1e15  # above any clock's reading; squares of larger numbers lose all precision

_GROUPED = {sign: re.compile(rf"[+-]?[1-9]\d{{0,2}}(?:{re.escape(sign)}\d{{3}})+") for sign in ".,"}
_DATE = re.compile(r"\d{4}-\d\d-\d\d[ T]")
_TIDY = str.maketrans("−–", "--", "'’\u00a0\u202f\u2009")

MAX_TRACK_FILE_BYTES = 10 * MEGABYTE
MAX_SAMPLES = 300_000
MAX_TRACKS = 2000
FRAME_RATE = Number(5.0, 10_000.0)
MAX_STEP = 0.3  # s between samples; a file that steps by more is not in seconds
RESTART = 0.25  # s by which the time must go back to begin another track
MAX_NAME_LENGTH = 60  # characters

_DIMENSIONS = {Role.TIME: TIME, Role.FRAME: TIME, Role.X: LENGTH, Role.Y: LENGTH, Role.ANGLE: ANGLE}
_NUMERIC = re.compile(r"""['"]?[-+−–]?[.,]?\d""")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}  # as East Asian keyboards type ASCII
_KINOVEA_UNIT = re.compile(r"\(x,y: ?(\w+);")  # in a title: Coords (x,y:cm; t:time)
_SUMMARY = re.compile(r"(grand |sub)?total|sum|mean|average|count|min|max", re.IGNORECASE)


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


@dataclass(frozen=True)
class DefaultUnits:
    """The units and frame rate to assume where a track file's header gives none."""

    length: str = "m"
    time: str = "s"
    frame_rate: float | None = None


class _Row(NamedTuple):
    line: int  # counted from 1
    track: str
    cells: list[str]

    def cell(self, column: Column) -> str:
        return self.cells[column.index] if column.index < len(self.cells) else ""


def read_tracks(path: Path, units: DefaultUnits | None = None) -> list[Track]:
    text = read_text(path, MAX_TRACK_FILE_BYTES)
    try:
        return parse_tracks(text, units or DefaultUnits())
    except InputError as error:
        raise error.at(str(path)) from None


def parse_tracks(text: str, units: DefaultUnits) -> list[Track]:
    lines = text.translate(_FULL_WIDTH).split("\n")
    header = _with_unit_row(find_header(lines), lines)
    if stated := _KINOVEA_UNIT.search("\n".join(lines[: header.line])):
        units = replace(units, length=stated[1])
    rows = list(_rows(header, lines))
    if not rows:
        raise InputError(phrase("Fitting", "it has no numbers below its header"))
    decimals = decimal_signs(row.cell(c) for row in rows[:1000] for p in header.points for c in (p.time, p.x, p.y))
    labels = [" ".join(row.track.split()) for row in rows]  # names that look the same are one track
    if len(set(labels)) == len(labels):
        labels = [""] * len(rows)  # the column numbers the rows
    tracks: list[Track] = []
    for point, name in zip(header.points, _point_names(header, lines), strict=True):
        tracks += _tracks_of(_samples(point, name, rows, units, decimals), labels)
    _check(tracks)
    return [replace(track, name=track.name[:MAX_NAME_LENGTH] or str(n)) for n, track in enumerate(tracks, 1)]


def _with_unit_row(header: Header, lines: Sequence[str]) -> Header:
    """Return the header with units from the row below it, if that row holds units."""
    cells = [
        cell.strip("()[]").lower() for cell in split_cells("".join(lines[header.line + 1 :][:1]), header.separator)
    ]
    below = dict(enumerate(cells))
    if below.get(header.points[0].x.index) not in {*LENGTH.spellings, *PIXELS}:
        return header

    def stated(column: Column) -> Column:
        return replace(column, unit=column.unit or below.get(column.index, ""))

    points = (
        PointColumns(stated(p.time), stated(p.x), stated(p.y), p.angle and stated(p.angle)) for p in header.points
    )
    return replace(header, line=header.line + 1, points=tuple(points))


def _rows(header: Header, lines: Sequence[str]) -> Iterator[_Row]:
    """Yield the rows of numbers. Without a track column, a line of text between them names a new track."""
    columns = [column for point in header.points for column in (point.time, point.x, point.y)]
    filled = [each for each in enumerate(lines[header.line + 1 :], header.line + 2) if each[1].strip(' \t,;|"')]
    if len(filled) * len(header.points) > MAX_SAMPLES:
        raise InputError(
            plural(
                "Fitting",
                "it has more than the limit of %n samples",
                "it has more than the limit of %n sample",
                MAX_SAMPLES,
            )
        )
    track = ""
    for number, line in filled:
        row = _Row(number, track, split_cells(line, header.separator))
        if line.lstrip().startswith("#") or not any(_NUMERIC.match(row.cell(column)) for column in columns):
            if _is_another_header(row, header):
                message = phrase("Fitting", "line {line}: this header differs from the first. Use one for all tracks")
                raise InputError(message.format(line=number))
            if header.track is None and _is_caption(row, header):
                track = line.strip('# \t,;|"')
        elif not _SUMMARY.match(row.cells[0]) or (header.track and header.track.index == 0):
            _check_width(row, header)
            track = (row.cell(header.track) or track) if header.track else track
            yield row._replace(track=track)


def _is_caption(row: _Row, header: Header) -> bool:
    return tuple(row.cells) != header.cells and any(cell.lower() not in BLANKS for cell in row.cells)


def _is_another_header(row: _Row, header: Header) -> bool:
    titles = [cell.lower() for cell in row.cells if cell]
    if row.cells[0].startswith("#") or titles == [cell.lower() for cell in header.cells if cell]:
        return False
    return {"x", "y"} <= {re.split(r"[\W_]", title)[0] for title in titles}


def _check_width(row: _Row, header: Header) -> None:
    if header.separator == "," and any(cell.isdecimal() for cell in row.cells[len(header.cells) :]):
        message = plural(
            "Fitting",
            "line {line} has %n cells under a header of {titles}. If commas are also its decimal sign, save "
            "it with semicolons or tabs between the cells",
            "line {line} has %n cell under a header of {titles}. If commas are also its decimal sign, save "
            "it with semicolons or tabs between the cells",
            len(row.cells),
        )
        raise InputError(message.format(line=row.line, titles=len(header.cells)))


def _point_names(header: Header, lines: Sequence[str]) -> list[str]:
    """Return a name for each of several points side by side. Tracker puts these in the line above the header."""
    if len(header.points) == 1:
        return [""]
    above = [cell for cell in split_cells(lines[header.line - 1], header.separator) if cell] if header.line else []
    if len(above) == len(header.points):
        return above
    return [point.x.owner or str(number) for number, point in enumerate(header.points, 1)]


def _samples(
    point: PointColumns, name: str, rows: Sequence[_Row], units: DefaultUnits, decimals: frozenset[str]
) -> Track:
    """Return all of one point's rows as a single track in file order, with NaN for blanks."""
    times, x, y = (_numbers(column, rows, units, decimals) for column in (point.time, point.x, point.y))
    angles = _numbers(point.angle, rows, units, decimals) if point.angle else None
    if point.angle and angles is not None and not point.angle.unit and _wraps_in_degrees(angles):
        angles = np.radians(angles)
    return Track(name, times, np.column_stack([x, y]), angles)


def _wraps_in_degrees(angles: Floats) -> bool:
    known = angles[np.isfinite(angles)]
    return bool(len(known) > 2 and np.abs(known).max() <= 360.0 and np.sum(np.abs(np.diff(known)) > 300.0) > 1)


def _numbers(column: Column, rows: Sequence[_Row], units: DefaultUnits, decimals: frozenset[str]) -> Floats:
    cells = [row.cell(column) for row in rows]
    dimension = _DIMENSIONS[column.role]
    numerals = NumberFormat(dimension, _unit_size(column, dimension, units), decimal_signs(cells) or decimals)
    if dimension is TIME and ends_in_frames(cells):
        numerals = replace(numerals, frame_rate=_frame_rate(column, units))
    values = np.empty(len(cells))
    for index, cell in enumerate(cells):
        try:
            values[index] = numerals.read(cell)
        except InputError as error:
            message = phrase("Fitting", "line {line}: {column} is {value}, but {reason}")
            raise InputError(
                message.format(line=rows[index].line, column=column.title, value=quoted(cell), reason=error.message)
            ) from None
    return values


def _unit_size(column: Column, dimension: Dimension, units: DefaultUnits) -> float:
    if column.role is Role.FRAME or column.unit in FRAMES:
        return 1.0 / _frame_rate(column, units)
    unit = column.unit or {LENGTH: units.length, TIME: units.time, ANGLE: "rad"}[dimension].lower()
    if unit in PIXELS:
        message = phrase("Fitting", "the column {column} is in pixels. Calibrate the video, and export real lengths")
        raise InputError(message.format(column=quoted(column.title)))
    if unit not in dimension.spellings:
        message = phrase("Fitting", "the unit of the column {column} is {unit}, but must be one of {units}")
        known = {size: spelling for spelling, size in reversed(list(dimension.spellings.items()))}
        raise InputError(
            message.format(column=quoted(column.title), unit=quoted(unit), units=tuple(reversed(known.values())))
        )
    return dimension.spellings[unit]


def _frame_rate(column: Column, units: DefaultUnits) -> float:
    if units.frame_rate is None:
        message = phrase("Fitting", "the column {column} counts video frames, so the frame rate must be given (--fps)")
        raise InputError(message.format(column=quoted(column.title)))
    return float(FRAME_RATE.read(units.frame_rate, "--fps"))


def _tracks_of(samples: Track, labels: Sequence[str]) -> list[Track]:
    seen = np.isfinite(samples.times) & np.isfinite(samples.points).all(axis=1)
    groups: dict[str, list[int]] = {}
    for index in np.flatnonzero(seen).tolist():
        groups.setdefault(labels[index], []).append(index)
    _check_count(len(groups))
    tracks = []
    for label, indices in groups.items():
        parts = _between_restarts(samples[np.array(indices)])
        for number, part in enumerate(parts, 1):
            name = " ".join(filter(None, (label, samples.name, str(number) if len(parts) > 1 else "")))
            tracks.append(replace(part[np.argsort(part.times, kind="stable")], name=name))
    return tracks


def _between_restarts(track: Track) -> list[Track]:
    """Split a track wherever its clock starts again, unless the rows are simply in no order."""
    steps = np.diff(track.times)
    direction = -1.0 if np.sum(steps < 0.0) > np.sum(steps > 0.0) else 1.0
    restarts = np.flatnonzero(direction * steps < -RESTART) + 1
    if 5 * len(restarts) > len(track):
        return [track]
    _check_count(len(restarts) + 1)
    return [track[start:stop] for start, stop in zip([0, *restarts], [*restarts, len(track)], strict=True)]


def _check_count(tracks: int) -> None:
    if tracks > MAX_TRACKS:
        raise InputError(
            plural(
                "Fitting",
                "it has more than the limit of %n tracks",
                "it has more than the limit of %n track",
                MAX_TRACKS,
            )
        )


def _check(tracks: Sequence[Track]) -> None:
    if not tracks:
        raise InputError(phrase("Fitting", "no row has all of t, x and y"))
    _check_count(len(tracks))
    steps = np.concatenate([np.diff(track.times) for track in tracks])
    moves = np.concatenate([np.diff(track.points, axis=0).any(axis=1) for track in tracks])
    if 3 * np.sum((steps == 0.0) & moves) > len(steps):
        message = phrase(
            "Fitting", "many rows share a time but not a place. Give t more decimals, or add a track column"
        )
        raise InputError(message)
    if len(steps) and (step := float(np.median(steps))) > MAX_STEP:
        message = phrase(
            "Fitting",
            "its samples are {step} s apart, but may be at most {limit} s. "
            "If the times are milliseconds, say so in the header, as in t (ms)",
        )
        raise InputError(message.format(step=step, limit=MAX_STEP))
