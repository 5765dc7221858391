"""The blower, and the puck that floats on its air."""

from typing import Annotated

from qtboard.dimensions import MASS, PRESSURE, RATE, SIZE, SPEED
from qtboard.games.air_hockey.settings.sources import BRUNSWICK, MAKER
from qtboard.phrases import phrase
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Number
from qtboard.units import INCH, POUND


class Air(Section):
    title = phrase("AirHockey", "Air")

    pressure: Annotated[
        float,
        Setting(
            Number(0.0, 1600.0, PRESSURE),
            phrase("AirHockey", "Blower pressure"),
            phrase(
                "AirHockey",
                "The pressure under the table. More lifts the puck higher, and it glides further; too little, and"
                " it slides.",
            ),
            Applies.NOW,
        ),
    ] = 400.0
    hole_diameter: Annotated[
        float,
        Setting(
            Number(0.0002, 0.003, SIZE),
            phrase("AirHockey", "Hole diameter"),
            phrase("AirHockey", "Wider holes feed more air under the puck, and ask more of the blower."),
            Applies.NEXT_SERVE,
            BRUNSWICK,
        ),
    ] = 0.032 * INCH
    hole_pitch: Annotated[
        float,
        Setting(
            Number(0.01, 0.05, SIZE),
            phrase("AirHockey", "Hole spacing"),
            phrase("AirHockey", "The holes lie on a square grid of this pitch."),
            Applies.NEXT_SERVE,
            BRUNSWICK,
        ),
    ] = INCH
    discharge: Annotated[
        float,
        Setting(
            Number(0.3, 1.0),
            phrase("AirHockey", "Discharge coefficient"),
            phrase("AirHockey", "The share of an ideal jet's flow that a real hole passes."),
            Applies.NOW,
            Source(
                Provenance.CHOSEN, phrase("AirHockey", "Chosen in the published range for a sharp hole, 0.60 to 0.63.")
            ),
        ),
    ] = 0.6


class Puck(Section):
    title = phrase("AirHockey", "Puck")

    diameter: Annotated[
        float,
        Setting(
            Number(0.03, 0.15, SIZE),
            phrase("AirHockey", "Puck diameter"),
            phrase(
                "AirHockey", "The mass and thickness stay as they are, so a smaller puck needs more pressure to float."
            ),
            Applies.NEXT_SERVE,
            MAKER,
        ),
    ] = 3.25 * INCH
    thickness: Annotated[
        float,
        Setting(
            Number(0.002, 0.02, SIZE),
            phrase("AirHockey", "Puck thickness"),
            phrase("AirHockey", "A thicker puck pushes more air aside."),
            Applies.NEXT_SERVE,
            MAKER,
        ),
    ] = 0.25 * INCH
    mass: Annotated[
        float,
        Setting(
            Number(0.005, 0.2, MASS),
            phrase("AirHockey", "Puck mass"),
            phrase("AirHockey", "A heavier puck floats lower, and needs more pressure to float at all."),
            Applies.NEXT_SERVE,
            MAKER,
        ),
    ] = 0.1 * POUND
    drag: Annotated[
        float,
        Setting(
            Number(0.01, 5.0, RATE),
            phrase("AirHockey", "Drag at 400 Pa"),
            phrase(
                "AirHockey",
                "The rate at which a floating puck loses speed. It is scaled by one over the air gap, which is a "
                "modelling choice: shear in the film explains only 5 % of it.",
            ),
            Applies.NOW,
            Source(
                Provenance.MEASURED,
                phrase(
                    "AirHockey",
                    "The mean of 0.2125 /s along and 0.2562 /s across the Robot Air Hockey Challenge's table.",
                ),
            ),
        ),
    ] = 0.2344
    rim_drag: Annotated[
        float,
        Setting(
            Number(0.0, 5.0),
            phrase("AirHockey", "Rim drag coefficient"),
            phrase("AirHockey", "Air drag on the puck's edge, which grows with the square of its speed."),
            Applies.NOW,
            Source(
                Provenance.CHOSEN,
                phrase("AirHockey", "A flat plate's drag coefficient, which overstates a round rim's."),
            ),
        ),
    ] = 1.28
    spin_decay: Annotated[
        float,
        Setting(
            Number(0.0, 10.0, RATE),
            phrase("AirHockey", "Spin decay"),
            phrase("AirHockey", "The rate at which the puck loses spin."),
            Applies.NOW,
            Source(
                Provenance.CHOSEN,
                phrase("AirHockey", "The value in the Robot Air Hockey Challenge's simulator; not a measurement."),
            ),
        ),
    ] = 0.4
    sliding_friction: Annotated[
        float,
        Setting(
            Number(0.01, 1.0),
            phrase("AirHockey", "Sliding friction"),
            phrase("AirHockey", "The coefficient of friction when the blower is too weak to lift the puck."),
            Applies.NOW,
        ),
    ] = 0.25
    stop_speed: Annotated[
        float,
        Setting(
            Number(0.001, 0.1, SPEED),
            phrase("AirHockey", "Stopping speed"),
            phrase("AirHockey", "A puck that is slower than this stops."),
            Applies.NOW,
        ),
    ] = 0.02
