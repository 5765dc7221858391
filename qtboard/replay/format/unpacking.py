"""Deserializes a replay file's members, and checks that they can be shown and played on. `verify` replays them."""

import contextlib
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from typing import Any, TypeVar, assert_never

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from qtboard.core.errors import quoted
from qtboard.core.performance import gc_paused
from qtboard.games import GAMES, game_named
from qtboard.games.regimes import builtin, builtin_names
from qtboard.match import commands
from qtboard.match.controls import RealTimeControls
from qtboard.match.events import IMPACTS, Event, Mark
from qtboard.match.game import Game
from qtboard.match.players import Lineup
from qtboard.match.regime_changes import describe_regime_change
from qtboard.match.transition import COLUMNS, Checkpoint, MatchState, Transition
from qtboard.replay.format import errors, records
from qtboard.replay.format.records import Index, Manifest, Members, StoredTransition
from qtboard.replay.intervals import release_of
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording
from qtboard.settings.document import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from qtboard.settings.schema import Regime, sections_of, settings_of
from qtboard.version import __version__

_RELEASE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}")

# Lines share transitions, so a small file could otherwise ask for any amount of work.
MAX_LINE_ITEMS = 20_000_000  # transitions and events, summed over all lines

M = TypeVar("M", bound=BaseModel)

MAX_VALUE = 1e9  # of a sample, a control or an event's number: far beyond play, and safe to draw and to square
TIME_TOLERANCE = 1e-6  # s


class VersionFields(BaseModel):
    """The fields of the manifest that every release has: the format and the release that wrote it."""

    format: Index
    written_by: Any = None


def with_missing_settings(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Fill in settings added since a regime was stored from its base. A released built-in regime never changes."""
    if fields.get("base") not in builtin_names():
        return dict(fields)
    base = builtin(fields["base"])
    sections = {name: dict(getattr(base, name)) | fields.get(name, {}) for name in sections_of(type(base))}
    return {**fields, **sections}


@contextlib.contextmanager
def blaming_newer_release(version: object) -> Iterator[None]:
    """Report invalid data in the block as written by a newer qtboard, if `version` is later than this release."""
    try:
        yield
    except errors.InvalidDataError as error:
        if _version_numbers(version) > _version_numbers(__version__):
            raise errors.newer_release(".".join(map(str, _version_numbers(version)))) from error
        raise


def _version_numbers(version: object) -> tuple[int, ...]:
    found = _RELEASE.match(version) if isinstance(version, str) else None
    return tuple(map(int, found[0].split("."))) if found else ()


def read_manifest(data: bytes) -> Manifest:
    """Parse and check a manifest. Its format number is read first, since a newer format may change all the rest."""
    stamp = parse_json(VersionFields, data, records.MANIFEST)
    if stamp.format > records.FORMAT:
        raise errors.newer_format(stamp.format, records.FORMAT)
    with blaming_newer_release(stamp.written_by):
        manifest = parse_json(Manifest, data, records.MANIFEST)
        if manifest.format < 1:
            raise errors.invalid_data("format")
        if manifest.game not in GAMES:
            raise errors.invalid_data(f"game {quoted(manifest.game)}")
    return manifest


def parse_json(model: type[M], data: bytes, name: str) -> M:
    """Return JSON bytes as a pydantic model, or raise an InputError that names the invalid field."""
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        place = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
        raise errors.invalid_data(f"{name} {quoted(place)}" if place else name) from None


def unpack(manifest: Manifest, batches: Iterable[Members]) -> Recording:
    """Return the recording held by a replay file's members, or by those of a journal's entries in order."""
    unpacker = _Unpacker(manifest)
    with blaming_newer_release(manifest.written_by), gc_paused():
        for members in batches:
            unpacker.add(members)
        return unpacker.recording()


class _ArrayReader:
    def __init__(self, members: Members) -> None:
        self._members = members
        self._used = dict.fromkeys(records.ARRAY_TYPES, 0)

    def take(self, name: str, *shape: int) -> NDArray[Any]:
        array = np.frombuffer(self._members[name], records.ARRAY_TYPES[name], math.prod(shape), self._used[name])
        self._used[name] += array.nbytes
        return array.reshape(shape)

    def check_all_taken(self) -> None:
        for name, used in self._used.items():
            if used != len(self._members[name]):
                raise errors.invalid_data(name)


class _Unpacker:
    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._game = game_named(manifest.game)
        self._play: type[records.PlayRecord[MatchState]] = records.PlayRecord[self._game.state]  # type: ignore[name-defined]
        self._validator = Validator(self._game, manifest.lineup)
        self._regimes: list[Regime] = []
        self._states: list[MatchState] = []
        self._transitions: list[Transition] = []
        self._predecessors: list[int | None] = []
        self._totals: list[int] = []  # transitions and events from the start of the match to each transition's end

    def add(self, members: Members) -> None:
        play, arrays = parse_json(self._play, members[records.PLAY], records.PLAY), _ArrayReader(members)
        with validating("regimes", self._regimes):
            for fields in play.regimes:
                regime = self._game.schema.model_validate(with_missing_settings(fields))
                self._validator.check_regime(regime)
                self._regimes.append(regime)
        self._states += play.states
        with validating("stretches", self._transitions):
            for record in play.stretches:
                transition = self._transition(record, arrays)
                self._validator.check_transition(transition)
                earlier = 0 if record.after is None else self._totals[record.after]
                self._totals.append(earlier + 1 + len(transition.events))
                self._predecessors.append(record.after)
                self._transitions.append(transition)
        arrays.check_all_taken()

    def recording(self) -> Recording:
        wanted = self._manifest.lines
        if self._manifest.current >= len(wanted) or any(line.last >= len(self._transitions) for line in wanted):
            raise errors.invalid_data("lines")
        if sum(self._totals[line.last] for line in wanted) > MAX_LINE_ITEMS:
            raise errors.too_many_lines(MAX_LINE_ITEMS)
        lines: list[Line] = []
        with validating("lines", lines):
            for record in wanted:
                notes = [Note(note.time, note.text) for note in record.notes]
                line = Line(reversed(list(self._back_from(record.last))), record.name, notes)
                self._validator.check_line(line)
                lines.append(line)
        return Recording(lines, self._manifest.current)

    def _back_from(self, number: int | None) -> Iterator[Transition]:
        while number is not None:
            yield self._transitions[number]
            number = self._predecessors[number]

    def _transition(self, record: records.TransitionRecord, arrays: _ArrayReader) -> Transition:
        if isinstance(record.command, records.BeginMatchRecord) and record.after is None:
            start = self._checkpoint(record.command.start, arrays)
        elif isinstance(record.command, records.BeginMatchRecord) or record.after is None:
            raise ValueError("a match begins exactly once")
        else:
            start = self._transitions[record.after].end
        return StoredTransition(
            start,
            _command(record.command, self._regimes, arrays),
            self._checkpoint(record.end, arrays),
            arrays.take(records.TIMES, record.samples),
            arrays.take(records.SAMPLES, record.samples, record.bodies, len(COLUMNS)),
            tuple(Event(*row) for row in record.events),
            tuple((time, self._states[number]) for time, number in record.states),
            record.engine,
        )

    def _checkpoint(self, record: records.CheckpointRecord, arrays: _ArrayReader) -> Checkpoint:
        regime, wanted, state = self._regimes[record.regime], self._regimes[record.wanted], self._states[record.state]
        motion = arrays.take(records.MOTIONS, record.motion)
        return Checkpoint(record.time, self._manifest.lineup, regime, wanted, state, motion)


def _command(record: records.CommandRecord, regimes: Sequence[Regime], arrays: _ArrayReader) -> commands.Command:
    match record:
        case records.BeginMatchRecord():
            return commands.BeginMatch(record.scenario)
        case records.ShootRecord():
            return commands.Shoot(record.side, commands.Delivery(*record.delivery), record.exact)
        case records.StepRallyRecord():
            return commands.StepRally(arrays.take(records.CONTROLS, record.steps, *records.CONTROL_SHAPE))
        case records.RefereeCallRecord():
            return commands.RefereeCall(record.name, record.side)
        case records.PlaceBodiesRecord():
            return commands.PlaceBodies(tuple(commands.PlacedBody(*body) for body in record.bodies), record.shooter)
        case records.ChangeRegimeRecord():
            return commands.ChangeRegime(regimes[record.regime], record.continues)
        case records.ApplyPendingRecord():
            return commands.ApplyPending()
        case _:
            assert_never(record)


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
        self._settings = settings_of(game.schema)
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
        if isinstance(transition.command, commands.StepRally):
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
        if isinstance(transition.command, commands.Shoot) and not isinstance(self._game.controls, RealTimeControls):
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
        if event.mark in IMPACTS:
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
