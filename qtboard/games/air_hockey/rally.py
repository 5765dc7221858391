"""Plays a Run: the kernels step the table until something happens or a clock runs out, and the referee judges it."""

import functools

import numpy as np

from qtboard.arrays import Floats, Floats32
from qtboard.errors import InputError
from qtboard.games.air_hockey.geometry import rink_of
from qtboard.games.air_hockey.motion import Motion
from qtboard.games.air_hockey.opponent.mind import PERSON, SKILL, SKILLS
from qtboard.games.air_hockey.opponent.rally import run_steps
from qtboard.games.air_hockey.opponent.think import IMAGINED_PUCKS
from qtboard.games.air_hockey.referee.clocks import next_deadline, time_is_up
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.referee.watch import Seen, judge
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.state import PUCK_ROW, Position, State
from qtboard.match.commands import STEP_RATE, Run
from qtboard.match.players import Level
from qtboard.match.stretch import COLUMNS, Checkpoint, Stretch
from qtboard.phrases import phrase
from qtboard.physics.rink.model import EVENT, MOST_EVENTS_IN_A_STEP, PUCK, Happening, Records

FARTHEST_TARGET = 100.0  # m
INSTANT = 1e-6  # s: an event comes at least this long after its step begins

_UNSAMPLED = (Happening.ZONE, Happening.STRAY, Happening.REST)


def run(start: Position, command: Run) -> Stretch[AirHockey, State]:
    controls = _checked(command.controls)
    rally = _Rally(start)
    done = 0
    while done < len(controls) and rally.sheet.state.winner is None and rally.sheet.regime is start.regime:
        done += rally.advance(controls[done:])
    sheet = rally.sheet
    return Stretch(
        start,
        Run(controls[:done]),
        settled(sheet, rally.motion),
        np.concatenate(rally.times),
        np.concatenate(rally.samples, dtype=np.float32),
        tuple(sheet.events),
        tuple((time, state) for time, state in rally.states.items() if time < sheet.time),
    )


def settled(sheet: Sheet, motion: Motion) -> Position:
    return Checkpoint(sheet.time, sheet.lineup, sheet.regime, sheet.wanted, sheet.state, motion.flat)


def carry_out(sheet: Sheet, motion: Motion, before: AirHockey) -> None:
    """Do to the table what the referee has ruled. `before` is the regime that the bodies stand in."""
    if sheet.restarted:
        new_table = (before.table, before.mallet.diameter) != (sheet.regime.table, sheet.regime.mallet.diameter)
        motion.set_up(sheet.regime, sheet.state, new_table)
        sheet.restarted = False
    motion.obey(sheet.regime, sheet.state)


@functools.cache
def skills_of(red: Level | None, blue: Level | None) -> Records:
    return np.array([tuple(SKILLS[level] if level else PERSON) for level in (red, blue)], dtype=SKILL)


def _checked(rows: Floats32) -> Floats32:
    """Return a copy for the kernel to fill in. A row with a gap in it is no row at all."""
    if rows.ndim != 3 or rows.shape[1:] != (2, 3) or not len(rows):
        raise InputError(phrase("AirHockey", "A run needs at least one step, with x, y and tilt for both mallets."))
    controls: Floats32 = np.clip(rows, -FARTHEST_TARGET, FARTHEST_TARGET).astype(np.float32, order="C")
    controls[np.isnan(controls).any(axis=2)] = np.nan
    return controls


class _Rally:
    def __init__(self, start: Position) -> None:
        self.sheet = Sheet(start)
        self.motion = Motion(start.motion)
        self.times = [np.array([start.time])]
        self.samples = [self.motion.bodies()[np.newaxis]]
        self.states: dict[float, State] = {}
        self._noted = start.state
        self._regime = start.regime
        self._rink = rink_of(start.regime)
        self._skills = skills_of(start.lineup.red.level, start.lineup.blue.level)
        self._step = round(start.time * STEP_RATE)
        self._imagined = np.zeros(IMAGINED_PUCKS, PUCK)

    def advance(self, controls: Floats32) -> int:
        """Run as far as the next thing to judge, and judge it. Return the number of steps."""
        sheet, motion, before = self.sheet, self.motion, self.sheet.state
        rows = controls[: max(1, next_deadline(sheet) - self._step)]
        samples = np.empty((len(rows), 3, len(COLUMNS)))
        events = np.zeros(MOST_EVENTS_IN_A_STEP, EVENT)
        bodies = motion.pucks, motion.mallets, motion.minds, motion.sightings, self._imagined
        count = run_steps(self._rink, self._skills, self._step, *bodies, rows, samples, events)
        times = np.arange(self._step + 1, self._step + count + 1) / STEP_RATE
        self._step += count
        if count > 1:
            self._sample(times[:-1], samples[: count - 1])
        last = samples[count - 1]
        self._judge(events[: np.count_nonzero(events["kind"])], last)
        self._sample(times[-1:], last[np.newaxis])

        sheet.time = self._step / STEP_RATE
        if next_deadline(sheet) <= self._step:
            time_is_up(sheet, mallets_clear=not motion.mallets["strayed"].any())
            self._note_state()
        if sheet.restarted or (sheet.state.phase, sheet.state.open_goal) != (before.phase, before.open_goal):
            carry_out(sheet, motion, self._regime)
            if not np.array_equal(moved := motion.bodies(), last, equal_nan=True):
                self._sample(times[-1:], moved[np.newaxis])
        return count

    def _judge(self, events: Records, after: Floats) -> None:
        """Judge the last step's events. Each contact gets a sample, so that slow motion shows the puck touching."""
        before, begun, ended = self.samples[-1][-1], (self._step - 1) / STEP_RATE, self._step / STEP_RATE
        for seen in map(Seen._make, events.tolist()):
            time = self.sheet.time = min(begun + max(seen.time, INSTANT), ended)
            judge(self.sheet, seen)
            self._note_state()
            if seen.kind not in _UNSAMPLED:
                bodies = before + (after - before) * ((time - begun) * STEP_RATE)
                bodies[PUCK_ROW] = seen.x, seen.y, seen.vx, seen.vy, seen.spin, seen.angle
                self._sample(np.array([time]), bodies[np.newaxis])

    def _sample(self, times: Floats, samples: Floats) -> None:
        self.times.append(times)
        self.samples.append(samples)

    def _note_state(self) -> None:
        if self.sheet.state is not self._noted and self.sheet.state != self._noted:
            self._noted = self.states[self.sheet.time] = self.sheet.state
