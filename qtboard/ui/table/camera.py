"""The camera of the player's view: where it stands, and how it projects the table onto the screen."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF, QTransform

from qtboard.match.drawing import Box, Point
from qtboard.ui.table.painting import MM

NEAR = 0.12  # m in front of the eye; anything nearer is not drawn
FURTHEST = 30.0  # m; where a pixel at or above the horizon is taken to meet the table's plane
NARROWEST_ASPECT = 1.15  # width over height; a narrower view shows more above and below, and crops nothing

Vector = tuple[float, float, float]  # m along the table, to the shooter's left, and above the playing surface


class Pose(NamedTuple):
    """The eye's position and direction. `pitch` is downwards, and `focal_length` is in heights of the view."""

    x: float
    height: float
    pitch: float
    focal_length: float = 1.35
    y: float = 0.0
    heading: float = 0.0

    def towards(self, other: "Pose", share: float) -> "Pose":
        """Return the pose that lies this share of the way to another."""
        return Pose(*(own + share * (theirs - own) for own, theirs in zip(self, other, strict=True)))


class Camera:
    """A pinhole projection from a pose onto a view of a size in pixels."""

    def __init__(self, pose: Pose, width: float, height: float) -> None:
        self.pose, self.width, self.height = pose, width, height
        self.eye: Vector = pose.x, pose.y, pose.height
        self._focal_length = focal = pose.focal_length * min(height, width / NARROWEST_ASPECT)
        (cos, sin), (east, north) = ((math.cos(angle), math.sin(angle)) for angle in (pose.pitch, pose.heading))
        forward = self._forward = cos * east, cos * north, -sin
        self._right, self._down = (north, -east, 0.0), (-sin * east, -sin * north, -cos)
        self._rows = (
            [focal * own + width / 2 * ahead for own, ahead in zip(self._right, forward, strict=True)],
            [focal * own + height / 2 * ahead for own, ahead in zip(self._down, forward, strict=True)],
            forward,
        )

    def pixel_at(self, x: float, y: float, z: float = 0.0) -> QPointF:
        across, down, depth = self._project(x, y, z)
        return QPointF(across, down) / max(depth, 1e-3)

    def point_at(self, pixel: QPointF) -> Point:
        """Return the point of the playing surface's plane that is seen at a pixel."""
        across = (pixel.x() - self.width / 2) / self._focal_length
        below = (pixel.y() - self.height / 2) / self._focal_length
        axes = zip(self._forward, self._right, self._down, strict=True)
        dx, dy, dz = (forward + across * right + below * down for forward, right, down in axes)
        depth = self.pose.height / max(-dz, self.pose.height / FURTHEST)
        return self.pose.x + depth * dx, self.pose.y + depth * dy

    def depth(self, x: float, y: float, z: float = 0.0) -> float:
        """Return how far a point lies in front of the eye, along the line of sight."""
        return self._project(x, y, z)[2]

    def zoom_at(self, x: float, y: float, z: float = 0.0) -> float:
        """Return the pixels that a metre across the line of sight takes at a point."""
        return self._focal_length / max(self.depth(x, y, z), NEAR)

    def pixel_step(self, at: Vector, step: Vector) -> QPointF:
        """Return how far a point's pixel moves for a small step from it."""
        (across, down, depth), (more_across, more_down, deeper) = self._project(*at), self._turn(*step)
        return QPointF(more_across - across * deeper / depth, more_down - down * deeper / depth) / depth

    def mapping(self, origin: Vector, right: Vector, down: Vector) -> QTransform:
        """Return the transform to pixels from a flat picture, given its origin and its unit steps in space."""
        return QTransform(*self._turn(*right), *self._turn(*down), *self._project(*origin))

    def plane(self, z: float = 0.0) -> QTransform:
        """Return the transform to pixels from the scene's coordinates, for a drawing at this height."""
        return self.mapping((0.0, 0.0, z), (1 / MM, 0.0, 0.0), (0.0, -1 / MM, 0.0))

    def polygon(self, corners: Sequence[Vector]) -> QPolygonF:
        """Return the outline in pixels of a flat face, less any part that is behind the eye."""
        projected = [self._project(*corner) for corner in corners]
        pixels = []
        for (x0, y0, depth0), (x1, y1, depth1) in pairwise([projected[-1], *projected]):
            if (depth0 < NEAR) != (depth1 < NEAR):
                share = (NEAR - depth0) / (depth1 - depth0)
                pixels.append(QPointF((x0 + share * (x1 - x0)) / NEAR, (y0 + share * (y1 - y0)) / NEAR))
            if depth1 >= NEAR:
                pixels.append(QPointF(x1 / depth1, y1 / depth1))
        return QPolygonF(pixels)

    def _project(self, x: float, y: float, z: float) -> Vector:
        east, north, up = self.eye
        return self._turn(x - east, y - north, z - up)

    def _turn(self, x: float, y: float, z: float) -> Vector:
        (a, b, c), (d, e, f), (g, h, i) = self._rows
        return a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z


def level(box: Box, z: float = 0.0, rounding: float = 0.0) -> list[Vector]:
    """Return the outline of a box that lies flat at a height, anticlockwise from above. Its corners may be rounded."""
    if not rounding:
        return [(box.x0, box.y0, z), (box.x1, box.y0, z), (box.x1, box.y1, z), (box.x0, box.y1, z)]
    centres = level(Box(box.x0 + rounding, box.y0 + rounding, box.x1 - rounding, box.y1 - rounding))
    arcs = (
        (x, y, (corner + 2 + step / 6) * math.pi / 2) for corner, (x, y, _) in enumerate(centres) for step in range(7)
    )
    return [(x + rounding * math.cos(angle), y + rounding * math.sin(angle), z) for x, y, angle in arcs]


def fill_face(painter: QPainter, camera: Camera, corners: Sequence[Vector], brush: QBrush | QColor) -> None:
    painter.setBrush(brush)
    painter.drawPolygon(camera.polygon(corners))


def texture_brush(image: QImage, mapping: QTransform) -> QBrush:
    brush = QBrush(image)
    brush.setTransform(mapping)
    return brush
