"""Counts how often the 95 % intervals hold the settings that made the data."""

from collections import defaultdict

import numpy as np

from qtboard.analysis.calibration.method import method_of, solve_experiments
from qtboard.analysis.calibration.track_fit import analyse_tracks
from qtboard.games.regimes import load_regime
from tests.analysis.calibration import synthetic


def _filmed(truth, tracks):
    analysis, _ = analyse_tracks(tracks, load_regime(truth.base), lambda share: None)
    return truth, [found for regression in analysis.regressions for found in regression.estimates()]


def _timed(truth, *readings):
    regime = load_regime(truth.base)
    return truth, [
        found for own in solve_experiments(regime, method_of(regime).experiments(regime), readings) for found in own
    ]


def weights(rng):
    truth = synthetic.some_plank(rng)
    return _filmed(truth, synthetic.weight_tracks(truth, rng))


def pucks(rng):
    truth = synthetic.some_rink(rng)
    return _filmed(truth, synthetic.puck_tracks(truth, rng))


def pucks_without_angles(rng):
    truth = synthetic.some_rink(rng)
    return _filmed(truth, synthetic.puck_tracks(truth, rng, camera=synthetic.Camera(30.0, 0.002, angle_noise=None)))


def slides_and_shots(rng):
    # The wizard takes sway and warp from the regime.
    truth = load_regime(synthetic.some_plank(rng), {"surface": {"sway": 0, "warp": 0}})
    return _timed(truth, synthetic.timed_slides(truth, rng), synthetic.straight_shots(truth, rng))


def glides(rng):
    truth = synthetic.some_rink(rng)
    return _timed(truth, synthetic.timed_glides(truth, rng))


TRIALS = (weights, pucks, pucks_without_angles, slides_and_shots, glides)


def coverage(trial, count=200, seed=0):
    """Return for each setting that gets an interval a row a trial: held the truth, settled, margin, error."""
    rows = defaultdict(list)
    for number in range(count):
        truth, findings = trial(np.random.default_rng([seed, number]))
        for found in findings:
            if np.isfinite(found.margin):
                true = truth.value(found.key)
                rows[found.key].append(
                    (found.low <= true <= found.high, found.accepted, found.margin, found.value - true)
                )
    return {key: np.array(values) for key, values in rows.items()}
