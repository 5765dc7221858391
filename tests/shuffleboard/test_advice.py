"""The coach's words, and `qtboard advise`."""

import json
import math
from statistics import NormalDist

import pytest

from qtboard.games.shuffleboard.ai.shot_directions import directions
from qtboard.games.shuffleboard.ai.shot_outcomes import how_often
from qtboard.games.shuffleboard.game import GAME
from qtboard.games.shuffleboard.rules.geometry import trace_delivery
from qtboard.games.shuffleboard.rules.scoring import value_of
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from tests.shuffleboard.advice_check import Tries, claim_errors, last_weight_position
from tests.shuffleboard.matches import BRAKING, INCH, START, THREE, R, speed_for
from tests.shuffleboard.positions import position

LAST_WEIGHT = {"scores": {"red": 13, "blue": 14}, "hammer": "red", "in_hand": {"red": 1, "blue": 0}}


@pytest.mark.parametrize(("seed", "base"), [(0, None), (1, None), (2, "european")])
def test_the_chance_and_every_claim_hold_in_independent_tries(seed, base):
    start = last_weight_position(seed, base)
    for best in GAME.coach.suggest(start, START):
        tries = Tries(start, best.delivery, 1500)
        assert best.win == pytest.approx(tries.win, abs=0.04)
        errors = claim_errors(tries, best)
        assert len(errors) >= 2 and max(errors.values()) < 0.04, errors


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.04, "hardly ever"),
        (0.06, "1 time in 10"),
        (0.64, "6 times in 10"),
        (0.96, "nearly always"),
        (1, "every time"),
    ],
)
def test_a_share_is_said_to_the_nearest_tenth(share, words):
    assert str(how_often(share)) == words


def said(start, shot):
    trace = trace_delivery(start.regime, start.state.resting, Side.RED, shot)
    return [str(each) for each in directions(start.regime, shot, trace, lambda index: "it")]


def test_directions_give_the_start_the_aim_and_the_time_of_a_free_slide():
    y = 10 * INCH - R - 0.05
    assert said(position(surface_shape="flat"), Delivery(START, y, 3.9 * BRAKING, math.atan(-(y + 0.1) / 5.9992))) == [
        "Start 50 mm from the left edge.",
        "Aim 100 mm right of the middle of the far end.",
        "Play it at lag speed: a free slide would take 3.9 s.",
    ]


@pytest.mark.parametrize(("radii", "words"), [(0, "full"), (-0.5, "a quarter right"), (1, "half left")])
def test_directions_say_how_thickly_to_hit(radii, words):
    shot = Delivery(START, 0.1 + radii * R, 5 * BRAKING, 0.0, -math.tau)
    assert said(position(blue=[(5.0, 0.1)], surface_shape="flat"), shot)[1:] == [
        f"Hit it {words}.",
        "Play it hard: a free slide would take 5 s.",
        "Twist it clockwise, 1 turns a second.",
    ]


def test_directions_say_where_a_bank_meets_its_cushion():
    shot = Delivery(START, 0.0, 2.0, -math.atan((10 * INCH - R) / 1.5))
    assert said(position("corner", surface_shape="flat"), shot)[1] == "Meet the right cushion 1.8 m from your end."


def test_a_lag_is_named_for_where_it_stops():
    start = position(level=None, surface_wax="fast", surface_shape="convex", rules_foul_line="long", left=(4, 4))
    lags = [each for each in GAME.coach.suggest(start, START) if str(each.idea).startswith("Lag to the")]
    for each in lags:
        (weight,) = GAME.play(start, Shoot(Side.RED, each.delivery, exact=True)).end.state.resting
        assert str(each.idea) == f"Lag to the {value_of(start.regime, weight)}"
    assert lags


def advise(command, tmp_path, scenario, *flags):
    (tmp_path / "position.json").write_text(json.dumps(scenario))
    return command("advise", tmp_path / "position.json", *flags)


def test_the_command_gives_the_closed_forms_chance_where_only_a_three_will_do(command, tmp_path):
    regime = {"base": "horse-collar", "surface": {"crown": 0}, "penalties": {"spin": True, "spin_limit": 1}}
    standing = {**LAST_WEIGHT, "scores": {"red": 50, "blue": 52}}
    status, out, _ = advise(command, tmp_path, {"regime": regime, "match": standing}, "--json")
    ideas = json.loads(out)
    assert status == 0 and [each["win"] for each in ideas] == sorted((each["win"] for each in ideas), reverse=True)
    lag = ideas[0]
    hand = NormalDist(lag["shot"]["speed"], 0.015 * lag["shot"]["speed"])
    assert lag["shot"]["side"] == "red" and abs(lag["shot"]["spin"]) <= 1
    assert lag["win"] == pytest.approx(hand.cdf(speed_for(248 * INCH)) - hand.cdf(speed_for(242 * INCH + R)), abs=0.02)


def test_behind_a_block_at_13_to_14_the_advice_clears_the_three_and_can_be_simulated(command, tmp_path):
    weights = [{"side": "blue", "x": THREE, "y": 0.0}, {"side": "blue", "x": 5.6, "y": 0.01}]
    scenario = {"regime": "knock-off", "weights": weights, "match": LAST_WEIGHT}
    best = json.loads(advise(command, tmp_path, scenario, "--json")[1])[0]
    assert best["text"].startswith("Knock off 2 of Blue's weights. Wins the match") and 0.1 < best["win"] < 0.5
    assert best["text"].index("It knocks off Blue's 1") < best["text"].index("It knocks off Blue's 3")
    assert "1. Knock off 2 of Blue's" in advise(command, tmp_path, scenario)[1]
    (tmp_path / "shot.json").write_text(json.dumps({**scenario, "shot": best["shot"]}))
    assert json.loads(command("simulate", tmp_path / "shot.json")[1])["score"]["blue"] == 0


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ({"regime": "air-hockey"}, "only for shuffleboard"),
        ({"regime": "knock-off", "match": {"in_hand": {"red": 3, "blue": 0}}}, "match.in_hand is 3 for red"),
        ({"regime": "knock-off", "match": {"scores": {"red": -1}}}, "match.scores.red"),
    ],
)
def test_the_command_refuses_what_it_cannot_advise_on(command, tmp_path, scenario, cause):
    status, out, error = advise(command, tmp_path, scenario)
    assert (status, out) == (2, "") and "position.json" in error and cause in error
