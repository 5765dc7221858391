"""Checks a goal's review by playing the goal again, with the defender's mallet where the review says."""

import numpy as np

from qtboard.games.air_hockey.rally import Motion
from qtboard.match.commands import STEP_RATE, StepRally
from qtboard.match.events import Mark
from qtboard.match.transition import Checkpoint


def saved_when_replayed(recording, shot, place):
    """Tell whether the shot stays out with the defender standing still at `place`, and the shooter as recorded."""
    line, side = recording.line, shot.goal.conceded_by
    start = recording.until(shot.time - 1 / STEP_RATE)[-1].end
    motion = Motion(start.motion)
    motion.put_mallet(side, *place)
    times = start.time + np.arange(1, round((shot.goal.time + 0.5 - start.time) * STEP_RATE)) / STEP_RATE
    controls = np.zeros((len(times), 2, 3), np.float32)
    controls[:, side.slot, :2] = place
    for row, time in zip(controls, times, strict=True):
        rally = line.transitions[line.index_at(min(time - 1e-6, shot.goal.time))]
        step = min(round((time - rally.start.time) * STEP_RATE), len(rally.command.controls)) - 1
        row[side.other.slot] = rally.command.controls[step, side.other.slot]
    moved = Checkpoint(start.time, start.lineup, start.regime, start.requested, start.state, motion.flat)
    events = recording.game.play(moved, StepRally(controls)).events
    return not any(event.mark is Mark.GOAL and event.side is shot.side for event in events)
