"""A view of the table's scene, and the interface of the tools that take its input."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy

from qtboard.match.drawing import Box, Point
from qtboard.ui.table.painting import MM, scene_point, table_point
from qtboard.ui.table.scene import TableScene

WHEEL_NOTCH = 120  # eighths of a degree


@dataclass(frozen=True)
class PointerEvent:
    """A mouse event in a view. `point` is in table metres, `pixel` in the view, and `timestamp` in seconds."""

    view: "TableView"
    point: Point
    pixel: QPointF
    timestamp: float
    button: Qt.MouseButton
    modifiers: Qt.KeyboardModifier


class Tool:
    """The base class of the handlers of mouse and keyboard input on the table.

    A method that returns True has accepted the event. The tool that accepts a press gets the rest of that drag.
    """

    def press(self, event: PointerEvent) -> bool:
        return False

    def drag(self, event: PointerEvent) -> None:
        pass

    def release(self, event: PointerEvent) -> None:
        pass

    def cancel(self) -> None:
        """Abandon a drag, because Esc was pressed, the window lost focus, or the match changed."""

    def hover(self, event: PointerEvent) -> None:
        pass

    def leave(self) -> None:
        """Handle the pointer leaving the table."""

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        return False

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        """Handle a key while the table has the focus. Return True to accept it."""
        return False


class TableView(QGraphicsView):
    """A view of the scene that passes mouse input to a tool. The `overlays` functions paint over it, in pixels."""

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
        """The scale, in pixels per metre."""
        return self.transform().m11() * MM

    @property
    def visible_box(self) -> Box:
        """The part of the table that is in view, in metres."""
        (x0, y1), (x1, y0) = self.point_at(QPointF()), self.point_at(QPointF(self.width(), self.height()))
        return Box(x0, y0, x1, y1)

    def set_camera(self, x: float, y: float, zoom: float) -> None:
        """Centre the view on a point of the table, at `zoom` pixels per metre."""
        scale = max(zoom, 1.0) / MM
        if scale != self.transform().m11():
            self.setTransform(QTransform.fromScale(scale, scale))
        self.centerOn(scene_point(x, y))

    def fit(self, box: Box, margin: float = 0.0) -> None:
        """Centre and zoom the view to show a whole box, with a margin in pixels."""
        across, up = self.width() - 2 * margin, self.height() - 2 * margin
        self.set_camera(
            (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2, min(across / (box.x1 - box.x0), up / (box.y1 - box.y0))
        )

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
        self._tool.press(self._pointer_event(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._tool.drag(self._pointer_event(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._tool.release(self._pointer_event(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Some systems turn the wheel sideways while Shift or Alt is down.
        self._tool.wheel((event.angleDelta().y() or event.angleDelta().x()) / WHEEL_NOTCH, event.modifiers())

    def leaveEvent(self, event: QEvent) -> None:
        self._tool.leave()

    def _pointer_event(self, event: QMouseEvent) -> PointerEvent:
        pixel = event.position()
        return PointerEvent(
            self, self.point_at(pixel), pixel, event.timestamp() / 1000, event.button(), event.modifiers()
        )
