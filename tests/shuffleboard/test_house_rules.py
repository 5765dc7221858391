"""A fourth zone, a fixed number of frames, changing ends, the extra point and doubles."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from qtboard import InputError, load_regime
from qtboard.games.regimes import regimes_folder
from qtboard.games.shuffleboard.ai import win_probability
from qtboard.games.shuffleboard.ai.choose_shot import choose_shot
from qtboard.games.shuffleboard.ai.rollout import Rollout
from qtboard.games.shuffleboard.game import GAME
from qtboard.games.shuffleboard.rules import match_flow
from qtboard.games.shuffleboard.rules.shot import judge_resting
from qtboard.games.shuffleboard.rules.state import Weight
from qtboard.match.commands import Delivery
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.play.practice import PracticePosition
from qtboard.replay.recording import Recording
from tests.benchmarks.matches import play_match
from tests.oracles import scoring as literal
from tests.shuffleboard.matches import HANGER, ONE, START, THREE, TWO, Match, speed_for
from tests.shuffleboard.positions import as_meant, position
from tests.shuffleboard.test_rollouts import HANDS, win_model_with
from tests.shuffleboard.test_scoring import SIDES, L, counter, random_layout

RED, BLUE = Side
INCH, R = literal.INCH, int(literal.R)


def both_counts(name, weights, overrides=None):
    """Return the referee's count and the search's, which must agree."""
    regime = load_regime(name, overrides)
    placed = [judge_resting(regime, Weight(side=SIDES[side], x=x / 1e6, y=y / 1e6)) for side, x, y, _ in weights]
    rollout = Rollout(regime, placed, [RED], HANDS)
    return {counter(name, overrides)(weights), tuple(rollout.points_now()[0])}


@pytest.mark.parametrize(("inches", "before", "after"), [(72, 0, 1), (18, 1, 2), (12, 2, 3), (6, 3, 4), (0, 4, 5)])
def test_european_is_scored_to_the_micrometre_at_each_line(inches, before, after):
    last = L - inches * INCH + R if inches else L - R - 1  # the radius is 0.75 µm more than R
    for x, value in ((last, before), (last + 1, after)):
        assert (literal.european_value(x) or 0) == value
        assert both_counts("european", [(1, x, 0, False)]) == {(0, value)}


@pytest.mark.parametrize(("inches", "before", "after"), [(72, 0, 1), (12, 1, 2), (6, 2, 3), (0, 3, 13)])
def test_baseball_is_scored_to_the_micrometre_at_each_line(inches, before, after):
    last, three = L - inches * INCH + R if inches else L - R - 1, (0, L - 3 * INCH, 5 * INCH, False)
    for x, value in ((last, before), (last + 1, after)):
        weights = [three, (0, x, 0, False)]
        assert both_counts("baseball", weights) == {(3 + value, 0)} == {(literal.horse_collar(weights), 0)}
        assert both_counts("baseball", weights[1:]) == {(value if value >= 3 else 0, 0)}


@pytest.mark.parametrize("layouts", [100, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_layouts_of_both_games(layouts):
    rng, lines = random.Random(5), [L - inches * INCH for inches in (72, 18, 12, 6)]
    for _ in range(layouts):
        weights = random_layout(rng, L, lines)
        assert both_counts("european", weights) == {literal.knock_off(weights, literal.european_value)}, weights
        weights = random_layout(rng, L, lines, sides=(0,))
        assert both_counts("baseball", weights) == {(literal.horse_collar(weights), 0)}, weights


@pytest.mark.parametrize(
    ("name", "weights", "points"),
    [
        ("knock-off", [(0, 247), (0, 245), (0, 200)], (5 + 4 + 2, 0)),
        ("knock-off", [(1, 245), (0, 200)], (0, 3)),
        ("corner", [(0, 100), (0, 120)], (0 + 2, 0)),  # short of the 1-line is no zone
        ("horse-collar", [(0, 239)], (0, 0)),  # a 2 that is worth 3 does not qualify
        ("horse-collar", [(0, 239), (0, 245)], (3 + 4, 0)),
    ],
)
def test_the_extra_point_is_one_more_in_every_zone(name, weights, points):
    weights = [(side, inches * INCH, 0, False) for side, inches in weights]
    assert both_counts(name, weights, {"players": {"red_extra_point": True}}) == {points}


def test_the_chance_to_win_knows_whose_the_extra_point_is():
    model = win_probability.WinModel(load_regime("knock-off", {"players": {"blue_extra_point": True}}), HANDS)
    assert model.before_frame((0, 0), RED) < 0.4


@pytest.mark.parametrize(
    "rounds", [[(52, 0)] + [(0, 3)] * 8, [(3, 0), (0, 3)] + [(0, 0)] * 8 + [(3, 13)]], ids=["past 51", "a tie"]
)
def test_baseball_ends_after_nine_rounds_unless_it_is_level(rounds):
    match, stops = Match("baseball", rules_weights_per_side=4), {0: [], 3: [THREE], 13: [HANGER], 52: [HANGER] * 4}
    for red, blue in rounds:
        assert match.state.winner is None
        match.frame(stops[red], stops[blue])
    assert (match.state.winner.slot, match.state.frame) == literal.baseball_winner(rounds)


@pytest.mark.parametrize("rules", [{}, {"win_by": 2, "opener": "non_scorer"}])
def test_the_chances_of_fixed_frames_agree_with_every_way_that_the_match_can_go(monkeypatch, rules):
    samples = [[(3, 0), (1, 0), (0, 0), (0, 1)], [(0, 2), (0, 1), (1, 1), (1, 0)]]
    regime, model = win_model_with(monkeypatch, samples, frames=4, **rules)
    reached, wins = {((1, 2), RED): 1.0}, 0.0
    for frame in range(2, 60):
        before, reached = reached, {}
        for (score, hammer), chance in before.items():
            for earned in samples[hammer.slot]:
                after = tuple(np.add(score, earned) - min(np.add(score, earned)))
                key = after, match_flow.next_hammer(regime, hammer, earned)
                if winner := match_flow.winner_of(regime, after, frame):
                    wins += chance / 4 * (winner is RED)
                else:
                    reached[key] = reached.get(key, 0.0) + chance / 4
    assert model.before_frame((1, 2), RED, frame=2) == pytest.approx(wins, abs=1e-6)


def test_a_lead_is_safe_only_in_the_last_frame():
    start = position("baseball", red=[(THREE, 0.0)], left=(3, 0), score=(60, 61))
    last = replace(start, state=start.state.updated(frame=9))
    assert "short" in as_meant(last, choose_shot(last))[1]  # it throws the shot away
    assert "short" not in as_meant(start, choose_shot(start))[1]
    assert GAME.coach.win_probability(start) < 0.8 < GAME.coach.win_probability(last)
    assert GAME.coach.suggest(last, START)[0].win == 1.0


@pytest.mark.parametrize("name", ["european", "baseball"])
@pytest.mark.parametrize("games", [1, pytest.param(20, marks=pytest.mark.slow)])
def test_computer_games_finish(name, games):
    for number in range(games):
        played = play_match(load_regime(name), Level.NOVICE, Level.CLUB, 11, number)
        assert played.score[played.winner.slot] > played.score[played.winner.other.slot]
        assert max(played.score) >= 15 if name == "european" else played.positions[-1].state.frame >= 9


def test_fixed_frames_have_no_exact_finish_and_a_4_line_lies_beyond_the_3_line():
    with pytest.raises(InputError, match="has no target"):
        load_regime("baseball", {"rules": {"exact_finish": True}})
    with pytest.raises(InputError, match=r"table\.four_line is .* out of order"):
        load_regime("european", {"table": {"four_line": "12 in"}})


@pytest.mark.parametrize(
    ("shape", "change_ends", "sign"), [("lean", True, -1), ("lean", False, 1), ("warped", True, 1)]
)
def test_changing_ends_reverses_a_lean_and_not_a_warp(shape, change_ends, sign):
    match, drifts = Match(surface_shape=shape, rules_change_ends=change_ends, rules_weights_per_side=1), []
    delivery = Delivery(START, 0.0, speed_for(TWO), 0.0)
    for _ in range(3):
        side, scenario = match.state.turn, GAME.scenarios.describe(match.end, delivery)
        practice = PracticePosition.of(match.end, delivery)
        resumed = Recording.begin(practice.regime, Lineup(), practice.scenario()).line.end
        match.deliver(*delivery)
        drifts.append(match.state.resting[0].y)
        assert GAME.scenarios.simulate(match.end.regime, scenario)["weights"][0]["y"] == pytest.approx(drifts[-1])
        preview = GAME.controls.preview(resumed, delivery)
        assert preview.samples[-1, side.slot, 1] == pytest.approx(drifts[-1])
        match.frame()
    assert abs(drifts[0]) > 0.001 and drifts == pytest.approx([drifts[0], sign * drifts[0], drifts[0]])


def test_the_computer_allows_for_the_lean_from_either_end():
    first = position(surface_shape="lean", surface_lean=0.002, rules_change_ends=True, blue=[(THREE, 0.0)])
    for start in (first, replace(first, state=first.state.updated(frame=2))):
        assert "knocked_off" in as_meant(start, choose_shot(start))[1]


def test_in_doubles_the_partner_shoots_and_the_pair_wins():
    lineup = Lineup(red=Player(name="Ann", partner="Bob"), blue=Player(name="Cy", partner="Dee"))
    match = Match(lineup=lineup, players_doubles=True, rules_target=4)
    events = match.frame(red=[ONE])
    assert (str(match.display.sides[0].role), str(match.display.headline[-1])) == ("Bob is at this end", "Bob to shoot")
    last = match.frame(red=[THREE])
    assert [match.words(events[code]) for code in ("scores", "frame")] == [
        "Ann scores 1, which makes it 1–0.",
        "Frame 2: Bob shoots first.",
    ]
    assert [match.words(last[code]) for code in ("gone", "scores", "won")] == [
        "Dee's shot falls into the gutter.",
        "Bob scores 3, which makes it 4–0.",
        "Ann and Bob win, 4 to 0.",
    ]
    assert str(match.display.verdict) == "Ann and Bob win, 4 to 0"


@pytest.mark.parametrize(("name", "by_file"), [("european", True), ("baseball", False)])
def test_a_saved_regime_keeps_a_name_that_a_built_in_one_took_later(command, name, by_file):
    assert json.loads(command("regime", "show", name, "--json")[1])["base"] == name
    regimes_folder().mkdir(parents=True)
    file, title = (name, "Ours") if by_file else ("ours", name.title())
    (regimes_folder() / f"{file}.toml").write_text(f'base = "corner"\nname = "{title}"')
    assert json.loads(command("regime", "show", name, "--json")[1])["base"] == "corner"
