"""Draws last-weight positions for the puzzle search, and sets the goal of a drill from the coach's best shot."""

import itertools
from typing import Any

from qtboard.games.shuffleboard.drill_goals import frame_result
from qtboard.games.shuffleboard.rules.geometry import fits
from qtboard.games.shuffleboard.rules.match_flow import add_points, winner_of
from qtboard.games.shuffleboard.rules.referee import play
from qtboard.games.shuffleboard.rules.shot import simulate_delivery
from qtboard.games.shuffleboard.rules.state import Position
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.coach import Suggestion
from qtboard.match.commands import Shoot
from qtboard.match.drawing import Point
from qtboard.match.players import Side
from qtboard.match.seeded_random import uniform

MOST_EACH = 3  # weights of one side in a puzzle
IN_LINE = 0.6  # the share of weights that lie in front of the one before
FARTHEST_AHEAD = 0.5  # m


def random_position(regime: Shuffleboard, seed: int) -> dict[str, Any]:
    """Return a scenario in which Red has the last weight, and the others lie mostly near the far end."""
    draws = (uniform(seed, "puzzle", number) for number in itertools.count())
    each, table = regime.rules.weights_per_side, regime.table
    most = {Side.RED: each - 1, Side.BLUE: 0 if regime.rules.turns == "solo" else each}
    depth, half = table.length - regime.foul_x - 2 * regime.radius, table.width / 2 - regime.radius
    spots: list[Point] = []
    weights = []
    for side in (Side.BLUE, Side.RED):
        for _ in range(min(1 + int(MOST_EACH * next(draws)), most[side])):
            x = table.length - regime.radius / 2 - depth * min(next(draws) for _ in range(3)) ** 1.5
            y = half * (next(draws) - next(draws))
            if spots and next(draws) < IN_LINE:
                x, y = spots[-1][0] - FARTHEST_AHEAD * next(draws), spots[-1][1] + y * regime.weights.diameter / half
            spot = round(x, 3), round(y, 3)
            if fits(regime, spot, spots):
                spots.append(spot)
                weights.append({"side": side.value, "x": spot[0], "y": spot[1]})
    standing = {"scores": {"red": 0, "blue": 0}, "hammer": "red", "in_hand": {"red": 1, "blue": 0}}
    return {"weights": weights, "match": standing}


def struck_weights(position: Position, shot: Suggestion) -> list[int]:
    """Return the indices of the resting weights that a shot moves if it is played without error."""
    state = position.state
    trace, *_ = simulate_delivery(position.regime, state, state.turn or Side.RED, shot.delivery)
    return [index for index in range(len(state.resting)) if trace.struck[index]]


def is_obvious(position: Position, best: Suggestion) -> bool:
    """True if the best shot only hits the deepest opposing weight, or only lags where there is none ahead."""
    state, side = position.state, position.state.turn or Side.RED
    deepest = max(state.resting, key=lambda weight: weight.x, default=None)
    struck = [state.resting[index] for index in struck_weights(position, best)]
    return struck == ([deepest] if deepest and deepest.side is not side else [])


def goal_for(position: Position, best: Suggestion) -> dict[str, Any]:
    """Ask for what the best shot gives: as it is meant if it ends the frame, or else on average. Never for a loss."""
    side = position.state.turn or Side.RED
    result = frame_result([play(position, Shoot(side, best.delivery, exact=True))], side)
    points = result[0] if result else round(best.value)

    def winner() -> Side | None:
        score = add_points(position.state.score, side if points > 0 else side.other, abs(points))
        return winner_of(position.regime, score)

    while winner() is side.other:
        points += 1
    return {"win": True} if winner() is side and not position.regime.rules.exact_finish else {"points": points}
