"""The coach's map of expected points, over the speed and aim of a shot from one release point."""

import math

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.reply_search import layout_groups
from qtboard.games.shuffleboard.ai.rollout import Rollout
from qtboard.games.shuffleboard.ai.shot_evaluator import ShotEvaluator
from qtboard.games.shuffleboard.aiming import angle_to, reference_speeds
from qtboard.match.commands import Delivery

COLUMNS, BANK_COLUMNS = 1.0, 2.5  # for each row
MIN_BLUR = 0.7  # cells; a grid cannot show a finer hand than this
GRID_SHARE = 0.3  # of the budget; the rest plays on from where the grid's shots leave the weights


def value_map(evaluator: ShotEvaluator, origin: Delivery, rows: int, budget: int) -> tuple[Floats, Floats, Floats]:
    """Return angles, speeds, and expected points as (speeds, angles): a grid of exact shots, blurred by hand error."""
    rollout = evaluator.rollout
    useful = reference_speeds(evaluator.position, origin._replace(angle=0.0))
    columns = int(rows * (BANK_COLUMNS if rollout.regime.cushions.fitted else COLUMNS)) | 1
    angles, grid_speeds = np.linspace(*_angle_range(rollout, origin), columns), np.linspace(useful[0], useful[-1], rows)
    layers = max(round(GRID_SHARE * budget / (rows * columns)), 1)
    shots = np.empty((layers, rows, columns, 5))
    shots[:] = origin
    # Each layer tries another spot within the cell, so that a narrow window is not missed.
    steps = (np.arange(layers) + 0.5) / layers - 0.5
    within = np.column_stack([steps, np.concatenate([steps[1::2], steps[::2]])])
    shots[..., 2] = grid_speeds[:, None] + within[:, 0, None, None] * (grid_speeds[1] - grid_speeds[0])
    shots[..., 3] = angles + within[:, 1, None, None] * (angles[1] - angles[0])
    values = _pooled_values(evaluator, shots.reshape(-1, 5), int((1 - GRID_SHARE) * budget))
    means = values.reshape(layers, rows, columns).mean(axis=0)
    along = np.einsum("ij,jk->ik", _blur_matrix(grid_speeds, rollout.hand.speed * grid_speeds), means)
    return angles, grid_speeds, np.einsum("ik,jk->ij", along, _blur_matrix(angles, np.full(columns, rollout.hand.aim)))


def _pooled_values(evaluator: ShotEvaluator, shots: Floats, budget: int) -> Floats:
    """Return each shot's expected points. One rollout is mostly noise, so similar layouts share their rollouts."""
    rollout = evaluator.rollout
    layouts = rollout.deliver(shots)
    points = rollout.score(layouts)
    if len(rollout.to_come) == 1:
        return evaluator.net_points(points) - evaluator.penalties(shots)
    groups, sizes = layout_groups(rollout, layouts, points)
    shares = np.sqrt(sizes)
    counts = np.ceil(shares / shares.sum() * budget / (len(rollout.to_come) - 1)).astype(np.intp)
    group = np.repeat(np.arange(len(sizes)), counts)
    trials = np.arange(len(group)) - (np.cumsum(counts) - counts)[group]
    members = (np.cumsum(sizes) - sizes)[group] + (trials + 0.5) * sizes[group] // counts[group]
    tried = layouts[np.argsort(groups, kind="stable")[members.astype(np.intp)]]
    worths = evaluator.net_points(rollout.play_on(tried, evaluator.search.noise(int(counts.max()), "map"), trials))
    return np.asarray((np.bincount(group, worths) / counts)[groups] - evaluator.penalties(shots))


def _angle_range(rollout: Rollout, origin: Delivery) -> tuple[float, float]:
    """Return the lowest and highest angles of a range that covers the scoring end and every weight, by every route."""
    regime, start = rollout.regime, (origin.x, origin.y)
    depth = max(0.85 * regime.table.length, origin.x + regime.table.width)
    edges = [(depth, way * regime.table.width / 2) for way in (-1, 1)]
    for x, y in rollout.layout.tolist():
        edges += [(x, y + way * regime.weights.diameter) for way in (-1, 1) if x > origin.x + regime.table.width]
    found = [math.atan2(y - origin.y, x - origin.x) for x, y in edges]
    if regime.cushions.fitted:
        found += [angle_to(regime, start, edge, cushion) for edge in edges for cushion in (-1, 1)]
    return min(found), max(found)


def _blur_matrix(axis: Floats, errors: Floats) -> Floats:
    """Return the matrix whose entry (i, j) is the probability of playing `axis[j]` when `axis[i]` is intended."""
    widths = np.maximum(errors, MIN_BLUR * (axis[1] - axis[0]))[:, None]
    weights = np.exp(-0.5 * ((axis - axis[:, None]) / widths) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
