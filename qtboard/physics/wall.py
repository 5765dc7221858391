"""The contact of a spinning disc with a wall: rails, posts, cushions and mallets."""

import math

from qtboard.physics.compiler import Compiler

kernel = Compiler("physics/wall.py")


@kernel
def rebound(
    vx: float, vy: float, spin: float, nx: float, ny: float, radius: float, restitution: float, friction: float
) -> tuple[float, float, float]:
    """Return (vx, vy, spin) after the contact. The unit normal (nx, ny) points at the disc."""
    push = -(1.0 + restitution) * (vx * nx + vy * ny)
    slip = vy * nx - vx * ny - radius * spin
    # A third of the slip is the drag that makes a uniform disc roll.
    drag = -math.copysign(min(friction * push, abs(slip) / 3.0), slip)
    return vx + push * nx - drag * ny, vy + push * ny + drag * nx, spin - 2.0 * drag / radius
