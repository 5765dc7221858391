"""The keeper and the feeders."""

import pytest

from qtboard.analysis.rally_review import RallyReviews
from qtboard.match.players import Level, Style
from tests.air_hockey.matches import BLUE, RED, L, M, practice


@pytest.mark.parametrize("pressure", [0, 400])
def test_the_keeper_sends_the_puck_gently_back(pressure):
    match = practice({"air.pressure": pressure}, blue=(L - 0.25, 0.0), level=Level.CLUB, style=Style.KEEPER)
    for y in (-0.3, 0.0, 0.4):
        match.place(L - 0.6, y)
        assert match.wait_for("shot", 4).values["speed"] < (1.0 if pressure else 3.0)
    assert not match.events("practice_goal") and not any(shot.values["on_target"] for shot in match.events("shot"))


@pytest.mark.parametrize(
    ("style", "kinds"),
    [
        (Style.STRAIGHT_FEEDER, {"Straight", "Cross", "Cut"}),
        (Style.UNDER_FEEDER, {"Under"}),
        (Style.OVER_FEEDER, {"Over"}),
    ],
)
def test_a_feeder_plays_its_shot(style, kinds):
    """Red stands in a corner, out of the way, so a bank is named by the corner of the goal that it reaches."""
    match = practice(red=(M, 0.5), level=Level.LEAGUE, style=style)
    for _ in range(8):
        match.place(L - 0.7, 0.0)
        match.wait_for("practice_goal", 8)
    shots = RallyReviews().shots(match.line)
    assert {shot.side for shot in shots} == {BLUE} and {shot.goal.conceded_by for shot in shots} == {RED}
    assert {str(shot.kind).split()[0].rstrip(",") for shot in shots} <= kinds
    assert len({goal.values["y"] > 0 for goal in match.events("practice_goal")}) == 2
