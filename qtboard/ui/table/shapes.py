"""Paints the shapes of a drawing, in the scene's millimetres."""

import functools
from collections.abc import Iterable, Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from qtboard.match.scene import Circle, DotGrid, HeightMap, Label, Material, Polygon, Polyline, Rectangle, Shape
from qtboard.phrases import Formatter
from qtboard.ui.table.materials import image_from_array, material_brush, material_colour
from qtboard.ui.table.space import MM, scene_point, scene_polygon, scene_rect

HAIRLINE = 1.3  # px
RAISED = (Material.MAPLE, Material.CRADLE, Material.RAIL)  # slabs that cast a shadow
SHADOW = 16.0  # mm
CULLING_MARGIN = 0.03  # m beyond its own extent that a shape may touch, as a hairline does in a small view
FULL_RELIEF = 0.002  # m of height that gets the strongest shading


def paint_shapes(painter: QPainter, shapes: Iterable[Shape], formatter: Formatter) -> None:
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    for shape in shapes:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        match shape:
            case Rectangle():
                _paint_rectangle(painter, shape)
            case Polyline(points, material, width, dashed):
                painter.setPen(_pen(painter, material, width, dashed))
                painter.drawPolyline(scene_polygon(points))
            case Polygon(points, material):
                painter.setBrush(material_colour(material))
                painter.drawPolygon(scene_polygon(points))
            case Circle(x, y, radius, material, None):
                painter.setBrush(material_colour(material))
                painter.drawEllipse(scene_point(x, y), radius * MM, radius * MM)
            case Circle(x, y, radius, material, width):
                painter.setPen(_pen(painter, material, width or 0.0))
                painter.drawEllipse(scene_point(x, y), radius * MM, radius * MM)
            case Label():
                _paint_label(painter, shape, formatter)
            case DotGrid():
                _paint_dot_grid(painter, shape)
            case HeightMap():
                _paint_height_map(painter, shape)
    painter.restore()


def shapes_between(shapes: Iterable[Shape], left: float, right: float) -> Iterator[Shape]:
    """Yield the shapes that may be visible between two x positions, in metres."""
    for shape in shapes:
        match shape:
            case Circle():
                low, high = shape.x - 2 * shape.radius, shape.x + 2 * shape.radius
            case Polyline() if len(shape.points) == 2:
                low, high = sorted(x for x, _ in shape.points)
                low, high = low - shape.width, high + shape.width
            case Label() if isinstance(shape.text, str):
                low, high = shape.x - len(shape.text) * shape.height, shape.x + len(shape.text) * shape.height
            case _:
                low, high = left, right
        if low - CULLING_MARGIN <= right and left <= high + CULLING_MARGIN:
            yield shape


def _pen(painter: QPainter, material: Material, width: float, dashed: bool = False) -> QPen:
    # However small the table is drawn, a line stays visible.
    thinnest = (0.8 if width else HAIRLINE) / abs(painter.transform().m11())
    pen = QPen(
        material_colour(material), max(width * MM, thinnest), c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin
    )
    if dashed:
        pen.setDashPattern([4, 3])
    return pen


def _paint_rectangle(painter: QPainter, slab: Rectangle) -> None:
    rect, rounding = scene_rect(slab.box), slab.rounding * MM
    if slab.material in RAISED and slab.opacity == 1.0 and min(rect.width(), rect.height()) > 10 * SHADOW:
        for spread in np.linspace(SHADOW / 5, SHADOW, 5).tolist():
            painter.setPen(QPen(QColor(0, 0, 0, 30), 2 * spread, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawRoundedRect(rect.translated(0, spread / 3), rounding, rounding)
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setOpacity(slab.opacity)
    painter.setBrush(material_brush(slab.material, rect))
    painter.drawRoundedRect(rect, rounding, rounding)
    painter.setOpacity(1.0)


def _paint_label(painter: QPainter, lettering: Label, formatter: Formatter) -> None:
    path = _text_outline(formatter.format(lettering.text), lettering.material is not Material.INK, QFont().family())
    painter.save()
    painter.translate(scene_point(lettering.x, lettering.y))
    painter.scale(lettering.height * MM, lettering.height * MM)
    painter.fillPath(path, material_colour(lettering.material))
    painter.restore()


@functools.lru_cache(64)
def _text_outline(text: str, bold: bool, family: str) -> QPainterPath:
    """Return text as a path centred on the origin, with capitals 1 tall. Unlike hinted text, a path scales exactly."""
    font = QFont(family)
    font.setPixelSize(100)
    font.setBold(bold)
    capital = QFontMetricsF(font).capHeight() or 70.0
    path = QPainterPath()
    path.addText(0, capital / 2, font, text)
    path.translate(-path.boundingRect().center().x(), 0)
    return QTransform.fromScale(1 / capital, 1 / capital).map(path)


def _paint_dot_grid(painter: QPainter, holes: DotGrid) -> None:
    rect, pitch = scene_rect(holes.box), holes.pitch * MM

    def row(middle: float, span: float) -> list[float]:
        count = int(span / pitch + 1e-6)
        return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]

    xs, ys = row(rect.center().x(), rect.width()), row(rect.center().y(), rect.height())
    painter.setPen(QPen(QColor(60, 80, 110, 42), holes.diameter * MM, c=Qt.PenCapStyle.RoundCap))
    painter.drawPoints(QPolygonF([QPointF(x, y) for x in xs for y in ys]))


def _paint_height_map(painter: QPainter, relief: HeightMap) -> None:
    if (image := _shading(relief)) is not None:
        painter.drawImage(scene_rect(relief.box), image, QRectF(image.rect()))


@functools.lru_cache(4)
def _shading(relief: HeightMap) -> QImage | None:
    """Return an image that lightens high wood and darkens low wood, or None if the surface is flat.

    Its strength follows a root of the height range, so that a paper's thickness shows as well as millimetres.
    """
    heights = relief.heights[::-1]
    span = float(np.ptp(heights))
    if not span:
        return None
    level = 2 * (heights - heights.min()) / span - 1
    strength = 80 * min(1.0, span / FULL_RELIEF) ** 0.4
    tint = np.where(level[..., np.newaxis] > 0, (255.0, 250.0, 235.0), (90.0, 45.0, 10.0))
    return image_from_array(np.dstack([tint, strength * np.abs(level)]))
