"""Runs the table for many steps, with the computer's players in the loop."""

import math

from qtboard.arrays import Floats, Floats32
from qtboard.games.air_hockey.opponent.mind import SIGHT_STEPS, kernel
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
    minds: Records,
    sightings: Records,
    imagined: Records,
    controls: Floats32,
    samples: Floats,
    events: Records,
) -> int:
    """Run a step for each row of `controls`, but stop after one with events. Return the number run.

    A side that has a skill thinks at every step, and its rows of NaN are filled in here.
    """
    puck = pucks[0]
    for row in range(len(controls)):
        now = clock + row
        copy_puck(puck, sightings[now % SIGHT_STEPS])
        for side in range(len(mallets)):
            if skills[side]["reaction"]:
                x, y = think(rink, minds[side], skills[side], mallets[side], sightings, now, imagined)
                if math.isnan(controls[row, side, 0]):
                    controls[row, side, 0], controls[row, side, 1], controls[row, side, 2] = x, y, 0.0
        step(rink, puck, mallets, controls[row], samples[row], events)
        if events[0]["kind"]:
            return row + 1
    return len(controls)
