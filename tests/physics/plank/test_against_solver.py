"""The engine against a solver that shares no code with it."""

import numpy as np
import pytest

from qtboard.games.shuffleboard.batch_shots import FAST
from qtboard.physics.plank import play_shots, trace_shot
from tests.oracles.plank_solver import Rattle, solve_shot
from tests.physics.plank.cases import CORNER, FLAT, ordinary_case


@pytest.mark.parametrize("seeds", [range(14), pytest.param(range(14, 350), marks=pytest.mark.slow)])
@pytest.mark.parametrize(("base", "count"), [(FLAT, 0), (FLAT, 7), (CORNER, 7)], ids=["alone", "contacts", "cushions"])
def test_every_shape_and_wax_agrees(base, count, seeds):
    impacts, unsolved = 0, []
    for seed in seeds:
        case = ordinary_case(seed, base, count)
        try:
            slide, expected = trace_shot(*case), solve_shot(*case)
        except Rattle:  # the solver has no lasting contact; closed forms check that in test_contacts.py
            unsolved.append(seed)
            continue
        error = np.linalg.norm(slide.positions - expected.positions, axis=1).max()
        assert error < (1e-4 if expected.impacts else 1e-5), seed
        assert (slide.fallen == expected.fallen).all() and slide.banked == expected.banked, seed
        assert slide.duration == pytest.approx(expected.duration, abs=1e-3), seed
        fast = play_shots(*case, accuracy=FAST)
        assert np.linalg.norm(fast.positions[0] - expected.positions, axis=1).max() < 1e-4, seed
        impacts += expected.impacts
    assert len(unsolved) <= len(seeds) // 50, unsolved
    assert impacts >= (len(seeds) / 2 if count else 0)
