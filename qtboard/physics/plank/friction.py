"""Dry friction on a uniform disc that slides and spins at once (Farkas, Bartels, Unger and Wolf, 2003).

The table is indexed by the sliding share q = |v| / (|v| + R|ω|). It holds F/q and T/(1 − q), which are smooth at
both ends, so that a weight with no speed or no spin needs no case of its own.
"""

import contextlib
from functools import cache

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError
from qtboard.core.files import replacing
from qtboard.core.folders import user_cache
from qtboard.physics.compiler import fingerprint

CELLS = 256  # even, so that the kink at ε = 1 falls between two cells


def force_and_torque(ratio: Floats) -> tuple[Floats, Floats]:
    """Return F(ε) and T(ε), friction's force over μmg and torque over μmgR, for positive finite ε = |v| / (R|ω|)."""
    from scipy.special import ellipe, ellipk

    square = ratio**2
    # K has a pole at ε = 1, where its factor vanishes.
    parameter = np.minimum(np.minimum(square, 1.0 / square), np.nextafter(1.0, 0.0))
    k, e = ellipk(parameter), ellipe(parameter)
    slow = ratio <= 1.0
    force = np.where(slow, ((square + 1) * e + (square - 1) * k) / ratio, (square + 1) * e - (square - 1) * k)
    torque = np.where(
        slow,
        (4 - 2 * square) * e + (square - 1) * k,
        ratio * ((4 - 2 * square) * e + (2 * square - 5 + 3 / square) * k),
    )
    return force * 4 / (3 * np.pi), torque * 4 / (9 * np.pi)


@cache
def friction_table() -> Floats:
    """Return piecewise cubics for F/q and T/(1 − q), as an array (CELLS, 2, 4) with the constant term first.

    It is kept beside the kernels, because importing scipy takes longer than loading them.
    """
    path = user_cache("kernels", f"friction-{fingerprint('physics/plank/friction.py')}.bin")
    with contextlib.suppress(OSError, ValueError):
        return np.fromfile(path).reshape(CELLS, 2, 4)
    table = _fit_cubics()
    with contextlib.suppress(InputError), replacing(path) as temporary:
        table.tofile(temporary)
    return table


def _fit_cubics() -> Floats:
    share = np.linspace(0.0, 1.0, 3 * CELLS + 1)[1:-1]
    force, torque = force_and_torque(share / (1.0 - share))
    pure_spin, pure_slide = [1.0, 2.0 / 3.0], [1.0, 0.25]
    values = np.vstack([pure_spin, np.column_stack([force / share, torque / (1.0 - share)]), pure_slide])
    nodes = values[3 * np.arange(CELLS)[:, None] + np.arange(4)]
    cubics = np.linalg.solve(np.vander(np.linspace(0.0, 1.0, 4), increasing=True), nodes)
    return np.ascontiguousarray(cubics.transpose(0, 2, 1))
