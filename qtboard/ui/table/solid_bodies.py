"""Paints weights, mallets and the puck as solids, for the player's view.

A body is a stack of discs. Measured in its own plane, its picture depends only on how steeply it is seen, so each such
picture is painted once and then stretched into place.
"""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QConicalGradient,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QRegion,
    QTransform,
)

from qtboard.match.display import BodyKind
from qtboard.match.drawing import Box, Material
from qtboard.match.players import Side
from qtboard.ui.table.body_item import BodyItem, paint_mark, side_material, soft_shadow
from qtboard.ui.table.camera import NEAR, Camera, Vector, level
from qtboard.ui.table.painting import MM, material_colour, table_point
from qtboard.ui.table.room import canvas
from qtboard.ui.table.table_model import GUTTER_Z

HOVER_EXAGGERATION = 40  # times the air gap at which the puck is drawn
STEEPEST_TIP = 0.7  # rad, half way through a fall
SLEW = 1.1  # rad by which it tips to one side; straight away from the eye, it would show only its edge
ELEVATION_STEP = math.radians(1.5)  # between the angles of view that have a picture of their own
LARGEST_SPRITE = 256.0  # px a radius
CENTRE = QPointF()
_TOPS = {BodyKind.WEIGHT: 0.76, BodyKind.PUCK: 0.16, BodyKind.MALLET: 1.46}  # radii
# Polished steel mirrors the room: dark at its edges, with the lamps and the plank in streaks between.
_STEEL = ("#2e2a28", "#8d8378", "#ffffff", "#c9c6c2", "#55514e", "#3a3736", "#b8aa95", "#f4ecdd", "#3a3532")


class Appearance(NamedTuple):
    """All that a body's picture depends on. `hover` is in radii, and `shade` goes from 0 to 1 in the gutter."""

    kind: BodyKind
    side: Side | None
    hover: float
    shade: float
    ring: Material | None


def paint_solid(painter: QPainter, camera: Camera, item: BodyItem, surface: Box) -> None:
    """Paint a body where its item stands. One that has fallen tips over the edge, and lies behind the surface."""
    body, (x, y), landed = item.body, table_point(item.pos()), item.landed
    if camera.depth(x, y) < 2 * NEAR:
        return
    base, (edge_x, edge_y) = (x, y, GUTTER_Z * landed**2), surface.clamp(x, y)
    axes = _tipped_axes(
        math.atan2(y - edge_y, x - edge_x) + (math.copysign(SLEW, y) if x != edge_x else 0.0),
        STEEPEST_TIP * math.sin(math.pi * landed),
    )
    (u, v, up), origin = (camera.pixel_step(base, axis) * body.radius for axis in axes), camera.pixel_at(*base)
    to_screen = QTransform(u.x(), u.y(), v.x(), v.y(), 0, 0)
    rise = QLineF(CENTRE, to_screen.inverted()[0].map(up))  # where a radius of height appears, in the body's plane
    pixels = camera.zoom_at(*base) * body.radius
    ring = Material.PUCK if body.protected else Material.HIGHLIGHT if body.counts else None
    look = Appearance(
        body.kind, body.side, round(HOVER_EXAGGERATION * body.air_gap / body.radius, 2), round(2 * landed) / 2, ring
    )
    size = 2 ** math.ceil(math.log2(min(max(pixels * painter.device().devicePixelRatioF(), 4.0), LARGEST_SPRITE)))
    image, bounds = _sprite(look, max(round(math.atan2(1, rise.length()) / ELEVATION_STEP), 2), size)
    painter.save()
    painter.setOpacity(item.opacity())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    if 0 < landed < 1:
        _paint_gutter_shadow(painter, camera, item, surface)
    if landed > 0.6:
        reach = 0.1 - 1.5 * GUTTER_Z * camera.depth(x, y) / camera.pose.height  # of the surface, in front of it
        near = Box(*surface.clamp(x - reach, y - reach), *surface.clamp(x + reach, y + reach))
        painter.setClipRegion(QRegion(painter.window()) - QRegion(camera.polygon(level(near)).toPolygon()))
    to_screen *= QTransform.fromTranslate(origin.x(), origin.y())
    painter.setTransform(QTransform(to_screen).rotate(-rise.angle()))
    painter.drawImage(bounds, image)
    if pixels > 5:
        painter.setOpacity(item.opacity() * (1 - 0.6 * landed))
        top = rise.p2() * (_TOPS[body.kind] + look.hover)
        painter.setTransform(to_screen.translate(top.x(), top.y()))
        if body.kind is BodyKind.MALLET:
            painter.scale(0.62, 0.62)  # to lie within the top of its knob
        painter.setPen(Qt.PenStyle.NoPen)
        paint_mark(painter, body, item.angle)
    painter.restore()


def _paint_gutter_shadow(painter: QPainter, camera: Camera, item: BodyItem, surface: Box) -> None:
    """Paint the shadow that a falling body casts on the gutter's floor, where the surface does not hide it."""
    shadow, top = QPainterPath(), QPainterPath()
    floor, radius = camera.plane(GUTTER_Z), 1.35 * MM * item.body.radius
    shadow.addEllipse(item.pos(), radius, radius)
    brush = QBrush(soft_shadow(item.pos(), radius))
    brush.setTransform(floor)
    top.addPolygon(camera.polygon(level(surface)))
    painter.fillPath(floor.map(shadow).subtracted(top), brush)


def _tipped_axes(heading: float, angle: float) -> tuple[Vector, Vector, Vector]:
    """Return the scene's x and y directions, and up, for a body that leans by an angle towards a heading."""
    east, north, sag, sin = math.cos(heading), math.sin(heading), 1 - math.cos(angle), math.sin(angle)
    along = 1 - east * east * sag, -east * north * sag, -east * sin
    return along, (east * north * sag, north * north * sag - 1, north * sin), (east * sin, north * sin, 1 - sag)


@functools.lru_cache(400)
def _sprite(look: Appearance, elevation_steps: int, size: int) -> tuple[QImage, QRectF]:
    """Return a body's picture and its bounds, in radii in the body's plane, with x running away from the eye."""
    elevation = min(elevation_steps * ELEVATION_STEP, math.pi / 2)
    rise = 1 / math.tan(elevation)
    bounds = QRectF(
        QPointF(-1.45 - 0.5 * rise, -1.45), QPointF(1.45 + (_TOPS[look.kind] + 0.2 + look.hover) * rise, 1.45)
    )
    width, height = math.ceil(size * bounds.width() * math.sin(elevation)), math.ceil(size * bounds.height())
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    with canvas(image, width / bounds.width(), height / bounds.height()) as painter:
        painter.translate(-bounds.topLeft())
        stack = _Stack(painter, rise)
        if look.shade != 0.5:  # in mid-fall it touches nothing
            stack.disc(0.0, 1.35, soft_shadow(CENTRE, 1.35))
        if look.ring:
            painter.strokePath(_circle(1.3), QPen(material_colour(look.ring), 0.14))
        colour = material_colour(side_material(look.side)).darker(round(100 + 85 * look.shade))
        {BodyKind.WEIGHT: _paint_weight, BodyKind.PUCK: _paint_puck, BodyKind.MALLET: _paint_mallet}[look.kind](
            stack, colour, look
        )
    return image, bounds


class _Stack(NamedTuple):
    """Paints round solids about one upright axis. A radius of height moves a disc `rise` radii away from the eye."""

    painter: QPainter
    rise: float

    def disc(self, height: float, radius: float, brush: QColor | QGradient, ball: bool = False) -> None:
        self.painter.save()
        self.painter.translate(height * self.rise, 0)
        self.painter.scale(math.hypot(1, self.rise) if ball else 1, 1)
        self.painter.fillPath(_circle(radius), brush)
        self.painter.restore()

    def cylinder(self, bottom: float, top: float, radius: float, colours: Sequence[QColor]) -> None:
        """Paint a cylinder's side, shaded from left to right."""
        self.painter.setBrush(_gradient(QLinearGradient(0, -radius, 0, radius), colours))
        outline = QRectF(QPointF(bottom * self.rise - radius, -radius), QPointF(top * self.rise + radius, radius))
        self.painter.drawRoundedRect(outline, radius, radius)


def _paint_weight(stack: _Stack, cap: QColor, look: Appearance) -> None:
    steel = [QColor(shade).darker(round(100 + 100 * look.shade)) for shade in _STEEL]
    if not look.shade:  # its image in the lacquer
        stack.cylinder(-0.5, 0.0, 0.97, [QColor(70, 45, 25, alpha) for alpha in (60, 8, 46, 20, 60)])
    stack.cylinder(0.0, 0.12, 0.94, [steel[0], steel[4], steel[0]])
    stack.cylinder(0.1, 0.5, 1.0, steel)
    stack.disc(
        0.5, 1.0, _gradient(QConicalGradient(CENTRE, 20), [steel[index] for index in (3, 2, 1, 3, 4, 7, 1, 2, 3)])
    )
    stack.cylinder(0.54, 0.76, 0.76, _rounded(cap))
    stack.disc(0.76, 0.76, _gloss(1.0, cap))


def _paint_puck(stack: _Stack, colour: QColor, look: Appearance) -> None:
    top = look.hover + _TOPS[BodyKind.PUCK]
    stack.cylinder(look.hover, top, 1.0, _rounded(colour.darker(125)))
    stack.disc(top, 1.0, colour.lighter(108))
    stack.disc(top, 0.72, colour.darker(112))


def _paint_mallet(stack: _Stack, colour: QColor, look: Appearance) -> None:
    stack.cylinder(0.0, 0.42, 1.0, _rounded(colour))
    stack.disc(0.42, 1.0, colour.lighter(122))
    stack.disc(0.42, 0.82, _gradient(QLinearGradient(0.8, 0, -0.8, 0), [colour.darker(125), colour.darker(210)]))
    stack.cylinder(0.36, 1.0, 0.4, _rounded(colour))
    stack.disc(1.1, 0.5, _gloss(0.56, colour), ball=True)


def _circle(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(CENTRE, radius, radius)
    return path


def _rounded(colour: QColor) -> list[QColor]:
    return [colour.darker(200), colour.lighter(125), colour, colour.darker(140), colour.darker(215)]


def _gradient(gradient: QGradient, colours: Sequence[QColor]) -> QGradient:
    gradient.setStops([(index / (len(colours) - 1), colour) for index, colour in enumerate(colours)])
    return gradient


def _gloss(radius: float, colour: QColor) -> QGradient:
    shades = [colour.lighter(165), colour.lighter(112), colour, colour.darker(145)]
    return _gradient(QRadialGradient(CENTRE, radius, QPointF(0.4, -0.25) * radius), shades)
