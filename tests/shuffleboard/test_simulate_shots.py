"""`qtboard.simulate_shots`, as a program calls it."""

import math

import numpy as np
import pytest

import qtboard
from qtboard.games.shuffleboard.rules.geometry import plank_of
from qtboard.physics.plank import trace_shot
from tests.shuffleboard.matches import BRAKING, INCH, R

SHOT = [0.3, 0.0, 2.0, 0.0, 0.0]


@pytest.fixture
def flat():
    return qtboard.load_regime("knock-off", {"surface": {"crown": 0}})


def test_each_shot_starts_from_the_same_position_and_no_rule_applies(flat):
    result = qtboard.simulate_shots(flat, [[6.0, 0.1]], [[0.3, 0, 1, 0, 0], [0.3, 0.1, 4, 0, 0], [0.3, 0, 1, 0, 0]])
    assert result.positions.shape == (3, 2, 2)
    np.testing.assert_allclose(result.positions[[0, 2]], [[[6.0, 0.1], [0.3 + 1 / (2 * BRAKING), 0.0]]] * 2)
    assert result.fallen[:, 0].tolist() == [False, True, False]
    assert result.positions[1, 0, 0] == pytest.approx(248 * INCH)
    assert not result.banked.any()


def test_a_precise_shot_ends_where_it_does_in_play():
    regime, shot = qtboard.load_regime("knock-off"), [0.3, 0.1, 2.9, -0.01, 25.0]
    in_play = trace_shot(plank_of(regime), [[5.0, 0.06]], shot).positions
    assert (qtboard.simulate_shots(regime, [[5.0, 0.06]], [shot], precise=True).positions[0] == in_play).all()


def test_a_bank_is_reported():
    result = qtboard.simulate_shots(qtboard.load_regime("corner"), [], [[0.3, 0, 2, 0.15, 0], SHOT])
    assert result.banked.tolist() == [True, False]


def test_arrays_of_any_layout_and_empty_ones_are_taken(flat):
    shots = np.asfortranarray(np.array([[1, 0, 2, 0, 0]] * 3))
    shots.flags.writeable = False
    result = qtboard.simulate_shots(flat, np.empty((0, 2), np.float32), shots)
    np.testing.assert_allclose(result.positions[:, 0, 0], 1 + 4 / (2 * BRAKING))
    assert qtboard.simulate_shots(flat, [[5, 0]], []).positions.shape == (0, 2, 2)


def test_weights_may_touch(flat):
    assert qtboard.simulate_shots(flat, [[5, 0], [5 + 2 * R - 5e-7, 0]], [SHOT]).fallen.sum() == 0


@pytest.mark.parametrize(
    ("weights", "shots", "message"),
    [
        ([[5, 0], [5.05, 0]], [SHOT], r"weights\[1\] overlaps weights\[0\]"),
        ([[7, 0]], [SHOT], r"weights\[0\].x"),
        ([[5, math.nan]], [SHOT], r"weights\[0\].y"),
        ([5, 0], [SHOT], "weights must be an array"),
        ([["5", "0"]], [SHOT], "weights must be an array"),
        ([], [SHOT, [0.3, 0]], "shots must be an array"),
        ([], [SHOT, [0.3, 0, -1, 0, 0]], r"shots\[1\].speed"),
        ([], [SHOT, [0.3, 0, 2, math.inf, 0]], r"shots\[1\].angle"),
        ([], [SHOT, SHOT, [0.3, 0, 2, 0, math.nan]], r"shots\[2\].spin"),
        ([[1, 0]], [SHOT, [0.98, 0, 2, 0, 0]], r"shots\[1\] overlaps weights\[0\]"),
        ([[0.1 * n, 0.1] for n in range(49)], [SHOT], "at most 48"),
    ],
)
def test_bad_input_is_named(flat, weights, shots, message):
    with pytest.raises(qtboard.InputError, match=message):
        qtboard.simulate_shots(flat, weights, shots)


def test_a_shot_from_inside_a_cushion_is_refused():
    with pytest.raises(qtboard.InputError, match=r"shots\[0\] overlaps a cushion"):
        qtboard.simulate_shots(qtboard.load_regime("corner"), [], [[1.0, 0.24, 2, 0, 0]])


@pytest.mark.parametrize("regime", ["knock-off", qtboard.load_regime("air-hockey")], ids=["a name", "air hockey"])
def test_the_regime_must_be_a_shuffleboard_one(regime):
    with pytest.raises(qtboard.InputError, match="shuffleboard regime"):
        qtboard.simulate_shots(regime, [], [SHOT])
