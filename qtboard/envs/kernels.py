"""The kernels that steer, step and observe many rinks in one call. For one rink, numpy is several times slower."""

import math

from qtboard.core.arrays import Floats, Floats32, Ints
from qtboard.games.air_hockey.ai.player import run_steps
from qtboard.physics.compiler import Compiler
from qtboard.physics.rink.model import SOURCES, EventKind, Records, Rink

kernel = Compiler(*SOURCES, "games/air_hockey/ai", "envs/kernels.py")


@kernel
def step_rinks(
    rink: Rink,
    skills: Records,
    count: int,
    steps: Ints,
    pucks: Records,
    mallets: Records,
    ai_states: Records,
    histories: Records,
    scratch: Records,
    controls: Floats32,
    samples: Floats,
    events: Records,
    found: Records,
    places: Ints,
) -> int:
    """Run `count` steps of each rink with its row of `controls`, and return the number of events for the referee.

    Those are written to `found`, and each one's rink and step to `places`. `controls` has a spare row at its end, and
    `events` is a zeroed buffer for one step.
    """
    total, spare = 0, len(steps)
    for index in range(len(steps)):
        for _ in range(count):
            for side in range(2):  # run_steps writes the computer's targets over their NaN
                for column in range(3):
                    controls[spare, side, column] = controls[index, side, column]
            run_steps(
                rink,
                skills,
                steps[index],
                pucks[index],
                mallets[index],
                ai_states[index],
                histories[index],
                scratch,
                controls[spare:],
                samples[index : index + 1],
                events,
            )
            steps[index] += 1
            for number in range(len(events)):
                kind = events[number]["kind"]
                if not kind:
                    break
                # These matter only to a free shot, which takes a call from the Referee menu.
                if kind != EventKind.RAIL.value and kind != EventKind.POST.value and kind != EventKind.REST.value:
                    found[total] = events[number]
                    places[total, 0], places[total, 1] = index, steps[index]
                    total += 1
                events[number]["kind"] = events[number]["impact"] = 0.0
                events[number]["advance"] = events[number]["tilt"] = 0.0
    return total


@kernel
def steer_rinks(actions: Floats, area: Floats, controls: Floats32, slot: int) -> bool:
    """Write one side's controls from its actions. `area` is their middle and their reach. False if one is NaN."""
    for index in range(len(actions)):
        for axis in range(2):
            if math.isnan(actions[index, axis]):
                return False
            controls[index, slot, axis] = area[0, axis] + area[1, axis] * min(max(actions[index, axis], -1.0), 1.0)
        controls[index, slot, 2] = 0.0
    return True


@kernel
def observe_rinks(samples: Floats, clocks: Ints, layout: Floats, bound: float, observations: Floats32) -> None:
    """Fill in observations. Each entry's row of `layout` is a body (-1 for the clock), column, scale and offset."""
    for index in range(len(samples)):
        for entry in range(len(layout)):
            body, column = int(layout[entry, 0]), int(layout[entry, 1])
            value = samples[index, body, column] if body >= 0 else float(clocks[index])
            observations[index, entry] = min(max(value * layout[entry, 2] + layout[entry, 3], -bound), bound)
