"""The plank, its lines, its cushions and the weights."""

from typing import Annotated

from qtboard.dimensions import LENGTH, MASS, SIZE
from qtboard.games.shuffleboard.settings.sources import CORNER, tournament_rule
from qtboard.phrases import phrase
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Number, Option, Switch
from qtboard.units import INCH

FULL_LENGTH = 248 * INCH
FULL_FOUL_DISTANCE = 72 * INCH
FULL_DIAMETER = 2.3125 * INCH
SMALL_DIAMETER = 2.125 * INCH
SMALL_TABLE = 14  # ft; tables up to this size take small weights
CRADLE_EXCESS = 16  # in by which a table's nominal length exceeds its plank

_MAKERS = Source(
    Provenance.MAKER,
    phrase("Shuffleboard", "The Shuffleboard Federation and McClure Tables; widths chosen within their 16 to 20 in."),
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

    size: Annotated[
        str,
        Setting(
            Choice(_SIZES | {"22ft": _size_option(22, 20), "custom": Option(phrase("Shuffleboard", "Custom"))}),
            phrase("Shuffleboard", "Table size"),
            phrase(
                "Shuffleboard", "The length that shops quote. Sets the plank's length and width, and the weights' size."
            ),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.2"),
            dict.fromkeys(_SIZES, _MAKERS),
        ),
    ] = "22ft"
    length: Annotated[
        float,
        Setting(
            Number(1.0, 15.0, LENGTH),
            phrase("Shuffleboard", "Plank length"),
            phrase("Shuffleboard", "The length of the playing surface, without the cradle around it."),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.1"),
        ),
    ] = FULL_LENGTH
    width: Annotated[
        float,
        Setting(
            Number(0.1, 1.5, LENGTH),
            phrase("Shuffleboard", "Plank width"),
            phrase("Shuffleboard", "The width of the playing surface, without the gutters."),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.1"),
        ),
    ] = 20 * INCH
    three_line: Annotated[
        float,
        Setting(
            _LINE,
            phrase("Shuffleboard", "3-line"),
            phrase("Shuffleboard", "The distance of the 3-line from each end."),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.1.2"),
        ),
    ] = 6 * INCH
    two_line: Annotated[
        float,
        Setting(
            _LINE,
            phrase("Shuffleboard", "2-line"),
            phrase("Shuffleboard", "The distance of the 2-line from each end."),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.1.2"),
        ),
    ] = 12 * INCH
    has_one_line: Annotated[
        bool,
        Setting(
            Switch(),
            phrase("Shuffleboard", "Has a 1-line"),
            phrase("Shuffleboard", "Without a 1-line, the 1-band starts at the foul line."),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.1.2"),
            {True: CORNER},
        ),
    ] = False
    one_line: Annotated[
        float,
        Setting(
            _LINE,
            phrase("Shuffleboard", "1-line"),
            phrase("Shuffleboard", "The distance of the 1-line from each end, on a plank that has one."),
            Applies.NEXT_FRAME,
            needs="table.has_one_line",
        ),
    ] = 24 * INCH
    foul_distance: Annotated[
        float,
        Setting(
            _LINE,
            phrase("Shuffleboard", "Foul lines' distance"),
            phrase(
                "Shuffleboard",
                "The distance of the foul lines from the ends. If that would leave under 8 in between them, they sit "
                "72/248 of the plank's length from the ends instead.",
            ),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.1.2"),
        ),
    ] = FULL_FOUL_DISTANCE


class Cushions(Section):
    title = phrase("Shuffleboard", "Cushions")

    fitted: Annotated[
        bool,
        Setting(
            Switch(),
            phrase("Shuffleboard", "Side cushions"),
            phrase("Shuffleboard", "A bank table has a cushion flush along each edge."),
            Applies.NEXT_FRAME,
            tournament_rule("3.1.2"),
            {True: CORNER},
        ),
    ] = False
    gap: Annotated[
        float,
        Setting(
            Number(0.0, 5.0, LENGTH),
            phrase("Shuffleboard", "Open edge"),
            phrase(
                "Shuffleboard", "How far short of each end the cushions stop. There a weight can fall off the side."
            ),
            Applies.NEXT_FRAME,
            needs="cushions.fitted",
        ),
    ] = 24 * INCH
    restitution: Annotated[
        float,
        Setting(
            Number(0.0, 1.0),
            phrase("Shuffleboard", "Cushion restitution"),
            phrase("Shuffleboard", "The share of its speed towards a cushion with which a weight comes away."),
            Applies.NEXT_SHOT,
            needs="cushions.fitted",
        ),
    ] = 0.8
    friction: Annotated[
        float,
        Setting(
            Number(0.0, 1.0),
            phrase("Shuffleboard", "Cushion friction"),
            phrase("Shuffleboard", "The cushion's grip, which slows a weight along it and sets it spinning."),
            Applies.NEXT_SHOT,
            needs="cushions.fitted",
        ),
    ] = 0.1


class Weights(Section):
    title = phrase("Shuffleboard", "Weights")

    diameter: Annotated[
        float,
        Setting(
            Number(0.03, 0.1, SIZE),
            phrase("Shuffleboard", "Diameter"),
            phrase("Shuffleboard", "A weight's width at its widest, by which every line and overhang is judged."),
            Applies.NEXT_FRAME,
            tournament_rule("3.3.1"),
            {SMALL_DIAMETER: _MAKERS},
        ),
    ] = FULL_DIAMETER
    mass: Annotated[
        float,
        Setting(
            Number(0.05, 2.0, MASS),
            phrase("Shuffleboard", "Mass"),
            phrase(
                "Shuffleboard", "All weights are alike, so their mass changes the plotted energy but not their paths."
            ),
            Applies.NEXT_SHOT,
            Source(Provenance.DERIVED, phrase("Shuffleboard", "The middle of the 310 to 355 g that rule 3.3 allows.")),
        ),
    ] = 0.3325
    restitution: Annotated[
        float,
        Setting(
            Number(0.0, 1.0),
            phrase("Shuffleboard", "Weight restitution"),
            phrase("Shuffleboard", "The share of their closing speed with which two weights part."),
            Applies.NEXT_SHOT,
        ),
    ] = 0.55
