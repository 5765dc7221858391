"""The rules card's diagram: the plank with its lines and values, squeezed so that the zones can be read from afar."""

from collections.abc import Iterator

import numpy as np

from qtboard.core.phrases import Text, phrase
from qtboard.core.units import LENGTH, ROUGH_LENGTH, Quantity
from qtboard.games.shuffleboard.rules.scoring import bands, scoring_lines
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.drawing import Box, Circle, Drawing, Label, Material, Polyline, Rectangle, Shape

# In the drawing's own units.
PLANK = Box(0.0, 0.0, 6.0, 1.0)
RELEASE_X, CENTRE_X, LONG_X = 0.8, 2.1, 2.4
ZONES_LENGTH, WEIGHT_RADIUS = 2.6, 0.17
NUMERAL, WORDS = 0.3, 0.085


def distance(metres: float) -> Quantity:
    """Return a length in the units and to the precision of a tape measure."""
    return Quantity(metres, LENGTH if metres >= 1 else ROUGH_LENGTH, 3)


def card_diagram(regime: Shuffleboard) -> Drawing:
    caption = phrase("Card", "Shoot from the left. Each line is measured from the end closest to it. Not to scale.")
    shapes = (Rectangle(PLANK, Material.MAPLE), *_cushions(regime), *_lines(regime), *_hangers(regime))
    return Drawing(Box(-0.1, -0.3, 6.6, 1.3), shapes, caption)


def _line(x: float, material: Material, above: Text, from_end: Quantity) -> Iterator[Shape]:
    yield Polyline(((x, PLANK.y0), (x, PLANK.y1)), material, 0.04 if material is Material.FOUL else 0.02)
    yield Label(x, PLANK.y1 + 0.17, above, WORDS, material)
    yield Label(x, PLANK.y0 - 0.17, phrase("Card", "{distance}").format(distance=from_end), WORDS, Material.INLAY)


def _lines(regime: Shuffleboard) -> Iterator[Shape]:
    length, lines, foul_line = regime.table.length, scoring_lines(regime), regime.rules.foul_line
    shared = regime.foul_x == regime.release_x
    foul_x = RELEASE_X if shared else LONG_X if foul_line == "long" else CENTRE_X
    if not shared:
        yield from _line(RELEASE_X, Material.INLAY, phrase("Card", "Let go before"), distance(regime.release_x))
    name = phrase("Card", "Centre line") if foul_line == "centre" else phrase("Card", "Foul line")
    yield from _line(foul_x, Material.FOUL, name, distance(min(regime.foul_x, length - regime.foul_x)))
    far, step = PLANK.x1, ZONES_LENGTH / len(lines)
    for index, (line, value) in enumerate(bands(regime)):
        near = far - step if index < len(lines) else foul_x
        middle = (near + far) / 2 - WEIGHT_RADIUS / 2 * (index == 0)
        yield Label(middle, PLANK.y1 / 2, str(value), NUMERAL / max(1, len(str(value))) ** 0.5, Material.INLAY)
        if index < len(lines):
            yield from _line(near, Material.INLAY, "", distance(length - line))
        far = near
    if far > foul_x:
        yield Label((foul_x + far) / 2, PLANK.y1 / 2, "0", NUMERAL, Material.INLAY)


def _hangers(regime: Shuffleboard) -> Iterator[Shape]:
    scoring, x = regime.scoring, PLANK.x1 - WEIGHT_RADIUS / 4
    weights = [(0.25 if scoring.has_corners else 0.5, scoring.hanger)]
    weights += [(PLANK.y1 - WEIGHT_RADIUS / 4, scoring.corner)] * scoring.has_corners
    for y, value in weights:
        yield Circle(x, y, WEIGHT_RADIUS, Material.RAIL)
        yield Circle(x, y, 0.7 * WEIGHT_RADIUS, Material.RED)
        yield Label(PLANK.x1 + 0.36, y, str(value), 0.7 * NUMERAL, Material.INLAY)


def _cushions(regime: Shuffleboard) -> Iterator[Shape]:
    if regime.cushions.fitted:
        gaps = [0.0, *(regime.table.length - line for line in scoring_lines(regime))]
        end = float(np.interp(regime.cushions.gap, gaps, np.linspace(PLANK.x1, PLANK.x1 - ZONES_LENGTH, len(gaps))))
        for y in (PLANK.y0 - 0.06, PLANK.y1):
            yield Rectangle(Box(RELEASE_X, y, end, y + 0.06), Material.CUSHION)
