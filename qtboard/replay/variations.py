"""How the lines of a recording are related, and the changes that a person makes to them."""

import math
from typing import NamedTuple

import numpy as np

from qtboard.errors import InputError
from qtboard.match.commands import STEP_RATE, Run, Shoot
from qtboard.match.stretch import Stretch
from qtboard.phrases import Text, phrase
from qtboard.replay.landmarks import SAME_TIME, shared_length
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording

LONGEST_NAME, LONGEST_NOTE = 80, 10_000  # characters
FRESH_RALLY = 2.0  # s; taking back a rally younger than this goes to the one before, whose ending was meant


class Parting(NamedTuple):
    """When a line leaves another. It is `contained` if it has nothing that the other lacks."""

    time: float
    contained: bool


def parting(line: Line, other: Line) -> Parting:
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
    """Return when a line leaves the last of those listed before it. The main line leaves none."""
    earlier = recording.lines[: recording.lines.index(line)]
    return max((parting(line, other).time for other in earlier), default=None)


def title(recording: Recording, line: Line) -> Text:
    number = recording.lines.index(line)
    unnamed = phrase("Variations", "Variation {number}") if number else phrase("Variations", "Main line")
    return line.name or unnamed.format(number=number)


def rename(line: Line, name: str) -> None:
    line.name = " ".join(name.split())[:LONGEST_NAME]


def promote(recording: Recording, line: Line) -> None:
    """Make a line the main one."""
    recording.lines.insert(0, recording.lines.pop(recording.lines.index(line)))


def delete(recording: Recording, line: Line) -> None:
    """Remove a line. If it is the current one, the line that shares most with it takes over."""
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
    """Branch at a moment. A branch that was made before and never played is not kept."""
    left = recording.line
    recording.fork(time)
    _drop_if_empty(recording, left)


def take_back(recording: Recording, time: float = math.inf) -> Shoot | None:
    """Go back to before the last shot by a person, or to the start of the rally, and return the shot if it was one.

    The new line takes the old one's place in the list, and the old one stays as a variation.
    """
    left = recording.line
    time = min(time, left.duration)
    shot = _last_shot(recording, time)
    if shot is not None:
        line = recording.branch(left.stretches[:shot])
    elif any(isinstance(stretch.command, Run) for stretch in left.stretches[: left.index_at(time) + 1]):
        line = recording.fork(left.passage(max(time - FRESH_RALLY, 0.0))[0])
    else:
        raise InputError(phrase("Variations", "There is no shot to take back."))
    place = recording.lines.index(left)
    recording.lines[place], recording.lines[-1] = line, left
    _drop_if_empty(recording, left)
    command = None if shot is None else left.stretches[shot].command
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
    """Count the steps that two runs from one checkpoint have in common."""
    if not (isinstance(one.command, Run) and isinstance(other.command, Run)):
        return 0
    steps = min(len(one.command.controls), len(other.command.controls))
    same = np.isclose(one.command.controls[:steps], other.command.controls[:steps], 0, 0, True).all(axis=(1, 2))
    return steps if same.all() else int(same.argmin())
