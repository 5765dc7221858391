"""Converts between table coordinates (metres, y up) and scene coordinates (millimetres, y down)."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from qtboard.match.scene import Box, Point

MM = 1000.0  # scene units a metre


def scene_point(x: float, y: float) -> QPointF:
    return QPointF(x * MM, -y * MM)


def table_point(point: QPointF) -> Point:
    return point.x() / MM, -point.y() / MM


def scene_rect(box: Box) -> QRectF:
    return QRectF(scene_point(box.x0, box.y1), scene_point(box.x1, box.y0)).normalized()


def scene_polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([scene_point(x, y) for x, y in points])
