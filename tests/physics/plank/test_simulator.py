"""Recordings and batches are the same engine as a single shot."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy.integrate import cumulative_trapezoid

from qtboard.physics.plank import Simulator, play_shots, trace_shot
from qtboard.physics.plank.shot_events import run_shots
from tests.physics.plank.cases import CORNER, FLAT, harsh_case, ordinary_case


def test_recording_a_shot_changes_no_bit_of_its_result():
    cases = [ordinary_case(seed, CORNER, 7) for seed in range(50)] + [harsh_case(seed) for seed in range(20)]
    for case in cases:
        slide, results = trace_shot(*case, rate=7), play_shots(*case)
        assert slide.positions.tobytes() == results.positions.tobytes() == slide.states[-1, :, :2].tobytes()
        assert (slide.fallen == results.fallen[0]).all() and slide.banked == results.banked[0]


def test_samples_come_at_the_rate_on_both_sides_of_each_impact_and_at_the_end():
    slide = trace_shot(CORNER, [[2.0, 0.05], [3.3, -0.1]], [0.3, 0, 3, 0.25, 5], rate=50)
    instants = [impact.time for impact in slide.impacts]
    regular = np.arange(int(slide.duration * 50) + 1) / 50
    assert len(instants) > 1
    assert slide.times.tolist() == sorted([*instants, *{*instants, *regular, slide.duration}])
    assert slide.states[0, -1] == pytest.approx([0.3, 0, 3 * np.cos(0.25), 3 * np.sin(0.25), 5, 0])
    assert not slide.states[-1, :, 2:5].any()


def test_positions_and_angles_are_the_integrals_of_the_sampled_rates():
    for seed in range(20):
        slide = trace_shot(*ordinary_case(seed, CORNER, 7), rate=1000)
        moved = cumulative_trapezoid(slide.states[:, :, 2:5], slide.times, axis=0, initial=0)
        assert abs(slide.states[:, :, :2] - slide.states[0, :, :2] - moved[:, :, :2]).max() < 1e-6
        assert abs(slide.states[:, :, 5] - moved[:, :, 2]).max() < 1e-4


def test_an_impact_at_the_release_has_a_sample_before_it():
    slide = trace_shot(FLAT, [[1 + 2 * FLAT.radius, 0]], [1, 0, 1, 0, 0])
    assert slide.times[:2].tolist() == [0, 0]
    assert slide.states[:2, :, 2] == pytest.approx(np.array([[0, 1], [0.775, 0.225]]))


def test_a_shot_with_no_motion_is_one_sample():
    slide = trace_shot(FLAT, [[3, 0]], [1, 0, 0, 0, 0])
    assert (slide.times.tolist(), slide.duration, slide.positions.tolist()) == ([0], 0, [[3, 0], [1, 0]])


def test_a_shot_does_not_depend_on_its_batch_or_its_thread():
    plank, weights, _ = ordinary_case(1, CORNER, 7)
    shots = np.array([ordinary_case(seed, CORNER, 7)[2] for seed in range(200)])
    with ThreadPoolExecutor(4) as pool:
        singles = list(pool.map(lambda shot: play_shots(plank, weights, shot).positions[0], shots))
    assert play_shots(plank, weights, shots).positions.tobytes() == np.array(singles).tobytes()


def test_each_layout_takes_its_own_run_of_shots_and_may_leave_weights_out():
    shots = [[1, 0, 1.5, 0, 0], [1, 0, 1.6, 0, 0]]
    results = Simulator(FLAT, 1).play([[[2, 0]], [[np.nan, np.nan]]], shots * 2)
    assert (results.positions[:2] == play_shots(FLAT, [[2, 0]], shots).positions).all()
    assert (results.positions[2:, 1:] == play_shots(FLAT, [], shots).positions).all()
    assert results.fallen[:, 0].tolist() == [False, False, True, True]


def test_any_array_runs_the_one_compiled_copy():
    frozen = np.array([[1.0, 0, 2, 0, 0]])
    frozen.flags.writeable = False
    for shots in (frozen, frozen.astype(np.float32), frozen.astype(int), np.asfortranarray(frozen.repeat(2, 0))):
        assert play_shots(FLAT, [[2, 0]], shots).positions[0, 0, 0] > 2
    assert play_shots(FLAT, [[2, 0]], np.empty((0, 5))).positions.shape == (0, 2, 2)
    assert len(run_shots.signatures) == 1


def test_too_many_weights_are_refused():
    with pytest.raises(ValueError, match="at most 56"):
        play_shots(FLAT, np.zeros((56, 2)), [1, 0, 1, 0, 0])
