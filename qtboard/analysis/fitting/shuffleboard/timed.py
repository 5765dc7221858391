"""Friction from timed slides, and crown and lean from the drift of straight shots."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from qtboard.analysis.fitting.findings import Estimate, make_estimate, student_t, with_trial_values
from qtboard.analysis.fitting.method import Reading, ReadingField, StopwatchExperiment
from qtboard.analysis.fitting.shuffleboard.model import CROWN, FRICTION, LEAN, unbounded_motion
from qtboard.analysis.fitting.shuffleboard.sketches import drift_diagram, slide_diagram
from qtboard.analysis.fitting.stopwatch import MIN_TIMING_ERROR, residual_deviation
from qtboard.arrays import Floats
from qtboard.dimensions import LENGTH, SIZE, TIME
from qtboard.games.shuffleboard.board import DEFAULT_RELEASE_X, speed_to_slide
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.phrases import Phrase, phrase
from qtboard.settings.values import Number
from qtboard.units import GRAVITY

MIN_SLIDE = 0.3  # m
MIN_AIM_ERROR = 3e-4  # rad
PLAUSIBLE = (0.005, 0.5)  # frictions; one reading beyond these is a mistake
AT_REST = np.array([1e3])  # s


def stopwatch_experiments(regime: Shuffleboard) -> tuple[StopwatchExperiment[Shuffleboard], ...]:
    """Return the stopwatch-and-tape experiments for a plank."""
    slid = ReadingField(phrase("Fitting", "Distance"), Number(MIN_SLIDE, regime.table.length, LENGTH))
    offset = Number(0.0, regime.table.width, SIZE)
    slides = StopwatchExperiment(
        phrase("Fitting", "Time some slides"),
        phrase(
            "Fitting",
            "Slide a weight without spin. Start the watch as it crosses a line, and stop it as the weight stops. "
            "Measure from that line to the weight's centre. Long slides are best.",
        ),
        slide_diagram(),
        (slid, ReadingField(phrase("Fitting", "Time"), Number(0.3, 30.0, TIME))),
        3,
        friction_from_slides,
        _implausible,
    )
    drifts = StopwatchExperiment(
        phrase("Fitting", "Shoot straight down each side"),
        phrase(
            "Fitting",
            "Shoot parallel to the edge, without spin, some shots down the left side and some down the right. "
            "Measure how far the weight slid, and from the left edge to its centre where it started and stopped.",
        ),
        drift_diagram(),
        (
            slid,
            ReadingField(phrase("Fitting", "Start offset"), offset),
            ReadingField(phrase("Fitting", "End offset"), offset),
        ),
        4,
        shape_from_drifts,
    )
    return slides, drifts


def _implausible(reading: Reading) -> Phrase | None:
    distance, time = reading
    friction = 2.0 * distance / (GRAVITY * time**2)
    if PLAUSIBLE[0] <= friction <= PLAUSIBLE[1]:
        return None
    message = phrase("Fitting", "that would be a friction of {friction}, which no wax has. Check the units")
    return message.format(friction=float(f"{friction:.2g}"))


def friction_from_slides(regime: Shuffleboard, readings: Sequence[Reading], _: Sequence[Estimate]) -> list[Estimate]:
    """Estimate friction from timed slides, using t = √(2d/μg).

    Time is regressed on √d, since the watch errs more than the tape.
    """
    distances, times = np.transpose(readings)
    roots = np.sqrt(distances)
    slope = float(roots @ times / distances.sum())
    error = residual_deviation(times - slope * roots, 1, MIN_TIMING_ERROR) / math.sqrt(distances.sum())
    margin = student_t(len(readings) - 1) * error
    if margin >= slope:
        return [make_estimate(regime, FRICTION)]
    value, low, high = (2.0 / (GRAVITY * each**2) for each in (slope, slope + margin, slope - margin))
    return [replace(make_estimate(regime, FRICTION), value=value, low=low, high=high)]


def shape_from_drifts(regime: Shuffleboard, readings: Sequence[Reading], earlier: Sequence[Estimate]) -> list[Estimate]:
    """Estimate crown and lean by least squares, from the sideways drift of straight shots.

    Residuals are angles, since the aim errs more than the tape.
    """
    from scipy.optimize import least_squares

    def misses(millimetres: Floats) -> Floats:
        trial = with_trial_values(regime, {CROWN.key: millimetres[0] / 1e3, LEAN.key: millimetres[1] / 1e3})
        return np.array([_aim_residual(trial, *reading) for reading in readings])

    # Beyond a quarter of the friction, a slope would leave no straight shot on the plank.
    most = 250.0 * regime.surface.friction * regime.table.width * np.array([0.25, 1.0])
    fit = least_squares(misses, [0.0, 0.0], bounds=(-most, most), gtol=1e-12, jac=lambda x: _jacobian(misses, x))
    normal = fit.jac.T @ fit.jac
    errors = residual_deviation(fit.fun, 2, MIN_AIM_ERROR) * np.sqrt(np.diag(np.linalg.inv(normal + 1e-16 * np.eye(2))))
    # Drift goes as slope over friction, so the friction's uncertainty carries over in proportion.
    error = max((found.margin / found.value for found in earlier if found.accepted), default=0.0)
    margins = np.hypot(student_t(len(readings) - 2) * errors, error * fit.x)
    return [make_estimate(regime, *each) for each in zip((CROWN, LEAN), fit.x / 1e3, margins / 1e3, strict=True)]


def _jacobian(misses: Callable[[Floats], Floats], at: Floats, step: float = 0.01) -> Floats:
    return np.column_stack([(misses(at + nudge) - misses(at - nudge)) / (2 * step) for nudge in step * np.eye(2)])


def _aim_residual(regime: Shuffleboard, distance: float, start: float, end: float) -> float:
    left = regime.table.width / 2
    x = min(DEFAULT_RELEASE_X, regime.table.length - distance)
    launch = np.array([x, left - start, speed_to_slide(regime, distance), 0.0, 0.0])
    return float(unbounded_motion(regime)(launch, AT_REST)[0, 1] - (left - end)) / distance
