"""The shape of a plank's surface. No kernels, so that settings can use it without loading numba.

With u = 2x/L − 1 and v = 2y/W, the height is −crown·v² + sway·u² − lean·v/2 − warp·u·v/2.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from qtboard.core.arrays import Floats


def height(
    x: ArrayLike, y: ArrayLike, length: float, width: float, crown: float, sway: float, lean: float, warp: float
) -> Floats:
    """Return the height of the surface at (x, y), relative to the middle of the plank."""
    u = 2.0 * np.asarray(x, dtype=np.float64) / length - 1.0
    v = 2.0 * np.asarray(y, dtype=np.float64) / width
    return np.asarray(-crown * v**2 + sway * u**2 - lean * v / 2.0 - warp * u * v / 2.0, dtype=np.float64)


def steepest_slope(length: float, width: float, crown: float, sway: float, lean: float, warp: float) -> float:
    """Return the largest gradient anywhere on the plank. The gradient is linear, so that is at a corner."""
    return max(
        math.hypot((4.0 * sway * u - warp * v) / length, (4.0 * crown * v + lean + warp * u) / width)
        for u in (-1.0, 1.0)
        for v in (-1.0, 1.0)
    )
