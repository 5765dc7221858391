"""The computer's players. tests/benchmarks/air_hockey.py has the same trials at full size."""

import itertools
import math

import numpy as np
import pytest

from qtboard.match.events import Mark
from qtboard.match.players import Level
from tests.air_hockey.drills import computer_game, draw_shots, health, save_rate
from tests.air_hockey.matches import BLUE, MIDDLE, RED, L, Match, R, W, practice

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
