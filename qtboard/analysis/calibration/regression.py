"""Estimates settings from many comparisons of real with simulated motion, by robust regression.

Real throws differ by more than the camera's noise, and some are not free motion at all. So the scatter between them is
estimated, outliers are set aside, and the interval comes from leaving out one track at a time (the jackknife).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from qtboard.analysis.calibration.estimates import (
    Estimate,
    Parameter,
    make_estimate,
    number_type,
    student_t,
    with_trial_values,
)
from qtboard.analysis.calibration.segmentation import Segment
from qtboard.analysis.calibration.tracks import MEDIAN_OF_NORMAL
from qtboard.core.arrays import Bools, Floats, Ints
from qtboard.settings.schema import Regime

HUBER_SIGMAS = 2.5  # standard deviations beyond which an observation has no more influence
OUTLIER_SIGMAS = 10.0  # standard deviations beyond which its segment is not free motion
MIN_JACKKNIFE_GROUPS = 6  # for leaving one out to mean something
REWEIGHTING_ITERATIONS = 4
WIDE_PRIOR = 1e4  # tolerances; a prior this wide only keeps the equations solvable

R = TypeVar("R", bound=Regime)

# From a launch (x, y, vx, vy, spin) and rising times after it, to rows (x, y, vx, vy, spin, angle).
Motion = Callable[[Floats, Floats], Floats]
ProgressCallback = Callable[[float], None]  # takes the share that is done

MAX_SIMULATIONS = 720  # in one iteration; more add time and little precision
DERIVATIVE_STEP = 2e-3  # m and m/s, for derivatives by the launch; well above the engine's own error
GAUSS_NEWTON_ITERATIONS = 5
FREE_ITERATIONS = 3  # before imprecise parameters are held at the regime's values
DAMPING = 5.0  # tolerances by which a parameter may plausibly move in one of those iterations


class Observation(NamedTuple):
    """One observation in a regression: a comparison of real with simulated motion, in units of its noise."""

    track: int
    piece: int  # the segment or rebound; its rows are set aside together
    kind: int  # rows of a kind share one scatter
    exposure: float  # how much of that scatter shows in this row
    residual: float  # observed less modelled
    slopes: Sequence[float]  # of the model, by each parameter


class _Table(NamedTuple):
    tracks: Ints
    pieces: Ints
    kinds: Ints
    exposures: Floats
    residuals: Floats
    slopes: Floats


@dataclass(frozen=True, eq=False)
class Regression:
    """A robust regression linearized at `values`. If the first parameter cannot be estimated, no other can."""

    regime: Regime
    parameters: Sequence[Parameter]
    values: Floats
    rows: Sequence[Observation]

    def estimates(self) -> list[Estimate]:
        """Estimate each parameter. While any is too imprecise, hold the worst at the regime's value and fit again."""
        found = [make_estimate(self.regime, parameter) for parameter in self.parameters]
        free = np.ones(len(found), np.bool_)
        while self.rows:
            values, margins = self._pooled(free)
            for index in np.flatnonzero(free).tolist():
                found[index] = make_estimate(self.regime, self.parameters[index], values[index], margins[index])
            imprecise = [index for index in np.flatnonzero(free).tolist() if not found[index].accepted]
            if not imprecise:
                break
            least_precise = max(imprecise, key=lambda index: (index > 0, margins[index] / self._scales[index]))
            if least_precise == 0:
                return [found[0], *(make_estimate(self.regime, parameter) for parameter in self.parameters[1:])]
            free[least_precise] = False
        return found

    def solve(self, free: Bools, prior: float = WIDE_PRIOR) -> Floats:
        """Return the best-fit values of the `free` parameters, with the others held at the regime's values."""
        table, weights, start = self._weighed(free, prior)
        step = _solve(table.slopes[:, free], table.residuals, weights, prior)
        start[free] += step * self._scales[free]
        return start

    @property
    def _scales(self) -> Floats:
        return np.array([max(u.tolerance(value), 1e-6) for u, value in zip(self.parameters, self.values, strict=True)])

    def _weighed(self, free: Bools, prior: float) -> tuple[_Table, Floats, Floats]:
        """Return the observations in units of the tolerances, their weights, and the values that they refer to."""
        table = _Table(*(np.array(column) for column in zip(*self.rows, strict=True)))
        start = np.where(free, self.values, [float(self.regime.value(parameter.key)) for parameter in self.parameters])
        residuals = table.residuals - table.slopes @ (start - self.values)
        table = table._replace(residuals=residuals, slopes=table.slopes * self._scales)
        return table, _weights(table._replace(slopes=table.slopes[:, free]), prior), start

    def _pooled(self, free: Bools) -> tuple[Floats, Floats]:
        """Return the best-fit values, and the half-widths of their 95 % intervals."""
        table, weights, values = self._weighed(free, WIDE_PRIOR)
        slopes, margins = table.slopes[:, free], np.zeros(len(free))
        step = _solve(slopes, table.residuals, weights)
        own = _margins(table._replace(slopes=slopes, residuals=table.residuals - slopes @ step), weights)
        # A value that is held may be wrong by its tolerance, which would pull on the others.
        pulls = [_solve(slopes, column, weights) for column in table.slopes[:, ~free].T]
        margins[free] = np.linalg.norm([own, *pulls], axis=0) * self._scales[free]
        values[free] += step * self._scales[free]
        return values, margins


def _normal_matrix(slopes: Floats, weights: Floats, prior: float = WIDE_PRIOR) -> Floats:
    normal: Floats = slopes.T @ (weights[:, None] * slopes)
    return normal * (1.0 + 1e-12 * np.eye(len(normal))) + np.eye(len(normal)) / prior**2


def _solve(slopes: Floats, residuals: Floats, weights: Floats, prior: float = WIDE_PRIOR) -> Floats:
    return np.linalg.solve(_normal_matrix(slopes, weights, prior), slopes.T @ (weights * residuals)).astype(np.float64)


def _weights(table: _Table, prior: float) -> Floats:
    """Return Huber weights: one over each observation's variance, less for a large residual, and 0 for an outlier."""
    variances, kept = np.ones(len(table.residuals)), np.ones(len(table.residuals), np.bool_)
    # Precise rows get more weight in the first guess, but no single one can outvote the rest.
    influence = 1.0 / np.maximum(1.0, table.exposures / _typical(table))
    residuals = table.residuals
    for _ in range(30):  # least absolute deviations
        weights = influence / np.maximum(np.abs(residuals), 1.0)
        residuals = table.residuals - table.slopes @ _solve(table.slopes, table.residuals, weights, prior)
    for _ in range(REWEIGHTING_ITERATIONS):
        for kind in np.unique(table.kinds):
            rows = table.kinds == kind
            scatter = _scatter(residuals[rows], table.exposures[rows], influence[rows])
            variances[rows] = 1.0 + (scatter * table.exposures[rows]) ** 2
        kept = ~np.isin(table.pieces, table.pieces[residuals**2 > OUTLIER_SIGMAS**2 * variances])
        spreads = np.maximum(variances, np.abs(residuals) * np.sqrt(variances) / HUBER_SIGMAS)
        weights = (kept if kept.any() else 1.0) / spreads
        residuals = table.residuals - table.slopes @ _solve(table.slopes, table.residuals, weights, prior)
    return weights


def _typical(table: _Table) -> Floats:
    """Return, for each observation, the upper quartile of the exposures of its kind."""
    better = {kind: np.quantile(table.exposures[table.kinds == kind], 0.75) for kind in np.unique(table.kinds)}
    return np.maximum([better[kind] for kind in table.kinds], 1e-12)


def _scatter(residuals: Floats, exposures: Floats, influence: Floats) -> float:
    """Return the extra scatter that puts about half of the weighted residuals within the median of a normal error."""
    needed = np.sqrt(np.maximum((residuals / MEDIAN_OF_NORMAL) ** 2 - 1.0, 0.0)) / np.maximum(exposures, 1e-12)
    return float(np.quantile(needed, 0.55, weights=influence * exposures + 1e-12, method="inverted_cdf"))


def _margins(table: _Table, weights: Floats) -> Floats:
    """Return the half-widths of the 95 % intervals, by the jackknife over tracks, or else over segments."""
    normal, kept = _normal_matrix(table.slopes, weights), weights > 0.0
    inverse = np.linalg.inv(normal)
    for labels in (table.tracks, table.pieces):
        groups = [kept & (labels == label) for label in np.unique(labels[kept])]
        normals = [_normal_matrix(table.slopes[g], weights[g], np.inf) for g in groups]
        shares = np.array([np.diag(inverse @ each @ inverse) for each in normals])
        # A few groups may carry most of what is known about a setting, and then only they count (Satterthwaite).
        counts = shares.sum(axis=0) ** 2 / np.maximum((shares**2).sum(axis=0), 1e-300)
        if len(groups) >= MIN_JACKKNIFE_GROUPS + len(normal) - 1 and counts[0] >= MIN_JACKKNIFE_GROUPS / 2:
            moves = np.array([_solve(table.slopes[~g], table.residuals[~g], weights[~g]) for g in groups])
            variances = np.sum(moves**2, axis=0) * (len(groups) - 1) / len(groups)
            margins = np.sqrt(variances) * [student_t(max(count - 1.0, 1.0)) for count in counts]
            return np.asarray(np.maximum(margins, np.sqrt(np.diag(inverse))))
    freedom = int(kept.sum()) - len(normal)
    excess = max(float(weights @ table.residuals**2) / max(freedom, 1), 1.0)
    return np.asarray(np.sqrt(np.diag(inverse) * excess) * student_t(max(freedom, 2)))


def fit_deceleration(
    regime: R,
    motion_of: Callable[[R], Motion],
    parameters: Sequence[Parameter],
    guess: float,
    spins: dict[Segment, float],
    progress: ProgressCallback,
) -> Regression:
    """Fit parameters (the first from `guess`) and each launch to how the segments in `spins` slow, by Gauss–Newton."""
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
    """Refine a launch in place, and return the residual's quadratic and cubic terms, along and across the path."""
    times = segment.elapsed
    path = motions[0](launch, times)[:, :2]
    nudges, varied = DERIVATIVE_STEP * np.eye(4, 5), zip(motions[1:], steps, strict=True)
    by_launch = [(motions[0](launch + nudge, times)[:, :2] - path) / DERIVATIVE_STEP for nudge in nudges]
    by_parameter = [(motion(launch, times)[:, :2] - path) / step for motion, step in varied]
    bends = [np.outer(times**power, direction) for power in (2, 3) for direction in segment.heading]
    basis, sizes = np.linalg.qr(np.column_stack([each.ravel() for each in (*by_launch, *bends)]) / segment.noise)
    residuals = basis.T @ (segment.samples.points - path).ravel() / segment.noise
    slopes = basis.T @ np.column_stack([each.ravel() for each in by_parameter]) / segment.noise
    launch[:4] += np.linalg.lstsq(sizes[:4, :4], residuals[:4])[0]
    # The main loss differs from segment to segment as a whole. The other three also show bumps that the model lacks.
    exposures = np.abs([slopes[4, 0], *np.diag(sizes)[5:]])
    return [
        Observation(segment.samples.number, piece, kind, exposure, residuals[4 + kind], slopes[4 + kind].tolist())
        for kind, exposure in enumerate(exposures.tolist())
    ]


def weighted_median(values: Sequence[float], segments: Sequence[Segment]) -> float:
    """Return the weighted median of one value for each segment, in which long segments count for more."""
    weights = [segment.samples.duration**2 for segment in segments]
    return float(np.quantile(values, 0.5, weights=weights, method="inverted_cdf"))
