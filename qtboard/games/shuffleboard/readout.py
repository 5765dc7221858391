"""Figures that follow from a shuffleboard regime, and a cross-section of its plank."""

import math

import numpy as np

from qtboard.dimensions import SHARE, SIZE, SPEED, TIME, Quantity
from qtboard.games.shuffleboard.board import release_area, speed_to_slide
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.reports import DerivedValue, Readout
from qtboard.match.scene import Box, Drawing, Material, Polygon, Polyline, Rectangle, Shape
from qtboard.phrases import Phrase, phrase
from qtboard.physics.shape import height
from qtboard.units import GRAVITY, INCH

THICKNESS = 3 * INCH  # 3.1.1
WEIGHT_HEIGHT = 0.75 * INCH  # 3.3.1
STEEP = 0.5  # of the slope on which nothing could rest
MAX_GAIN = 1000  # so that a plank which is all but flat looks it
_POINTS = 41


def readout(regime: Shuffleboard) -> Readout:
    """Return the values derived from a regime, cross-sections of its plank, and a warning if it is very steep."""
    distance = regime.table.length - release_area(regime)[1][0]
    speed = speed_to_slide(regime, distance)
    window = 1.0 - math.sqrt(max(0.0, 1.0 - regime.radius / distance))
    gauges = (
        DerivedValue(phrase("Shuffleboard", "Speed to reach the end"), Quantity(speed, SPEED, 3)),
        DerivedValue(
            phrase("Shuffleboard", "Time of that slide"), Quantity(speed / (regime.surface.friction * GRAVITY), TIME, 2)
        ),
        DerivedValue(phrase("Shuffleboard", "Hanger's speed window"), Quantity(window, SHARE, 2)),
        DerivedValue(phrase("Shuffleboard", "Largest overhang"), Quantity(regime.radius, SIZE, 3)),
    )
    steep = regime.slope > STEEP * regime.surface.friction
    warning = phrase("Shuffleboard", "The plank is so steep for this wax that weights will barely rest at its edges.")
    return Readout(gauges, _cross_section(regime, True), _cross_section(regime, False), (warning,) if steep else ())


def _cross_section(regime: Shuffleboard, exaggerated: bool) -> Drawing:
    """Draw a section across the plank as the shooter sees it, or along it if its shape is mostly lengthwise."""
    length, width = regime.table.length, regime.table.width
    crown, sway, lean, warp = regime.shape_sizes
    across = np.linspace(-width / 2, width / 2, _POINTS)
    lengthwise = exaggerated and abs(sway) > abs(crown) + abs(lean) + abs(warp)
    if lengthwise:
        profiles = [height(np.linspace(0.0, length, _POINTS), 0.0, length, width, *regime.shape_sizes)]
    else:
        ends = [height(x, -across, length, width, *regime.shape_sizes) for x in ((length, 0.0) if warp else (length,))]
        profiles = [profile - profile[_POINTS // 2] for profile in ends]
    relief = float(np.ptp(profiles))
    squeeze = length / width if lengthwise else 1.0
    gain = _round_down(min(0.11 * width / relief, MAX_GAIN / squeeze)) if exaggerated and relief else 1.0
    lowest = float(np.min(profiles))
    outlines = [tuple(zip(across.tolist(), (gain * (p - lowest)).tolist(), strict=True)) for p in profiles]
    floor = -0.09 * width if exaggerated else -THICKNESS
    shapes: list[Shape] = [
        Polygon((*outlines[0], (width / 2, floor), (-width / 2, floor)), Material.MAPLE),
        *(Polyline(outline, Material.INK, dashed=bool(index)) for index, outline in enumerate(outlines)),
    ]
    top = max(0.13 * width, gain * relief)
    if not exaggerated:
        seat = outlines[0][_POINTS // 2][1]
        shapes.append(Rectangle(Box(-regime.radius, seat, regime.radius, seat + WEIGHT_HEIGHT), Material.RED, 0.007))
        top = relief + 2 * WEIGHT_HEIGHT
    gain *= squeeze
    caption = _caption(exaggerated and relief > 0, lengthwise, bool(warp)).format(gain=round(gain))
    return Drawing(Box(-0.52 * width, floor, 0.52 * width, top), tuple(shapes), caption)


def _round_down(gain: float) -> float:
    """Round down to 1, 2 or 5 times a power of ten."""
    decade = 10.0 ** math.floor(math.log10(max(gain, 1.0)))
    return decade * max(step for step in (1, 2, 5) if step == 1 or step * decade <= gain)


def _caption(exaggerated: bool, lengthwise: bool, warped: bool) -> Phrase:
    if not exaggerated:
        return phrase("Shuffleboard", "Across the plank, at true scale")
    if lengthwise:
        return phrase("Shuffleboard", "Along the plank, heights × {gain}")
    if warped:
        return phrase("Shuffleboard", "Across the far end and (dashed) the near end, heights × {gain}")
    return phrase("Shuffleboard", "Across the plank, heights × {gain}")
