"""The model's published figures, and the free puck against two other solvers."""

import json
import math
from pathlib import Path

import numpy as np
import pytest

from qtboard.core.errors import InputError
from qtboard.games.air_hockey.game import GAME
from qtboard.games.regimes import load_regime
from qtboard.match.drawing import Material
from tests.air_hockey.matches import INCH, MIDDLE, RED, TOUCHING, L, M, R, W, practice
from tests.oracles.puck import solve

REFERENCE = Path(__file__).with_name("reference.jsonl")
CASES = [json.loads(line) for line in REFERENCE.read_text().splitlines()]
STANDARD = load_regime("air-hockey")


def at(pressure):
    return load_regime("air-hockey", {"air": {"pressure": pressure}})


def simulate(regime, x, y, speed, angle, spin=0.0, **more):
    puck = {"x": x, "y": y, "speed": speed, "angle": angle, "spin": spin}
    return GAME.scenarios.simulate(regime, {"puck": puck, **more})


@pytest.mark.parametrize(("pressure", "gap"), [(100, 112.5), (200, 155.4), (400, 183.4), (800, 210.2), (1600, 238.1)])
def test_the_gap(pressure, gap):
    assert at(pressure).gap * 1e6 == pytest.approx(gap, abs=0.05)


def test_the_puck_floats_above_83_11_pa():
    assert STANDARD.floating_pressure == pytest.approx(83.11, abs=0.005)
    assert at(83.10).gap == 0 < at(83.12).gap


def test_the_holes_pass_78_4_cfm():
    assert STANDARD.holes == 4608
    assert STANDARD.flow * 60 / (12 * INCH) ** 3 == pytest.approx(78.4, abs=0.05)


def test_the_drag_rates():
    assert (STANDARD.linear_drag, STANDARD.square_drag) == pytest.approx((0.2344, 0.008906), abs=5e-7)


def test_with_the_blower_off_the_puck_slides_at_a_quarter_g():
    result = simulate(load_regime("air-hockey", {"air": {"pressure": 0}, "puck": {"rim_drag": 0}}), 0.3, 0, 2, 0)
    assert result["puck"]["x"] == pytest.approx(0.3 + (2**2 - 0.02**2) / (2 * 0.25 * 9.80665), abs=1e-6)


def test_a_full_strike_sends_a_resting_puck_off_at_10_9_m_s():
    match = practice(red=(0.2, 0.0))
    match.place(0.6, 0.0)
    match.steer(RED, [(1.1, 0.0)] * 10)
    assert np.nanmax(match.line.samples(0, match.time)[1][:, 0, 2]) == pytest.approx(10.9, abs=0.05)


def test_a_45_degree_bank_keeps_0_84_along_the_rail_and_gains_spin():
    match = practice()
    match.launch(1.0, W / 2 - R, math.sqrt(2), math.pi / 4)
    match.wait(1 / 120)
    _, _, along, across, spin, _ = match.line.moment(match.events("rail")[0].time).bodies[0]
    assert (along, across, spin) == pytest.approx((0.84, -0.79, 7.75), abs=0.005)


@pytest.mark.parametrize(("inches", "blockable"), [(10.49, True), (10.6, False), (12, False)])
def test_a_parked_mallet_blocks_a_mouth_of_10_5_in(inches, blockable):
    match = practice({"table.goal_width": inches * INCH}, blue=(L - M, 0.0))
    assert match.line.end.regime.blockable_mouth == pytest.approx(10.5 * INCH)
    assert any("stands still" in str(w) for w in GAME.readout(match.line.end.regime).warnings) == blockable
    # Midway between the mallet and the post, a puck goes in untouched only if there is room for it.
    match.launch(MIDDLE, (TOUCHING + inches * INCH / 2 - R) / 2, 3.0, 0.0)
    match.wait(0.6)
    assert bool(match.events("touch", "post")) == blockable


@pytest.mark.parametrize("case", CASES, ids=lambda c: c["scenario"]["id"])
def test_reference_cases(case):
    """Each line of reference.jsonl holds a `scenario` and the result to `expect`.

    Those results were computed by a separate solver, not by this engine, so never regenerate them from qtboard's own
    output.
    """
    scenario, expect = dict(case["scenario"]), case["expect"]
    del scenario["id"]
    result = GAME.scenarios.simulate(load_regime(scenario.pop("regime")), scenario)
    assert result["outcome"] == expect["outcome"]
    assert result["puck"] == pytest.approx(expect["puck"], abs=1e-6)
    assert result["duration"] == pytest.approx(expect["duration"], abs=1e-3)
    assert result["air_gap"] == pytest.approx(expect["air_gap"], rel=1e-5)


def random_pucks(count, seed):
    random = np.random.default_rng(seed)
    for _ in range(count):
        pressure = random.choice([0, 50, 84, 100, 400, 1600])
        yield pressure, *random.uniform([R, R - W / 2, 0.1, -4, -80], [L - R, W / 2 - R, 18, 4, 80]).tolist()


@pytest.mark.parametrize("count", [25, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_free_puck_against_a_stepping_solver(count):
    for pressure, *puck in random_pucks(count, seed=count):
        outcome, duration, x, y = solve(pressure, *puck)
        result = simulate(at(pressure), *puck)
        assert result["outcome"] == outcome
        assert (result["duration"], *result["puck"].values()) == pytest.approx((duration, x, y), abs=1e-4)


def test_a_match_moves_the_puck_as_a_scenario_does():
    match = practice()
    match.launch(1.0, 0.1, 3.0, 1.4, 20.0)
    match.wait(2.0)
    assert tuple(match.puck[:2]) == pytest.approx(solve(400, 1.0, 0.1, 3.0, 1.4, 20.0, until=2.0)[2:], abs=1e-6)


def test_the_blower_acts_on_the_moving_puck_at_once():
    match = practice({"puck.rim_drag": 0})
    match.launch(0.3, 0.0, 1.0, 0.0)
    match.wait(0.5)
    match.change({"air.pressure": 0})
    match.wait(0.25)
    assert match.puck[2] == pytest.approx(math.exp(-0.2344 * 0.5) - 0.25 * 9.80665 * 0.25, abs=1e-6)


def test_the_side_view_states_and_keeps_its_scale():
    readout = GAME.readout(STANDARD)
    for drawing, times in ((readout.section, 40), (readout.true_section, 1)):
        puck = next(shape for shape in drawing.shapes if shape.material is Material.PUCK)
        assert puck.box.y0 == pytest.approx(times * 183.4e-6, rel=1e-3)
    assert "× 40" in str(readout.section.caption)
    assert "× 10" in str(GAME.table(STANDARD).drawing.shapes[-1].text)
    assert "slides" in str(GAME.readout(at(80)).warnings[0])


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ({}, "puck is missing"),
        ({"puck": []}, "must be an object"),
        ({"puck": {"x": 1}}, "puck.y is missing"),
        ({"puck": {"x": 3, "y": 0}}, "puck.x is 3, but must be from 0 m to 2.3622 m"),
        ({"puck": {"x": 1, "y": W / 2 - R + 2e-6}}, "puck.y .* 0.002 mm into a rail"),
        ({"puck": {"x": 0.02, "y": 0.14}}, "puck.x .* into a rail"),
        ({"puck": {"x": 1, "y": 0, "speed": math.nan}}, "puck.speed"),
        ({"puck": {"x": 1, "y": 0, "sped": 1}}, "Did you mean puck.speed"),
        ({"puck": {"x": 1, "y": 0}, "until": -1}, "until is -1"),
        ({"puck": {"x": 1, "y": 0}, "weights": []}, "weights"),
    ],
)
def test_a_bad_scenario_is_refused_by_name(scenario, words):
    with pytest.raises(InputError, match=words):
        GAME.scenarios.simulate(STANDARD, scenario)


def test_a_scenario_opens_in_practice_and_is_described_again():
    scenario = {"puck": {"x": 0.5, "y": 0.1, "speed": 2.0, "angle": 0.6, "spin": -3.0}}
    place, shot = GAME.scenarios.set_up(STANDARD, scenario)
    match = practice()
    match.send(place)
    match.launch(*shot)
    assert GAME.scenarios.describe(match.line.end, None)["puck"] == pytest.approx(scenario["puck"])


def test_a_sweep_measures_the_glide():
    regime = load_regime("air-hockey", {"puck": {"rim_drag": 0}})
    gauges = GAME.scenarios.measure(regime, {"puck": {"x": 0.3, "y": 0, "speed": 0.3}})
    assert gauges["glide_time"].value.value == pytest.approx(math.log(0.3 / 0.02) / 0.2344)
    assert gauges["distance"].value.value == pytest.approx((0.3 - 0.02) / 0.2344, rel=1e-4)
