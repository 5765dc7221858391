"""Validates a replay file's data, so that it can be shown and played on. `verify` checks whether it really happened."""

import contextlib
from collections.abc import Iterator, Sized

import numpy as np

from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.commands import Shoot, StepRally
from qtboard.match.controls import RealTimeControls
from qtboard.match.events import Event, Mark
from qtboard.match.game import Game
from qtboard.match.players import Lineup
from qtboard.match.regime_changes import describe_regime_change
from qtboard.match.transition import Checkpoint, MatchState, Transition
from qtboard.replay.format import errors
from qtboard.replay.intervals import release_of
from qtboard.replay.line import Line
from qtboard.settings.document import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from qtboard.settings.schema import Regime, settings_of

MAX_VALUE = 1e9  # of a sample, a control or an event's number: far beyond play, and safe to draw and to square
TIME_TOLERANCE = 1e-6  # s

_IMPACTS = (Mark.CONTACT, Mark.WALL, Mark.FALL)


@contextlib.contextmanager
def validating(name: str, accepted: Sized) -> Iterator[None]:
    """Turn any exception in the block into an invalid-data error for the item of the list `name` after `accepted`."""
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # a game's code is tried on the file's data, and may fail on it in any way
        raise errors.invalid_data(f"{name}[{len(accepted)}]") from error


class Validator:
    """Checks what was read from a file. Bad data raises an exception, here or in the game code that is tried on it."""

    def __init__(self, game: Game, lineup: Lineup) -> None:
        self._game = game
        self._lineup = lineup
        schema: type[Regime] = game.schema
        self._settings = settings_of(schema)
        self._rows: dict[tuple[int, int], int] = {}

    def check_regime(self, regime: Regime) -> None:
        _require(regime.base in builtin_names() and isinstance(builtin(regime.base), self._game.schema), "base")
        _require(len(regime.name) <= 2 * MAX_NAME_LENGTH, "name")  # it may come from a file's name
        _require(all(c.key in self._settings and len(c.note) <= MAX_NOTE_LENGTH for c in regime.sources), "sources")
        for key, value in regime.values().items():
            _require(self._settings[key].kind.parse(value) == value, key)
        regime.check()

    def check_transition(self, transition: Transition) -> None:
        _check_times(transition)
        _check_samples(transition)
        rows = transition.samples.shape[1]
        if isinstance(transition.command, StepRally):
            _require(isinstance(self._game.controls, RealTimeControls), "command")
            _require(not (np.abs(transition.command.controls) > MAX_VALUE).any(), "controls")
        else:
            # An hour of rallies has some 15,000 states, which would take seconds to display. They are left to their
            # model's bounds, since the bodies of a rally are always the same.
            self._check_shown(transition)
        if not transition.start.time:
            self._check_checkpoint(transition.start)
        _require(self._check_checkpoint(transition.end) == rows, "bodies")
        states = transition.start.state, transition.end.state, *(state for _, state in transition.states)
        _require(all(abs(points) <= MAX_VALUE for state in states for points in state.score), "score")
        for event in transition.events:
            self._check_event(event, rows)
        if isinstance(transition.command, Shoot) and not isinstance(self._game.controls, RealTimeControls):
            release_of(transition)

    def check_line(self, line: Line) -> None:
        self._game.report(line.end.regime, line.events)

    def _check_shown(self, transition: Transition) -> None:
        rows = transition.samples.shape[1]
        _require(self._rows_shown(transition.end.regime, transition.end.state) == rows, "bodies")
        if transition.end.time > transition.start.time:
            for state in (transition.start.state, *(state for _, state in transition.states)):
                _require(self._rows_shown(transition.start.regime, state) <= rows, "states")

    def _check_checkpoint(self, checkpoint: Checkpoint) -> int:
        """Check that a checkpoint's motion is within bounds, and return its number of bodies."""
        bodies = self._game.bodies(checkpoint)
        _require(not (np.abs(bodies) > MAX_VALUE).any(), "motion")
        return len(bodies)

    def _rows_shown(self, regime: Regime, state: MatchState) -> int:
        key = id(regime), id(state)
        if key not in self._rows:
            self._rows[key] = len(self._game.display(regime, self._lineup, state).bodies)
        return self._rows[key]

    def _check_event(self, event: Event, rows: int) -> None:
        _require(all(body < rows for body in event.bodies), "bodies")
        _require(all(isinstance(v, str) or abs(v) <= MAX_VALUE for v in event.values.values()), "values")
        if event.mark in _IMPACTS:
            _require(not isinstance(event.values["speed"], str), "speed")
        if event.mark is Mark.REGIME:
            str(describe_regime_change(event, self._game.schema))
        else:
            str(self._game.describe_event(event, self._lineup))


def _check_times(transition: Transition) -> None:
    times, start, end = transition.times, transition.start.time, transition.end.time
    _require(start <= end and bool((times[1:] >= times[:-1]).all()), "times")
    _require(abs(times[0] - start) <= TIME_TOLERANCE and abs(times[-1] - end) <= TIME_TOLERANCE, "times")
    moments = [event.time for event in transition.events] + [time for time, _ in transition.states]
    _require(all(start - TIME_TOLERANCE <= time <= end + TIME_TOLERANCE for time in moments), "times")


def _check_samples(transition: Transition) -> None:
    """Check that each body in each sample is either within bounds or all NaN, which means off the table."""
    sane = np.abs(transition.samples) <= MAX_VALUE
    if not sane.all():
        _require(bool((sane.all(axis=2) | np.isnan(transition.samples).all(axis=2)).all()), "samples")


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(what)
