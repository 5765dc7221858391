"""The room around the table in the player's view: a floor, panelled walls and hanging lamps."""

import contextlib
import functools
import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QRadialGradient, QTransform

from qtboard.match.drawing import Box
from qtboard.ui.table.camera import Camera, fill_face, level, texture_brush

FLOOR_Z, CEILING_Z = -0.76, 2.0  # m from the playing surface
LAMP_Z, LAMP_PITCH = 1.08, 1.7  # m above the surface, and between lamps
SIDE_ROOM, END_ROOM, BEHIND = 1.9, 1.5, 2.5  # m between the table and the walls
BAY = 2.4  # m of wall after which its picture repeats
WAINSCOT = 0.95  # m
DETAIL = 80  # px a metre in the pictures of the walls and the floor
DARKNESS = QColor("#120d0b")
LAMPLIGHT = QColor(255, 205, 130)


def lamp_positions(bounds: Box) -> list[float]:
    """Return the x of each lamp over a table."""
    count = max(1, round((bounds.x1 - bounds.x0) / LAMP_PITCH))
    return [bounds.x0 + (index + 0.5) * (bounds.x1 - bounds.x0) / count for index in range(count)]


def paint_room(painter: QPainter, camera: Camera, bounds: Box) -> None:
    """Paint the floor and the walls around a table with these bounds."""
    room, step = _room(bounds), 1 / DETAIL
    floor = camera.mapping((room.x0, room.y0, FLOOR_Z), (0.0, 2 * step, 0.0), (6 * step, 0.0, 0.0))
    fill_face(painter, camera, level(room, FLOOR_Z), texture_brush(_floor(bounds), floor))
    corners = level(room, FLOOR_Z)
    for (x0, y0, _), (x1, y1, _) in pairwise([*corners, corners[0]]):
        length, end = math.hypot(x1 - x0, y1 - y0), x0 == x1
        along = (x0 - x1) / length * step, (y0 - y1) / length * step, 0.0
        # A side wall's picture starts from the far corner, so that no lamp is cut in two there.
        wall = camera.mapping((x1 if end else room.x1, y1, CEILING_Z), along, (0.0, 0.0, -step))
        face = [(x0, y0, FLOOR_Z), (x1, y1, FLOOR_Z), (x1, y1, CEILING_Z), (x0, y0, CEILING_Z)]
        fill_face(painter, camera, face, texture_brush(_end_wall(length) if end else _side_wall(), wall))


def paint_lamps(painter: QPainter, camera: Camera, bounds: Box) -> None:
    for x in sorted(lamp_positions(bounds), key=lambda x: -camera.depth(x, 0.0, LAMP_Z)):
        centre, zoom = camera.pixel_at(x, 0.0, LAMP_Z), camera.zoom_at(x, 0.0, LAMP_Z)
        if camera.depth(x, 0.0, LAMP_Z) > 1.0 and centre.y() > -0.3 * zoom:
            painter.drawImage(QRectF(-0.5 * zoom, -zoom, zoom, 1.5 * zoom).translated(centre), _lamp())


def glow(painter: QPainter, x: float, y: float, wide: float, tall: float, colour: QColor, strength: float) -> None:
    """Paint an ellipse of light or shade that fades to nothing at these radii."""
    gradient = QRadialGradient(QPointF(), 1.0)
    for position in np.linspace(0, 1, 7).tolist():
        faded = QColor(colour)
        faded.setAlphaF(strength * (1 - position**2) ** 2 * (1 - 0.5 * position))
        gradient.setColorAt(position, faded)
    painter.save()
    painter.setTransform(QTransform(wide, 0, 0, tall, x, y), combine=True)
    painter.fillRect(QRectF(-1, -1, 2, 2), gradient)
    painter.restore()


@contextlib.contextmanager
def canvas(image: QImage, across: float, down: float) -> Iterator[QPainter]:
    """Paint on a cleared image at so many pixels a unit, with smooth edges and no pen."""
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(across, down)
        yield painter


def _room(bounds: Box) -> Box:
    return Box(bounds.x0 - BEHIND, bounds.y0 - SIDE_ROOM, bounds.x1 + END_ROOM, bounds.y1 + SIDE_ROOM)


def _image(width: float, height: float) -> QImage:
    return QImage(math.ceil(width * DETAIL), math.ceil(height * DETAIL), QImage.Format.Format_RGB32)


@functools.lru_cache(2)
def _floor(bounds: Box) -> QImage:
    """Return boards that run along the table, with the lamps' light and the table's shadow on them."""
    room, random = _room(bounds), np.random.default_rng(1)
    image = _image(room.x1 - room.x0, room.y1 - room.y0)
    with canvas(image, DETAIL, DETAIL) as painter:
        painter.translate(-room.x0, -room.y0)
        for y in np.arange(room.y0, room.y1, 0.14).tolist():
            for x in np.arange(room.x0 - 1.9 * random.random(), room.x1, 1.9).tolist():
                painter.fillRect(QRectF(x, y, 1.91, 0.134), QColor("#2c1b12").lighter(int(random.integers(80, 124))))
        for x in lamp_positions(bounds):
            glow(painter, x, 0.0, 2.6, bounds.y1 + 2.0, QColor(225, 145, 75), 0.46)
        for spread in np.linspace(0.02, 0.55, 10).tolist():
            painter.setBrush(QColor(0, 0, 0, 36))
            shadow = QRectF(QPointF(bounds.x0, bounds.y0), QPointF(bounds.x1, bounds.y1)) + (QMarginsF() + spread)
            painter.drawRoundedRect(shadow, spread, spread)
    # Finer detail would flicker in the distance, where the floor is seen at a slant.
    turned = image.transformed(QTransform(0, 1, 1, 0, 0, 0))
    return turned.scaled(image.height() // 2, image.width() // 6, mode=Qt.TransformationMode.SmoothTransformation)


@contextlib.contextmanager
def _panelled(image: QImage, width: float) -> Iterator[QPainter]:
    """Paint a green wall over wooden panels, in metres from the top left."""
    height = CEILING_Z - FLOOR_Z
    rail = height - WAINSCOT
    with canvas(image, DETAIL, DETAIL) as painter:
        paint = QLinearGradient(0, 0, 0, rail)
        paint.setStops([(0.0, DARKNESS), (0.55, QColor("#14261f")), (1.0, QColor("#182e26"))])
        painter.fillRect(QRectF(0, 0, width + 1, rail), paint)
        painter.fillRect(QRectF(0, rail, width + 1, WAINSCOT), QColor("#301b10"))
        panel = width / round(width / 0.6)
        for x in np.arange(0, width, panel).tolist():
            painter.fillRect(QRectF(x + 0.06, rail + 0.14, panel - 0.12, WAINSCOT - 0.34), QColor("#1f110a"))
            painter.fillRect(QRectF(x + 0.09, rail + 0.17, panel - 0.18, WAINSCOT - 0.4), QColor("#2b180e"))
        painter.fillRect(QRectF(0, rail - 0.02, width + 1, 0.05), QColor("#54311a"))
        painter.fillRect(QRectF(0, height - 0.1, width + 1, 0.2), QColor("#160c07"))
        yield painter


def _sconce(painter: QPainter, x: float) -> None:
    glow(painter, x, 1.08, 0.95, 1.15, QColor(235, 160, 70), 0.42)
    painter.fillRect(QRectF(x - 0.015, 1.1, 0.03, 0.16), QColor("#3a2a12"))
    painter.setBrush(QColor(255, 226, 170))
    painter.drawPolygon(
        [QPointF(x + across, y) for across, y in ((-0.05, 0.96), (0.05, 0.96), (0.09, 1.12), (-0.09, 1.12))]
    )
    glow(painter, x, 1.04, 0.28, 0.28, LAMPLIGHT, 0.6)


def _framed(painter: QPainter, frame: QRectF, colour: str) -> None:
    painter.fillRect(frame.translated(0.015, 0.025), QColor(0, 0, 0, 110))
    painter.fillRect(frame, QColor("#4a2f18"))
    painter.fillRect(frame.adjusted(0.04, 0.04, -0.04, -0.04), QColor(colour))


@functools.cache
def _side_wall() -> QImage:
    image = _image(BAY, CEILING_Z - FLOOR_Z)
    with _panelled(image, BAY) as painter:
        _sconce(painter, BAY / 2)
        for x, sky, land in ((0.12, "#8a6a40", "#3c3a22"), (BAY - 0.68, "#4b6068", "#2a3326")):
            _framed(painter, QRectF(x, 0.92, 0.56, 0.52), sky)
            painter.setBrush(QColor(land))
            hills = (0.04, 1.4), (0.04, 1.26), (0.2, 1.14), (0.33, 1.25), (0.42, 1.2), (0.52, 1.28), (0.52, 1.4)
            painter.drawPolygon([QPointF(x + across, y) for across, y in hills])
    return image


@functools.lru_cache(2)
def _end_wall(width: float) -> QImage:
    """Return the wall behind the far end: a shelf of bottles under a mirror, between two lights."""
    image, middle, random = _image(width, CEILING_Z - FLOOR_Z), width / 2, np.random.default_rng(2)
    with _panelled(image, width) as painter:
        for side in (-1, 1):
            _sconce(painter, middle + side * 1.5)
            glow(painter, middle + side * middle, 1.4, 0.5, 3.0, DARKNESS, 0.9)  # the corner's shade
        _framed(painter, QRectF(middle - 0.95, 0.72, 1.9, 0.98), "#20150d")
        for shelf in (1.2, 1.64):
            glow(painter, middle, shelf - 0.08, 1.0, 0.36, QColor(255, 170, 70), 0.6)
            for x in (middle + np.linspace(-0.78, 0.78, 12) + random.normal(0, 0.012, 12)).tolist():
                tall = float(random.uniform(0.15, 0.21))
                painter.setBrush(QColor(str(random.choice(["#2c4a22", "#6e3510", "#a8701e", "#4a1414", "#a39a78"]))))
                painter.drawRoundedRect(QRectF(x - 0.036, shelf - tall, 0.072, tall + 0.02), 0.025, 0.025)
                painter.drawRect(QRectF(x - 0.012, shelf - tall - 0.09, 0.024, 0.1))
            painter.fillRect(QRectF(middle - 0.91, shelf, 1.82, 0.03), QColor("#5c381c"))
    return image


@functools.cache
def _lamp() -> QImage:
    """Return a green shade on its cord, 1 m wide and 1.5 m tall, with the bulb 1 m from the top."""
    image = QImage(256, 384, QImage.Format.Format_ARGB32_Premultiplied)
    with canvas(image, 256, 256) as painter:
        painter.translate(0.5, 1.0)
        glow(painter, 0.0, 0.03, 0.5, 0.3, LAMPLIGHT, 0.4)
        painter.fillRect(QRectF(-0.004, -1.0, 0.008, 0.9), QColor("#0a0806"))
        painter.fillRect(QRectF(-0.02, -0.165, 0.04, 0.05), QColor("#a67c32"))
        enamel = QLinearGradient(-0.17, 0, 0.17, 0)
        enamel.setStops([(0.0, QColor("#0b2e20")), (0.35, QColor("#2a8058")), (1.0, QColor("#08241a"))])
        painter.setBrush(enamel)
        painter.drawPie(QRectF(-0.17, -0.13, 0.34, 0.26), 0, 180 * 16)
        painter.setBrush(QColor(255, 240, 205))
        painter.drawEllipse(QPointF(), 0.168, 0.016)
    return image
