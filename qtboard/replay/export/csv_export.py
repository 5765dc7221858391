"""CSV export of samples, curves, events or shots. Headings are English and units are SI, in any language."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import cast

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.csv_writer import Row, column_heading, csv_file, write_rows
from qtboard.match.display import Body
from qtboard.match.events import Event, Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import COLUMNS, X, Y
from qtboard.replay.channels import EXPORTED_CHANNELS, Channel, Measure
from qtboard.replay.curves import Curve, Span, end_of_motion
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.export.clip import Clip, ExportSteps
from qtboard.replay.intervals import StateInterval, passages, state_intervals
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording

DECIMALS = 6  # a micrometre, which is about all that float32 holds at the far end of a plank
COLUMN_UNITS = dict(zip(COLUMNS, ("m", "m", "m/s", "m/s", "rad/s", "rad"), strict=True))
RELEASE_UNITS = {"x": "m", "y": "m", "speed": "m/s", "angle": "rad", "spin": "rad/s"}
STANDING = "red_score", "blue_score", "place"
ROWS_PER_STEP = 500

_RULINGS = (Mark.GOAL, Mark.SCORE, Mark.FOUL, Mark.RULING, Mark.RESULT)


def write_states(path: Path, clip: Clip) -> ExportSteps:
    """Export a clip to CSV, with a row for each body on the table at each sample. Yields the fraction done."""
    headings = [column_heading(name, unit) for name, unit in COLUMN_UNITS.items()]
    return _write(path, clip, headings, lambda times, samples, bodies: samples)


def write_plots(path: Path, clip: Clip) -> ExportSteps:
    """Export a clip's plotted quantities to CSV, with a row for each body at each sample. Yields the fraction done."""
    return _write(path, clip, [_heading(channel) for channel in EXPORTED_CHANNELS], _channels)


def write_curves(path: Path, curves: Sequence[Curve], channels: Sequence[Channel], span: Span) -> ExportSteps:
    """Export plotted curves over a span of their time axis, with a row for each sample of each."""
    with csv_file(path) as file:
        times = column_heading("plot_time", "s"), column_heading("time", "s")
        write_rows(file, [[*times, "body", "run", *map(_heading, channels)]])
        for done, curve in enumerate(curves, 1):
            blank = np.full(len(curve.times), np.nan)
            columns = curve.times, curve.times + curve.run.origin, *(curve.values.get(c.key, blank) for c in channels)
            table = _rounded(np.column_stack(columns)[curve.within(span)])
            names = str(curve.name), str(curve.run.label) or "as played"
            write_rows(file, ([*numbers[:2], *names, *numbers[2:]] for numbers in table))
            yield done / len(curves)


def write_events(path: Path, clip: Clip) -> ExportSteps:
    """Export a clip to CSV, with a row for each event."""
    headings = column_heading("time", "s"), "kind", "event", "player", "bodies", column_heading("speed", "m/s")
    recording, events = clip.recording, _events_of(clip.recording.line, clip.start, clip.stop)
    with csv_file(path) as file:
        write_rows(file, [[*headings, "rule", "description", *STANDING]])
        for event in events:
            moment = clip.moment(event.time)
            display = recording.game.display(moment.regime, recording.lineup, moment.state)
            bodies = ", ".join(str(display.bodies[row].name) for row in event.bodies if row < len(display.bodies))
            player = _player(recording.shooters(event.time), event.side)
            what = event.mark.value, event.code, player, bodies, _number(event, "speed")
            words = event.rule, str(recording.describe_event(event) or "")
            write_rows(file, [[round(event.time, DECIMALS), *what, *words, *moment.state.score, str(display.progress)]])
            yield clip.progress_at(event.time)


def write_shots(path: Path, clip: Clip) -> ExportSteps:
    """Export a clip to CSV, with a row for each shot or rally that overlaps it."""
    timing = "shot", column_heading("time", "s"), column_heading("duration", "s"), "player"
    release = [column_heading(name, unit) for name, unit in RELEASE_UNITS.items()]
    ending = column_heading("end_x", "m"), column_heading("end_y", "m"), "contacts", "rebounds", "falls", "result"
    with csv_file(path) as file:
        write_rows(file, [[*timing, *release, *ending, *STANDING]])
        for number, (start, stop) in enumerate(passages(clip.recording.line), 1):
            if start < clip.stop and stop > clip.start:
                write_rows(file, [[number, *_shot_row(clip.recording, start, stop)]])
                yield clip.progress_at(stop)


def _shot_row(recording: Recording, start: float, stop: float) -> Row:
    line = recording.line
    events = _events_of(line, start, stop)
    opening = [event for event in events if event.mark is Mark.START and event.time == start][-1]
    events, first = events[events.index(opening) :], line.moment(start)
    display = recording.game.display(first.regime, recording.lineup, first.state)
    still = end_of_motion(line, start, stop, display.bodies) or start
    row = opening.bodies[0] if opening.bodies else 0  # the shot weight, or the puck
    [end] = _rounded(line.moment(max(still - SAME_TIME, start)).bodies[[row]][:, [X, Y]])
    counts = [sum(event.mark is mark for event in events) for mark in (Mark.CONTACT, Mark.WALL, Mark.FALL)]
    rulings = (recording.describe_event(event) for event in events if event.mark in _RULINGS)
    return [
        round(start, DECIMALS),
        round(still - start, DECIMALS),
        _player(recording.shooters(opening.time), opening.side),
        *(_number(opening, name) for name in RELEASE_UNITS),
        *end,
        *counts,
        " ".join(str(words) for words in rulings if words),
        *line.moment(stop).state.score,
        str(display.progress),
    ]


def _events_of(line: Line, start: float, stop: float) -> list[Event]:
    """Return the events of a time range. Where a shot starts at either end, those before it belong to the last one."""
    events = list(line.events_between(start - SAME_TIME, stop))
    starts = [index for index, event in enumerate(events) if event.mark is Mark.START]
    first = next((index for index in starts if start and events[index].time == start), 0)
    last = next((index for index in starts if events[index].time == stop < line.duration), len(events))
    return [event for event in events[first:last] if event.mark is not Mark.DETAIL]


def _player(lineup: Lineup, side: Side | None) -> str:
    return str(lineup.name(side)) if side else ""


def _number(event: Event, name: str) -> float | None:
    return round(float(event.values[name]), DECIMALS) if name in event.values else None


def _rounded(table: Floats | Floats32) -> list[list[float]]:
    rows: list[list[float]] = (table.astype(np.float64).round(DECIMALS) + 0.0).tolist()  # + 0.0 turns -0.0 into 0.0
    return rows


def _heading(channel: Channel) -> str:
    """Return a channel's heading in ASCII, which a spreadsheet reads whatever encoding it guesses."""
    return column_heading(channel.key, channel.unit.replace("²", "^2").replace("·", " "))


def _channels(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return np.stack([channel.measure(times, samples, bodies) for channel in EXPORTED_CHANNELS], axis=-1)


def _write(path: Path, clip: Clip, headings: Sequence[str], measure: Measure) -> ExportSteps:
    first = [column_heading("time", "s"), "body", "player", *headings, *STANDING, "note"]
    rows = _rows(clip, measure)
    with csv_file(path) as file:
        write_rows(file, [first])
        while batch := list(islice(rows, ROWS_PER_STEP)):
            write_rows(file, batch)
            yield clip.progress_at(cast(float, batch[-1][0]))


def _rows(clip: Clip, measure: Measure) -> Iterator[Row]:
    recording, line, start, stop = clip.recording, clip.recording.line, clip.start, clip.stop
    notes = deque(sorted((note.time, note.text) for note in line.notes if start <= note.time <= stop))
    held: list[object] | None = None
    for interval in state_intervals(line, start, stop):
        for time, row in _interval_rows(recording, interval, measure):
            # A row waits for the next, to take the notes that were written between the two.
            if held:
                yield [*held, _notes_before(time, notes)]
            held = row
    if held:
        yield [*held, _notes_before(np.inf, notes)]


def _interval_rows(
    recording: Recording, interval: StateInterval, measure: Measure
) -> Iterator[tuple[float, list[object]]]:
    display = recording.game.display(interval.regime, recording.lineup, interval.state)
    samples = interval.samples[:, : len(display.bodies)]
    shooters = interval.state.shooters(interval.regime, recording.lineup)
    who = [(str(body.name), _player(shooters, body.side)) for body in display.bodies]
    standing = (*interval.state.score, str(display.progress))
    at, rows = np.nonzero(~np.isnan(samples[..., X]))
    values = _rounded(measure(interval.times, samples, display.bodies)[at, rows])
    for time, row, numbers in zip(interval.times[at].tolist(), rows.tolist(), values, strict=True):
        yield time, [round(time, DECIMALS), *who[row], *numbers, *standing]


def _notes_before(time: float, notes: deque[tuple[float, str]]) -> str:
    texts = []
    while notes and notes[0][0] < time:
        texts.append(notes.popleft()[1])
    return "\n".join(texts)
