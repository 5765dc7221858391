"""A shot played again differs by what was changed, and by nothing else."""

import math

import numpy as np
import pytest

from qtboard.core.errors import InputError
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Delivery, Shoot, StepRally
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import VX, VY, X, Y
from qtboard.play.practice import position_at
from qtboard.play.what_if import DeliveryChange, WhatIf, keep_as_variation, play_what_if, shot_at, what_if_keys
from qtboard.replay.recording import Recording
from qtboard.replay.verify import verify
from tests.replay.matches import GAMES, begin, everything, played


def end_of(take, shot, columns=(X, Y)):
    return take.line.moment(min(take.stop, take.last)).bodies[shot.row, list(columns)].tolist()


def test_the_settings_on_offer_are_those_that_change_a_shot():
    assert {key.partition(".")[0] for key in what_if_keys(load_regime("knock-off"))} == {"surface", "weights"}
    assert {"air.pressure", "puck.drag", "puck.mass"} < set(what_if_keys(load_regime("air-hockey")))


@pytest.mark.parametrize("name", GAMES)
def test_with_nothing_changed_it_is_the_recorded_shot(name):
    recording = played(name)
    before = everything(recording)
    for time in np.linspace(0, recording.line.duration - 6, 25):
        shot = shot_at(recording, time)
        take = play_what_if(shot, WhatIf())
        assert (take.start, take.stop) == pytest.approx((shot.recorded.start, shot.recorded.stop))
        for at in np.linspace(take.start, min(take.stop, take.last), 7):
            np.testing.assert_allclose(take.line.moment(at).bodies, recording.line.moment(at).bodies, atol=1e-5)
    assert everything(recording) == before


@pytest.mark.parametrize(
    ("supposition", "ratio"),
    [(WhatIf({"surface.friction": 0.075}), 0.06 / 0.075), (WhatIf(delivery_change=DeliveryChange(speed=-0.1)), 0.9**2)],
)
def test_a_slide_goes_as_the_square_of_the_speed_over_the_friction(supposition, ratio):
    """The hand's error is in the recorded shot, and is not drawn again."""
    flat = {"surface": {"crown": 0, "friction": 0.06}, "players": {"first_hammer": "blue", "hand": "novice"}}
    recording = begin("knock-off", overrides=flat)
    recording.play(Shoot(Side.RED, Delivery(0.3, 0.0, 2.4, 0.0)))
    shot = shot_at(recording, 1.0)
    assert shot.delivery.speed != 2.4
    recorded, supposed = (
        math.dist(end_of(t, shot), (0.3, 0)) for t in (shot.recorded, play_what_if(shot, supposition))
    )
    assert supposed / recorded == pytest.approx(ratio, rel=1e-5)


def launched(pressure):
    recording = Recording.begin(load_regime("air-hockey", {"air": {"pressure": pressure}}), Lineup(practice=True))
    recording.play(Shoot(Side.RED, Delivery(0.7, 0.0, 1.0, math.pi / 2)))
    recording.play(StepRally(np.full((720, 2, 3), np.nan, np.float32)))
    return recording


def test_another_pressure_is_the_flight_on_a_table_that_always_had_it():
    shot, other = shot_at(launched(800.0), 1.0), launched(150.0)
    take = play_what_if(shot, WhatIf({"air.pressure": 150.0}))
    assert math.dist(end_of(take, shot), end_of(shot.recorded, shot)) > 0.01
    assert end_of(take, shot) == pytest.approx(other.line.moment(take.last).bodies[0, [X, Y]].tolist(), abs=1e-6)


def test_a_struck_puck_can_be_turned_but_that_is_not_a_line_of_the_match():
    recording = played("air-hockey")
    strike = max((e for e in recording.line.events if e.mark is Mark.CONTACT), key=lambda e: e.values["speed"])
    shot, turned = shot_at(recording, strike.time + 0.001), WhatIf(delivery_change=DeliveryChange(speed=0.2, angle=0.1))
    take = play_what_if(shot, turned)
    recorded, supposed = (complex(*t.line.moment(take.start).bodies[0, [VX, VY]]) for t in (shot.recorded, take))
    assert supposed / recorded == pytest.approx(1.2 * complex(math.cos(0.1), math.sin(0.1)), rel=1e-5)
    assert not shot.can_keep(turned)


@pytest.mark.parametrize(
    ("name", "supposition"),
    [
        ("knock-off", WhatIf({"surface.wax": "slow"}, DeliveryChange(angle=0.002))),
        ("air-hockey", WhatIf({"air.pressure": 100.0})),
    ],
)
def test_a_kept_what_if_is_a_line_that_verifies(name, supposition):
    recording = played(name)
    main, shot = recording.line, shot_at(recording, 15.0)
    take = play_what_if(shot, supposition)
    line = keep_as_variation(recording, shot, take)
    assert recording.lines == [main, line]
    np.testing.assert_array_equal(line.moment(take.last).bodies, take.line.moment(take.last).bodies)
    assert not any(finding.fault for finding in verify(recording))


def test_a_delivery_from_off_the_plank_is_refused():
    with pytest.raises(InputError, match=r"shot\.y"):
        play_what_if(shot_at(played("knock-off"), 15.0), WhatIf(delivery_change=DeliveryChange(y=0.5)))


@pytest.mark.parametrize("name", GAMES)
def test_a_match_with_no_shot_has_none(name):
    assert shot_at(begin(name), 0.0) is None


def test_any_moment_of_a_rally_is_a_scenario_and_a_goal_is_practised_from_its_strike():
    recording = played("air-hockey")
    for time in np.linspace(0, recording.line.duration, 60):
        drill = position_at(recording, time)
        assert recording.game.scenarios.simulate(drill.regime, drill.scenario())["duration"] >= 0
    goal = next(event for event in recording.line.events if event.mark is Mark.GOAL)
    drill = position_at(recording, goal.time + 0.3)
    flight = recording.game.scenarios.simulate(drill.regime, drill.scenario())
    assert flight["outcome"].startswith("goal")
    assert flight["duration"] == pytest.approx(goal.time - shot_at(recording, goal.time).recorded.start, abs=0.01)


@pytest.mark.parametrize(
    ("name", "key", "value"), [("knock-off", "weights.diameter", 0.04), ("air-hockey", "puck.mass", 0.1)]
)
def test_a_setting_that_would_wait_for_the_next_frame_or_serve_applies_at_once_but_cannot_be_kept(name, key, value):
    shot, what_if = shot_at(played(name, 45), 20.0), WhatIf({key: value})
    run = play_what_if(shot, what_if)
    assert run.line.moment(run.start).regime.value(key) == value and run.stop > run.start
    assert not shot.can_keep(what_if)
