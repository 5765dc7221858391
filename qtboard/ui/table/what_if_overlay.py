"""Draws a what-if on a table beside the recorded shot, in the window or in a video."""

import numpy as np

from qtboard.match.display import Body, BodyKind
from qtboard.match.drawing import Circle, Material, Point, Polyline, Shape
from qtboard.match.transition import VX, VY, X, Y
from qtboard.play.what_if import RecordedShot, ShotRun
from qtboard.replay.curves import bodies_at
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import table_point
from qtboard.ui.table.scene import TableScene

PATHS_LAYER, BODIES_LAYER = "what-if paths", "what-if"
OPACITY = 0.6
PATH_WIDTH, RIM = 0.14, 0.14  # of a body's radius


class WhatIfOverlay:
    """Draws the recorded paths solid in the sides' colours, and the what-if's paths and bodies in green."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._rerun: ShotRun | None = None
        self._rows: list[int] = []

    def draw(self, shot: RecordedShot | None, rerun: ShotRun | None) -> None:
        self._rerun = rerun
        shapes: list[Shape] = []
        if shot:
            bodies = bodies_at(shot.recorded.line, shot.recorded.start)
            recorded, altered = _paths(shot.recorded, bodies), _paths(rerun, bodies) if rerun else {}
            self._rows = sorted({*recorded, *altered})
            for row, path in recorded.items():
                shapes.append(Polyline(path, side_material(bodies[row].side), PATH_WIDTH * bodies[row].radius))
            for row, path in altered.items():
                shapes.append(Polyline(path, Material.HIGHLIGHT, PATH_WIDTH * bodies[row].radius, dashed=True))
        self._scene.set_shapes(PATHS_LAYER, shapes)

    def show_at(self, time: float) -> None:
        rerun = self._rerun
        if rerun is None:
            self._scene.set_bodies(BODIES_LAYER, ())
            self._scene.set_shapes(BODIES_LAYER, ())
            return
        time = min(max(time, rerun.start), rerun.last)
        bodies, rows = bodies_at(rerun.line, time), rerun.line.moment(time).bodies[self._rows]
        self._scene.set_bodies(BODIES_LAYER, [bodies[row] for row in self._rows], OPACITY)
        self._scene.place(rows, time, BODIES_LAYER)
        rims = [
            Circle(*table_point(item.pos()), (1 + RIM) * item.body.radius, Material.HIGHLIGHT, RIM * item.body.radius)
            for item in self._scene.body_items(BODIES_LAYER)
            if item.isVisible()
        ]
        self._scene.set_shapes(BODIES_LAYER, rims, above=True)


def _paths(run: ShotRun, bodies: tuple[Body, ...]) -> dict[int, tuple[Point, ...]]:
    """Return the path of each weight or puck that moves, by sample row."""
    _, samples = run.line.samples(run.start, run.stop)
    paths = {}
    for row, body in enumerate(bodies):
        moving = np.flatnonzero(np.nan_to_num(samples[:, row, [VX, VY]]).any(axis=1))
        if body.kind is not BodyKind.MALLET and len(moving):
            track = samples[moving[0] : moving[-1] + 2, row, [X, Y]]
            paths[row] = tuple((x, y) for x, y in track[~np.isnan(track[:, 0])].tolist())
    return paths
