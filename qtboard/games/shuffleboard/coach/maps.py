"""The expected points of each aim and speed: exact shots on a grid, blurred by the hand."""

import math

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.aiming import angle_to, speeds
from qtboard.games.shuffleboard.coach.study import Study
from qtboard.games.shuffleboard.scoring import bands
from qtboard.games.shuffleboard.search.outlook import Outlook
from qtboard.match.commands import Delivery
from qtboard.physics.plank.world import Records

COLUMNS, BANK_COLUMNS = 1.0, 2.5  # for each row
LEAST_BLUR = 0.7  # cells; a grid cannot show a finer hand than this
GRID_SHARE = 0.3  # of the budget; the rest plays on from where the grid's shots leave the weights
LANES = 5


def value_map(study: Study, origin: Delivery, rows: int, budget: int) -> tuple[Floats, Floats, Floats]:
    """Return evenly spaced angles and speeds, and the value of each pair as (speeds, angles)."""
    outlook = study.outlook
    useful = speeds(study.position, origin._replace(angle=0.0))
    columns = int(rows * (BANK_COLUMNS if outlook.regime.cushions.fitted else COLUMNS)) | 1
    angles, paces = np.linspace(*_angles(outlook, origin), columns), np.linspace(useful[0], useful[-1], rows)
    layers = max(round(GRID_SHARE * budget / (rows * columns)), 1)
    shots = np.empty((layers, rows, columns, 5))
    shots[:] = origin
    # Each layer tries another spot within the cell, so that a narrow window is not missed.
    steps = (np.arange(layers) + 0.5) / layers - 0.5
    within = np.column_stack([steps, np.concatenate([steps[1::2], steps[::2]])])
    shots[..., 2] = paces[:, None] + within[:, 0, None, None] * (paces[1] - paces[0])
    shots[..., 3] = angles + within[:, 1, None, None] * (angles[1] - angles[0])
    values = _pooled(study, shots.reshape(-1, 5), int((1 - GRID_SHARE) * budget)).reshape(layers, rows, columns)
    along = np.einsum("ij,jk->ik", _blur(paces, outlook.hand.speed * paces), values.mean(axis=0))
    return angles, paces, np.einsum("ik,jk->ij", along, _blur(angles, np.full(columns, outlook.hand.aim)))


def _pooled(study: Study, shots: Floats, budget: int) -> Floats:
    """Return each shot's value. One trial of the shots to come is mostly luck, so like layouts pool their trials."""
    outlook = study.outlook
    layouts = outlook.deliver(shots)
    points = outlook.count(layouts)
    if len(outlook.to_come) == 1:
        return study.worth(points) - study.penalties(shots)
    _, kinds, sizes = np.unique(_kinds(outlook, layouts, points), return_inverse=True, return_counts=True)
    shares = np.sqrt(sizes)
    counts = np.ceil(shares / shares.sum() * budget / (len(outlook.to_come) - 1)).astype(np.intp)
    kind = np.repeat(np.arange(len(sizes)), counts)
    trials = np.arange(len(kind)) - (np.cumsum(counts) - counts)[kind]
    members = (np.cumsum(sizes) - sizes)[kind] + (trials + 0.5) * sizes[kind] // counts[kind]
    tried = layouts[np.argsort(kinds, kind="stable")[members.astype(np.intp)]]
    worths = study.worth(outlook.play_on(tried, study.contest.luck(int(counts.max()), "map"), trials))
    return np.asarray((np.bincount(kind, worths) / counts)[kinds] - study.penalties(shots))


def _kinds(outlook: Outlook, layouts: Floats, points: Records) -> Records:
    """Number the layouts alike that have the same count, each weight in the same stretch, and the shot in one lane."""
    regime = outlook.regime
    lines = [line for line, _ in bands(regime)]
    before_bands = lines[1] - (lines[1] - regime.foul_x) * np.array([0.05, 0.15, 0.4])
    edges = np.sort([*lines, *before_bands]) + regime.radius
    stretches = np.searchsorted([*edges, regime.table.length - regime.radius, np.inf], layouts[..., 0])
    stretches[:, :-1][layouts[:, :-1, 0] == outlook.layout[:, 0]] = -1
    lanes = np.floor((np.nan_to_num(layouts[:, -1, 1]) / regime.table.width + 0.5) * LANES).astype(np.int64)
    numbers = np.zeros(len(layouts), np.int64)
    for column in (*stretches.T, lanes, *points.T):
        numbers = numbers * 1_000_003 + column  # a hash, which may wrap round
    return numbers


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
