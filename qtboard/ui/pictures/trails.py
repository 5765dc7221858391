"""The paths of the weights and the puck, which let a still picture show a whole shot."""

from collections.abc import Sequence

import numpy as np

from qtboard.match.display import Body, BodyKind
from qtboard.match.scene import Polyline
from qtboard.match.stretch import X, Y
from qtboard.replay.line import Line
from qtboard.ui.table.pieces import side_material

LONGEST_TRAIL = 8.0  # s; more of a rally than this is a tangle
TRAIL_WIDTH = 0.12  # of the body's radius


def trails(line: Line, bodies: Sequence[Body], since: float, until: float) -> list[Polyline]:
    """Return each weight's or puck's path between two times, starting no earlier than when it was last placed."""
    times, samples = line.samples(max(since, until - LONGEST_TRAIL), until)
    paths = []
    for row, body in enumerate(bodies[: samples.shape[1]]):
        points = samples[:, row, X : Y + 1]
        moves = np.diff(points, axis=0)
        breaks = np.flatnonzero(np.isnan(moves[:, 0]) | ((np.diff(times) == 0) & (np.abs(moves).sum(axis=1) > 1e-4)))
        points = points[breaks[-1] + 1 :] if len(breaks) else points
        if body.kind is not BodyKind.MALLET and len(points) > 1 and np.ptp(points, axis=0).any():
            paths.append(
                Polyline(tuple(map(tuple, points.tolist())), side_material(body.side), TRAIL_WIDTH * body.radius)
            )
    return paths
