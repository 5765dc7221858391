"""What the blower does: its figures, and a side view of the puck on its film."""

from qtboard.dimensions import FILM, FLOW, PRESSURE, RATE, SIZE, Quantity
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.settings.regime import EPSILON
from qtboard.match.reports import DerivedValue, Readout
from qtboard.match.scene import Box, Drawing, Material, Rectangle, Shape
from qtboard.phrases import Phrase, phrase
from qtboard.units import INCH, OUNCE

EXAGGERATION = 40
PANEL = 0.004  # m thick, as drawn
WIDEST_MALLET, HEAVIEST_MALLET = 4.0625 * INCH, 6 * OUNCE  # II.B.1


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
