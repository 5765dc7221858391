"""Labels and arrows for the diagrams that show what to measure with a stopwatch. The diagrams are not to scale."""

import math

from qtboard.core.phrases import Text
from qtboard.match.drawing import Box, Label, Material, Point, Polygon, Polyline, Shape

DIAGRAM_BOUNDS = Box(0.0, -0.3, 3.0, 0.3)
TEXT_HEIGHT = 0.042
ARROWHEAD_LENGTH = 0.04  # an arrowhead's length


def caption(x: float, y: float, text: Text, material: Material = Material.INK) -> Shape:
    return Label(x, y, text, TEXT_HEIGHT, material)


def arrowhead(tail: Point, tip: Point, material: Material) -> Shape:
    back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = (
        (tip[0] + ARROWHEAD_LENGTH * math.cos(back + turn), tip[1] + ARROWHEAD_LENGTH * math.sin(back + turn))
        for turn in (-0.35, 0.35)
    )
    return Polygon((tip, *barbs), material)


def dimension_line(start: Point, end: Point, material: Material = Material.INK) -> tuple[Shape, ...]:
    """Return the shapes of a dimension line, which has an arrowhead at each end."""
    return Polyline((start, end), material), arrowhead(start, end, material), arrowhead(end, start, material)
