"""Air hockey's settings for the rules and the clocks, and the citations that all settings share."""

from qtboard.core.phrases import phrase
from qtboard.core.units import INCH, SIZE, TIME
from qtboard.settings.provenance import UNPUBLISHED, Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Count, Number, Option, Switch

_FORMATS = {
    "game": Option(phrase("AirHockey", "One game")),
    "set": Option(phrase("AirHockey", "A set: best of 7 games")),
    "challenge_5": Option(phrase("AirHockey", "Challenge match: best of 5 sets")),
    "challenge_7": Option(phrase("AirHockey", "Challenge match: best of 7 sets")),
}
_ROLES = {
    "attacker": Option(phrase("AirHockey", "The attacker")),
    "defender": Option(phrase("AirHockey", "The defender")),
}
_CHALLENGE = Source(Provenance.RULE, phrase("AirHockey", "USAA Challenge Match Rules, 3.1."))
_OPEN = Source(
    Provenance.CHOSEN, phrase("AirHockey", "The rulebook names nobody. Many players give the puck to the defender.")
)


def usaa(rule: str) -> Source:
    """Return a citation of a rule of the United States Air Hockey Association."""
    return Source(Provenance.RULE, phrase("AirHockey", "USAA Rules of Play, {rule}.").format(rule=rule))


MAKER = Source(Provenance.MAKER, phrase("AirHockey", "Gold Standard Games, at second hand."))
BRUNSWICK = Source(
    Provenance.MAKER, phrase("AirHockey", "Brunswick's patents US 3,773,325 and US 3,927,885, at second hand.")
)
ROBOT_TABLE = Source(
    Provenance.MEASURED, phrase("AirHockey", "The Robot Air Hockey Challenge's baseline, fitted on a smaller table.")
)


class Rules(Section):
    title = phrase("AirHockey", "Rules")

    target: int = Setting(
        Count(1, 99),
        phrase("AirHockey", "Goals to win"),
        phrase(
            "AirHockey", "The first side to score this many wins the game. A new target is tested at the next goal."
        ),
        Applies.NOW,
        usaa("I.1"),
    ).default(7)
    format: str = Setting(
        Choice(_FORMATS),
        phrase("AirHockey", "Format"),
        phrase("AirHockey", "How many games make the match."),
        Applies.NEW_MATCH,
        UNPUBLISHED,
        {"set": _CHALLENGE, "challenge_5": _CHALLENGE, "challenge_7": _CHALLENGE},
    ).default("game")
    centreline_guard: bool = Setting(
        Switch(),
        phrase("AirHockey", "Centreline guard"),
        phrase(
            "AirHockey",
            "Stops a person's mallet where the computer stops its own, so that it cannot foul at the centreline.",
        ),
        Applies.NOW,
    ).default(False)
    after_block: str = Setting(
        Choice(_ROLES),
        phrase("AirHockey", "Blocked off the table"),
        phrase("AirHockey", "Who gets a puck that leaves the table after a plain block."),
        Applies.NOW,
        _OPEN,
        {"defender": _OPEN},
    ).default("attacker")
    time_outs: int = Setting(
        Count(0, 9),
        phrase("AirHockey", "Time-outs"),
        phrase("AirHockey", "How many each player may take in a game. One more is a matter of conduct."),
        Applies.NOW,
        usaa("IV.3"),
    ).default(1)
    free_false_starts: int = Setting(
        Count(0, 9),
        phrase("AirHockey", "Free false starts"),
        phrase("AirHockey", "After this many in a face-off, a player's next gives the puck away."),
        Applies.NOW,
        usaa("III.1–III.3"),
    ).default(1)
    face_off_gap: float = Setting(
        Number(0.005, 0.1, SIZE),
        phrase("AirHockey", "Face-off gap"),
        phrase("AirHockey", "How far the mallets must stay from the puck until it is released."),
        Applies.NEXT_SERVE,
        usaa("III.1–III.3"),
    ).default(INCH)


class Clocks(Section):
    title = phrase("AirHockey", "Clocks")

    possession: float = Setting(
        Number(2.0, 60.0, TIME),
        phrase("AirHockey", "Possession clock"),
        phrase("AirHockey", "The time to send the puck back across the centreline."),
        Applies.NEXT_SERVE,
        usaa("I.10"),
    ).default(7.0)
    serve: float = Setting(
        Number(1.0, 60.0, TIME),
        phrase("AirHockey", "Time to serve"),
        phrase("AirHockey", "After this the possession clock starts, whether the puck has been struck or not."),
        Applies.NEXT_SERVE,
        usaa("I.4, I.5"),
    ).default(10.0)
    time_out: float = Setting(
        Number(1.0, 120.0, TIME),
        phrase("AirHockey", "Length of a time-out"),
        phrase("AirHockey", "Pausing the program is always free."),
        Applies.NOW,
        usaa("IV.3"),
    ).default(10.0)
    run_on: float = Setting(
        Number(0.0, 5.0, TIME),
        phrase("AirHockey", "Play on after a foul"),
        phrase("AirHockey", "The foul is waved off if the offender concedes a goal in this time."),
        Applies.NOW,
    ).default(1.0)
    stall: float = Setting(
        Number(2.0, 60.0, TIME),
        phrase("AirHockey", "Puck left on the centreline"),
        phrase("AirHockey", "A puck that lies untouched on the line for this long is faced off again."),
        Applies.NEXT_SERVE,
    ).default(10.0)
