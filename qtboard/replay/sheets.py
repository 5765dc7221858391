"""The rows of a line's states and of its plots, for CSV. Headings are English and units are SI, in any language."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from qtboard.arrays import Floats, Floats32
from qtboard.csvtext import Row, heading
from qtboard.match.display import Body
from qtboard.match.stretch import COLUMNS, X
from qtboard.replay.channels import CHANNELS
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.replay.spells import Spell, spells

DECIMALS = 6  # a micrometre, which is about all that float32 holds at the far end of a plank
COLUMN_UNITS = dict(zip(COLUMNS, ("m", "m", "m/s", "m/s", "rad/s", "rad"), strict=True))

Progress = Callable[[float], object]  # is told the share that is done, and may raise to cancel
Span = tuple[float, float]


def state_rows(recording: Recording, line: Line, span: Span, progress: Progress) -> Iterator[Row]:
    """Yield the headings, then a row for each body on the table at each sample."""
    headings = [heading(name, unit) for name, unit in COLUMN_UNITS.items()]
    return _rows(recording, line, span, progress, headings, lambda samples, bodies: samples)


def plot_rows(recording: Recording, line: Line, span: Span, progress: Progress) -> Iterator[Row]:
    """The same, with what the plots show in place of positions."""
    headings = [heading(channel.key, channel.dimension.si) for channel in CHANNELS]
    return _rows(recording, line, span, progress, headings, _channels)


def _channels(samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return np.stack([channel.measure(samples, bodies) for channel in CHANNELS], axis=-1)


def _rows(
    recording: Recording,
    line: Line,
    span: Span,
    progress: Progress,
    headings: Sequence[str],
    measure: Callable[[Floats32, Sequence[Body]], Floats32],
) -> Iterator[Row]:
    yield [heading("time", "s"), "body", "player", *headings, "red_score", "blue_score", "place", "note"]
    start, stop = span
    notes = deque(sorted((note.time, note.text) for note in line.notes if start <= note.time <= stop))
    held: list[object] | None = None
    for spell in spells(line, start, stop):
        progress(float(spell.times[0] - start) / (stop - start) if stop > start else 0.0)
        for time, row in _spell_rows(recording, spell, measure):
            # A row waits for the next, to take the notes that were written between the two.
            if held:
                yield [*held, _notes_before(time, notes)]
            held = row
    if held:
        yield [*held, _notes_before(np.inf, notes)]


def _spell_rows(
    recording: Recording, spell: Spell, measure: Callable[[Floats32, Sequence[Body]], Floats32]
) -> Iterator[tuple[float, list[object]]]:
    display = recording.game.display(spell.regime, recording.lineup, spell.state)
    samples = spell.samples[:, : len(display.bodies)]
    who = [(str(body.name), str(recording.lineup.name(body.side)) if body.side else "") for body in display.bodies]
    standing = (*spell.state.score, str(display.place))
    at, rows = np.nonzero(~np.isnan(samples[..., X]))
    values = _rounded(measure(samples, display.bodies)[at, rows]).tolist()
    for time, row, numbers in zip(spell.times[at].tolist(), rows.tolist(), values, strict=True):
        yield time, [round(time, DECIMALS), *who[row], *numbers, *standing]


def _rounded(values: Floats32) -> Floats:
    return np.round(values.astype(np.float64), DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0


def _notes_before(time: float, notes: deque[tuple[float, str]]) -> str:
    texts = []
    while notes and notes[0][0] < time:
        texts.append(notes.popleft()[1])
    return "\n".join(texts)
