"""Labels and arrows for the diagrams that show what to measure with a stopwatch. The diagrams are not to scale."""

import math

from qtboard.match.scene import Box, Lettering, Material, Patch, Point, Shape, Stripe
from qtboard.phrases import Text

PAPER = Box(0.0, -0.3, 3.0, 0.3)
LETTERS = 0.042
HEAD = 0.04  # an arrowhead's length


def words(x: float, y: float, text: Text, material: Material = Material.INK) -> Shape:
    return Lettering(x, y, text, LETTERS, material)


def arrowhead(tail: Point, tip: Point, material: Material) -> Shape:
    back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = ((tip[0] + HEAD * math.cos(back + turn), tip[1] + HEAD * math.sin(back + turn)) for turn in (-0.35, 0.35))
    return Patch((tip, *barbs), material)


def span(start: Point, end: Point, material: Material = Material.INK) -> tuple[Shape, ...]:
    """Return the shapes of a dimension line, which has an arrowhead at each end."""
    return Stripe((start, end), material), arrowhead(start, end, material), arrowhead(end, start, material)
