"""The plank's geometry under a regime: the engine's parameters, and the checks on positions and deliveries."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase, plural
from qtboard.core.units import ANGLE, GRAVITY, LENGTH, MARGIN, SPEED, SPIN, Quantity
from qtboard.games.shuffleboard.rules.state import Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import STEP_RATE, Delivery
from qtboard.match.controls import ReleaseArea
from qtboard.match.drawing import Box, Point
from qtboard.match.players import Side
from qtboard.physics.plank import Plank, ShotTrace, trace_shot
from qtboard.physics.plank.model import Masses
from qtboard.physics.plank.simulator import MAX_SPEED
from qtboard.settings.values import Number

DEFAULT_RELEASE_X = 0.3  # m from the shooter's end

MAX_PLACED = 48  # weights in a position that is set up
MAX_OVERLAP = 1e-6  # m that bodies may overlap, as rounding leaves them

SPEED_RANGE = Number(0.0, MAX_SPEED, SPEED)
ANGLE_RANGE = Number(-2 * math.tau, 2 * math.tau, ANGLE)
SPIN_RANGE = Number(-1000.0, 1000.0, SPIN)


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


def masses_of(regime: Shuffleboard, sides: Iterable[Side]) -> Masses:
    """Return the engine's masses for weights of these sides."""
    return tuple(map(regime.mass_of, sides)) if regime.has_unequal_masses else ()


def trace_delivery(
    regime: Shuffleboard, resting: Sequence[Weight], side: Side, delivery: Delivery, rate: float = STEP_RATE
) -> ShotTrace:
    """Simulate a side's shot into the resting weights, and sample it `rate` times a second."""
    masses = masses_of(regime, (*(weight.side for weight in resting), side))
    return trace_shot(plank_of(regime), centres(resting), delivery, rate, masses)


def passed_share(regime: Shuffleboard, shooter: Side, struck: Side) -> float:
    """Return the share of its speed that one side's weight gives to a resting weight in a full hit."""
    mass = regime.mass_of(shooter)
    return (1 + regime.weights.restitution) * (mass / (mass + regime.mass_of(struck)))


def centres(weights: Iterable[Weight]) -> Floats:
    return np.array([(weight.x, weight.y) for weight in weights], np.float64).reshape(-1, 2)


def release_area(regime: Shuffleboard) -> ReleaseArea:
    """Return the box of centres wholly on the plank and behind the line (9.19), and the default release point."""
    radius = regime.radius
    side = regime.table.width / 2 - radius
    box = Box(radius, -side, regime.release_x - radius, side)
    return ReleaseArea(box, box.clamp(DEFAULT_RELEASE_X, 0.0))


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


def position_ranges(regime: Shuffleboard) -> tuple[Number, Number]:
    """Return the ranges of x and of y in which a weight's centre is on the plank."""
    half = regime.table.width / 2
    return Number(0.0, regime.table.length, LENGTH), Number(-half, half, LENGTH)


def cushion_overlap(regime: Shuffleboard, x: float, y: float) -> float:
    """Return how far a weight at (x, y) overlaps a cushion. It is not positive if the weight is clear."""
    start, end = regime.cushion_span
    if start >= end:
        return 0.0
    return regime.radius - math.hypot(max(start - x, x - end, 0.0), regime.table.width / 2 - abs(y))


def check_spot(regime: Shuffleboard, spot: Point, key: str, others: Sequence[Point]) -> None:
    """Raise InputError if a centre is off the plank, or its weight overlaps a cushion or one of the `others`."""
    for name, span, value in zip("xy", position_ranges(regime), spot, strict=True):
        span.read(value, f"{key}.{name}")
    if (depth := cushion_overlap(regime, *spot)) > MAX_OVERLAP:
        message = phrase("Shuffleboard", "{key} overlaps a cushion by {depth}. It may touch it, but no more")
        raise InputError(message.format(key=key, depth=Quantity(depth, MARGIN, 3)), key)
    for index, other in enumerate(others):
        if (depth := regime.weights.diameter - math.dist(spot, other)) > MAX_OVERLAP:
            message = phrase(
                "Shuffleboard", "{key} overlaps {other} by {depth}. Centres must be at least {diameter} apart"
            ).format(key=key, other=f"weights[{index}]", depth=Quantity(depth, MARGIN, 3))
            raise InputError(message.format(diameter=Quantity(regime.weights.diameter, LENGTH, 6)), key)


def check_count(count: int) -> None:
    if count > MAX_PLACED:
        message = plural(
            "Shuffleboard",
            "weights has %n entries, but a position may have at most {most}",
            "weights has %n entry, but a position may have at most {most}",
            count,
        )
        raise InputError(message.format(most=MAX_PLACED), "weights")


def check_position(regime: Shuffleboard, spots: Sequence[Point]) -> None:
    check_count(len(spots))
    for index, spot in enumerate(spots):
        check_spot(regime, spot, f"weights[{index}]", spots[:index])


def check_shot(regime: Shuffleboard, shot: Sequence[float], key: str, spots: Sequence[Point]) -> None:
    """Raise InputError for an impossible (x, y, speed, angle, spin). The release line is not checked."""
    x, y, speed, angle, spin = shot
    check_spot(regime, (x, y), key, spots)
    SPEED_RANGE.read(speed, f"{key}.speed")
    ANGLE_RANGE.read(angle, f"{key}.angle")
    SPIN_RANGE.read(spin, f"{key}.spin")


def fits(regime: Shuffleboard, spot: Point, others: Sequence[Point]) -> bool:
    """Return True if a weight can lie at `spot`: on the plank, and clear of the cushions and the `others`."""
    try:
        check_spot(regime, spot, "", others)
    except InputError:
        return False
    return True
