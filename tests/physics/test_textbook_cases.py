"""Unequal masses, restitution 1 and a puck with no drag, against closed forms and the conservation laws."""

import math

import numpy as np
import pytest

import qtboard
from qtboard import InputError, load_regime
from qtboard.games.air_hockey.game import GAME as AIR_HOCKEY
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.shuffleboard.ai.rollout import Rollout
from qtboard.games.shuffleboard.rules.state import Weight
from qtboard.games.shuffleboard.scenarios import simulate
from qtboard.match.controls import HandError
from qtboard.match.players import Side
from qtboard.physics.plank import trace_shot
from qtboard.physics.rink.free_puck import predict_goal
from tests.physics.plank.cases import BRAKING, FLAT, R, harsh_case, ordinary_case

LOSSLESS = {
    "puck": {"drag": 0, "rim_drag": 0},
    "rails": {"restitution": 1, "friction": 0},
    "mallet": {"restitution": 1},
}


def weighted(blue_mass, restitution=0.55):
    weights = {"mass": 0.3, "blue_mass": blue_mass, "restitution": restitution}
    return load_regime("knock-off", {"surface": {"crown": 0}, "weights": weights})


@pytest.mark.parametrize(("blue", "restitution"), [(0.6, 0.55), (0.9, 1.0), (0.15, 1.0), (2.0, 0.2)])
def test_unequal_weights_stop_where_the_closed_form_says_in_scenarios_batches_and_the_search(blue, restitution):
    regime, shot = weighted(blue, restitution), (1.0, 0.0, 2.0, 0.0, 0.0)
    speed = math.sqrt(4 - 2 * BRAKING * (2 - 2 * R))
    red_leaves, blue_leaves = (0.3 - restitution * blue) / (0.3 + blue), (1 + restitution) * 0.3 / (0.3 + blue)
    stops = [
        x + share * abs(share) * speed**2 / (2 * BRAKING) for x, share in ((3, blue_leaves), (3 - 2 * R, red_leaves))
    ]

    scenario = {"weights": [{"side": "blue", "x": 3, "y": 0}], "shot": {"side": "red", "x": 1, "y": 0, "speed": 2}}
    assert [weight["x"] for weight in simulate(regime, scenario)["weights"]] == pytest.approx(stops, abs=1e-6)
    batch = qtboard.simulate_shots(regime, [[3, 0]], [shot], ["blue", "red"])
    assert batch.positions[0, :, 0] == pytest.approx(stops, abs=1e-6)
    rollout = Rollout(regime, [Weight(side=Side.BLUE, x=3, y=0)], [Side.RED], (HandError(0, 0),) * 2)
    assert rollout.deliver(np.array([shot]))[0, 0, 0] == pytest.approx(stops[0], abs=1e-3)


def test_every_contact_in_random_shots_conserves_momentum():
    contacts = 0
    for seed in range(40):
        plank, weights, shot = ordinary_case(seed, FLAT, 7)
        masses = np.random.default_rng(seed).uniform(0.05, 2.0, 8)
        trace = trace_shot(plank, weights, shot, 1.0, tuple(masses))
        for impact in (impact for impact in trace.impacts if impact.kind == "contact"):
            pair = [impact.first, impact.second]
            before, after = (masses[pair] @ state[pair, 2:4] for state in trace.states[trace.times == impact.time])
            assert after == pytest.approx(before, abs=1e-9), seed
            contacts += 1
    assert contacts > 40


def test_unequal_weights_that_stay_in_contact_move_as_one_body():
    """A spinning weight feels less friction, so it pushes the other along."""
    plank = FLAT._replace(restitution=0.0)
    trace = trace_shot(plank, [[1 + 2 * R, 0]], [1, 0, 2, 0, 80], 1000.0, (0.9, 0.3))
    assert trace.states[trace.times == 0][-1, :, 2] == pytest.approx([0.5, 0.5])
    alone = trace_shot(plank, [], [1, 0, 0.5, 0, 80], 1000.0)
    slowing = (0.9 * BRAKING + 0.3 * (0.5 - alone.states[20, 0, 2]) / 0.02) / 1.2
    assert trace.states[np.searchsorted(trace.times, 0.02), :, 2] == pytest.approx([0.5 - 0.02 * slowing] * 2, abs=1e-4)


def test_the_harshest_shots_end_with_the_most_unequal_weights():
    for seed in range(20):
        plank, weights, shot = harsh_case(seed)
        masses = tuple(np.random.default_rng(seed).choice([0.05, 2.0], len(weights) + 1))
        assert np.isfinite(trace_shot(plank, weights, shot, 1.0, masses).positions).all(), seed


def test_masses_that_cannot_be_told_or_are_too_small_are_refused():
    for sides in (None, ["blue"], ["blue", "green"], 5):
        with pytest.raises(InputError, match='must list "red" or "blue"'):
            qtboard.simulate_shots(weighted(0.6), [[3, 0]], [(1, 0, 2, 0, 0)], sides)
    with pytest.raises(InputError, match="at least 50 g, or 0"):
        weighted(0.01)


def test_a_puck_with_no_losses_keeps_its_speed_and_nothing_waits_for_it_to_stop():
    regime = load_regime("air-hockey", LOSSLESS)
    scenario = {"puck": {"x": 0.5, "y": 0, "speed": 2, "angle": math.pi / 2}}
    result = AIR_HOCKEY.scenarios.simulate(regime, scenario)
    assert (result["outcome"], result["duration"]) == ("moving", 3600)
    assert AIR_HOCKEY.scenarios.measure(regime, scenario)["distance"].value.value == pytest.approx(7200)
    assert not predict_goal(rink_of(regime), (0.5, 0.0, 1e-15, 2.0, 0.0))[0]
