"""The environments' observations and actions, and how they stand for a game's states, shots and moves."""

import functools
import math
from collections.abc import Callable
from dataclasses import astuple
from typing import Any, TypeVar, cast

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import ArrayLike

from qtboard.bots.match import Contestant, player_for
from qtboard.core.arrays import Floats, Floats32, Ints
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.envs.kernels import observe_rinks, steer_rinks
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.state import PUCK_ROW, mallet_row
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.regimes import RegimeSource, load_regime
from qtboard.games.shuffleboard.rules.geometry import SPEED_RANGE, release_area, speed_to_slide
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.bots import AirHockeyState, Move, Shot, ShuffleboardState
from qtboard.match.commands import STEP_RATE
from qtboard.match.players import Side
from qtboard.match.transition import SPIN, VX, VY, X, Y
from qtboard.physics.rink.mallets import legal_reach
from qtboard.settings.schema import Regime
from qtboard.settings.values import Count

R = TypeVar("R", bound=Regime)

AGENTS = tuple(side.value for side in Side)
MOST_STEPS = Count(1, 10**9)

# What one unit of an air hockey observation stands for, and the most units that one can have.
SPEED_UNIT, SPIN_UNIT, CLOCK_UNIT = 5.0, 500.0, 10.0  # m/s, rad/s, s
RINK_BOUND = 10.0

SPEED_SPREAD = 0.5  # of the speed that slides a weight to the far end
MOST_SPIN = 10.0  # rad/s


def regime_of(source: RegimeSource, game: type[R]) -> R:
    regime = load_regime(source)
    if not isinstance(regime, game):
        message = phrase("Bots", "regime is {name}, which belongs to the other game's environment")
        raise InputError(message.format(name=quoted(regime.name)), "regime")
    return regime


def checked_opponent(opponent: Contestant, regime: Regime) -> Contestant:
    if opponent is None:
        message = phrase(
            "Bots", "opponent is None, but must be a level, a strength or a bot. PettingZoo has both sides"
        )
        raise InputError(message, "opponent")
    player_for(opponent, regime, "opponent")
    return opponent


def check_running(running: bool) -> None:
    if not running:
        raise ResetNeeded("no episode is running: call reset")


def checked_actions(actions: ArrayLike, shape: tuple[int, ...]) -> Floats:
    """Return actions as an array, or raise InputError if they are not numbers of this shape."""
    try:
        array = np.array(actions, np.float64, order="C")
    except (TypeError, ValueError):
        raise _bad_action(shape) from None
    if array.shape != shape:
        raise _bad_action(shape)
    return array


def _bad_action(shape: tuple[int, ...]) -> InputError:
    message = phrase("Bots", "the action must be an array of numbers from -1 to 1, with the shape {shape} and no NaN")
    return InputError(message.format(shape=str(shape)), "action")


class PlankSpaces:
    """Shuffleboard's spaces for one regime. The manual lists their entries."""

    def __init__(self, regime: Shuffleboard) -> None:
        self._regime = regime
        self.observation = Box(-1.0, 1.0, (8 * regime.rules.weights_per_side + 6,), np.float32)
        self.action = Box(-1.0, 1.0, (4,), np.float32)

    def observe(self, state: ShuffleboardState) -> Floats32:
        table, rules, side = self._regime.table, self._regime.rules, Side(state.side)
        weights = np.zeros((2, rules.weights_per_side, 4))
        for rows, owner in zip(weights, (side, side.other), strict=True):
            for row, weight in zip(rows, (weight for weight in state.weights if weight.side == owner), strict=False):
                row[:] = 1.0, weight.x / table.length, 2 * weight.y / table.width, weight.protected
        pair = side.slot, side.other.slot
        in_hand = [state.in_hand[slot] / rules.weights_per_side for slot in pair]
        scores = [state.scores[slot] / (2 * rules.target) for slot in pair]
        entries = np.array([*weights.flat, *in_hand, *scores, state.hammer == side, state.frame == 0], np.float32)
        return entries.clip(-1.0, 1.0)

    def decode(self, action: ArrayLike) -> Shot:
        if np.isnan(entries := checked_actions(action, (4,))).any():
            raise _bad_action(entries.shape)
        across, speed, aim, spin = entries.clip(-1.0, 1.0).tolist()
        regime, (area, (x, _)) = self._regime, release_area(self._regime)
        y, way = across * area.y1, regime.table.length - x
        start, end = regime.cushion_span
        reach = regime.table.width * (1.5 if start < end else 0.5)  # a bank is aimed at the plank's mirror image
        speed = min(speed_to_slide(regime, way) * (1 + SPEED_SPREAD * speed), SPEED_RANGE.high)
        return Shot(y=y, speed=speed, angle=math.atan2(aim * reach - y, way), spin=spin * MOST_SPIN)


class RinkSpaces:
    """Air hockey's spaces for one regime. The manual lists their entries."""

    def __init__(self, regime: AirHockey) -> None:
        rink = rink_of(regime)
        self._layouts = {side: _observation_layout(regime, side) for side in Side}
        self.observation = Box(-RINK_BOUND, RINK_BOUND, (len(self._layouts[Side.RED]),), np.float32)
        self.action = Box(-1.0, 1.0, (2,), np.float32)
        back, front = rink.mallet_radius, rink.length / 2 + legal_reach(rink)
        near = np.array([[(front + back) / 2, 0.0], [(front - back) / 2, rink.half_width - rink.mallet_radius]])
        self._areas = {Side.RED: near, Side.BLUE: np.array([[rink.length, 0.0], [0.0, 0.0]]) - near}

    def observations(self, side: Side, samples: Floats, clocks: Ints) -> Floats32:
        """Return an observation for each rink, from its bodies and the steps left on its clock."""
        layout = self._layouts[side]
        observations = np.empty((len(samples), len(layout)), np.float32)
        observe_rinks(samples, clocks, layout, RINK_BOUND, observations)
        return observations

    def steer(self, side: Side, actions: Floats, controls: Floats32) -> None:
        """Write a side's part of each rink's controls. Raises InputError for an action with NaN."""
        if not steer_rinks(actions.reshape(-1, 2), self._areas[side], controls, side.slot):
            raise _bad_action(actions.shape)

    def observe(self, state: AirHockeyState) -> Floats32:
        # From its own end, each side is as red is at the start.
        bodies = [(*astuple(body), 0.0) for body in (state.puck, state.mallet, state.opponent)]
        clock = round(STEP_RATE * (CLOCK_UNIT if state.clock is None else state.clock))
        return cast(Floats32, self.observations(Side.RED, np.array([bodies]), np.array([clock], np.int64))[0])

    def decode(self, action: ArrayLike) -> Move:
        controls = np.empty((1, len(Side), 3), np.float32)
        self.steer(Side.RED, checked_actions(action, (2,)), controls)
        return Move(*controls[0, Side.RED.slot, :2].tolist())


def _observation_layout(regime: AirHockey, side: Side) -> Floats:
    """Return the body, column, scale and offset of each entry of an observation from this side's end."""
    facing = 1.0 if side is Side.RED else -1.0
    units = {X: regime.table.length / 2, Y: regime.table.width / 2, VX: SPEED_UNIT, VY: SPEED_UNIT}
    entries = [
        (row, column, facing / unit, -facing if column == X else 0.0)  # x is from the centreline
        for row in (PUCK_ROW, mallet_row(side), mallet_row(side.other))
        for column, unit in units.items()
    ]
    return np.array([*entries, (PUCK_ROW, SPIN, 1 / SPIN_UNIT, 0.0), (-1, 0, 1 / (STEP_RATE * CLOCK_UNIT), 0.0)])


class PolicyBot:
    """A bot made of a function from an environment's observation to its action, such as a trained policy."""

    def __init__(self, policy: Callable[[Floats32], ArrayLike]) -> None:
        self._policy = policy

    def act(self, state: ShuffleboardState | AirHockeyState) -> Shot | Move:
        spaces = _spaces_of(state.regime)
        return cast(Shot | Move, spaces.decode(self._policy(spaces.observe(state))))


@functools.lru_cache(4)
def _spaces_of(regime: Shuffleboard | AirHockey) -> Any:
    return RinkSpaces(regime) if isinstance(regime, AirHockey) else PlankSpaces(regime)
