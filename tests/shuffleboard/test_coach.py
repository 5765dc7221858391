"""The coach's numbers, against closed forms and the referee."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pytest

from qtboard import load_regime
from qtboard.games.shuffleboard.ai.choose_shot import choose_shot
from qtboard.games.shuffleboard.game import GAME
from qtboard.games.shuffleboard.rules.state import Code
from qtboard.match.commands import BeginMatch, Delivery, PlaceBodies, PlacedBody, RefereeCall, Shoot
from qtboard.match.players import Level, Lineup, Player, Side
from tests.shuffleboard.advice_check import Tries
from tests.shuffleboard.matches import HANGER, INCH, OFF, ONE, START, THREE, TWO, R, speed_for
from tests.shuffleboard.positions import as_meant, position

COACH = GAME.coach
ORIGIN = Delivery(START, 0.0, 3.0, 0.0)


def draw_value(speed, error):
    """Return the expected points of a lone straight draw on the flat plank."""
    marks = [72 * INCH + R, 236 * INCH + R, 242 * INCH + R, 248 * INCH - R, 248 * INCH]
    reached = [1 - NormalDist(speed, speed * error).cdf(speed_for(x)) for x in marks]
    return sum(reached[:4]) - 4 * reached[4]


def last_draw(**more):
    return position(level=Level.LEAGUE, surface_shape="flat", **more)


@pytest.mark.parametrize(("effort", "within"), [(0, 0.3), (COACH.effort_levels - 1, 0.06)])
def test_the_map_of_a_last_draw_is_the_bands_blurred_by_the_hand(effort, within):
    advice = COACH.advise(last_draw(), ORIGIN, effort)
    assert advice.values.shape == (len(advice.speeds), len(advice.angles))
    straight = advice.values[:, np.abs(advice.angles).argmin()]
    rows = slice(3, np.searchsorted(advice.speeds, 3.6))
    np.testing.assert_allclose(straight[rows], [draw_value(v, 0.015) for v in advice.speeds[rows]], atol=within)


def test_the_best_last_draw_has_the_value_and_odds_of_the_closed_form():
    best = COACH.advise(last_draw(), ORIGIN, 1).best[0]
    most = max(draw_value(speed, 0.015) for speed in np.linspace(2.7, 3.1, 200))
    assert best.value == pytest.approx(most, abs=0.05)
    hand = NormalDist(best.delivery.speed, 0.015 * best.delivery.speed)
    assert str(best.idea) == "Lag to the 2"
    assert best.odds == pytest.approx(hand.cdf(speed_for(248 * INCH)) - hand.cdf(speed_for(236 * INCH + R)), abs=0.05)


def test_against_a_lone_hanger_the_map_and_the_best_shot_knock_it_off():
    start = position(blue=[(HANGER, 0.1)], surface_shape="flat")
    advice = COACH.advise(start, ORIGIN, 0)
    # To stick as a hanger itself, the best shot is so gentle that it now and then fails.
    left_on = Tries(start, advice.best[0].delivery, 4000, Level.CHAMPION).on[:, 0].mean()
    assert 0 < left_on < 0.05 and advice.best[0].value > 3
    assert "It knocks off Blue's 4 (nearly always)." in map(str, advice.best[0].sentences)
    assert Code.KNOCKED_OFF in as_meant(start, Shoot(Side.RED, advice.best[0].delivery))[1]
    assert advice.angles[advice.values[-1].argmax()] == pytest.approx(0.1 / (HANGER - START), abs=0.005)
    assert advice.values[-1, 0] == pytest.approx(-4)


def test_a_knock_off_that_wins_the_match_is_played_so_that_it_cannot_fail():
    start = position(red=[(ONE, -0.15)], blue=[(HANGER, 0.1)], score=(14, 14), surface_shape="flat")
    assert "It knocks off Blue's 4 (every time)." in map(str, COACH.advise(start, ORIGIN, 0).best[0].sentences)


def test_three_different_ideas_come_best_first_and_repeat():
    start = position(red=[(ONE, 0.1)], blue=[(TWO, -0.1)], left=(2, 2))
    advice, again = (COACH.advise(start, ORIGIN._replace(x=1.0), 0) for _ in range(2))
    assert len({best.idea for best in advice.best}) == 3
    assert [best.win for best in advice.best] == sorted((best.win for best in advice.best), reverse=True)
    assert all(best.delivery.x == 1.0 for best in advice.best)
    assert advice.best == again.best and (advice.values == again.values).all()


def test_a_position_gets_the_same_advice_in_every_match():
    first, second = (COACH.suggest(position(blue=[(TWO, -0.1)], left=(2, 2), seed=seed), START) for seed in (1, 2))
    assert first == second


def test_the_chance_before_a_persons_last_weight_is_that_of_the_best_shot():
    start = position(blue=[(THREE, -0.08), (THREE - 0.5, -0.08)], score=(13, 14), level=None)
    tried = Tries(start, COACH.suggest(start, START)[0].delivery, 2000).win
    assert tried > 0.2 and COACH.win_probability(start) == pytest.approx(tried, abs=0.03)


def test_in_corner_only_banks_are_worth_anything():
    advice = COACH.advise(start := position("corner"), ORIGIN, 0)
    assert advice.values[:, len(advice.angles) // 2].max() < 0.01 and advice.values.max() > 2
    for best in advice.best:
        banks = [each.code for each in GAME.play(start, Shoot(Side.RED, best.delivery, True)).events].count(
            Code.CUSHION
        )
        side = "left cushion" if best.delivery.angle > 0 else "right cushion"
        assert str(best.idea).endswith({1: side, 2: "both cushions"}[banks])


def test_with_the_match_won_the_coach_throws_the_shot_away():
    best = COACH.advise(position(red=[(TWO, 0.0)], score=(13, 14)), ORIGIN, 0).best[0]
    assert (str(best.idea), best.value, best.odds) == ("Throw the shot away", 2.0, 1.0)


def test_a_penalty_comes_off_the_value():
    start = last_draw(score=(5, 5))
    plain, spun = (COACH.advise(start, ORIGIN._replace(spin=spin), 0).values[-1] for spin in (0.0, 100.0))
    np.testing.assert_allclose(plain - spun, 1.0, atol=0.01)


def test_a_review_charges_a_poor_idea_to_choice():
    most = max(draw_value(speed, 0.015) for speed in np.linspace(2.7, 3.1, 200))
    start = last_draw()
    for stop, points in ((ONE, 1), (TWO, 2), (OFF, 0)):
        loss = COACH.review(GAME.play(start, Shoot(Side.RED, Delivery(START, 0.0, speed_for(stop), 0.0), exact=True)))
        assert loss.choice == pytest.approx(most - draw_value(speed_for(stop), 0.015), abs=0.06)
        # What a shot by Touch was meant to be is unknown, so it is judged by where it went.
        assert not loss.split and loss.choice + loss.execution == pytest.approx(most - points, abs=0.06)
        assert loss.best == COACH.advise(start, ORIGIN, 0).best[0]


def test_a_review_charges_the_hands_error_to_execution():
    results = set()
    for seed in range(6):
        shot = GAME.play(last_draw(seed=seed), Shoot(Side.RED, Delivery(START, 0.0, speed_for(TWO), 0.0)))
        points = shot.end.state.score[0]
        assert COACH.review(shot).execution == pytest.approx(draw_value(speed_for(TWO), 0.015) - points, abs=0.03)
        results.add(points)
    assert len(results) > 1


def test_only_a_shot_in_a_frame_is_reviewed():
    opened = GAME.play(GAME.initial_checkpoint(load_regime("corner"), Lineup()), BeginMatch())
    assert COACH.review(opened) is None and COACH.review(GAME.play(opened.end, choose_shot(opened.end))) is None


def test_the_chance_follows_the_score_the_hammer_the_weights_and_the_players():
    def opening(**more):
        return position(left=(4, 4), level=Level.LEAGUE, **more)

    even = opening()
    with_hammer = replace(even, state=even.state.updated(hammer=Side.RED, turn=Side.BLUE))
    assert COACH.win_probability(even) + COACH.win_probability(with_hammer) == pytest.approx(1.0)
    assert (
        0.35
        < COACH.win_probability(even)
        < 0.5
        < COACH.win_probability(opening(score=(4, 0)))
        < COACH.win_probability(opening(score=(12, 0)))
    )
    stronger = replace(even, lineup=Lineup(red=Player(level=Level.CHAMPION), blue=Player(level=Level.LEAGUE)))
    assert COACH.win_probability(stronger) > 0.7
    hangers = [(HANGER, y) for y in (-0.2, 0.0, 0.2)]
    assert COACH.win_probability(position(blue=hangers, score=(14, 12))) < 0.05
    assert COACH.win_probability(position(red=[(THREE, 0.1)], score=(12, 14))) > 0.95


@pytest.mark.parametrize("base", ["knock-off", "corner", "horse-collar", "tap-and-draw"])
def test_every_checkpoint_of_a_match_has_a_chance_that_ends_with_the_winner(base):
    novices = Lineup(red=Player(level=Level.NOVICE), blue=Player(level=Level.NOVICE))
    now = GAME.initial_checkpoint(load_regime(base, {"rules": {"target": 4}}), novices)
    chances, command = [COACH.win_probability(now)], BeginMatch()
    while True:
        now = GAME.play(now, command).end
        chances.append(COACH.win_probability(now))
        if now.state.winner:
            break
        command = choose_shot(now)
    assert chances[0] == pytest.approx(0.5, abs=0.01) and all(0 <= chance <= 1 + 1e-12 for chance in chances)
    assert chances[-1] == (now.state.winner is Side.RED) and len(set(chances)) > 4


@pytest.mark.parametrize("origin", [ORIGIN, Delivery(6.2, 0.2, 1.0, 0.0), Delivery(0.0, -0.25, 0.0, 3.0, 50.0)])
def test_in_practice_every_suggestion_can_be_played(origin):
    start = GAME.play(GAME.initial_checkpoint(load_regime("knock-off"), Lineup(practice=True)), BeginMatch()).end
    weights = PlacedBody(Side.BLUE, 0.36, 0.0), PlacedBody(Side.BLUE, HANGER, 0.0, True), PlacedBody(Side.RED, 1.8, 0.1)
    start = GAME.play(GAME.play(start, PlaceBodies(weights)).end, RefereeCall("shooter", Side.RED)).end
    advice = COACH.advise(start, origin, 0)
    assert np.isfinite(advice.values).all() and advice.best
    for best in advice.best:
        assert GAME.play(start, Shoot(Side.RED, best.delivery)).end.state.shots == 1


@pytest.mark.parametrize(("score", "win_by", "enough"), [((12, 3), 1, 3), ((13, 14), 2, 3), ((14, 16), 1, 3)])
def test_advice_says_how_many_points_would_win(score, win_by, enough):
    advice = COACH.advise(last_draw(score=score, rules_win_by=win_by), ORIGIN, 0)
    assert advice.points_to_win == enough
    assert advice.values.max() <= enough


def test_a_measured_steadiness_takes_the_place_of_the_regimes_hand():
    start = position(level=None, surface_shape="flat")
    start = replace(start, lineup=Lineup(red=Player(steadiness=(0.03, 0.004))))
    most = max(draw_value(speed, 0.03) for speed in np.linspace(2.5, 3.1, 300))
    assert COACH.suggest(start, START)[0].value == pytest.approx(most, abs=0.05)


def test_a_persons_chance_comes_from_their_rating_and_without_one_is_that_of_an_equal():
    def against_the_novice(red):
        start = replace(position(left=(4, 4), score=(0, 2)), lineup=Lineup(red=red, blue=Player(level=Level.NOVICE)))
        return COACH.win_probability(start)

    for level, rating in ((Level.NOVICE, 40), (Level.LEAGUE, 80)):
        assert against_the_novice(Player(rating=rating)) == against_the_novice(Player(level=level))
    assert against_the_novice(Player()) == against_the_novice(Player(level=Level.NOVICE)) < 0.5
