"""The scoreboard above the table."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from qtboard.core.phrases import Formatter
from qtboard.match.display import Display
from qtboard.match.players import Side
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.caption_painting import scaled_font
from qtboard.ui.table.painting import material_colour
from qtboard.ui.theme import DARK, side_colour

GAP = 10.0  # px
MOST_PIPS = 10
SIDE_WIDTH = 0.34  # of the width, at most, for each side
DOT = "  ·  "
MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Scoreboard(QWidget):
    """Paints both sides' scores and names, red on the left and blue on the right, with the headline between them."""

    def __init__(self, formatter: Formatter) -> None:
        super().__init__()
        self._formatter = formatter
        self._turn: Side | None = None
        self.display: Display | None = None
        self.setAccessibleName(self.tr("Scoreboard"))
        self.setFixedHeight(round(2.3 * self.fontMetrics().height()) + 12)

    def show_display(self, display: Display, turn: Side | None) -> None:
        before = self.display and (self.display.sides, self.display.headline, self._turn)
        self.display, self._turn = display, turn
        if before == (display.sides, display.headline, turn):
            return
        scores = (f"{self._formatter.format(corner.name)} {corner.points}" for corner in display.sides)
        self.setAccessibleDescription(self._formatter.format((*scores, *display.headline)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.display is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            taken = max(self._paint_side(painter, self.display, side) for side in Side)
            room = QRectF(taken, 0, self.width() - 2 * taken, self.height())
            painter.setPen(QColor(DARK.text))
            self._paint_headline(painter, room, [self._formatter.format(part) for part in self.display.headline])

    def _paint_headline(self, painter: QPainter, room: QRectF, parts: list[str]) -> None:
        """Paint the headline in the large font if it fits, or else the normal one, or else on two lines."""
        text, large, metrics = DOT.join(parts), scaled_font(self.font(), 1.15), QFontMetricsF(self.font())
        painter.setFont(large if QFontMetricsF(large).horizontalAdvance(text) < room.width() else self.font())
        if metrics.horizontalAdvance(text) >= room.width():
            lines = filter(None, (DOT.join(parts[:-1]), *parts[-1:]))
            text = "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, room.width()) for line in lines)
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)

    def _mirrored_rect(self, side: Side, start: float, width: float, top: float, height: float) -> QRectF:
        """Return a rectangle `start` pixels in from a side's own edge."""
        return QRectF(start if side is Side.RED else self.width() - start - width, top, width, height)

    def _paint_side(self, painter: QPainter, display: Display, side: Side) -> float:
        """Paint one side's score, name and status. Return the width used."""
        corner, to_text = display.sides[side.slot], self._formatter.format
        top, row = 6.0, (self.height() - 12) / 2
        digits = scaled_font(self.font(), 2.1, bold=True)
        width = QFontMetricsF(digits).horizontalAdvance(f"{corner.points:02}") + 2 * GAP
        plate = self._mirrored_rect(side, 6, width, top, 2 * row)
        painter.setPen(QPen(QColor(DARK.text), 2) if side is self._turn else Qt.PenStyle.NoPen)
        painter.setBrush(material_colour(side_material(side)))
        painter.drawRoundedRect(plate, 7, 7)
        painter.setFont(digits)
        painter.setPen(QColor("white"))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, str(corner.points))

        start = 6 + width + GAP
        name = scaled_font(self.font(), 1.1, bold=True)
        upper = self._paint_text(painter, side, start, top, to_text(corner.name), name, side_colour(side, DARK))
        role = to_text(corner.role)
        if upper + self.fontMetrics().horizontalAdvance(role) < SIDE_WIDTH * self.width():
            upper = self._paint_text(painter, side, upper, top, role, self.font(), QColor(DARK.muted))
        lower = self._paint_pips(painter, side, start, top + 1.5 * row, corner.pips)
        if corner.badge:
            badge = scaled_font(self.font(), 0.95, bold=True)
            lower = self._paint_text(painter, side, lower, top + row, to_text(corner.badge), badge, QColor(DARK.accent))
        return max(upper, lower)

    def _paint_text(
        self, painter: QPainter, side: Side, start: float, top: float, text: str, font: QFont, ink: QColor
    ) -> float:
        metrics = QFontMetricsF(font)
        # In the middle, so that both partners' names show.
        room = max(SIDE_WIDTH * self.width() - start, self.width() / 10)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        width = metrics.horizontalAdvance(text) + 1
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(self._mirrored_rect(side, start, width, top, (self.height() - 12) / 2), MIDDLE, text)
        return start + width + GAP

    def _paint_pips(self, painter: QPainter, side: Side, start: float, middle: float, pips: tuple[int, int]) -> float:
        """Paint a side's row of counters, and return where it ends.

        Red's are triangles and blue's bars, as on the weights.
        """
        filled, total = pips
        size = 14.0 * min(1.0, MOST_PIPS / max(total, 1))
        ink = side_colour(side, DARK)
        for index in range(total):
            box = self._mirrored_rect(side, start + index * size, size - 3, middle - 5, 10)
            painter.setPen(QPen(ink if index < filled else QColor(DARK.line), 1.2))
            painter.setBrush(ink if index < filled else Qt.BrushStyle.NoBrush)
            if side is Side.RED:
                painter.drawPolygon(QPolygonF([box.topLeft(), QPointF(box.right(), middle), box.bottomLeft()]))
            else:
                painter.drawRoundedRect(box.adjusted(0, 2.5, 0, -2.5), 2.5, 2.5)
        return start + total * size + (GAP / 2 if total else 0)
