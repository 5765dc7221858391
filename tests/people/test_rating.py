import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.stats import nbinom

from qtboard.people.rating import CURVES, UNKNOWN, RatedMatch, Rating, rate


def simulated_ratings(game, players, matches=20):
    """Return (strength, rating, deviation) of players who each meet the opponent that their rating proposes.

    A match is a race to 7 single points, which is not the rating's own model, at odds that give the game's curve.
    """
    random = np.random.default_rng(1)
    odds = brentq(lambda odds: nbinom.cdf(6, 7, odds / (1 + odds)) - CURVES[game].ten_points, 1, 5)
    rows = []
    for strength in random.uniform(0, 100, players):
        rated, rating = [], Rating(0.0, 0.0)
        for _ in range(matches):
            opponent, score = round(rating.value), [0, 0]
            while max(score) < 7:
                score[int(random.random() < 1 / (1 + odds ** ((strength - opponent) / 10)))] += 1
            rated.append(RatedMatch(Rating(opponent, 0.0), score[0] == 7, *score))
            rating = rate(game, rated)
        rows.append((strength, *rating))
    return np.array(rows).T


@pytest.mark.parametrize("game", CURVES)
@pytest.mark.parametrize("players", [30, pytest.param(1000, marks=pytest.mark.slow)])
def test_twenty_matches_find_a_known_strength_and_say_how_surely(game, players):
    strength, rating, deviation = simulated_ratings(game, players)
    assert np.mean(abs(rating - strength) <= 10) >= 0.85
    assert 0.7 < np.sqrt(np.mean(((rating - strength) / deviation) ** 2)) < 1.2


def test_a_result_against_an_unknown_opponent_says_less():
    known, unknown = (rate("shuffleboard", [RatedMatch(each, True, 15, 13)] * 3) for each in (Rating(50, 0), UNKNOWN))
    assert 50 < known.value < 70 and known.deviation < unknown.deviation


@pytest.mark.parametrize("game", CURVES)
def test_a_heavy_loss_to_the_novice_proposes_no_stronger_opponent(game):
    assert rate(game, [RatedMatch(Rating(0, 0), False, 0, 7)]).value < 1


def test_routing_a_novice_leaves_the_rating_high_and_unsure():
    rating = rate("shuffleboard", [RatedMatch(Rating(0, 0), True, 15, 0)] * 30)
    assert rating.value > 75 and rating.deviation > 8
