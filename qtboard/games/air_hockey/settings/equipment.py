"""Air hockey's settings for the table, the rails, the mallets, the blower and the puck."""

from qtboard.core.phrases import phrase
from qtboard.core.units import INCH, LENGTH, MASS, POUND, PRESSURE, RATE, SIZE, SPEED
from qtboard.games.air_hockey.settings.rules import BRUNSWICK, MAKER, ROBOT_TABLE
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Number

_SURFACE = Source(Provenance.MAKER, phrase("AirHockey", "Great American Recreation's 8 ft table, at second hand."))


class Table(Section):
    title = phrase("AirHockey", "Table")

    length: float = Setting(
        Number(0.8, 4.0, LENGTH),
        phrase("AirHockey", "Table length"),
        phrase("AirHockey", "From one goal line to the other."),
        Applies.NEXT_SERVE,
        _SURFACE,
    ).default(93 * INCH)
    width: float = Setting(
        Number(0.4, 2.0, LENGTH),
        phrase("AirHockey", "Table width"),
        phrase("AirHockey", "From one side rail to the other."),
        Applies.NEXT_SERVE,
        _SURFACE,
    ).default(44 * INCH)
    goal_width: float = Setting(
        Number(0.04, 2.0, SIZE),
        phrase("AirHockey", "Goal mouth"),
        phrase("AirHockey", "From post to post. Real mouths plausibly run from 10.5 to 13.5 in."),
        Applies.NEXT_SERVE,
        Source(Provenance.DERIVED, phrase("AirHockey", "Three mallet diameters, as in Brunswick's patent.")),
    ).default(12 * INCH)
    centreline: float = Setting(
        Number(0.0, 0.05, SIZE),
        phrase("AirHockey", "Centreline width"),
        phrase("AirHockey", "Either player may strike a puck that touches any part of the line."),
        Applies.NEXT_SERVE,
    ).default(0.5 * INCH)


class Rails(Section):
    title = phrase("AirHockey", "Rails")

    restitution: float = Setting(
        Number(0.1, 1.0),
        phrase("AirHockey", "Rail restitution"),
        phrase("AirHockey", "The share of its speed towards a rail that the puck comes back with."),
        Applies.NOW,
        ROBOT_TABLE,
    ).default(0.79)
    friction: float = Setting(
        Number(0.0, 1.0),
        phrase("AirHockey", "Rail friction"),
        phrase(
            "AirHockey",
            "It slows a bank shot along the rail, and spins the puck. Tracks of a real puck suggest about 0.17.",
        ),
        Applies.NOW,
        Source(
            Provenance.DERIVED,
            phrase(
                "AirHockey",
                "A 45° bank on the Robot Air Hockey Challenge's table keeps 0.84 of its speed along the rail.",
            ),
        ),
    ).default(0.16 / 1.79)
    jump_speed: float = Setting(
        Number(3.0, 100.0, SPEED),
        phrase("AirHockey", "Jumping speed"),
        phrase("AirHockey", "A puck that meets a rail or post faster than this, square on, leaves the table."),
        Applies.NOW,
        Source(
            Provenance.CHOSEN,
            phrase("AirHockey", "Chosen from the top speed of professional shots in arXiv 2205.07657."),
        ),
    ).default(15.0)


class Mallet(Section):
    title = phrase("AirHockey", "Mallets")

    diameter: float = Setting(
        Number(0.04, 0.15, SIZE),
        phrase("AirHockey", "Mallet diameter"),
        phrase("AirHockey", "Rule II.B.1 allows less than 4 1/16 in."),
        Applies.NEXT_SERVE,
        MAKER,
    ).default(4 * INCH)
    mass: float = Setting(
        Number(0.02, 0.5, MASS),
        phrase("AirHockey", "Mallet mass"),
        phrase("AirHockey", "Rule II.B.1 allows up to 6 oz."),
        Applies.NEXT_SERVE,
        MAKER,
    ).default(0.3 * POUND)
    arm_mass: float = Setting(
        Number(0.0, 10.0, MASS),
        phrase("AirHockey", "Arm's mass"),
        phrase("AirHockey", "The part of a player's arm that joins in a strike. With the mallet it makes 1.34 kg."),
        Applies.NOW,
    ).default(1.34 - 0.3 * POUND)
    speed: float = Setting(
        Number(1.0, 12.0, SPEED),
        phrase("AirHockey", "Top mallet speed"),
        phrase("AirHockey", "A mallet chases the pointer no faster than this. The computer has the same limit."),
        Applies.NOW,
    ).default(6.0)
    restitution: float = Setting(
        Number(0.1, 1.0),
        phrase("AirHockey", "Mallet restitution"),
        phrase("AirHockey", "The share of its closing speed with which the puck leaves a mallet."),
        Applies.NOW,
    ).default(0.88)
    friction: float = Setting(
        Number(0.0, 1.0),
        phrase("AirHockey", "Mallet friction"),
        phrase("AirHockey", "A glancing blow spins the puck."),
        Applies.NOW,
    ).default(0.12)
    reach: float = Setting(
        Number(0.0, 0.3, SIZE),
        phrase("AirHockey", "Reach past the centreline"),
        phrase("AirHockey", "How far a person's mallet can go into the other half, so that the foul can happen."),
        Applies.NEXT_SERVE,
    ).default(0.2)


class Air(Section):
    title = phrase("AirHockey", "Air")

    pressure: float = Setting(
        Number(0.0, 1600.0, PRESSURE),
        phrase("AirHockey", "Blower pressure"),
        phrase(
            "AirHockey",
            "The pressure under the table. More lifts the puck higher, and it glides further; too little, and"
            " it slides.",
        ),
        Applies.NOW,
    ).default(400.0)
    hole_diameter: float = Setting(
        Number(0.0002, 0.003, SIZE),
        phrase("AirHockey", "Hole diameter"),
        phrase("AirHockey", "Wider holes feed more air under the puck, and ask more of the blower."),
        Applies.NEXT_SERVE,
        BRUNSWICK,
    ).default(0.032 * INCH)
    hole_pitch: float = Setting(
        Number(0.01, 0.05, SIZE),
        phrase("AirHockey", "Hole spacing"),
        phrase("AirHockey", "The holes lie on a square grid of this pitch."),
        Applies.NEXT_SERVE,
        BRUNSWICK,
    ).default(INCH)
    discharge: float = Setting(
        Number(0.3, 1.0),
        phrase("AirHockey", "Discharge coefficient"),
        phrase("AirHockey", "The share of an ideal jet's flow that a real hole passes."),
        Applies.NOW,
        Source(Provenance.CHOSEN, phrase("AirHockey", "Chosen in the published range for a sharp hole, 0.60 to 0.63.")),
    ).default(0.6)


class Puck(Section):
    title = phrase("AirHockey", "Puck")

    diameter: float = Setting(
        Number(0.03, 0.15, SIZE),
        phrase("AirHockey", "Puck diameter"),
        phrase("AirHockey", "The mass and thickness stay as they are, so a smaller puck needs more pressure to float."),
        Applies.NEXT_SERVE,
        MAKER,
    ).default(3.25 * INCH)
    thickness: float = Setting(
        Number(0.002, 0.02, SIZE),
        phrase("AirHockey", "Puck thickness"),
        phrase("AirHockey", "A thicker puck pushes more air aside."),
        Applies.NEXT_SERVE,
        MAKER,
    ).default(0.25 * INCH)
    mass: float = Setting(
        Number(0.005, 0.2, MASS),
        phrase("AirHockey", "Puck mass"),
        phrase("AirHockey", "A heavier puck floats lower, and needs more pressure to float at all."),
        Applies.NEXT_SERVE,
        MAKER,
    ).default(0.1 * POUND)
    drag: float = Setting(
        Number(0.0, 5.0, RATE),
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
    ).default(0.2344)
    rim_drag: float = Setting(
        Number(0.0, 5.0),
        phrase("AirHockey", "Rim drag coefficient"),
        phrase("AirHockey", "Air drag on the puck's edge, which grows with the square of its speed."),
        Applies.NOW,
        Source(
            Provenance.CHOSEN,
            phrase("AirHockey", "A flat plate's drag coefficient, which overstates a round rim's."),
        ),
    ).default(1.28)
    spin_decay: float = Setting(
        Number(0.0, 10.0, RATE),
        phrase("AirHockey", "Spin decay"),
        phrase("AirHockey", "The rate at which the puck loses spin."),
        Applies.NOW,
        Source(
            Provenance.CHOSEN,
            phrase("AirHockey", "The value in the Robot Air Hockey Challenge's simulator; not a measurement."),
        ),
    ).default(0.4)
    sliding_friction: float = Setting(
        Number(0.01, 1.0),
        phrase("AirHockey", "Sliding friction"),
        phrase("AirHockey", "The coefficient of friction when the blower is too weak to lift the puck."),
        Applies.NOW,
    ).default(0.25)
    stop_speed: float = Setting(
        Number(0.001, 0.1, SPEED),
        phrase("AirHockey", "Stopping speed"),
        phrase("AirHockey", "A puck that is slower than this stops."),
        Applies.NOW,
    ).default(0.02)
