"""One weight alone, against closed forms and published figures."""

import math

import numpy as np
import pytest

from qtboard.physics.plank import Simulator, play_shots, speed_to_reach, trace_shot
from qtboard.physics.plank.friction import CELLS, force_and_torque, friction_table
from qtboard.physics.plank.model import Accuracy
from tests.oracles.plank_solver import disc_friction, solve_shot
from tests.physics.plank.cases import BRAKING, CORNER, FLAT, SHAPES, WAXES, G, R


def stop(plank, *shot):
    return play_shots(plank, [], [shot]).positions[0, 0]


@pytest.mark.parametrize(
    ("ratio", "force", "torque"),
    [(0.5, 0.48384, 0.54775), (1.0, 8 / (3 * math.pi), 8 / (9 * math.pi)), (2.0, 0.96769, 0.12781)],
)
def test_friction_has_the_published_values(ratio, force, torque):
    assert np.ravel(force_and_torque(np.array([ratio]))) == pytest.approx([force, torque], abs=5e-6)
    assert disc_friction(ratio) == pytest.approx((force, torque), abs=5e-6)


def test_the_friction_table_agrees_with_quadrature_between_its_nodes():
    for cell in range(CELLS):
        share = (cell + 0.5) / CELLS
        tabled = friction_table()[cell] @ 0.5 ** np.arange(4) * [share, 1 - share]
        assert tabled == pytest.approx(disc_friction(share / (1 - share)), abs=2e-6)


@pytest.mark.parametrize("friction", [0.015, *WAXES, 0.2])
def test_a_flat_slide_is_a_steady_deceleration(friction):
    speed = math.sqrt(2 * friction * G * 5.9)
    slide = trace_shot(FLAT._replace(friction=friction), [], [0.3, 0.1, speed, 0, 0])
    assert slide.positions[0] == pytest.approx([6.2, 0.1], abs=1e-12)
    assert slide.duration == pytest.approx(speed / (friction * G), abs=1e-12)
    assert slide.states[:, 0, 2] == pytest.approx(speed - friction * G * slide.times, abs=1e-12)


def test_a_full_slide_takes_from_3_3_to_5_2_seconds_on_the_three_waxes():
    planks = [FLAT._replace(friction=friction) for friction in WAXES]
    shots = [[0.3, 0, speed_to_reach(plank, 0.3, 0, 0, 0, plank.length), 0, 0] for plank in planks]
    times = [trace_shot(plank, [], shot).duration for plank, shot in zip(planks, shots, strict=True)]
    assert (round(min(times), 1), round(max(times), 1)) == (3.3, 5.2)


@pytest.mark.parametrize("radius", [R, 0.027])
@pytest.mark.parametrize(("beyond", "falls"), [(-1e-8, False), (0.0, False), (1e-8, True)])
def test_the_largest_overhang_is_the_radius(radius, beyond, falls):
    speed = math.sqrt(2 * BRAKING * (FLAT.length + beyond - 0.3))
    results = play_shots(FLAT._replace(radius=radius), [], [[0.3, 0, speed, 0, 0]])
    assert results.fallen[0, 0] == falls
    assert FLAT.length - 2e-8 < results.positions[0, 0, 0] <= FLAT.length


@pytest.mark.parametrize(("angle", "edge"), [(math.pi / 2, (1, 0.254)), (-math.pi / 2, (1, -0.254)), (math.pi, (0, 0))])
def test_a_weight_is_reported_where_it_fell(angle, edge):
    slide = trace_shot(FLAT, [], [1, 0, 2, angle, 0])
    (fall,) = slide.impacts
    assert slide.positions[0] == pytest.approx(edge, abs=1e-9)
    assert (fall.kind, fall.time) == ("fall", slide.duration)
    assert fall.speed == pytest.approx(math.sqrt(4 - 2 * BRAKING * math.dist(edge, (1, 0))))


@pytest.mark.parametrize(("beyond", "falls"), [(-1e-6, False), (1e-6, True)])
def test_a_brief_trip_over_the_side_on_a_curved_path_is_a_fall(beyond, falls):
    plank = FLAT._replace(lean=-0.004)  # an even slope, so the path can be shifted sideways
    swing = trace_shot(plank, [], [0.3, 0, 2.5, 0.02, 0], rate=20_000).states[:, 0, 1]
    assert swing.max() > swing[-1] + 0.05
    start = plank.width / 2 - swing.max() + beyond
    assert play_shots(plank, [], [[0.3, start, 2.5, 0.02, 0]]).fallen[0, 0] == falls


@pytest.mark.parametrize("friction", WAXES)
def test_drift_follows_the_first_order_law_with_an_error_of_second_order(friction):
    def error(crown):
        _, y = stop(FLAT._replace(crown=crown, friction=friction), 0.3, 0.1, math.sqrt(2 * friction * G * 5), 0, 0)
        return y - 0.1 - crown * 0.1 * 5 / (friction * 0.254**2)

    assert abs(error(-1e-5)) < 1e-5
    assert error(-4e-5) / error(-2e-5) == pytest.approx(4, rel=0.02)


def test_nothing_drifts_from_the_centre_line():
    assert stop(FLAT._replace(crown=3e-4), 0.3, 0, 2.8, 0, 0)[1] == 0


@pytest.mark.parametrize("spin", [10, -60, 300])
def test_slide_and_spin_end_together_at_the_published_ratio(spin):
    slide = trace_shot(FLAT._replace(length=50.0), [], [0.3, 0, 2.8, 0, spin], rate=2000)
    _, y, speed, _, spins, _ = slide.states[:-1, 0].T
    assert (speed > 0).all() and (spins * spin > 0).all() and (y == 0).all()
    distance = abs(speed / (R * abs(spins)) - 0.653)
    assert distance[-1] < distance[0] / 3


def test_the_published_ratio_is_kept_all_the_way():
    _, _, speed, _, spin, _ = trace_shot(FLAT, [], [0.3, 0, 1, 0, 1 / (0.653 * R)]).states[:-1, 0].T
    assert speed / (R * spin) == pytest.approx(0.653, abs=2e-4)


def test_spin_lengthens_a_slide():
    gain = (stop(FLAT, 0, 0, 2.8, 0, 20)[0] / stop(FLAT, 0, 0, 2.8, 0, 0)[0] - 1) * 100
    assert gain == pytest.approx(1.11, abs=0.005)


@pytest.mark.parametrize("spin", [1e-3, -20, 300])
def test_pure_spin_runs_down_in_place(spin):
    slide = trace_shot(FLAT, [], [1, 0.1, 0, 0, spin])
    assert slide.duration == pytest.approx(3 * R * abs(spin) / (4 * BRAKING))
    assert slide.states[-1, 0] == pytest.approx([1, 0.1, 0, 0, 0, spin * slide.duration / 2])


def test_a_spinning_weight_creeps_down_a_slope_that_holds_a_still_one():
    plank = FLAT._replace(lean=5e-4)
    assert tuple(stop(plank, 1, 0, 0, 0, 0)) == (1, 0)
    crept = stop(plank, 1, 0, 0, 0, 100)
    assert crept[1] > 0.005
    assert crept == pytest.approx(solve_shot(plank, [], [1, 0, 0, 0, 100]).positions[0], abs=1e-6)


def test_the_integrator_is_of_fifth_order():
    plank, shot = FLAT._replace(crown=-3e-3, friction=0.045), [0.3, 0.15, 2.2, 0, 0]
    exact = solve_shot(plank, [], shot).positions[0]
    steps, errors = [], []
    for tolerance in np.geomspace(1e-6, 1e-10, 9):
        simulator = Simulator(plank, 0, Accuracy(tolerance))
        errors.append(math.dist(simulator.play([], shot).positions[0, 0], exact))
        steps.append(simulator.events)
    order = -np.polyfit(np.log(steps), np.log(errors), 1)[0]
    assert 4.5 < order < 6.5


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("base", "angle", "spin"), [(FLAT, 0.005, 0), (FLAT, 0, 40), (CORNER, 0.2, -10)])
def test_speed_to_reach_stops_a_weight_where_asked(shape, base, angle, spin):
    plank = base._replace(**SHAPES[shape])
    speeds = [speed_to_reach(plank, 0.3, 0.02, angle, spin, plank.length + past) for past in (-0.3, 0, 0.1, 3)]
    assert stop(plank, 0.3, 0.02, speeds[0], angle, spin)[0] == pytest.approx(plank.length - 0.3, abs=1e-5)
    assert (np.diff(speeds) > 0).all()


def test_speed_to_reach_has_a_closed_form_on_the_flat_and_is_bounded():
    assert speed_to_reach(FLAT, 0.3, 0, 0, 0, 10.3) == pytest.approx(math.sqrt(20 * BRAKING))
    assert speed_to_reach(FLAT, 0.3, 0, 0, 0, 0.2) == 0
    assert speed_to_reach(FLAT, 0.3, 0, math.pi, 0, 5) == pytest.approx(15)
