"""A widget that scales one drawing, such as a cross-section, to fit."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtboard.core.phrases import Formatter
from qtboard.match.drawing import Drawing
from qtboard.ui.table.painting import paint_shapes, scene_rect


class DrawingView(QWidget):
    """Paints a Drawing scaled to fit. The drawing's caption becomes the accessible description."""

    def __init__(self, formatter: Formatter) -> None:
        super().__init__()
        self._formatter = formatter
        self.drawing: Drawing | None = None

    def set_drawing(self, drawing: Drawing | None) -> None:
        self.drawing = drawing
        self.setAccessibleDescription(self._formatter.format(drawing.caption) if drawing and drawing.caption else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(280, 70)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing is None:
            return
        source = scene_rect(self.drawing.bounds)
        scale = min(self.width() / source.width(), self.height() / source.height())
        with QPainter(self) as painter:
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(scale, scale)
            painter.translate(-source.center())
            paint_shapes(painter, self.drawing.shapes, self._formatter)
