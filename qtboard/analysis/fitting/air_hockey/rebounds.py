"""The rails' restitution and friction, from the velocities on each side of a rebound."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.air_hockey.model import RAIL_FRICTION, RESTITUTION
from qtboard.analysis.fitting.findings import Unknown
from qtboard.analysis.fitting.legs import CLEARLY
from qtboard.analysis.fitting.pooling import Evidence, Row
from qtboard.analysis.fitting.runs import Joint
from qtboard.games.air_hockey.settings import AirHockey

NEAR = 0.025  # m from where the puck would touch a rail
SQUARE_ON = 0.6  # the most that a rail's tangential impulse can be, as a share of the normal one
SURE = 1.15  # a puck surely slides throughout if it would take this many times the rail's drag to make it roll
ROUNDS = 5


class Rebound(NamedTuple):
    """One rebound from a rail. `push` and `drag` are the normal and tangential impulses per unit mass, in m/s."""

    track: int
    approach: float
    push: float
    along: float  # the speed along the rail before
    drag: float
    doubt: float  # the standard deviation of a change in speed
    slip: float = math.nan
    slip_doubt: float = 0.0


def rebound_at(regime: AirHockey, joint: Joint, track: int = 0) -> Rebound | None:
    """Return the rebound at a junction, or None unless it is at a rail and turns the puck as a rail would."""
    (x, y), table = joint.place, regime.table
    walls = [(table.width / 2 - abs(y), 0.0, -math.copysign(1.0, y))]
    if abs(y) > table.goal_width / 2:
        walls.append((min(x, table.length - x), math.copysign(1.0, table.length / 2 - x), 0.0))
    change = joint.after - joint.before
    for distance, nx, ny in walls:
        normal, tangent = np.array([nx, ny]), np.array([-ny, nx])
        approach, push, drag = float(-joint.before @ normal), float(change @ normal), float(change @ tangent)
        slack = CLEARLY * joint.doubt
        turns = approach > slack and approach < push < 2 * approach + slack and abs(drag) < SQUARE_ON * push + slack
        if turns and abs(distance - regime.radius) < NEAR:
            return Rebound(track, approach, push, float(joint.before @ tangent), drag, joint.doubt)
    return None


def restitution_evidence(regime: AirHockey, rebounds: Sequence[Rebound]) -> Evidence:
    sizes = [(rebound.approach, rebound.push - rebound.approach) for rebound in rebounds]
    return _ratio_regression(regime, RESTITUTION, rebounds, sizes)


def friction_evidence(regime: AirHockey, rebounds: Sequence[Rebound], friction: float) -> Evidence:
    """Return the regression for rail friction, from rebounds in which the puck slid throughout.

    Which ones slid depends on the friction, so it iterates from the guess `friction`.
    """
    for _ in range(ROUNDS):
        sliding = [rebound for rebound in rebounds if _slides(rebound, friction)]
        sizes = [(r.push, _braking(r)) for r in sliding]
        evidence = _ratio_regression(regime, RAIL_FRICTION, sliding, sizes)
        if not sliding:
            break
        friction = max(float(evidence.estimate(np.ones(1, np.bool_))[0]), 0.0)
    return evidence


def _slides(rebound: Rebound, friction: float) -> bool:
    """True if the puck surely slid throughout its contact with the rail."""
    # Where the spin is only inferred it may be far out, and then too small a drag is what gives that away.
    if rebound.slip_doubt and _rolls(rebound, friction):
        return False
    return (abs(rebound.slip) - rebound.slip_doubt) / 3.0 > SURE * friction * rebound.push + rebound.doubt


def _braking(rebound: Rebound) -> float:
    """Return the tangential impulse that opposes the slip.

    When the spin is only inferred, a clear impulse shows the slip's direction better.
    """
    clear = rebound.slip_doubt and abs(rebound.drag) > CLEARLY * rebound.doubt
    return abs(rebound.drag) if clear else -math.copysign(1.0, rebound.slip) * rebound.drag


def _rolls(rebound: Rebound, friction: float) -> bool:
    """True if the tangential impulse is less than friction allows, so the puck stopped slipping during the contact."""
    return abs(rebound.drag) < friction * rebound.push / SURE - 1.5 * rebound.doubt


def first_friction(rebounds: Sequence[Rebound]) -> float:
    """Guess the rail friction without knowing the spin: the upper quartile of tangential over normal impulse."""
    return float(np.quantile([abs(r.drag) / r.push for r in rebounds], 0.75)) if rebounds else 0.0


def spin_after(rebound: Rebound, spin: float, radius: float, friction: float) -> float:
    """Return the puck's spin after a rebound."""
    if _rolls(rebound, friction):
        return (rebound.along + rebound.drag) / radius
    return spin - 2.0 * rebound.drag / radius


def _ratio_regression(
    regime: AirHockey, unknown: Unknown, rebounds: Sequence[Rebound], sizes: Sequence[tuple[float, float]]
) -> Evidence:
    """Return the regression for a parameter that is the ratio of each pair's second value to its first."""
    value = float(regime.value(unknown.key))
    rows = [
        Row(r.track, piece, 0, cause / r.doubt, (effect - value * cause) / r.doubt, [cause / r.doubt])
        for piece, (r, (cause, effect)) in enumerate(zip(rebounds, sizes, strict=True))
    ]
    return Evidence(regime, (unknown,), np.array([value]), rows)
