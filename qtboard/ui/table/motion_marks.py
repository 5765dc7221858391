"""Marks that show motion on the table: a fading trail behind the puck, and a ring that spreads from each impact."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from qtboard.match.display import BodyKind
from qtboard.match.drawing import Material
from qtboard.match.events import Event, Mark
from qtboard.match.transition import X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import MM, material_colour, scene_point, scene_rect
from qtboard.ui.table.scene import SCENE_RECT

TRAIL_PREFERENCE = "aids.trail"
TRAIL_TIME, RING_TIME, GOAL_RING_TIME = 0.2, 0.35, 0.9  # s


class MotionMarksItem(QGraphicsObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self.setZValue(5)
        window.menus.add_switch(Menu.VIEW, 20, self.tr("&Trails and Impacts"), TRAIL_PREFERENCE, True)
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
        for event in controller.line.events_between(now - GOAL_RING_TIME, now):
            if event.mark is Mark.GOAL or (event.mark is Mark.CONTACT and now - event.time < RING_TIME):
                self._paint_ring(painter, event, now)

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

    def _paint_ring(self, painter: QPainter, event: Event, now: float) -> None:
        """A contact's ring is white, and grows with its speed. A goal's has the scorer's colour."""
        goal, speed = event.mark is Mark.GOAL, event.values.get("speed")
        places = self._window.controller.line.moment(event.time - 1e-4).bodies
        x, y = places[[row for row in event.bodies if row < len(places)] or [0]][:, [X, Y]].mean(axis=0).tolist()
        if math.isnan(x) or not isinstance(speed, float):
            return
        age = (now - event.time) / (GOAL_RING_TIME if goal else RING_TIME)
        radius = MM * (0.45 if goal else 0.05 + 0.05 * min(abs(speed), 1.5)) * math.sqrt(age)
        ink = material_colour(side_material(event.side)) if goal else QColor("white")
        ink.setAlphaF(0.85 * (1 - age))
        painter.save()
        if goal:
            painter.setClipRect(scene_rect(self._window.table_area.scene.model.surface))
            painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), ink.alpha() // 3))
        painter.setPen(QPen(ink, 14 if goal else 4))
        painter.drawEllipse(scene_point(x, y), radius, radius)
        painter.restore()
