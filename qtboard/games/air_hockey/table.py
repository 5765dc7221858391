"""The table from above."""

import functools

from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.settings.equipment import Table as Sizes
from qtboard.match.scene import Box, Circle, DotGrid, Drawing, Label, Material, Polyline, Rectangle, Shape, Table
from qtboard.phrases import phrase
from qtboard.units import INCH

RAIL = 2.5 * INCH  # wide, as drawn
SLOT = 1.6 * INCH  # deep, as drawn
MARGIN = 0.5 * INCH
FACE_OFF_CIRCLE = 6 * INCH
DOT = 10.0  # times oversize


def table(regime: AirHockey) -> Table:
    """Return the drawing of the table from above."""
    return _table(regime.table, regime.air.hole_pitch, regime.air.hole_diameter)


def outline(sizes: Sizes, holes: tuple[Shape, ...] = ()) -> tuple[Box, tuple[Shape, ...]]:
    """Return the bounds and the shapes of the rails, the rink, its lines and its goals."""
    length, side, mouth = sizes.length, sizes.width / 2, sizes.goal_width / 2
    middle, edge = length / 2, RAIL + MARGIN
    return Box(-edge, -side - edge, length + edge, side + edge), (
        Rectangle(Box(-RAIL, -side - RAIL, length + RAIL, side + RAIL), Material.RAIL, RAIL),
        Rectangle(Box(0.0, -side, length, side), Material.RINK),
        *holes,
        Circle(middle, 0.0, min(FACE_OFF_CIRCLE, 0.8 * side), Material.PAINT, INCH / 4),
        Polyline(((middle, -side), (middle, side)), Material.PAINT, sizes.centreline),
        Rectangle(Box(-SLOT, -mouth, 0.0, mouth), Material.SLOT),
        Rectangle(Box(length, -mouth, length + SLOT, mouth), Material.SLOT),
    )


@functools.lru_cache(4)
def _table(sizes: Sizes, pitch: float, hole: float) -> Table:
    dot = min(DOT * hole, pitch / 2)
    bounds, shapes = outline(sizes, (DotGrid(Box(0.0, -sizes.width / 2, sizes.length, sizes.width / 2), pitch, dot),))
    note = phrase("AirHockey", "holes drawn × {times}").format(times=round(dot / hole))
    on_the_rail = Label(
        0.12 * sizes.length, -(sizes.width + RAIL) / 2, note, min(0.009 * sizes.length, RAIL / 2), Material.PAINT
    )
    return Table(Drawing(bounds, (*shapes, on_the_rail)))
