"""Calibrates a rink: estimates the puck's drag and spin decay, and the rails' restitution and friction."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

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
    arrowhead,
    caption,
    dimension_line,
    residual_deviation,
)
from qtboard.analysis.calibration.regression import (
    Motion,
    Observation,
    ProgressCallback,
    Regression,
    fit_deceleration,
    weighted_median,
)
from qtboard.analysis.calibration.segmentation import (
    CLEAR_SIGMAS,
    FreePath,
    Junction,
    Segment,
    SpinFit,
    fit_spin,
    join_segments,
    junction_of,
)
from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import LENGTH, PRESSURE, TIME, Quantity
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.drawing import Box, Circle, Drawing, Material, Polyline, Rectangle, Shape
from qtboard.physics.air_cushion import REFERENCE_PRESSURE
from qtboard.physics.rink.free_puck import free_path
from qtboard.physics.rink.trajectory import time_to_cover
from qtboard.settings.values import Number

DRAG = Parameter("puck.drag", phrase("Fitting", "it needs more glides, or slower ones"), within=0.01, share=0.3)
RESTITUTION = Parameter("rails.restitution", phrase("Fitting", "it needs more rebounds from the rails"), within=0.05)
RAIL_FRICTION = Parameter(
    "rails.friction", phrase("Fitting", "it needs more glancing rebounds"), within=0.03, share=0.15
)
SPIN_DECAY = Parameter(
    "puck.spin_decay", phrase("Fitting", "it needs the angle of a spinning puck"), within=0.08, share=0.25
)

FAR = 1e3  # m

RAIL_TOLERANCE = 0.025  # m from where the puck would touch a rail
MAX_IMPULSE_RATIO = 0.6  # the most that a rail's tangential impulse can be, as a share of the normal one
SLIDING_MARGIN = 1.15  # a puck surely slides throughout if rolling would take this many times the rail's drag
FRICTION_ITERATIONS = 5

MIN_SPEED = 0.3  # m/s; a slower puck is steered by the table's tilt and draughts as much as by drag
MAX_SPEED = 20.0  # m/s
MIN_SPIN = 2.0  # rad/s that show a decay
INFERRED_SPIN_ERROR = 10.0  # rad/s by which a spin that is only inferred may be wrong
DECAY_ITERATIONS = 4
FEW_REBOUNDS = 3  # rebounds that prove nothing

MIN_MARK_SPACING = 0.2  # m


def check_floating(regime: AirHockey) -> None:
    """Raise InputError if the air pressure is too low to float the puck."""
    if not regime.gap:
        message = phrase("Fitting", "air.pressure is {value}, but must be above {least}, so that the puck floats")
        value, least = Quantity(regime.air.pressure, PRESSURE), Quantity(regime.floating_pressure, PRESSURE, 3)
        raise InputError(message.format(value=value, least=least), "air.pressure")


def motion_on_table(regime: AirHockey) -> Motion:
    rink = rink_of(regime)
    return lambda launch, times: free_path(rink, launch, times)


def unbounded_motion(regime: AirHockey) -> Motion:
    """Return the function that simulates a lone puck with this regime's drag, but with no rails within reach."""
    rink = rink_of(regime)._replace(length=2 * FAR, half_width=FAR)
    shift: Floats = FAR * np.eye(6)[0]

    def motion(launch: Floats, times: Floats) -> Floats:
        return free_path(rink, launch + shift[:5], times) - shift

    return motion


class Rebound(NamedTuple):
    """One rebound from a rail. `push` and `drag` are the normal and tangential impulses per unit mass, in m/s."""

    track: int
    approach: float
    push: float
    along: float  # the speed along the rail before
    drag: float
    error: float  # the standard deviation of a change in speed
    slip: float = math.nan
    slip_error: float = 0.0


def rebound_at(regime: AirHockey, junction: Junction, track: int = 0) -> Rebound | None:
    """Return the rebound at a junction, or None unless it is at a rail and turns the puck as a rail would."""
    (x, y), table = junction.position, regime.table
    walls = [(table.width / 2 - abs(y), 0.0, -math.copysign(1.0, y))]
    if abs(y) > table.goal_width / 2:
        walls.append((min(x, table.length - x), math.copysign(1.0, table.length / 2 - x), 0.0))
    change = junction.after - junction.before
    for distance, nx, ny in walls:
        normal, tangent = np.array([nx, ny]), np.array([-ny, nx])
        approach, push, drag = float(-junction.before @ normal), float(change @ normal), float(change @ tangent)
        slack = CLEAR_SIGMAS * junction.error
        bounces = approach > slack and approach < push < 2 * approach + slack
        turns = bounces and abs(drag) < MAX_IMPULSE_RATIO * push + slack
        if turns and abs(distance - regime.radius) < RAIL_TOLERANCE:
            return Rebound(track, approach, push, float(junction.before @ tangent), drag, junction.error)
    return None


def friction_regression(regime: AirHockey, rebounds: Sequence[Rebound], friction: float) -> Regression:
    """Return the regression for rail friction from the rebounds that slid, iterating from the guess `friction`."""
    for _ in range(FRICTION_ITERATIONS):
        sliding = [rebound for rebound in rebounds if _slides(rebound, friction)]
        sizes = [(r.push, _braking(r)) for r in sliding]
        regression = _ratio_regression(regime, RAIL_FRICTION, sliding, sizes)
        if not sliding:
            break
        friction = max(float(regression.solve(np.ones(1, np.bool_))[0]), 0.0)
    return regression


def _slides(rebound: Rebound, friction: float) -> bool:
    # Where the spin is only inferred it may be far out, and then too small a drag is what gives that away.
    if rebound.slip_error and _rolls(rebound, friction):
        return False
    return (abs(rebound.slip) - rebound.slip_error) / 3.0 > SLIDING_MARGIN * friction * rebound.push + rebound.error


def _braking(rebound: Rebound) -> float:
    """Return the tangential impulse against the slip. If spin is only inferred, a clear impulse shows its direction."""
    clear = rebound.slip_error and abs(rebound.drag) > CLEAR_SIGMAS * rebound.error
    return abs(rebound.drag) if clear else -math.copysign(1.0, rebound.slip) * rebound.drag


def _rolls(rebound: Rebound, friction: float) -> bool:
    """True if the tangential impulse is less than friction allows, so the puck stopped slipping during the contact."""
    return abs(rebound.drag) < friction * rebound.push / SLIDING_MARGIN - 1.5 * rebound.error


def spin_after(rebound: Rebound, spin: float, radius: float, friction: float) -> float:
    if _rolls(rebound, friction):
        return (rebound.along + rebound.drag) / radius
    return spin - 2.0 * rebound.drag / radius


def _ratio_regression(
    regime: AirHockey, parameter: Parameter, rebounds: Sequence[Rebound], sizes: Sequence[tuple[float, float]]
) -> Regression:
    """Return the regression for a parameter that is the ratio of each pair's second value to its first."""
    value = float(regime.value(parameter.key))
    rows = [
        Observation(r.track, piece, 0, cause / r.error, (effect - value * cause) / r.error, [cause / r.error])
        for piece, (r, (cause, effect)) in enumerate(zip(rebounds, sizes, strict=True))
    ]
    return Regression(regime, (parameter,), np.array([value]), rows)


def analyse_segments(
    regime: AirHockey, segments: Sequence[Segment], placed: bool, progress: ProgressCallback
) -> TrackAnalysis:
    """Join a puck's segments into free paths, and build the regressions for drag, the rails and spin decay."""
    check_floating(regime)
    free_paths = join_segments(segments, lambda junction: rebound_at(regime, junction) is not None)
    spin_fits = {segment: spin_fit for segment in segments if (spin_fit := fit_spin(segment.samples))}
    if not _angles_agree(regime, free_paths, spin_fits):
        bare = [replace(segment, samples=replace(segment.samples, angles=None)) for segment in segments]
        blind = analyse_segments(regime, bare, placed, progress)
        note = phrase("Fitting", "The angles were not used: they do not change at the rails as a puck's spin would.")
        return blind._replace(notes=[*blind.notes, note])
    drag = _drag_regression(regime, free_paths, progress)
    # Until the spin is known, guess the friction as the upper quartile of tangential over normal impulse.
    ratios = [abs(r.drag) / r.push for r in _infer_spin(regime, free_paths, spin_fits, 0.0)[0]]
    friction = float(np.quantile(ratios, 0.75)) if ratios else 0.0
    rebounds, spins = _infer_spin(regime, free_paths, spin_fits, friction)
    speeds = [(rebound.approach, rebound.push - rebound.approach) for rebound in rebounds]
    rails = _ratio_regression(regime, RESTITUTION, rebounds, speeds), friction_regression(regime, rebounds, friction)
    regressions = drag, *rails, _decay_regression(regime, spin_fits)
    return TrackAnalysis(free_paths, spins, regressions, _notes(segments, len(rebounds)))


def _drag_regression(regime: AirHockey, free_paths: Sequence[FreePath], progress: ProgressCallback) -> Regression:
    """Return the regression for drag. Glides are fitted whole, so the puck's brushes with the table count as drag."""
    glides = [glide for path in free_paths for glide in path.glides]
    guess = (
        weighted_median([glide.slowing for glide in glides], glides) * regime.gap / regime.gap_at(REFERENCE_PRESSURE)
    )
    regression = fit_deceleration(regime, unbounded_motion, (DRAG,), guess, dict.fromkeys(glides, 0.0), progress)
    return replace(regression, rows=[row for row in regression.rows if row.kind == 0])


def _infer_spin(
    regime: AirHockey, free_paths: Sequence[FreePath], spin_fits: Mapping[Segment, SpinFit], friction: float
) -> tuple[list[Rebound], dict[Segment, float]]:
    """Return the rebounds with their slips, and each segment's first spin: tracked, or inferred from the rebounds."""
    rebounds, spins = [], {}
    for path in free_paths:
        spin = 0.0
        for segment, junction in zip(path.segments, [*path.junctions, None], strict=True):
            seen = spin_fits.get(segment)
            spins[segment] = seen.first_spin if seen else spin
            spin = seen.last_spin if seen else spin * math.exp(-regime.puck.spin_decay * segment.samples.duration)
            if junction and (rebound := rebound_at(regime, junction, path.track)):
                slip, error = rebound.along - regime.radius * spin, 0.0 if seen else regime.radius * INFERRED_SPIN_ERROR
                rebounds.append(rebound._replace(slip=slip, slip_error=error))
                spin = spin_after(rebound, spin, regime.radius, friction)
    return rebounds, spins


def _angles_agree(regime: AirHockey, free_paths: Sequence[FreePath], spin_fits: Mapping[Segment, SpinFit]) -> bool:
    """False if the angles change at the rails unlike a spin's: they may be in other units, clockwise or a heading."""
    ratios = [
        (spin_fits[second].first_spin - spin_fits[first].last_spin) * regime.radius / (-2.0 * rebound.drag)
        for path in free_paths
        for (first, second), junction in zip(pairwise(path.segments), path.junctions, strict=True)
        if first in spin_fits and second in spin_fits
        if (rebound := rebound_at(regime, junction)) and abs(rebound.drag) > 3.0 * rebound.error
    ]
    return len(ratios) < FEW_REBOUNDS or 0.5 < float(np.median(ratios)) < 2.0


def _decay_regression(regime: AirHockey, spin_fits: Mapping[Segment, SpinFit]) -> Regression:
    spinning = [each for each, fit in spin_fits.items() if min(abs(fit.first_spin), abs(fit.last_spin)) > MIN_SPIN]
    decay = regime.puck.spin_decay
    for _ in range(DECAY_ITERATIONS):
        decay = min(max(decay, 1e-3), 10.0)
        rows = [_decay_observation(each.samples.number, n, spin_fits[each], decay) for n, each in enumerate(spinning)]
        regression = Regression(regime, (SPIN_DECAY,), np.array([decay]), rows)
        decay = float(regression.solve(np.ones(1, np.bool_))[0]) if rows else decay
    return regression


def _decay_observation(track: int, piece: int, spin_fit: SpinFit, decay: float) -> Observation:
    times = spin_fit.elapsed
    turned = -np.expm1(-decay * times) / decay
    by_decay = (times * np.exp(-decay * times) - turned) / decay
    basis, sizes = np.linalg.qr(np.column_stack([np.ones_like(times), turned, by_decay]))
    _, steady, bend = basis.T @ spin_fit.angles
    slope = float(steady / sizes[1, 1] * sizes[2, 2]) / spin_fit.noise
    return Observation(track, piece, 0, abs(slope), float(bend) / spin_fit.noise, [slope])


def _notes(segments: Sequence[Segment], rebounds: int) -> list[Phrase]:
    turns = sum(1 for pair in pairwise(segments) if (junction := junction_of(*pair)) and not junction.smooth)
    if turns <= FEW_REBOUNDS or 2 * rebounds >= turns:
        return []
    message = phrase(
        "Fitting",
        "Only {rebounds} of the puck's {turns} sharp turns are at this regime's rails. Unless the others are hits, "
        "check the table's size, the puck's diameter and the tracks' origin.",
    )
    return [message.format(rebounds=rebounds, turns=turns)]


def stopwatch_experiments(regime: AirHockey) -> tuple[StopwatchExperiment[AirHockey], ...]:
    check_floating(regime)
    time = Number(0.2, 60.0, TIME)
    glides = StopwatchExperiment(
        phrase("Fitting", "Time some glides"),
        phrase(
            "Fitting",
            "Mark the rail at the centreline, and equally far to each side of it. Push the puck so gently that it "
            "takes about five seconds to pass all three. Start the watch at the first mark, and read it at the other "
            "two. Send half of the glides each way, so that a tilt cancels.",
        ),
        _glide_diagram(),
        (
            ReadingField(phrase("Fitting", "Spacing"), Number(MIN_MARK_SPACING, regime.table.length / 2, LENGTH)),
            ReadingField(phrase("Fitting", "Time at 2"), time),
            ReadingField(phrase("Fitting", "Time at 3"), time),
        ),
        3,
        drag_from_glides,
        _out_of_order,
    )
    return (glides,)


def _out_of_order(reading: Reading) -> Phrase | None:
    # A puck slows, so the second interval takes about as long as the first, or longer.
    if reading[2] > 1.7 * reading[1]:
        return None
    return phrase("Fitting", "the puck would have sped up. Count both times from the first mark")


def drag_from_glides(regime: AirHockey, readings: Sequence[Reading], _: Sequence[Estimate]) -> list[Estimate]:
    """Estimate the drag by least squares, from the times at which gliding pucks pass three evenly spaced marks."""
    from scipy.optimize import least_squares

    def misses(drag: Floats) -> Floats:
        trial = with_trial_values(regime, {DRAG.key: drag[0]})
        return np.array([_timing_residual(trial, *reading) for reading in readings])

    fit = least_squares(misses, [max(regime.puck.drag, 0.01)], bounds=(1e-4, 20.0), diff_step=1e-4)
    error = residual_deviation(fit.fun, 1, MIN_TIMING_ERROR) / max(float(np.linalg.norm(fit.jac)), 1e-12)
    return [make_estimate(regime, DRAG, fit.x[0], student_t(len(readings) - 1) * error)]


def _timing_residual(regime: AirHockey, spacing: float, middle: float, last: float) -> float:
    """Return the timing error in each of the three stopwatch presses that would explain a reading under this drag."""
    rink, film, rim = rink_of(regime), regime.linear_drag, max(regime.square_drag, 1e-9)
    # The speed that covers both intervals in the time, from the engine's x = ln(1 + κv(1 − e^(−λt))/λ) / κ.
    speed = math.expm1(2.0 * spacing * rim) * film / (rim * -math.expm1(-film * last))
    expected = time_to_cover(rink, speed, spacing)
    # A late last press makes the expected time later by this share of it, and a late first press does the rest.
    share = math.expm1(film * expected) / math.expm1(min(film * last, 700.0))
    return (middle - expected) / math.hypot(1.0, share, 1.0 - share)


def _glide_diagram() -> Drawing:
    edge, marks = 0.15, (0.5, 1.5, 2.5)
    labels = phrase("Fitting", "1: start the watch"), phrase("Fitting", "2: read it"), phrase("Fitting", "3: stop it")
    shapes: list[Shape] = [
        Rectangle(Box(0.05, -edge - 0.03, 2.95, edge + 0.03), Material.RAIL, 0.02),
        Rectangle(Box(0.08, -edge, 2.92, edge), Material.RINK),
    ]
    for x, label in zip(marks, labels, strict=True):
        shapes += Polyline(((x, -edge - 0.03), (x, edge + 0.03)), Material.FOUL, 0.01), caption(x, edge + 0.09, label)
    for x in marks[:2]:
        shapes += dimension_line((x, -0.215), (x + 1.0, -0.215))
        shapes.append(caption(x + 0.5, -0.265, phrase("Fitting", "Spacing")))
    tail, tip = (0.25, 0.0), (2.75, 0.0)
    shapes += Polyline((tail, tip), Material.PAINT, dashed=True), arrowhead(tail, tip, Material.PAINT)
    shapes.append(Circle(*tail, 0.045, Material.PUCK))
    return Drawing(DIAGRAM_BOUNDS, tuple(shapes), phrase("Fitting", "A puck glides past three evenly spaced marks."))


METHOD = CalibrationMethod(MIN_SPEED, MAX_SPEED, motion_on_table, analyse_segments, stopwatch_experiments)
