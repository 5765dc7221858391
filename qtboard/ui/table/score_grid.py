"""The scoresheet's table of numbers."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtboard.analysis.scoresheet import ScoreColumn, Scoresheet
from qtboard.core.phrases import Formatter
from qtboard.match.players import Lineup, Side
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import material_colour
from qtboard.ui.theme import side_colour
from qtboard.ui.widgets.controls import antialiased_painter, app_font, small_font, theme_colour

CELL_WIDTHS = 1.75, 3.2  # lines of text, at least and at most
ROW_HEIGHT, HEADING_HEIGHT, BAND_GAP = 1.75, 1.3, 0.6  # lines of text
NAME_WIDTH = 8  # lines of text, at most
CENTRE, LEFT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignVCenter


class ScoreGrid(QWidget):
    """Paints a row for each side and a column for each frame, goal or game. A long match wraps into several bands."""

    def __init__(self, formatter: Formatter) -> None:
        super().__init__()
        self._to_text = formatter.format
        self._line = self.fontMetrics().height()
        self._sheet: Scoresheet | None = None
        self._names: list[str] = []
        self._name_width = self._total_width = self._least_cell = 0.0
        self.setAccessibleName(self.tr("Scores"))

    def show_sheet(self, sheet: Scoresheet, lineup: Lineup) -> None:
        to_text, advance = self._to_text, QFontMetricsF(app_font(bold=True)).horizontalAdvance
        self._sheet, self._names = sheet, [to_text(lineup.team(side)) for side in Side]
        widest = max(map(advance, (*self._names, to_text(sheet.heading))))
        self._name_width = min(widest, NAME_WIDTH * self._line) + self._line
        self._total_width = max(advance(to_text(sheet.total_heading)), 2 * self._line) + self._line
        headings = (QFontMetricsF(small_font()).horizontalAdvance(to_text(each.heading)) for each in sheet.columns)
        self._least_cell = max([CELL_WIDTHS[0] * self._line, *headings])
        spoken = (
            f"{to_text(sheet.heading)} {to_text(each.heading)}: {each.score[0]}–{each.score[1]}"
            for each in sheet.columns
        )
        self.setAccessibleDescription(", ".join(spoken))
        self.update()

    def unwrapped_width(self) -> int:
        count = len(self._sheet.columns) if self._sheet else 0
        return math.ceil(self._name_width + count * self._least_cell + self._total_width) + 1

    def heightForWidth(self, width: int) -> int:
        return math.ceil(
            (len(self._bands(width)) * (HEADING_HEIGHT + 2 * ROW_HEIGHT + BAND_GAP) - BAND_GAP) * self._line
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if (sheet := self._sheet) is None:
            return
        bands = self._bands(self.width())
        room = self.width() - self._name_width - self._total_width
        cell = min(room / max(len(bands[0]), 1), CELL_WIDTHS[1] * self._line)
        with antialiased_painter(self) as painter:
            for band in bands:
                self._paint_names(painter, self._to_text(sheet.heading))
                for index, each in enumerate(band):
                    self._paint_column(painter, self._name_width + index * cell, cell, each, False)
                if band is bands[-1]:
                    total = ScoreColumn(sheet.total_heading, sheet.total, sheet.winner)
                    self._paint_column(painter, self.width() - self._total_width, self._total_width, total, True)
                painter.translate(0, (HEADING_HEIGHT + 2 * ROW_HEIGHT + BAND_GAP) * self._line)

    def _bands(self, width: int) -> list[Sequence[ScoreColumn]]:
        """Divide the columns evenly among as few bands as will hold them."""
        if not (self._sheet and (columns := self._sheet.columns)):
            return [()]
        most = max(1, int((width - self._name_width - self._total_width) // self._least_cell))
        size = math.ceil(len(columns) / math.ceil(len(columns) / most))
        return [columns[start : start + size] for start in range(0, len(columns), size)]

    def _cell(self, left: float, width: float, side: Side) -> QRectF:
        return QRectF(left, (HEADING_HEIGHT + side.slot * ROW_HEIGHT) * self._line, width, ROW_HEIGHT * self._line)

    def _paint_heading(self, painter: QPainter, left: float, width: float, text: str, align: Qt.AlignmentFlag) -> None:
        painter.setFont(small_font())
        painter.setPen(theme_colour("muted"))
        painter.drawText(QRectF(left, 0, width, HEADING_HEIGHT * self._line), align, text)

    def _paint_names(self, painter: QPainter, heading: str) -> None:
        self._paint_heading(painter, 0, self._name_width, heading, LEFT)
        painter.setFont(app_font(bold=True))
        for side, name in zip(Side, self._names, strict=True):
            box = self._cell(0, self._name_width, side)
            painter.fillRect(QRectF(0, round(box.top()), self.width(), 1), theme_colour("line", 150))
            painter.setPen(side_colour(side))
            room = round(box.width() - self._line / 2)
            painter.drawText(box, LEFT, painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))

    def _paint_column(self, painter: QPainter, left: float, width: float, scores: ScoreColumn, total: bool) -> None:
        self._paint_heading(painter, left, width, self._to_text(scores.heading), CENTRE)
        for side in Side:
            box, points, taken = self._cell(left, width, side), scores.score[side.slot], side is scores.taken_by
            ink = side_colour(side) if taken else theme_colour("text" if points else "muted")
            if taken:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(material_colour(side_material(side)) if total else theme_colour(side.value, 38))
                painter.drawRoundedRect(box.adjusted(2, 3.5, -2, -2.5), 5, 5)
            painter.setFont(app_font(1.25 if total else 1.0, bold=taken or total))
            painter.setPen(QColor("white") if taken and total else ink)
            painter.drawText(box, CENTRE, str(points).replace("-", "−"))
