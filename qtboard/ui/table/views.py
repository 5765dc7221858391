"""Lays out the views of the table, and decides where each one looks."""

import math

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtboard.core.arrays import Floats32
from qtboard.match.transition import VX, VY, X
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.view import TableView, Tool
from qtboard.ui.theme import FLOOR

MARGIN = 5  # px around a table that is shown whole
BEHIND_WEIGHT = 0.66  # of the shooter's view lies behind the weight, which leaves room to pull
LEAD = 0.42  # of the scoring view lies behind a sliding weight
SCORING_SPAN = 1.2  # m that the scoring view shows at least
VIEW_GAP, FADE = 10, 22  # px between the two ends' views, and over which each fades out, so they are not read as one


def _fade(painter: QPainter, edge: float, inwards: int) -> None:
    clear = QColor(FLOOR)
    clear.setAlpha(0)
    gradient = QLinearGradient(edge, 0, edge + inwards * FADE, 0)
    gradient.setStops([(0.0, FLOOR), (1.0, clear)])
    painter.fillRect(QRectF(edge, 0, inwards * FADE, painter.device().height()).normalized(), gradient)


class TableViews(QWidget):
    """The views of the table. A long table has `whole` above close-ups of its two ends. Any other has only `whole`."""

    def __init__(self, scene: TableScene, tool: Tool) -> None:
        super().__init__()
        self._scene = scene
        self.whole = TableView(scene, tool, self.tr("The whole table"))
        self.shooter = TableView(scene, tool, self.tr("The shooter's end"))
        self.scoring = TableView(scene, tool, self.tr("The scoring end"))
        self.views = (self.whole, self.shooter, self.scoring)
        self.covered_height = 0  # px at the bottom that the guide's card hides
        self._shooter_x = 0.3  # m
        self._followed: float | None = None
        self._ends = QWidget()
        row = QHBoxLayout(self._ends)
        column = QVBoxLayout(self)
        for layout, spacing in ((row, VIEW_GAP), (column, 4)):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(spacing)
        row.addWidget(self.shooter, 2)
        row.addWidget(self.scoring, 3)
        column.addWidget(self.whole, 10)
        column.addWidget(self._ends, 27)
        self.setMinimumSize(420, 200)
        self.whole.overlays.append(self._outline_ends)
        self.shooter.overlays.append(lambda painter: _fade(painter, self.shooter.width(), -1))
        self.scoring.overlays.append(lambda painter: _fade(painter, 0, 1))
        for view in self.views:
            view.resized.connect(self.fit_views)

    @property
    def main(self) -> TableView:
        """The view that shows the scoring: the far end of a long table, or else the whole table."""
        return self.scoring if self._scene.table.ends else self.whole

    def fit_views(self) -> None:
        """Set each view's position and zoom for the current table and size."""
        table = self._scene.table
        self._ends.setVisible(table.ends is not None)
        self.whole.fit(table.drawing.bounds, MARGIN)
        if table.ends:
            zoom = self._zoom()
            self.shooter.set_camera(self._shooter_x - (BEHIND_WEIGHT - 0.5) * self.shooter.width() / zoom, 0.0, zoom)
            self._pan_scoring_view()

    def set_shooter_x(self, x: float) -> None:
        """Position the shooter's view for a weight that starts at this x."""
        if x != self._shooter_x:
            self._shooter_x = x
            self.fit_views()

    def follow(self, bodies: Floats32, resting: float | None) -> None:
        """Pan the scoring view to the rearmost moving body, or else to the x `resting`, or else to the scoring end."""
        if not self._scene.table.ends:
            return
        speeds = np.nan_to_num(np.hypot(bodies[:, VX], bodies[:, VY]))
        followed = float(bodies[speeds > 0, X].min()) if speeds.any() else resting
        if followed != self._followed:
            self._followed = followed
            self._pan_scoring_view()

    def _zoom(self) -> float:
        assert self._scene.table.ends
        end = self._scene.table.ends[1]
        return max(1.0, min(self.scoring.height() / (end.y1 - end.y0), self.scoring.width() / SCORING_SPAN))

    def _pan_scoring_view(self) -> None:
        assert self._scene.table.ends
        zoom = self._zoom()
        span = self.scoring.width() / zoom
        settled = self._scene.table.ends[1].x1 + MARGIN / zoom - span / 2
        x = settled
        if self._followed is not None:
            # A smooth minimum, so that the view eases to a stop at the end.
            ease = span / 12
            x -= ease * math.log1p(math.exp(min((settled - self._followed - (0.5 - LEAD) * span) / ease, 500.0)))
        self.scoring.set_camera(x, 0.0, zoom)
        self.whole.viewport().update()

    def _outline_ends(self, painter: QPainter) -> None:
        if self._scene.table.ends:
            bounds = self._scene.table.drawing.bounds
            painter.setPen(QPen(QColor(255, 255, 255, 120), 1.0))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for seen in (self.shooter.visible_box, self.scoring.visible_box):
                corners = (max(seen.x0, bounds.x0), bounds.y1), (min(seen.x1, bounds.x1), bounds.y0)
                outline = QRectF(*(self.whole.pixel_at(*corner) for corner in corners))
                painter.drawRoundedRect(outline.adjusted(-2.5, -2.5, 2.5, 2.5), 4, 4)
