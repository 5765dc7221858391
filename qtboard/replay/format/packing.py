"""Serializes a recording into the members of a replay file, all at once or incrementally for the autosave journal."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, assert_never
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from qtboard.match.commands import ApplyPending, BeginMatch, ChangeRegime, PlaceBodies, RefereeCall, Shoot, StepRally
from qtboard.match.transition import Checkpoint, MatchState, Transition
from qtboard.replay.format import records
from qtboard.replay.format.records import MAX_TEXT_LENGTH, Members, StoredTransition
from qtboard.replay.line import Note
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime
from qtboard.version import __version__

Json = dict[str, Any]


class LineSnapshot(NamedTuple):
    name: str
    notes: tuple[Note, ...]
    transitions: tuple[Transition, ...]


@dataclass(frozen=True)
class Snapshot:
    """An immutable copy of a recording. It is quick to take, and another thread can read it while play goes on."""

    lines: tuple[LineSnapshot, ...]
    current: int

    @classmethod
    def of(cls, recording: Recording) -> "Snapshot":
        lines = tuple(LineSnapshot(line.name, tuple(line.notes), tuple(line.transitions)) for line in recording.lines)
        return cls(lines, recording.lines.index(recording.line))

    @property
    def end(self) -> Checkpoint:
        return self.lines[self.current].transitions[-1].end


class Packer:
    """Serializes snapshots, giving each regime, state and transition a number and writing it only once."""

    def __init__(self) -> None:
        # Regimes go by identity, as they do in play: an equal regime is still a new version.
        self._regimes: dict[int, tuple[int, Regime]] = {}
        self._states: dict[MatchState, int] = {}
        self._transition_numbers: WeakKeyDictionary[Transition, int] = WeakKeyDictionary()
        self._transition_count = 0
        self._play: dict[str, list[Json]] = {"regimes": [], "states": [], "stretches": []}
        self._arrays: dict[str, list[NDArray[Any]]] = {name: [] for name in records.ARRAY_TYPES}

    def pack(self, snapshot: Snapshot) -> Members:
        """Return the members of a replay file: the whole manifest, and whatever earlier calls have not yet written."""
        manifest = {
            "format": records.FORMAT,
            "written_by": __version__,
            "game": snapshot.end.regime.game,
            "lineup": snapshot.end.lineup.model_dump(mode="json"),
            "lines": [self._line(line) for line in snapshot.lines],
            "current": snapshot.current,
        }
        members = {records.MANIFEST: to_json(manifest), records.PLAY: to_json(self._play)}
        members |= {name: b"".join(array.data for array in arrays) for name, arrays in self._arrays.items()}
        self._play = {name: [] for name in self._play}
        self._arrays = {name: [] for name in self._arrays}
        return members

    def _line(self, line: LineSnapshot) -> Json:
        notes = [{"time": note.time, "text": note.text[:MAX_TEXT_LENGTH]} for note in line.notes]
        return {"name": line.name[:MAX_TEXT_LENGTH], "last": self._pack_new(line.transitions), "notes": notes}

    def _pack_new(self, transitions: Sequence[Transition]) -> int | None:
        """Serialize those of a line's transitions that are new, and return the number of its last one."""
        known = len(transitions)
        while known and transitions[known - 1] not in self._transition_numbers:
            known -= 1
        number = self._transition_numbers[transitions[known - 1]] if known else None
        for transition in transitions[known:]:
            self._play["stretches"].append(self._transition(transition, after=number))
            number = self._transition_numbers[transition] = self._transition_count
            self._transition_count += 1
        return number

    def _transition(self, transition: Transition, after: int | None) -> Json:
        self._array(records.TIMES, transition.times)
        return {
            "after": after,
            "engine": transition.engine if isinstance(transition, StoredTransition) else __version__,
            "command": self._command(transition),
            "end": self._checkpoint(transition.end),
            "samples": self._array(records.SAMPLES, transition.samples),
            "bodies": transition.samples.shape[1],
            "events": [(e.time, e.mark, e.code, e.side, e.bodies, dict(e.values), e.rule) for e in transition.events],
            "states": [(time, self._state(state)) for time, state in transition.states],
        }

    def _command(self, transition: Transition) -> Json:
        match transition.command:
            case BeginMatch(scenario):
                return {"kind": "begin", "start": self._checkpoint(transition.start), "scenario": scenario}
            case Shoot(side, delivery, exact):
                return {"kind": "shoot", "side": side, "delivery": delivery, "exact": exact}
            case StepRally(controls):
                return {"kind": "run", "steps": self._array(records.CONTROLS, controls)}
            case RefereeCall(name, side):
                return {"kind": "call", "name": name, "side": side}
            case PlaceBodies(bodies, shooter):
                return {"kind": "place", "bodies": bodies, "shooter": shooter}
            case ChangeRegime(regime, continues):
                return {"kind": "amend", "regime": self._regime(regime), "continues": continues}
            case ApplyPending():
                return {"kind": "apply_now"}
            case unknown:
                assert_never(unknown)

    def _checkpoint(self, checkpoint: Checkpoint) -> Json:
        return {
            "time": checkpoint.time,
            "regime": self._regime(checkpoint.regime),
            "wanted": self._regime(checkpoint.requested),
            "state": self._state(checkpoint.state),
            "motion": self._array(records.MOTIONS, checkpoint.motion),
        }

    def _regime(self, regime: Regime) -> int:
        if id(regime) not in self._regimes:
            self._regimes[id(regime)] = len(self._regimes), regime
            self._play["regimes"].append(regime.model_dump(mode="json"))
        return self._regimes[id(regime)][0]

    def _state(self, state: MatchState) -> int:
        count = len(self._states)
        number = self._states.setdefault(state, count)
        if number == count:
            self._play["states"].append(state.model_dump(mode="json"))
        return number

    def _array(self, name: str, array: NDArray[Any]) -> int:
        self._arrays[name].append(np.ascontiguousarray(array, records.ARRAY_TYPES[name]).ravel())
        return len(array)


def to_json(data: object) -> bytes:
    """Return data as compact UTF-8 JSON, with numpy's scalars as plain numbers."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=lambda scalar: scalar.item())
    return text.encode(errors="replace")  # a pasted note can hold half of a surrogate pair
