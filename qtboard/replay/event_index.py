"""An index of a line's events by mark and side, so that the timeline can find and draw them by binary search."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from qtboard.core.arrays import Floats
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side

SHOWN_MARKS = frozenset(Mark) - {Mark.DETAIL}
SAME_TIME = 1e-6  # s; events nearer than this are one step


def common_prefix_length(first: Sequence[object], second: Sequence[object]) -> int:
    """Count the leading items that are identical, by binary search: the sequences must not agree once they differ."""
    return bisect_left(range(min(len(first), len(second))), True, key=lambda index: first[index] is not second[index])


@dataclass
class EventSeries:
    """The events that have one mark and side, in order of time."""

    times: "array[float]" = field(default_factory=lambda: array("d"))
    events: list[Event] = field(default_factory=list)

    def counts_until(self, times: Floats) -> NDArray[np.intp]:
        """Return, for each of these times, the number of events at or before it."""
        return np.searchsorted(np.frombuffer(self.times), times, "right")


class EventIndex:
    def __init__(self) -> None:
        self.series: dict[tuple[Mark, Side | None], EventSeries] = {}
        self._events: list[Event] = []

    def update(self, events: Sequence[Event], count: int) -> bool:
        """Index the first `count` events, at a cost in proportion to the change. Return True if there was one."""
        kept = min(common_prefix_length(self._events, events), count)
        if kept == count == len(self._events):
            return False
        for event in self._events[kept:]:
            series = self.series[event.mark, event.side]
            series.times.pop()
            series.events.pop()
        self._events[kept:] = events[kept:count]
        for event in self._events[kept:]:
            if (key := (event.mark, event.side)) not in self.series:
                self.series[key] = EventSeries()
            self.series[key].times.append(event.time)
            self.series[key].events.append(event)
        return True

    def before(self, time: float, marks: Collection[Mark] = SHOWN_MARKS) -> float | None:
        """Return the time of the last event with one of these marks before `time`, or None."""
        found = ((series, bisect_left(series.times, time - SAME_TIME)) for series in self._of(marks))
        return max((series.times[index - 1] for series, index in found if index), default=None)

    def after(self, time: float, marks: Collection[Mark] = SHOWN_MARKS) -> float | None:
        """Return the time of the first event with one of these marks after `time`, or None."""
        found = ((series, bisect_right(series.times, time + SAME_TIME)) for series in self._of(marks))
        return min((series.times[index] for series, index in found if index < len(series.times)), default=None)

    def between(self, start: float, stop: float, marks: Collection[Mark] = SHOWN_MARKS) -> list[Event]:
        events = (
            event
            for series in self._of(marks)
            for event in series.events[bisect_left(series.times, start) : bisect_right(series.times, stop)]
        )
        return sorted(events, key=lambda event: event.time)

    def _of(self, marks: Collection[Mark]) -> Iterator[EventSeries]:
        return (series for (mark, _), series in self.series.items() if mark in marks)
