"""A what-if on the table: both paths, and faint bodies that move with the playhead."""

import numpy as np

from qtboard.match.display import Body, Look
from qtboard.match.scene import Material, Point, Ring, Shape, Stripe
from qtboard.match.stretch import VX, VY, X, Y
from qtboard.replay.what_if import Shot, Take
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.pieces import side_material
from qtboard.ui.table.space import table_point

PATHS, GHOSTS = "what-if paths", "what-if"
OPACITY = 0.6
PATH_WIDTH, RIM = 0.14, 0.14  # of a body's radius


class Ghosts:
    """The recorded paths are solid and in the sides' colours. All of the what-if is green, and its paths are dashed."""

    def __init__(self, window: MainWindow) -> None:
        self._scene, self._director = window.stage.scene, window.director
        self._take: Take | None = None
        self._rows: list[int] = []

    def draw(self, shot: Shot | None, take: Take | None) -> None:
        self._take = take
        shapes: list[Shape] = []
        if shot:
            bodies = self._bodies(shot.recorded, shot.recorded.start)
            recorded, supposed = _paths(shot.recorded, bodies), _paths(take, bodies) if take else {}
            self._rows = sorted({*recorded, *supposed})
            for row, path in recorded.items():
                shapes.append(Stripe(path, side_material(bodies[row].side), PATH_WIDTH * bodies[row].radius))
            for row, path in supposed.items():
                shapes.append(Stripe(path, Material.HIGHLIGHT, PATH_WIDTH * bodies[row].radius, dashed=True))
        self._scene.set_shapes(PATHS, shapes)

    def show_at(self, time: float) -> None:
        take = self._take
        if take is None:
            self._scene.set_bodies(GHOSTS, ())
            self._scene.set_shapes(GHOSTS, ())
            return
        time = min(max(time, take.start), take.last)
        bodies, rows = self._bodies(take, time), take.line.moment(time).bodies[self._rows]
        self._scene.set_bodies(GHOSTS, [bodies[row] for row in self._rows], OPACITY)
        self._scene.place(rows, time, GHOSTS)
        rims = [
            Ring(*table_point(piece.pos()), (1 + RIM) * piece.body.radius, Material.HIGHLIGHT, RIM * piece.body.radius)
            for piece in self._scene.pieces(GHOSTS)
            if piece.isVisible()
        ]
        self._scene.set_shapes(GHOSTS, rims, above=True)

    def _bodies(self, take: Take, time: float) -> tuple[Body, ...]:
        moment = take.line.moment(time)
        return self._director.game.display(moment.regime, self._director.lineup, moment.state).bodies


def _paths(take: Take, bodies: tuple[Body, ...]) -> dict[int, tuple[Point, ...]]:
    """Return the path of each weight or puck that moves."""
    _, samples = take.line.samples(take.start, take.stop)
    paths = {}
    for row, body in enumerate(bodies):
        moving = np.flatnonzero(np.nan_to_num(samples[:, row, [VX, VY]]).any(axis=1))
        if body.look is not Look.MALLET and len(moving):
            track = samples[moving[0] : moving[-1] + 2, row, [X, Y]]
            paths[row] = tuple((x, y) for x, y in track[~np.isnan(track[:, 0])].tolist())
    return paths
