"""Checks the coach's chance to win against the results of games that it was not fitted on.

Run with `python -m tests.benchmarks.chances`. With `--fit` it fits the two shares of upsets instead.
"""

import argparse
from itertools import pairwise, product

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

import qtboard
from qtboard.games.shuffleboard.ai.win_probability import WinModel, red_win_probability, upsets_between
from qtboard.games.shuffleboard.levels import HAND_ERRORS
from qtboard.games.shuffleboard.rules.state import Stage
from qtboard.match.players import Level, Side
from tests.benchmarks.matches import play_match

NOVICE, CLUB, LEAGUE, CHAMPION = Level
FITTING_SEED, CHECKING_SEED = 1, 2
STRIDE = 9  # decisions between predictions; it shares no factor with the shots of a frame
FOLDS = 10
# The games of the check go round this list.
MIX = [
    *[("knock-off", level, level) for level in (NOVICE, CLUB, LEAGUE)] * 3,
    ("knock-off", CHAMPION, CHAMPION),
    ("knock-off", CLUB, NOVICE),
    ("knock-off", NOVICE, CLUB),
    ("knock-off", LEAGUE, CLUB),
    ("knock-off", LEAGUE, CHAMPION),
    *[("corner", level, level) for level in (NOVICE, CLUB)] * 2,
    ("corner", LEAGUE, LEAGUE),
    ("corner", CLUB, LEAGUE),
]


def openings(regime, red, blue, games):
    """Return the score, the hammer and whether red went on to win, for each frame of some games."""
    matches = (play_match(regime, red, blue, FITTING_SEED, number) for number in range(games))
    return [
        (position.state.score, position.state.hammer, match.winner is Side.RED)
        for match in matches
        for position in match.positions
        if position.state.stage is Stage.SHOT and not (position.state.played or position.state.lagging)
    ]


def fit(games):
    duels = {
        (regime, higher, lower): openings(regime, higher, lower, games)
        for regime in map(qtboard.load_regime, ("knock-off", "corner"))
        for lower, higher in pairwise(Level)
    }

    def surprise(shares):
        total = 0.0
        for (regime, red, blue), frames in duels.items():
            model = WinModel(regime, (HAND_ERRORS[red], HAND_ERRORS[blue]), upsets_between(red, blue, *shares))
            known = {start: model.before_frame(*start) for start in {frame[:2] for frame in frames}}
            total -= sum(np.log(abs(known[frame[:2]] - (not frame[2])) + 1e-4) for frame in frames)
        return total

    best = min(product(np.arange(0.0, 0.25, 0.02), np.arange(0.0, 0.17, 0.02)), key=surprise)
    print("UPSETS, UPSETS_A_LEVEL = {:.2f}, {:.2f}".format(*best))


def predictions(games):
    """Return rows of the chance, whether red won, whether the levels are equal, a fold, and the terms of the score."""
    regimes, rows = {name: qtboard.load_regime(name) for name, _, _ in MIX}, []
    for number in range(games):
        name, red, blue = MIX[number % len(MIX)]
        match = play_match(regimes[name], red, blue, CHECKING_SEED, number)
        for position in match.positions[number % STRIDE :: STRIDE]:
            game = match.winner is Side.RED, red is blue, number // len(MIX) % FOLDS
            rows.append((red_win_probability(position), *game, *score_terms(position)))
    return np.array(rows, np.float64)


def score_terms(position):
    """Return the lead and the hammer, each plain and scaled by how little of the match is left, for each regime."""
    state, target = position.state, position.regime.rules.target
    hammer = 0 if state.lagging or state.stage is Stage.CHOICE else 1 if state.hammer is Side.RED else -1
    left = 2 * target - sum(state.score)
    terms = np.outer([state.score[0] - state.score[1], hammer], [1.0, left**-0.5, 1.0 / left]).ravel()
    return np.outer([position.regime.cushions.fitted, not position.regime.cushions.fitted], terms).ravel()


def score_model(terms, won):
    """Return the weights of a logistic model of score and hammer."""

    def loss(weights):
        odds = terms @ weights
        return (np.logaddexp(0.0, odds) - won * odds).mean(), terms.T @ (expit(odds) - won) / len(won)

    return minimize(loss, np.zeros(terms.shape[1]), jac=True).x


def rivals(folds, terms, won):
    """Return that model's predictions when it is fitted to the other folds, and when it has seen every result."""
    unseen = np.empty(len(won))
    for fold in np.unique(folds):
        unseen[folds == fold] = terms[folds == fold] @ score_model(terms[folds != fold], won[folds != fold])
    return expit(unseen), expit(terms @ score_model(terms, won))


def check(games):
    rows = predictions(games)
    for title, chosen in (("All games", rows), ("Games between equal levels", rows[rows[:, 2] == 1])):
        chances, won = chosen[:, 0], chosen[:, 1]
        print(f"{title}: {len(chosen):,} predictions\n{'fifth':>10}{'share':>9}{'predicted':>11}{'observed':>10}")
        for fifth in range(5):
            within = np.minimum(chances * 5 // 1, 4) == fifth
            figures = f"{within.mean():9.1%}{chances[within].mean():11.1%}{won[within].mean():10.1%}"
            print(f"{20 * fifth:4}–{20 * fifth + 20:3} %{figures}")
        briers = (np.mean((model - won) ** 2) for model in (chances, *rivals(chosen[:, 3], chosen[:, 4:], won)))
        print(
            "Brier score {:.4f}; of score and hammer alone {:.4f}, or {:.4f} if fitted to these games\n".format(*briers)
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--games", type=int, help="1,000 for the check, and 100 of each pairing for the fit")
    arguments = parser.parse_args()
    if arguments.fit:
        fit(arguments.games or 100)
    else:
        check(arguments.games or 1000)


if __name__ == "__main__":
    main()
