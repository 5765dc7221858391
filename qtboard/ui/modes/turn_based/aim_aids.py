"""Draws the weight being aimed and the aiming aids: predicted paths, stopping rings and the hand's spread."""

import math

import numpy as np
from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from qtboard.core.arrays import Floats
from qtboard.core.phrases import phrase
from qtboard.match.commands import Delivery
from qtboard.match.controls import HandError, Preview
from qtboard.match.display import Body, BodyKind
from qtboard.match.drawing import Circle, Material, Point, Polyline, Shape
from qtboard.match.transition import COLUMNS, VX, VY, X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import material_colour

LAYER = "aim"
PATH_PREFERENCE, RING_PREFERENCE, SPREAD_PREFERENCE = "aids.path", "aids.ring", "aids.spread"
DOT_INTERVAL = 0.25  # s
BEND = 0.001  # rad; a chord over a whole plank then strays by under a millimetre


class AimAids(QObject):
    """Keeps the scene's aiming aids in step with the aim model, and adds their switches to the View menu."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._aim_model = window.aim_model
        window.menus.add_switch(Menu.AIDS, 0, self.tr("&Ghost Path"), PATH_PREFERENCE, True)
        window.menus.add_switch(Menu.AIDS, 0, self.tr("Stopping &Ring"), RING_PREFERENCE, True)
        window.menus.add_switch(Menu.AIDS, 0, self.tr("&Hand's Spread"), SPREAD_PREFERENCE, True)
        self._aim_model.changed.connect(self._refresh)
        window.table_area.table_views.player.overlays.append(self._paint_target_pin)
        window.preferences.changed.connect(
            lambda key: self._refresh() if key in (PATH_PREFERENCE, RING_PREFERENCE, SPREAD_PREFERENCE) else None
        )

    def _refresh(self) -> None:
        scene, aim_model = self._window.table_area.scene, self._aim_model
        if aim_model.delivery is None:
            scene.set_bodies(LAYER, ())
            scene.set_shapes(LAYER, ())
            return
        bodies = self._window.controller.display.bodies
        radius = next(body.radius for body in bodies if body.side is aim_model.side)
        scene.set_bodies(LAYER, [Body(BodyKind.WEIGHT, aim_model.side, phrase("Aids", "In hand"), radius, 0.0)])
        row = np.zeros((1, len(COLUMNS)))
        row[0, [X, Y]] = aim_model.delivery.x + aim_model.carry, aim_model.delivery.y
        scene.place(row, layer=LAYER)
        scene.set_shapes(LAYER, self._shapes(radius))

    def _paint_target_pin(self, painter: QPainter) -> None:
        """Point at the target from above, since a mark that lies flat cannot be seen from the shooter's end."""
        aim_model, views = self._aim_model, self._window.table_area.table_views
        if aim_model.delivery and aim_model.target and views.scoring is views.inset:
            tip = views.player.pixel_at(*aim_model.target) - QPointF(0, 3)
            painter.setPen(QPen(QColor("white"), 1.2))
            painter.setBrush(material_colour(side_material(aim_model.side)))
            painter.drawPolygon([tip, tip + QPointF(-6, -14), tip + QPointF(6, -14)])

    def _shapes(self, radius: float) -> list[Shape]:
        aim_model, delivery = self._aim_model, self._aim_model.delivery
        assert delivery
        shapes: list[Shape] = _cross(aim_model.target, 0.026, side_material(aim_model.side)) if aim_model.target else []
        if delivery.spin:
            shapes += _spin_arrow((delivery.x + aim_model.carry, delivery.y), 1.5 * radius, delivery.spin)
        if not (aim_model.assisted and self._window.preferences.get(PATH_PREFERENCE, True)):
            shapes.append(self._aim_line(delivery))
        return shapes + self._preview_shapes(radius) if aim_model.assisted else shapes

    def _aim_line(self, delivery: Delivery) -> Polyline:
        """Return the line of aim, by way of a cushion if it meets one. It allows for neither slope nor spin."""
        aim_model, slope = self._aim_model, math.tan(delivery.angle)
        side = math.copysign(aim_model.controls.release_area(aim_model.checkpoint.regime).box.y1, slope)
        end = aim_model.target[0] if aim_model.target else self._window.table_area.scene.model.surface.x1
        x = min(end, delivery.x + (side - delivery.y) / slope) if slope else end
        points = [delivery[:2], (x, delivery.y + (x - delivery.x) * slope)]
        return Polyline(
            (*points, aim_model.target) if aim_model.target and x < end else tuple(points), Material.INLAY, dashed=True
        )

    def _preview_shapes(self, radius: float) -> list[Shape]:
        aim_model, bodies = self._aim_model, self._window.controller.display.bodies
        path, ring, spread = (
            self._window.preferences.get(key, True) for key in (PATH_PREFERENCE, RING_PREFERENCE, SPREAD_PREFERENCE)
        )
        preview, shapes = aim_model.preview, list[Shape]()
        moved = _moving_rows(preview)
        for row in moved:
            material, track = side_material(bodies[row].side), body_samples(preview, row)
            if path:
                shapes.append(Polyline(simplify_path(track), material, dashed=row != preview.shot))
            if ring:
                x, y = track[-1, [X, Y]].tolist()
                fell = preview.fallen[row]
                shapes += (
                    _cross((x, y), 0.5 * radius, material, True)
                    if fell
                    else [Circle(x, y, radius - 0.002, material, 0.004)]
                )
        if path:
            shapes += _time_dots(preview, side_material(aim_model.side))
        if spread and ring and len(moved) == 1 and not preview.fallen[preview.shot]:
            hand = aim_model.controls.hand_error(aim_model.checkpoint)
            shapes += _spread_ellipse(body_samples(preview, preview.shot), hand)
        return shapes


def _moving_rows(preview: Preview) -> list[int]:
    moving = np.nan_to_num(preview.samples[:, :, [VX, VY]]).any(axis=(0, 2))
    return [int(row) for row in np.flatnonzero(moving)]


def body_samples(preview: Preview, row: int) -> Floats:
    """Return one body's samples from a preview, for as long as it is on the table."""
    track = preview.samples[:, row]
    return track[~np.isnan(track[:, X])]


def simplify_path(track: Floats) -> tuple[Point, ...]:
    """Reduce a path to its ends and the points around each further `BEND` of turning."""
    keep = np.zeros(len(track), bool)
    keep[0] = keep[-1] = True
    bent = np.cumsum(np.abs(np.diff(np.arctan2(track[:, VY], track[:, VX]))))
    turns = np.flatnonzero(np.diff(bent // BEND, prepend=0.0))
    keep[turns] = keep[turns + 1] = True
    return tuple((x, y) for x, y in track[keep][:, [X, Y]].tolist())


def _time_dots(preview: Preview, material: Material) -> list[Shape]:
    """Return a dot on the shot's path for every `DOT_INTERVAL`."""
    track = preview.samples[:, preview.shot]
    times = preview.times - preview.times[0]
    sliding = np.flatnonzero(np.nan_to_num(track[:, [VX, VY]]).any(axis=1))
    beats = np.arange(DOT_INTERVAL, times[sliding[-1]] if len(sliding) else 0.0, DOT_INTERVAL)
    xs, ys = (np.interp(beats, times, track[:, column]).tolist() for column in (X, Y))
    return [Circle(x, y, 0.0065, material) for x, y in zip(xs, ys, strict=True)]


def _spread_ellipse(track: Floats, hand: HandError) -> list[Shape]:
    """Return the ellipse of one standard deviation of the stopping point. Distance goes as the square of speed."""
    steps = np.diff(track[:, [X, Y]], axis=0)
    lengths = np.hypot(*steps.T)
    if not hand.speed or not lengths.any():
        return []
    heading = complex(*steps[lengths > 0][-1])
    turn = np.linspace(0, math.tau, 41)
    outline = lengths.sum() * (2 * hand.speed * np.cos(turn) + 1j * hand.aim * np.sin(turn))
    points = complex(*track[-1, [X, Y]]) + outline * heading / abs(heading)
    return [Polyline(tuple((z.real, z.imag) for z in points.tolist()), Material.INLAY, dashed=True)]


def _cross(at: Point, arm: float = 0.02, material: Material = Material.INLAY, slanted: bool = False) -> list[Shape]:
    x, y = at
    arms = ((arm, arm), (arm, -arm)) if slanted else ((arm, 0.0), (0.0, arm))
    return [Polyline(((x - dx, y - dy), (x + dx, y + dy)), material, 0.005 if slanted else 0.0) for dx, dy in arms]


def _spin_arrow(at: Point, radius: float, spin: float) -> list[Shape]:
    """Return an arc that shows spin, with a dot at its head. A full circle is 100 rad/s."""
    arc = complex(*at) + radius * np.exp(1j * np.linspace(0, math.tau * spin / 100, 24))
    points = tuple((z.real, z.imag) for z in arc.tolist())
    return [Polyline(points, Material.INLAY, 0.004), Circle(*points[-1], 0.007, Material.INLAY)]
