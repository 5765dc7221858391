import pytest

from tests.analysis.calibration import trials

SLOW = [pytest.param(trial, marks=pytest.mark.slow) for trial in trials.TRIALS if trial is not trials.glides]


@pytest.mark.parametrize("trial", [trials.glides, *SLOW])
def test_the_intervals_hold_the_truth_in_90_to_99_per_cent_of_200_trials(trial):
    held = {key: rows[:, 0].mean() for key, rows in trials.coverage(trial).items()}
    assert held and all(0.90 <= share <= 0.99 for share in held.values()), held
