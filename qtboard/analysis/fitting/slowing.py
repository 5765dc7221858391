"""Compares how legs slow and curve with how the engine says they should."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from qtboard.analysis.fitting.findings import Unknown, kind_of, supposing
from qtboard.analysis.fitting.legs import Leg
from qtboard.analysis.fitting.pooling import Evidence, Row
from qtboard.arrays import Floats
from qtboard.settings.schema import Regime

R = TypeVar("R", bound=Regime)

# From a launch (x, y, vx, vy, spin) and rising times after it, to rows (x, y, vx, vy, spin, angle).
Motion = Callable[[Floats, Floats], Floats]
Progress = Callable[[float], None]  # takes the share that is done

MOST_PATHS = 720  # in one iteration; more add time and little precision
NUDGE = 2e-3  # m and m/s, for derivatives by the launch; well above the engine's own error
ROUNDS = 5
FREE_ROUNDS = 3  # before imprecise parameters are held at the regime's values
DAMPING = 5.0  # tolerances by which a parameter may plausibly move in one of those iterations


def slowing_evidence(
    regime: R,
    motion_of: Callable[[R], Motion],
    unknowns: Sequence[Unknown],
    guess: float,
    spins: dict[Leg, float],
    progress: Progress,
) -> Evidence:
    """Fit parameters to how the segments in `spins` slow and curve, by Gauss–Newton iteration.

    `guess` is the first parameter's starting value. Each segment's launch is fitted too.
    """
    legs = sorted(spins, key=lambda leg: -leg.samples.duration)[: MOST_PATHS // (5 + len(unknowns))]
    launches = [np.array([*leg.start.place, *leg.start.velocity, spins[leg]]) for leg in legs]
    keys = [unknown.key for unknown in unknowns]
    lows, highs = np.transpose([(kind_of(regime, key).low, kind_of(regime, key).high) for key in keys])
    values = np.array([guess, *(float(regime.value(key)) for key in keys[1:])])
    for done in range(ROUNDS):
        values = np.clip(values, lows, highs)
        steps = [0.02 * unknown.tolerance(value) for unknown, value in zip(unknowns, values, strict=True)]
        trials = values + np.vstack([np.zeros(len(keys)), np.diag(steps)])
        motions = [motion_of(supposing(regime, dict(zip(keys, trial, strict=True)))) for trial in trials]
        rows: list[Row] = []
        for piece, (leg, launch) in enumerate(zip(legs, launches, strict=True)):
            rows += _compare(piece, leg, launch, motions, steps)
            progress((done + piece / len(legs)) / ROUNDS)
        evidence = Evidence(regime, unknowns, values, rows)
        if done + 1 < FREE_ROUNDS:
            values = evidence.estimate(np.ones(len(keys), np.bool_), DAMPING)
        elif done + 1 < ROUNDS:
            values = evidence.estimate(np.array([True, *(found.settled for found in evidence.findings()[1:])]))
    return evidence


def _compare(piece: int, leg: Leg, launch: Floats, motions: Sequence[Motion], steps: Sequence[float]) -> list[Row]:
    """Refine a segment's launch in place, and return four observations of what it cannot explain: the quadratic and
    cubic terms of the residual, along and across the path.
    """
    times = leg.elapsed
    path = motions[0](launch, times)[:, :2]
    by_launch = [(motions[0](launch + nudge, times)[:, :2] - path) / NUDGE for nudge in NUDGE * np.eye(4, 5)]
    by_unknown = [(motion(launch, times)[:, :2] - path) / step for motion, step in zip(motions[1:], steps, strict=True)]
    bends = [np.outer(times**power, direction) for power in (2, 3) for direction in leg.heading]
    basis, sizes = np.linalg.qr(_columns([*by_launch, *bends]) / leg.noise)
    residuals = basis.T @ (leg.samples.points - path).ravel() / leg.noise
    slopes = basis.T @ _columns(by_unknown) / leg.noise
    launch[:4] += np.linalg.lstsq(sizes[:4, :4], residuals[:4])[0]
    # The main loss differs from segment to segment as a whole. The other three also show bumps that the model lacks.
    exposures = np.abs([slopes[4, 0], *np.diag(sizes)[5:]])
    return [
        Row(leg.samples.number, piece, kind, exposure, residuals[4 + kind], slopes[4 + kind].tolist())
        for kind, exposure in enumerate(exposures.tolist())
    ]


def _columns(paths: Sequence[Floats]) -> Floats:
    return np.column_stack([path.ravel() for path in paths])


def usual(values: Sequence[float], legs: Sequence[Leg]) -> float:
    """Return the weighted median of one value for each segment, in which long segments count for more."""
    return float(np.quantile(values, 0.5, weights=[leg.samples.duration**2 for leg in legs], method="inverted_cdf"))
