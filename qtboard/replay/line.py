"""One line of play from the start of a match. Seeking looks up recorded samples, and never runs physics."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.match.commands import STEP_RATE, StepRally
from qtboard.match.events import Event, Mark
from qtboard.match.regime_changes import REGIME_CHANGED, REGIME_DRAGGED
from qtboard.match.transition import Checkpoint, MatchState, Transition
from qtboard.settings.schema import Regime

MAX_MERGED_STEPS = 2 * STEP_RATE  # about the most in one transition, so a rally has a checkpoint every 2 s
BRIEF_STEP = 0.5  # s; a step of a drag that was in force for longer shaped the play, and stays in the log

_time = attrgetter("time")
_start_time = attrgetter("start.time")


@dataclass(frozen=True, eq=False)
class Moment:
    """The state of a match at one time. `bodies` is (bodies, COLUMNS)."""

    time: float
    regime: Regime
    requested: Regime
    state: MatchState
    bodies: Floats32


@dataclass(frozen=True)
class Note:
    time: float
    text: str


class Line:
    """One line of play: transitions, with a name and notes. Lines that branch share their earlier transitions."""

    def __init__(self, transitions: Iterable[Transition], name: str = "", notes: Iterable[Note] = ()) -> None:
        self.name = name
        self.notes = list(notes)
        self.transitions: list[Transition] = []
        self.events: list[Event] = []  # in order, with all the steps of one drag of a setting as one
        self._starts: list[float] = []
        self._last_regime_change: int | None = None
        for transition in transitions:
            self.transitions.append(transition)
            self._index(transition.events)

    @property
    def end(self) -> Checkpoint:
        return self.transitions[-1].end

    @property
    def duration(self) -> float:
        return self.end.time

    def extend(self, transition: Transition) -> None:
        """Append a transition that starts at this line's end. Short rally steps are merged into the last one."""
        if joined := _merged(self.transitions[-1], transition):
            self.transitions[-1] = joined
        else:
            self.transitions.append(transition)
        self._index(transition.events)

    def index_at(self, time: float) -> int:
        """Return the index of the last transition that has begun by this time."""
        return max(0, bisect_right(self.transitions, time, key=_start_time) - 1)

    def moment(self, time: float) -> Moment:
        """Return the state of the match at a time, with the bodies interpolated between samples."""
        time = min(max(time, 0.0), self.duration)
        transition = self.transitions[self.index_at(time)]
        if time >= (end := transition.end).time:
            return Moment(time, end.regime, end.requested, end.state, transition.samples[-1])
        state = next((state for at, state in reversed(transition.states) if at <= time), transition.start.state)
        bodies = sample_at(transition.times, transition.samples, time)
        return Moment(time, transition.start.regime, transition.start.requested, state, bodies)

    def events_between(self, after: float, until: float) -> Sequence[Event]:
        """Return the events with after < time <= until."""
        return self.events[bisect_right(self.events, after, key=_time) : self.count_events(until)]

    def count_events(self, until: float) -> int:
        return bisect_right(self.events, until, key=_time)

    def passage(self, time: float) -> tuple[float, float]:
        """Return when the shot or rally around this time starts, and when the next one starts or the line ends."""
        index = bisect_right(self._starts, time)
        start = self._starts[index - 1] if index else 0.0
        return start, self._starts[index] if index < len(self._starts) else self.duration

    def samples(self, start: float, stop: float) -> tuple[Floats, Floats32]:
        """Return the times and samples from `start` to `stop`. Where the number of bodies changes, NaN fills in."""
        first = self.index_at(start)
        transitions = self.transitions[first : max(first + 1, bisect_left(self.transitions, stop, key=_start_time))]
        times = np.concatenate([transition.times for transition in transitions])
        rows = max(transition.samples.shape[1] for transition in transitions)
        samples = np.concatenate([_padded(transition.samples, rows) for transition in transitions])
        wanted = slice(np.searchsorted(times, start), np.searchsorted(times, stop, "right"))
        return times[wanted], samples[wanted]

    def _index(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.mark is Mark.START:
                self._starts.append(event.time)
            if event.mark is Mark.REGIME and event.code in (REGIME_CHANGED, REGIME_DRAGGED):
                last = self._last_regime_change
                if (
                    event.code == REGIME_DRAGGED
                    and last is not None
                    and event.time - self.events[last].time < BRIEF_STEP
                ):
                    del self.events[last]
                self._last_regime_change = len(self.events)
            self.events.append(event)


def sample_at(times: Floats, samples: Floats32, time: float) -> Floats32:
    """Return the bodies at a time, interpolated linearly between the samples on either side of it."""
    index = min(max(int(np.searchsorted(times, time, "right")) - 1, 0), len(times) - 1)
    before: Floats32 = samples[index]
    if index == len(times) - 1 or time <= times[index]:
        return before
    change = np.nan_to_num(samples[index + 1] - before)
    between: Floats32 = before + change * np.float32((time - times[index]) / (times[index + 1] - times[index]))
    return between


def _padded(samples: Floats32, rows: int) -> Floats32:
    missing = rows - samples.shape[1]
    return np.pad(samples, ((0, 0), (0, missing), (0, 0)), constant_values=np.nan) if missing else samples


def _merged(first: Transition, second: Transition) -> Transition | None:
    """Return two consecutive rally transitions merged into one, or None if they must stay apart."""
    if not (isinstance(first.command, StepRally) and isinstance(second.command, StepRally)):
        return None
    if len(first.command.controls) >= MAX_MERGED_STEPS or first.end.regime is not first.start.regime:
        return None
    latest = first.states[-1][1] if first.states else first.start.state
    between = () if first.end.state == latest else ((first.end.time, first.end.state),)
    return Transition(
        first.start,
        StepRally(np.concatenate([first.command.controls, second.command.controls])),
        second.end,
        np.concatenate([first.times, second.times[1:]]),
        np.concatenate([first.samples, second.samples[1:]]),
        first.events + second.events,
        first.states + between + second.states,
    )
