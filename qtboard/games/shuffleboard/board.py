"""A regime's plank: the engine's view of it, and where a weight may lie."""

import math
from collections.abc import Iterable

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import Weight
from qtboard.match.scene import Box, Point
from qtboard.physics.plank import Plank
from qtboard.units import GRAVITY

DEFAULT_RELEASE_X = 0.3  # m from the shooter's end


def plank_of(regime: Shuffleboard) -> Plank:
    """Return the physics engine's parameters for a regime."""
    table, cushions = regime.table, regime.cushions
    return Plank(
        table.length,
        table.width,
        regime.radius,
        regime.surface.friction,
        *regime.shape_sizes,
        regime.weights.restitution,
        *regime.cushion_span,
        cushions.restitution,
        cushions.friction,
    )


def centres(weights: Iterable[Weight]) -> Floats:
    """Return the weights' centres, as (n, 2)."""
    return np.array([(weight.x, weight.y) for weight in weights], np.float64).reshape(-1, 2)


def release_area(regime: Shuffleboard) -> tuple[Box, Point]:
    """Return the box in which a weight's centre may be released, and the default release point.

    The weight must lie wholly on the plank and behind the release line (9.19).
    """
    radius = regime.radius
    side = regime.table.width / 2 - radius
    box = Box(radius, -side, regime.release_x - radius, side)
    return box, box.clamp(DEFAULT_RELEASE_X, 0.0)


def speed_to_slide(regime: Shuffleboard, distance: float) -> float:
    """Return the launch speed at which a weight slides `distance` on a level plank."""
    return math.sqrt(2 * regime.surface.friction * GRAVITY * max(distance, 0.0))


def blast_speed(regime: Shuffleboard) -> float:
    """Return the speed above which a shot at an empty plank is a blast (6.4.6)."""
    return speed_to_slide(regime, regime.penalties.blast_lengths * regime.table.length)


def delivery_limits(regime: Shuffleboard, empty: bool) -> tuple[float, float]:
    """Return the highest speed and spin that cost no penalty (6.4.6, 6.4.7). `empty` is True of an empty plank."""
    penalties = regime.penalties
    speed = blast_speed(regime) if penalties.blast and empty else math.inf
    return speed, penalties.spin_limit if penalties.spin else math.inf
