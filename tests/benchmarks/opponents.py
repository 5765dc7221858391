"""Each shuffleboard level against the one below, and the champion against a plain player with the same hand.

Run with `python -m tests.benchmarks.opponents`.
"""

import argparse
import time
from itertools import pairwise

import numpy as np

import qtboard
from qtboard.analysis.tournament import wilson_interval
from qtboard.games.shuffleboard.game import GAME
from qtboard.match.players import Level, Side
from tests.benchmarks import baseline
from tests.benchmarks.matches import play_match

SEED = 1
RATES = "scoring_rate", "hanger_rate", "knock_off_rate", "bank_rate"


def duel(regime, red, blue, games, **plain):
    start, wins, thinking, totals = time.process_time(), 0, [], {}
    for number in range(games):
        match = play_match(regime, red, blue, SEED, number, **plain)
        wins += match.winner is Side.RED
        thinking += match.thinking
        for rate in GAME.report(regime, match.events).statistics:
            totals[rate.key, rate.side] = totals.get((rate.key, rate.side), 0) + np.array([rate.total, rate.count])
    share, name = wilson_interval(wins, games), f"{red} v {'plain' if plain else blue}"
    rates = [
        " / ".join(f"{np.divide(*totals[key, side]):.1%}" for side in Side)
        for key in RATES
        if (key, Side.RED) in totals
    ]
    print(
        f"{name:20}{share.rate:7.1%} ({share.low:.0%} to {share.high:.0%})",
        *(f"{rate:>17}" for rate in rates),
        f"  decides in {np.median(thinking) * 1e3:.1f} ms, at worst {max(thinking) * 1e3:.0f};",
        f"all games {(time.process_time() - start) / 60:.1f} min",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("regimes", nargs="*", default=["knock-off", "corner"])
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    GAME.compile_kernels()
    for name in arguments.regimes:
        regime = qtboard.load_regime(name)
        print(f"{regime.name}: wins of the first named, then each side's shots that score, hang, knock off and bank")
        for lower, higher in pairwise(Level):
            duel(regime, higher, lower, arguments.games)
        duel(regime, Level.CHAMPION, Level.CHAMPION, arguments.games, blue_decides=baseline.decide)


if __name__ == "__main__":
    main()
