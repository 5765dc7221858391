"""A regime's rink, and where bodies may be on it. `facing` is 1 for the side whose goal is at x = 0, or else -1."""

import functools

from qtboard.core.units import GRAVITY
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.drawing import Box, Point
from qtboard.physics.rink.mallets import legal_reach
from qtboard.physics.rink.model import Rink

SERVING_SPOT = 0.3  # of the table's length, from the server's goal
EPSILON = 1e-6  # m


@functools.lru_cache(16)
def rink_of(regime: AirHockey) -> Rink:
    """Return the physics engine's parameters for a regime."""
    table, puck, rails, mallet = regime.table, regime.puck, regime.rails, regime.mallet
    striking_mass = mallet.mass + mallet.arm_mass
    return Rink(
        length=table.length,
        half_width=table.width / 2,
        half_mouth=table.goal_width / 2,
        half_line=table.centreline / 2,
        puck_radius=regime.radius,
        film_drag=regime.linear_drag,
        rim_drag=regime.square_drag,
        slide_drag=0.0 if regime.gap else puck.sliding_friction * GRAVITY,
        spin_decay=puck.spin_decay,
        stop_speed=puck.stop_speed,
        rail_restitution=rails.restitution,
        rail_friction=rails.friction,
        jump_speed=rails.jump_speed,
        mallet_radius=mallet.diameter / 2,
        mallet_speed=mallet.speed,
        mallet_restitution=mallet.restitution,
        mallet_friction=mallet.friction,
        puck_share=striking_mass / (striking_mass + puck.mass),
    )


def x_from_goal(regime: AirHockey, facing: float, depth: float) -> float:
    """Return the x that is `depth` in front of a player's own goal."""
    return depth if facing > 0 else regime.table.length - depth


def serving_spot(regime: AirHockey, facing: float) -> Point:
    return x_from_goal(regime, facing, SERVING_SPOT * regime.table.length), 0.0


def serving_area(regime: AirHockey, facing: float) -> Box:
    """Return the box of puck centres for which the puck is wholly in a player's half."""
    front = (regime.table.length - regime.table.centreline) / 2 - regime.radius - EPSILON
    return _area(regime, facing, regime.radius, front)


def reach_past_middle(regime: AirHockey) -> float:
    """Return how far past the middle of the table a mallet's centre can go."""
    if regime.rules.centreline_guard:
        return legal_reach(rink_of(regime))
    return min(regime.mallet.reach, (regime.table.length - regime.mallet.diameter) / 2)


def mallet_area(regime: AirHockey, facing: float) -> Box:
    return _area(regime, facing, regime.mallet.diameter / 2, regime.table.length / 2 + reach_past_middle(regime))


def puck_area(regime: AirHockey) -> Box:
    return _area(regime, 1.0, regime.radius, regime.table.length - regime.radius)


def _area(regime: AirHockey, facing: float, radius: float, front: float) -> Box:
    x0, x1 = sorted((x_from_goal(regime, facing, radius), x_from_goal(regime, facing, front)))
    side = regime.table.width / 2 - radius
    return Box(x0, -side, x1, side)
