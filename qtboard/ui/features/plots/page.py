"""The data of the plots: a range of time, and a curve for each moving body and channel."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from qtboard.arrays import Floats, Floats32
from qtboard.match.display import Body, BodyKind
from qtboard.match.stretch import VX, VY
from qtboard.replay.channels import Channel
from qtboard.replay.line import Line

SPANS = (6.0, 8.0, 12.0, 20.0)  # s; the axis grows in steps, so its length does not tell how a live shot ends
NEGLIGIBLE = 1e-9  # SI; a curve that never passes this is left out
_CEILINGS = (1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0)


class TimeRange(NamedTuple):
    """The time axis, in match time. It runs from `start` to `stop`, with data up to `known`.

    `origin` is the start of the passage.
    """

    origin: float
    start: float
    stop: float
    known: float


def time_range_at(time: float, origin: float, end: float, longest: float) -> TimeRange:
    """Return the axis range that contains a time, in a passage recorded up to `end`. A long passage has several."""
    span = min(next((span for span in SPANS if span >= end - origin), math.inf), longest)
    last = max(math.ceil((end - origin) / span) - 1, 0)
    start = origin + span * min(math.floor((time - origin) / span), last)
    return TimeRange(origin, start, start + span, min(end, start + span))


class TraceKey(NamedTuple):
    """Identifies a curve: a body's row in the samples, and whether it is from a what-if."""

    what_if: bool
    row: int


@dataclass(frozen=True, eq=False)
class Trace:
    """One body's curve in one plot. `values` are in SI units, and NaN while the body is off the table."""

    trace_key: TraceKey
    times: Floats
    values: Floats32


def traces_of(
    line: Line, bodies: Sequence[Body], channels: Sequence[Channel], start: float, stop: float, what_if: bool = False
) -> list[list[Trace]]:
    """Return each channel's curves. A what-if has none for the mallets, which would hide the recorded ones."""
    times, samples = line.samples(start, stop)
    shown = bodies[: samples.shape[1]]
    # A weight or puck that moves has a curve in every plot, so that no spin is a line at 0 and not an empty plot.
    moves = (np.abs(samples[:, : len(shown), [VX, VY]]) > NEGLIGIBLE).any(axis=(0, 2))
    moves &= np.array([body.kind is not BodyKind.MALLET for body in shown], np.bool_)
    found = []
    for channel in channels:
        values = channel.measure(samples[:, : len(shown)], shown)
        rows = np.flatnonzero((np.abs(values) > NEGLIGIBLE).any(axis=0) | moves).tolist()
        rows = [row for row in rows if not (what_if and shown[row].kind is BodyKind.MALLET)]
        found.append([Trace(TraceKey(what_if, row), times, values[:, row]) for row in rows])
    return found


def axis_limits(traces: Sequence[Trace], signed: bool) -> tuple[float, float]:
    """Return round limits for the vertical axis that contain these curves."""
    peak = max((float(np.nanmax(np.abs(trace.values))) for trace in traces), default=0.0)
    peak = peak if peak > NEGLIGIBLE else 1.0
    decade = 10.0 ** math.floor(math.log10(max(peak, 0.01)))
    top = next(step for step in _CEILINGS if step * decade >= peak * (1 - 1e-6)) * decade
    return -top if signed else 0.0, top


def downsample(trace: Trace, most: int) -> tuple[Floats, Floats32]:
    """Reduce a curve to about `most` points, keeping the minimum and maximum of each block."""
    size = math.ceil(2 * len(trace.times) / most)
    if size <= 2:
        return trace.times, trace.values
    whole = len(trace.times) // size * size
    blocks = trace.values[:whole].reshape(-1, size)
    extremes = np.sort([blocks.argmin(axis=1), blocks.argmax(axis=1)], axis=0) + np.arange(0, whole, size)
    kept = np.concatenate([[0], extremes.T.ravel(), np.arange(whole - 1, len(trace.times))])
    return trace.times[kept], trace.values[kept]
