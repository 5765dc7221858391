"""Turns the members of a replay file back into a recording, and trusts none of them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar, assert_never

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from qtboard.errors import quoted
from qtboard.games import GAMES, game_named
from qtboard.machine import without_collection
from qtboard.match.commands import Amend, ApplyNow, Begin, Call, Command, Delivery, Place, Placed, Run, Shoot
from qtboard.match.events import Event
from qtboard.match.stretch import COLUMNS, Checkpoint, MatchState, Stretch
from qtboard.replay import records, refusals
from qtboard.replay.line import Line, Note
from qtboard.replay.recording import Recording
from qtboard.replay.records import Manifest, Members, StoredStretch
from qtboard.replay.releases import Stamp, completed, written_by
from qtboard.replay.soundness import Inspector, inspecting
from qtboard.settings.schema import Regime

# Lines share transitions, so a small file could otherwise ask for any amount of work.
MOST_IN_LINES = 20_000_000  # transitions and events, summed over all lines

M = TypeVar("M", bound=BaseModel)


def read_manifest(data: bytes) -> Manifest:
    """Parse and check a manifest. Its format number is read first, since a newer format may change all the rest."""
    stamp = parse(Stamp, data, records.MANIFEST)
    if stamp.format > records.FORMAT:
        raise refusals.newer(stamp.format, records.FORMAT)
    with written_by(stamp.written_by):
        manifest = parse(Manifest, data, records.MANIFEST)
        if manifest.format < 1:
            raise refusals.unsound("format")
        if manifest.game not in GAMES:
            raise refusals.unsound(f"game {quoted(manifest.game)}")
    return manifest


def parse(model: type[M], data: bytes, name: str) -> M:
    """Return JSON bytes as a pydantic model, or raise an InputError that names the invalid field."""
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        place = ".".join(map(str, error.errors(include_input=False)[0]["loc"]))
        raise refusals.unsound(f"{name} {quoted(place)}" if place else name) from None


def unpack(manifest: Manifest, batches: Iterable[Members]) -> Recording:
    """Return the recording held by a replay file's members, or by those of a journal's entries in order."""
    unpacker = _Unpacker(manifest)
    with written_by(manifest.written_by), without_collection():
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
                raise refusals.unsound(name)


class _Unpacker:
    """Rebuilds and validates a recording from one or more batches of members."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._game = game_named(manifest.game)
        self._play: type[records.Play[MatchState]] = records.Play[self._game.state]  # type: ignore[name-defined]
        self._validator = Inspector(self._game, manifest.lineup)
        self._regimes: list[Regime] = []
        self._states: list[MatchState] = []
        self._transitions: list[Stretch] = []
        self._predecessors: list[int | None] = []
        self._totals: list[int] = []  # transitions and events from the start of the match to each transition's end

    def add(self, members: Members) -> None:
        play, arrays = parse(self._play, members[records.PLAY], records.PLAY), _ArrayReader(members)
        with inspecting("regimes", self._regimes):
            for fields in play.regimes:
                regime = self._game.schema.model_validate(completed(fields))
                self._validator.check_regime(regime)
                self._regimes.append(regime)
        self._states += play.states
        with inspecting("stretches", self._transitions):
            for record in play.stretches:
                stretch = self._transition(record, arrays)
                self._validator.check_stretch(stretch)
                self._totals.append(
                    1 + len(stretch.events) + (0 if record.after is None else self._totals[record.after])
                )
                self._predecessors.append(record.after)
                self._transitions.append(stretch)
        arrays.check_all_taken()

    def recording(self) -> Recording:
        wanted = self._manifest.lines
        if self._manifest.current >= len(wanted) or any(line.last >= len(self._transitions) for line in wanted):
            raise refusals.unsound("lines")
        if sum(self._totals[line.last] for line in wanted) > MOST_IN_LINES:
            raise refusals.too_many_lines(MOST_IN_LINES)
        lines: list[Line] = []
        with inspecting("lines", lines):
            for record in wanted:
                notes = [Note(note.time, note.text) for note in record.notes]
                line = Line(reversed(list(self._back_from(record.last))), record.name, notes)
                self._validator.check_line(line)
                lines.append(line)
        return Recording(lines, self._manifest.current)

    def _back_from(self, number: int | None) -> Iterator[Stretch]:
        while number is not None:
            yield self._transitions[number]
            number = self._predecessors[number]

    def _transition(self, record: records.StretchRecord, arrays: _ArrayReader) -> Stretch:
        if isinstance(record.command, records.BeginRecord) and record.after is None:
            start = self._checkpoint(record.command.start, arrays)
        elif isinstance(record.command, records.BeginRecord) or record.after is None:
            raise ValueError("a match begins exactly once")
        else:
            start = self._transitions[record.after].end
        return StoredStretch(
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
        case records.BeginRecord():
            return Begin()
        case records.ShootRecord():
            return Shoot(record.side, Delivery(*record.delivery), record.exact)
        case records.RunRecord():
            return Run(arrays.take(records.CONTROLS, record.steps, *records.CONTROL_SHAPE))
        case records.CallRecord():
            return Call(record.name, record.side)
        case records.PlaceRecord():
            return Place(tuple(Placed(*body) for body in record.bodies), record.shooter)
        case records.AmendRecord():
            return Amend(regimes[record.regime], record.continues)
        case records.ApplyNowRecord():
            return ApplyNow()
        case _:
            assert_never(record)
