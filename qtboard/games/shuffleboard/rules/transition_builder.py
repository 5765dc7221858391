"""Builds the `Transition` that a command produces, as the rules change the state and log events."""

from dataclasses import replace

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.rules.state import RULES, Code, Position, State, Status
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import Command
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.transition import COLUMNS, Transition
from qtboard.settings.values import Value

_HIDDEN = (Status.IN_HAND, Status.CLEARED)


def resting_sample(state: State) -> Floats:
    """Return one sample of the state: a row of COLUMNS for each weight at rest, or of NaN if it is not shown."""
    rows = [(np.nan,) * len(COLUMNS) if w.status in _HIDDEN else (w.x, w.y, 0, 0, 0, w.angle) for w in state.weights]
    return np.array(rows, np.float64).reshape(-1, len(COLUMNS))


class TransitionBuilder:
    """Collects the states, events and samples that follow one command. `position` is the checkpoint so far."""

    def __init__(self, start: Position) -> None:
        self.position = self._start = start
        self.events: list[Event] = []
        self._states: list[tuple[float, State]] = []
        self._times: list[Floats] = []
        self._samples: list[Floats] = []

    @property
    def state(self) -> State:
        return self.position.state

    @property
    def regime(self) -> Shuffleboard:
        return self.position.regime

    def update(self, **changes: object) -> None:
        self.position = replace(self.position, state=self.state.updated(**changes))

    def apply_regime_change(self, change: tuple[Position, tuple[Event, ...]]) -> None:
        """Continue from the checkpoint that a change of regime produced, and add the change's events."""
        self.position, events = change
        self.events += events

    def log(
        self,
        mark: Mark,
        code: Code,
        side: Side | None = None,
        bodies: tuple[int, ...] = (),
        rule: str | None = None,
        **values: Value,
    ) -> None:
        """Add an event at the current time. It cites `rule`, or the code's usual rule if that is None."""
        wording = self.regime.wording
        if wording.terms == "rocks":
            values["rocks"] = True
        number = (RULES.get(code, "") if rule is None else rule) if wording.rule_numbers else ""
        self.events.append(Event(self.position.time, mark, code.value, side, bodies, values, number))

    def add_samples(self, times: Floats, samples: Floats) -> None:
        """Add samples of motion in the current state, and advance the clock past them. `times` count from now."""
        now = self.position.time
        self._states.append((now, self.state.updated(before=None)))
        self._times.append(now + times)
        self._samples.append(samples)
        self.position = replace(self.position, time=now + float(times[-1]))

    def wait(self, seconds: float) -> None:
        """Advance the clock with nothing moving, so that the player has time to see the position."""
        self.add_samples(np.array([0.0, seconds]), np.stack([resting_sample(self.state)] * 2))

    def build(self, command: Command) -> Transition[Shuffleboard, State]:
        last = resting_sample(self.state)
        times = np.concatenate([*self._times, [self.position.time]])
        samples = np.concatenate([*self._samples, last[np.newaxis]]).astype(np.float32)
        return Transition(self._start, command, self.position, times, samples, tuple(self.events), tuple(self._states))
