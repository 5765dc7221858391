"""Runs the table for many steps, with the computer's players in the loop."""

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
    clock: Floats,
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

    The rows of a side that has a skill are written here; the other's are read.
    """
    puck = pucks[0]
    for row in range(len(controls)):
        now = int(clock[0])
        copy_puck(puck, sightings[now % SIGHT_STEPS])
        for side in range(len(mallets)):
            if skills[side]["reaction"]:
                x, y = think(rink, minds[side], skills[side], mallets[side], sightings, now, imagined)
                controls[row, side, 0], controls[row, side, 1], controls[row, side, 2] = x, y, 0.0
        step(rink, puck, mallets, controls[row], samples[row], events)
        clock[0] += 1.0
        if events[0]["kind"]:
            return row + 1
    return len(controls)
