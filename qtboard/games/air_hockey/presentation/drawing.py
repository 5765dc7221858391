"""Draws an air hockey regime: the table from above, and the air cushion's readout with a side view of the puck."""

import functools

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import FILM, FLOW, INCH, OUNCE, PRESSURE, RATE, SIZE, Quantity
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.settings.equipment import Table as Sizes
from qtboard.games.air_hockey.settings.regime import EPSILON
from qtboard.match.drawing import Box, Circle, DotGrid, Drawing, Label, Material, Polyline, Rectangle, Shape, Table
from qtboard.match.reports import DerivedValue, Readout

RAIL = 2.5 * INCH  # wide, as drawn
SLOT = 1.6 * INCH  # deep, as drawn
MARGIN = 0.5 * INCH
FACE_OFF_CIRCLE = 6 * INCH
DOT = 10.0  # times oversize

EXAGGERATION = 40
PANEL = 0.004  # m thick, as drawn
WIDEST_MALLET, HEAVIEST_MALLET = 4.0625 * INCH, 6 * OUNCE  # II.B.1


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


def readout(regime: AirHockey) -> Readout:
    """Return the air cushion's derived values, side views of the floating puck, and warnings about the regime."""
    drag: object = Quantity(regime.linear_drag, RATE, 3) if regime.gap else phrase("AirHockey", "slides")
    gauges = (
        DerivedValue(phrase("AirHockey", "Air gap"), Quantity(regime.gap, FILM, 4)),
        DerivedValue(phrase("AirHockey", "Drag"), drag),
        DerivedValue(phrase("AirHockey", "Air flow"), Quantity(regime.flow, FLOW, 3)),
        DerivedValue(phrase("AirHockey", "Floats above"), Quantity(regime.floating_pressure, PRESSURE, 4)),
    )
    enlarged = phrase("AirHockey", "Side view, gap × {times}").format(times=EXAGGERATION)
    true = phrase("AirHockey", "Side view, true scale")
    return Readout(gauges, _side_view(regime, EXAGGERATION, enlarged), _side_view(regime, 1, true), _warnings(regime))


def _side_view(regime: AirHockey, times: int, caption: Phrase) -> Drawing:
    """Draw the puck above the drilled panel, with the air gap magnified `times` times."""
    radius, gap, pitch = regime.radius, regime.gap * times, regime.air.hole_pitch
    # The frame fits the highest that the blower can lift the puck, so that it holds still while the pressure changes.
    top = EXAGGERATION * regime.gap_at(1600.0) + regime.puck.thickness + PANEL / 2
    bottom = -2 * PANEL
    half = max(1.2 * radius, 2 * (top - bottom))
    blowing = 0.8 * (regime.air.pressure / 1600.0) ** 0.5
    shapes: list[Shape] = [
        Rectangle(Box(-half, bottom, half, -PANEL), Material.AIR, opacity=blowing),
        Rectangle(Box(-half, -PANEL, half, 0.0), Material.RAIL),
    ]
    hole, count = regime.air.hole_diameter / 2, int(half / pitch - 0.1)
    for index in range(-count, count + 1):
        box = Box(index * pitch - hole, -PANEL, index * pitch + hole, 0.0)
        shapes.append(Rectangle(box, Material.AIR if blowing else Material.SLOT))
    if gap:
        shapes.append(Rectangle(Box(-radius, 0.0, radius, gap), Material.AIR, opacity=0.55))
    thickness = regime.puck.thickness
    shapes.append(Rectangle(Box(-radius, gap, radius, gap + thickness), Material.PUCK, thickness / 5))
    return Drawing(Box(-half, bottom, half, top), tuple(shapes), caption)


def _warnings(regime: AirHockey) -> tuple[Phrase, ...]:
    warnings = []
    if not regime.gap:
        words = phrase("AirHockey", "The puck slides: it needs more than {pressure} to float.")
        warnings.append(words.format(pressure=Quantity(regime.floating_pressure, PRESSURE, 4)))
    if regime.table.goal_width <= regime.blockable_mouth + EPSILON:
        words = phrase("AirHockey", "A mallet that stands still can block a goal mouth of {width} or less.")
        warnings.append(words.format(width=Quantity(regime.blockable_mouth, SIZE, 4)))
    if regime.mallet.diameter >= WIDEST_MALLET - EPSILON or regime.mallet.mass > HEAVIEST_MALLET + EPSILON:
        warnings.append(phrase("AirHockey", "Rule II.B.1 allows a mallet of less than 4 1/16 in and at most 6 oz."))
    return tuple(warnings)
