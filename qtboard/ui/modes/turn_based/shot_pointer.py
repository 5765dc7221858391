"""The mouse in both ways of shooting: a press near the shooter takes the weight, and any other aims it."""

from PySide6.QtCore import QLineF, QObject, QPointF, Qt

from qtboard.match.commands import Delivery
from qtboard.match.drawing import Box, Point
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import PointerEvent, TableView, Tool

GESTURE_THRESHOLD = 7.0  # px that a drag travels before its direction tells what it is
GRAB_RADIUS = 30.0  # px from a weight's centre within which a press takes it where it lies


class ShotPointerTool(QObject, Tool):
    """Takes the weight or aims it. Subclasses turn the drag that follows into a shot."""

    assisted: bool  # the way of shooting that this tool is for

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._aim_model, self._views = window, window.aim_model, window.table_area.table_views
        self._before: tuple[Delivery, Point | None, int] | None = None  # the aim at the press, during a drag
        self._holds_weight = False
        self._aim_model.changed.connect(self._drop_stale_drag)

    @property
    def active(self) -> bool:
        return self._aim_model.delivery is not None and self._aim_model.assisted == self.assisted

    def press(self, event: PointerEvent) -> bool:
        aim_model = self._aim_model
        if not (self.active and aim_model.delivery):
            return False
        if self._views.finish_return() and event.view is self._views.player:
            return True  # the table has just moved under the pointer
        if event.button == Qt.MouseButton.RightButton:
            aim_model.choose_route(aim_model.route + 1)
        elif event.button == Qt.MouseButton.LeftButton:
            self._before, self._holds_weight = (
                (aim_model.delivery, aim_model.target, aim_model.route),
                self._takes_weight(event),
            )
            if not self._holds_weight:
                self._aim_at(event.point)
            elif not self._is_on_weight(event) and self._release_box.contains(*event.point):
                aim_model.adjust(x=event.point[0] if self.assisted else aim_model.delivery.x, y=event.point[1])
        return True

    def cancel(self) -> None:
        before, self._before = self._before, None
        if before and self._aim_model.delivery:
            self._aim_model.set_aim(*before)

    def hover(self, event: PointerEvent) -> None:
        if self.active:
            shape = Qt.CursorShape.OpenHandCursor if self._takes_weight(event) else Qt.CursorShape.CrossCursor
            event.view.viewport().setCursor(shape)
        elif self._aim_model.delivery is None:
            event.view.viewport().unsetCursor()

    @property
    def _release_box(self) -> Box:
        return self._aim_model.controls.release_area(self._aim_model.checkpoint.regime).box

    def _aim_at(self, point: Point) -> None:
        self._aim_model.aim_at(self._window.table_area.scene.table.drawing.bounds.clamp(*point))

    def _takes_weight(self, event: PointerEvent) -> bool:
        if event.view is not self._views.shooter:
            return False
        return event.point[0] <= self._release_box.x1 or self._is_on_weight(event)

    def _is_on_weight(self, event: PointerEvent) -> bool:
        assert self._aim_model.delivery
        return QLineF(event.pixel, event.view.pixel_at(*self._aim_model.delivery[:2])).length() < GRAB_RADIUS

    def _drop_stale_drag(self) -> None:
        if not self.active:
            self._before = None


def ahead_and_left(view: TableView, step: QPointF) -> tuple[float, float]:
    """Return the pixels by which a step of the pointer goes the way of a shot, and to its left."""
    forward = view.forward
    return QPointF.dotProduct(step, forward), step.x() * forward.y() - step.y() * forward.x()
