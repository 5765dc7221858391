"""Paints short captions on rounded backgrounds over a view."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from qtboard.ui.theme import DARK

CAPTION_BACKGROUND = QColor(16, 18, 22, 215)
EDGE_MARGIN = 4.0  # px that a pill keeps from the edges of its view


def scaled_font(font: QFont, factor: float, bold: bool = False) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(max(font.pointSizeF(), 6.0) * factor)
    scaled.setBold(bold)
    return scaled


def paint_caption(
    painter: QPainter,
    centre: QPointF,
    text: str,
    ink: str = DARK.text,
    background: QColor = CAPTION_BACKGROUND,
    scale: float = 1.0,
    bold: bool = False,
) -> QRectF:
    """Paint text on a rounded background, as near to `centre` as the view's edges allow. Return its rectangle."""
    font = scaled_font(painter.font(), scale, bold)
    metrics = QFontMetricsF(font)
    pad = 0.4 * metrics.height()
    device = painter.device()
    room = QRectF(0, 0, device.width(), device.height()).adjusted(EDGE_MARGIN, EDGE_MARGIN, -EDGE_MARGIN, -EDGE_MARGIN)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    box = metrics.boundingRect(room.adjusted(pad, 0, -pad, 0), flags, text).adjusted(-pad, -pad / 4, pad, pad / 4)
    box.moveCenter(centre)
    box.moveTo(
        max(min(box.left(), room.right() - box.width()), room.left()),
        max(min(box.top(), room.bottom() - box.height()), room.top()),
    )
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(background)
    painter.drawRoundedRect(box, 1.2 * pad, 1.2 * pad)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(box.adjusted(pad - 1, 0, 1 - pad, 0), flags, text)
    painter.restore()
    return box


def paint_countdown(painter: QPainter, x: float, text: str, share: float) -> None:
    """Paint a countdown at the top of a view, with a bar for the fraction of time that is left."""
    ink = DARK.warning if share < 0.3 else DARK.text
    box = paint_caption(painter, QPointF(x, 0), text, ink, bold=True).adjusted(6, 0, -6, 0)
    bar = QRectF(box.left(), box.bottom() - 2, box.width() * min(max(share, 0), 1), 2)
    painter.fillRect(bar, QColor(DARK.warning if share < 0.3 else DARK.accent))
