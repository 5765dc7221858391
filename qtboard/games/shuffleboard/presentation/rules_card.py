"""The rules card: a shuffleboard regime's rules, in words that a person can referee by, and the numbers behind them."""

import math
from collections.abc import Iterator

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import MARGIN, MASS, PLAIN, SIZE, SPEED, SPIN, TIME, Quantity
from qtboard.games.shuffleboard.presentation.card_diagram import distance
from qtboard.games.shuffleboard.rules.geometry import blast_speed
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.players import Side
from qtboard.match.reports import Paragraph
from qtboard.settings.editing import overridden
from qtboard.settings.schema import settings_of

BY_EYE = 0.001  # m; a smaller difference in depth cannot be seen

_OPENERS = {
    "scorer": phrase("Card", "The side that scored shoots first next time. If nobody did, the order is reversed."),
    "non_scorer": phrase("Card", "The side that scored shoots second next time. If nobody did, the order is reversed."),
    "alternate": phrase("Card", "The sides take turns to shoot first."),
    "same": phrase("Card", "The same side always shoots first."),
}
_FOUL_LINES = {
    "short": phrase("Card", "A shot must stop wholly past the nearer foul line."),
    "long": phrase("Card", "A shot must stop wholly past the farther foul line."),
    "centre": phrase("Card", "A shot must stop wholly past the centre line."),
}


def rules_card(regime: Shuffleboard) -> tuple[Paragraph, ...]:
    parts = (
        (phrase("Card", "The table"), _table),
        (phrase("Card", "Taking turns"), _turns),
        (phrase("Card", "A good shot"), _shots),
        (phrase("Card", "What each is worth"), _values),
        (phrase("Card", "Who scores"), _scoring),
        (phrase("Card", "Winning"), _winning),
        (phrase("Card", "Penalties"), _penalties),
    )
    paragraphs = (Paragraph(heading, tuple(sentences(regime))) for heading, sentences in parts)
    return tuple(paragraph for paragraph in paragraphs if paragraph.sentences)


def _table(regime: Shuffleboard) -> Iterator[Phrase]:
    table = regime.table
    if table.size != "custom" and "table.length" not in overridden(regime, "table.size"):
        size = settings_of(Shuffleboard)["table.size"].kind.show(table.size)
        yield phrase("Card", "This is a {size} table.").format(size=size)
    yield regime.in_terms(
        phrase("Card", "The plank is {length} by {width}, and the weights are {across} across."),
        phrase("Card", "The plank is {length} by {width}, and the rocks are {across} across."),
    ).format(length=distance(table.length), width=distance(table.width), across=distance(regime.weights.diameter))
    if regime.has_unequal_masses:
        red, blue = (Quantity(regime.mass_of(side), MASS, 4) for side in Side)
        yield phrase("Card", "Red's weigh {red} each, and Blue's {blue}.").format(red=red, blue=blue)
    if regime.cushions.fitted:
        words = phrase("Card", "A cushion runs along each side, and stops {gap} from each end.")
        yield words.format(gap=distance(regime.cushions.gap))


def simulated_numbers(regime: Shuffleboard) -> Iterator[Phrase]:
    """Yield the numbers by which the program plays and judges, which nobody could measure at a table."""
    surface, penalties = regime.surface, regime.penalties
    yield phrase("Card", "The wax has a friction of {friction}.").format(friction=surface.friction)
    if overridden(regime, "surface.shape"):
        words = phrase("Card", "The plank's crown is {crown}, its sway {sway}, its lean {lean} and its warp {warp}.")
        sizes = zip(("crown", "sway", "lean", "warp"), regime.shape_sizes, strict=True)
        yield words.format(**{name: Quantity(size, MARGIN, 3) for name, size in sizes})
    else:
        shape = settings_of(Shuffleboard)["surface.shape"].kind.show(surface.shape)
        yield phrase("Card", "The plank's shape is “{shape}”.").format(shape=shape)
    words = phrase("Card", "Depths within {margin} of each other are level.")
    yield words.format(margin=Quantity(regime.scoring.tie_margin, MARGIN))
    if penalties.blast:
        yield phrase("Card", "A blast is faster than {speed}.").format(speed=Quantity(blast_speed(regime), SPEED, 3))
    if penalties.spin:
        yield phrase("Card", "The most spin allowed is {spin}.").format(spin=Quantity(penalties.spin_limit, SPIN))


def _turns(regime: Shuffleboard) -> Iterator[Phrase]:
    rules, players = regime.rules, regime.players
    if rules.turns == "solo":
        words = phrase("Card", "Each side in turn has the empty plank to itself, shoots {count}, and is scored alone.")
    else:
        words = regime.in_terms(
            phrase("Card", "In a frame the sides shoot in turn, {count} each. The last shot is the hammer."),
            phrase("Card", "In an end the sides shoot in turn, {count} each. The last shot is the hammer."),
        )
    yield words.format(count=rules.weights_per_side)
    if players.first_hammer == "toss":
        yield phrase("Card", "The winner of a coin toss chooses who starts.")
    elif players.first_hammer == "lag":
        yield phrase(
            "Card",
            "The match opens with a lag of one shot each, and the deeper one in play chooses who starts. "
            "Knocking the other off gives the choice away. A tie, or two misses, is shot again.",
        )
        yield phrase("Card", "After three such lags, a coin toss decides.")
    else:
        yield phrase("Card", "{side} starts.").format(side=Side(players.first_hammer).other.label)
    yield _OPENERS[rules.opener]
    if players.doubles:
        yield phrase("Card", "Partners stay at opposite ends of the table, so each plays every other time.")
    elif rules.change_ends:
        yield regime.in_terms(
            phrase("Card", "Change ends after each frame."), phrase("Card", "Play each end back the other way.")
        )


def _shots(regime: Shuffleboard) -> Iterator[Phrase]:
    rules = regime.rules
    words = phrase("Card", "Let go wholly behind the line {distance} from your end, or the shot is lost.")
    yield words.format(distance=distance(regime.release_x))
    yield _FOUL_LINES[rules.foul_line]
    yield phrase("Card", "One that is short is taken off, and what it struck stays moved.")
    if rules.bank_required:
        yield phrase("Card", "Every shot must also touch a cushion, or it is dead.")
        if rules.put_back_unbanked:
            yield phrase("Card", "All that a shot with no bank moved is put back.")
    if not rules.knock_offs and rules.turns != "solo":
        yield phrase("Card", "A shot that knocks an opponent off is removed, and all is put back as it was.")


def _values(regime: Shuffleboard) -> Iterator[Phrase]:
    scoring = regime.scoring
    if regime.table.has_one_line:
        yield phrase("Card", "Short of the 1-line is worth 0.")
    else:
        yield phrase("Card", "Anywhere in play is worth {value}.").format(value=scoring.band_one)
    for line, value in enumerate((scoring.band_one, scoring.band_two, scoring.band_three, scoring.band_four), 1):
        if {1: regime.table.has_one_line, 4: regime.table.has_four_line}.get(line, True):
            yield phrase("Card", "Wholly past the {line}-line is worth {value}.").format(line=line, value=value)
    yield phrase("Card", "Touching a line counts for the band before it.")
    yield phrase("Card", "A hanger, over the far end however slightly, is worth {value}.").format(value=scoring.hanger)
    if scoring.has_corners:
        words = phrase("Card", "A corner, over the end and a side at once, is worth {value}.")
        yield words.format(value=scoring.corner)


def _scoring(regime: Shuffleboard) -> Iterator[Phrase]:
    scoring, shared = regime.scoring, regime.rules.turns != "solo"
    leading, level = shared and scoring.counts == "leading", phrase("Card", "too close to call by eye")
    if scoring.tie_margin > BY_EYE:
        level = phrase("Card", "within {margin} in depth").format(margin=Quantity(scoring.tie_margin, SIZE, 2))
    if leading:
        yield regime.in_terms(
            phrase("Card", "Only one side scores: it adds up its weights that are ahead of every opposing weight."),
            phrase("Card", "Only one side scores: it adds up its rocks that are ahead of every opposing rock."),
        )
    else:
        yield phrase("Card", "Each side adds up all that it has in play.")
    if scoring.qualifier:
        words = phrase("Card", "Nothing counts unless one of them is worth {value} or more.")
        yield words.format(value=scoring.qualifier)
    if leading and scoring.has_corners:
        yield phrase("Card", "A corner is ahead of all others, even of a deeper hanger.")
    if shared and scoring.ties == "cancel":
        words = phrase("Card", "Two opponents that are {level} cancel each other, and the next ones score.")
        yield words.format(level=level)
    elif leading:
        words = phrase("Card", "Two opponents that are {level} are a dead heat: only those ahead of them score.")
        yield words.format(level=level)
    if leading and regime.rules.protection:
        yield phrase("Card", "A hanger that falls by itself is put back, and counts as deepest until it is struck.")


def _winning(regime: Shuffleboard) -> Iterator[Phrase]:
    rules = regime.rules
    if rules.frames:
        words = regime.in_terms(
            phrase("Card", "The side that leads after frame {frames} wins. A tie plays another."),
            phrase("Card", "The side that leads after end {frames} wins. A tie plays another."),
        )
    elif rules.turns == "solo":
        words = phrase("Card", "The side that leads with {target} or more after equal turns wins. A tie plays on.")
    else:
        words = regime.in_terms(
            phrase("Card", "The side that leads with {target} or more after a frame wins."),
            phrase("Card", "The side that leads with {target} or more after an end wins."),
        )
    yield words.format(target=rules.target, frames=rules.frames)
    if rules.win_by > 1:
        yield phrase("Card", "It must lead by {lead}, or play goes on.").format(lead=rules.win_by)
    if rules.exact_finish:
        yield phrase(
            "Card", "The finish is exact: a count that overshoots scores nothing, but passes the hammer as if it had."
        )
    for side, points in zip(Side, (regime.players.red_head_start, regime.players.blue_head_start), strict=True):
        if points:
            yield phrase("Card", "{side} has a head start of {points}.").format(side=side.label, points=points)
        if regime.extra_points[side.slot]:
            yield phrase("Card", "{side} scores one point more in every zone.").format(side=side.label)


def _penalties(regime: Shuffleboard) -> Iterator[Phrase]:
    penalties = regime.penalties
    if penalties.blast:
        yield phrase("Card", "Do not blast at an empty plank, far harder than it takes to reach the end.")
    if penalties.spin:
        words = phrase("Card", "Do not spin a shot at more than about {turns} turns a second.")
        yield words.format(turns=Quantity(penalties.spin_limit / math.tau, PLAIN, 1))
    if penalties.shot_clock:
        yield phrase("Card", "Shoot within {time}.").format(time=Quantity(penalties.shot_time, TIME))
    if penalties.blast or penalties.spin or penalties.shot_clock:
        words = phrase("Card", "Each offence takes {points} off the score, but never below 0. The shot stands.")
        yield words.format(points=penalties.points)
