"""Impacts and lasting contact, against closed forms and the conservation laws."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp

from qtboard import load_regime
from qtboard.games.shuffleboard.rules.geometry import plank_of
from qtboard.physics.plank import Simulator, play_shots, trace_shot
from qtboard.physics.plank.model import Accuracy
from tests.oracles.plank_solver import rates
from tests.physics.plank.cases import BRAKING, CORNER, FLAT, G, R, energy, harsh_case, ordinary_case, overlap

ON_CUSHION = CORNER.width / 2 - R


@pytest.mark.parametrize("restitution", [0, 0.55, 1])
def test_a_head_on_contact_shares_the_speed_by_the_restitution(restitution):
    slide = trace_shot(FLAT._replace(restitution=restitution), [[2, 0]], [1, 0, 2, 0, 0])
    speed = math.sqrt(4 - 2 * BRAKING * (1 - 2 * R))
    runs = [((1 + sign * restitution) * speed / 2) ** 2 / (2 * BRAKING) for sign in (1, -1)]
    assert slide.positions[:, 0] == pytest.approx([2 + runs[0], 2 - 2 * R + runs[1]], abs=1e-6)
    assert slide.impacts == (pytest.approx(((2 - speed) / BRAKING, "contact", 0, 1, speed)),)


def test_touching_without_closing_is_no_contact():
    slide = trace_shot(CORNER, [[1 - 2 * R, ON_CUSHION], [1, ON_CUSHION - 2 * R]], [1, ON_CUSHION, 1, 0, 0])
    assert (slide.impacts, slide.banked, slide.struck.any()) == ((), False, False)


def test_simultaneous_contacts_take_the_lowest_index_first():
    pair = np.array([[2, R], [2, -R]])
    first, second, _ = play_shots(FLAT, pair, [[1, 0, 1.3, 0, 0]]).positions[0]
    swapped = play_shots(FLAT, pair[::-1], [[1, 0, 1.3, 0, 0]]).positions[0]
    assert first[0] > second[0] + 0.001
    assert swapped[:2] == pytest.approx(np.array([first, second]) * [1, -1])


def test_an_elastic_row_passes_the_blow_to_its_last_weight():
    row = [[2 + 2 * R * index, 0] for index in range(7)]
    positions = play_shots(FLAT._replace(restitution=1.0), row, [[1, 0, 2, 0, 0]]).positions[0]
    assert positions[:6] == pytest.approx(np.array(row[:6]), abs=1e-8)
    assert positions[6, 0] == pytest.approx(row[6][0] + 4 / (2 * BRAKING) - (1 - 2 * R))


@pytest.mark.parametrize("count", [2, 7, 31])
@pytest.mark.pitfall("weights in line")
def test_a_dead_row_moves_off_as_one_lump(count):
    row = np.array([[2 + 2 * R * index, 0] for index in range(count)])
    positions = play_shots(FLAT._replace(restitution=0.0), row, [[2 - 2 * R, 0, 3, 0, 0]]).positions[0]
    assert positions[:-1, 0] - row[:, 0] == pytest.approx((3 / (count + 1)) ** 2 / (2 * BRAKING), abs=2e-6)


@pytest.mark.parametrize("depth", [1e-3, 1e-5, 1e-7, -1e-7, -1e-5])
@pytest.mark.pitfall("no body passes through another")
def test_the_finest_graze_is_found_on_a_curved_path(depth):
    plank, shot = FLAT._replace(crown=-3e-3), [0.3, 0.15, 2.9, 0, 0]
    for x, y, vx, vy, _, _ in trace_shot(plank, [], shot).states[40:-20:23, 0]:
        for side in (1, -1):
            spot = np.array([x, y]) + side * (2 * R - depth) * np.array([-vy, vx]) / math.hypot(vx, vy)
            assert trace_shot(plank, [spot], shot, rate=1).struck[0] == (depth > 0)


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("speed", [1.0, 1.5, 2.1])
def test_a_shot_along_a_cushion_s_line_misses_its_end_unless_it_overlaps(side, speed):
    slide = trace_shot(CORNER, [], [0.2, side * ON_CUSHION, speed, 0, 0])
    assert not slide.banked
    assert slide.positions[0] == pytest.approx([0.2 + speed**2 / (2 * BRAKING), side * ON_CUSHION], abs=1e-7)
    assert trace_shot(CORNER, [], [0.2, side * (ON_CUSHION + 1e-8), speed, 0, 0]).banked


def test_a_cushion_rebounds_by_its_restitution_and_friction():
    slide = trace_shot(CORNER, [], [0.7, 0, 1.5, 0.5, 0])
    before, after = slide.states[slide.times == slide.impacts[0].time, 0]
    drag = 0.1 * 1.8 * before[3]
    assert before[1] == pytest.approx(ON_CUSHION)
    assert after[2:5] == pytest.approx([before[2] - drag, -0.8 * before[3], 2 * drag / R])
    assert (slide.banked, slide.impacts[0][1:4]) == (True, ("cushion", 0, -1))


def test_the_end_of_a_cushion_is_a_point_that_banks():
    plank = CORNER._replace(cushion_friction=0.0)
    slide = trace_shot(plank, [], [0.3, plank.width / 2 - R / 2, 1, 0, 0])
    before, after = slide.states[slide.times == slide.impacts[0].time, 0]
    normal = np.array([-math.sqrt(0.75), -0.5])
    assert before[0] == pytest.approx(plank.cushion_start + R * normal[0])
    assert after[2:4] == pytest.approx(before[2:4] - 1.8 * (before[2:4] @ normal) * normal)
    assert slide.banked


def test_a_weight_falls_off_the_side_past_the_cushion():
    results = play_shots(CORNER, [], [[3.1, 0, 1, 1.2, 0]])
    assert (results.fallen[0, 0], results.banked[0]) == (True, False)


def test_only_the_shot_weight_can_bank():
    slide = trace_shot(CORNER, [[1.5, 0.1]], [1.5, 0, 0.8, math.pi / 2, 0])
    assert any(impact.kind == "cushion" for impact in slide.impacts) and not slide.banked


@pytest.mark.parametrize("grip", [0.0, 0.1])
def test_a_weight_that_the_slope_presses_to_a_cushion_slides_along_it(grip):
    plank = CORNER._replace(lean=0.005, cushion_friction=grip)
    drag = grip * G * plank.lean / plank.width

    def along_cushion(_, state):
        rate = rates(plank._replace(lean=0.0), state)
        return rate[0], 0, rate[2] - drag, 0, rate[4] + 2 * drag / R

    slide = trace_shot(plank, [], [0.7, ON_CUSHION, 1.5, 0, 0])
    expected = solve_ivp(along_cushion, (0, 1.5), [0.7, ON_CUSHION, 1.5, 0, 0], rtol=1e-10, atol=1e-12).y[:, -1]
    assert slide.states[slide.times == 1.5, 0, :5][0] == pytest.approx(expected, abs=1e-6)
    assert slide.banked and len(slide.impacts) <= 1
    assert slide.states[:, 0, 1] == pytest.approx(ON_CUSHION, abs=1e-6)


def test_bounces_against_a_cushion_die_into_lasting_contact():
    plank = CORNER._replace(lean=0.02, cushion_friction=0.0)
    slide = trace_shot(plank, [], [0.7, ON_CUSHION - 1e-4, 1.5, 0, 0])
    assert 5 < len(slide.impacts) < 30
    assert slide.positions[0] == pytest.approx([0.7 + 1.5**2 / (2 * BRAKING), ON_CUSHION], abs=1e-5)


@pytest.mark.pitfall("weights in line")
def test_a_spinning_weight_pushes_the_one_ahead_steadily():
    """Spin lessens the friction on the rear weight, so after a dead contact the two share their mean friction."""

    def together(_, state):
        rate = rates(FLAT, state)
        return rate[0], 0, (rate[2] - BRAKING) / 2, 0, rate[4]

    def stopped(_, state):
        return state[2] - 1e-6

    stopped.terminal = True
    expected = solve_ivp(together, (0, 9), [1, 0, 1, 0, 80], events=stopped, rtol=1e-10, atol=1e-12).y[0, -1]
    slide = trace_shot(FLAT._replace(restitution=0.0), [[1 + 2 * R, 0]], [1, 0, 2, 0, 80])
    assert slide.positions[:, 0] == pytest.approx([expected + 2 * R, expected], abs=1e-5)
    assert len(slide.impacts) == 1


def test_contacts_conserve_momentum_and_pass_no_spin():
    contacts = 0
    for seed in range(60):
        slide = trace_shot(*ordinary_case(seed, FLAT, 7))
        for impact in (impact for impact in slide.impacts if impact.kind == "contact"):
            before, after = slide.states[slide.times == impact.time]
            assert after[:, 2:4].sum(axis=0) == pytest.approx(before[:, 2:4].sum(axis=0), abs=1e-10)
            assert after[:, 4] == pytest.approx(before[:, 4], abs=1e-9)
            contacts += 1
    assert contacts > 40


@pytest.mark.parametrize("base", [FLAT, CORNER], ids=["open", "cushioned"])
@pytest.mark.pitfall("no body passes through another")
def test_energy_never_rises_and_nothing_passes_through_anything(base):
    for seed in range(80):
        plank, weights, shot = ordinary_case(seed, base, 15)
        slide = trace_shot(plank, weights, shot, rate=300)
        assert np.diff(energy(plank, slide.states)).max() < 1e-10
        assert overlap(plank, slide.states[:, ~slide.fallen, :2]) < 1e-6


@pytest.mark.parametrize("base", [FLAT, CORNER], ids=["open", "cushioned"])
def test_mirrored_shots_give_mirrored_results(base):
    for seed in range(100):
        plank, weights, shot = ordinary_case(seed, base, 7)
        mirrored = plank._replace(lean=-plank.lean, warp=-plank.warp)
        image = play_shots(mirrored, weights * [1, -1], shot * [1, -1, 1, -1, -1]).positions
        assert image * [1, -1] == pytest.approx(play_shots(plank, weights, shot).positions, abs=1e-9)


@pytest.mark.parametrize("seeds", [[*range(300), 3425, 4491], pytest.param(range(300, 20_000), marks=pytest.mark.slow)])
@pytest.mark.pitfall("weights in line")
def test_harsh_shots_end_by_themselves_and_leave_valid_input(seeds):
    for seed in seeds:
        plank, weights, shot = harsh_case(seed)
        simulator = Simulator(plank, len(weights))
        results = simulator.play(weights, shot)
        x, y = results.positions[0].T
        assert simulator.events < 100_000, seed
        assert ((x >= 0) & (x <= plank.length) & (abs(y) <= plank.width / 2)).all(), seed
        assert overlap(plank, results.positions[~results.fallen]) <= 1e-6, seed


@pytest.mark.pitfall("weights in line")
def test_harsh_shots_gain_no_energy():
    for seed in range(80):
        plank, weights, shot = harsh_case(seed)
        # The last sample may undo the overlap that the weights were given.
        assert np.diff(energy(plank, trace_shot(plank, weights, shot, 10).states[:-1])).max(initial=0) < 1e-8, seed


def test_a_shot_is_stopped_when_its_budget_of_events_is_spent():
    plank, shot = plank_of(load_regime("knock-off")), (0.3, 0.1, 2.9, 0.0, 20.0)
    free, rationed = Simulator(plank, 0), Simulator(plank, 0, Accuracy(max_events=3))
    whole, cut = (simulator.play((), shot).positions[0, 0, 0] for simulator in (free, rationed))
    assert rationed.events == 3 < free.events
    assert 0.3 < cut < whole
