"""The paths that weights and the puck have taken, which let a still picture show a whole shot."""

from collections.abc import Sequence

import numpy as np

from qtboard.match.display import Body, Look
from qtboard.match.scene import Stripe
from qtboard.match.stretch import X, Y
from qtboard.replay.line import Line
from qtboard.ui.table.pieces import side_material

LONGEST = 8.0  # s; more of a rally than this is a tangle
WIDTH = 0.12  # of the body's radius


def trails(line: Line, bodies: Sequence[Body], since: float, until: float) -> list[Stripe]:
    """Return each body's path up to where it now is, from where it was last put down."""
    times, samples = line.samples(max(since, until - LONGEST), until)
    paths = []
    for row, body in enumerate(bodies[: samples.shape[1]]):
        points = samples[:, row, X : Y + 1]
        moves = np.diff(points, axis=0)
        breaks = np.flatnonzero(np.isnan(moves[:, 0]) | ((np.diff(times) == 0) & (np.abs(moves).sum(axis=1) > 1e-4)))
        points = points[breaks[-1] + 1 :] if len(breaks) else points
        if body.look is not Look.MALLET and len(points) > 1 and np.ptp(points, axis=0).any():
            paths.append(Stripe(tuple(map(tuple, points.tolist())), side_material(body.side), WIDTH * body.radius))
    return paths
