"""The fading trail behind the puck."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from qtboard.match.display import BodyKind
from qtboard.match.scene import Material
from qtboard.match.stretch import X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.materials import material_colour
from qtboard.ui.table.scene import SCENE_RECT
from qtboard.ui.table.space import MM

TRAIL_PREFERENCE = "aids.trail"
TRAIL_TIME = 0.2  # s


class PuckTrailItem(QGraphicsObject):
    """The scene item that paints the puck's last fifth of a second as a fading line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self.setZValue(5)
        window.menus.add_switch(Menu.VIEW, 20, self.tr("Puck's &Trail"), TRAIL_PREFERENCE, True)
        window.preferences.changed.connect(lambda key: self.update() if key == TRAIL_PREFERENCE else None)

    def boundingRect(self) -> QRectF:
        return SCENE_RECT

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        controller = self._window.controller
        pucks = [(row, body) for row, body in enumerate(controller.display.bodies) if body.kind is BodyKind.PUCK]
        if not pucks or not self._window.preferences.get(TRAIL_PREFERENCE, True):
            return
        (row, puck), now = pucks[0], controller.moment.time
        times, samples = controller.line.samples(max(now - TRAIL_TIME, 0.0), now)
        points = samples[:, row, [X, Y]] * (MM, -MM)
        steps = np.hypot(*np.diff(points, axis=0).T)
        ink = QColor(material_colour(Material.PUCK))
        # Two samples at one time are a jump, as when the puck is placed by hand.
        for index in np.flatnonzero((np.diff(times) > 0) & (steps > 0)).tolist():
            fresh = 1 - (now - times[index + 1]) / TRAIL_TIME
            ink.setAlphaF(0.45 * max(fresh, 0.0))
            painter.setPen(QPen(ink, puck.radius * MM * (0.3 + 1.2 * fresh), c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(*points[index].tolist(), *points[index + 1].tolist()))
