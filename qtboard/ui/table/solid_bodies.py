"""Paints weights, mallets and the puck as solids, for the player's view."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QConicalGradient,
    QGradient,
    QLinearGradient,
    QPainter,
    QPen,
    QRadialGradient,
    QRegion,
    QTransform,
)

from qtboard.match.display import BodyKind
from qtboard.match.drawing import Box, Material
from qtboard.ui.table.body_item import BodyItem, paint_mark, side_material, soft_shadow
from qtboard.ui.table.camera import NEAR, Camera, Vector, level
from qtboard.ui.table.painting import material_colour, table_point
from qtboard.ui.table.table_model import GUTTER_Z

HOVER_EXAGGERATION = 40  # times the air gap at which the puck is drawn
STEEPEST_TIP = 0.9  # rad, half way through a fall
CENTRE = QPointF()
# Polished steel mirrors the room: dark at its edges, with the lamps and the plank in streaks between.
_STEEL = ("#2e2a28", "#8d8378", "#ffffff", "#c9c6c2", "#55514e", "#2f2d2e", "#a89a86", "#efe6d6", "#3a3532")


class _Discs:
    """Paints discs and cylinders about one axis. Lengths are in the body's radii, and heights are above its base."""

    def __init__(
        self, painter: QPainter, camera: Camera, base: Vector, radius: float, tip: tuple[float, float]
    ) -> None:
        self._painter, self._view = painter, painter.transform()
        (east, north), (cos, sin) = ((math.cos(each), math.sin(each)) for each in tip)
        # The disc's own axes, when `tip` is the direction in which it leans and its angle.
        along = 1 - east * east * (1 - cos), -east * north * (1 - cos), -east * sin
        across = east * north * (1 - cos), north * north * (1 - cos) - 1, north * sin
        up = east * sin, north * sin, cos
        u, v, self._up = (camera.pixel_step(base, axis) * radius for axis in (along, across, up))
        self._frame = QTransform(u.x(), u.y(), v.x(), v.y(), *_xy(camera.pixel_at(*base)))
        self._rise = QTransform(u.x(), u.y(), v.x(), v.y(), 0, 0).inverted()[0].map(self._up)
        self._facing = math.degrees(math.atan2(self._rise.y(), self._rise.x()))
        self.pixels = camera.zoom_at(*base) * radius

    def rise_to(self, height: float) -> None:
        """Make the painter draw flat at this height, in the scene's directions."""
        self._painter.setTransform(self._frame * QTransform.fromTranslate(*_xy(self._up * height)) * self._view)

    def disc(self, height: float, radius: float, brush: QColor | QGradient) -> None:
        """A gradient's x runs away from the eye, and its y to the right."""
        self._face_eye(height, brush)
        self._painter.drawEllipse(CENTRE, radius, radius)

    def side(self, bottom: float, top: float, radius: float, colours: Sequence[QColor]) -> None:
        """Paint a cylinder's side, shaded from left to right."""
        self._face_eye(bottom, _gradient(QLinearGradient(0, -radius, 0, radius), colours))
        length = math.hypot(*_xy(self._rise)) * (top - bottom)
        self._painter.drawRoundedRect(QRectF(-radius, -radius, length + 2 * radius, 2 * radius), radius, radius)

    def ball(self, height: float, radius: float, colour: QColor) -> None:
        self._painter.setTransform(self._view)
        centre, size = self._frame.map(CENTRE) + self._up * height, radius * self.pixels
        self._painter.setBrush(_gloss(QRadialGradient(centre, 1.1 * size, centre - QPointF(0.3, 0.5) * size), colour))
        self._painter.drawEllipse(centre, size, size)

    def _face_eye(self, height: float, brush: QColor | QGradient) -> None:
        self.rise_to(height)
        self._painter.rotate(self._facing)
        self._painter.setBrush(brush)


def paint_solid(painter: QPainter, camera: Camera, item: BodyItem, surface: Box) -> None:
    """Paint a body where its item stands. One that has fallen tips over the edge, and lies behind the surface."""
    body, (x, y), landed = item.body, table_point(item.pos()), item.landed
    if camera.depth(x, y) < 2 * NEAR:
        return
    painter.save()
    painter.setOpacity(item.opacity())
    painter.setPen(Qt.PenStyle.NoPen)
    z, tip = GUTTER_Z * landed**2, (0.0, 0.0)
    if landed:
        edge = surface.clamp(x, y)
        tip = math.atan2(y - edge[1], x - edge[0]), STEEPEST_TIP * math.sin(math.pi * landed)
    if landed > 0.6:
        painter.setClipRegion(QRegion(painter.window()).subtracted(QRegion(camera.polygon(level(surface)).toPolygon())))
    hover = HOVER_EXAGGERATION * body.air_gap / body.radius
    discs = _Discs(painter, camera, (x, y, z), body.radius, tip)
    if landed in (0.0, 1.0):
        discs.disc(0.0, 1.35, soft_shadow(CENTRE, 1.35))
        if body.counts or body.protected:
            ring = material_colour(Material.PUCK if body.protected else Material.HIGHLIGHT)
            painter.setPen(QPen(ring, 0.14))
            discs.disc(0.0, 1.3, QColor(Qt.GlobalColor.transparent))
            painter.setPen(Qt.PenStyle.NoPen)
    colour = material_colour(side_material(body.side)).darker(round(100 + 45 * landed))
    if body.kind is BodyKind.WEIGHT:
        top = _paint_weight(discs, colour, landed)
    else:
        top = _paint_puck(discs, colour, hover) if body.kind is BodyKind.PUCK else _paint_mallet(discs, colour)
    discs.rise_to(top)
    painter.scale(*(2 * [0.8 if body.kind is BodyKind.MALLET else 1.0]))
    paint_mark(painter, body, item.angle)
    painter.restore()


def _paint_weight(discs: _Discs, cap: QColor, landed: float) -> float:
    """Paint a steel body under a coloured cap, and return the height of its top."""
    steel = [QColor(shade).darker(round(100 + 60 * landed)) for shade in _STEEL]
    if not landed:  # its image in the lacquer
        discs.side(-0.5, 0.0, 0.97, [QColor(70, 45, 25, alpha) for alpha in (60, 8, 46, 20, 60)])
    discs.side(0.0, 0.12, 0.94, [steel[0], steel[4], steel[0]])
    discs.side(0.1, 0.5, 1.0, steel)
    discs.disc(
        0.5, 1.0, _gradient(QConicalGradient(CENTRE, 20), [steel[index] for index in (3, 2, 1, 3, 4, 7, 1, 2, 3)])
    )
    discs.side(0.54, 0.76, 0.76, _rounded(cap))
    discs.disc(0.76, 0.76, _gloss(QRadialGradient(CENTRE, 1.0, QPointF(0.4, -0.25)), cap))
    return 0.76


def _paint_puck(discs: _Discs, colour: QColor, hover: float) -> float:
    discs.side(hover, hover + 0.16, 1.0, _rounded(colour.darker(125)))
    discs.disc(hover + 0.16, 1.0, colour.lighter(108))
    discs.disc(hover + 0.16, 0.72, colour.darker(112))
    return hover + 0.16


def _paint_mallet(discs: _Discs, colour: QColor) -> float:
    discs.side(0.0, 0.42, 1.0, _rounded(colour))
    discs.disc(0.42, 1.0, colour.lighter(122))
    discs.disc(0.42, 0.82, _gradient(QLinearGradient(-0.8, 0, 0.8, 0), [colour.darker(210), colour.darker(125)]))
    discs.side(0.36, 1.0, 0.4, _rounded(colour))
    discs.ball(1.08, 0.48, colour)
    return 1.42


def _xy(point: QPointF) -> tuple[float, float]:
    return point.x(), point.y()


def _rounded(colour: QColor) -> list[QColor]:
    return [colour.darker(200), colour.lighter(125), colour, colour.darker(140), colour.darker(215)]


def _gradient(gradient: QGradient, colours: Sequence[QColor]) -> QGradient:
    gradient.setStops([(index / (len(colours) - 1), colour) for index, colour in enumerate(colours)])
    return gradient


def _gloss(gradient: QGradient, colour: QColor) -> QGradient:
    return _gradient(gradient, [colour.lighter(165), colour.lighter(112), colour, colour.darker(145)])
