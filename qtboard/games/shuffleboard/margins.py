"""Close calls: weights that are very near a line, the end or each other's depth."""

from collections.abc import Iterator
from dataclasses import replace

from qtboard.dimensions import MARGIN, Quantity
from qtboard.games.shuffleboard.scoring import are_level, bands, is_hanger, is_past, rank_of
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import State, Status, Weight
from qtboard.match.display import CloseCall
from qtboard.match.players import Side
from qtboard.phrases import phrase

CLOSE_MARGIN = 0.004  # m; about what the eye cannot settle in the scoring view


def close_call(regime: Shuffleboard, state: State) -> CloseCall | None:
    """Return the narrowest margin to show the player, or None if there is none under 4 mm.

    It is between the latest shot and a line or the end, or between the depths of the two sides' leading weights.
    """
    calls = list(_depth_calls(regime, state))
    if state.last is not None and (weight := state.weights[state.last]).status in (Status.IN_PLAY, Status.SHORT):
        calls += _line_calls(regime, weight)
    margin, call = min(calls, key=lambda call: abs(call[0]), default=(CLOSE_MARGIN, None))
    if call is None or abs(margin) >= CLOSE_MARGIN:
        return None
    return replace(call, description=call.description.format(margin=Quantity(round(abs(margin), 6), MARGIN, 2)))


def _line_calls(regime: Shuffleboard, weight: Weight) -> Iterator[tuple[float, CloseCall]]:
    """Yield a weight's signed margin to each line and to the far end, with its description."""
    back, length = weight.x - regime.radius, regime.table.length
    for line in {regime.foul_x, *(line for line, _ in bands(regime))}:
        past, on = (
            phrase("Shuffleboard", "Past the line by {margin}"),
            phrase("Shuffleboard", "On the line by {margin}"),
        )
        yield back - line, CloseCall(line, weight.y, past if is_past(regime, weight.x, line) else on)
    over, short = phrase("Shuffleboard", "Hangs by {margin}"), phrase("Shuffleboard", "{margin} short of hanging")
    words = over if is_hanger(regime, weight.x) else short
    yield weight.x + regime.radius - length, CloseCall(length, weight.y, words)


def _depth_calls(regime: Shuffleboard, state: State) -> Iterator[tuple[float, CloseCall]]:
    """Yield the difference in depth between the two sides' leading weights, if depth decides who scores."""
    live = sorted(
        (w for w in state.weights if w.status is Status.IN_PLAY), key=lambda w: rank_of(regime, w), reverse=True
    )
    second = next((weight for weight in live if weight.side is not live[0].side), None)
    if second is None or regime.scoring.counts != "leading":
        return
    first = live[0]
    one, other = rank_of(regime, first), rank_of(regime, second)
    if one.tier != other.tier or first.protected:
        return
    if are_level(regime, one, other):
        words = phrase("Shuffleboard", "Level: {margin} apart")
    elif first.side is Side.RED:
        words = phrase("Shuffleboard", "Red is deeper by {margin}")
    else:
        words = phrase("Shuffleboard", "Blue is deeper by {margin}")
    yield first.x - second.x, CloseCall(first.x + regime.radius, first.y, words, second.y)
