"""The coach's chance to win and its words, against independent tries, on seeded positions with the last weight.

Run with `python -m tests.benchmarks.advice`.
"""

import argparse

import numpy as np

from qtboard.games.shuffleboard.game import GAME
from tests.shuffleboard.advice_check import Tries, claim_errors, last_weight_position


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--tries", type=int, default=4000)
    arguments = parser.parse_args()
    misses, chances, claims = [], [], []
    for seed in range(arguments.positions):
        position = last_weight_position(seed)
        best = GAME.coach.suggest(position, 0.3)[0]
        tries = Tries(position, best.delivery, arguments.tries)
        chances.append(best.win)
        misses.append(abs(best.win - tries.win))
        claims += [(error, seed, sentence) for sentence, error in claim_errors(tries, best).items()]
    misses, chances = np.array(misses), np.array(chances)
    print(f"{((chances > 0.05) & (chances < 0.95)).sum()} of {len(chances)} positions have a chance of 5 to 95 %.")
    print(
        f"The chance is within 3 points in {(misses <= 0.03).mean():.1%}; the worst miss is {100 * misses.max():.1f}."
    )
    print(f"Of {len(claims)} claims, {sum(error > 0 for error, *_ in claims)} are outside their tenth. The furthest:")
    for error, seed, sentence in sorted(claims, reverse=True)[:3]:
        print(f"  by {100 * error:.1f} points, in position {seed}: {sentence}")


if __name__ == "__main__":
    main()
