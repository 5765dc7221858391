"""Paints a drawing's shapes in their materials, in scene coordinates.

Table coordinates are metres with y up. Scene coordinates are millimetres with y down.
"""

import functools
import math
from collections.abc import Iterable, Iterator

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.phrases import Formatter
from qtboard.match.drawing import (
    Box,
    Circle,
    DotGrid,
    HeightMap,
    Label,
    Material,
    Point,
    Polygon,
    Polyline,
    Rectangle,
    Shape,
)
from qtboard.ui.theme import theme_colours

MM = 1000.0  # scene units a metre

_COLOURS = {
    Material.MAPLE: "#e6c48c",
    Material.CRADLE: "#5b3018",
    Material.GUTTER: "#1d2624",
    Material.CUSHION: "#1f6b4c",
    Material.INLAY: "#3a2412",
    Material.FOUL: "#c8372d",
    Material.RINK: "#eef3f8",
    Material.RAIL: "#b4bac2",
    Material.SLOT: "#0b0c0e",
    Material.PAINT: "#3d5a80",
    Material.AIR: "#6cc4f0",
    Material.PUCK: "#f2b705",
    Material.RED: "#d62f2f",
    Material.BLUE: "#1f66d6",
    Material.HIGHLIGHT: "#0c8f4d",
}

TILE = (512, 1024)  # px of wood, across and along the grain
ACROSS, ALONG = 1.0, 3.0  # mm a pixel
STRIP = 32  # px: the width of one maple strip

SMALLEST_WORDS = 5.5  # px of a capital, below which a phrase is a smudge and is left out
HAIRLINE = 1.3  # px
RAISED = (Material.MAPLE, Material.CRADLE, Material.RAIL)  # slabs that cast a shadow
SHADOW = 16.0  # mm
CULLING_MARGIN = 0.03  # m beyond its own extent that a shape may touch, as a hairline does in a small view
FULL_RELIEF = 0.002  # m of height that gets the strongest shading


def scene_point(x: float, y: float) -> QPointF:
    return QPointF(x * MM, -y * MM)


def table_point(point: QPointF) -> Point:
    return point.x() / MM, -point.y() / MM


def scene_rect(box: Box) -> QRectF:
    return QRectF(scene_point(box.x0, box.y1), scene_point(box.x1, box.y0)).normalized()


def scene_polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([scene_point(x, y) for x, y in points])


def material_colour(material: Material) -> QColor:
    return QColor(theme_colours().text if material is Material.INK else _COLOURS[material])


def material_brush(material: Material, rect: QRectF) -> QBrush:
    """Return the brush that fills a rectangle of this material in the scene."""
    if material in (Material.MAPLE, Material.CRADLE):
        brush = QBrush(_wood(material))
        brush.setTransform(QTransform(ALONG, 0, 0, ACROSS, rect.left(), 0))
        return brush
    base = material_colour(material)
    stops = {
        Material.RAIL: ((0.0, 122), (0.03, 100), (0.5, 112), (0.97, 92), (1.0, 72)),
        Material.RINK: ((0.0, 96), (0.4, 103), (1.0, 95)),
        Material.CUSHION: ((0.0, 135), (0.5, 105), (1.0, 75)),
        Material.GUTTER: ((0.0, 55), (0.08, 105), (0.92, 115), (1.0, 70)),
    }.get(material)
    if stops is None:
        return QBrush(base)
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for position, brightness in stops:
        gradient.setColorAt(position, base.lighter(brightness))
    return QBrush(gradient)


def image_from_array(pixels: Floats | Floats32) -> QImage:
    """Return a QImage from an array of (rows, columns, RGBA) values from 0 to 255."""
    data = np.ascontiguousarray(np.clip(pixels, 0, 255), np.uint8)
    return QImage(data.data, data.shape[1], data.shape[0], QImage.Format.Format_RGBA8888).convertToFormat(
        QImage.Format.Format_ARGB32_Premultiplied
    )


@functools.cache
def _wood(material: Material) -> QImage:
    random = np.random.default_rng(material.value)
    rows, columns = TILE
    shade = _noise(random, (0.022, 1.2, 30), (0.018, 4, 90), (0.01, 0.6, 3))
    if material is Material.MAPLE:
        for top in range(0, rows, STRIP):
            strip = shade[top : top + STRIP]
            # Each strip is two boards, cut from different parts of the log and butted at a random place.
            strip[:, : random.integers(columns // 3, 2 * columns // 3)] += random.normal(0, 0.022)
            strip[:] = np.roll(strip + random.normal(0, 0.028), random.integers(columns), axis=1)
            strip[0] -= 0.06
    else:
        shade *= 3.0
    # Darker wood is also redder: blue falls away fastest.
    colour, pixels = material_colour(material), np.full((*TILE, 4), 255.0, np.float32)
    for channel, (level, gain) in enumerate(((colour.red(), 0.7), (colour.green(), 1.05), (colour.blue(), 1.6))):
        pixels[..., channel] = level * (1 + gain * shade)
    return image_from_array(pixels)


def _noise(random: np.random.Generator, *layers: tuple[float, float, float]) -> Floats:
    """Return noise that tiles. Each layer is a standard deviation, and a blur in pixels across and along the grain."""
    rows, columns = np.fft.fftfreq(TILE[0]), np.fft.rfftfreq(TILE[1])
    power = np.zeros((len(rows), len(columns)))
    for deviation, across, along in layers:
        layer = np.outer(np.exp(-16 * (rows * across) ** 2), np.exp(-16 * (columns * along) ** 2))
        power += deviation**2 / layer.sum() * layer
    phases = random.random(power.shape, np.float32) * np.float32(math.tau)
    noise: Floats = np.fft.irfft2(np.sqrt(power, dtype=np.float32) * (np.cos(phases) + 1j * np.sin(phases)), TILE)
    return noise * (math.sqrt(power.sum()) / float(noise.std()))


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
            case Polygon(points, material, opacity):
                colour = material_colour(material)
                colour.setAlphaF(opacity * colour.alphaF())
                painter.setBrush(colour)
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
    transform = painter.transform()
    pen = QPen(material_colour(material), width * MM, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
    if transform.isAffine():  # however small the table is drawn, a line stays visible
        pen.setWidthF(max(width * MM, (0.8 if width else HAIRLINE) / math.sqrt(abs(transform.determinant()))))
    elif not width:
        pen.setWidthF(HAIRLINE * painter.device().devicePixelRatioF())
        pen.setCosmetic(True)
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
    along = painter.transform().map(QLineF(0, 0, 1, 0))
    painter.rotate(90 * round(along.angle() / 90))  # upright, whichever way the table lies on screen
    painter.scale(lettering.height * MM, lettering.height * MM)
    if painter.transform().map(QLineF(0, 0, 1, 0)).length() >= SMALLEST_WORDS or isinstance(lettering.text, str):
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
