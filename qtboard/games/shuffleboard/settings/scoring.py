"""Shuffleboard's settings for scoring and penalties."""

from qtboard.core.phrases import phrase
from qtboard.core.units import MARGIN, SPIN, TIME
from qtboard.games.shuffleboard.settings.rules import CORNER, CUSTOM, NOT_IN_CODE, tournament_rule
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Applies, Section, Setting
from qtboard.settings.values import Choice, Count, Number, Option, Switch

_POINTS = Count(0, 99)
_COUNTS = {
    "leading": Option(phrase("Shuffleboard", "Those ahead of every opposing weight")),
    "all": Option(phrase("Shuffleboard", "All in play")),
}
_TIES = {
    "dead_heat": Option(phrase("Shuffleboard", "Nothing scores behind a tie")),
    "cancel": Option(phrase("Shuffleboard", "Tied weights cancel, and the next score")),
}


class Scoring(Section):
    title = phrase("Shuffleboard", "Scoring")

    band_one: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "1-band value"),
        phrase("Shuffleboard", "Points for a weight in play short of the 2-line, and past the 1-line if there is one."),
        Applies.NEXT_FRAME,
        tournament_rule("6.8.1"),
    ).default(1)
    band_two: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "2-band value"),
        phrase("Shuffleboard", "Points for a weight wholly past the 2-line."),
        Applies.NEXT_FRAME,
        tournament_rule("6.8.1, 7.1.2"),
    ).default(2)
    band_three: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "3-band value"),
        phrase("Shuffleboard", "Points for a weight wholly past the 3-line."),
        Applies.NEXT_FRAME,
        tournament_rule("6.8.1, 7.1.2"),
    ).default(3)
    band_four: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "4-band value"),
        phrase("Shuffleboard", "Points for a weight wholly past the 4-line, on a plank that has one."),
        Applies.NEXT_FRAME,
        CUSTOM,
        needs="table.has_four_line",
    ).default(4)
    hanger: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "Hanger value"),
        phrase("Shuffleboard", "Points for a weight that overhangs the far end, however slightly."),
        Applies.NEXT_FRAME,
        tournament_rule("9.17, 7.1.3"),
    ).default(4)
    has_corners: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Corners count"),
        phrase("Shuffleboard", "A hanger that also overhangs a side has its own value, and ranks ahead of the rest."),
        Applies.NEXT_FRAME,
        NOT_IN_CODE,
        {True: CORNER},
    ).default(False)
    corner: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "Corner value"),
        phrase("Shuffleboard", "Points for a weight over the end and a side at once, where corners count."),
        Applies.NEXT_FRAME,
        CORNER,
        needs="scoring.has_corners",
    ).default(5)
    counts: str = Setting(
        Choice(_COUNTS),
        phrase("Shuffleboard", "Weights that score"),
        phrase(
            "Shuffleboard",
            "Only the leading side's weights score, or both sides add up all that they have in play.",
        ),
        Applies.NEXT_FRAME,
        tournament_rule("6.8, 9.26"),
    ).default("leading")
    qualifier: int = Setting(
        _POINTS,
        phrase("Shuffleboard", "Qualifying value"),
        phrase("Shuffleboard", "A side scores nothing unless one of its scoring weights is worth at least this."),
        Applies.NEXT_FRAME,
        NOT_IN_CODE,
    ).default(0)
    ties: str = Setting(
        Choice(_TIES),
        phrase("Shuffleboard", "Ties"),
        phrase("Shuffleboard", "What happens when two opposing weights are equally deep. Neither of the two scores."),
        Applies.NEXT_FRAME,
        tournament_rule("7.1.1.1"),
        {"cancel": CORNER},
    ).default("dead_heat")
    tie_margin: float = Setting(
        Number(0.0, 0.05, MARGIN),
        phrase("Shuffleboard", "Tie margin"),
        phrase("Shuffleboard", "Opposing weights whose depths differ by no more than this are level."),
        Applies.NEXT_FRAME,
    ).default(0.0005)


class Penalties(Section):
    title = phrase("Shuffleboard", "Penalties")

    blast: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Penalise a blast"),
        phrase("Shuffleboard", "A very hard shot at an empty plank costs its side."),
        Applies.NEXT_SHOT,
        tournament_rule("6.4.6"),
    ).default(True)
    blast_lengths: float = Setting(
        Number(1.25, 10.0),
        phrase("Shuffleboard", "Blast, in planks"),
        phrase("Shuffleboard", "A shot is a blast if its speed would carry it further than this many planks."),
        Applies.NEXT_SHOT,
        needs="penalties.blast",
    ).default(2.0)
    spin: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Penalise excessive spin"),
        phrase("Shuffleboard", "A weight released with more spin than the limit costs its side."),
        Applies.NEXT_SHOT,
        tournament_rule("6.4.7"),
    ).default(True)
    spin_limit: float = Setting(
        Number(1.0, 500.0, SPIN),
        phrase("Shuffleboard", "Spin limit"),
        phrase("Shuffleboard", "The most spin that a weight may be given, either way."),
        Applies.NEXT_SHOT,
        needs="penalties.spin",
    ).default(60.0)
    shot_clock: bool = Setting(
        Switch(),
        phrase("Shuffleboard", "Shot clock"),
        phrase("Shuffleboard", "A person who takes too long over a shot is penalised, and then still shoots."),
        Applies.NEXT_SHOT,
        known={True: tournament_rule("6.4.2")},
    ).default(False)
    shot_time: float = Setting(
        Number(1.0, 600.0, TIME),
        phrase("Shuffleboard", "Time for a shot"),
        phrase("Shuffleboard", "How long the shot clock runs."),
        Applies.NEXT_SHOT,
        tournament_rule("6.4.2"),
        needs="penalties.shot_clock",
    ).default(20.0)
    points: int = Setting(
        Count(1, 99),
        phrase("Shuffleboard", "Points for a penalty"),
        phrase("Shuffleboard", "They come off at once. The shot stands, and a score never goes below zero."),
        Applies.NEXT_SHOT,
        Source(
            Provenance.RULE,
            phrase("Shuffleboard", "2024 tournament code, rules 6.4.6 and 6.4.7; the 2018 code for the shot clock."),
        ),
    ).default(1)
