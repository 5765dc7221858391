"""What to measure on a plank."""

from qtboard.analysis.fitting.sketching import DIAGRAM_BOUNDS, caption, dimension_line
from qtboard.match.scene import Box, Circle, Drawing, Material, Polyline, Rectangle, Shape
from qtboard.phrases import phrase

EDGE = 0.18
PLANK = Rectangle(Box(0.05, -EDGE, 2.95, EDGE), Material.MAPLE)
RADIUS = 0.032
BELOW = -EDGE - 0.035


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
    return Drawing(
        DIAGRAM_BOUNDS, tuple(shapes), phrase("Fitting", "Two weights start along the edges and drift inwards.")
    )


def _distance(start: float, stop: float) -> tuple[Shape, ...]:
    return *dimension_line((start, BELOW), (stop, BELOW)), caption(
        (start + stop) / 2, BELOW - 0.05, phrase("Fitting", "Distance")
    )
