"""Calibrates a plank: estimates the wax's friction and the plank's shape, from video tracks or stopwatch readings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from qtboard.analysis.calibration.estimates import Estimate, Parameter, make_estimate, student_t, with_trial_values
from qtboard.analysis.calibration.method import (
    DIAGRAM_BOUNDS,
    MIN_TIMING_ERROR,
    CalibrationMethod,
    Reading,
    ReadingField,
    StopwatchExperiment,
    TrackAnalysis,
    caption,
    dimension_line,
    residual_deviation,
)
from qtboard.analysis.calibration.regression import (
    Motion,
    ProgressCallback,
    Regression,
    fit_deceleration,
    weighted_median,
)
from qtboard.analysis.calibration.segmentation import Segment, fit_spin, join_segments
from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import GRAVITY, LENGTH, SIZE, TIME
from qtboard.games.shuffleboard.rules.geometry import DEFAULT_RELEASE_X, plank_of, speed_to_slide
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.drawing import Box, Circle, Drawing, Material, Polyline, Rectangle, Shape
from qtboard.physics.plank import Plank, trace_shot
from qtboard.settings.values import Number

FRICTION = Parameter("surface.friction", phrase("Fitting", "it needs more slides, or longer ones"), share=0.25)
_BOTH_SIDES = phrase("Fitting", "it needs more long, slow shots down both sides")
CROWN = Parameter("surface.crown", _BOTH_SIDES, within=3e-4)
LEAN = Parameter("surface.lean", _BOTH_SIDES, within=5e-4)
SWAY = Parameter("surface.sway", phrase("Fitting", "it needs more slides that cover both halves"), within=3e-3)
WARP = Parameter("surface.warp", phrase("Fitting", "it needs more slides that run from end to end"), within=1e-3)

MAGNIFIED = 3.0  # times the plank's size, so that no trial shot falls off

MIN_SPEED = 0.2  # m/s; near the stop, spin that the camera cannot see matters as much as the slide
MAX_SPEED = 12.0  # m/s
SHAPE = (CROWN, SWAY, LEAN, WARP)
MIN_BRAKING = 0.3  # of the usual; a weight that slows by less is being carried

EDGE = 0.18
PLANK = Rectangle(Box(0.05, -EDGE, 2.95, EDGE), Material.MAPLE)
RADIUS = 0.032
BELOW = -EDGE - 0.035

MIN_SLIDE = 0.3  # m
MIN_AIM_ERROR = 3e-4  # rad
PLAUSIBLE = (0.005, 0.5)  # frictions; one reading beyond these is a mistake
AT_REST = np.array([1e3])  # s


def motion_on_table(regime: Shuffleboard) -> Motion:
    """Return a simulation of a lone weight. Without cushions it never falls, since a track may be out of place."""
    return _motion(plank_of(regime), 0.0) if regime.cushions.fitted else unbounded_motion(regime)


def unbounded_motion(regime: Shuffleboard) -> Motion:
    """Return the function that simulates a lone weight on this surface, extended past its edges, with no cushions."""
    plank = plank_of(regime)
    larger = plank._replace(
        length=plank.length * MAGNIFIED,
        width=plank.width * MAGNIFIED,
        crown=plank.crown * MAGNIFIED**2,
        sway=plank.sway * MAGNIFIED**2,
        lean=plank.lean * MAGNIFIED,
        warp=plank.warp * MAGNIFIED**2,
        cushion_start=0.0,
        cushion_end=0.0,
    )
    return _motion(larger, (larger.length - plank.length) / 2)


def _motion(plank: Plank, shift: float) -> Motion:
    side = plank.width / 2 - (plank.radius if plank.cushion_start < plank.cushion_end else 0.0)

    def motion(launch: Floats, times: Floats) -> Floats:
        x, y, vx, vy, spin = launch
        shot = x + shift, min(max(y, -side), side), math.hypot(vx, vy), math.atan2(vy, vx), spin
        slide = trace_shot(plank, (), shot)
        states = np.column_stack([np.interp(times, slide.times, column) for column in slide.states[:, 0].T])
        states[:, 0] -= shift
        return states

    return motion


def analyse_segments(
    regime: Shuffleboard, segments: Sequence[Segment], placed: bool, progress: ProgressCallback
) -> TrackAnalysis:
    """Build the regression for friction from the sliding segments, and for shape if the tracks' origin is known."""
    frictions = [-float(segment.acceleration[0][0]) / GRAVITY for segment in segments]
    braking = [(friction, segment) for friction, segment in zip(frictions, segments, strict=True) if friction > 0.005]
    guess = weighted_median(*zip(*braking, strict=True)) if braking else 0.0
    sliding = [segment for segment in segments if _may_slide(segment, guess)] or segments
    spins = {segment: spin_fit.first_spin if (spin_fit := fit_spin(segment.samples)) else 0.0 for segment in sliding}
    regression = [fit_deceleration(regime, unbounded_motion, (FRICTION, *SHAPE * placed), guess, spins, progress)]
    if not placed:
        regression.append(Regression(regime, SHAPE, np.array(regime.shape_sizes), ()))
    return TrackAnalysis(join_segments(sliding, lambda junction: False), spins, regression)


def _may_slide(segment: Segment, friction: float) -> bool:
    (along, _), error = segment.acceleration
    return bool(-along + 3.0 * error > MIN_BRAKING * friction * GRAVITY)


def slide_diagram() -> Drawing:
    line, stop = 0.7, 2.55
    shapes = (
        PLANK,
        Polyline(((line, -EDGE), (line, EDGE)), Material.FOUL, 0.012),
        Polyline(((0.25, 0.0), (stop, 0.0)), Material.INLAY, dashed=True),
        Circle(0.25, 0.0, RADIUS, Material.RED, 0.006),
        Circle(stop, 0.0, RADIUS, Material.RED),
        caption(line, EDGE + 0.06, phrase("Fitting", "Start the watch")),
        caption(stop, EDGE + 0.06, phrase("Fitting", "Stop the watch")),
        *_distance(line, stop),
    )
    return Drawing(DIAGRAM_BOUNDS, shapes, phrase("Fitting", "A weight crosses a line, slides on and stops."))


def drift_diagram() -> Drawing:
    start, stop, first, last = 0.45, 2.55, 0.06, -0.03
    shapes: list[Shape] = [PLANK]
    for material, y0, y1 in ((Material.RED, first, last), (Material.BLUE, -0.13, -0.11)):
        path = tuple((start + (stop - start) * n / 20, y0 + (y1 - y0) * (n / 20) ** 3) for n in range(21))
        shapes += Polyline(path, material, dashed=True), Circle(start, y0, RADIUS, material, 0.006)
        shapes.append(Circle(stop, y1, RADIUS, material))
    shapes += (
        *dimension_line((start, EDGE), (start, first), Material.INLAY),
        *dimension_line((stop, EDGE), (stop, last), Material.INLAY),
        caption(start, EDGE + 0.06, phrase("Fitting", "Start offset")),
        caption(1.5, EDGE + 0.06, phrase("Fitting", "The shooter's left edge")),
        caption(stop, EDGE + 0.06, phrase("Fitting", "End offset")),
        *_distance(start, stop),
    )
    words = phrase("Fitting", "Two weights start along the edges and drift inwards.")
    return Drawing(DIAGRAM_BOUNDS, tuple(shapes), words)


def _distance(start: float, stop: float) -> tuple[Shape, ...]:
    label = caption((start + stop) / 2, BELOW - 0.05, phrase("Fitting", "Distance"))
    return *dimension_line((start, BELOW), (stop, BELOW)), label


def stopwatch_experiments(regime: Shuffleboard) -> tuple[StopwatchExperiment[Shuffleboard], ...]:
    slid = ReadingField(phrase("Fitting", "Distance"), Number(MIN_SLIDE, regime.table.length, LENGTH))
    offset = Number(0.0, regime.table.width, SIZE)
    start = ReadingField(phrase("Fitting", "Start offset"), offset)
    end = ReadingField(phrase("Fitting", "End offset"), offset)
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
        (slid, start, end),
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
    """Estimate friction from t = √(2d/μg). Time is regressed on √d, since the watch errs more than the tape."""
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
    """Fit crown and lean to straight shots' drift. Residuals are angles, since the aim errs more than the tape."""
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


METHOD = CalibrationMethod(MIN_SPEED, MAX_SPEED, motion_on_table, analyse_segments, stopwatch_experiments)
