"""CSV export of a clip's body states or plotted quantities. Headings are English and units are SI, in any language."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import cast

import numpy as np

from qtboard.core.arrays import Floats32
from qtboard.core.csv_writer import Row, column_heading, csv_file, write_rows
from qtboard.match.display import Body
from qtboard.match.transition import COLUMNS, X
from qtboard.replay.channels import CHANNELS, Measure
from qtboard.replay.export.clip import Clip, ExportSteps
from qtboard.replay.intervals import StateInterval, state_intervals
from qtboard.replay.recording import Recording

DECIMALS = 6  # a micrometre, which is about all that float32 holds at the far end of a plank
COLUMN_UNITS = dict(zip(COLUMNS, ("m", "m", "m/s", "m/s", "rad/s", "rad"), strict=True))
ROWS_PER_STEP = 500


def write_states(path: Path, clip: Clip) -> ExportSteps:
    """Export a clip to CSV, with a row for each body on the table at each sample. Yields the fraction done."""
    headings = [column_heading(name, unit) for name, unit in COLUMN_UNITS.items()]
    return _write(path, clip, headings, lambda samples, bodies: samples)


def write_plots(path: Path, clip: Clip) -> ExportSteps:
    """Export a clip's plotted quantities to CSV, with a row for each body at each sample. Yields the fraction done."""
    return _write(path, clip, [column_heading(channel.key, channel.dimension.si) for channel in CHANNELS], _channels)


def _channels(samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return np.stack([channel.measure(samples, bodies) for channel in CHANNELS], axis=-1)


def _write(path: Path, clip: Clip, headings: Sequence[str], measure: Measure) -> ExportSteps:
    first = [column_heading("time", "s"), "body", "player", *headings, "red_score", "blue_score", "place", "note"]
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
    who = [(str(body.name), str(recording.lineup.name(body.side)) if body.side else "") for body in display.bodies]
    standing = (*interval.state.score, str(display.progress))
    at, rows = np.nonzero(~np.isnan(samples[..., X]))
    measured = measure(samples, display.bodies)[at, rows].astype(np.float64)
    values = (measured.round(DECIMALS) + 0.0).tolist()  # adding zero turns -0.0 into 0.0
    for time, row, numbers in zip(interval.times[at].tolist(), rows.tolist(), values, strict=True):
        yield time, [round(time, DECIMALS), *who[row], *numbers, *standing]


def _notes_before(time: float, notes: deque[tuple[float, str]]) -> str:
    texts = []
    while notes and notes[0][0] < time:
        texts.append(notes.popleft()[1])
    return "\n".join(texts)
