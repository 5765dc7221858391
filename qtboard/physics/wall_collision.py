"""The collision of a spinning disc with a wall that has friction. Used for rails, posts, cushions and mallets."""

import math

from qtboard.physics.compiler import Compiler

kernel = Compiler("physics/wall_collision.py")


@kernel
def rebound(
    vx: float, vy: float, spin: float, nx: float, ny: float, radius: float, restitution: float, friction: float
) -> tuple[float, float, float]:
    """Return a disc's (vx, vy, spin) after it bounces off a wall whose unit normal (nx, ny) points at the disc."""
    impulse = -(1.0 + restitution) * (vx * nx + vy * ny)
    slip = vy * nx - vx * ny - radius * spin
    # An impulse of a third of the slip, per unit mass, makes a uniform disc roll along the wall.
    tangential = -math.copysign(min(friction * impulse, abs(slip) / 3.0), slip)
    return vx + impulse * nx - tangential * ny, vy + impulse * ny + tangential * nx, spin - 2.0 * tangential / radius
