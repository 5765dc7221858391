"""Shuffleboard's settings for the table, the cushions, the weights, and the plank's wax and shape."""

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import INCH, LENGTH, MARGIN, MASS, SIZE
from qtboard.games.shuffleboard.settings.rules import CORNER, CUSTOM, tournament_rule
from qtboard.settings.provenance import UNPUBLISHED, Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Number, Option, Switch

FULL_LENGTH = 248 * INCH
FULL_FOUL_DISTANCE = 72 * INCH
MIN_MASS, MAX_MASS = 0.05, 2.0  # kg, of a weight
FULL_DIAMETER = 2.3125 * INCH
SMALL_DIAMETER = 2.125 * INCH
SMALL_TABLE = 14  # ft; tables up to this size take small weights
CRADLE_EXCESS = 16  # in by which a table's nominal length exceeds its plank

_MAKERS = Source(
    Provenance.MAKER,
    phrase("Shuffleboard", "The Shuffleboard Federation and McClure Tables; widths chosen within their 16 to 20 in."),
)

_PAPER_TEST = Source(
    Provenance.CHOSEN,
    phrase("Shuffleboard", "Rule 3.1.1.1 gives no size. About a sheet of paper, inferred from a maker's test."),
)


def _size_option(feet: int, width: int) -> Option:
    return Option(
        phrase("Shuffleboard", "{feet} ft").format(feet=feet),
        {
            "table.length": (12 * feet - CRADLE_EXCESS) * INCH,
            "table.width": width * INCH,
            "weights.diameter": SMALL_DIAMETER if feet <= SMALL_TABLE else FULL_DIAMETER,
        },
    )


_SIZES = {
    f"{feet}ft": _size_option(feet, width) for feet, width in {9: 16, 12: 16, 14: 18, 16: 20, 18: 20, 20: 20}.items()
}
_LINE = Number(0.01, 5.0, LENGTH)


class Table(Section):
    title = phrase("Shuffleboard", "Table")

    size: str = Setting(
        Choice(_SIZES | {"22ft": _size_option(22, 20), "custom": Option(phrase("Shuffleboard", "Custom"))}),
        phrase("Shuffleboard", "Table size"),
        phrase(
            "Shuffleboard", "The length that shops quote. Sets the plank's length and width, and the weights' size."
        ),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.2"),
        dict.fromkeys(_SIZES, _MAKERS),
    ).default("22ft")
    length: float = Setting(
        Number(1.0, 15.0, LENGTH),
        phrase("Shuffleboard", "Plank length"),
        phrase("Shuffleboard", "The length of the playing surface, without the cradle around it."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1"),
    ).default(FULL_LENGTH)
    width: float = Setting(
        Number(0.1, 1.5, LENGTH),
        phrase("Shuffleboard", "Plank width"),
        phrase("Shuffleboard", "The width of the playing surface, without the gutters."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1"),
    ).default(20 * INCH)
    has_four_line: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Has a 4-line"),
        phrase("Shuffleboard", "A fourth zone lies beyond the 3, at the very end."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1.2"),
        {True: CUSTOM},
    ).default(False)
    four_line: float = Setting(
        _LINE,
        phrase("Shuffleboard", "4-line"),
        phrase("Shuffleboard", "The distance of the 4-line from each end, on a plank that has one."),
        Applies.NEXT_FRAME,
        needs="table.has_four_line",
    ).default(3 * INCH)
    three_line: float = Setting(
        _LINE,
        phrase("Shuffleboard", "3-line"),
        phrase("Shuffleboard", "The distance of the 3-line from each end."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1.2"),
    ).default(6 * INCH)
    two_line: float = Setting(
        _LINE,
        phrase("Shuffleboard", "2-line"),
        phrase("Shuffleboard", "The distance of the 2-line from each end."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1.2"),
    ).default(12 * INCH)
    has_one_line: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Has a 1-line"),
        phrase("Shuffleboard", "Without a 1-line, the 1-band starts at the foul line."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1.2"),
        {True: CORNER},
    ).default(False)
    one_line: float = Setting(
        _LINE,
        phrase("Shuffleboard", "1-line"),
        phrase("Shuffleboard", "The distance of the 1-line from each end, on a plank that has one."),
        Applies.NEXT_FRAME,
        needs="table.has_one_line",
    ).default(24 * INCH)
    foul_distance: float = Setting(
        _LINE,
        phrase("Shuffleboard", "Foul lines' distance"),
        phrase(
            "Shuffleboard",
            "The distance of the foul lines from the ends. If that would leave under 8 in between them, they sit "
            "72/248 of the plank's length from the ends instead.",
        ),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.1.2"),
    ).default(FULL_FOUL_DISTANCE)


class Cushions(Section):
    title = phrase("Shuffleboard", "Cushions")

    fitted: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Side cushions"),
        phrase("Shuffleboard", "A bank table has a cushion flush along each edge."),
        Applies.NEXT_FRAME,
        tournament_rule("3.1.2"),
        {True: CORNER},
    ).default(False)
    gap: float = Setting(
        Number(0.0, 5.0, LENGTH),
        phrase("Shuffleboard", "Open edge"),
        phrase("Shuffleboard", "How far short of each end the cushions stop. There a weight can fall off the side."),
        Applies.NEXT_FRAME,
        needs="cushions.fitted",
    ).default(24 * INCH)
    restitution: float = Setting(
        Number(0.0, 1.0),
        phrase("Shuffleboard", "Cushion restitution"),
        phrase("Shuffleboard", "The share of its speed towards a cushion with which a weight comes away."),
        Applies.NEXT_SHOT,
        needs="cushions.fitted",
    ).default(0.8)
    friction: float = Setting(
        Number(0.0, 1.0),
        phrase("Shuffleboard", "Cushion friction"),
        phrase("Shuffleboard", "The cushion's grip, which slows a weight along it and sets it spinning."),
        Applies.NEXT_SHOT,
        needs="cushions.fitted",
    ).default(0.1)


class Weights(Section):
    title = phrase("Shuffleboard", "Weights")

    diameter: float = Setting(
        Number(0.03, 0.1, SIZE),
        phrase("Shuffleboard", "Diameter"),
        phrase("Shuffleboard", "A weight's width at its widest, by which every line and overhang is judged."),
        Applies.NEXT_FRAME,
        tournament_rule("3.3.1"),
        {SMALL_DIAMETER: _MAKERS},
    ).default(FULL_DIAMETER)
    mass: float = Setting(
        Number(MIN_MASS, MAX_MASS, MASS),
        phrase("Shuffleboard", "Mass"),
        phrase(
            "Shuffleboard", "While all weights are alike, their mass changes momentum and energy, but not their paths."
        ),
        Applies.NEXT_SHOT,
        Source(Provenance.DERIVED, phrase("Shuffleboard", "The middle of the 310 to 355 g that rule 3.3 allows.")),
    ).default(0.3325)
    blue_mass: float = Setting(
        Number(0.0, MAX_MASS, MASS),
        phrase("Shuffleboard", "Blue's mass"),
        phrase("Shuffleboard", "Makes Blue's weights heavier or lighter than Red's. At 0 they are alike."),
        Applies.NEXT_SHOT,
    ).default(0.0)
    restitution: float = Setting(
        Number(0.0, 1.0),
        phrase("Shuffleboard", "Weight restitution"),
        phrase("Shuffleboard", "The share of their closing speed with which two weights part."),
        Applies.NEXT_SHOT,
    ).default(0.55)


def _shape(label: Phrase, crown: float = -1e-4, sway: float = 0.0, lean: float = 0.0, warp: float = 0.0) -> Option:
    return Option(label, {"surface.crown": crown, "surface.sway": sway, "surface.lean": lean, "surface.warp": warp})


FAST_WAX = 0.045
_WAXES = {
    "fast": Option(phrase("Shuffleboard", "Fast"), {"surface.friction": FAST_WAX}),
    "medium": Option(phrase("Shuffleboard", "Medium"), {"surface.friction": 0.075}),
    "slow": Option(phrase("Shuffleboard", "Slow"), {"surface.friction": 0.115}),
}
_SHAPES = {
    "flat": _shape(phrase("Shuffleboard", "Flat"), crown=0.0),
    "concave": _shape(phrase("Shuffleboard", "Concave")),
    "deep_concave": _shape(phrase("Shuffleboard", "Deep concave"), crown=-3e-3),
    "convex": _shape(phrase("Shuffleboard", "Convex"), crown=3e-4),
    "sway": _shape(phrase("Shuffleboard", "Sway"), sway=3e-3),
    "lean": _shape(phrase("Shuffleboard", "Lean"), lean=5e-4),
    "warped": _shape(phrase("Shuffleboard", "Warped"), warp=1.5e-3),
}


class Surface(Section):
    title = phrase("Shuffleboard", "Surface")

    wax: str = Setting(
        Choice(_WAXES),
        phrase("Shuffleboard", "Wax"),
        phrase("Shuffleboard", "Sets the friction. On fast wax a weight needs a gentler push, and drifts more."),
        Applies.NEXT_SHOT,
        known={"fast": UNPUBLISHED, "slow": UNPUBLISHED},
    ).default("medium")
    friction: float = Setting(
        Number(0.015, 0.2),
        phrase("Shuffleboard", "Friction"),
        phrase("Shuffleboard", "The coefficient of sliding friction between a weight and the waxed plank."),
        Applies.NEXT_SHOT,
    ).default(0.075)
    shape: str = Setting(
        Choice(_SHAPES),
        phrase("Shuffleboard", "Plank shape"),
        phrase("Shuffleboard", "Sets the crown, sway, lean and warp together. A well-set plank is slightly concave."),
        Applies.NEXT_SHOT,
        _PAPER_TEST,
        {name: UNPUBLISHED for name in _SHAPES if name != "concave"},
    ).default("concave")
    crown: float = Setting(
        Number(-0.02, 0.02, MARGIN),
        phrase("Shuffleboard", "Crown"),
        phrase("Shuffleboard", "The height of the middle over the edges. Below zero, weights gather to the middle."),
        Applies.NEXT_SHOT,
        _PAPER_TEST,
    ).default(-1e-4)
    sway: float = Setting(
        Number(-0.05, 0.05, MARGIN),
        phrase("Shuffleboard", "Sway"),
        phrase("Shuffleboard", "The height of the two ends over the middle. High ends slow a weight as it arrives."),
        Applies.NEXT_SHOT,
    ).default(0.0)
    lean: float = Setting(
        Number(-0.05, 0.05, MARGIN),
        phrase("Shuffleboard", "Lean"),
        phrase("Shuffleboard", "The height of the right edge over the left. Above zero, weights drift to the left."),
        Applies.NEXT_SHOT,
    ).default(0.0)
    warp: float = Setting(
        Number(-0.05, 0.05, MARGIN),
        phrase("Shuffleboard", "Warp"),
        phrase("Shuffleboard", "A twist: the plank leans left by this much at the far end, and right at the near end."),
        Applies.NEXT_SHOT,
    ).default(0.0)
