"""Runs the table for many steps, with the computer's players in the loop."""

import math

from qtboard.arrays import Floats, Floats32
from qtboard.games.air_hockey.opponent.mind import HISTORY_STEPS, kernel
from qtboard.games.air_hockey.opponent.sight import copy_puck
from qtboard.games.air_hockey.opponent.think import think
from qtboard.physics.rink.model import Records, Rink
from qtboard.physics.rink.step import step


@kernel
def run_steps(
    rink: Rink,
    skills: Records,
    clock: int,
    pucks: Records,
    mallets: Records,
    ai_states: Records,
    history: Records,
    scratch: Records,
    controls: Floats32,
    samples: Floats,
    events: Records,
) -> int:
    """Run a physics step for each row of `controls`, stopping after one with events. Return the number run.

    A computer player thinks at every step, and its rows of NaN in `controls` are filled in with its targets.
    """
    puck = pucks[0]
    for row in range(len(controls)):
        now = clock + row
        copy_puck(puck, history[now % HISTORY_STEPS])
        for side in range(len(mallets)):
            if skills[side]["reaction"]:
                x, y = think(rink, ai_states[side], skills[side], mallets[side], history, now, scratch)
                if math.isnan(controls[row, side, 0]):
                    controls[row, side, 0], controls[row, side, 1], controls[row, side, 2] = x, y, 0.0
        step(rink, puck, mallets, controls[row], samples[row], events)
        if events[0]["kind"]:
            return row + 1
    return len(controls)
