"""What to measure on a plank."""

from qtboard.analysis.fitting.sketching import PAPER, span, words
from qtboard.match.scene import Box, Drawing, Material, Ring, Shape, Slab, Stripe
from qtboard.phrases import phrase

EDGE = 0.18
PLANK = Slab(Box(0.05, -EDGE, 2.95, EDGE), Material.MAPLE)
RADIUS = 0.032
BELOW = -EDGE - 0.035


def slide_sketch() -> Drawing:
    line, stop = 0.7, 2.55
    shapes = (
        PLANK,
        Stripe(((line, -EDGE), (line, EDGE)), Material.FOUL, 0.012),
        Stripe(((0.25, 0.0), (stop, 0.0)), Material.INLAY, dashed=True),
        Ring(0.25, 0.0, RADIUS, Material.RED, 0.006),
        Ring(stop, 0.0, RADIUS, Material.RED),
        words(line, EDGE + 0.06, phrase("Fitting", "Start the watch")),
        words(stop, EDGE + 0.06, phrase("Fitting", "Stop the watch")),
        *_distance(line, stop),
    )
    return Drawing(PAPER, shapes, phrase("Fitting", "A weight crosses a line, slides on and stops."))


def drift_sketch() -> Drawing:
    start, stop, first, last = 0.45, 2.55, 0.06, -0.03
    shapes: list[Shape] = [PLANK]
    for material, y0, y1 in ((Material.RED, first, last), (Material.BLUE, -0.13, -0.11)):
        path = tuple((start + (stop - start) * n / 20, y0 + (y1 - y0) * (n / 20) ** 3) for n in range(21))
        shapes += Stripe(path, material, dashed=True), Ring(start, y0, RADIUS, material, 0.006)
        shapes.append(Ring(stop, y1, RADIUS, material))
    shapes += (
        *span((start, EDGE), (start, first), Material.INLAY),
        *span((stop, EDGE), (stop, last), Material.INLAY),
        words(start, EDGE + 0.06, phrase("Fitting", "Start offset")),
        words(1.5, EDGE + 0.06, phrase("Fitting", "The shooter's left edge")),
        words(stop, EDGE + 0.06, phrase("Fitting", "End offset")),
        *_distance(start, stop),
    )
    return Drawing(PAPER, tuple(shapes), phrase("Fitting", "Two weights start along the edges and drift inwards."))


def _distance(start: float, stop: float) -> tuple[Shape, ...]:
    return *span((start, BELOW), (stop, BELOW)), words((start + stop) / 2, BELOW - 0.05, phrase("Fitting", "Distance"))
