"""Marks that show motion on the table: a trail behind the puck or a weight, and a flash at each impact."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from qtboard.match.display import Body, BodyKind
from qtboard.match.drawing import Material
from qtboard.match.events import Event, Mark
from qtboard.match.transition import VX, VY, X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import MM, material_colour, scene_point, scene_rect
from qtboard.ui.table.scene import SCENE_RECT

TRAIL_PREFERENCE = "aids.trail"
TRAIL_TIME, STREAK_TIME, FLASH_TIME, GOAL_FLASH_TIME = 0.2, 0.09, 0.22, 0.9  # s


class MotionMarksItem(QGraphicsObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self.setZValue(5)
        window.menus.add_switch(Menu.AIDS, 0, self.tr("&Trails and Impacts"), TRAIL_PREFERENCE, True)
        window.preferences.changed.connect(lambda key: self.update() if key == TRAIL_PREFERENCE else None)

    def boundingRect(self) -> QRectF:
        return SCENE_RECT

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        controller, scene = self._window.controller, self._window.table_area.scene
        if scene.magnifying or not self._window.preferences.get(TRAIL_PREFERENCE, True):
            return
        if scene.camera:
            painter.setTransform(scene.camera.plane())
        now = controller.moment.time
        for row, body in enumerate(controller.display.bodies):
            if body.kind is BodyKind.PUCK:
                self._paint_trail(painter, row, body.radius, now)
        for body, (x, y, vx, vy) in zip(
            controller.display.bodies, controller.moment.bodies[:, [X, Y, VX, VY]].tolist(), strict=False
        ):
            if body.kind is BodyKind.WEIGHT and math.hypot(vx, vy) > 0.2:
                _paint_streak(painter, body, scene_point(x, y), scene_point(vx, vy) * STREAK_TIME)
        for event in controller.line.events_between(now - GOAL_FLASH_TIME, now):
            if event.mark is Mark.GOAL or (event.mark is Mark.CONTACT and now - event.time < FLASH_TIME):
                self._paint_flash(painter, event, now)

    def _paint_trail(self, painter: QPainter, row: int, radius: float, now: float) -> None:
        times, samples = self._window.controller.line.samples(max(now - TRAIL_TIME, 0.0), now)
        points = samples[:, row, [X, Y]] * (MM, -MM)
        steps = np.hypot(*np.diff(points, axis=0).T)
        ink = material_colour(Material.PUCK)
        # Two samples at one time are a jump, as when the puck is placed by hand.
        for index in np.flatnonzero((np.diff(times) > 0) & (steps > 0)).tolist():
            fresh = 1 - (now - times[index + 1]) / TRAIL_TIME
            ink.setAlphaF(0.45 * max(fresh, 0.0))
            painter.setPen(QPen(ink, radius * MM * (0.3 + 1.2 * fresh), c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(*points[index].tolist(), *points[index + 1].tolist()))

    def _paint_flash(self, painter: QPainter, event: Event, now: float) -> None:
        """A contact's flash is pale, and grows with its speed. A goal's has the scorer's colour."""
        goal, speed = event.mark is Mark.GOAL, event.values.get("speed")
        places = self._window.controller.line.moment(event.time - 1e-4).bodies
        x, y = places[[row for row in event.bodies if row < len(places)] or [0]][:, [X, Y]].mean(axis=0).tolist()
        if math.isnan(x) or not isinstance(speed, float):
            return
        age = (now - event.time) / (GOAL_FLASH_TIME if goal else FLASH_TIME)
        radius = MM * (0.45 if goal else 0.06 + 0.03 * min(abs(speed), 1.5)) * math.sqrt(age)
        ink = material_colour(side_material(event.side)) if goal else QColor(255, 245, 200)
        flash = QRadialGradient(scene_point(x, y), radius)
        flash.setStops([(0.0, ink), (1.0, QColor(ink.red(), ink.green(), ink.blue(), 0))])
        reach = QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(flash.center())
        painter.setOpacity(1 - age)
        painter.fillRect(reach & scene_rect(self._window.table_area.scene.model.surface), flash)
        painter.setOpacity(1.0)


def _paint_streak(painter: QPainter, body: Body, at: QPointF, travel: QPointF) -> None:
    """Paint a wedge in a weight's colour, pointing back along the way that it has just come."""
    ink, aside = material_colour(side_material(body.side)), QPointF(travel.y(), -travel.x())
    aside *= 0.8 * body.radius * MM / math.hypot(travel.x(), travel.y())
    ink.setAlphaF(0.22)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon([at + aside, at - aside, at - travel])
