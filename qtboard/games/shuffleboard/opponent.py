"""The computer's move."""

from typing import NamedTuple

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.board import lane
from qtboard.games.shuffleboard.codes import Calls
from qtboard.games.shuffleboard.hands import hand_of
from qtboard.games.shuffleboard.search.contest import Contest, Worth
from qtboard.games.shuffleboard.search.ideas import throwaway
from qtboard.games.shuffleboard.search.prospects import Prospects, prospects_of
from qtboard.games.shuffleboard.search.situation import free_release, is_solo, outlook_of, shots_to_come, within
from qtboard.games.shuffleboard.state import Position, Stage
from qtboard.match.chance import bits
from qtboard.match.commands import Call, Command, Delivery, Shoot
from qtboard.match.players import Level, Side
from qtboard.physics.plank.world import Records


class Mind(NamedTuple):
    reading: float  # the share of the plank's slopes that it allows for
    depth: int  # shots that it foresees after its own
    budget: int  # simulated shots a decision


MINDS = {
    Level.NOVICE: Mind(0.0, 0, 200),
    Level.CLUB: Mind(0.5, 1, 600),
    Level.LEAGUE: Mind(0.85, 2, 1500),
    Level.CHAMPION: Mind(1.0, 3, 4000),
}
GREED = 0.02  # the most that a frame's points add to a chance, which keeps play keen in a one-sided match


def decide(position: Position) -> Command:
    """Choose for the side whose turn it is. A person's side is played as the champion would, with their hand."""
    state, lineup = position.state, position.lineup
    side = state.turn or Side.RED
    if state.stage is Stage.CHOICE:
        red, blue = (_prospects(position, side).before_frame(state.score, hammer) for hammer in Side)
        return Call(Calls.HAMMER, side if red >= blue else side.other)
    mind, to_come = MINDS[lineup.player(side).level or Level.CHAMPION], shots_to_come(position, side)
    foreseen = within(to_come, mind.depth)
    outlook = outlook_of(position, foreseen, (hand_of(position, Side.RED), hand_of(position, Side.BLUE)), mind.reading)
    worth, release_x = (
        _worth(position, side, final=foreseen == to_come),
        free_release(position, lane(position.regime)[1][0]),
    )
    if side.other not in to_come and _worth(position, side, final=True)(outlook.count(outlook.layout[None]))[0] == 1.0:
        shot = throwaway(outlook, release_x)[0]  # the match is won as the weights lie
    else:
        shot = Contest(outlook, worth, bits(lineup.seed, "search", state.shots)).best(release_x, mind.budget)
    return Shoot(side, Delivery(*shot.tolist()))


def _prospects(position: Position, side: Side) -> Prospects:
    """A player takes the frames to come to be even, and so neither coasts nor despairs."""
    hand = hand_of(position, side)
    return prospects_of(position.regime, (hand, hand))


def _worth(position: Position, side: Side, final: bool) -> Worth:
    """Return a measure that is mostly the chance to win. It is 1 just for a win, and only if the count is `final`."""
    state, scale = position.state, 2.0 * position.regime.best_value

    def greed(points: Records) -> Floats:
        return np.asarray(GREED * np.tanh((points[:, side.slot] - points[:, side.other.slot]) / scale))

    if state.lagging or position.lineup.practice:
        return greed
    prospects = _prospects(position, side)
    waiting = side.other if is_solo(position) and state.in_hand(side.other) else None

    def worth(points: Records) -> Floats:
        chances, won = prospects.after(state, points, waiting).T
        mine = chances if side is Side.RED else 1.0 - chances
        hopes: Floats = 2 * GREED + (1.0 - 4 * GREED) * mine + greed(points)
        return np.where(won != 0, mine + (1.0 - mine) * GREED * greed(points), hopes) if final else hopes

    return worth
