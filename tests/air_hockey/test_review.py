"""The review of shots and goals. tests/benchmarks/air_hockey.py checks many more goals by replaying them."""

import math

import numpy as np
import pytest

from qtboard.analysis.rally_review import RallyReviews, costliest_habits
from qtboard.games.air_hockey.shots import shots_of
from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.drawing import Polygon
from qtboard.match.events import Mark
from qtboard.match.players import Level, Player
from qtboard.play.practice import position_at
from tests.air_hockey.drills import computer_game
from tests.air_hockey.goal_check import saved_when_replayed
from tests.air_hockey.matches import BLUE, MIDDLE, RED, TOUCHING, L, M, Match, practice

UNDER = 0.62  # rad from (0.95, 0): off the left rail, into the left corner


def strike(match, x, y, heading, stroke=None, pause=0.0, blue=(L - 0.25, 0.0)):
    """Have red hit a resting puck at 5 m/s, on the line of centres `heading`, with a stroke in its own direction."""
    along = np.array([math.cos(stroke or heading), math.sin(stroke or heading)])
    contact = (x - TOUCHING * math.cos(heading), y - TOUCHING * math.sin(heading))
    path = [contact + along * steps * 5 / 120 for steps in (-3.5, -2.5, -1.5, -0.5, 0.5)]
    match.send(PlaceBodies((PlacedBody(None, x, y), PlacedBody(RED, M, 0.5), PlacedBody(BLUE, *blue))))
    match.wait(0.5)
    match.send(PlaceBodies((PlacedBody(RED, *path[0].tolist()),)))
    match.wait(pause + 0.02)
    match.steer(RED, path)
    match.wait(0.45)
    return RallyReviews().shots(match.line)


def said(shot):
    return " ".join(map(str, shot.goal.sentences))


def test_an_under_is_named_timed_and_explained():
    match = practice()
    shot = strike(match, 0.95, 0.0, UNDER)[0]
    assert str(shot.kind) == "Under bank" and shot.side is RED
    assert shot.speed == pytest.approx(5 * 1.88 * 1.34 / (1.34 + 0.04536), rel=0.01)
    assert shot.flight == match.events("practice_goal")[0].time - match.events("touch")[0].time
    assert said(shot).startswith("Under bank off the left rail, 0.2") and "too far out and" in said(shot)
    assert said(shot).endswith("too far right.") and shot.goal.place[1] > 0


@pytest.mark.parametrize(
    ("kind", "y", "heading", "stroke", "pause", "blue"),
    [
        ("Cross", 0.2, math.atan2(-0.3, L - 0.95), None, 0.0, (L - M, 0.05)),
        ("Straight shot", 0.2, math.atan2(-0.1, L - 0.95), None, 0.0, (L - M, -0.05)),
        ("Cut", 0.0, 0.11, -0.2, 0.0, (L - M, -0.05)),
        ("Over bank", 0.0, 0.70, None, 0.0, (L - M, 0.14)),
        ("Under bank, delayed", 0.0, UNDER, None, 0.5, (L - 0.25, 0.0)),
    ],
)
def test_kinds_of_shot(kind, y, heading, stroke, pause, blue):
    shot = strike(practice(), 0.95, y, heading, stroke, pause, blue)[0]
    assert (str(shot.kind), str(shot.result)) == (kind, "Goal")


def test_saved_and_wide_shots():
    assert str(strike(practice(), 0.95, 0.0, 0.01)[0].result) == "Saved"
    assert str(strike(practice(), 0.95, 0.0, 0.25)[0].result) == "Wide"


def test_the_lanes_drawn_are_those_that_were_open():
    """A mallet on the goal's left half leaves no straight lane there."""
    shapes = strike(practice(), 0.95, 0.0, -0.06, blue=(L - M, 0.07))[0].goal.draw()
    lanes = [shape.points for shape in shapes if isinstance(shape, Polygon)]
    straight = [lane for lane in lanes if lane[0][0] < 1 and lane[1][0] == pytest.approx(L)]
    assert len(straight) == 1 and len(lanes) == 5  # and each rail has a lane of two legs
    # Its inner edge grazes the mallet.
    inner = math.atan2(0.07, L - M - 0.95) - math.asin(TOUCHING / math.hypot(0.07, L - M - 0.95))
    assert max(y for x, y in straight[0][1:3]) == pytest.approx((L - 0.95) * math.tan(inner), abs=0.006)


def test_the_costliest_habit_is_the_commonest_way_to_concede():
    match = practice()
    for heading, blue in ((UNDER, (L - 0.25, 0.0)), (-UNDER, (L - 0.25, 0.0)), (-0.07, (L - M, 0.05))):
        shots = strike(match, 0.95, 0.0, heading, blue=blue)
        match.wait_for("serve")
    (habit,) = costliest_habits(shots, match.recording.lineup)
    assert str(habit).startswith("Blue's costliest habit: staying out when a bank comes, in 2 of 3 goals.")


def test_an_own_goal():
    shot = strike(practice(), 0.3, 0.0, math.pi)[0]
    assert shot.goal.conceded_by is RED and said(shot).startswith("Own goal by Red") and shot.goal.place is None
    (way,) = shot.goal.draw()
    assert (way.points[0], way.points[-1]) == (pytest.approx((0.3, 0), abs=1e-3), pytest.approx((0, 0), abs=1e-3))


def test_a_goal_struck_on_the_centreline_has_its_shot():
    """Red's first shot comes back from the far rail to the line, and red strikes it again there."""
    match = practice(red=(0.9, 0.3), blue=(L - M, -0.5))
    match.place(0.9 + TOUCHING + 0.1, 0.3)
    match.strike(RED, 0.9)
    while match.puck[2] > 0 or match.puck[0] > MIDDLE + 0.045:
        match.wait(1 / 120)
    x, y = match.puck[:2]
    heading = math.atan2(-y, L - x)
    path = [(x - 0.02 - d * math.cos(heading), y - d * math.sin(heading)) for d in TOUCHING + np.arange(2, -2, -1) / 24]
    match.send(PlaceBodies((PlacedBody(RED, *map(float, path[0])),)))
    match.steer(RED, path)
    goal = match.wait_for("practice_goal", 1)
    assert len(match.events("shot")) == 1
    assert [shot.goal for shot in shots_of(match.line.end.regime, match.line.events)] == [None, goal]
    assert match.recording.game.shot_table(match.line.transitions)["goal"].tolist() == [False, True]


def test_every_goal_is_reviewed_and_is_saved_by_a_mallet_where_the_review_says():
    saved, left_alone = [], []
    for seed, levels in enumerate([(Level.NOVICE, Level.CLUB), (Level.LEAGUE, Level.LEAGUE)]):
        recording = computer_game(*levels, seed)
        goals = RallyReviews(goals_only=True).shots(recording.line)
        assert [shot.goal.time for shot in goals] == [e.time for e in recording.line.events if e.mark is Mark.GOAL]
        for shot in (shot for shot in goals if shot.goal.place):
            stood = recording.line.moment(shot.time).bodies[1 + shot.side.other.slot, :2]
            saved.append(saved_when_replayed(recording, shot, shot.goal.place))
            left_alone.append(saved_when_replayed(recording, shot, stood))
    assert len(saved) > 10 and np.mean(saved) >= 0.9 and np.mean(left_alone) < 0.4


@pytest.mark.parametrize("games_won", [0, 1])
def test_practice_keeps_the_mallets_and_the_computer(games_won):
    match = Match({"rules.format": "set", "rules.target": 1}, blue=Level.CLUB)
    for _ in range(4 * games_won):
        match.call("misconduct", BLUE)
    match.wait(3)
    match.serve_to(RED).move(RED, *match.own(RED, 0.4, 0.2))
    assert match.state.changed_ends == bool(games_won)
    before = [match.own(RED, *body[:2]) for body in (match.puck, match.mallet(RED), match.mallet(BLUE))]
    recording = position_at(match.recording, match.time).recording()
    assert recording.lineup.practice and recording.lineup.blue == Player(level=Level.CLUB)
    assert recording.game.bodies(recording.line.end)[:, :2] == pytest.approx(np.array(before), abs=1e-6)
