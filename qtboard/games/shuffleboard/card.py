"""A shuffleboard regime's rules in plain words."""

from collections.abc import Iterator

from qtboard.dimensions import LENGTH, MARGIN, SIZE, SPEED, SPIN, TIME, Quantity
from qtboard.games.shuffleboard.board import blast_speed
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.players import Side
from qtboard.match.reports import Paragraph
from qtboard.phrases import Phrase, phrase
from qtboard.settings.schema import settings_of

_OPENERS = {
    "scorer": phrase("Card", "The side that scored shoots first next time. If nobody did, the hammer changes sides."),
    "non_scorer": phrase("Card", "The side that scored keeps or takes the hammer. If nobody did, it changes sides."),
    "alternate": phrase("Card", "The sides take turns to shoot first."),
    "same": phrase("Card", "The same side always shoots first."),
}


def rules_card(regime: Shuffleboard) -> tuple[Paragraph, ...]:
    parts = (
        (phrase("Card", "The table"), _table),
        (phrase("Card", "Taking turns"), _turns),
        (phrase("Card", "A good shot"), _shots),
        (phrase("Card", "Scoring"), _scoring),
        (phrase("Card", "Winning"), _winning),
        (phrase("Card", "Penalties"), _penalties),
    )
    paragraphs = (Paragraph(heading, tuple(sentences(regime))) for heading, sentences in parts)
    return tuple(paragraph for paragraph in paragraphs if paragraph.sentences)


def _length(metres: float) -> Quantity:
    return Quantity(metres, LENGTH, 4)


def _table(regime: Shuffleboard) -> Iterator[Phrase]:
    table = regime.table
    yield phrase("Card", "The plank is {length} by {width}, and the weights are {diameter} across.").format(
        length=_length(table.length), width=_length(table.width), diameter=Quantity(regime.weights.diameter, SIZE)
    )
    lines = (table.three_line, table.two_line, table.one_line)[: 2 + table.has_one_line]
    yield phrase("Card", "The scoring lines are this far from each end: {lines}.").format(
        lines=tuple(map(_length, lines))
    )
    if regime.cushions.fitted:
        words = phrase("Card", "A cushion runs along each side, and stops {gap} from each end.")
        yield words.format(gap=_length(regime.cushions.gap))
    shape = settings_of(Shuffleboard)["surface.shape"].kind.show(regime.surface.shape)
    yield phrase("Card", "The wax has a friction of {friction}. The plank's shape: {shape}.").format(
        friction=regime.surface.friction, shape=shape
    )
    if regime.wording.terms == "rocks":
        yield phrase("Card", "In this game a weight is called a rock, and a frame is called an end.")


def _turns(regime: Shuffleboard) -> Iterator[Phrase]:
    rules, players = regime.rules, regime.players
    if rules.turns == "solo":
        words = phrase(
            "Card", "In a frame each side has the empty plank to itself, and is scored alone. Shots a side: {count}."
        )
    else:
        words = phrase(
            "Card", "In a frame the sides shoot in turn, and the last shot is the hammer. Shots a side: {count}."
        )
    yield words.format(count=rules.weights_per_side)
    if players.first_hammer == "toss":
        yield phrase("Card", "The winner of a coin toss chooses who shoots first.")
    elif players.first_hammer == "lag":
        yield phrase(
            "Card",
            "The match opens with a lag of one shot each, and the deeper one in play chooses who shoots first. "
            "Knocking the other off gives the choice away. A tie, or two misses, is shot again.",
        )
    else:
        yield phrase("Card", "{side} shoots first in the first frame.").format(
            side=Side(players.first_hammer).other.label
        )
    yield _OPENERS[rules.opener]
    if players.doubles:
        yield phrase("Card", "Partners stay at opposite ends, so each plays every other frame.")


def _shots(regime: Shuffleboard) -> Iterator[Phrase]:
    rules = regime.rules
    words = phrase("Card", "Let go wholly behind the line {distance} from your end, or the shot is lost.")
    yield words.format(distance=_length(regime.release_x))
    yield {
        "short": phrase("Card", "A weight must stop wholly past the nearer foul line, {distance} from your end."),
        "long": phrase("Card", "A weight must stop wholly past the farther foul line, {distance} from your end."),
        "centre": phrase("Card", "A weight must stop wholly past the centre line, {distance} from your end."),
    }[rules.foul_line].format(distance=_length(regime.foul_x))
    yield phrase("Card", "One that is short is taken off, and what it struck stays moved.")
    if rules.bank_required:
        yield phrase("Card", "A weight must also touch a cushion during its own shot, or it is dead.")
        if rules.put_back_unbanked:
            yield phrase("Card", "All that a weight with no bank moved is put back.")
    if not rules.knock_offs:
        yield phrase("Card", "A shot that knocks an opposing weight off is removed, and all is put back as it was.")


def _scoring(regime: Shuffleboard) -> Iterator[Phrase]:
    scoring = regime.scoring
    if regime.table.has_one_line:
        words = phrase(
            "Card", "A weight is worth {one}, {two} or {three} wholly past each line in turn, and 0 before them."
        )
    else:
        words = phrase("Card", "A weight in play is worth {one}, and {two} or {three} wholly past each line in turn.")
    yield words.format(one=scoring.band_one, two=scoring.band_two, three=scoring.band_three)
    yield phrase("Card", "One that touches a line counts for the band before it.")
    yield phrase("Card", "A hanger, over the far end however slightly, is worth {value}.").format(value=scoring.hanger)
    if scoring.has_corners:
        words = phrase(
            "Card", "A corner, over the end and a side at once, is worth {value} and ranks ahead of the rest."
        )
        yield words.format(value=scoring.corner)
    shared, margin = regime.rules.turns != "solo", Quantity(scoring.tie_margin, MARGIN)
    if scoring.counts == "leading" and shared:
        yield phrase("Card", "Only one side scores: it adds up its weights that are ahead of every opposing weight.")
    else:
        yield phrase("Card", "A side adds up all the weights that it has in play.")
    if scoring.qualifier:
        yield phrase("Card", "Nothing counts unless one of them is worth {value} or more.").format(
            value=scoring.qualifier
        )
    if shared and scoring.ties == "cancel":
        words = phrase("Card", "Opposing weights within {margin} in depth cancel each other, and the next ones score.")
        yield words.format(margin=margin)
    elif shared and scoring.counts == "leading":
        words = phrase(
            "Card", "Opposing weights within {margin} in depth are a dead heat: only those ahead of them score."
        )
        yield words.format(margin=margin)
    if shared and regime.rules.protection:
        yield phrase("Card", "A hanger that falls by itself is put back, and counts as deepest until it is struck.")


def _winning(regime: Shuffleboard) -> Iterator[Phrase]:
    rules = regime.rules
    yield phrase("Card", "The side that leads with {target} or more at the end of a frame wins.").format(
        target=rules.target
    )
    if rules.win_by > 1:
        yield phrase("Card", "It must lead by {lead}, or play goes on.").format(lead=rules.win_by)
    if rules.exact_finish:
        yield phrase(
            "Card", "The finish is exact: a count that overshoots scores nothing, but passes the hammer as if it had."
        )
    for side, points in zip(Side, (regime.players.red_head_start, regime.players.blue_head_start), strict=True):
        if points:
            yield phrase("Card", "{side} has a head start of {points}.").format(side=side.label, points=points)


def _penalties(regime: Shuffleboard) -> Iterator[Phrase]:
    penalties = regime.penalties
    if penalties.blast:
        words = phrase("Card", "Do not blast at an empty plank, faster than {speed}.")
        yield words.format(speed=Quantity(blast_speed(regime), SPEED, 3))
    if penalties.spin:
        yield phrase("Card", "Do not spin a weight faster than {spin}.").format(
            spin=Quantity(penalties.spin_limit, SPIN)
        )
    if penalties.shot_clock:
        yield phrase("Card", "Shoot within {time}.").format(time=Quantity(penalties.shot_time, TIME))
    if penalties.blast or penalties.spin or penalties.shot_clock:
        words = phrase(
            "Card", "Points off for each offence: {points}. The shot stands, and a score never goes below 0."
        )
        yield words.format(points=penalties.points)
