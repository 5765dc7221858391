"""Applies the flags of `qtboard fit` to a track file's columns, and words the flags that would settle a refusal."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from qtboard.analysis.calibration.track_columns import FRAMES, NEEDED_ROLES, PIXELS, Column, Role, guess_roles
from qtboard.analysis.calibration.track_reader import (
    FRAME_RATE,
    needs_frame_rate,
    read_tracks,
    time_repeating_frame,
    usual_step,
)
from qtboard.analysis.calibration.track_table import TrackTable
from qtboard.analysis.calibration.tracks import COLUMNS, FPS, LENGTH_UNIT, TIME_UNIT, Track
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Phrase
from qtboard.core.units import LENGTH, TIME

MOST_LISTED = 30  # columns
RATE_TOLERANCE = 0.05  # share by which --fps may differ from a file's own clock
_ROLE_KEY = re.compile(rf"(?:^|,)\s*({'|'.join(Role)})\s*=", re.IGNORECASE)


@dataclass(frozen=True)
class ColumnFlags:
    columns: str = ""
    length_unit: str = ""
    time_unit: str = ""
    fps: float | None = None


def read_with_flags(table: TrackTable, flags: ColumnFlags, say: Callable[[str], object]) -> list[Track]:
    """Return the table's tracks, and say what was read. A doubt is refused, unless `--columns` names the x."""
    length_unit, time_unit = flags.length_unit.lower(), flags.time_unit.lower()
    for flag, unit, known, usual in (
        (LENGTH_UNIT, length_unit, {*LENGTH.spellings, *PIXELS}, "m, cm, mm, in or ft"),
        (TIME_UNIT, time_unit, {*TIME.spellings, *FRAMES}, "s, ms or frames"),
    ):
        if unit and unit not in known:
            raise refusal(f"{flag} is {quoted(unit)}, but must be {usual}")
    rate = None if flags.fps is None else float(FRAME_RATE.read(flags.fps, FPS))
    named = _named_roles(table.columns, flags.columns)
    guessed = guess_roles(table.columns, prefer_frames=rate is not None)
    if set(NEEDED_ROLES) <= set(named.values()):
        guessed = table.columns
    roles = {each.index: each.role for each in guessed if each.role not in named.values()} | named
    columns = [_with_unit(replace(each, role=roles.get(each.index)), length_unit, time_unit) for each in guessed]
    _describe(columns, say)
    confirmed = Role.X in named.values()
    if table.doubt and not confirmed:
        raise InputError(table.doubt, COLUMNS)
    if same := time_repeating_frame(table, columns):
        raise refusal(f"{same[0].label} is the same as {same[1].label}, so the frame rate must be given", FPS)
    reading = read_tracks(table, columns, rate)
    say(str(reading.summary))
    if reading.doubt and not confirmed:
        raise InputError(reading.doubt, COLUMNS)
    if rate and not needs_frame_rate(table, columns):
        if abs((step := usual_step(reading.tracks)) * rate - 1.0) > RATE_TOLERANCE:
            raise refusal(f"--fps is {rate:g}, but t was read as times {step:.3g} s apart, not as frames", TIME_UNIT)
        say("--fps was not needed: the file's own times agree with it.")
    for flag, unit, role in ((LENGTH_UNIT, length_unit, Role.X), (TIME_UNIT, time_unit, Role.TIME)):
        if unit and all(each.unit != unit for each in columns if each.role is role):
            say(f"{flag} was not used: the file gives its own unit.")
    return reading.tracks


def refusal(text: str, key: str | None = None) -> InputError:
    """Return an error that only the command line gives, and so has no translation."""
    return InputError(Phrase("Fitting", "{text}").format(text=text), key)


def with_cure(error: InputError, table: TrackTable, flags: ColumnFlags) -> InputError:
    """Return the error followed by the flags that would settle it, if there are any."""
    guessed = guess_roles(table.columns, prefer_frames=flags.fps is not None)
    first = {each.role: each.index + 1 for each in reversed(guessed)}
    example = ",".join(f"{role}={first.get(role, 'N')}" for role in Role if role in (*first, *NEEDED_ROLES))
    cures = {
        COLUMNS: f"Name the columns by title or number, as in --columns {example}"
        f"{'' if Role.TRACK in first else '[,track=N]'}\nThe columns are: {_listed(table.columns)}",
        LENGTH_UNIT: "Give the unit with --length-unit m, cm, mm, in or ft",
        TIME_UNIT: "If t counts frames, give --time-unit frames --fps RATE. Otherwise give --time-unit s or ms, "
        "without --fps",
        FPS: "Give it with --fps RATE",
    }
    return refusal(f"{error}\n{cures[error.key]}") if error.key in cures else error


def _named_roles(columns: Sequence[Column], text: str) -> dict[int, Role]:
    """Return the role of each column that `--columns` names. A title may hold commas."""
    before, *parts = _ROLE_KEY.split(text)
    if before.strip():
        raise refusal(f"--columns is {quoted(text)}, but must be like t=NAME,x=NAME,y=NAME", COLUMNS)
    roles: dict[int, Role] = {}
    for key, name in zip(parts[::2], parts[1::2], strict=True):
        wanted = " ".join(name.split()).strip("\"'").casefold()
        found = [each for each in columns if wanted and wanted in (each.title.casefold(), each.name.casefold())]
        found = [each for each in columns if wanted == str(each.index + 1)] or found
        found = [each for each in found if each.title.casefold() == wanted] or found
        if len(found) != 1 or found[0].index in roles:
            fault = "several columns" if len(found) > 1 else "a column twice" if found else "no column"
            raise refusal(f"--columns names {fault} with {quoted(name)}", COLUMNS)
        roles[found[0].index] = Role(key.lower())
    return roles


def _with_unit(column: Column, length_unit: str, time_unit: str) -> Column:
    """Return the column with its flag's unit, unless the file gives a known one. Frames overrule the file."""
    if column.role is Role.TIME:
        flag, own = time_unit, column.unit in {*TIME.spellings, *FRAMES} and time_unit not in FRAMES
        return replace(column, unit=column.unit if own else flag or column.unit or "s")
    if column.role in (Role.X, Role.Y) and column.unit not in {*LENGTH.spellings, *PIXELS}:
        return replace(column, unit=length_unit or column.unit or "m")
    return column


def _describe(columns: Sequence[Column], say: Callable[[str], object]) -> None:
    for role in Role:
        if own := [each for each in columns if each.role is role]:
            units = ", ".join(dict.fromkeys(each.unit for each in own if each.unit and role is not Role.TRACK))
            say(f"Read {role} from column {_listed(own)}{f'; unit: {units}' if units else ''}.")
    if unused := [each for each in columns if each.role is None]:
        say(f"Left out column {_listed(unused)}.")


def _listed(columns: Sequence[Column]) -> str:
    labels = [f"{each.index + 1} {quoted(each.title) if each.title else ''}".strip() for each in columns]
    return ", ".join(labels[:MOST_LISTED]) + (f" and {len(labels) - MOST_LISTED} more" * (len(labels) > MOST_LISTED))
