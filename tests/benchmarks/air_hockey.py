"""The air hockey opponents in figures.

python -m tests.benchmarks.air_hockey [saves] [ladder] [games]
"""

import itertools
import sys
import time

import numpy as np

from qtboard.games.air_hockey.game import GAME
from qtboard.match.players import Level, Side
from tests.air_hockey.drills import Health, computer_game, draw_shots, health, save_rate

SHOTS = 2000
SEED = 1  # the levels were tuned on the shots of seed 0
LADDER_GAMES = 100
PRESSURES = (100, 200, 400, 800, 1600)
GAMES_AT_A_PRESSURE = 4


def saves():
    print(f"Saves of {SHOTS} shots of each kind, %\n{'':10}{'direct':>8}{'bank':>8}")
    kinds = draw_shots(SHOTS, bank=False, seed=SEED), draw_shots(SHOTS, bank=True, seed=SEED)
    for level in (None, *Level):
        print(f"{level or 'parked':10}" + "".join(f"{100 * save_rate(level, shots):8.1f}" for shots in kinds))


def ladder():
    print(f"Wins in {LADDER_GAMES} games, half from each end")
    for weaker, stronger in itertools.pairwise(Level):
        wins = 0
        for seed in range(LADDER_GAMES):
            side, pair = (Side.RED, (stronger, weaker)) if seed % 2 else (Side.BLUE, (weaker, stronger))
            wins += computer_game(*pair, seed).line.end.state.winner is side
        print(f"{stronger} against {weaker}: {wins}")


def games():
    print(f"Games at {PRESSURES} Pa\n{'':20}{'median':>8}{'longest':>8} min{'stalls':>8}{'fouls':>8}")
    found, played, spent, seeds = [], 0.0, 0.0, itertools.count()
    for red, blue in itertools.combinations_with_replacement(Level, 2):
        minutes = []
        for pressure in PRESSURES * GAMES_AT_A_PRESSURE:
            began = time.process_time()
            recording = computer_game(red, blue, next(seeds), {"air": {"pressure": pressure}}, longest=3600.0)
            spent += time.process_time() - began
            played += recording.line.duration
            minutes.append(recording.line.duration / 60)
            found.append(health(recording))
        total = Health(*np.sum(found[-len(minutes) :], axis=0))
        lengths = f"{np.median(minutes):8.1f}{max(minutes):8.1f}"
        print(f"{red:10}{blue:10}{lengths}    {total.stalls:8.0f}{total.other_fouls:8.0f}")
    worst = Health(*np.max(found, axis=0))
    print(f"{len(found)} games, {played / 3600:.1f} hours of play, at {played / spent:.0f} times real time")
    print(f"Deepest in a rail {worst.into_rail * 1e3:.4f} mm, and in a mallet {worst.into_mallet * 1e3:.4f} mm")
    print(f"Passes through a mallet: {sum(one.through for one in found)}")


if __name__ == "__main__":
    GAME.compile_kernels()
    for part in sys.argv[1:] or ("saves", "ladder", "games"):
        {"saves": saves, "ladder": ladder, "games": games}[part]()
