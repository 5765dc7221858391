"""Drag from the times at which a gliding puck passes three marks."""

import math
from collections.abc import Sequence

import numpy as np

from qtboard.analysis.fitting.air_hockey.model import DRAG, check_floating
from qtboard.analysis.fitting.findings import Estimate, make_estimate, student_t, with_trial_values
from qtboard.analysis.fitting.method import Reading, ReadingField, StopwatchExperiment
from qtboard.analysis.fitting.sketching import DIAGRAM_BOUNDS, arrowhead, caption, dimension_line
from qtboard.analysis.fitting.stopwatch import MIN_TIMING_ERROR, residual_deviation
from qtboard.arrays import Floats
from qtboard.dimensions import LENGTH, TIME
from qtboard.games.air_hockey.geometry import rink_of
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.scene import Box, Circle, Drawing, Material, Polyline, Rectangle, Shape
from qtboard.phrases import Phrase, phrase
from qtboard.physics.rink.glide import time_to_cover
from qtboard.settings.values import Number

MIN_MARK_SPACING = 0.2  # m


def stopwatch_experiments(regime: AirHockey) -> tuple[StopwatchExperiment[AirHockey], ...]:
    """Return the stopwatch experiments for a rink."""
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

    fit = least_squares(misses, [regime.puck.drag], bounds=(1e-4, 20.0), diff_step=1e-4)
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
        shapes += (
            *dimension_line((x, -0.215), (x + 1.0, -0.215)),
            caption(x + 0.5, -0.265, phrase("Fitting", "Spacing")),
        )
    tail, tip = (0.25, 0.0), (2.75, 0.0)
    shapes += Polyline((tail, tip), Material.PAINT, dashed=True), arrowhead(tail, tip, Material.PAINT)
    shapes.append(Circle(*tail, 0.045, Material.PUCK))
    return Drawing(DIAGRAM_BOUNDS, tuple(shapes), phrase("Fitting", "A puck glides past three evenly spaced marks."))
