"""The expected points of each aim and speed: exact shots on a grid, blurred by the hand."""

import math

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.aiming import angle_to, speeds
from qtboard.games.shuffleboard.coach.study import Study
from qtboard.games.shuffleboard.search.luck import spread
from qtboard.games.shuffleboard.search.outlook import Outlook
from qtboard.match.commands import Delivery

COLUMNS, BANK_COLUMNS = 1.0, 2.5  # for each row
LEAST_BLUR = 0.6  # cells; a grid cannot show a finer hand than this
LUCKS = 4099  # a prime, so that no column of the grid keeps meeting the same replies


def value_map(study: Study, origin: Delivery, rows: int, budget: int) -> tuple[Floats, Floats, Floats]:
    """Return evenly spaced angles and speeds, and the value of each pair as (speeds, angles)."""
    outlook = study.outlook
    useful = speeds(study.position, origin._replace(angle=0.0))
    columns = int(rows * (BANK_COLUMNS if outlook.regime.cushions.fitted else COLUMNS)) | 1
    angles, paces = np.linspace(*_angles(outlook, origin), columns), np.linspace(useful[0], useful[-1], rows)
    layers = max(round(budget / (rows * columns * len(outlook.to_come))), 1)
    shots = np.empty((layers, rows, columns, 5))
    shots[:] = origin
    # Each layer tries another spot within the cell, so that a narrow window is not missed.
    within = spread(layers, 2, 0, "cells") - 0.5 if layers > 1 else np.zeros((1, 2))
    shots[..., 2] = paces[:, None] + within[:, 0, None, None] * (paces[1] - paces[0])
    shots[..., 3] = angles + within[:, 1, None, None] * (angles[1] - angles[0])
    values = study.values(shots.reshape(-1, 5), study.contest.luck(LUCKS, "map")).reshape(layers, rows, columns)
    along = np.einsum("ij,jk->ik", _blur(paces, outlook.hand.speed * paces), values.mean(axis=0))
    return angles, paces, np.einsum("ik,jk->ij", along, _blur(angles, np.full(columns, outlook.hand.aim)))


def _angles(outlook: Outlook, origin: Delivery) -> tuple[float, float]:
    """Return a range of aim that takes in the scoring end and every weight, by every route."""
    regime, start = outlook.regime, (origin.x, origin.y)
    depth = max(0.85 * regime.table.length, origin.x + regime.table.width)
    edges = [(depth, way * regime.table.width / 2) for way in (-1, 1)]
    for x, y in outlook.layout.tolist():
        edges += [(x, y + way * regime.weights.diameter) for way in (-1, 1) if x > origin.x + regime.table.width]
    found = [math.atan2(y - origin.y, x - origin.x) for x, y in edges]
    if regime.cushions.fitted:
        found += [angle_to(regime, start, edge, cushion) for edge in edges for cushion in (-1, 1)]
    return min(found), max(found)


def _blur(axis: Floats, errors: Floats) -> Floats:
    """Return how likely each point of an axis is to be played, when each is meant."""
    widths = np.maximum(errors, LEAST_BLUR * (axis[1] - axis[0]))[:, None]
    weights = np.exp(-0.5 * ((axis - axis[:, None]) / widths) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
