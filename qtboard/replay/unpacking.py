"""Turns the members of a replay file back into a recording, and trusts none of them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, assert_never

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from qtboard.errors import quoted
from qtboard.games import GAMES, game_named
from qtboard.machine import gc_paused
from qtboard.match.commands import (
    ApplyPending,
    BeginMatch,
    ChangeRegime,
    Command,
    Delivery,
    PlaceBodies,
    PlacedBody,
    RefereeCall,
    Shoot,
    StepRally,
)
from qtboard.match.events import Event
from qtboard.match.stretch import COLUMNS, Checkpoint, MatchState, Transition
from qtboard.replay import records, refusals
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording
from qtboard.replay.records import Manifest, Members, StoredTransition
from qtboard.replay.releases import VersionFields, blaming_newer_release, with_missing_settings
from qtboard.replay.soundness import Validator, validating
from qtboard.settings.schema import Regime

# Lines share transitions, so a small file could otherwise ask for any amount of work.
MAX_LINE_ITEMS = 20_000_000  # transitions and events, summed over all lines

M = TypeVar("M", bound=BaseModel)


def read_manifest(data: bytes) -> Manifest:
    """Parse and check a manifest. Its format number is read first, since a newer format may change all the rest."""
    stamp = parse_json(VersionFields, data, records.MANIFEST)
    if stamp.format > records.FORMAT:
        raise refusals.newer_format(stamp.format, records.FORMAT)
    with blaming_newer_release(stamp.written_by):
        manifest = parse_json(Manifest, data, records.MANIFEST)
        if manifest.format < 1:
            raise refusals.invalid_data("format")
        if manifest.game not in GAMES:
            raise refusals.invalid_data(f"game {quoted(manifest.game)}")
    return manifest


def parse_json(model: type[M], data: bytes, name: str) -> M:
    """Return JSON bytes as a pydantic model, or raise an InputError that names the invalid field."""
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        place = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
        raise refusals.invalid_data(f"{name} {quoted(place)}" if place else name) from None


def unpack(manifest: Manifest, batches: Iterable[Members]) -> Recording:
    """Return the recording held by a replay file's members, or by those of a journal's entries in order."""
    unpacker = _Unpacker(manifest)
    with blaming_newer_release(manifest.written_by), gc_paused():
        for members in batches:
            unpacker.add(members)
        return unpacker.recording()


class _ArrayReader:
    """Reads consecutive parts of the raw array members, as read-only numpy views."""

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
                raise refusals.invalid_data(name)


class _Unpacker:
    """Rebuilds and validates a recording from one or more batches of members."""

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
                self._totals.append(
                    1 + len(transition.events) + (0 if record.after is None else self._totals[record.after])
                )
                self._predecessors.append(record.after)
                self._transitions.append(transition)
        arrays.check_all_taken()

    def recording(self) -> Recording:
        wanted = self._manifest.lines
        if self._manifest.current >= len(wanted) or any(line.last >= len(self._transitions) for line in wanted):
            raise refusals.invalid_data("lines")
        if sum(self._totals[line.last] for line in wanted) > MAX_LINE_ITEMS:
            raise refusals.too_many_lines(MAX_LINE_ITEMS)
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


def _command(record: records.CommandRecord, regimes: Sequence[Regime], arrays: _ArrayReader) -> Command:
    match record:
        case records.BeginMatchRecord():
            return BeginMatch()
        case records.ShootRecord():
            return Shoot(record.side, Delivery(*record.delivery), record.exact)
        case records.StepRallyRecord():
            return StepRally(arrays.take(records.CONTROLS, record.steps, *records.CONTROL_SHAPE))
        case records.RefereeCallRecord():
            return RefereeCall(record.name, record.side)
        case records.PlaceBodiesRecord():
            return PlaceBodies(tuple(PlacedBody(*body) for body in record.bodies), record.shooter)
        case records.ChangeRegimeRecord():
            return ChangeRegime(regimes[record.regime], record.continues)
        case records.ApplyPendingRecord():
            return ApplyPending()
        case _:
            assert_never(record)
