"""Positions late in a frame, for the computer and the coach to think about."""

from dataclasses import replace

from qtboard import load_regime
from qtboard.games.shuffleboard.rules.match_flow import initial_checkpoint
from qtboard.games.shuffleboard.rules.referee import play
from qtboard.games.shuffleboard.rules.state import Status, Weight
from qtboard.match.players import Lineup, Player, Side
from qtboard.settings.editing import edited


def position(base="knock-off", red=(), blue=(), left=(1, 0), score=(0, 0), level="champion", seed=0, **settings):
    """Red is to shoot. `left` is the weights that each side has in hand, and settings are given as rules_target=3."""
    regime = edited(load_regime(base), {key.replace("_", ".", 1): value for key, value in settings.items()})
    start = initial_checkpoint(regime, Lineup(red=Player(level=level), blue=Player(level=level), seed=seed))
    weights = []
    for side, spots, held in zip(Side, (red, blue), left, strict=True):
        weights += [Weight(side=side, x=x, y=y) for x, y in spots] + [Weight(side=side, status=Status.IN_HAND)] * held
    played = 2 * regime.rules.weights_per_side - sum(left)
    hammer = Side.RED if left[0] > left[1] else Side.BLUE
    state = start.state.updated(weights=tuple(weights), turn=Side.RED, hammer=hammer, score=score, played=played)
    return replace(start, state=state)


def as_meant(start, command):
    """Return the transition of a shot that is played without error, and its events by their codes."""
    transition = play(start, replace(command, exact=True))
    return transition, {event.code: event for event in transition.events}
