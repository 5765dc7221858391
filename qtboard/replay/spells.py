"""Cuts a line's samples into spells over which the referee's state and the regime stay the same."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from qtboard.arrays import Floats, Floats32
from qtboard.match.stretch import MatchState, Transition
from qtboard.replay.line import Line
from qtboard.settings.schema import Regime


class StateInterval(NamedTuple):
    """Consecutive samples over which the regime and the match state do not change.

    `samples` is (times, bodies, COLUMNS).
    """

    regime: Regime
    state: MatchState
    times: Floats
    samples: Floats32


def state_intervals(line: Line, start: float = 0.0, stop: float = np.inf) -> Iterator[StateInterval]:
    """Yield a line's samples from `start` to `stop`, split wherever the regime or the match state changes.

    A sample that only repeats the one before is left out. Of the transitions that meet at `start` only the last is
    taken, and at `stop` only the first, so that a shot's samples hold nothing of its neighbours.
    """
    previous: Transition | None = None
    for transition in line.transitions[line.index_at(start) if start else 0 :]:
        if previous and transition.start.time >= stop and stop < line.duration:
            return
        first = max(
            int(previous is not None and _repeats(previous, transition)), int(np.searchsorted(transition.times, start))
        )
        yield from _split_by_state(transition, first, int(np.searchsorted(transition.times, stop, "right")))
        previous = transition


def _repeats(previous: Transition, transition: Transition) -> bool:
    """True if a transition's first sample only repeats the last sample of the one before."""
    same_state = len(transition.times) > 1 or transition.end.state == previous.end.state
    return same_state and np.array_equal(previous.samples[-1], transition.samples[0], equal_nan=True)


def _split_by_state(transition: Transition, first: int, stop: int) -> Iterator[StateInterval]:
    shown = [
        (transition.start.regime, state)
        for state in (transition.start.state, *(state for _, state in transition.states))
    ]
    shown.append((transition.end.regime, transition.end.state))
    last = len(transition.times) - 1
    changes = np.minimum(np.searchsorted(transition.times, [time for time, _ in transition.states]), last)
    edges = np.clip(np.maximum.accumulate([0, *changes, last, last + 1]), first, max(first, stop))
    for (regime, state), begin, end in zip(shown, edges, edges[1:], strict=False):
        if begin < end:
            yield StateInterval(regime, state, transition.times[begin:end], transition.samples[begin:end])
