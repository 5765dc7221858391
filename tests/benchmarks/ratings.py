"""Rates computers of known strength as if they were people, who begin with the novice and then take an even game.

Run with `python -m tests.benchmarks.ratings shuffleboard` or `air_hockey`.
"""

import argparse
import itertools

import numpy as np

import qtboard
from qtboard.games import game_named
from qtboard.match.players import Level
from qtboard.people.rating import RatedMatch, Rating, rate
from tests.air_hockey.drills import computer_game
from tests.benchmarks.matches import play_match

PLAYERS, GAMES, SEED = 30, 20, 1000


def final_score(game, red, blue, number):
    if game == "air_hockey":
        return computer_game(red, blue, number).line.end.state.score
    return play_match(qtboard.load_regime("knock-off"), red, blue, SEED, number).score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["shuffleboard", "air_hockey"])
    game = parser.parse_args().game
    errors, deviations, numbers = [], [], itertools.count(SEED)
    for strength in np.linspace(0, 100, PLAYERS).tolist():
        rated, rating = [], Rating(game_named(game).strength_scale.strength(Level.NOVICE), 0.0)
        for _ in range(GAMES):
            opponent = float(round(rating.value))
            red, blue = final_score(game, strength, opponent, next(numbers))
            rated.append(RatedMatch(Rating(opponent, 0.0), red > blue, red, blue))
            rating = rate(game, rated)
        print(f"Strength {strength:.0f} is rated {rating.value:.0f} ± {rating.deviation:.0f}", flush=True)
        errors.append(abs(rating.value - strength))
        deviations.append(rating.deviation)
    close, rms = np.sum(np.less_equal(errors, 10)), np.sqrt(np.mean(np.square(errors)))
    print(f"After {GAMES} games, {close} of {PLAYERS} ratings are within 10 points")
    print(f"Error {rms:.1f} rms and {max(errors):.1f} at most, where ± {np.mean(deviations):.1f} is shown")


if __name__ == "__main__":
    main()
