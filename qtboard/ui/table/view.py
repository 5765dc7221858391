"""A view of the table's scene, and the interface of the tools that take its input."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy

from qtboard.match.drawing import Box, Point
from qtboard.ui.table.camera import Camera, Pose
from qtboard.ui.table.painting import MM, scene_point, table_point
from qtboard.ui.table.scene import TableScene
from qtboard.ui.widgets.pixmap_cache import PixmapCache

WHEEL_NOTCH = 120  # eighths of a degree
SHARPEN_DELAY = 80  # ms after the camera's last move that its picture is painted again with full care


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

    def overrides_shortcut(self, key: int) -> bool:
        """True if a key that is also a menu's shortcut should come to `key` instead."""
        return False


class TableView(QGraphicsView):
    """A view of the table from above, which passes the mouse to a tool. `overlays` draw over it, in its pixels.

    Shots go to the right, or up the screen if it is `upright`.
    """

    zoomed = Signal(float)  # notches of the wheel, with Ctrl down

    def __init__(self, scene: TableScene, tool: Tool, name: str, upright: bool = False) -> None:
        super().__init__(scene)
        self.overlays: list[Callable[[QPainter], None]] = []
        self._tool, self._upright = tool, upright
        self._centre = QPointF()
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
    def forward(self) -> QPointF:
        """The unit vector on screen along which a shot goes."""
        x, _ = self.point_at(QPointF(self.width() / 2, self.height()))  # in front of the camera, wherever that is
        line = QLineF(self.pixel_at(x, 0.0), self.pixel_at(x + 0.1, 0.0)).unitVector()
        return line.p2() - line.p1()

    def zoom_at(self, x: float, y: float) -> float:
        """Return the pixels that a metre across the table takes at a point."""
        return QLineF(self.pixel_at(x, y), self.pixel_at(x, y + 0.01)).length() / 0.01

    def table_transform(self) -> QTransform:
        """Return the transform to pixels from the scene's coordinates on the playing surface."""
        return self.viewportTransform()

    @property
    def visible_box(self) -> Box:
        """The part of the table that is in view, in metres."""
        corners = (self.point_at(QPointF(x, y)) for x in (0, self.width()) for y in (0, self.height()))
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def set_camera(self, x: float, y: float, zoom: float) -> None:
        """Centre the view on a point of the table, at `zoom` pixels per metre."""
        scale = max(zoom, 1.0) / MM
        transform = QTransform.fromScale(scale, scale).rotate(-90 if self._upright else 0)
        if transform != self.transform():
            self.setTransform(transform)
        self._centre = scene_point(x, y)
        self.centerOn(self._centre)

    def fit(self, box: Box, margin: float = 0.0) -> None:
        """Centre and zoom the view to show a whole box, with a margin in pixels."""
        across, up = self.width() - 2 * margin, self.height() - 2 * margin
        across, up = (up, across) if self._upright else (across, up)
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
        self.centerOn(self._centre)  # a hidden view's viewport gets its size only when it is shown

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
        notches = (event.angleDelta().y() or event.angleDelta().x()) / WHEEL_NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoomed.emit(notches)
        else:
            self._tool.wheel(notches, event.modifiers())

    def leaveEvent(self, event: QEvent) -> None:
        self._tool.leave()

    def _pointer_event(self, event: QMouseEvent) -> PointerEvent:
        pixel = event.position()
        return PointerEvent(
            self, self.point_at(pixel), pixel, event.timestamp() / 1000, event.button(), event.modifiers()
        )


class PlayerView(TableView):
    """The table in perspective, from a camera. The scene's items paint themselves through that camera."""

    def __init__(self, scene: TableScene, tool: Tool, name: str) -> None:
        super().__init__(scene, tool, name)
        self._scene = scene
        self.camera = Camera(Pose(-1.0, 1.0, 0.5), 1, 1)
        self.quick_in_motion = True  # false for an export, in which every frame is worth its time
        self._painted: Camera | None = None
        self._backdrop = PixmapCache(self, lambda painter: scene.model.paint(painter, self.camera))
        self._sharpen = QTimer(self, singleShot=True, interval=SHARPEN_DELAY)
        self._sharpen.timeout.connect(self.viewport().update)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setTransform(QTransform.fromScale(1e-3, 1e-3))  # so that Qt finds every item in view

    def set_pose(self, pose: Pose) -> None:
        if (pose, self.width(), self.height()) != (self.camera.pose, self.camera.width, self.camera.height):
            self.camera = Camera(pose, max(self.width(), 1), max(self.height(), 1))
            self.viewport().update()

    def table_transform(self) -> QTransform:
        return self.camera.plane()

    def pixel_at(self, x: float, y: float) -> QPointF:
        return self.camera.pixel_at(x, y)

    def point_at(self, pixel: QPointF) -> Point:
        return self.camera.point_at(pixel)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        if self.camera is self._painted or not self.quick_in_motion:
            self._backdrop.draw(painter, self.camera, self._scene.model)
        else:  # a picture from a moving camera is never wanted again
            self._scene.model.paint(painter, self.camera, moving=True)
            self._sharpen.start()
        painter.restore()
        self._scene.camera = self._painted = self.camera

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._scene.camera = None
        super().drawForeground(painter, rect)
