"""Finds, compares and edits the lines of a recording: branch, take back (undo a shot), rename, promote, delete,
annotate.
"""

import math
from typing import NamedTuple

import numpy as np

from qtboard.errors import InputError, quoted
from qtboard.match.commands import STEP_RATE, Run, Shoot
from qtboard.match.stretch import Stretch
from qtboard.phrases import Text, phrase
from qtboard.replay.landmarks import SAME_TIME, shared_length
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording

LONGEST_NAME, LONGEST_NOTE = 80, 10_000  # characters
FRESH_RALLY = 2.0  # s; taking back a rally younger than this goes to the one before, whose ending was meant


class Parting(NamedTuple):
    """The time at which a line diverges from another. `contained` is true if it has nothing that the other lacks."""

    time: float
    contained: bool


def parting(line: Line, other: Line) -> Parting:
    """Return where `line` diverges from `other`."""
    count = shared_length(line.stretches, other.stretches)
    if count == len(line.stretches):
        return Parting(line.duration, True)
    own = line.stretches[count]
    if count == len(other.stretches):
        return Parting(own.start.time, False)
    steps = _same_steps(own, other.stretches[count])
    whole = isinstance(own.command, Run) and steps == len(own.command.controls)
    return Parting(own.start.time + steps / STEP_RATE, whole and own is line.stretches[-1])


def origin(recording: Recording, line: Line) -> float | None:
    """Return the latest time at which a line diverges from any line listed before it, or None for the main line."""
    earlier = recording.lines[: recording.lines.index(line)]
    return max((parting(line, other).time for other in earlier), default=None)


def title(recording: Recording, line: Line) -> Text:
    """Return a line's name, or "Main line" or "Variation n" if it has none."""
    number = recording.lines.index(line)
    unnamed = phrase("Variations", "Variation {number}") if number else phrase("Variations", "Main line")
    return line.name or unnamed.format(number=number)


def line_called(recording: Recording, wanted: int | str) -> Line:
    """Return a line by its number, where 0 is the main line, or else by its name.

    Raises InputError if there is none.
    """
    numbered = {str(number): line for number, line in enumerate(recording.lines)}
    named = {str(title(recording, line)).strip().casefold(): line for line in reversed(recording.lines)}
    line = (named | numbered).get(str(wanted).strip().casefold())
    if line is None:
        message = phrase("Replays", "line is {value}, but must be a line's name or a number from 0 to {last}")
        raise InputError(message.format(value=quoted(wanted), last=len(recording.lines) - 1), "line")
    return line


def rename(line: Line, name: str) -> None:
    line.name = " ".join(name.split())[:LONGEST_NAME]


def promote(recording: Recording, line: Line) -> None:
    """Make a line the main one."""
    recording.lines.insert(0, recording.lines.pop(recording.lines.index(line)))


def delete(recording: Recording, line: Line) -> None:
    """Remove a line. If it is the current one, the line that shares most with it becomes current."""
    if len(recording.lines) == 1:
        raise InputError(phrase("Variations", "The only line of a match cannot be deleted."))
    recording.lines.remove(line)
    if recording.line is line:
        recording.line = max(recording.lines, key=lambda other: parting(line, other).time)


def note_at(line: Line, time: float) -> Note | None:
    return next((note for note in line.notes if abs(note.time - time) <= SAME_TIME), None)


def annotate(recording: Recording, time: float, text: str) -> None:
    """Write, replace or (with no text) remove the note on a moment of the current line, in every line that has it."""
    current, text = recording.line, text.strip()[:LONGEST_NOTE]
    replaced = note_at(current, time)
    for line in recording.lines:
        # Where two lines part, a note is about what comes next, and so belongs to one of them.
        inherited = replaced in line.notes and time <= parting(current, line).time + SAME_TIME
        if line is current or inherited or time < parting(current, line).time - SAME_TIME:
            others = [note for note in line.notes if abs(note.time - time) > SAME_TIME]
            line.notes = sorted(others + [Note(time, text)] * bool(text), key=lambda note: note.time)


def play_from(recording: Recording, time: float) -> None:
    """Start a new line at a time. The line that is left is deleted if it is an unnamed branch that was never played."""
    previous = recording.line
    recording.fork(time)
    _drop_if_empty(recording, previous)


def take_back(recording: Recording, time: float = math.inf) -> Shoot | None:
    """Undo the last shot by a person, or go back to the start of the rally. Return the shot, or None for a rally.

    The new line takes the old one's place in the list, and the old one stays as a variation.
    """
    previous = recording.line
    time = min(time, previous.duration)
    shot = _last_shot(recording, time)
    if shot is not None:
        line = recording.branch(previous.stretches[:shot])
    elif any(isinstance(stretch.command, Run) for stretch in previous.stretches[: previous.index_at(time) + 1]):
        line = recording.fork(previous.passage(max(time - FRESH_RALLY, 0.0))[0])
    else:
        raise InputError(phrase("Variations", "There is no shot to take back."))
    index = recording.lines.index(previous)
    recording.lines[index], recording.lines[-1] = line, previous
    _drop_if_empty(recording, previous)
    command = None if shot is None else previous.stretches[shot].command
    return command if isinstance(command, Shoot) else None


def _last_shot(recording: Recording, time: float) -> int | None:
    line, people = recording.line, recording.lineup.people
    for index in range(line.index_at(time), 0, -1):
        stretch = line.stretches[index]
        if isinstance(stretch.command, Run):
            return None
        begun = stretch.start.time < time or time == line.duration
        if begun and isinstance(stretch.command, Shoot) and (not people or stretch.command.side in people):
            return index
    return None


def _drop_if_empty(recording: Recording, line: Line) -> None:
    others = (other for other in recording.lines if other is not line and set(line.notes) <= set(other.notes))
    if line is not recording.lines[0] and not line.name and any(parting(line, other).contained for other in others):
        recording.lines.remove(line)


def _same_steps(one: Stretch, other: Stretch) -> int:
    """Return the number of leading steps that two rally transitions from one checkpoint have in common."""
    if not (isinstance(one.command, Run) and isinstance(other.command, Run)):
        return 0
    steps = min(len(one.command.controls), len(other.command.controls))
    same = np.isclose(one.command.controls[:steps], other.command.controls[:steps], 0, 0, True).all(axis=(1, 2))
    return steps if same.all() else int(same.argmin())
