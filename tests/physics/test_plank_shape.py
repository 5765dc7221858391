import numpy as np
import pytest

from qtboard.physics.plank_shape import height, steepest_slope


def test_each_term_has_its_size_and_sign():
    assert height(3, [0, 0.25], 6, 0.5, -0.001, 0, 0, 0) == pytest.approx([0, 0.001])
    assert height([0, 3, 6], 0, 6, 0.5, 0, 0.003, 0, 0) == pytest.approx([0.003, 0, 0.003])
    assert height(3, [-0.25, 0.25], 6, 0.5, 0, 0, 0.002, 0) == pytest.approx([0.001, -0.001])
    assert height([0, 6], 0.25, 6, 0.5, 0, 0, 0, 0.002) == pytest.approx([0.001, -0.001])


@pytest.mark.parametrize("seed", range(10))
def test_the_steepest_slope_is_the_largest_numerical_gradient(seed):
    shape = np.random.default_rng(seed).normal(0, [0.001, 0.02, 0.002, 0.002])
    x, y = np.linspace(0, 6, 31), np.linspace(-0.25, 0.25, 21)
    gradient = np.gradient(height(x[:, None], y, 6, 0.5, *shape), x, y, edge_order=2)
    assert steepest_slope(6, 0.5, *shape) == pytest.approx(np.hypot(*gradient).max())
