"""Makes tracks from a table whose columns have been given their roles and units."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations, islice, pairwise
from typing import NamedTuple

import numpy as np

from qtboard.analysis.calibration.track_columns import FRAMES, NEEDED_ROLES, PIXELS, Column, Role
from qtboard.analysis.calibration.track_table import MAX_SAMPLES, NUMBER_START, TOO_MANY_SAMPLES, Row, TrackTable
from qtboard.analysis.calibration.tracks import COLUMNS, FPS, LENGTH_UNIT, MAX_GAP, TIME_UNIT, Track
from qtboard.core.arrays import Bools, Floats
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.quantities import MAX_QUANTITY_LENGTH, read_clock_time, read_quantity
from qtboard.core.units import ANGLE, LENGTH, TIME, Dimension
from qtboard.settings.values import Number

MAX_TRACKS = 2000
MAX_NUMBER = 1e15  # above any clock's reading; squares of larger numbers lose all precision
MAX_NAME_LENGTH = 60  # characters
FRAME_RATE = Number(5.0, 10_000.0)
RESTART = 0.25  # s by which the time must go back to begin another track
BODY_WIDTH = 0.09  # m; two points that travel closer together than this are on one puck or weight
DIMENSIONS = {Role.TIME: TIME, Role.X: LENGTH, Role.Y: LENGTH, Role.ANGLE: ANGLE}

# How trackers and spreadsheets write a frame in which the point was not found.
_BLANKS = frozenset({"", "nan", "na", "n/a", "div/0!", "value!", "null", "none", "-", "--", "–", "—", "?", "\\n"})
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_TIDY = str.maketrans("−–", "--", "'’")
_SUMMARY = re.compile(r"(grand |sub)?total|sum|mean|average|count|min|max", re.IGNORECASE)


class TrackReading(NamedTuple):
    tracks: list[Track]
    rows_left_out: int  # that had numbers, but no whole sample
    doubt: Phrase | None  # what the person should confirm

    @property
    def summary(self) -> Phrase:
        words = phrase("Fitting", "Tracks read: {tracks}. Samples: {samples}. Incomplete rows left out: {rows}.")
        return words.format(tracks=len(self.tracks), samples=sum(map(len, self.tracks)), rows=self.rows_left_out)


def read_tracks(table: TrackTable, columns: Sequence[Column], frame_rate: float | None = None) -> TrackReading:
    """Return the tracks in these columns. Several x and y are points side by side, paired by name or in order."""
    times, xs, ys, names, angles = ([each for each in columns if each.role is role] for role in Role)
    if not (times and xs and ys):
        missing = tuple(role for role in NEEDED_ROLES if all(each.role is not role for each in columns))
        raise InputError(phrase("Fitting", "which columns hold {roles}?").format(roles=missing), COLUMNS)
    if len(xs) != len(ys) or len(times) not in (1, len(xs)) or len(angles) not in (0, len(xs)) or len(names) > 1:
        message = phrase("Fitting", "it is not clear which of the columns {titles} belong together")
        raise InputError(message.format(titles=tuple(each.label for each in columns if each.role)[:12]), COLUMNS)
    if sorted(owners := [x.owner for x in xs]) == sorted(y.owner for y in ys) and len(set(owners)) == len(xs):
        ys.sort(key=lambda y: owners.index(y.owner))
    rows, labels = _labelled_rows(table.rows, [*times, *xs, *ys], names)
    if len(rows) * len(xs) > MAX_SAMPLES:
        raise InputError(TOO_MANY_SAMPLES)
    signs = _decimal_signs([row.cell(each) for row in rows[:1000] for each in (times[0], xs[0], ys[0])])
    values = {each: _numbers(each, rows, signs, frame_rate) for each in (*times, *xs, *ys, *angles)}
    titles = table.names_above if len(table.names_above) == len(xs) else [" ".join(x.owner) for x in xs]
    points, tracks, used = [], [], np.zeros(len(rows), np.bool_)
    for n, (x, y, title) in enumerate(zip(xs, ys, titles, strict=True)):
        time, name = times[n % len(times)], (title or str(n + 1)) if len(xs) > 1 else ""
        point = Track(
            name, values[time], np.column_stack([values[x], values[y]]), values[angles[n]] if angles else None
        )
        seen = np.isfinite(point.times + point.points.sum(axis=1)) & [label is not None for label in labels]
        tracks += _tracks_of(point, seen, labels, time.is_time_step)
        points.append(point)
        used |= seen
    _check(tracks)
    tracks = [replace(track, name=track.name[:MAX_NAME_LENGTH] or str(n)) for n, track in enumerate(tracks, 1)]
    return TrackReading(tracks, int(np.sum(~used)), _marks_on_one_body(points))


def _labelled_rows(
    rows: Sequence[Row], columns: Sequence[Column], names: Sequence[Column]
) -> tuple[list[Row], Sequence[str | None]]:
    """Return the rows of numbers, and each one's track: by its column, or else by the line of text before it."""
    kept, labels, caption = [], [], ""
    for row in rows:
        if row.comment or not any(NUMBER_START.match(row.cell(column)) for column in columns):
            caption = " ".join(cell for cell in row.cells if cell.lower() not in _BLANKS) or caption
        elif not _SUMMARY.match(row.cells[0]) or (names and names[0].index == 0):
            kept.append(row)
            labels.append(row.cell(names[0]) if names else caption)
    if not names:
        return kept, labels
    if len(set(labels)) == len(labels):  # the column only numbers the rows
        return kept, [""] * len(kept)
    if any(label and following for label, following in pairwise(labels)):
        return kept, [label or None for label in labels]  # TrackMate lists the spots that are in no track
    for index in range(1, len(labels)):  # each name is written once, in its first row
        labels[index] = labels[index] or labels[index - 1]
    return kept, labels


def _decimal_signs(cells: Sequence[str]) -> set[str]:
    """Return which of "." and "," some cell surely uses as a decimal sign. "1,234" may be either."""
    return {
        max(".,", key=cell.rfind) for cell in cells if ("." in cell or "," in cell) and not _GROUPED.fullmatch(cell)
    }


def _numbers(column: Column, rows: Sequence[Row], signs: set[str], frame_rate: float | None) -> Floats:
    """Return a column in SI units, with NaN for blanks. `signs` are the file's decimal signs."""
    dimension, cells = DIMENSIONS[column.role or Role.X], [row.cell(column) for row in rows]
    if not _counts_frames(column, rows):
        frame_rate = None
    elif frame_rate is None:
        message = phrase("Fitting", "the column {column} counts video frames, so the frame rate must be given")
        raise InputError(message.format(column=column.label), FPS)
    unit = 1.0 / frame_rate if frame_rate and column.unit in FRAMES else _unit_size(column, dimension)
    signs, values = _decimal_signs(cells) or signs, np.empty(len(rows))
    for n, cell in enumerate(cells):
        try:
            values[n] = (
                math.nan if cell.lower().lstrip("#") in _BLANKS else _number(cell, dimension, unit, signs, frame_rate)
            )
        except InputError as error:
            message = phrase("Fitting", "line {line}: {column} is {value}, but {reason}")
            fields = {"line": rows[n].line, "column": column.label, "value": quoted(cell), "reason": error.message}
            raise InputError(message.format(**fields)) from None
    known = values[np.isfinite(values)]
    wraps = np.sum(np.abs(np.diff(known)) > 300.0) > 1 and np.abs(known).max() <= 360.0
    return np.radians(values) if dimension is ANGLE and not column.unit and wraps else values


def _number(cell: str, dimension: Dimension, unit: float, signs: set[str], frame_rate: float | None) -> float:
    text = cell[: MAX_QUANTITY_LENGTH + 1].translate(_TIDY)
    if dimension is TIME and ":" in text:
        return _clock_time(text, frame_rate)
    if "." in text and "," in text:
        text, signs = text.replace(min(".,", key=text.rfind), ""), {".", ","}
    elif len(signs) == 1 and _GROUPED.fullmatch(text):
        text = text.replace("," if "." in signs else ".", "")
    try:
        value = float(text.replace(",", ".") if "," in signs else text) * unit
    except ValueError:
        value = read_quantity(text, dimension, unit, "," in signs)
    if not abs(value) < MAX_NUMBER:
        raise InputError(phrase("Fitting", "it is too large"))
    return value


def _clock_time(text: str, frame_rate: float | None) -> float:
    """Return the seconds in 1:02.35, in Kinovea's 0:01:02:35, or in a date and time."""
    if (seconds := read_clock_time(text, frame_rate)) is not None:
        return seconds
    try:
        return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()
    except ValueError:
        raise InputError(phrase("Fitting", "it is not a time")) from None


def needs_frame_rate(table: TrackTable, columns: Sequence[Column]) -> bool:
    return any(_counts_frames(column, table.rows) for column in columns)


def time_repeating_frame(table: TrackTable, columns: Sequence[Column]) -> tuple[Column, Column] | None:
    """Return a time and a frame number that it only repeats, as TrackMate's does for a video with no frame rate."""
    rows = list(islice((row for row in table.rows if row.numeric), 50))
    times = [each for each in columns if each.role is Role.TIME and each.unit not in FRAMES]
    frames = [each for each in columns if each.role is None and each.unit in FRAMES]
    for time, frame in zip(times[:1], frames, strict=False):
        if len(rows) > 2 and all(row.cell(time).removesuffix(".0") == row.cell(frame) for row in rows):
            return time, frame
    return None


def _counts_frames(column: Column, rows: Sequence[Row]) -> bool:
    """True for a time in frames, or timecodes such as 0:00:01:29. Hundredths would pass 60 before the next second."""
    if column.role is not Role.TIME:
        return False
    codes = [cell.rpartition(":") for row in rows if (cell := row.cell(column)).count(":") == 3]
    ends = [int(end) for _, _, end in codes if end.isdecimal() and len(end) == 2]
    return column.unit in FRAMES or (max(ends, default=60) < 60 and len({second for second, _, _ in codes}) > 1)


def _unit_size(column: Column, dimension: Dimension) -> float:
    if column.unit in PIXELS:
        message = phrase("Fitting", "the column {column} is in pixels. Calibrate the video, and export real lengths")
        raise InputError(message.format(column=column.label))
    if column.unit and column.unit not in dimension.spellings:
        message = phrase("Fitting", "the unit of the column {column} is {unit}, which is not known")
        key = LENGTH_UNIT if dimension is LENGTH else TIME_UNIT if dimension is TIME else COLUMNS
        raise InputError(message.format(column=column.label, unit=quoted(column.unit)), key)
    return dimension.spellings.get(column.unit, 1.0)


def _tracks_of(point: Track, seen: Bools, labels: Sequence[str | None], time_steps: bool) -> list[Track]:
    groups: dict[str | None, list[int]] = {}
    for index in np.flatnonzero(np.isfinite(point.times)).tolist():
        groups.setdefault(labels[index], []).append(index)
    _check_count(len(groups))
    tracks = []
    for label, indices in groups.items():
        whole = point[np.array(indices)]
        if time_steps and not np.mean(np.diff(whole.times, prepend=-np.inf) > 0.0) > 0.9:
            whole = replace(whole, times=np.cumsum(whole.times))
        parts = _between_restarts(whole[seen[indices]]) if seen[indices].any() else []
        for number, part in enumerate(parts, 1):
            name = " ".join(filter(None, (label, point.name, str(number) if len(parts) > 1 else "")))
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
    return [track[start:stop] for start, stop in pairwise([0, *restarts, len(track)])]


def _check_count(tracks: int) -> None:
    if tracks > MAX_TRACKS:
        raise InputError(phrase("Fitting", "it has more than the limit of {limit} tracks").format(limit=MAX_TRACKS))


def _check(tracks: Sequence[Track]) -> None:
    if not tracks:
        raise InputError(phrase("Fitting", "no row has all of t, x and y"), COLUMNS)
    _check_count(len(tracks))
    steps = np.concatenate([np.diff(track.times) for track in tracks])
    moves = np.concatenate([np.diff(track.points, axis=0).any(axis=1) for track in tracks])
    if 3 * np.sum((steps == 0.0) & moves) > len(steps):
        message = phrase("Fitting", "many rows share a time but not a place. Choose a track column, or a finer t")
        raise InputError(message, COLUMNS)
    if (step := usual_step(tracks)) > MAX_GAP:
        message = phrase("Fitting", "its samples are {step} s apart, but may be at most {limit} s. Is t in seconds?")
        raise InputError(message.format(step=step, limit=MAX_GAP), TIME_UNIT)


def usual_step(tracks: Sequence[Track]) -> float:
    """Return the median time between samples, or 0 if no track has two."""
    steps = np.concatenate([np.diff(track.times) for track in tracks])
    return float(np.median(steps)) if len(steps) else 0.0


def _marks_on_one_body(points: Sequence[Track]) -> Phrase | None:
    for first, second in combinations(points[:20], 2):
        both = np.isfinite(first.points + second.points).all(axis=1) & (first.times == second.times)
        # Each place counts once, so that two weights at rest side by side are not taken for one.
        _, places = np.unique(first.points[both].round(2), axis=0, return_index=True)
        apart = np.hypot(*(first.points - second.points)[both][places].T)
        if len(places) > 20 and np.quantile(apart, 0.9) < BODY_WIDTH:
            message = phrase(
                "Fitting", "{one} and {other} move as two marks on one body. Leave out the one that is not its centre"
            )
            return message.format(one=quoted(first.name), other=quoted(second.name))
    return None
