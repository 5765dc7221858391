"""Deserializes and validates the members of a replay file, which another release may have written."""

import contextlib
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, assert_never

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from qtboard.core.errors import quoted
from qtboard.core.performance import gc_paused
from qtboard.games import GAMES, game_named
from qtboard.games.regimes import builtin, builtin_names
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
from qtboard.match.transition import COLUMNS, Checkpoint, MatchState, Transition
from qtboard.replay.format import errors, records
from qtboard.replay.format.records import Index, Manifest, Members, StoredTransition
from qtboard.replay.format.validation import Validator, validating
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime, sections_of
from qtboard.version import __version__

_RELEASE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}")

# Lines share transitions, so a small file could otherwise ask for any amount of work.
MAX_LINE_ITEMS = 20_000_000  # transitions and events, summed over all lines

M = TypeVar("M", bound=BaseModel)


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
                self._totals.append(
                    1 + len(transition.events) + (0 if record.after is None else self._totals[record.after])
                )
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
