"""Draws a what-if on the table: both shots' paths, and translucent bodies that move with the playhead."""

import numpy as np

from qtboard.match.display import Body, BodyKind
from qtboard.match.scene import Circle, Material, Point, Polyline, Shape
from qtboard.match.stretch import VX, VY, X, Y
from qtboard.replay.what_if import RecordedShot, ShotRun
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.pieces import side_material
from qtboard.ui.table.space import table_point

PATHS_LAYER, BODIES_LAYER = "what-if paths", "what-if"
OPACITY = 0.6
PATH_WIDTH, RIM = 0.14, 0.14  # of a body's radius


class WhatIfOverlay:
    """Draws the recorded paths solid in the sides' colours, and the what-if's paths dashed and its bodies ringed in
    green.
    """

    def __init__(self, window: MainWindow) -> None:
        self._scene, self._controller = window.table_area.scene, window.controller
        self._take: ShotRun | None = None
        self._rows: list[int] = []

    def draw(self, shot: RecordedShot | None, take: ShotRun | None) -> None:
        self._take = take
        shapes: list[Shape] = []
        if shot:
            bodies = self._bodies(shot.recorded, shot.recorded.start)
            recorded, supposed = _paths(shot.recorded, bodies), _paths(take, bodies) if take else {}
            self._rows = sorted({*recorded, *supposed})
            for row, path in recorded.items():
                shapes.append(Polyline(path, side_material(bodies[row].side), PATH_WIDTH * bodies[row].radius))
            for row, path in supposed.items():
                shapes.append(Polyline(path, Material.HIGHLIGHT, PATH_WIDTH * bodies[row].radius, dashed=True))
        self._scene.set_shapes(PATHS_LAYER, shapes)

    def show_at(self, time: float) -> None:
        take = self._take
        if take is None:
            self._scene.set_bodies(BODIES_LAYER, ())
            self._scene.set_shapes(BODIES_LAYER, ())
            return
        time = min(max(time, take.start), take.last)
        bodies, rows = self._bodies(take, time), take.line.moment(time).bodies[self._rows]
        self._scene.set_bodies(BODIES_LAYER, [bodies[row] for row in self._rows], OPACITY)
        self._scene.place(rows, time, BODIES_LAYER)
        rims = [
            Circle(*table_point(item.pos()), (1 + RIM) * item.body.radius, Material.HIGHLIGHT, RIM * item.body.radius)
            for item in self._scene.body_items(BODIES_LAYER)
            if item.isVisible()
        ]
        self._scene.set_shapes(BODIES_LAYER, rims, above=True)

    def _bodies(self, take: ShotRun, time: float) -> tuple[Body, ...]:
        moment = take.line.moment(time)
        return self._controller.game.display(moment.regime, self._controller.lineup, moment.state).bodies


def _paths(take: ShotRun, bodies: tuple[Body, ...]) -> dict[int, tuple[Point, ...]]:
    """Return the path of each weight or puck that moves, by sample row."""
    _, samples = take.line.samples(take.start, take.stop)
    paths = {}
    for row, body in enumerate(bodies):
        moving = np.flatnonzero(np.nan_to_num(samples[:, row, [VX, VY]]).any(axis=1))
        if body.kind is not BodyKind.MALLET and len(moving):
            track = samples[moving[0] : moving[-1] + 2, row, [X, Y]]
            paths[row] = tuple((x, y) for x, y in track[~np.isnan(track[:, 0])].tolist())
    return paths
