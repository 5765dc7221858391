"""Runs a rally: steps the physics until an event occurs or a clock runs out, then lets the rules judge it."""

import functools
import math

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.air_hockey.ai.model import (
    AI_STATE,
    HISTORY_STEPS,
    PERSON,
    RANDOM_MODULUS,
    SKILL,
    SNAPSHOT,
    Task,
)
from qtboard.games.air_hockey.ai.player import SCRATCH_PUCKS, run_steps
from qtboard.games.air_hockey.levels import skill_at
from qtboard.games.air_hockey.rules.geometry import reach_past_middle, rink_of, serving_spot, x_from_goal
from qtboard.games.air_hockey.rules.judging import RinkEvent, judge_deadline, judge_event, next_deadline
from qtboard.games.air_hockey.rules.state import PUCK_ROW, Phase, Position, RulingContext, State
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match import seeded_random
from qtboard.match.commands import STEP_RATE, StepRally
from qtboard.match.players import Player, Side
from qtboard.match.transition import COLUMNS, Checkpoint, Transition
from qtboard.physics.rink.model import EVENT, MALLET, MAX_EVENTS_PER_STEP, PUCK, SAMPLE_FIELDS, WALL, EventKind, Records

HOME = 0.08  # of the table's length: where a mallet starts a game
LONG_AGO = 60.0  # s

_LAYOUT = ((PUCK, 1), (MALLET, 2), (AI_STATE, 2), (SNAPSHOT, HISTORY_STEPS))
_ENDS = np.cumsum([kind.itemsize // 8 * count for kind, count in _LAYOUT]).tolist()
# The first release stored the same bodies, and then its own opponents' memory, each beginning with its random state.
_FIRST_SIZE, _FIRST_AI_SIZE = 375, 21

MAX_TARGET_DISTANCE = 100.0  # m
MIN_EVENT_DELAY = 1e-6  # s: an event comes at least this long after its step begins

_UNSAMPLED = (EventKind.ZONE, EventKind.STRAY, EventKind.REST)


class Motion:
    """A mutable copy of a checkpoint's `motion`: the puck, each side's mallet and AI, and the recent past."""

    def __init__(self, flat: Floats) -> None:
        if flat.shape == (_FIRST_SIZE,):
            flat = _from_first_release(flat)
        if flat.shape != (_ENDS[-1],) or not np.isfinite(flat).all():
            raise ValueError("not the motion of an air hockey match")
        self.flat = np.array(flat, dtype=np.float64)
        pieces = zip(np.split(self.flat, _ENDS[:-1]), _LAYOUT, strict=True)
        parts: list[Records] = [piece.view(kind) for piece, (kind, _) in pieces]
        self.pucks, self.mallets, self.ai_states, self.history = parts
        self.puck = self.pucks[0]

    @classmethod
    def initial(cls, regime: AirHockey, state: State, seed: int) -> "Motion":
        """Return the motion at the start of a match, with the computer players' random numbers seeded."""
        motion = cls(np.zeros(_ENDS[-1]))
        seeds = [seeded_random.bits(seed, "mind", side) for side in Side]
        motion.ai_states["random"] = [1 + bits % (RANDOM_MODULUS - 1) for bits in seeds]
        motion.set_up(regime, state)
        motion.apply_state(regime, state)
        return motion

    def bodies(self) -> Floats:
        """Return one sample: a row of SAMPLE_FIELDS for the puck and for each mallet, or of NaN for a lifted mallet."""
        rows = np.zeros((3, len(SAMPLE_FIELDS)))
        rows[0] = self.flat[: len(SAMPLE_FIELDS)]
        for row, mallet in zip(rows[1:], self.mallets, strict=True):
            if mallet["lifted"]:
                row[:] = math.nan
            else:
                row[:4] = mallet["x"], mallet["y"], mallet["vx"], mallet["vy"]
        return rows

    def put_mallet(self, side: Side, x: float, y: float) -> None:
        mallet = self.mallets[side.slot]
        mallet["x"], mallet["y"], mallet["target_x"], mallet["target_y"] = x, y, x, y
        mallet["vx"] = mallet["vy"] = 0.0

    def put_puck(self, regime: AirHockey, x: float, y: float) -> None:
        """Place the puck at rest. A mallet that overlaps it cannot strike until it has moved clear."""
        puck = self.puck
        puck["x"], puck["y"], puck["last_contact"] = x, y, WALL
        puck["vx"] = puck["vy"] = puck["spin"] = 0.0
        past = x - regime.table.length / 2
        puck["zone"] = np.sign(past) if abs(past) > regime.table.centreline / 2 + regime.radius else 0.0
        for mallet in self.mallets:
            if math.hypot(mallet["x"] - x, mallet["y"] - y) < regime.radius + regime.mallet.diameter / 2:
                mallet["solid"] = 0.0
        self.mallets["since_touch"] = self.mallets["since_report"] = LONG_AGO
        self.mallets["yielding"] = self.ai_states["held"] = self.ai_states["since_laid"] = 0.0
        self.ai_states["task"] = Task.GUARD
        self.ai_states["attacks"] = self.ai_states["lapse"] = 0.0

    def set_up(self, regime: AirHockey, state: State, new_table: bool = False) -> None:
        """Place the puck for a serve or a face-off. After a change of ends or of table, also send the mallets home."""
        for side in Side:
            mallet, facing = self.mallets[side.slot], state.facing(side)
            if new_table or mallet["facing"] != facing:
                home = max(HOME * regime.table.length, regime.mallet.diameter / 2)
                self.put_mallet(side, x_from_goal(regime, facing, home), 0.0)
                mallet["facing"], mallet["solid"] = facing, 1.0
            # A pointer that was left in the other half must not drag its mallet into a foul.
            mallet["held_back"] = 1.0
        spot = serving_spot(regime, state.facing(state.server)) if state.live else (regime.table.length / 2, 0.0)
        self.put_puck(regime, *spot)

    def apply_state(self, regime: AirHockey, state: State) -> None:
        """Freeze or free the puck, and restrict or lift the mallets, as the referee's state requires."""
        self.puck["live"] = state.live
        if not state.live:
            self.puck["vx"] = self.puck["vy"] = self.puck["spin"] = 0.0
        facing_off = state.phase in (Phase.LINE_UP, Phase.FACE_OFF)
        self.mallets["keep_off"] = regime.rules.face_off_gap if facing_off else 0.0
        self.mallets["reach"] = reach_past_middle(regime)
        self.ai_states["time_limit"] = regime.clocks.possession
        for side in Side:
            mallet = self.mallets[side.slot]
            self.ai_states[side.slot]["free_shot"] = state.open_goal and side is state.server
            if mallet["lifted"]:
                mallet["strayed"] = 0.0  # so that coming back on the wrong side of the line is seen
            mallet["lifted"] = state.open_goal and side is not state.server
            if mallet["lifted"]:
                mallet["solid"] = 0.0


def _from_first_release(old: Floats) -> Floats:
    """Return a motion with the bodies of one that the first release stored, and opponents who have just walked up."""
    motion, bodies = Motion(np.zeros(_ENDS[-1])), _ENDS[1]
    motion.flat[:bodies] = old[:bodies]
    motion.ai_states["random"] = old[bodies], old[bodies + _FIRST_AI_SIZE]
    motion.ai_states["time_limit"] = 7.0  # until the referee's next ruling sets it
    return motion.flat


def current_sample(position: Position) -> Floats:
    return Motion(position.motion).bodies()


def step_rally(start: Position, command: StepRally) -> Transition[AirHockey, State]:
    """Run a rally for the command's steps, or until the match is won or the regime changes."""
    controls = _checked_controls(command.controls)
    rally = _Rally(start)
    done = 0
    while done < len(controls) and rally.context.state.winner is None and rally.context.regime is start.regime:
        done += rally.advance(controls[done:])
    context = rally.context
    return Transition(
        start,
        StepRally(controls[:done]),
        to_checkpoint(context, rally.motion),
        np.concatenate(rally.times),
        np.concatenate(rally.samples, dtype=np.float32),
        tuple(context.events),
        tuple((time, state) for time, state in rally.states.items() if time < context.time),
    )


def to_checkpoint(context: RulingContext, motion: Motion) -> Position:
    return Checkpoint(context.time, context.lineup, context.regime, context.requested, context.state, motion.flat)


def apply_rulings(context: RulingContext, motion: Motion, before: AirHockey) -> None:
    """Move, freeze or free the puck and mallets as the referee has ruled. `before` is the regime until now."""
    if context.restarted:
        new_table = (before.table, before.mallet.diameter) != (context.regime.table, context.regime.mallet.diameter)
        motion.set_up(context.regime, context.state, new_table)
        context.restarted = False
    motion.apply_state(context.regime, context.state)


@functools.lru_cache(64)
def skills_of(red: Player, blue: Player) -> Records:
    """Return the two sides' SKILL records. A person's or a bot's is all zeros."""
    skills = (PERSON if player.level is None else skill_at(player.level, player.style) for player in (red, blue))
    return np.array([tuple(skill) for skill in skills], dtype=SKILL)


def _checked_controls(rows: Floats32) -> Floats32:
    """Return a clipped copy of the controls for the kernel to fill in. A row with any NaN becomes all NaN."""
    if rows.ndim != 3 or rows.shape[1:] != (2, 3) or not len(rows):
        raise InputError(phrase("AirHockey", "A run needs at least one step, with x, y and tilt for both mallets."))
    controls: Floats32 = np.clip(rows, -MAX_TARGET_DISTANCE, MAX_TARGET_DISTANCE).astype(np.float32, order="C")
    controls[np.isnan(controls).any(axis=2)] = np.nan
    return controls


class _Rally:
    def __init__(self, start: Position) -> None:
        self.context = RulingContext(start)
        self.motion = Motion(start.motion)
        self.times = [np.array([start.time])]
        self.samples = [self.motion.bodies()[np.newaxis]]
        self.states: dict[float, State] = {}
        self._noted = start.state
        self._regime = start.regime
        self._rink = rink_of(start.regime)
        self._skills = skills_of(start.lineup.red, start.lineup.blue)
        self._step = round(start.time * STEP_RATE)
        self._scratch = np.zeros(SCRATCH_PUCKS, PUCK)

    def advance(self, controls: Floats32) -> int:
        """Run steps until an event occurs or a clock runs out, and judge it. Return the number of steps run."""
        context, motion, before = self.context, self.motion, self.context.state
        rows = controls[: max(1, next_deadline(context) - self._step)]
        samples = np.empty((len(rows), 3, len(COLUMNS)))
        events = np.zeros(MAX_EVENTS_PER_STEP, EVENT)
        bodies = motion.pucks, motion.mallets, motion.ai_states, motion.history, self._scratch
        count = run_steps(self._rink, self._skills, self._step, *bodies, rows, samples, events)
        times = np.arange(self._step + 1, self._step + count + 1) / STEP_RATE
        self._step += count
        if count > 1:
            self._sample(times[:-1], samples[: count - 1])
        last = samples[count - 1]
        self._judge(events[: np.count_nonzero(events["kind"])], last)
        self._sample(times[-1:], last[np.newaxis])

        context.time = self._step / STEP_RATE
        if next_deadline(context) <= self._step:
            judge_deadline(context, mallets_clear=not motion.mallets["strayed"].any())
            self._note_state()
        if context.restarted or (context.state.phase, context.state.open_goal) != (before.phase, before.open_goal):
            apply_rulings(context, motion, self._regime)
            if not np.array_equal(moved := motion.bodies(), last, equal_nan=True):
                self._sample(times[-1:], moved[np.newaxis])
        return count

    def _judge(self, events: Records, after: Floats) -> None:
        """Judge the last step's events. Each contact gets a sample, so that slow motion shows the puck touching."""
        before, begun, ended = self.samples[-1][-1], (self._step - 1) / STEP_RATE, self._step / STEP_RATE
        for event in map(RinkEvent._make, events.tolist()):
            time = self.context.time = min(begun + max(event.time, MIN_EVENT_DELAY), ended)
            judge_event(self.context, event)
            self._note_state()
            if event.kind not in _UNSAMPLED:
                bodies = before + (after - before) * ((time - begun) * STEP_RATE)
                bodies[PUCK_ROW] = event.x, event.y, event.vx, event.vy, event.spin, event.angle
                self._sample(np.array([time]), bodies[np.newaxis])

    def _sample(self, times: Floats, samples: Floats) -> None:
        self.times.append(times)
        self.samples.append(samples)

    def _note_state(self) -> None:
        if self.context.state is not self._noted and self.context.state != self._noted:
            self._noted = self.states[self.context.time] = self.context.state
