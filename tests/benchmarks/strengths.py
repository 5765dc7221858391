"""Plays Knock-Off between strengths ten points apart, and checks the scale and the chances to win on those games.

Run with `python -m tests.benchmarks.strengths`. The games are kept in `--keep FILE`.
With `--fit` it fits the two shares of upsets to the first third of the games; the check of the chances uses the rest.
"""

import argparse
import pickle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

import qtboard
from qtboard.analysis.tournament import wilson_interval
from qtboard.games.shuffleboard.ai.win_probability import WinModel, red_win_probability, upsets_between
from qtboard.games.shuffleboard.levels import hand_error_at
from qtboard.games.shuffleboard.rules.state import Stage
from qtboard.match.players import Side
from tests.benchmarks.matches import play_match

REGIME = qtboard.load_regime("knock-off")
RUNGS = range(0, 100, 10)
STRIDE = 9  # decisions between predictions; it shares no factor with the shots of a frame


class Game(NamedTuple):
    red: float
    blue: float
    red_won: bool
    positions: list  # some of them
    openings: list  # the score and the hammer of each frame
    score: tuple


def play(number):
    lower = float(RUNGS[number % len(RUNGS)])
    red, blue = (lower + 10, lower) if number // len(RUNGS) % 2 else (lower, lower + 10)
    match = play_match(REGIME, red, blue, 2, number)
    states = [each.state for each in match.positions]
    openings = [(each.score, each.hammer) for each in states if each.stage is Stage.SHOT and not each.played]
    return red, blue, match.winner is Side.RED, match.positions[number % STRIDE :: STRIDE], openings, match.score


def played(count, path):
    rows = pickle.loads(path.read_bytes()) if path and path.exists() else []
    while len(rows) < count:
        rows.append(play(len(rows)))
        if path and len(rows) % 100 == 0:
            path.write_bytes(pickle.dumps(rows))
    return [Game(*row) for row in rows[:count]]


def check_scale(games):
    for lower in RUNGS:
        won = [game.red_won == (game.red > game.blue) for game in games if min(game.red, game.blue) == lower]
        share = wilson_interval(sum(won), len(won))
        print(f"{lower + 10} beats {lower} in {share.rate:.0%} of {len(won)} ({share.low:.0%} to {share.high:.0%})")


def fit(games):
    def surprise(shares):
        total = 0.0
        for red, blue in {game[:2] for game in games}:
            model = WinModel(REGIME, (hand_error_at(red), hand_error_at(blue)), upsets_between(red, blue, *shares))
            frames = [(start, game.red_won) for game in games if game[:2] == (red, blue) for start in game.openings]
            known = {start: model.before_frame(*start) for start, _ in dict(frames).items()}
            total -= sum(np.log(abs(known[start] - (not won)) + 1e-4) for start, won in frames)
        return total

    best = minimize(surprise, (0.2, 0.1), method="Nelder-Mead", options={"xatol": 0.003, "fatol": 0.1}).x
    print("UPSET_RATE, UPSET_RATE_FOR_FINESSE = {:.2f}, {:.2f}".format(*best))


def check_chances(games):
    """Print how often the stronger player won, by fifths of the chance that they were given."""
    rows = []
    for game in sorted(games, key=lambda game: game[:2]):
        for position in game.positions:
            pair = np.array([red_win_probability(position), game.red_won])
            rows.append(pair if game.red > game.blue else 1 - pair)
    chances, won = np.array(rows).T
    print(
        f"{len(rows):,} predictions in {len(games):,} games\n{'fifth':>10}{'share':>9}{'predicted':>11}{'observed':>10}"
    )
    for fifth in range(5):
        within = np.minimum(chances * 5 // 1, 4) == fifth
        figures = f"{within.mean():9.1%}{chances[within].mean():11.1%}{won[within].mean():10.1%}"
        print(f"{20 * fifth:4}–{20 * fifth + 20:3} %{figures}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5400)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    games = played(arguments.games, arguments.keep)
    check_scale(games)
    if arguments.fit:
        fit(games[: len(games) // 3])
    else:
        check_chances(games[len(games) // 3 :])


if __name__ == "__main__":
    main()
