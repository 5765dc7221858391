"""The puck's trail."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from qtboard.match.display import Look
from qtboard.match.scene import Material
from qtboard.match.stretch import X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.materials import colour
from qtboard.ui.table.scene import ROOM
from qtboard.ui.table.space import MM

SHOWN = "aids.trail"
LENGTH = 0.2  # s


class Trail(QGraphicsObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self.setZValue(5)
        window.menus.add_switch(Menu.VIEW, 20, self.tr("Puck's &Trail"), SHOWN, True)
        window.preferences.changed.connect(lambda key: self.update() if key == SHOWN else None)

    def boundingRect(self) -> QRectF:
        return ROOM

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        director = self._window.director
        pucks = [(row, body) for row, body in enumerate(director.display.bodies) if body.look is Look.PUCK]
        if not pucks or not self._window.preferences.get(SHOWN, True):
            return
        (row, puck), now = pucks[0], director.moment.time
        times, samples = director.line.samples(max(now - LENGTH, 0.0), now)
        points = samples[:, row, [X, Y]] * (MM, -MM)
        steps = np.hypot(*np.diff(points, axis=0).T)
        ink = QColor(colour(Material.PUCK))
        # Two samples at one time are a jump, as when the puck is placed by hand.
        for index in np.flatnonzero((np.diff(times) > 0) & (steps > 0)).tolist():
            fresh = 1 - (now - times[index + 1]) / LENGTH
            ink.setAlphaF(0.45 * max(fresh, 0.0))
            painter.setPen(QPen(ink, puck.radius * MM * (0.3 + 1.2 * fresh), c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(QLineF(*points[index].tolist(), *points[index + 1].tolist()))
