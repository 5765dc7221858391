"""Loads a replay as numpy arrays, for the Python interface."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from qtboard.core.arrays import Floats, Floats32, Ints, Rows
from qtboard.match.events import Mark
from qtboard.match.transition import ANGLE, COLUMNS, SPIN, VX, VY, X, Y
from qtboard.replay.format.archive import load
from qtboard.replay.intervals import StateInterval, passages, state_intervals
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.replay.variations import find_line
from qtboard.settings.schema import Regime

WALL = -1  # in place of a body's number


@dataclass(frozen=True, eq=False)
class RecordedLine:
    """One line of play, with n samples of b bodies, in SI units. A body that is not on the table is NaN."""

    game: str
    regime: Regime  # as the match began
    lines: tuple[str, ...]  # the names of all the file's lines, the main line first
    times: Floats  # (n,); they never fall, and a jump is two samples at one time
    positions: Floats32  # (n, b, 2)
    velocities: Floats32  # (n, b, 2)
    spins: Floats32  # (n, b)
    angles: Floats32  # (n, b)
    scores: Ints  # (n, 2): red, blue
    passages: Floats  # (shots or rallies, 2): when each starts and ends
    events: Rows  # with the fields time, mark, code, side, rule and text
    notes: tuple[tuple[float, str], ...]
    bodies: Rows  # one for each of the b bodies: name, kind, side, radius and mass
    contacts: Rows  # time, code, body, other (-1 for a wall), speed and impulse
    shots: Rows  # the fields depend on the game


def load_recording(path: str | os.PathLike[str], line: int | str = 0) -> RecordedLine:
    """Return a line of a `.qtreplay` file, by name or number (0 is the main line). Raises InputError on a bad file."""
    recording = load(Path(path))
    return recorded_line(recording, find_line(recording, line))


def recorded_line(recording: Recording, chosen: Line) -> RecordedLine:
    parts = list(state_intervals(chosen))
    times = np.concatenate([part.times for part in parts])
    samples = np.full((len(times), max(part.samples.shape[1] for part in parts), len(COLUMNS)), np.nan, np.float32)
    lengths = [len(part.times) for part in parts]
    for part, stop in zip(parts, np.cumsum(lengths), strict=True):
        samples[stop - len(part.times) : stop, : part.samples.shape[1]] = part.samples
    return RecordedLine(
        game=chosen.end.regime.game,
        regime=chosen.transitions[0].start.regime,
        lines=tuple(each.name for each in recording.lines),
        times=times,
        positions=samples[..., X : Y + 1],
        velocities=samples[..., VX : VY + 1],
        spins=samples[..., SPIN],
        angles=samples[..., ANGLE],
        scores=np.repeat(np.array([part.state.score for part in parts], np.int64), lengths, axis=0),
        passages=np.array(passages(chosen)).reshape(-1, 2),
        events=_events(recording, chosen),
        notes=tuple((note.time, note.text) for note in chosen.notes),
        bodies=_bodies(recording, max(parts, key=lambda part: part.samples.shape[1])),
        contacts=_contacts(recording, chosen),
        shots=recording.game.shot_table(chosen.transitions),
    )


def _events(recording: Recording, line: Line) -> Rows:
    rows = [
        (e.time, e.mark.value, e.code, str(e.side or ""), e.rule, str(recording.describe_event(e) or ""))
        for e in line.events
    ]
    return np.array(rows, [("time", float), *((name, object) for name in ("mark", "code", "side", "rule", "text"))])


def _bodies(recording: Recording, fullest: StateInterval) -> Rows:
    bodies = recording.game.display(fullest.regime, recording.lineup, fullest.state).bodies
    rows = [(str(body.name), body.kind.name.lower(), str(body.side or ""), body.radius, body.mass) for body in bodies]
    return np.array(rows, [("name", object), ("kind", object), ("side", object), ("radius", float), ("mass", float)])


def _contacts(recording: Recording, line: Line) -> Rows:
    rows = [
        (e.time, e.code, *(*e.bodies, WALL)[:2], e.values["speed"], recording.game.impulse(transition, e))
        for transition in line.transitions
        for e in transition.events
        if e.mark in (Mark.CONTACT, Mark.WALL) and e.bodies
    ]
    columns = [("time", float), ("code", object), ("body", int), ("other", int), ("speed", float), ("impulse", float)]
    return np.array(rows, columns)
