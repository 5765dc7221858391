"""Who starts, how steady their hands are, and the words that they use."""

from typing import Annotated

from qtboard.games.shuffleboard.settings.rules import MAX_TARGET
from qtboard.games.shuffleboard.settings.sources import CORNER, NOT_IN_CODE, tournament_rule
from qtboard.match.players import Level, Side
from qtboard.phrases import phrase
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Count, Option, Switch

_HANDS = {level.value: Option(level.label) for level in Level} | {"exact": Option(phrase("Shuffleboard", "Exact"))}
_FIRST_HAMMERS = {
    "toss": Option(phrase("Shuffleboard", "Coin toss")),
    "lag": Option(phrase("Shuffleboard", "Opening lag")),
} | {side.value: Option(side.label) for side in Side}
_TERMS = {
    "weights": Option(phrase("Shuffleboard", "Weights and frames")),
    "rocks": Option(phrase("Shuffleboard", "Rocks and ends")),
}
_HEAD_START = Count(0, MAX_TARGET - 1)
_CODE = Source(Provenance.RULE, phrase("Shuffleboard", "2024 tournament code."))


class Players(Section):
    title = phrase("Shuffleboard", "Players")

    hand: Annotated[
        str,
        Setting(
            Choice(_HANDS),
            phrase("Shuffleboard", "A person's hand"),
            phrase("Shuffleboard", "In a match, a person's shots stray in speed and aim as much as this level's do."),
            Applies.NEXT_SHOT,
        ),
    ] = "league"
    first_hammer: Annotated[
        str,
        Setting(
            Choice(_FIRST_HAMMERS),
            phrase("Shuffleboard", "First hammer"),
            phrase(
                "Shuffleboard", "Who shoots last in the first frame. In a lag, the deeper of one shot each chooses."
            ),
            Applies.NEW_MATCH,
            _CODE,
            {"lag": CORNER},
        ),
    ] = "toss"
    doubles: Annotated[
        bool,
        Setting(
            Switch(),
            phrase("Shuffleboard", "Doubles"),
            phrase("Shuffleboard", "Partners stay at opposite ends, so each plays every other frame."),
            Applies.NEW_MATCH,
            known={True: _CODE},
        ),
    ] = False
    red_head_start: Annotated[
        int,
        Setting(
            _HEAD_START,
            phrase("Shuffleboard", "Red's head start"),
            phrase("Shuffleboard", "A handicap: the points with which Red begins."),
            Applies.NEW_MATCH,
            NOT_IN_CODE,
        ),
    ] = 0
    blue_head_start: Annotated[
        int,
        Setting(
            _HEAD_START,
            phrase("Shuffleboard", "Blue's head start"),
            phrase("Shuffleboard", "A handicap: the points with which Blue begins."),
            Applies.NEW_MATCH,
            NOT_IN_CODE,
        ),
    ] = 0


class Wording(Section):
    title = phrase("Shuffleboard", "Wording")

    terms: Annotated[
        str,
        Setting(
            Choice(_TERMS),
            phrase("Shuffleboard", "Terms"),
            phrase("Shuffleboard", "What the referee calls the pieces, and a round of play."),
            Applies.NOW,
            tournament_rule("3.3, 6.3"),
            {"rocks": CORNER},
        ),
    ] = "weights"
    rule_numbers: Annotated[
        bool,
        Setting(
            Switch(),
            phrase("Shuffleboard", "Cite rule numbers"),
            phrase(
                "Shuffleboard",
                "Rulings cite the 2024 tournament code. Switch this off for a game that it does not cover.",
            ),
            Applies.NOW,
            _CODE,
        ),
    ] = True
