"""Short texts that float over a view of the table."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from qtboard.ui.theme import DARK

BACKING = QColor(16, 18, 22, 215)
EDGE = 4.0  # px that a pill keeps from the edges of its view


def scaled_font(font: QFont, factor: float, bold: bool = False) -> QFont:
    scaled = QFont(font)
    scaled.setPointSizeF(max(font.pointSizeF(), 6.0) * factor)
    scaled.setBold(bold)
    return scaled


def paint_pill(
    painter: QPainter,
    centre: QPointF,
    text: str,
    ink: str = DARK.text,
    backing: QColor = BACKING,
    scale: float = 1.0,
    bold: bool = False,
) -> QRectF:
    """Paint text as near to a point as the view's edges allow, wrapped if it must be. Return the room that it took."""
    font = scaled_font(painter.font(), scale, bold)
    metrics = QFontMetricsF(font)
    pad = 0.4 * metrics.height()
    device = painter.device()
    room = QRectF(0, 0, device.width(), device.height()).adjusted(EDGE, EDGE, -EDGE, -EDGE)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    pill = metrics.boundingRect(room.adjusted(pad, 0, -pad, 0), flags, text).adjusted(-pad, -pad / 4, pad, pad / 4)
    pill.moveCenter(centre)
    pill.moveTo(
        max(min(pill.left(), room.right() - pill.width()), room.left()),
        max(min(pill.top(), room.bottom() - pill.height()), room.top()),
    )
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(backing)
    painter.drawRoundedRect(pill, 1.2 * pad, 1.2 * pad)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(pill.adjusted(pad - 1, 0, 1 - pad, 0), flags, text)
    painter.restore()
    return pill


def paint_countdown(painter: QPainter, x: float, text: str, share: float) -> None:
    """Paint a clock at the top of a view, with a bar for the share of its time that is left."""
    ink = DARK.warning if share < 0.3 else DARK.text
    pill = paint_pill(painter, QPointF(x, 0), text, ink, bold=True).adjusted(6, 0, -6, 0)
    bar = QRectF(pill.left(), pill.bottom() - 2, pill.width() * min(max(share, 0), 1), 2)
    painter.fillRect(bar, QColor(DARK.warning if share < 0.3 else DARK.accent))
