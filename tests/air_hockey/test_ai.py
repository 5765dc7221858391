"""The computer's players. tests/benchmarks/air_hockey.py has the same trials at full size."""

import itertools
import math

import numpy as np
import pytest

from qtboard.match.events import Mark
from qtboard.match.players import Level, Player, Side, Style
from tests.air_hockey import sparring
from tests.air_hockey.drills import computer_game, draw_shots, health, save_rate
from tests.air_hockey.matches import BLUE, MIDDLE, RED, L, Match, R, W, practice
from tests.air_hockey.set_shots import corner_told, holds, set_shots

SIDE = W / 2 - R
REACTIONS = dict(zip(Level, (0.340, 0.235, 0.150, 0.090), strict=True))
RESTING_PLACES = {
    "left corner": (L - R, SIDE),
    "right corner": (L - R, -SIDE),
    "end rail": (L - R, 0.3),
    "beside the post": (L - R, 0.16),
    "left rail": (L - 0.4, SIDE),
    "right rail": (L - 0.9, -SIDE),
    "behind the mallet": (L - 0.12, 0.0),
    "centre": (MIDDLE, 0.0),
    "far edge of the line": (MIDDLE - 0.04, 0.2),
    "line and rail": (MIDDLE, SIDE),
}


@pytest.mark.pitfall("opponent frees the puck")
@pytest.mark.parametrize("place", RESTING_PLACES)
@pytest.mark.parametrize("pressure", [0, 400])
def test_it_frees_a_resting_puck_within_seven_seconds(place, pressure):
    for level in Level:
        match = practice({"air.pressure": pressure}, blue=(L - 0.3, 0.0), level=level)
        match.place(*RESTING_PLACES[place])
        match.wait(7)
        assert match.events("half", "practice_goal")[0].code == "half"
        assert RED in [event.side for event in match.events("half")]


@pytest.mark.parametrize("level", Level)
def test_it_sees_the_puck_one_reaction_time_late(level):
    """Two shots differ from the moment of their launch, and its mallet cannot tell them apart any sooner."""
    paths = []
    for angle in (0.06, -0.06):
        match = practice(blue=(L - 0.2, 0.0), level=level)
        match.place(0.5, 0.0)
        match.wait(1)
        match.launch(0.5, 0.0, 2.0, angle)
        match.wait(0.5)
        paths.append(match.line.transitions[-1].command.controls[:, 1])
    parted = np.argmax((paths[0] != paths[1]).any(axis=1)) / 120
    assert REACTIONS[level] <= parted <= REACTIONS[level] + 0.02
    assert f"{REACTIONS[level] * 1000:.0f} ms" in str(match.display.sides[1].role)


def test_saves_rise_with_level_and_banks_beat_each_level():
    direct, banks = draw_shots(150, bank=False), draw_shots(150, bank=True)
    rates = [save_rate(level, direct) for level in Level]
    assert save_rate(None, direct) < rates[0] and rates == sorted(rates)
    for level, rate, published in zip(Level, rates, (0.597, 0.771, 0.944, 0.993), strict=True):
        assert rate == pytest.approx(published, abs=3 * math.sqrt(published * (1 - published) / 150))
        assert save_rate(level, banks) < rate


@pytest.mark.parametrize(("weaker", "stronger"), list(itertools.pairwise(Level)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert sum(computer_game(weaker, stronger, seed).line.end.state.winner is BLUE for seed in range(6)) >= 4


@pytest.mark.parametrize(("level", "pressure"), list(zip(Level, (100, 1600, 200, 800), strict=True)))
def test_a_game_ends_cleanly_within_the_limits_of_a_person(level, pressure):
    recording = computer_game(level, level, 7, {"air": {"pressure": pressure}})
    line, found = recording.line, health(recording)
    assert line.end.state.winner and line.duration < 600
    assert found.into_rail < 1e-6 and found.into_mallet < 1e-6 and found[2:] == (0, 0, 0)
    samples = line.samples(0, line.duration)[1]
    assert np.hypot(samples[:, 1:, 2], samples[:, 1:, 3]).max() <= 6.0 + 1e-5
    assert samples[:, 1, 0].max() < MIDDLE < samples[:, 2, 0].min()
    assert not any(event.code == "false_start" for event in line.events)


def test_it_traps_sets_up_and_shoots_straight_and_off_the_rails():
    line = computer_game(Level.LEAGUE, Level.LEAGUE, 2).line
    traps = set_ups = 0
    for touch in (event for event in line.events if event.mark is Mark.CONTACT):
        before, after = (np.hypot(*line.moment(touch.time + gap).bodies[0, 2:4]) for gap in (-0.02, 0.02))
        traps += before > 1.2 and after < 0.4
        set_ups += before < 0.1 and 0.15 < after < 1.6
    banks = [event.values["banks"] for event in line.events if event.code == "shot" and event.values["on_target"]]
    assert min(traps, set_ups, banks.count(0), banks.count(1)) >= 3


def test_the_champion_shoots_from_drifts_and_hides_its_shots():
    line = computer_game(Level.CHAMPION, Level.CHAMPION, 3).line
    shots = set_shots(line, RED) + set_shots(line, BLUE)
    assert np.mean([shot.drift > 0.4 for shot in shots]) >= 0.4
    assert np.mean([shot.cut > 10 for shot in shots]) >= 0.15
    assert np.mean(holds(line, RED) > 3) > 0.1 and not any(event.code == "seven_seconds" for event in line.events)
    assert corner_told(shots) < 0.75
    assert max(abs(shot.lined_up) for shot in shots if shot.bank and shot.drift > 0.4) < W, "a bank looks straight"


@pytest.mark.parametrize(("level", "y"), [(Level.LEAGUE, 0.08), (Level.CHAMPION, -0.08)])
def test_it_shoots_at_the_open_side(level, y):
    shots = sparring.shots_at_parked(level, 0.15, y, 15, seed=1)
    assert len(shots) >= 12 and np.mean([shot.arrives * y < 0 for shot in shots]) >= 0.8


def test_it_learns_to_stop_a_shot_that_is_repeated():
    goals = np.array([sparring.goals_by_repeating(Level.CLUB, sparring.UNDER, 20, seed) for seed in range(3)])
    assert goals[:, :5].mean() > 0.6 and goals[:, -5:].mean() < 0.3


def test_it_pulls_back_for_a_bank_that_is_lined_up_and_so_can_be_fooled():
    """Red lines up on the left rail and never strikes."""
    places = []
    for red in ((0.1, 0.5), (0.95 - 0.2 * math.cos(0.62), -0.2 * math.sin(0.62))):
        match = practice(red=red, blue=(L - 0.25, 0.0), level=Level.LEAGUE, style=Style.TRICKSTER)
        match.place(0.95, 0.0)
        match.wait(0.6)
        places.append(match.mallet(BLUE)[:2])
    assert L - places[0][0] > 0.2 and abs(places[0][1]) < 0.03
    assert L - places[1][0] < 0.13 and places[1][1] > 0.06


def test_the_styles_differ_in_attack_and_each_has_its_weakness():
    banks, held = {}, {}
    for style in (Style.BLASTER, Style.BANKER, Style.TRICKSTER):
        line = computer_game(*[Player(level=Level.LEAGUE, style=style)] * 2, 1).line
        banks[style] = np.mean([shot.bank for side in Side for shot in set_shots(line, side)])
        held[style] = np.percentile(holds(line, RED), 75)
    assert banks[Style.BLASTER] < 0.25 and banks[Style.BANKER] > 0.75
    assert held[Style.BLASTER] < 2 and held[Style.TRICKSTER] > 3
    direct, banked = draw_shots(50, bank=False), draw_shots(50, bank=True)
    assert save_rate("club", direct, Style.BANKER) < save_rate("club", direct, Style.BLASTER)
    assert save_rate("club", banked, Style.BLASTER) < save_rate("club", banked, Style.BANKER)


@pytest.mark.parametrize("level", [Level.NOVICE, Level.CHAMPION])
def test_a_game_finishes_with_the_slowest_mallets(level):
    assert computer_game(level, level, 1, {"mallet": {"speed": 1}}).line.end.state.winner


def test_a_puck_deep_in_the_mouth_is_served_again():
    match = practice(blue=(L - 0.3, 0.0), level=Level.CLUB)
    match.place(L - 0.01, 0.0)
    match.wait_for("serve", 15)
    in_a_match = Match(blue=Level.CLUB, scenario={"puck": {"x": L - 0.01, "y": 0.0}})
    assert in_a_match.wait_for("serve", 9).side is RED and in_a_match.state.score == (0, 0)


def test_it_scores_a_free_shot():
    match = Match(red="league")
    match.call("goal_tending", BLUE)
    assert match.wait_for("goal", 3).side is RED


@pytest.mark.parametrize(
    "changes",
    [
        {"air": {"pressure": 0}},
        {"table": {"length": 0.8, "width": 0.4}},
        {"table": {"length": 4, "width": 2}},
        {"puck": {"diameter": 0.04}},
        {"rails": {"restitution": 0.1, "friction": 1}},
    ],
)
def test_it_plays_on_odd_tables(changes):
    recording = computer_game(Level.CLUB, Level.LEAGUE, 1, changes)
    found = health(recording)
    assert recording.line.end.state.winner
    assert found.into_rail < 1e-6 and found.into_mallet < 1e-4 and not found.through
