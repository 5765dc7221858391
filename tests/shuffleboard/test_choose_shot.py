"""The computer in positions with a known answer, and in whole matches."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from qtboard import load_regime, simulate_shots
from qtboard.games.shuffleboard.ai.choose_shot import choose_shot
from qtboard.games.shuffleboard.game import GAME
from qtboard.games.shuffleboard.levels import HAND_ERRORS, SEARCH_SKILLS
from qtboard.games.shuffleboard.rules.geometry import blast_speed, centres
from qtboard.games.shuffleboard.rules.state import CallName, Code, Stage
from qtboard.match.commands import BeginMatch, PlaceBodies, PlacedBody, RefereeCall
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.physics.plank import Simulator
from tests.benchmarks import baseline
from tests.benchmarks.matches import play_match
from tests.shuffleboard.matches import HANGER, ONE, THREE, TWO
from tests.shuffleboard.positions import as_meant, position

SEEDS = range(5)


def earned(start):
    """Return the points of the frame's last shot, as the computer means it."""
    counted = as_meant(start, choose_shot(start))[1][Code.FRAME_OVER]
    return counted.values["red"], counted.values["blue"]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("base", "x"), [("knock-off", HANGER), ("corner", 3.545)])
def test_with_the_hammer_it_knocks_off_a_lone_hanger(base, x, level):
    for seed in SEEDS:
        start = position(base, blue=[(x, 0.05 * seed - 0.1)], level=level, seed=seed)
        assert as_meant(start, choose_shot(start))[1][Code.KNOCKED_OFF].side is Side.BLUE


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "won",
    [
        {"red": [(TWO, 0.0)], "blue": [(ONE, 0.0)], "score": (13, 14)},
        {"base": "corner", "red": [(3.45, 0.0)], "score": (20, 20)},
        {"base": "horse-collar", "red": [(THREE, 0.0)], "score": (50, 52), "left": (5, 0)},
    ],
    ids=["knock-off", "corner", "horse-collar"],
)
def test_with_the_match_won_no_error_of_the_hand_can_touch_a_weight(won, level):
    start = position(level=level, **won)
    shot, hand = choose_shot(start).delivery, HAND_ERRORS[level]
    errors = np.random.default_rng(0).uniform(-5, 5, (300, 5)) * [0, 0, shot.speed * hand.speed, hand.aim, 0]
    spots = centres(start.state.resting)
    assert (simulate_shots(start.regime, spots, shot + errors).positions[:, :-1] == spots).all()


def test_a_point_short_of_the_match_it_plays_on():
    for seed in SEEDS:
        assert earned(position(red=[(ONE, 0.1)], score=(13, 14), seed=seed))[0] >= 2


def test_it_risks_a_hanger_only_when_nothing_less_will_do():
    def depth(score):
        starts = [position("horse-collar", score=score, seed=seed) for seed in SEEDS]
        shots = [choose_shot(start).delivery for start in starts]
        return simulate_shots(starts[0].regime, [], shots).positions[:, 0, 0].mean()

    # The last weight of the match needs a 3 from 50 points, and a hanger's 13 from 40.
    assert depth((50, 52)) == pytest.approx(THREE + 0.015, abs=0.025)
    assert depth((40, 52)) == pytest.approx(HANGER, abs=0.025)


def test_under_an_exact_finish_it_draws_to_the_band_that_it_needs():
    for seed in SEEDS:
        for needed in (1, 2):
            assert earned(position(score=(15 - needed, 14), seed=seed, rules_exact_finish=True)) == (needed, 0)


def test_it_follows_the_values_of_a_house_rule():
    for seed in SEEDS:
        assert earned(position(seed=seed, scoring_band_one=9, scoring_hanger=0)) == (9, 0)
        assert earned(position(seed=seed, scoring_band_two=9)) == (9, 0)


def test_where_knock_offs_are_barred_it_plays_none():
    for seed in SEEDS:
        start = position("tap-and-draw", blue=[(TWO, 0.0)], seed=seed)
        assert Code.NO_KNOCK_OFF not in as_meant(start, choose_shot(start))[1] and earned(start)[0] >= 2


def test_with_no_way_past_its_own_weights_it_bumps_one_up_to_qualify():
    for seed in SEEDS:
        start = position("horse-collar", red=[(TWO, y) for y in np.linspace(-0.21, 0.21, 7)], seed=seed)
        assert earned(start)[0] >= 15


def test_with_a_shot_to_come_against_it_it_guards_what_wins_the_match():
    covered = 0
    for seed in SEEDS:
        start = position(red=[(THREE, 0.0)], left=(1, 1), score=(12, 14), seed=seed)
        x, y = simulate_shots(start.regime, centres(start.state.resting), [choose_shot(start).delivery]).positions[0, 1]
        covered += x < THREE and abs(y) < start.regime.weights.diameter
    assert covered >= 4


@pytest.mark.parametrize("level", Level)
def test_every_level_banks_on_purpose_in_corner(level):
    start = GAME.play(
        GAME.initial_checkpoint(load_regime("corner"), Lineup(red=Player(level=level), blue=Player(level=level))),
        BeginMatch(),
    ).end
    banks = []
    while start.state.frame < 3:
        command = choose_shot(start)
        if start.state.stage is Stage.SHOT:
            banks.append(Code.CUSHION in as_meant(start, command)[1])
        start = GAME.play(start, command).end
    assert len(banks) >= 18 and all(banks)


def test_a_better_level_reads_more_of_a_leaning_plank():
    def knocks_off(level):
        start = position(blue=[(HANGER, 0.0)], level=level, surface_lean=0.003)
        return Code.KNOCKED_OFF in as_meant(start, choose_shot(start))[1]

    assert knocks_off(Level.CHAMPION) and not knocks_off(Level.NOVICE)


@pytest.mark.parametrize("level", Level)
def test_no_level_comes_near_a_blast_at_an_empty_plank(level):
    for seed in SEEDS:
        start = position(left=(2, 2), level=level, seed=seed, penalties_blast_lengths=1.25)
        assert choose_shot(start).delivery.speed * (1 + 3.9 * HAND_ERRORS[level].speed) < blast_speed(start.regime)


@pytest.mark.parametrize("level", Level)
def test_a_decision_keeps_to_its_budget_and_repeats(level, monkeypatch):
    start = position(red=[(ONE, 0.1)], blue=[(TWO, 0.0)], left=(3, 3), level=level)
    first, spent, play = choose_shot(start), [], Simulator.play
    monkeypatch.setattr(
        Simulator, "play", lambda self, layouts, shots: spent.append(len(shots)) or play(self, layouts, shots)
    )
    assert choose_shot(start) == first
    assert 0.8 * SEARCH_SKILLS[level].budget < sum(spent) <= SEARCH_SKILLS[level].budget


@pytest.mark.parametrize("base", ["knock-off", "corner", "horse-collar"])
def test_red_and_blue_think_alike(base):
    regime = load_regime(base, {"rules": {"target": 5}})
    for start in play_match(regime, Level.LEAGUE, Level.LEAGUE, 3, 0).positions:
        state = start.state
        weights = tuple(weight.updated(side=weight.side.other) for weight in state.weights)
        swapped = state.updated(weights=weights, turn=state.turn.other, hammer=state.hammer.other)
        swapped = swapped.updated(score=state.score[::-1], earned=state.earned[::-1])
        command = choose_shot(start)
        assert choose_shot(replace(start, state=swapped)) == replace(command, side=command.side.other)


def test_it_takes_the_hammer():
    start = position(left=(4, 4))
    start = replace(start, state=start.state.updated(stage=Stage.CHOICE, turn=Side.BLUE))
    assert choose_shot(start) == RefereeCall(CallName.HAMMER, Side.BLUE)


def test_in_practice_it_shoots_from_beside_a_weight_that_lies_in_the_lane():
    start = GAME.initial_checkpoint(load_regime("knock-off"), Lineup(red=Player(level=Level.CLUB), practice=True))
    row = tuple(PlacedBody(Side.BLUE, 0.3, y) for y in np.linspace(-0.21, 0.21, 8))
    start = GAME.play(GAME.play(start, BeginMatch()).end, PlaceBodies(row, Side.RED)).end
    assert GAME.play(start, choose_shot(start)).end.state.shots == 1


def wins(base, red, blue, games, **plain):
    regime = load_regime(base)
    return sum(play_match(regime, red, blue, 7, number, **plain).winner is Side.RED for number in range(games))


@pytest.mark.parametrize("base", ["horse-collar", "tap-and-draw"])
def test_a_league_player_beats_a_novice_at_the_house_games(base):
    assert wins(base, Level.LEAGUE, Level.NOVICE, 3) == 3


@pytest.mark.slow
@pytest.mark.parametrize("base", ["knock-off", "corner"])
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(Level)))
def test_each_level_beats_the_one_below(base, lower, higher):
    assert wins(base, higher, lower, 40) >= 26


@pytest.mark.slow
@pytest.mark.parametrize("base", ["knock-off", "corner"])
def test_the_champion_beats_a_plain_player_with_the_same_hand(base):
    assert wins(base, Level.CHAMPION, Level.CHAMPION, 40, blue_decides=baseline.decide) >= 28
