"""The scene items for weights, mallets and the puck."""

import functools
import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QConicalGradient, QGradient, QImage, QPainter, QPen, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from qtboard.match.display import Body, BodyKind
from qtboard.match.drawing import Material
from qtboard.match.players import Side
from qtboard.ui.table.painting import MM, material_colour, scene_point

DROP_TIME = 0.3  # s that a fallen body takes to land
LANDED_SIZE = 0.86  # a body in the gutter is further from the eye
CENTRE = QPointF()
BOUNDS = QRectF(-1.5, -1.5, 3.0, 3.0)  # in radii
LARGEST_SPRITE = 1024.0  # px
LIGHT = QPointF(-0.3, -0.4)  # where the lamp is reflected, in radii
SHADOW = QPointF(0.1, 0.16)


def side_material(side: Side | None) -> Material:
    return {Side.RED: Material.RED, Side.BLUE: Material.BLUE, None: Material.PUCK}[side]


def _stops(gradient: QGradient, *stops: tuple[float, QColor]) -> QGradient:
    gradient.setStops(list(stops))
    return gradient


def _dome(base: QColor, radius: float) -> QGradient:
    gradient = QRadialGradient(CENTRE, radius, LIGHT * radius)
    return _stops(gradient, (0.0, base.lighter(150)), (0.55, base), (1.0, base.darker(150)))


def _chrome() -> QGradient:
    greys = (250, 150, 225, 105, 235, 135, 205, 115, 250)
    stops = ((index / (len(greys) - 1), QColor(grey - 6, grey - 3, grey)) for index, grey in enumerate(greys))
    return _stops(QConicalGradient(CENTRE, 125), *stops)


def soft_shadow(centre: QPointF, radius: float) -> QGradient:
    return _stops(QRadialGradient(centre, radius), (0.65, QColor(0, 0, 0, 120)), (1.0, QColor(0, 0, 0, 0)))


def _discs(look: BodyKind, base: QColor) -> list[tuple[QPointF, float, QGradient | QColor]]:
    """Return the discs that make up a body's picture, back to front, each as a centre, a radius and a fill."""
    if look is BodyKind.WEIGHT:
        return [(CENTRE, 1.0, QColor("#3c3f45")), (CENTRE, 0.95, _chrome()), (CENTRE, 0.7, _dome(base, 0.7))]
    if look is BodyKind.PUCK:
        return [(CENTRE, 1.0, base.darker(190)), (CENTRE, 0.93, base), (CENTRE, 0.7, base.darker(115))]
    knob_shadow = -LIGHT * 0.3, 0.66, soft_shadow(-LIGHT * 0.3, 0.66)
    knob = CENTRE, 0.5, _dome(base.lighter(110), 0.5)
    return [(CENTRE, 1.0, _dome(base, 1.0)), (CENTRE, 0.8, base.darker(145)), knob_shadow, knob]


@functools.lru_cache(32)
def _sprite(look: BodyKind, side: Side | None, size: int) -> QImage:
    """Return a cached image of a body without its rotating mark. Its gradients are too slow to paint in every frame."""
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(size / 2, size / 2)
        painter.scale(size / BOUNDS.width(), size / BOUNDS.height())
        for centre, radius, brush in (
            (SHADOW, 1.25, soft_shadow(SHADOW, 1.25)),
            *_discs(look, material_colour(side_material(side))),
        ):
            painter.setBrush(brush)
            painter.drawEllipse(centre, radius, radius)
    return image


class BodyItem(QGraphicsItem):
    """The scene item for one body, painted at radius 1 and scaled.

    Its rim is exactly the radius that the referee uses. `landed` goes from 0 to 1 as it drops into the gutter.
    `hidden_in_view` says whether the view that is being painted leaves it out.
    """

    def __init__(self, body: Body, hidden_in_view: Callable[[], bool]) -> None:
        super().__init__()
        self.body, self.hidden_in_view = body, hidden_in_view
        self.angle = 0.0
        self.landed = 0.0
        self.setZValue(11 if body.kind is BodyKind.MALLET else 10)

    def place(self, x: float, y: float, angle: float, time: float = -math.inf) -> None:
        """Move the item, animating its drop into the gutter if it has fallen by `time`. A NaN position hides it."""
        self.setVisible(not math.isnan(x))
        if math.isnan(x):
            return
        drop = self.body.drop
        landed = min(max((time - drop.time) / DROP_TIME, 0.0), 1.0) if drop else 0.0
        if drop and landed:
            along = 1 - (1 - landed) ** 2
            x, y = x + (drop.rest[0] - x) * along, y + (drop.rest[1] - y) * along
        self.setPos(scene_point(x, y))
        self.setScale(self.body.radius * MM * (1 - (1 - LANDED_SIZE) * landed))
        if (angle, landed) != (self.angle, self.landed):
            self.angle, self.landed = angle, landed
            self.update()

    def boundingRect(self) -> QRectF:
        return BOUNDS

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        if self.hidden_in_view():
            return
        pixels = BOUNDS.width() * math.sqrt(abs(painter.deviceTransform().determinant()))
        size = 2 ** math.ceil(math.log2(min(max(pixels, 16.0), LARGEST_SPRITE)))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(BOUNDS, _sprite(self.body.kind, self.body.side, size))
        painter.setPen(Qt.PenStyle.NoPen)
        paint_mark(painter, self.body, self.angle)
        if self.landed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, round(95 * self.landed)))
            painter.drawEllipse(CENTRE, 1.0, 1.0)
        if self.body.protected:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(material_colour(Material.PUCK), 0.16))
            painter.drawEllipse(CENTRE, 1.25, 1.25)


def paint_mark(painter: QPainter, body: Body, angle: float) -> None:
    """Paint the mark that turns with a body: a triangle for red and a bar for blue, to tell them without colour."""
    painter.rotate(-math.degrees(angle))
    if body.kind is BodyKind.MALLET:
        painter.scale(0.7, 0.7)
    painter.setBrush(QColor(255, 255, 255, 235) if body.side else QColor(70, 45, 0))
    if body.side is Side.RED:
        painter.drawPolygon(QPolygonF([QPointF(0.52, 0), QPointF(-0.32, 0.33), QPointF(-0.32, -0.33)]))
    elif body.side is Side.BLUE:
        painter.drawRoundedRect(QRectF(-0.5, -0.13, 1.0, 0.26), 0.13, 0.13)
    else:
        painter.drawRoundedRect(QRectF(0.05, -0.08, 0.55, 0.16), 0.08, 0.08)
