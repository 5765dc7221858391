"""Compiles the search's kernels without the engine's, so that two processes can compile both at once."""

import numpy as np

from qtboard.games.shuffleboard.ai.kernels.rollout_policy import AIM_TABLE, POLICY, aim_shots, policy_shots
from qtboard.games.shuffleboard.ai.kernels.scoring import RULEBOOK, apply_rulings, score_layouts
from qtboard.games.shuffleboard.ai.kernels.win_table import FRAME_RESULT, RACE, look_up_win_table, solve_win_table


def compile_search() -> None:
    """Call each kernel with nothing to do."""
    books, tables, policies, races = (np.zeros(1, record) for record in (RULEBOOK, AIM_TABLE, POLICY, RACE))
    rows, layouts, results = np.zeros((0, 5)), np.zeros((0, 1, 2)), np.zeros(0, FRAME_RESULT)
    policy_shots(books, tables, policies, layouts, False, rows, rows)
    aim_shots(books, tables, layouts, rows, rows)
    apply_rulings(books, layouts, layouts, np.zeros((0, 1), np.bool_), np.zeros(0, np.bool_))
    score_layouts(books, layouts, np.zeros((0, 2), np.int64))
    solve_win_table(races, results, layouts)
    look_up_win_table(races, layouts, 0, 0, results, rows)
