"""The icons of the playback buttons, in the theme's colours."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap, QPolygonF

from qtboard.ui.theme import theme_colours

ICON_SIZE = 16  # px
OVERSAMPLING = 4  # drawn large, so that it is sharp at any scale factor


def _triangle(left: float, right: float, half: float) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(left, -half), QPointF(right, 0), QPointF(left, half)]))
    return path


def _forward_icon_path(name: str) -> QPainterPath:
    match name:
        case "play":
            return _triangle(-4.5, 6, 6)
        case "pause":
            path = QPainterPath()
            path.addRect(QRectF(-5, -5.5, 3.5, 11))
            path.addRect(QRectF(1.5, -5.5, 3.5, 11))
        case "passage":
            path = _triangle(-5.5, 3, 5)
            path.addRect(QRectF(3, -5, 2, 10))
        case "event":
            path = _triangle(-6.5, 0.5, 4.5)
            path.addEllipse(QPointF(4, 0), 2.5, 2.5)
        case _:
            path = _triangle(-1, 5, 3.5)
            path.addRect(QRectF(-4.5, -3.5, 1.5, 7))
    return path


def playback_icon(name: str, direction: int) -> QIcon:
    """Return the icon "play", "pause", "passage", "event" or "tick", mirrored if `direction` is -1."""
    picture = QPixmap(ICON_SIZE * OVERSAMPLING, ICON_SIZE * OVERSAMPLING)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(QRectF(picture.rect()).center())
        painter.scale(direction * OVERSAMPLING, OVERSAMPLING)
        painter.fillPath(_forward_icon_path(name), QColor(theme_colours().text))
    return QIcon(picture)
