"""The magnifier that shows a close call."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from qtboard.match.display import CloseCall
from qtboard.match.scene import Box
from qtboard.ui.table.pills import paint_caption
from qtboard.ui.table.space import scene_rect
from qtboard.ui.table.view import TableView
from qtboard.ui.theme import DARK

MAGNIFIED_SPAN = 0.09  # m across the lens


def magnifier_rect(view: TableView, call: CloseCall) -> QRectF:
    """Return the magnifier's rectangle: at the view's left, unless that would cover the call."""
    size, across = min(0.5 * view.height(), 190.0), view.pixel_at(call.x, call.y).x()
    return QRectF(across + 50 if 0 < across < size + 40 else 10, (view.height() - size) / 2, size, size)


def paint_magnifier(painter: QPainter, view: TableView, call: CloseCall, words: str) -> None:
    """Paint a close call magnified.

    For two weights it shows half of each, so that their leading edges can be compared.
    """
    magnifier, half = magnifier_rect(view, call), MAGNIFIED_SPAN / 2
    lower, upper = sorted((call.y, call.y if call.rival_y is None else call.rival_y))
    painter.setPen(QPen(QColor(255, 255, 255, 220), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for y in {lower, upper}:
        painter.drawEllipse(view.pixel_at(call.x, y), half * view.zoom, half * view.zoom)
    outline = QPainterPath()
    outline.addEllipse(magnifier)
    parts = [(magnifier, upper - half, upper + half)]
    if call.rival_y is not None:
        top = magnifier.adjusted(0, 0, 0, -magnifier.height() / 2)
        parts = [(top, upper, upper + half), (top.translated(0, top.height()), lower - half, lower)]
    painter.save()
    painter.setClipPath(outline)
    for part, y0, y1 in parts:
        view.scene().render(painter, part, scene_rect(Box(call.x - half, y0, call.x + half, y1)))
    if call.rival_y is not None:
        middle = magnifier.center()
        painter.setPen(QPen(QColor("white"), 1.0))
        painter.drawLine(QPointF(magnifier.left(), middle.y()), QPointF(magnifier.right(), middle.y()))
        painter.drawLine(QPointF(middle.x(), magnifier.top()), QPointF(middle.x(), magnifier.bottom()))
    painter.restore()
    painter.setPen(QPen(QColor(DARK.text), 3))
    painter.drawEllipse(magnifier)
    paint_caption(painter, QPointF(magnifier.center().x(), magnifier.bottom() + 8), words, scale=0.9)
