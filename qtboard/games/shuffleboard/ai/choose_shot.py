"""The computer's choice of shot in shuffleboard: a search for the shot with the highest win probability."""

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.candidate_shots import throwaway
from qtboard.games.shuffleboard.ai.rollout import (
    Utility,
    free_release_x,
    is_solo,
    limit_depth,
    rollout_for,
    shots_to_come,
)
from qtboard.games.shuffleboard.ai.successive_halving import SuccessiveHalving
from qtboard.games.shuffleboard.ai.win_probability import WinModel, win_model
from qtboard.games.shuffleboard.levels import search_skill_at
from qtboard.games.shuffleboard.rules.geometry import release_area
from qtboard.games.shuffleboard.rules.hand_error import hand_error
from qtboard.games.shuffleboard.rules.state import CallName, Position, Stage
from qtboard.match.commands import Command, Delivery, RefereeCall, Shoot
from qtboard.match.players import Level, Side
from qtboard.match.seeded_random import bits
from qtboard.physics.plank.model import Records

POINTS_WEIGHT = 0.02  # the most that points add to a win probability, so that it still tries in a one-sided match


def choose_shot(position: Position) -> Command:
    """Return the computer's shot or choice of hammer. For a person it has the champion's skill and their hand error."""
    state, lineup = position.state, position.lineup
    side = state.turn or Side.RED
    if state.stage is Stage.CHOICE:
        red, blue = (_win_model(position, side).before_frame(state.score, hammer) for hammer in Side)
        return RefereeCall(CallName.HAMMER, side if red >= blue else side.other)
    level = lineup.player(side).level
    skill, to_come = search_skill_at(Level.CHAMPION if level is None else level), shots_to_come(position, side)
    simulated = limit_depth(to_come, skill.depth)
    hands = hand_error(position, Side.RED), hand_error(position, Side.BLUE)
    rollout = rollout_for(position, simulated, hands, skill.reading)
    worth = _utility(position, side, final=simulated == to_come)
    release_x = free_release_x(position, release_area(position.regime)[1][0])
    if side.other not in to_come and _utility(position, side, final=True)(rollout.points_now())[0] == 1.0:
        shot = throwaway(rollout, release_x)[0]  # the match is won as the weights lie
    else:
        search = SuccessiveHalving(rollout, worth, bits(lineup.seed, "search", state.shots), skill.finesse)
        shot = search.best(release_x, skill.budget)
    return Shoot(side, Delivery(*shot.tolist()))


def _win_model(position: Position, side: Side) -> WinModel:
    """Return a win model in which both sides have this side's hand error, so that future frames count as even."""
    hand = hand_error(position, side)
    return win_model(position.regime, (hand, hand))


def _utility(position: Position, side: Side, final: bool) -> Utility:
    """Return what the search maximises: the win probability, plus a little for points. Only a `final` win is 1."""
    state, scale = position.state, 2.0 * position.regime.best_value

    def greed(points: Records) -> Floats:
        return np.asarray(POINTS_WEIGHT * np.tanh((points[:, side.slot] - points[:, side.other.slot]) / scale))

    if state.lagging or position.lineup.practice:
        return greed
    model = _win_model(position, side)
    waiting = side.other if is_solo(position) and state.in_hand(side.other) else None

    def worth(points: Records) -> Floats:
        chances, won = model.after_points(state, points, waiting).T
        mine = chances if side is Side.RED else 1.0 - chances
        estimate: Floats = 2 * POINTS_WEIGHT + (1.0 - 4 * POINTS_WEIGHT) * mine + greed(points)
        return np.where(won != 0, mine + (1.0 - mine) * POINTS_WEIGHT * greed(points), estimate) if final else estimate

    return worth
