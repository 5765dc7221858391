"""Cuts a line's samples into spells over which the referee's state and the regime stay the same."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from qtboard.arrays import Floats, Floats32
from qtboard.match.stretch import MatchState, Stretch
from qtboard.replay.line import Line
from qtboard.settings.schema import Regime


class Spell(NamedTuple):
    """Consecutive samples over which the regime and the match state do not change.

    `samples` is (times, bodies, COLUMNS).
    """

    regime: Regime
    state: MatchState
    times: Floats
    samples: Floats32


def spells(line: Line, start: float = 0.0, stop: float = np.inf) -> Iterator[Spell]:
    """Yield a line's samples from `start` to `stop`, split wherever the regime or the match state changes.

    A sample that only repeats the one before is left out. Of the transitions that meet at `start` only the last is
    taken, and at `stop` only the first, so that a shot's samples hold nothing of its neighbours.
    """
    previous: Stretch | None = None
    for stretch in line.stretches[line.index_at(start) if start else 0 :]:
        if previous and stretch.start.time >= stop and stop < line.duration:
            return
        first = max(
            int(previous is not None and _repeats(previous, stretch)), int(np.searchsorted(stretch.times, start))
        )
        yield from _split_by_state(stretch, first, int(np.searchsorted(stretch.times, stop, "right")))
        previous = stretch


def _repeats(previous: Stretch, stretch: Stretch) -> bool:
    """True if a transition's first sample only repeats the last sample of the one before."""
    same_state = len(stretch.times) > 1 or stretch.end.state == previous.end.state
    return same_state and np.array_equal(previous.samples[-1], stretch.samples[0], equal_nan=True)


def _split_by_state(stretch: Stretch, first: int, stop: int) -> Iterator[Spell]:
    shown = [(stretch.start.regime, state) for state in (stretch.start.state, *(state for _, state in stretch.states))]
    shown.append((stretch.end.regime, stretch.end.state))
    last = len(stretch.times) - 1
    changes = np.minimum(np.searchsorted(stretch.times, [time for time, _ in stretch.states]), last)
    edges = np.clip(np.maximum.accumulate([0, *changes, last, last + 1]), first, max(first, stop))
    for (regime, state), begin, end in zip(shown, edges, edges[1:], strict=False):
        if begin < end:
            yield Spell(regime, state, stretch.times[begin:end], stretch.samples[begin:end])
