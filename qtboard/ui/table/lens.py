"""The magnified view of a close call."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from qtboard.match.display import CloseCall
from qtboard.match.scene import Box
from qtboard.ui.table.pills import paint_pill
from qtboard.ui.table.space import scene_rect
from qtboard.ui.table.view import TableView
from qtboard.ui.theme import DARK

SPAN = 0.09  # m across the lens


def lens_for(view: TableView, call: CloseCall) -> QRectF:
    """Place the lens at the view's left, unless the call itself is there."""
    size, across = min(0.5 * view.height(), 190.0), view.pixel_at(call.x, call.y).x()
    return QRectF(across + 50 if 0 < across < size + 40 else 10, (view.height() - size) / 2, size, size)


def paint_lens(painter: QPainter, view: TableView, call: CloseCall, words: str) -> None:
    """Of two weights it shows half each, like a rangefinder, so that their leading edges meet in the middle."""
    lens, half = lens_for(view, call), SPAN / 2
    lower, upper = sorted((call.y, call.y if call.rival_y is None else call.rival_y))
    painter.setPen(QPen(QColor(255, 255, 255, 220), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for y in {lower, upper}:
        painter.drawEllipse(view.pixel_at(call.x, y), half * view.zoom, half * view.zoom)
    outline = QPainterPath()
    outline.addEllipse(lens)
    parts = [(lens, upper - half, upper + half)]
    if call.rival_y is not None:
        top = lens.adjusted(0, 0, 0, -lens.height() / 2)
        parts = [(top, upper, upper + half), (top.translated(0, top.height()), lower - half, lower)]
    painter.save()
    painter.setClipPath(outline)
    for part, y0, y1 in parts:
        view.scene().render(painter, part, scene_rect(Box(call.x - half, y0, call.x + half, y1)))
    if call.rival_y is not None:
        middle = lens.center()
        painter.setPen(QPen(QColor("white"), 1.0))
        painter.drawLine(QPointF(lens.left(), middle.y()), QPointF(lens.right(), middle.y()))
        painter.drawLine(QPointF(middle.x(), lens.top()), QPointF(middle.x(), lens.bottom()))
    painter.restore()
    painter.setPen(QPen(QColor(DARK.text), 3))
    painter.drawEllipse(lens)
    paint_pill(painter, QPointF(lens.center().x(), lens.bottom() + 8), words, scale=0.9)
