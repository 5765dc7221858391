"""The search's own copies of the rules, its charts and its table of chances."""

import math

import numpy as np
import pytest

from qtboard import load_regime, simulate_shots
from qtboard.games.shuffleboard.ai import rollout, win_probability
from qtboard.games.shuffleboard.ai.aim_table import DOUBLE_BANKS
from qtboard.games.shuffleboard.ai.candidate_shots import PICKS_PER_SHOT, candidate_shots
from qtboard.games.shuffleboard.ai.reply_search import points_after_best_reply
from qtboard.games.shuffleboard.ai.rollout import Rollout, limit_depth
from qtboard.games.shuffleboard.ai.sampling import quasi_random, sample_noise
from qtboard.games.shuffleboard.rules import match_flow
from qtboard.games.shuffleboard.rules.geometry import centres, plank_of
from qtboard.games.shuffleboard.rules.hand_error import NO_ERROR
from qtboard.games.shuffleboard.rules.scoring import tally
from qtboard.games.shuffleboard.rules.shot import judge_resting, judge_shot
from qtboard.games.shuffleboard.rules.state import Status, Weight
from qtboard.match.controls import HandError
from qtboard.match.players import Side
from qtboard.physics.plank import trace_shot
from tests.physics.plank.cases import SHAPES, scatter

RED, BLUE = Side
HANDS = (HandError(0.015, 0.003),) * 2
REGIMES = ["knock-off", "corner", "horse-collar", "tap-and-draw"]


@pytest.mark.parametrize("qualifier", [0, 3])
@pytest.mark.parametrize("counts", ["leading", "all"])
@pytest.mark.parametrize("ties", ["dead_heat", "cancel"])
@pytest.mark.parametrize("base", ["knock-off", "corner"])
def test_the_search_counts_as_the_referee_does(base, ties, counts, qualifier):
    regime = load_regime(base, {"scoring": {"ties": ties, "counts": counts, "qualifier": qualifier}})
    random, table, radius = np.random.default_rng(0), regime.table, regime.radius
    lines = [regime.foul_x, *(table.length - far for far in (0.6096, table.two_line, table.three_line, 2 * radius))]
    scored = 0
    for _ in range(150):
        # Weights crowd on the lines and within the tie margin of each other.
        depths = random.choice(random.choice(lines, 3), 7) + radius + random.choice([0, 3e-4, 5e-4, 8e-4, 0.02], 7)
        sides, lanes = random.integers(2, size=7), random.choice([0.0, table.width / 2 - radius, -table.width / 2], 7)
        weights = [
            judge_resting(regime, Weight(side=(RED, BLUE)[side], x=x, y=y, protected=random.random() < 0.1))
            for side, x, y in zip(sides, depths, lanes, strict=True)
        ]
        rollouts, expected = Rollout(regime, weights, [RED], HANDS), tally(regime, weights).points
        assert tuple(rollouts.score(rollouts.layout[None])[0]) == expected, weights
        scored += any(expected)
    assert scored > 15


@pytest.mark.parametrize(
    ("base", "rules"),
    [*((base, {}) for base in REGIMES), ("corner", {"put_back_unbanked": False, "knock_offs": False})],
)
def test_the_search_rules_on_a_shot_as_the_referee_does(base, rules):
    regime, random, put_back = load_regime(base, {"rules": rules}), np.random.default_rng(1), 0
    for seed in range(6):
        spots = scatter(random, plank_of(regime), 6, depth=2.0 if seed else 0.4)
        weights = [
            judge_resting(regime, Weight(side=(RED, BLUE)[index % 2], x=x, y=y, protected=index == seed))
            for index, (x, y) in enumerate(spots)
        ]
        rollouts = Rollout(regime, weights, [RED], HANDS)
        shots = candidate_shots(rollouts, 0.3, quasi_random(18, PICKS_PER_SHOT, seed))
        shots[::3, 3] = np.arctan2(spots[:, 1] - shots[::3, 1], spots[:, 0] - 0.3)  # straight, where a bank is due
        layouts = rollouts.deliver(shots)
        for shot, found, points in zip(shots, layouts, rollouts.score(layouts), strict=True):
            outcome = judge_shot(regime, weights, RED, trace_shot(plank_of(regime), spots, shot, rate=1.0))
            expected = centres(outcome.ruled)
            expected[[weight.status is not Status.IN_PLAY for weight in outcome.ruled]] = np.nan
            np.testing.assert_allclose(found, expected, atol=2e-3)
            assert tuple(points) == tally(regime, outcome.ruled).points
            put_back += outcome.put_back
    assert bool(put_back) == (base in ("corner", "tap-and-draw"))


@pytest.mark.parametrize(
    ("base", "shape"),
    [
        *(("knock-off", shape) for shape in SHAPES if shape != "deep concave"),
        ("corner", "concave"),
        ("corner", "warped"),
    ],
)
def test_every_route_of_the_chart_stops_where_it_is_asked(base, shape):
    regime = load_regime(base, {"surface": {"shape": shape}})
    wishes = np.column_stack(
        [regime.table.length - 0.05 - quasi_random(60, 1, 0), (quasi_random(60, 3, 1)[:, 1] - 0.5) * 0.3]
    )
    shots = Rollout(regime, (), [RED], HANDS).aim(0.3, np.column_stack([wishes, [0] * 60, np.arange(60) / 60]))
    results = simulate_shots(regime, [], shots)
    assert np.linalg.norm(results.positions[:, 0] - wishes, axis=1).max() < regime.radius / 3
    assert (results.banked == regime.rules.bank_required).all() and len(set(shots[:, 1])) >= 5


def test_a_route_goes_round_a_weight_that_is_in_the_way():
    regime = load_regime("knock-off")
    weights = [Weight(side=BLUE, x=6.1, y=0.0), Weight(side=BLUE, x=3.5, y=0.0)]
    points = Rollout(regime, weights, [RED], (NO_ERROR, NO_ERROR)).play_out(None, sample_noise(20, 1, 0))
    assert (points[:, 0] > 0).all()


def test_trials_come_out_the_same_on_any_number_of_threads(monkeypatch):
    rollouts, noise = Rollout(load_regime("corner"), (), [RED, BLUE, RED], HANDS), sample_noise(900, 3, 0)
    whole = rollouts.play_out(None, noise)
    monkeypatch.setattr(rollout, "CHUNK", 50)
    monkeypatch.setattr(rollout, "spare_cores", lambda: 4)
    assert (rollouts.play_out(None, noise) == whole).all() and len(np.unique(whole, axis=0)) > 3


@pytest.mark.parametrize(
    ("to_come", "depth", "kept"),
    [
        ("rbrbrb", 3, "rbrb"),
        ("rbrbr", 3, "rbr"),
        ("rbrbr", 0, "r"),
        ("rbrb", 0, "r"),
        ("rb", 3, "rb"),
        ("rrrr", 2, "rrr"),
    ],
)
def test_a_shortened_frame_still_ends_with_the_hammer(to_come, depth, kept):
    sides = {"r": RED, "b": BLUE}
    assert limit_depth([sides[letter] for letter in to_come], depth) == [sides[letter] for letter in kept]


def win_model_with(monkeypatch, samples, **rules):
    monkeypatch.setattr(
        win_probability, "_frame_counts", lambda *_: [(np.array(sample), np.ones(len(sample))) for sample in samples]
    )
    monkeypatch.setattr(win_probability, "EXACT_FINISH_RATE", 0.0)
    regime = load_regime("knock-off", {"rules": rules})
    return regime, win_probability.WinModel(regime, HANDS)


def test_the_chance_of_a_race_of_single_points_has_its_closed_form(monkeypatch):
    sample = [(1, 0), (1, 0), (0, 1), (0, 0)]
    _, race = win_model_with(monkeypatch, [sample, sample], target=5)
    wins = sum(math.comb(7, won) * (2 / 3) ** won * (1 / 3) ** (7 - won) for won in range(3, 8))
    assert race.before_frame((2, 0), RED) == pytest.approx(wins)
    _, deuce = win_model_with(monkeypatch, [sample, sample], target=5, win_by=2)
    assert deuce.before_frame((9, 9), BLUE) == pytest.approx(4 / 5)


def test_a_match_that_nobody_can_win_is_even(monkeypatch):
    _, race = win_model_with(monkeypatch, [[(0, 0)], [(0, 0)]])
    assert race.before_frame((3, 0), RED) == pytest.approx(0.5)


@pytest.mark.parametrize(
    "rules", [{}, {"exact_finish": True}, {"win_by": 3, "opener": "non_scorer"}, {"opener": "same"}]
)
def test_the_table_of_chances_agrees_with_matches_that_the_referee_scores(monkeypatch, rules):
    samples = [[(3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (2, 1)], [(0, 3), (0, 1), (0, 2), (0, 0), (1, 0), (1, 1)]]
    regime, race = win_model_with(monkeypatch, samples, target=6, **rules)
    random, wins = np.random.default_rng(0), 0
    for _ in range(4000):
        score, hammer = (1, 2), RED
        while not (winner := match_flow.winner_of(regime, score)):
            earned = samples[hammer.slot][random.integers(6)]
            for side in Side:
                if not match_flow.overshoots(regime, score, side, earned[side.slot]):
                    score = match_flow.add_points(score, side, earned[side.slot])
            hammer = match_flow.next_hammer(regime, hammer, earned)
        wins += winner is RED
    assert race.before_frame((1, 2), RED) == pytest.approx(wins / 4000, abs=0.025)


@pytest.mark.parametrize(
    ("base", "spin", "routes"), [("knock-off", 45, ()), ("corner", 45, ()), ("corner", 0, DOUBLE_BANKS)]
)
def test_spun_shots_and_double_banks_stop_where_they_are_asked(base, spin, routes):
    regime = load_regime(base)
    wishes = np.column_stack([regime.table.length - np.linspace(0.1, 0.5, 12), np.linspace(-0.12, 0.12, 12)])
    targets = np.column_stack([wishes, [0] * 12, np.arange(12) / 12])
    for shot, wish in zip(Rollout(regime, (), [RED], HANDS).aim(0.3, targets, spin, routes), wishes, strict=True):
        trace = trace_shot(plank_of(regime), (), shot, rate=1.0)
        assert math.dist(trace.positions[0], wish) < regime.radius / (1 if routes else 3) and abs(shot[4]) == spin
        assert len(trace.impacts) == (2 if routes else regime.rules.bank_required)


def test_the_searched_reply_leaves_a_won_match_alone_where_the_policy_would_shoot_on():
    # Blue needs exactly the 3 that it has, so a further point spoils it.
    regime, noise = load_regime("knock-off"), sample_noise(200, 2, 0)
    rollouts = Rollout(regime, [Weight(side=BLUE, x=6.07, y=0.0), Weight(side=BLUE, x=2.0, y=0.2)], [RED, BLUE], HANDS)
    thrown_away = np.repeat([[0.3, 0.0, 1.0, 0.0, 0.0]], 200, axis=0)
    searched = points_after_best_reply(rollouts, rollouts.deliver(thrown_away), noise, lambda p: 1.0 * (p[:, 1] != 3))
    assert (searched[:, 1] == 3).all() and (rollouts.play_out(thrown_away, noise)[:, 1] == 3).mean() < 0.5
