"""The rails' restitution and friction, from the velocities on each side of a rebound."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.air_hockey.model import RAIL_FRICTION, RESTITUTION
from qtboard.analysis.fitting.findings import Parameter
from qtboard.analysis.fitting.legs import CLEAR_SIGMAS
from qtboard.analysis.fitting.pooling import Observation, Regression
from qtboard.analysis.fitting.runs import Junction
from qtboard.games.air_hockey.settings import AirHockey

RAIL_TOLERANCE = 0.025  # m from where the puck would touch a rail
MAX_IMPULSE_RATIO = 0.6  # the most that a rail's tangential impulse can be, as a share of the normal one
SLIDING_MARGIN = (
    1.15  # a puck surely slides throughout if it would take this many times the rail's drag to make it roll
)
FRICTION_ITERATIONS = 5


class Rebound(NamedTuple):
    """One rebound from a rail. `push` and `drag` are the normal and tangential impulses per unit mass, in m/s."""

    track: int
    approach: float
    push: float
    along: float  # the speed along the rail before
    drag: float
    error: float  # the standard deviation of a change in speed
    slip: float = math.nan
    slip_error: float = 0.0


def rebound_at(regime: AirHockey, junction: Junction, track: int = 0) -> Rebound | None:
    """Return the rebound at a junction, or None unless it is at a rail and turns the puck as a rail would."""
    (x, y), table = junction.position, regime.table
    walls = [(table.width / 2 - abs(y), 0.0, -math.copysign(1.0, y))]
    if abs(y) > table.goal_width / 2:
        walls.append((min(x, table.length - x), math.copysign(1.0, table.length / 2 - x), 0.0))
    change = junction.after - junction.before
    for distance, nx, ny in walls:
        normal, tangent = np.array([nx, ny]), np.array([-ny, nx])
        approach, push, drag = float(-junction.before @ normal), float(change @ normal), float(change @ tangent)
        slack = CLEAR_SIGMAS * junction.error
        turns = (
            approach > slack and approach < push < 2 * approach + slack and abs(drag) < MAX_IMPULSE_RATIO * push + slack
        )
        if turns and abs(distance - regime.radius) < RAIL_TOLERANCE:
            return Rebound(track, approach, push, float(junction.before @ tangent), drag, junction.error)
    return None


def restitution_regression(regime: AirHockey, rebounds: Sequence[Rebound]) -> Regression:
    sizes = [(rebound.approach, rebound.push - rebound.approach) for rebound in rebounds]
    return _ratio_regression(regime, RESTITUTION, rebounds, sizes)


def friction_regression(regime: AirHockey, rebounds: Sequence[Rebound], friction: float) -> Regression:
    """Return the regression for rail friction, from rebounds in which the puck slid throughout.

    Which ones slid depends on the friction, so it iterates from the guess `friction`.
    """
    for _ in range(FRICTION_ITERATIONS):
        sliding = [rebound for rebound in rebounds if _slides(rebound, friction)]
        sizes = [(r.push, _braking(r)) for r in sliding]
        regression = _ratio_regression(regime, RAIL_FRICTION, sliding, sizes)
        if not sliding:
            break
        friction = max(float(regression.solve(np.ones(1, np.bool_))[0]), 0.0)
    return regression


def _slides(rebound: Rebound, friction: float) -> bool:
    """True if the puck surely slid throughout its contact with the rail."""
    # Where the spin is only inferred it may be far out, and then too small a drag is what gives that away.
    if rebound.slip_error and _rolls(rebound, friction):
        return False
    return (abs(rebound.slip) - rebound.slip_error) / 3.0 > SLIDING_MARGIN * friction * rebound.push + rebound.error


def _braking(rebound: Rebound) -> float:
    """Return the tangential impulse that opposes the slip.

    When the spin is only inferred, a clear impulse shows the slip's direction better.
    """
    clear = rebound.slip_error and abs(rebound.drag) > CLEAR_SIGMAS * rebound.error
    return abs(rebound.drag) if clear else -math.copysign(1.0, rebound.slip) * rebound.drag


def _rolls(rebound: Rebound, friction: float) -> bool:
    """True if the tangential impulse is less than friction allows, so the puck stopped slipping during the contact."""
    return abs(rebound.drag) < friction * rebound.push / SLIDING_MARGIN - 1.5 * rebound.error


def guess_friction(rebounds: Sequence[Rebound]) -> float:
    """Guess the rail friction without knowing the spin: the upper quartile of tangential over normal impulse."""
    return float(np.quantile([abs(r.drag) / r.push for r in rebounds], 0.75)) if rebounds else 0.0


def spin_after(rebound: Rebound, spin: float, radius: float, friction: float) -> float:
    """Return the puck's spin after a rebound."""
    if _rolls(rebound, friction):
        return (rebound.along + rebound.drag) / radius
    return spin - 2.0 * rebound.drag / radius


def _ratio_regression(
    regime: AirHockey, parameter: Parameter, rebounds: Sequence[Rebound], sizes: Sequence[tuple[float, float]]
) -> Regression:
    """Return the regression for a parameter that is the ratio of each pair's second value to its first."""
    value = float(regime.value(parameter.key))
    rows = [
        Observation(r.track, piece, 0, cause / r.error, (effect - value * cause) / r.error, [cause / r.error])
        for piece, (r, (cause, effect)) in enumerate(zip(rebounds, sizes, strict=True))
    ]
    return Regression(regime, (parameter,), np.array([value]), rows)
