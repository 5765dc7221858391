"""The curves of a plot: each body's quantities over a shot or rally, as it was played, in a what-if or pinned."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Bools, Floats, Floats32
from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.games import game_of
from qtboard.match.display import Body, BodyKind
from qtboard.match.events import Event, Mark
from qtboard.match.transition import SPIN, VX, VY
from qtboard.replay.channels import MIN_INTERVAL, Channel, Total
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.line import Line

Span = tuple[float, float]  # s

RECORDED, WHAT_IF, FIRST_PIN = range(3)  # the numbers of runs; further pins count on
MIN_SPIN = 0.05  # rad/s; a resting puck's spin decays for ever, and below this it counts as still
MIN_MALLET_SPEED = 1e-3  # m/s; a mallet that nobody moves still settles by micrometres
REBOUNDS = (Mark.CONTACT, Mark.WALL)

_TOTAL_NAMES = {Total.SUM: phrase("Plots", "Total"), Total.CENTRE_OF_MASS: phrase("Plots", "Centre of mass")}


@dataclass(frozen=True)
class PlottedRun:
    """One playing of a shot or rally, from `start` to `stop` in its line. The time axis counts from `origin`."""

    line: Line
    origin: float
    start: float
    stop: float
    number: int = RECORDED
    label: Text = ""  # follows a body's name, as in "Red 1, what if"

    @cached_property
    def bodies(self) -> tuple[Body, ...]:
        return bodies_at(self.line, self.start)

    def name_of(self, name: Phrase) -> Text:
        return phrase("Plots", "{body}, {run}").format(body=name, run=self.label) if self.label else name


class CurveKey(NamedTuple):
    """Identifies a curve: its run's number, and a body's row in the samples or a kind of total."""

    run: int
    row: int | Total


@dataclass(frozen=True, eq=False)
class Curve:
    """The values of one body, or of a total, by channel key. They are NaN while the body is off the table."""

    key: CurveKey
    run: PlottedRun
    name: Phrase
    times: Floats  # from the run's origin
    values: Mapping[str, Floats32]
    body: Body | None = None
    samples: Floats32 | None = None  # (times, COLUMNS), of a body

    def within(self, span: Span) -> slice:
        first, last = span[0] - SAME_TIME, span[1] + SAME_TIME
        return slice(int(np.searchsorted(self.times, first)), int(np.searchsorted(self.times, last)))

    def value_at(self, channel: str, time: float) -> float:
        """Return a value between samples. It is NaN outside the curve, except that a body stays at rest."""
        values = self.values[channel]
        at_rest = self.samples is not None and not self.samples[-1, [VX, VY]].any()
        beyond = math.nan if time > self.times[-1] + SAME_TIME and not at_rest else float(values[-1])
        return float(np.interp(time, self.times, values, left=math.nan, right=beyond))


def bodies_at(line: Line, time: float) -> tuple[Body, ...]:
    moment = line.moment(time)
    return game_of(moment.regime).display(moment.regime, line.end.lineup, moment.state).bodies


def is_moving(samples: Floats32) -> Bools:
    """Return whether a body slides or spins, for each row of samples."""
    moving: Bools = (np.abs(samples[..., VX]) + np.abs(samples[..., VY]) > 0) | (np.abs(samples[..., SPIN]) > MIN_SPIN)
    return moving


def end_of_motion(line: Line, start: float, stop: float, bodies: Sequence[Body]) -> float | None:
    """Return when the weights or the puck last moved between two times, or None if they never did."""
    mallets = [row for row, body in enumerate(bodies) if body.kind is BodyKind.MALLET]
    for index in range(line.index_at(stop), line.index_at(start) - 1, -1):
        times, moving = line.transitions[index].times, is_moving(line.transitions[index].samples)
        moving[:, mallets] = False
        found = np.flatnonzero(moving.any(axis=1) & (times >= start) & (times < stop))
        if len(found):
            return min(float(times[min(found[-1] + 1, len(times) - 1)]), stop)
    return None


def rebounds_between(line: Line, start: float, stop: float) -> list[Event]:
    return [event for event in line.events_between(start - SAME_TIME, stop + SAME_TIME) if event.mark in REBOUNDS]


def samples_with_impacts(run: PlottedRun, start: float, stop: float) -> tuple[Floats, Floats32]:
    """Return a run's samples between two match times, with one just before each impact and one just after.

    A weight's are recorded so. A puck's has only the one after, so the one before is extrapolated from earlier ones.
    """
    times, samples = run.line.samples(start, stop)
    samples = samples[:, : len(run.bodies)]
    puck = next((row for row, body in enumerate(run.bodies) if body.kind is BodyKind.PUCK), None)
    if puck is None:
        return times, samples
    impacts = np.unique(np.searchsorted(times, [event.time for event in rebounds_between(run.line, start, stop)]))
    impacts = impacts[(impacts > 0) & (impacts < len(times))]
    last, earlier = impacts - 1, np.maximum(impacts - 2, 0)
    interval = times[last] - times[earlier]
    steady = (interval > MIN_INTERVAL) & ~np.isin(last, impacts)
    onward = (steady * (times[impacts] - times[last]) / np.maximum(interval, MIN_INTERVAL))[:, np.newaxis]
    rates, before = samples[:, puck, VX : SPIN + 1], samples[impacts]
    before[:, puck, VX : SPIN + 1] = rates[last] + onward * (rates[last] - rates[earlier])
    return np.insert(times, impacts, times[impacts]), np.insert(samples, impacts, before, axis=0)


def rows_taking_part(samples: Floats32, bodies: Sequence[Body]) -> list[int]:
    """Return the rows of the puck, or of the weights that move in these samples."""
    moving = is_moving(samples)
    return [
        row
        for row, body in enumerate(bodies[: samples.shape[1]])
        if body.kind is BodyKind.PUCK or (body.kind is BodyKind.WEIGHT and moving[:, row].any())
    ]


def curves_of(
    run: PlottedRun,
    channels: Sequence[Channel],
    span: Span = (0.0, math.inf),
    revealed: float = math.inf,
    totals: bool = True,
    mallets: bool = True,
) -> list[Curve]:
    """Return a run's curves over a span of the time axis, for the bodies that have moved by the time `revealed`."""
    start, stop = max(run.start, run.origin + span[0]), min(run.stop, run.origin + span[1])
    times, samples = samples_with_impacts(run, start, stop)
    if not len(times):
        return []
    times, bodies = times - run.origin, run.bodies[: samples.shape[1]]
    measured = {channel: channel.measure(times, samples, bodies) for channel in channels}
    rows = rows_taking_part(samples[times <= revealed + SAME_TIME], bodies)

    def of_body(row: int) -> Curve:
        body = bodies[row]
        values = {c.key: measured[c][:, row] for c in channels if c.of_mallets or body.kind is not BodyKind.MALLET}
        return Curve(CurveKey(run.number, row), run, body.name, times, values, body, samples[:, row])

    def of_total(total: Total) -> Curve:
        masses = np.array([bodies[row].mass for row in rows], np.float32)
        shares = masses / masses.sum() if total is Total.CENTRE_OF_MASS else np.ones_like(masses)
        values = {c.key: measured[c][:, rows] @ shares for c in channels if c.total is total}
        return Curve(CurveKey(run.number, total), run, _TOTAL_NAMES[total], times, values)

    curves = [of_body(row) for row in rows]
    if mallets and run.number == RECORDED:
        mallet_rows = (row for row, body in enumerate(bodies) if body.kind is BodyKind.MALLET)
        curves += [of_body(row) for row in mallet_rows if (np.abs(samples[:, row, [VX, VY]]) > MIN_MALLET_SPEED).any()]
    if totals and len(rows) > 1:
        curves += map(of_total, Total)
    return [curve for curve in curves if curve.values]
