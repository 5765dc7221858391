"""A widget that scales one drawing, such as a cross-section, to fit."""

from PySide6.QtCore import QLineF, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from qtboard.core.phrases import Formatter
from qtboard.match.drawing import Drawing
from qtboard.ui.table.painting import paint_shapes, scene_point, scene_rect

LINK_RADIUS = 10.0  # px


class DrawingView(QWidget):
    """Paints a Drawing scaled to fit. The drawing's caption becomes the accessible description."""

    link_clicked = Signal(float)  # its time in the match

    def __init__(self, formatter: Formatter) -> None:
        super().__init__(mouseTracking=True)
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
        with QPainter(self) as painter:
            painter.setTransform(self._transform(self.drawing))
            paint_shapes(painter, self.drawing.shapes, self._formatter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_link = self._link_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if over_link else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (time := self._link_at(event.position())) is not None:
            self.link_clicked.emit(time)

    def pixel_at(self, x: float, y: float) -> QPointF:
        assert self.drawing
        return self._transform(self.drawing).map(scene_point(x, y))

    def _link_at(self, pixel: QPointF) -> float | None:
        links = self.drawing.links if self.drawing else ()
        near = ((QLineF(self.pixel_at(*point), pixel).length(), time) for point, time in links)
        return min((each for each in near if each[0] <= LINK_RADIUS), default=(0.0, None))[1]

    def _transform(self, drawing: Drawing) -> QTransform:
        source = scene_rect(drawing.bounds)
        scale = min(self.width() / source.width(), self.height() / source.height())
        centred = QTransform.fromTranslate(self.width() / 2, self.height() / 2)
        return centred.scale(scale, scale).translate(-source.center().x(), -source.center().y())
