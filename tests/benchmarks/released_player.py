"""Plays the air hockey champion of the first release (commit 6fe633b), loaded from a checkout of it."""

import contextlib
import importlib
from unittest import mock

import numpy as np

from qtboard.games.air_hockey import rally
from qtboard.match.players import Side
from tests.air_hockey.drills import computer_game
from tests.benchmarks.released import importing_from


def load(checkout):
    with importing_from(checkout):
        return [importlib.import_module(f"qtboard.games.air_hockey.opponent.{name}") for name in ("mind", "think")]


@contextlib.contextmanager
def _steering(modules, side, seed):
    """Let the released champion steer a side that the lineup gives to a person."""
    model, player = modules
    mind, skill = np.zeros(1, model.MIND)[0], np.array([tuple(model.SKILLS["champion"])], model.SKILL)[0]
    mind["random"] = 1 + seed
    seen, imagined = np.zeros(model.SIGHT_STEPS, model.SIGHTING), np.zeros(player.IMAGINED_PUCKS, rally.PUCK)
    run_steps = rally.run_steps

    def run(rink, skills, clock, pucks, mallets, states, history, scratch, controls, samples, events):
        if not states[side.slot]["since_laid"]:  # the referee has put the puck down
            states[side.slot]["since_laid"] = 1.0
            mind["held"] = mind["since_laid"] = mind["task"] = 0.0
        bodies, mallet = (pucks, mallets, states, history, scratch), mallets[side.slot]
        for row in range(len(controls)):
            *motion, _, live = pucks[0].item()[:7]
            seen[(clock + row) % len(seen)] = (*motion, live)
            controls[row, side.slot] = (*player.think(rink, mind, skill, mallet, seen, clock + row, imagined), 0.0)
            run_steps(rink, skills, clock + row, *bodies, controls[row : row + 1], samples[row : row + 1], events)
            if events[0]["kind"]:
                break
        return row + 1

    with mock.patch.object(rally, "run_steps", run):
        yield


def game(modules, side, level, seed):
    """Return a game between the released champion, on `side`, and today's player at `level`."""
    with _steering(modules, side, seed):
        return computer_game(*((None, level) if side is Side.RED else (level, None)), seed)
