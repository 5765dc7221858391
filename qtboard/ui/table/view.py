"""One window on to the table, and the pointer's way to whatever tool wants it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy

from qtboard.match.scene import Box, Point
from qtboard.ui.table.scene import TableScene
from qtboard.ui.table.space import MM, scene_point, table_point

WHEEL_NOTCH = 120  # eighths of a degree


@dataclass(frozen=True)
class Touch:
    """A mouse event. `point` is on the table, `pixel` is in the view, and `stamp` is the system's, in seconds."""

    view: "TableView"
    point: Point
    pixel: QPointF
    stamp: float
    button: Qt.MouseButton
    modifiers: Qt.KeyboardModifier


class Tool:
    """Something that a person does on the table. The tool that takes a press gets the rest of that drag."""

    def press(self, touch: Touch) -> bool:
        return False

    def drag(self, touch: Touch) -> None:
        pass

    def release(self, touch: Touch) -> None:
        pass

    def cancel(self) -> None:
        """End a drag with no effect: Esc was pressed, the window lost focus, or the match changed."""

    def hover(self, touch: Touch) -> None:
        pass

    def leave(self) -> None:
        """The pointer has left the table."""

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        return False

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        """Take a key while the table has the focus."""
        return False


class TableView(QGraphicsView):
    """`overlays` draw over the view, in its pixels."""

    resized = Signal()

    def __init__(self, scene: TableScene, tool: Tool, name: str) -> None:
        super().__init__(scene)
        self.overlays: list[Callable[[QPainter], None]] = []
        self._tool = tool
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)

    @property
    def zoom(self) -> float:
        """Pixels a metre."""
        return self.transform().m11() * MM

    @property
    def seen(self) -> Box:
        (x0, y1), (x1, y0) = self.point_at(QPointF()), self.point_at(QPointF(self.width(), self.height()))
        return Box(x0, y0, x1, y1)

    def look(self, x: float, y: float, zoom: float) -> None:
        """Centre on a point of the table, at so many pixels a metre."""
        scale = max(zoom, 1.0) / MM
        if scale != self.transform().m11():
            self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(scene_point(x, y))

    def fit(self, box: Box, margin: float = 0.0) -> None:
        """Show all of a box, with a margin in pixels."""
        across, up = self.width() - 2 * margin, self.height() - 2 * margin
        self.look((box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2, min(across / (box.x1 - box.x0), up / (box.y1 - box.y0)))

    def pixel_at(self, x: float, y: float) -> QPointF:
        return self.viewportTransform().map(scene_point(x, y))

    def point_at(self, pixel: QPointF) -> Point:
        return table_point(self.viewportTransform().inverted()[0].map(pixel))

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        for paint in self.overlays:
            painter.save()
            painter.resetTransform()
            paint(painter)
            painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tool.press(self._touch(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._tool.drag(self._touch(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._tool.release(self._touch(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Some systems turn the wheel sideways while Shift or Alt is down.
        self._tool.wheel((event.angleDelta().y() or event.angleDelta().x()) / WHEEL_NOTCH, event.modifiers())

    def leaveEvent(self, event: QEvent) -> None:
        self._tool.leave()

    def _touch(self, event: QMouseEvent) -> Touch:
        pixel = event.position()
        return Touch(self, self.point_at(pixel), pixel, event.timestamp() / 1000, event.button(), event.modifiers())
