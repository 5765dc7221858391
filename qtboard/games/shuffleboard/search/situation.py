"""Reads a match's position as the search needs it."""

from qtboard.games.shuffleboard.board import release_area
from qtboard.games.shuffleboard.search.outlook import HandErrors, Rollout
from qtboard.games.shuffleboard.search.rulebook import lag_regime
from qtboard.games.shuffleboard.state import Position
from qtboard.match.players import Side


def is_solo(position: Position) -> bool:
    """Return True if each side shoots all its weights alone on the plank, and is scored alone."""
    return position.regime.rules.turns == "solo" and not position.state.lagging


def shots_to_come(position: Position, side: Side) -> list[Side]:
    """Return the side of each remaining shot until the plank is next scored, if `side` shoots now."""
    mine, theirs = position.state.in_hand(side), 0 if is_solo(position) else position.state.in_hand(side.other)
    order = []
    for turn in range(max(mine, theirs)):
        order += [side] * (turn < mine) + [side.other] * (turn < theirs)
    return order


def limit_depth(to_come: list[Side], depth: int) -> list[Side]:
    """Shorten an order of shots to the first and at most `depth` more, ending with the hammer's side if possible."""
    kept = to_come[: depth + 1]
    return kept[:-1] if len(kept) > 1 and kept[-1] is not to_come[-1] and kept[-2] is to_come[-1] else kept


def rollout_for(position: Position, to_come: list[Side], hands: HandErrors, reading: float = 1.0) -> Rollout:
    """Return a `Rollout` of these shots from a match's position."""
    regime = lag_regime(position.regime) if position.state.lagging else position.regime
    return Rollout(regime, position.state.resting, to_come, hands, reading)


def free_release_x(position: Position, wanted: float) -> float:
    """Return the x nearest to `wanted` at which no resting weight blocks a release anywhere across the plank.

    Only in practice can a weight lie in the way, and there a release need not be behind the line.
    """
    regime, box = position.regime, release_area(position.regime)[0]
    wanted, room = box.clamp(wanted, 0.0)[0], regime.weights.diameter
    depths = [weight.x for weight in position.state.resting]
    options = [wanted, *(x + way * 1.001 * room for x in depths for way in (-1, 1))]
    free = [x for x in options if 0 <= x <= regime.table.length and all(abs(x - other) >= room for other in depths)]
    return min(free, key=lambda x: abs(x - wanted), default=wanted)
