"""Splits a line of play into its passages (shots or rallies), or into intervals of constant match state."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.match.commands import Delivery
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.match.transition import MatchState, Transition
from qtboard.replay.line import Line
from qtboard.settings.schema import Regime


def passages(line: Line) -> list[tuple[float, float]]:
    """Return the start and end time of each shot or rally of a line."""
    starts = sorted({event.time for event in line.events if event.mark is Mark.START and event.time < line.duration})
    return list(zip(starts, [*starts[1:], line.duration], strict=False))


def release_of(shot: Transition) -> tuple[Side | None, int, Delivery]:
    """Return a shot's side, its weight's row in the samples, and its delivery including the hand's error."""
    release = next(event for event in shot.events if event.mark is Mark.START)
    return release.side, release.bodies[0], Delivery(*(float(release.values[name]) for name in Delivery._fields))


def numbered_passage(line: Line, number: int) -> tuple[float, float]:
    """Return the start and end time of the shot or rally with this number, counting from 1."""
    spans = passages(line)
    if not spans:
        raise InputError(phrase("Replays", "this line has no shot or rally yet"), "shot")
    if not 1 <= number <= len(spans):
        message = phrase("Replays", "shot is {value}, but must be from 1 to {last}")
        raise InputError(message.format(value=quoted(number), last=len(spans)), "shot")
    return spans[number - 1]


class StateInterval(NamedTuple):
    """Consecutive samples, as (times, bodies, COLUMNS), over which the regime and the match state do not change."""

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
        repeated = previous is not None and _repeats(previous, transition)
        first = max(int(repeated), int(np.searchsorted(transition.times, start)))
        yield from _split_by_state(transition, first, int(np.searchsorted(transition.times, stop, "right")))
        previous = transition


def _repeats(previous: Transition, transition: Transition) -> bool:
    same_state = len(transition.times) > 1 or transition.end.state == previous.end.state
    return same_state and np.array_equal(previous.samples[-1], transition.samples[0], equal_nan=True)


def _split_by_state(transition: Transition, first: int, stop: int) -> Iterator[StateInterval]:
    states = transition.start.state, *(state for _, state in transition.states)
    shown = [(transition.start.regime, state) for state in states]
    shown.append((transition.end.regime, transition.end.state))
    last = len(transition.times) - 1
    changes = np.minimum(np.searchsorted(transition.times, [time for time, _ in transition.states]), last)
    edges = np.clip(np.maximum.accumulate([0, *changes, last, last + 1]), first, max(first, stop))
    for (regime, state), begin, end in zip(shown, edges, edges[1:], strict=False):
        if begin < end:
            yield StateInterval(regime, state, transition.times[begin:end], transition.samples[begin:end])
