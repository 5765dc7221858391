"""How long the shuffleboard coach takes, and how much its verdict on a shot depends on the seed of its search.

Run with `python -m tests.benchmarks.coach`.
"""

import time

import numpy as np

import qtboard
from qtboard.games.shuffleboard.ai.choose_shot import choose_shot
from qtboard.games.shuffleboard.ai.shot_evaluator import ShotEvaluator
from qtboard.games.shuffleboard.game import GAME
from qtboard.match.commands import Delivery
from qtboard.match.players import Level
from tests.benchmarks.matches import play_match

ORIGIN = Delivery(0.3, 0.0, 3.0, 0.0)
SHOTS = 8
SEEDS = 4


def timed(name, call, subjects):
    times = []
    for subject in subjects:
        start = time.process_time()
        call(subject)
        times.append(time.process_time() - start)
    print(f"{name:>16}{np.median(times) * 1e3:8.0f} ms of CPU, at worst {max(times) * 1e3:.0f}")


def choices(shot):
    """Return the points charged to choice under several seeds."""
    meant = shot.command.delivery
    evaluators = (ShotEvaluator(shot.start, shot.command.side, seed) for seed in range(SEEDS))
    return [each.loss(each.suggestions(meant.x)[0], meant, meant).choice for each in evaluators]


def main():
    GAME.compile_kernels()
    for name in ("knock-off", "corner", "horse-collar"):
        positions = play_match(qtboard.load_regime(name), Level.LEAGUE, Level.CLUB, 1, 0).positions[11 : 11 + SHOTS]
        shots = [GAME.play(position, choose_shot(position)) for position in positions]
        print(name)
        timed("chance", GAME.coach.win_probability, positions)
        for effort in range(GAME.coach.effort_levels):
            timed(
                f"advice, pass {effort + 1}", lambda at, effort=effort: GAME.coach.advise(at, ORIGIN, effort), positions
            )
        timed("review", GAME.coach.review, shots)
        spread = np.sqrt(np.var([choices(shot) for shot in shots], axis=1, ddof=1).mean())
        print(f"{'noise of choice':>16}{spread:8.2f} points")


if __name__ == "__main__":
    main()
