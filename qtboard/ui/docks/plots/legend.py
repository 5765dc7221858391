"""A legend that flows into lines. Above a plot it has the curves' values, which change in every frame.

pyqtgraph's own LegendItem lays out rich text at each change, which takes longer than the rest of a frame.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsWidget, QStyleOptionGraphicsItem, QWidget

from qtboard.replay.channels import Total
from qtboard.replay.curves import CurveKey
from qtboard.ui.widgets.controls import small_font

SWATCH, GAP, SPACING = 18, 4, 10  # px: a curve's sample, the gap after it, and that between entries
SWATCH_WIDTH, TOTAL_SWATCH_WIDTH = 2.0, 5.0  # px
HIDDEN_OPACITY = 0.35


class LegendEntry(NamedTuple):
    key: CurveKey
    pen: QPen
    widest: str  # text to keep room for
    hidden: bool = False


class FlowLegend(QGraphicsWidget):
    """A title, and then a sample of each curve with a text."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.texts = "", list[str]()
        self._entries: Sequence[LegendEntry] = ()
        self._boxes: list[QRectF] = []
        self._colour = QColor()
        self.setFont(small_font())

    def lay_out(self, corner: QPointF, width: float, title: str, entries: Sequence[LegendEntry], colour: str) -> float:
        """Make room for a title this long and for the entries, and return the height that they take."""
        metrics = QFontMetricsF(self.font())
        line, self._entries, self._colour, self._boxes = round(metrics.height()) + 1, entries, QColor(colour), []
        x, y = metrics.horizontalAdvance(title) + SPACING if title else 0.0, 0.0
        for entry in entries:
            needed = min(SWATCH + GAP + metrics.horizontalAdvance(entry.widest) + 1, width)
            if x + needed > width:
                x, y = 0.0, y + line
            self._boxes.append(QRectF(x, y, needed, line))
            x += needed + SPACING
        self.setGeometry(corner.x(), corner.y(), width, y + line)
        self.update()
        return y + line

    def show_texts(self, title: str, texts: Sequence[str]) -> None:
        """Set the title and each entry's text. An entry without a text is not drawn."""
        if (title, texts) != (self.title, self.texts):
            self.title, self.texts = title, list(texts)
            self.update()

    def key_at(self, scene_point: QPointF) -> CurveKey | None:
        point = self.mapFromScene(scene_point)
        return next((e.key for e, box in zip(self._entries, self._boxes, strict=True) if box.contains(point)), None)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        metrics = QFontMetricsF(self.font())
        painter.setFont(self.font())
        painter.setPen(self._colour)
        painter.drawText(QPointF(0, round(metrics.ascent())), self.title)
        for entry, box, text in zip(self._entries, self._boxes, self.texts, strict=False):
            if text:
                painter.setOpacity(HIDDEN_OPACITY if entry.hidden else 1.0)
                pen, middle = QPen(entry.pen), round(box.center().y())
                pen.setCosmetic(False)
                pen.setWidthF(TOTAL_SWATCH_WIDTH if isinstance(entry.key.row, Total) else SWATCH_WIDTH)
                painter.setPen(pen)
                painter.drawLine(QLineF(box.left(), middle, box.left() + SWATCH, middle))
                painter.setPen(self._colour)
                shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width() - SWATCH - GAP)
                painter.drawText(QPointF(box.left() + SWATCH + GAP, box.top() + round(metrics.ascent())), shown)
