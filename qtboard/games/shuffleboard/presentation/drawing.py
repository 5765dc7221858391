"""Draws a shuffleboard regime: the table from above, and the readout of derived values with the plank's section."""

import functools
import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import GRAVITY, INCH, SHARE, SIZE, SPEED, TIME, Quantity
from qtboard.games.shuffleboard.rules.geometry import release_area, speed_to_slide
from qtboard.games.shuffleboard.rules.scoring import bands, scoring_lines
from qtboard.games.shuffleboard.rules.state import Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.drawing import (
    Box,
    Drawing,
    HeightMap,
    Label,
    Material,
    Point,
    Polygon,
    Polyline,
    Rectangle,
    Shape,
    Table,
)
from qtboard.match.reports import DerivedValue, Readout
from qtboard.physics.plank_shape import height

SIDE_GUTTER = 5.5 * INCH  # 3.1.2, 9.14
END_GUTTER = 8 * INCH  # a cradle is 16 in longer than its plank
RAIL = 1.5 * INCH
CUSHION = 1.25 * INCH
LINE = 0.005  # m; its far edge is the line that the referee measures from
FOUL_LINE = 0.012
NUMERAL = 0.05
END_SHOWN = 1.0  # m of the plank in the view of each end
_RELIEF_POINTS = 17, 49

THICKNESS = 3 * INCH  # 3.1.1
WEIGHT_HEIGHT = 0.75 * INCH  # 3.3.1
STEEP = 0.5  # of the slope on which nothing could rest
MAX_GAIN = 1000  # so that a plank which is all but flat looks it
_POINTS = 41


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
    scoring, lines = bands(regime), scoring_lines(regime)
    fouls = [length - regime.foul_distance] if regime.has_foul_lines else []
    for line in (*lines, *fouls):
        yield _line(regime, line, Material.INLAY, LINE)
        yield _line(regime, length - line, Material.INLAY, LINE)
    yield _line(regime, regime.foul_x, Material.FOUL, FOUL_LINE)
    far = length
    for line, value in scoring:
        room = min(far - line, 2 * (length - lines[0]) + 2 * INCH)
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


def readout(regime: Shuffleboard) -> Readout:
    """Return the values derived from a regime, cross-sections of its plank, and a warning if it is very steep."""
    distance = regime.table.length - release_area(regime).default[0]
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
