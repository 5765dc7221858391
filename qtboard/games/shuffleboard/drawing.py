"""The table seen from above, and where fallen weights come to lie."""

import functools
import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from qtboard.games.shuffleboard.scoring import bands
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import Weight
from qtboard.match.scene import Box, Drawing, HeightMap, Label, Material, Point, Polyline, Rectangle, Shape, Table
from qtboard.physics.shape import height
from qtboard.units import INCH

SIDE_GUTTER = 5.5 * INCH  # 3.1.2, 9.14
END_GUTTER = 8 * INCH  # a cradle is 16 in longer than its plank
RAIL = 1.5 * INCH
CUSHION = 1.25 * INCH
LINE = 0.005  # m; its far edge is the line that the referee measures from
FOUL_LINE = 0.012
NUMERAL = 0.05
END_SHOWN = 1.0  # m of the plank in the view of each end
_RELIEF_POINTS = 17, 49


def _expanded(box: Box, along: float, across: float) -> Box:
    return Box(box.x0 - along, box.y0 - across, box.x1 + along, box.y1 + across)


def _plank(regime: Shuffleboard) -> Box:
    half = regime.table.width / 2
    return Box(0.0, -half, regime.table.length, half)


def _gutter(regime: Shuffleboard) -> Box:
    room = 1.2 * regime.weights.diameter
    return _expanded(_plank(regime), max(END_GUTTER, room), max(SIDE_GUTTER, room))


@functools.lru_cache(8)  # the window compares a drawing's height map by identity
def table(regime: Shuffleboard) -> Table:
    """Return the drawing of the table from above, and the box that the close-up of each end shows."""
    plank, gutter = _plank(regime), _gutter(regime)
    cradle = _expanded(gutter, RAIL, RAIL)
    y, x = np.meshgrid(
        np.linspace(plank.y0, plank.y1, _RELIEF_POINTS[0]), np.linspace(0.0, plank.x1, _RELIEF_POINTS[1]), indexing="ij"
    )
    shapes = (
        Rectangle(cradle, Material.CRADLE, RAIL),
        Rectangle(gutter, Material.GUTTER, RAIL / 3),
        Rectangle(plank, Material.MAPLE),
        HeightMap(plank, height(x, y, regime.table.length, regime.table.width, *regime.shape_sizes)),
        *_markings(regime),
        *_cushions(regime),
    )
    shown = min(END_SHOWN, plank.x1 / 2)
    return Table(Drawing(cradle, shapes), (cradle._replace(x1=shown), cradle._replace(x0=plank.x1 - shown)))


def _line(regime: Shuffleboard, x: float, material: Material, width: float) -> Polyline:
    half = regime.table.width / 2
    return Polyline(((x - width / 2, -half), (x - width / 2, half)), material, width)


def _markings(regime: Shuffleboard) -> Iterator[Shape]:
    """Yield the scoring lines, the foul lines and the numerals of both ends."""
    length = regime.table.length
    scoring = bands(regime)
    lines = [line for line, _ in scoring[: 3 if regime.table.has_one_line else 2]]
    fouls = [length - regime.foul_distance] if regime.has_foul_lines else []
    for line in (*lines, *fouls):
        yield _line(regime, line, Material.INLAY, LINE)
        yield _line(regime, length - line, Material.INLAY, LINE)
    yield _line(regime, regime.foul_x, Material.FOUL, FOUL_LINE)
    far = length
    for line, value in scoring:
        room = min(far - line, 2 * regime.table.three_line + 2 * INCH)
        size = min(NUMERAL, room / (0.6 + len(str(value))), regime.table.width / 8)
        edge = regime.table.width / 2 - 1.1 * size  # the middle is left clear for the weights and the aids
        for x, y in product((far - room / 2, length - far + room / 2), (edge, -edge)):
            yield Label(x, y, str(value), size, Material.INLAY)
        far = line


def _cushions(regime: Shuffleboard) -> Iterator[Shape]:
    start, end = regime.cushion_span
    half = regime.table.width / 2
    if start < end:
        yield Rectangle(Box(start, half, end, half + CUSHION), Material.CUSHION, CUSHION / 4)
        yield Rectangle(Box(start, -half - CUSHION, end, -half), Material.CUSHION, CUSHION / 4)


def gutter_positions(regime: Shuffleboard, weights: Sequence[Weight]) -> dict[int, Point]:
    """Return where in the gutter each fallen weight is drawn, by its row. A later fall never moves an earlier one."""
    found: dict[int, Point] = {}
    fallen = sorted((weight.fell, row) for row, weight in enumerate(weights) if weight.fell is not None)
    for _, row in fallen:
        spots = _spots_near(regime, weights[row])
        clear = (s for s in spots if all(math.dist(s, other) >= regime.weights.diameter for other in found.values()))
        found[row] = next(clear, spots[0])
    return found


def _spots_near(regime: Shuffleboard, weight: Weight) -> list[Point]:
    """Return places in the gutter for a fallen weight, the nearest to where it fell first."""
    plank, room = _plank(regime), _expanded(_gutter(regime), -regime.radius, -regime.radius)
    step = 1.1 * regime.weights.diameter
    shifts = [step * shift for count in range(12) for shift in (count, -count)]
    if min(weight.x, plank.x1 - weight.x) < plank.y1 - abs(weight.y):
        middle = (plank.x1 + regime.radius + room.x1) / 2 if weight.x > plank.x1 / 2 else (room.x0 - regime.radius) / 2
        return [room.clamp(middle + out, weight.y + shift) for shift in shifts for out in (0.0, step, -step)]
    middle = math.copysign((plank.y1 + regime.radius + room.y1) / 2, weight.y)
    return [room.clamp(weight.x + step + shift, middle) for shift in shifts]
