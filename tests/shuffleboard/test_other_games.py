"""Corner and the house games, reached through play."""

import math
from pathlib import Path

import numpy as np
import pytest

from qtboard.games.shuffleboard.rules.geometry import plank_of
from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody
from qtboard.match.players import Lineup, Side
from qtboard.physics.plank import speed_to_reach
from qtboard.replay.format.archive import load
from qtboard.replay.verify import verify
from tests.shuffleboard.matches import HANGER, INCH, ONE, START, THREE, TWO, Match, R

RED, BLUE = Side.RED, Side.BLUE
L = 140 * INCH


def bank(match, x, y, route=0, stop=None):
    """Bank towards a point, and stop there or at `stop`."""
    delivery = Delivery(START, 0.0, 1.0, 0.0)
    angle = match.recording.game.controls.aim(match.end, delivery, (x, y), route)
    return match.deliver(
        START, 0.0, speed_to_reach(plank_of(match.end.regime), START, 0.0, angle, 0.0, stop or x), angle
    )


def lag(seed=1):
    match = Match("corner", Lineup(seed=seed), players_first_hammer="lag")
    return match, match.state.turn


@pytest.mark.parametrize("route", [0, 1])
@pytest.mark.parametrize("y", [-0.2, 0.0, 0.1])
def test_a_bank_arrives_where_it_was_aimed(route, y):
    match = Match("corner")
    assert bank(match, L - 0.1, y * (1, -1)[route], route)["cushion"]
    rock = match.state.weights[0]
    assert (rock.x, rock.y) == pytest.approx((L - 0.1, y * (1, -1)[route]), abs=1e-4)


def test_a_rock_with_no_bank_is_dead_and_all_that_it_moved_is_put_back():
    match = Match("corner")
    bank(match, L - 0.05, 0.0)
    events = match.shoot(L + 0.2, y=0.0)
    assert match.words(events["no_bank"]) == "No bank: the rock touched no cushion, so it is dead."
    assert events["no_bank"].rule == ""
    assert "put_back" in events
    assert match.live == [("red", pytest.approx(L - 0.05, abs=1e-5))]


def test_putting_back_is_a_setting():
    match = Match("corner", rules_put_back_unbanked=False)
    bank(match, L - 0.05, 0.0)
    match.shoot(L + 0.2, y=0.0)
    assert match.live == []


def test_a_banked_rock_short_of_the_centre_line_is_dead():
    match = Match("corner")
    assert "centre line" in match.words(bank(match, L / 2 + R - 0.01, 0.1)["short"])
    assert match.live == []


def test_a_corner_is_worth_five_and_beats_a_deeper_hanger():
    match = Match("corner")
    bank(match, L - 0.005, 0.0)
    assert match.words(bank(match, L - 0.02, -0.24)["rests"]) == "A corner for Blue! It is worth 5."
    match.frame()
    assert (match.state.score, str(match.display.headline[0])) == ((0, 5), "End 2")


def test_level_rocks_cancel_and_the_next_one_scores():
    match = Match("corner")
    for x, y in ((L - 0.1, 0.1), (L - 0.1003, -0.1), (L - 0.5, -0.05)):
        bank(match, x, y)
    assert "cancelled" in match.frame()
    assert match.state.score == (1, 0)


def test_the_deeper_lag_chooses_who_goes_first():
    match, first = lag()
    bank(match, L - 0.3, 0.1)
    bank(match, L - 0.1, -0.1)
    assert (match.state.turn, match.state.score) == (first.other, (0, 0))
    match.send(match.display.choices[1].call)
    assert (match.state.turn, match.state.frame, match.live, match.state.in_hand(first)) == (first.other, 1, [], 4)


def test_a_toss_picks_who_lags_first():
    assert {lag(seed)[1] for seed in range(12)} == {RED, BLUE}


def test_a_lag_is_shot_again_if_neither_is_live_or_they_are_level():
    match, first = lag()
    match.shoot(L - 0.1)
    assert "Neither" in match.words(match.shoot(L + 1)["lag_again"])
    bank(match, L - 0.1, 0.1)
    assert "level" in match.words(bank(match, L - 0.1002, -0.1)["lag_again"])
    assert (match.state.turn, match.state.frame, match.live) == (first, 0, [])


def test_a_toss_follows_the_third_void_lag_and_no_lag_is_in_the_statistics():
    match, _ = lag()
    events = [match.shoot(L + 1) for _ in range(6)]
    assert ["lag_again" in each for each in events[1::2]] == [True, True, False]
    assert "there is a toss" in match.words(events[-1]["toss"])
    assert all(each.fault is None for each in verify(match.recording))
    match.send(match.display.choices[0].call)
    bank(match, L - 0.1, 0.1)
    statistics = match.recording.game.report(match.end.regime, match.recording.line.events).statistics
    assert sorted((each.total, each.count) for each in statistics if each.key == "bank_rate") == [(0, 0), (1, 1)]


def test_a_replay_from_before_the_toss_with_many_void_lags_still_verifies():
    recording = load(Path(__file__).parent / "void-lags-1.qtreplay")
    assert sum(event.code == "lag_again" for event in recording.line.events) == 4
    assert all(each.fault is None for each in verify(recording))


@pytest.mark.parametrize(("stop", "left"), [(L + 0.2, 1), (L + 9.0, 0)])
def test_knocking_the_lag_off_gives_the_choice_away(stop, left):
    match, first = lag()
    bank(match, L - 0.01, 0.0)
    bank(match, L - 0.01, 0.0, stop=stop)
    assert (match.state.turn, len(match.live), len(match.display.choices)) == (first, left, 2)


def test_horse_collar_needs_a_three_and_gives_each_side_the_empty_plank():
    match = Match("horse-collar")
    for stop in [TWO] * 7:
        match.shoot(stop)
        assert match.state.turn is RED
    assert "unqualified" in match.shoot(ONE)
    assert (match.state.turn, match.live, match.state.score) == (BLUE, [], (0, 0))
    match.frame(blue=(HANGER, TWO, ONE, 170 * INCH))
    assert (match.state.score, match.state.turn) == ((0, 13 + 2 + 1), RED)


def test_horse_collar_is_won_after_equal_turns_and_a_tie_plays_on():
    match = Match("horse-collar")
    match.frame(red=[HANGER] * 4, blue=[HANGER] * 4)
    assert (match.state.score, match.state.winner) == ((52, 52), None)
    match.frame(red=[THREE], blue=[THREE, ONE])
    assert (match.state.score, match.state.winner) == ((55, 56), BLUE)


def test_tap_and_draw_undoes_a_knock_off():
    match = Match("tap-and-draw")
    match.shoot(THREE, y=0.0)
    assert "no_knock_off" in match.shoot(THREE + 0.5, y=0.0)
    assert match.live == [("red", pytest.approx(THREE))]


def test_in_tap_and_draw_ones_own_weights_stay_off():
    match = Match("tap-and-draw", Lineup(practice=True))
    match.send(PlaceBodies((PlacedBody(RED, THREE, 0.0),)))
    match.shoot(THREE + 0.5, y=0.0)
    assert match.live == [("red", pytest.approx(THREE - 2 * R + (0.5 + 2 * R) * (0.45 / 2) ** 2))]


@pytest.mark.parametrize("name", ["knock-off", "corner", "horse-collar", "tap-and-draw"])
def test_the_preview_is_the_shot(name):
    match, rng = Match(name, surface_shape="warped", rules_target=999), np.random.default_rng(5)
    controls = match.recording.game.controls
    for _ in range(20):
        delivery = Delivery(START, rng.uniform(-0.1, 0.1), 1.0, 0.0, rng.uniform(-20, 20))
        delivery = delivery._replace(angle=controls.aim(match.end, delivery, (match.end.regime.table.length, 0.0), 0))
        speeds = controls.speeds(match.end, delivery)
        assert 0 < speeds.live < speeds.scoring < speeds.edge < speeds.hardest < math.inf
        delivery = delivery._replace(speed=rng.uniform(speeds.scoring, 1.05 * speeds.edge))
        preview = controls.preview(match.end, delivery)
        match.deliver(*delivery)
        played = match.recording.line.transitions[-1].samples[: len(preview.times)]
        np.testing.assert_array_equal(played, preview.samples.astype(np.float32))
