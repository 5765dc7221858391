"""Shuffleboard's settings for the rules of play, the players and the wording, and the citations that all share."""

from qtboard.core.phrases import phrase
from qtboard.match.players import Level, Side
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Count, Option, Switch

MAX_TARGET = 999

_FOUL_LINES = {
    "short": Option(phrase("Shuffleboard", "Short (nearer)")),
    "long": Option(phrase("Shuffleboard", "Long (farther)")),
    "centre": Option(phrase("Shuffleboard", "Centre")),
}
_TURNS = {
    "alternate": Option(phrase("Shuffleboard", "One weight each in turn")),
    "solo": Option(phrase("Shuffleboard", "All of a side's weights, on an empty plank")),
}
_OPENERS = {
    "scorer": Option(phrase("Shuffleboard", "The side that scored")),
    "non_scorer": Option(phrase("Shuffleboard", "The side that did not score")),
    "alternate": Option(phrase("Shuffleboard", "Each side in turn")),
    "same": Option(phrase("Shuffleboard", "Always the same side")),
}
_RELEASE_LINES = {
    "foul_line": Option(phrase("Shuffleboard", "The near foul line")),
    "one_line": Option(phrase("Shuffleboard", "The near 1-line")),
}
_RULEBOOK_TARGET = Source(
    Provenance.RULE, phrase("Shuffleboard", "The rulebook's target: 2018 code, rule 5.1. The 2024 code fixes none.")
)
_COMMON_TARGET = Source(Provenance.CHOSEN, phrase("Shuffleboard", "A common target. The rulebook's is 15."))
_FEDERATION = Source(Provenance.RULE, phrase("Shuffleboard", "The Shuffleboard Federation's rules of Knock-Off."))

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


def tournament_rule(rule: str) -> Source:
    """Return a citation of a rule in the 2024 tournament code."""
    return Source(Provenance.RULE, phrase("Shuffleboard", "2024 tournament code, rule {rule}.").format(rule=rule))


CORNER = Source(Provenance.RULE, phrase("Shuffleboard", "The Corner Shuffleboard Players' rules."))
CUSTOM = Source(Provenance.CHOSEN, phrase("Shuffleboard", "A common house rule; the 2024 code does not have it."))
NOT_IN_CODE = Source(Provenance.RULE, phrase("Shuffleboard", "The 2024 tournament code has no such rule."))


class Rules(Section):
    title = phrase("Shuffleboard", "Rules")

    foul_line: str = Setting(
        Choice(_FOUL_LINES),
        phrase("Shuffleboard", "Foul line"),
        phrase("Shuffleboard", "A weight must stop wholly past this line, or it is taken off."),
        Applies.NEXT_FRAME,
        tournament_rule("9.33"),
        {"long": _FEDERATION, "centre": CUSTOM},
    ).default("short")
    target: int = Setting(
        Count(1, MAX_TARGET),
        phrase("Shuffleboard", "Target score"),
        phrase("Shuffleboard", "The score that wins. It is tested at the end of each frame."),
        Applies.NOW,
        _RULEBOOK_TARGET,
        {11: _COMMON_TARGET, 15: _RULEBOOK_TARGET, 21: _COMMON_TARGET},
    ).default(15)
    frames: int = Setting(
        Count(0, 99),
        phrase("Shuffleboard", "Number of frames"),
        phrase(
            "Shuffleboard",
            "The higher total after so many frames wins, and a tie plays another. At 0 the target score decides.",
        ),
        Applies.NOW,
        NOT_IN_CODE,
    ).default(0)
    win_by: int = Setting(
        Count(1, 99),
        phrase("Shuffleboard", "Win by"),
        phrase("Shuffleboard", "The lead that the winner must have. Set 2 for “win by two”."),
        Applies.NOW,
        NOT_IN_CODE,
        {2: CUSTOM},
    ).default(1)
    exact_finish: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Exact finish"),
        phrase(
            "Shuffleboard", "A frame that overshoots the target scores nothing, and the hammer passes as if it had."
        ),
        Applies.NEXT_FRAME,
        NOT_IN_CODE,
        {True: CUSTOM},
    ).default(False)
    weights_per_side: int = Setting(
        Count(1, 16),
        phrase("Shuffleboard", "Weights a side"),
        phrase("Shuffleboard", "How many weights each side shoots in a frame."),
        Applies.NEW_MATCH,
        tournament_rule("3.3.2, 9.13"),
    ).default(4)
    turns: str = Setting(
        Choice(_TURNS),
        phrase("Shuffleboard", "Turn order"),
        phrase("Shuffleboard", "The sides share the plank shot by shot, or each has it alone and is scored alone."),
        Applies.NEW_MATCH,
        tournament_rule("6.3"),
    ).default("alternate")
    opener: str = Setting(
        Choice(_OPENERS),
        phrase("Shuffleboard", "Next frame opened by"),
        phrase(
            "Shuffleboard",
            "Who shoots first in the next frame; the other side has the hammer. Where the score decides, the "
            "hammer changes sides after a blank frame.",
        ),
        Applies.NEXT_FRAME,
        tournament_rule("9.15"),
    ).default("scorer")
    change_ends: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Change ends"),
        phrase("Shuffleboard", "Even frames are played from the other end of the plank, which reverses its lean."),
        Applies.NEXT_FRAME,
        known={True: tournament_rule("6.2.2")},
    ).default(False)
    release_line: str = Setting(
        Choice(_RELEASE_LINES),
        phrase("Shuffleboard", "Release behind"),
        phrase("Shuffleboard", "A weight must leave the hand wholly behind this line."),
        Applies.NEXT_FRAME,
        tournament_rule("9.19"),
    ).default("foul_line")
    bank_required: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Bank required"),
        phrase("Shuffleboard", "A weight is dead unless it touches a cushion during its own shot."),
        Applies.NEXT_FRAME,
        NOT_IN_CODE,
        {True: CORNER},
    ).default(False)
    put_back_unbanked: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Put back after no bank"),
        phrase(
            "Shuffleboard",
            "All that a weight with no bank moved is put back, so a straight hit gains nothing.",
        ),
        Applies.NEXT_FRAME,
        needs="rules.bank_required",
    ).default(True)
    knock_offs: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Knock-offs allowed"),
        phrase("Shuffleboard", "If not, a shot that knocks an opposing weight off is removed, and all is put back."),
        Applies.NEXT_FRAME,
        _FEDERATION,
    ).default(True)
    protection: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Protected hangers"),
        phrase("Shuffleboard", "A hanger that fell by itself is put back, and counts as deepest until it is struck."),
        Applies.NEXT_FRAME,
        tournament_rule("6.4.3.2.3"),
    ).default(True)


class Players(Section):
    title = phrase("Shuffleboard", "Players")

    hand: str = Setting(
        Choice(_HANDS),
        phrase("Shuffleboard", "A person's hand"),
        phrase("Shuffleboard", "In a match, a person's shots stray in speed and aim as much as this level's do."),
        Applies.NEXT_SHOT,
    ).default("league")
    first_hammer: str = Setting(
        Choice(_FIRST_HAMMERS),
        phrase("Shuffleboard", "First hammer"),
        phrase("Shuffleboard", "Who shoots last in the first frame. In a lag, the deeper of one shot each chooses."),
        Applies.NEW_MATCH,
        _CODE,
        {"lag": CORNER},
    ).default("toss")
    doubles: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Doubles"),
        phrase("Shuffleboard", "Partners stay at opposite ends, so each plays every other frame."),
        Applies.NEW_MATCH,
        known={True: _CODE},
    ).default(False)
    red_head_start: int = Setting(
        _HEAD_START,
        phrase("Shuffleboard", "Red's head start"),
        phrase("Shuffleboard", "A handicap: the points with which Red begins."),
        Applies.NEW_MATCH,
        NOT_IN_CODE,
    ).default(0)
    blue_head_start: int = Setting(
        _HEAD_START,
        phrase("Shuffleboard", "Blue's head start"),
        phrase("Shuffleboard", "A handicap: the points with which Blue begins."),
        Applies.NEW_MATCH,
        NOT_IN_CODE,
    ).default(0)
    red_extra_point: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Red's extra point"),
        phrase("Shuffleboard", "A handicap: Red scores one point more in every zone, and for a hanger."),
        Applies.NEW_MATCH,
        NOT_IN_CODE,
        {True: CUSTOM},
    ).default(False)
    blue_extra_point: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Blue's extra point"),
        phrase("Shuffleboard", "A handicap: Blue scores one point more in every zone, and for a hanger."),
        Applies.NEW_MATCH,
        NOT_IN_CODE,
        {True: CUSTOM},
    ).default(False)


class Wording(Section):
    title = phrase("Shuffleboard", "Wording")

    terms: str = Setting(
        Choice(_TERMS),
        phrase("Shuffleboard", "Terms"),
        phrase("Shuffleboard", "What the referee calls the pieces, and a round of play."),
        Applies.NOW,
        tournament_rule("3.3, 6.3"),
        {"rocks": CORNER},
    ).default("weights")
    rule_numbers: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Cite rule numbers"),
        phrase(
            "Shuffleboard",
            "Rulings cite the 2024 tournament code. Switch this off for a game that it does not cover.",
        ),
        Applies.NOW,
        _CODE,
    ).default(True)
