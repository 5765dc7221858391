"""Shuffleboard scoring: the value of each weight, their order, and which of them count."""

from collections.abc import Sequence
from typing import NamedTuple

from qtboard.games.shuffleboard.rules.state import Status, Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.regime import EPSILON
from qtboard.match.players import Side


class Rank(NamedTuple):
    """The sort key that orders weights for scoring: a higher tier leads, and within a tier the deeper weight does."""

    tier: int  # 2 if protected, 1 for a corner, otherwise 0
    depth: float


class Tally(NamedTuple):
    """The points that each side would score as the weights lie, and the indices of the weights that count or tie."""

    points: tuple[int, int]  # red, blue
    counting: tuple[int, ...]
    level: tuple[tuple[int, int], ...] = ()  # opposing weights that tie


def is_past(regime: Shuffleboard, x: float, line: float) -> bool:
    """Return True if a weight at `x` is wholly past a line. One that touches the line is not (7.1.2)."""
    return x - regime.radius - line > EPSILON


def is_live(regime: Shuffleboard, x: float) -> bool:
    """Return True if a weight at `x` is wholly past the foul line, and so in play."""
    return is_past(regime, x, regime.foul_x)


def is_hanger(regime: Shuffleboard, x: float) -> bool:
    return x + regime.radius - regime.table.length > EPSILON


def is_corner(regime: Shuffleboard, x: float, y: float) -> bool:
    """Return True if corners count and the weight overhangs both the far end and a side."""
    over_side = abs(y) + regime.radius - regime.table.width / 2 > EPSILON
    return regime.scoring.has_corners and is_hanger(regime, x) and over_side


def bands(regime: Shuffleboard) -> tuple[tuple[float, int], ...]:
    """Return (x of its line, points) for each scoring band, the deepest first."""
    table, scoring = regime.table, regime.scoring
    return (
        *[(table.length - table.four_line, scoring.band_four)] * table.has_four_line,
        (table.length - table.three_line, scoring.band_three),
        (table.length - table.two_line, scoring.band_two),
        (table.length - table.one_line if table.has_one_line else regime.foul_x, scoring.band_one),
    )


def scoring_lines(regime: Shuffleboard) -> list[float]:
    """Return the x of each scoring line, the deepest first. The foul line is not one of them."""
    return [line for line, _ in bands(regime)[: None if regime.table.has_one_line else -1]]


def touches_line(regime: Shuffleboard, x: float) -> bool:
    """Return True if a weight lies on a scoring line, and so counts for the band before it (7.1.2)."""
    return any(x + regime.radius >= line and not is_past(regime, x, line) for line, _ in bands(regime))


def value_at(regime: Shuffleboard, x: float, y: float) -> int:
    """Return the points that a weight in play at (x, y) is worth (6.8.1, 7.1.2, 7.1.3)."""
    if is_hanger(regime, x):
        return regime.scoring.corner if is_corner(regime, x, y) else regime.scoring.hanger
    return next((value for line, value in bands(regime) if is_past(regime, x, line)), 0)


def zone_value(regime: Shuffleboard, weight: Weight) -> int:
    """Return a weight's points before any handicap, by which it qualifies or not."""
    return value_at(regime, weight.x, weight.y) if weight.status is Status.IN_PLAY else 0


def value_of(regime: Shuffleboard, weight: Weight) -> int:
    """Return a weight's points with its side's extra point. One that is worth nothing stays so."""
    value = zone_value(regime, weight)
    return value + regime.extra_points[weight.side.slot] if value else 0


def rank_of(regime: Shuffleboard, weight: Weight) -> Rank:
    if weight.protected and regime.rules.protection:
        return Rank(2, 0.0)  # 6.4.3.2.3: all protected weights are level
    return Rank(int(is_corner(regime, weight.x, weight.y)), weight.x)


def are_level(regime: Shuffleboard, one: Rank, other: Rank) -> bool:
    """Return True if two weights tie: they have the same tier, and depths within the tie margin."""
    return one.tier == other.tier and abs(one.depth - other.depth) <= regime.scoring.tie_margin + EPSILON


def tally(regime: Shuffleboard, weights: Sequence[Weight]) -> Tally:
    """Score the weights that are in play, by the regime's rules on leading, ties and qualifying."""
    ranks = {index: rank_of(regime, w) for index, w in enumerate(weights) if w.status is Status.IN_PLAY}
    order = sorted(ranks, key=ranks.__getitem__, reverse=True)
    level: list[tuple[int, int]] = []

    def tied(one: int, other: int) -> bool:
        return weights[one].side is not weights[other].side and are_level(regime, ranks[one], ranks[other])

    if regime.scoring.ties == "cancel":
        unpaired, order = order, []
        while unpaired:
            front = unpaired.pop(0)
            partner = next((other for other in unpaired if tied(front, other)), None)
            if partner is None:
                order.append(front)
            else:
                unpaired.remove(partner)
                level.append((front, partner))
    if regime.scoring.counts == "leading":
        rival = next((index for index in order if weights[index].side is not weights[order[0]].side), None)
        if rival is not None:
            ahead = order[: order.index(rival)]
            level += [(index, rival) for index in ahead if tied(index, rival)]  # 7.1.1.1
            order = [index for index in ahead if not tied(index, rival)]

    points, counting = [0, 0], []
    for side in Side:
        values = {index: value_of(regime, weights[index]) for index in order if weights[index].side is side}
        if any(zone_value(regime, weights[index]) >= regime.scoring.qualifier for index in values):
            points[side.slot] = sum(values.values())
            counting += [index for index, value in values.items() if value]
    return Tally((points[0], points[1]), tuple(counting), tuple(level))
