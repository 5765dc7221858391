"""Variations (lines of play that branch from another), notes, and the undo of a shot (Take Back, Ctrl+Z)."""

import math
from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import Text, phrase
from qtboard.match.commands import STEP_RATE, Shoot, StepRally
from qtboard.match.transition import Transition
from qtboard.replay.event_index import SAME_TIME, common_prefix_length
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording

MAX_NAME_LENGTH, MAX_NOTE_LENGTH = 80, 10_000  # characters
MIN_RALLY_TO_TAKE_BACK = 2.0  # s; taking back a rally younger than this goes to the one before, whose ending was meant


class Divergence(NamedTuple):
    """The time at which a line diverges from another. `contained` is true if it has nothing that the other lacks."""

    time: float
    contained: bool


def divergence(line: Line, other: Line) -> Divergence:
    count = common_prefix_length(line.transitions, other.transitions)
    if count == len(line.transitions):
        return Divergence(line.duration, True)
    own = line.transitions[count]
    if count == len(other.transitions):
        return Divergence(own.start.time, False)
    steps = _same_steps(own, other.transitions[count])
    whole = isinstance(own.command, StepRally) and steps == len(own.command.controls)
    return Divergence(own.start.time + steps / STEP_RATE, whole and own is line.transitions[-1])


def branch_times(recording: Recording) -> list[float | None]:
    """Return the latest time at which each line diverges from any listed before it. The main line has None."""
    # Each transition seen so far, with those that follow it in order of their controls. So a line need not be compared
    # with every other: the rally that has most steps in common with its own is a neighbour in that order.
    followers: dict[Transition | None, list[Transition]] = {None: []}
    times: list[float | None] = []
    for line in recording.lines:
        shared = bisect_left(line.transitions, True, key=lambda transition: transition not in followers)
        if shared == len(line.transitions):
            times.append(line.duration)
            continue
        own, others = line.transitions[shared], followers[line.transitions[shared - 1] if shared else None]
        place = bisect_left(others, _controls(own), key=_controls)
        steps = max((_same_steps(own, other) for other in others[max(place - 1, 0) : place + 1]), default=0)
        times.append(own.start.time + steps / STEP_RATE if times else None)
        others.insert(place, own)
        followers |= {each: [following] for each, following in pairwise(line.transitions[shared:])}
        followers[line.transitions[-1]] = []
    return times


def _controls(transition: Transition) -> bytes:
    return transition.command.controls.tobytes() if isinstance(transition.command, StepRally) else b""


def line_title(recording: Recording, line: Line) -> Text:
    return _title(recording.lines.index(line), line)


def line_titles(recording: Recording) -> list[Text]:
    return [_title(number, line) for number, line in enumerate(recording.lines)]


def _title(number: int, line: Line) -> Text:
    """Return a line's name, or "Main line" or "Variation n" if it has none."""
    unnamed = phrase("Variations", "Variation {number}") if number else phrase("Variations", "Main line")
    return line.name or unnamed.format(number=number)


def find_line(recording: Recording, wanted: int | str) -> Line:
    """Return a line by its number (0 is the main line), or else by its name. Raises InputError if there is none."""
    numbered = {str(number): line for number, line in enumerate(recording.lines)}
    named = {str(_title(int(n), line)).strip().casefold(): line for n, line in reversed(numbered.items())}
    line = (named | numbered).get(str(wanted).strip().casefold())
    if line is None:
        message = phrase("Replays", "line is {value}, but must be a line's name or a number from 0 to {last}")
        raise InputError(message.format(value=quoted(wanted), last=len(recording.lines) - 1), "line")
    return line


def rename(line: Line, name: str) -> None:
    line.name = " ".join(name.split())[:MAX_NAME_LENGTH]


def promote(recording: Recording, line: Line) -> None:
    recording.lines.insert(0, recording.lines.pop(recording.lines.index(line)))


def delete(recording: Recording, line: Line) -> None:
    """Remove a line. If it is the current one, the line that shares most with it becomes current."""
    if len(recording.lines) == 1:
        raise InputError(phrase("Variations", "The only line of a match cannot be deleted."))
    recording.lines.remove(line)
    if recording.line is line:
        recording.line = max(recording.lines, key=lambda other: divergence(line, other).time)


def note_at(line: Line, time: float) -> Note | None:
    return next((note for note in line.notes if abs(note.time - time) <= SAME_TIME), None)


def annotate(recording: Recording, time: float, text: str) -> None:
    """Write, replace or (with no text) remove the note on a moment of the current line, in every line that has it."""
    current, text = recording.line, text.strip()[:MAX_NOTE_LENGTH]
    replaced = note_at(current, time)
    for line in recording.lines:
        # Where two lines part, a note is about what comes next, and so belongs to one of them.
        inherited = replaced in line.notes and time <= divergence(current, line).time + SAME_TIME
        if line is current or inherited or time < divergence(current, line).time - SAME_TIME:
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
        line = recording.branch(previous.transitions[:shot])
    elif any(isinstance(each.command, StepRally) for each in previous.transitions[: previous.index_at(time) + 1]):
        line = recording.fork(previous.passage(max(time - MIN_RALLY_TO_TAKE_BACK, 0.0))[0])
    else:
        raise InputError(phrase("Variations", "There is no shot to take back."))
    index = recording.lines.index(previous)
    recording.lines[index], recording.lines[-1] = line, previous
    _drop_if_empty(recording, previous)
    command = None if shot is None else previous.transitions[shot].command
    return command if isinstance(command, Shoot) else None


def _last_shot(recording: Recording, time: float) -> int | None:
    line, people = recording.line, recording.lineup.people
    for index in range(line.index_at(time), 0, -1):
        transition = line.transitions[index]
        if isinstance(transition.command, StepRally):
            return None
        begun = transition.start.time < time or time == line.duration
        if begun and isinstance(transition.command, Shoot) and (not people or transition.command.side in people):
            return index
    return None


def _drop_if_empty(recording: Recording, line: Line) -> None:
    others = (other for other in recording.lines if other is not line and set(line.notes) <= set(other.notes))
    if line is not recording.lines[0] and not line.name and any(divergence(line, other).contained for other in others):
        recording.lines.remove(line)


def _same_steps(one: Transition, other: Transition) -> int:
    """Return the number of leading steps that two rally transitions from one checkpoint have in common."""
    if not (isinstance(one.command, StepRally) and isinstance(other.command, StepRally)):
        return 0
    steps = min(len(one.command.controls), len(other.command.controls))
    same = np.isclose(one.command.controls[:steps], other.command.controls[:steps], 0, 0, True).all(axis=(1, 2))
    return steps if same.all() else int(same.argmin())
