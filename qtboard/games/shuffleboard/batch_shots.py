"""`qtboard.simulate_shots`: simulates a batch of shots for a Python program, after checking its input."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase, plural
from qtboard.games.shuffleboard.rules import geometry
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.drawing import Point
from qtboard.match.players import Side
from qtboard.physics.plank import ShotResults, play_shots
from qtboard.physics.plank.model import PRECISE, Accuracy, Masses
from qtboard.settings.schema import Regime

FAST = Accuracy(stop_tolerance=4e-5)  # twice as fast as play, and within 0.1 mm of it


def simulate_shots(
    regime: Regime, weights: ArrayLike, shots: ArrayLike, sides: Sequence[str] | None = None, *, precise: bool = False
) -> ShotResults:
    """Play each shot into the same resting weights, on the calling thread. No rule removes or restores a weight.

    `weights` is (n, 2): x and y. `shots` is (m, 5): x, y, speed, angle and spin. The result has `positions`
    (m, n + 1, 2) with the shot weight last, `fallen` (m, n + 1) and `banked` (m,). `sides` is "red" or "blue" for each
    of those n + 1 weights, and is needed if their masses differ. Positions are within about 0.1 mm of those in play,
    or the same if `precise`, which takes twice as long. Raises InputError on bad input.
    """
    if not isinstance(regime, Shuffleboard):
        message = phrase("Shuffleboard", "regime is {value}, but must be a shuffleboard regime from load_regime")
        raise InputError(message.format(value=quoted(regime.name if isinstance(regime, Regime) else regime)), "regime")
    resting, deliveries = _as_matrix(weights, 2, "weights"), _as_matrix(shots, 5, "shots")
    spots = [(x, y) for x, y in resting.tolist()]
    geometry.check_position(regime, spots)
    if len(deliveries):
        _check_shots(regime, deliveries, spots)
    masses = _masses(regime, sides, len(resting) + 1)
    return play_shots(geometry.plank_of(regime), resting, deliveries, masses, PRECISE if precise else FAST)


def _masses(regime: Shuffleboard, sides: Sequence[str] | None, count: int) -> Masses:
    if sides is None and not regime.has_unequal_masses:
        return ()
    if not isinstance(sides, Sequence | np.ndarray) or len(sides) != count or any(s not in tuple(Side) for s in sides):
        message = phrase(
            "Shuffleboard",
            'sides is {value}, but must list "red" or "blue" for each weight and then the shot, to tell their masses',
        )
        raise InputError(message.format(value=quoted(sides)), "sides")
    return geometry.masses_of(regime, map(Side, sides))


def _as_matrix(values: ArrayLike, columns: int, key: str) -> Floats:
    message = plural(
        "Shuffleboard",
        "{key} must be an array of numbers with %n columns",
        "{key} must be an array of numbers with %n column",
        columns,
    )
    try:
        given = np.asarray(values)
        table = given.astype(np.float64, copy=False) if given.dtype.kind in "fiuO" else None
    except (TypeError, ValueError, OverflowError):
        table = None
    if table is None or (table.shape != (0,) and (table.ndim != 2 or table.shape[1] != columns)):
        raise InputError(message.format(key=key), key)
    return table.reshape(-1, columns)


def _check_shots(regime: Shuffleboard, shots: Floats, spots: list[Point]) -> None:
    """Raise InputError for an invalid shot. For speed, only shots that fail a vectorised test are checked singly."""
    columns = np.ascontiguousarray(shots.T)
    lows, highs = columns.min(axis=1), columns.max(axis=1)
    for column, kind in enumerate(
        (*geometry.position_ranges(regime), geometry.SPEED_RANGE, geometry.ANGLE_RANGE, geometry.SPIN_RANGE)
    ):
        if not kind.low <= lows[column] <= highs[column] <= kind.high:
            for index in np.flatnonzero(~((columns[column] >= kind.low) & (columns[column] <= kind.high))):
                geometry.check_shot(regime, shots[index].tolist(), f"shots[{index}]", spots)
    x, y = columns[:2]
    start, end = regime.cushion_span
    near = np.zeros(len(shots), np.bool_)
    if start < end and highs[0] > start - regime.radius:
        near |= np.abs(y) > regime.table.width / 2 - regime.radius
    for spot in spots:
        if lows[0] - regime.weights.diameter < spot[0] < highs[0] + regime.weights.diameter:
            near |= np.hypot(x - spot[0], y - spot[1]) < regime.weights.diameter
    for index in np.flatnonzero(near):
        geometry.check_spot(regime, (float(x[index]), float(y[index])), f"shots[{index}]", spots)
