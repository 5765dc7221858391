"""The computer's choice of shot in shuffleboard: a search for the shot with the highest win probability."""

from qtboard.games.shuffleboard.ai.candidate_shots import throwaway
from qtboard.games.shuffleboard.ai.rollout import (
    free_release_x,
    limit_depth,
    rollout_for,
    shots_to_come,
)
from qtboard.games.shuffleboard.ai.successive_halving import SuccessiveHalving
from qtboard.games.shuffleboard.ai.win_probability import WinModel, match_utility, win_model
from qtboard.games.shuffleboard.levels import search_skill_at
from qtboard.games.shuffleboard.rules.geometry import release_area
from qtboard.games.shuffleboard.rules.hand_error import hand_error
from qtboard.games.shuffleboard.rules.state import CallName, Position, Stage
from qtboard.match.commands import Command, Delivery, RefereeCall, Shoot
from qtboard.match.players import Level, Side
from qtboard.match.seeded_random import bits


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
    model = None if state.lagging or lineup.practice else _win_model(position, side)
    worth = match_utility(position, side, model, final=simulated == to_come)
    release_x = free_release_x(position, release_area(position.regime).default[0])
    if side.other not in to_come and match_utility(position, side, model, True)(rollout.points_now())[0] == 1.0:
        shot = throwaway(rollout, release_x)[0]  # the match is won as the weights lie
    else:
        search = SuccessiveHalving(rollout, worth, bits(lineup.seed, "search", state.shots), skill.finesse)
        shot = search.best(release_x, skill.budget)
    return Shoot(side, Delivery(*shot.tolist()))


def _win_model(position: Position, side: Side) -> WinModel:
    """Return a win model in which both sides have this side's hand error, so that future frames count as even."""
    hand = hand_error(position, side)
    return win_model(position.regime, (hand, hand))
