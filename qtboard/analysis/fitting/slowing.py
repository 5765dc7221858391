"""Compares how legs slow and curve with how the engine says they should."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from qtboard.analysis.fitting.findings import Parameter, number_type, with_trial_values
from qtboard.analysis.fitting.legs import Segment
from qtboard.analysis.fitting.pooling import Observation, Regression
from qtboard.arrays import Floats
from qtboard.settings.schema import Regime

R = TypeVar("R", bound=Regime)

# From a launch (x, y, vx, vy, spin) and rising times after it, to rows (x, y, vx, vy, spin, angle).
Motion = Callable[[Floats, Floats], Floats]
ProgressCallback = Callable[[float], None]  # takes the share that is done

MAX_SIMULATIONS = 720  # in one iteration; more add time and little precision
DERIVATIVE_STEP = 2e-3  # m and m/s, for derivatives by the launch; well above the engine's own error
GAUSS_NEWTON_ITERATIONS = 5
FREE_ITERATIONS = 3  # before imprecise parameters are held at the regime's values
DAMPING = 5.0  # tolerances by which a parameter may plausibly move in one of those iterations


def fit_deceleration(
    regime: R,
    motion_of: Callable[[R], Motion],
    parameters: Sequence[Parameter],
    guess: float,
    spins: dict[Segment, float],
    progress: ProgressCallback,
) -> Regression:
    """Fit parameters to how the segments in `spins` slow and curve, by Gauss–Newton iteration.

    `guess` is the first parameter's starting value. Each segment's launch is fitted too.
    """
    segments = sorted(spins, key=lambda segment: -segment.samples.duration)[: MAX_SIMULATIONS // (5 + len(parameters))]
    launches = [np.array([*segment.start.position, *segment.start.velocity, spins[segment]]) for segment in segments]
    keys = [parameter.key for parameter in parameters]
    lows, highs = np.transpose([(number_type(regime, key).low, number_type(regime, key).high) for key in keys])
    values = np.array([guess, *(float(regime.value(key)) for key in keys[1:])])
    for done in range(GAUSS_NEWTON_ITERATIONS):
        values = np.clip(values, lows, highs)
        steps = [0.02 * parameter.tolerance(value) for parameter, value in zip(parameters, values, strict=True)]
        trials = values + np.vstack([np.zeros(len(keys)), np.diag(steps)])
        motions = [motion_of(with_trial_values(regime, dict(zip(keys, trial, strict=True)))) for trial in trials]
        rows: list[Observation] = []
        for piece, (segment, launch) in enumerate(zip(segments, launches, strict=True)):
            rows += _compare(piece, segment, launch, motions, steps)
            progress((done + piece / len(segments)) / GAUSS_NEWTON_ITERATIONS)
        regression = Regression(regime, parameters, values, rows)
        if done + 1 < FREE_ITERATIONS:
            values = regression.solve(np.ones(len(keys), np.bool_), DAMPING)
        elif done + 1 < GAUSS_NEWTON_ITERATIONS:
            values = regression.solve(np.array([True, *(found.accepted for found in regression.estimates()[1:])]))
    return regression


def _compare(
    piece: int, segment: Segment, launch: Floats, motions: Sequence[Motion], steps: Sequence[float]
) -> list[Observation]:
    """Refine a segment's launch in place, and return four observations of what it cannot explain: the quadratic and
    cubic terms of the residual, along and across the path.
    """
    times = segment.elapsed
    path = motions[0](launch, times)[:, :2]
    by_launch = [
        (motions[0](launch + nudge, times)[:, :2] - path) / DERIVATIVE_STEP for nudge in DERIVATIVE_STEP * np.eye(4, 5)
    ]
    by_parameter = [
        (motion(launch, times)[:, :2] - path) / step for motion, step in zip(motions[1:], steps, strict=True)
    ]
    bends = [np.outer(times**power, direction) for power in (2, 3) for direction in segment.heading]
    basis, sizes = np.linalg.qr(_columns([*by_launch, *bends]) / segment.noise)
    residuals = basis.T @ (segment.samples.points - path).ravel() / segment.noise
    slopes = basis.T @ _columns(by_parameter) / segment.noise
    launch[:4] += np.linalg.lstsq(sizes[:4, :4], residuals[:4])[0]
    # The main loss differs from segment to segment as a whole. The other three also show bumps that the model lacks.
    exposures = np.abs([slopes[4, 0], *np.diag(sizes)[5:]])
    return [
        Observation(segment.samples.number, piece, kind, exposure, residuals[4 + kind], slopes[4 + kind].tolist())
        for kind, exposure in enumerate(exposures.tolist())
    ]


def _columns(paths: Sequence[Floats]) -> Floats:
    return np.column_stack([path.ravel() for path in paths])


def weighted_median(values: Sequence[float], segments: Sequence[Segment]) -> float:
    """Return the weighted median of one value for each segment, in which long segments count for more."""
    return float(
        np.quantile(values, 0.5, weights=[segment.samples.duration**2 for segment in segments], method="inverted_cdf")
    )
