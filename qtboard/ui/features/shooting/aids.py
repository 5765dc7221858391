"""The weight in hand, and the aids that show where it would go."""

import math

import numpy as np
from PySide6.QtCore import QObject

from qtboard.arrays import Floats
from qtboard.match.controls import Hand, Preview
from qtboard.match.display import Body, Look
from qtboard.match.scene import Material, Point, Ring, Shape, Stripe
from qtboard.match.stretch import COLUMNS, VX, VY, X, Y
from qtboard.phrases import phrase
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.pieces import side_material

LAYER = "aim"
PATH, RING, SPREAD = "aids.path", "aids.ring", "aids.spread"
PIP_TIME = 0.25  # s
BEND = 0.001  # rad; a chord over a whole plank then strays by under a millimetre
STRAIGHT_EDGE = 0.6  # m of the aim that is shown when the path is not


class Aids(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._stance = window.stance
        window.menus.add_switch(Menu.VIEW, 20, self.tr("&Ghost Path"), PATH, True)
        window.menus.add_switch(Menu.VIEW, 20, self.tr("Stopping &Ring"), RING, True)
        window.menus.add_switch(Menu.VIEW, 20, self.tr("&Hand's Spread"), SPREAD, True)
        self._stance.changed.connect(self._show)
        window.preferences.changed.connect(lambda key: self._show() if key in (PATH, RING, SPREAD) else None)

    def _show(self) -> None:
        scene, stance = self._window.stage.scene, self._stance
        if stance.delivery is None:
            scene.set_bodies(LAYER, ())
            scene.set_shapes(LAYER, ())
            return
        bodies = self._window.director.display.bodies
        radius = bodies[stance.preview.shot].radius
        scene.set_bodies(LAYER, [Body(Look.WEIGHT, stance.side, phrase("Aids", "In hand"), radius, 0.0)])
        row = np.zeros((1, len(COLUMNS)))
        row[0, [X, Y]] = stance.delivery.x, stance.delivery.y
        scene.place(row, layer=LAYER)
        scene.set_shapes(LAYER, self._shapes(radius))

    def _shapes(self, radius: float) -> list[Shape]:
        stance, wanted = self._stance, self._window.preferences.get
        delivery, preview, bodies = stance.delivery, stance.preview, self._window.director.display.bodies
        assert delivery
        shapes: list[Shape] = _cross(stance.target) if stance.target else []
        if delivery.spin:
            shapes += _spin_arrow((delivery.x, delivery.y), 1.5 * radius, delivery.spin)
        if not wanted(PATH, True):
            tip = (
                delivery.x + STRAIGHT_EDGE * math.cos(delivery.angle),
                delivery.y + STRAIGHT_EDGE * math.sin(delivery.angle),
            )
            shapes.append(Stripe(((delivery.x, delivery.y), tip), Material.INLAY, dashed=True))
        moved = _moved(preview)
        for row in moved:
            material, track = side_material(bodies[row].side), track_of(preview, row)
            if wanted(PATH, True):
                shapes.append(Stripe(thinned(track), material, dashed=row != preview.shot))
            if wanted(RING, True):
                x, y = track[-1, [X, Y]].tolist()
                shapes += _cross((x, y), 0.5 * radius, material, True) if preview.fallen[row] else []
                shapes += [] if preview.fallen[row] else [Ring(x, y, radius - 0.002, material, 0.004)]
        if wanted(PATH, True):
            shapes += _pips(preview, side_material(stance.side))
        if wanted(SPREAD, True) and wanted(RING, True) and len(moved) == 1 and not preview.fallen[preview.shot]:
            shapes += _spread(track_of(preview, preview.shot), stance.controls.hand(stance.checkpoint))
        return shapes


def _moved(preview: Preview) -> list[int]:
    moving = np.nan_to_num(preview.samples[:, :, [VX, VY]]).any(axis=(0, 2))
    return [int(row) for row in np.flatnonzero(moving)]


def track_of(preview: Preview, row: int) -> Floats:
    track = preview.samples[:, row]
    return track[~np.isnan(track[:, X])]


def thinned(track: Floats) -> tuple[Point, ...]:
    """Keep the ends, and the points on either side of each place where the path has bent a little more."""
    keep = np.zeros(len(track), bool)
    keep[0] = keep[-1] = True
    bent = np.cumsum(np.abs(np.diff(np.arctan2(track[:, VY], track[:, VX]))))
    turns = np.flatnonzero(np.diff(bent // BEND, prepend=0.0))
    keep[turns] = keep[turns + 1] = True
    return tuple((x, y) for x, y in track[keep][:, [X, Y]].tolist())


def _pips(preview: Preview, material: Material) -> list[Shape]:
    track = preview.samples[:, preview.shot]
    times = preview.times - preview.times[0]
    sliding = np.flatnonzero(np.nan_to_num(track[:, [VX, VY]]).any(axis=1))
    beats = np.arange(PIP_TIME, times[sliding[-1]] if len(sliding) else 0.0, PIP_TIME)
    xs, ys = (np.interp(beats, times, track[:, column]).tolist() for column in (X, Y))
    return [Ring(x, y, 0.0065, material) for x, y in zip(xs, ys, strict=True)]


def _spread(track: Floats, hand: Hand) -> list[Shape]:
    """Return the ellipse of one standard deviation. A slide's length goes with the square of its speed."""
    steps = np.diff(track[:, [X, Y]], axis=0)
    lengths = np.hypot(*steps.T)
    if not hand.speed or not lengths.any():
        return []
    heading = complex(*steps[lengths > 0][-1])
    turn = np.linspace(0, math.tau, 41)
    outline = lengths.sum() * (2 * hand.speed * np.cos(turn) + 1j * hand.aim * np.sin(turn))
    points = complex(*track[-1, [X, Y]]) + outline * heading / abs(heading)
    return [Stripe(tuple((z.real, z.imag) for z in points.tolist()), Material.INLAY, dashed=True)]


def _cross(at: Point, arm: float = 0.02, material: Material = Material.INLAY, slanted: bool = False) -> list[Shape]:
    x, y = at
    arms = ((arm, arm), (arm, -arm)) if slanted else ((arm, 0.0), (0.0, arm))
    return [Stripe(((x - dx, y - dy), (x + dx, y + dy)), material, 0.005 if slanted else 0.0) for dx, dy in arms]


def _spin_arrow(at: Point, radius: float, spin: float) -> list[Shape]:
    """Return an arc that is a full turn at 100 rad/s, with a dot at its head."""
    arc = complex(*at) + radius * np.exp(1j * np.linspace(0, math.tau * spin / 100, 24))
    points = tuple((z.real, z.imag) for z in arc.tolist())
    return [Stripe(points, Material.INLAY, 0.004), Ring(*points[-1], 0.007, Material.INLAY)]
