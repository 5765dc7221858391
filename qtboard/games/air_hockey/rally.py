"""Plays a Run: the kernels step the table until something happens or a clock runs out, and the referee judges it."""

import functools

import numpy as np

from qtboard.arrays import Floats, Floats32
from qtboard.errors import InputError
from qtboard.games.air_hockey.geometry import rink_of
from qtboard.games.air_hockey.motion import Motion
from qtboard.games.air_hockey.opponent.mind import PERSON, SKILL, SKILLS
from qtboard.games.air_hockey.opponent.rally import run_steps
from qtboard.games.air_hockey.opponent.think import SCRATCH_PUCKS
from qtboard.games.air_hockey.referee.clocks import judge_deadline, next_deadline
from qtboard.games.air_hockey.referee.sheet import RulingContext
from qtboard.games.air_hockey.referee.watch import RinkEvent, judge_event
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.state import PUCK_ROW, Position, State
from qtboard.match.commands import STEP_RATE, StepRally
from qtboard.match.players import Level
from qtboard.match.stretch import COLUMNS, Checkpoint, Transition
from qtboard.phrases import phrase
from qtboard.physics.rink.model import EVENT, MAX_EVENTS_PER_STEP, PUCK, EventKind, Records

MAX_TARGET_DISTANCE = 100.0  # m
MIN_EVENT_DELAY = 1e-6  # s: an event comes at least this long after its step begins

_UNSAMPLED = (EventKind.ZONE, EventKind.STRAY, EventKind.REST)


def step_rally(start: Position, command: StepRally) -> Transition[AirHockey, State]:
    """Run a rally for the command's steps, and return the transition.

    It ends early if the match is won or the regime changes.
    """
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
    return Checkpoint(context.time, context.lineup, context.regime, context.wanted, context.state, motion.flat)


def apply_rulings(context: RulingContext, motion: Motion, before: AirHockey) -> None:
    """Move, freeze or free the puck and mallets as the referee has ruled. `before` is the regime until now."""
    if context.restarted:
        new_table = (before.table, before.mallet.diameter) != (context.regime.table, context.regime.mallet.diameter)
        motion.set_up(context.regime, context.state, new_table)
        context.restarted = False
    motion.apply_state(context.regime, context.state)


@functools.cache
def skills_of(red: Level | None, blue: Level | None) -> Records:
    """Return the two sides' SKILL records. A person's is all zeros."""
    return np.array([tuple(SKILLS[level] if level else PERSON) for level in (red, blue)], dtype=SKILL)


def _checked_controls(rows: Floats32) -> Floats32:
    """Return a clipped copy of the controls for the kernel to fill in. A row with any NaN becomes all NaN."""
    if rows.ndim != 3 or rows.shape[1:] != (2, 3) or not len(rows):
        raise InputError(phrase("AirHockey", "A run needs at least one step, with x, y and tilt for both mallets."))
    controls: Floats32 = np.clip(rows, -MAX_TARGET_DISTANCE, MAX_TARGET_DISTANCE).astype(np.float32, order="C")
    controls[np.isnan(controls).any(axis=2)] = np.nan
    return controls


class _Rally:
    """Alternates between the physics and the referee during one command, and collects the samples and states."""

    def __init__(self, start: Position) -> None:
        self.context = RulingContext(start)
        self.motion = Motion(start.motion)
        self.times = [np.array([start.time])]
        self.samples = [self.motion.bodies()[np.newaxis]]
        self.states: dict[float, State] = {}
        self._noted = start.state
        self._regime = start.regime
        self._rink = rink_of(start.regime)
        self._skills = skills_of(start.lineup.red.level, start.lineup.blue.level)
        self._step = round(start.time * STEP_RATE)
        self._scratch = np.zeros(SCRATCH_PUCKS, PUCK)

    def advance(self, controls: Floats32) -> int:
        """Run steps until an event occurs or a clock runs out, and judge it. Return the number of steps run."""
        context, motion, before = self.context, self.motion, self.context.state
        rows = controls[: max(1, next_deadline(context) - self._step)]
        samples = np.empty((len(rows), 3, len(COLUMNS)))
        events = np.zeros(MAX_EVENTS_PER_STEP, EVENT)
        bodies = motion.pucks, motion.mallets, motion.ai_states, motion.puck_history, self._scratch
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
        """Record the referee's state with the current time, if it has changed."""
        if self.context.state is not self._noted and self.context.state != self._noted:
            self._noted = self.states[self.context.time] = self.context.state
