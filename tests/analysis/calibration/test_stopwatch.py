import math

import numpy as np
import pytest

from qtboard.analysis.calibration.method import method_of, solve_experiments
from qtboard.games.regimes import load_regime

G = 9.80665
WIDTH = 0.508


def findings(regime, *readings):
    return {
        found.key: found
        for own in solve_experiments(regime, method_of(regime).experiments(regime), readings)
        for found in own
    }


def slides(friction):
    return [(distance, math.sqrt(2 * distance / (friction * G))) for distance in (3.0, 4.0, 5.0)]


def test_slides_give_the_friction_of_the_closed_form():
    (found,) = findings(load_regime("knock-off"), slides(0.05), []).values()
    assert found.accepted and found.value == pytest.approx(0.05)
    assert found.low < 0.0499 < 0.0501 < found.high, "readings that agree exactly still come from a stopwatch"


def test_the_interval_of_equal_slides_is_student_s():
    times = np.array([3.9, 4.0, 4.1, 4.2])
    (found,) = findings(load_regime("knock-off"), [(4.0, time) for time in times], []).values()
    margin = 3.182446 * times.std(ddof=1) / 2
    assert (found.low, found.high) == pytest.approx([8 / (G * (4.05 + each) ** 2) for each in (margin, -margin)])


def test_too_few_or_wild_readings_settle_nothing():
    regime = load_regime("knock-off")
    assert findings(regime, slides(0.05)[:2], []) == {}
    assert not findings(regime, [(4.0, 2.0), (4.0, 4.0), (4.0, 9.0)], [])["surface.friction"].accepted


def test_a_drift_to_the_left_is_a_lean_on_the_measured_wax():
    """To first order, a steady side slope s carries a slide of length d sideways by s·d / 2μ."""
    lean, friction = 4e-4, 0.05
    shots = [(d, start, start - lean / WIDTH * d / (2 * friction)) for d in (3.0, 5.0) for start in (0.12, 0.4)]
    found = findings(load_regime("knock-off"), slides(friction), shots)
    assert found["surface.lean"].value == pytest.approx(lean, rel=0.01)
    assert found["surface.crown"].value == pytest.approx(0.0, abs=1e-6)


def test_shots_down_the_middle_say_nothing_of_the_crown():
    shots = [(4.0, WIDTH / 2, WIDTH / 2 + miss) for miss in (-0.002, 0.001, 0.002, -0.001)]
    assert not findings(load_regime("knock-off"), [], shots)["surface.crown"].accepted


def test_glides_give_the_drag_of_the_closed_form():
    regime = load_regime("air-hockey", {"puck": {"rim_drag": 0}})
    glides = [(1.0, *(-math.log(1 - 0.18 * x / speed) / 0.18 for x in (1, 2))) for speed in (0.5, 0.6, 0.7)]
    found = findings(regime, glides)["puck.drag"]
    assert found.accepted and found.value == pytest.approx(0.18, rel=1e-4)


def test_a_puck_that_does_not_slow_settles_nothing():
    assert not findings(load_regime("air-hockey"), [(1.0, 2.0, 3.9), (1.0, 2.0, 3.8), (1.0, 2.0, 4.0)])[
        "puck.drag"
    ].accepted
