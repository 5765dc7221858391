"""Verifies a recording: plays each transition again from its checkpoint and command, and compares the result."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import MARGIN, Quantity
from qtboard.match.commands import BeginMatch
from qtboard.match.game import Game
from qtboard.match.transition import ANGLE, VX, Checkpoint, MatchState, Transition, X, Y
from qtboard.replay.line import sample_at
from qtboard.replay.recording import Recording

TOLERANCE = 1e-4  # m
# Times, and the numbers in states and events, may differ by as much in their own SI units.
MOTION_TOLERANCE = 1e-3  # m/s, rad/s and rad
ROUNDING = 1e-6  # relative; samples are float32
# Older replays did not count void lags, so each of theirs is played again as the first.
UNCOMPARED = frozenset({"void_lags"})


@dataclass(frozen=True)
class Verification:
    """The result for one transition: the largest position error in m, and what differs, if anything does."""

    line: int
    transition: Transition
    gap: float
    fault: Phrase | None


def distinct_transitions(recording: Recording) -> dict[Transition, tuple[int, Transition | None]]:
    """Map each transition of a recording to the number of the first line that has it and the transition before it."""
    found: dict[Transition, tuple[int, Transition | None]] = {}
    for number, line in enumerate(recording.lines):
        for before, transition in zip((None, *line.transitions), line.transitions, strict=False):
            found.setdefault(transition, (number, before))
    return found


def verify(recording: Recording) -> Iterator[Verification]:
    """Play each recorded command again, and yield the result. The computer players' memory is not compared."""
    game = recording.game
    for transition, (line, before) in distinct_transitions(recording).items():
        try:
            due = before.end if before else game.initial_checkpoint(transition.start.regime, transition.start.lineup)
            again = game.play(transition.start, transition.command)
        except InputError as error:
            fault = phrase("Verify", "the recorded command is refused: {reason}").format(reason=error.message)
            yield Verification(line, transition, 0.0, fault)
            continue
        in_order = isinstance(transition.command, BeginMatch) == (before is None)
        if not (in_order and _same_checkpoint(game, transition.start, due)):
            yield Verification(line, transition, 0.0, phrase("Verify", "it does not start from where the match stood"))
        else:
            yield Verification(line, transition, *_compare(game, transition, again))


def _compare(game: Game, recorded: Transition, again: Transition) -> tuple[float, Phrase | None]:
    ends = game.bodies(recorded.end), game.bodies(again.end)
    pairs = (recorded.samples, _samples_at(again, recorded.times)), ends
    gap = max(_gap(*pair) for pair in pairs)
    if math.isinf(gap):
        return 0.0, phrase("Verify", "other bodies are on the table")
    if gap > TOLERANCE:
        return gap, phrase("Verify", "a position differs by {gap}").format(gap=Quantity(gap, MARGIN, 3))
    if not all(_same_motion(*pair) for pair in pairs):
        return gap, phrase("Verify", "a velocity, spin or angle differs")
    if not _close(recorded.end.time, again.end.time) or not _covers(recorded.times, again.times):
        return gap, phrase("Verify", "its times differ")
    if not _close([asdict(event) for event in recorded.events], [asdict(event) for event in again.events]):
        return gap, phrase("Verify", "the events differ")
    if not _close(_changes(recorded), _changes(again)) or not _same_checkpoint(game, recorded.end, again.end):
        return gap, phrase("Verify", "the score, the referee's state or the regime differs")
    return gap, None


def _samples_at(transition: Transition, times: Floats) -> Floats32:
    if len(transition.times) == len(times) and np.allclose(transition.times, times, rtol=0, atol=ROUNDING):
        return transition.samples
    return np.array([sample_at(transition.times, transition.samples, time) for time in times])


def _covers(recorded: Floats, times: Floats) -> bool:
    """True if the recording has a sample at each of these times, so that none has been left out."""
    after = np.minimum(np.searchsorted(recorded, times - TOLERANCE), len(recorded) - 1)
    return bool((np.abs(recorded[after] - times) <= TOLERANCE).all())


def _gap(bodies: Floats | Floats32, others: Floats | Floats32) -> float:
    """Return the largest distance between matching bodies, or infinity if different bodies are on the table."""
    if bodies.shape != others.shape or (np.isnan(bodies) != np.isnan(others)).any():
        return math.inf
    apart = np.nan_to_num(bodies - others)
    return float(np.hypot(apart[..., X], apart[..., Y]).max(initial=0.0))


def _same_motion(bodies: Floats | Floats32, others: Floats | Floats32) -> bool:
    motion = np.s_[..., VX : ANGLE + 1]
    return np.allclose(bodies[motion], others[motion], rtol=ROUNDING, atol=MOTION_TOLERANCE, equal_nan=True)


def _same_checkpoint(game: Game, one: Checkpoint, other: Checkpoint) -> bool:
    if one is other:
        return True
    bodies = game.bodies(one), game.bodies(other)
    return (
        (one.lineup, one.regime, one.requested) == (other.lineup, other.regime, other.requested)
        and _close((one.time, one.state.model_dump()), (other.time, other.state.model_dump()))
        and _gap(*bodies) <= TOLERANCE
        and _same_motion(*bodies)
    )


def _changes(transition: Transition) -> list[tuple[float, object]]:
    """Return the changes of state that a viewer would see. A rally that was played in pieces may list more."""
    changes: list[tuple[float, object]] = []
    shown: MatchState = transition.start.state
    for time, state in dict(transition.states).items():
        if state != shown and time < transition.end.time:
            changes.append((time, state.model_dump()))
            shown = state
    return changes


def _close(one: object, other: object) -> bool:
    """True if two nested structures are equal, with floats compared within TOLERANCE."""
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return one.keys() == other.keys() and all(_close(one[key], other[key]) for key in one.keys() - UNCOMPARED)
    if isinstance(one, Sequence) and isinstance(other, Sequence) and not isinstance(one, str):
        return len(one) == len(other) and all(map(_close, one, other))
    if isinstance(one, float) and isinstance(other, float):
        return abs(one - other) <= TOLERANCE
    return one == other
