"""Placing, aiming, pulling and flicking a weight with the pointer."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, Qt

from qtboard.match.commands import Delivery
from qtboard.match.controls import ReferenceSpeeds
from qtboard.match.scene import Point
from qtboard.play.strokes import SLACK, flick_of, pulled_speed
from qtboard.ui.stage import TableArea
from qtboard.ui.stance import AimModel
from qtboard.ui.table.view import PointerEvent, Tool

GESTURE_THRESHOLD = 7.0  # px that a drag travels before its direction tells what it is
GRAB_RADIUS = 26.0  # px from a weight's centre within which a press takes it where it lies
SHORTEST_PULL, LONGEST_PULL = 170.0, 420.0  # px of full travel
SHORTEST_FLICK = 20.0  # px
FINE_POINTER_FACTOR = 0.2  # of the pointer's travel counts while Shift is down
TRIM_DEAD_ZONE = 14.0  # px up or down that a pull may stray before it trims the aim
TRIM = 1.5e-4  # rad a pixel
SPIN_NOTCH = 5.0  # rad/s


class Gesture(Enum):
    """What a drag does, which is decided from its first few pixels."""

    UNDECIDED = auto()
    PLACE = auto()
    AIM = auto()
    STROKE = auto()  # a pull, or a flick


@dataclass
class Drag:
    """The state of a drag in progress. `travel` is the pointer's movement, scaled down while Shift is held."""

    before: tuple[Delivery, Point | None, int]
    on_weight: bool
    speeds: ReferenceSpeeds
    pixel: QPointF
    path: list[tuple[float, float, float]]
    travel: QPointF
    gesture: Gesture = Gesture.UNDECIDED
    trimmed: float | None = None  # the angle from which the trim counts


class ShotPointerTool(Tool):
    """Shoots with the mouse. A press in the shooter's view grabs the weight, and one elsewhere aims.

    Dragging back from either sets the speed, and releasing shoots.
    """

    def __init__(self, table_area: TableArea, aim_model: AimModel) -> None:
        self._table_area = table_area
        self._aim_model = aim_model
        self._drag: Drag | None = None
        self._aim_model.changed.connect(self._drop_stale_drag)

    @property
    def full_pull(self) -> float:
        """The length of a full pull in pixels: the space behind the weight's usual start."""
        view = self._table_area.table_views.shooter
        usual = self._aim_model.controls.lane(self._aim_model.checkpoint.regime)[1]
        return min(max(view.pixel_at(*usual).x() - 16, SHORTEST_PULL), LONGEST_PULL)

    @property
    def pull_fraction(self) -> float | None:
        """How far the weight is pulled back, as a fraction of a full pull, or None if it is not being pulled."""
        if self._drag and self._drag.gesture is Gesture.STROKE:
            return min(-self._drag.travel.x() / self.full_pull, 1.0)
        return None

    def press(self, event: PointerEvent) -> bool:
        aim_model = self._aim_model
        if aim_model.delivery is None or event.button != Qt.MouseButton.LeftButton:
            return False
        before = aim_model.delivery, aim_model.target, aim_model.route
        on_weight = event.view is self._table_area.table_views.shooter
        if not on_weight:
            aim_model.aim_at(event.point)
        elif not self._is_on_weight(event) and aim_model.controls.lane(aim_model.checkpoint.regime)[0].contains(
            *event.point
        ):
            aim_model.adjust(x=event.point[0], y=event.point[1])
        path = [(event.timestamp, event.pixel.x(), event.pixel.y())]
        self._drag = Drag(before, on_weight, aim_model.speeds, event.pixel, path, QPointF())
        return True

    def drag(self, event: PointerEvent) -> None:
        drag, aim_model = self._drag, self._aim_model
        if drag is None or aim_model.delivery is None:
            return
        fine = drag.gesture is not Gesture.UNDECIDED and event.modifiers & Qt.KeyboardModifier.ShiftModifier
        step = (event.pixel - drag.pixel) * (FINE_POINTER_FACTOR if fine else 1.0)
        drag.travel += step
        drag.pixel = event.pixel
        drag.path.append((event.timestamp, event.pixel.x(), event.pixel.y()))
        if drag.gesture is Gesture.UNDECIDED:
            drag.gesture, step = self._classify_gesture(drag), drag.travel
        right, up = step.x() / event.view.zoom, -step.y() / event.view.zoom
        if drag.gesture is Gesture.PLACE:
            aim_model.adjust(x=aim_model.delivery.x + right, y=aim_model.delivery.y + up)
        elif drag.gesture is Gesture.AIM and aim_model.target:
            aim_model.aim_at((aim_model.target[0] + right, aim_model.target[1] + up))
        elif drag.gesture is Gesture.STROKE:
            self._pull(drag)

    def release(self, event: PointerEvent) -> None:
        self.drag(event)
        drag, share, aim_model = self._drag, self.pull_fraction, self._aim_model
        self._drag = None
        if drag is None or share is None or aim_model.delivery is None:
            return
        if share > SLACK:
            aim_model.shoot()
        elif drag.travel.x() > SHORTEST_FLICK and (flick := flick_of(drag.path)):
            aim_model.adjust(speed=pulled_speed(flick.share, drag.speeds))
            aim_model.shoot(flick.turn)
        else:
            aim_model.adjust(speed=drag.before[0].speed)

    def cancel(self) -> None:
        drag, self._drag = self._drag, None
        if drag and self._aim_model.delivery:
            self._aim_model.set_aim(*drag.before)

    def hover(self, event: PointerEvent) -> None:
        if (
            self._aim_model.delivery
            and event.view is self._table_area.table_views.shooter
            and self._is_on_weight(event)
        ):
            event.view.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        elif self._aim_model.delivery and event.view is not self._table_area.table_views.shooter:
            event.view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        else:
            event.view.viewport().unsetCursor()

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        if self._aim_model.delivery is None:
            return False
        notch = SPIN_NOTCH * (FINE_POINTER_FACTOR if modifiers & Qt.KeyboardModifier.ShiftModifier else 1.0)
        self._aim_model.adjust(spin=self._aim_model.delivery.spin + notches * notch)
        return True

    def _is_on_weight(self, event: PointerEvent) -> bool:
        assert self._aim_model.delivery
        away = event.pixel - event.view.pixel_at(self._aim_model.delivery.x, self._aim_model.delivery.y)
        return math.hypot(away.x(), away.y()) < GRAB_RADIUS

    def _classify_gesture(self, drag: Drag) -> Gesture:
        across, down = drag.travel.x(), drag.travel.y()
        if math.hypot(across, down) < GESTURE_THRESHOLD:
            return Gesture.UNDECIDED
        if drag.on_weight:
            return Gesture.PLACE if abs(down) > abs(across) else Gesture.STROKE
        return Gesture.STROKE if -across > abs(down) else Gesture.AIM

    def _pull(self, drag: Drag) -> None:
        aim_model, share = self._aim_model, self.pull_fraction
        assert aim_model.delivery and share is not None
        aim_model.adjust(speed=pulled_speed(share, drag.speeds) if share > SLACK else drag.before[0].speed)
        stray = drag.travel.y()
        if share > SLACK and (abs(stray) > TRIM_DEAD_ZONE or drag.trimmed is not None):
            drag.trimmed = aim_model.delivery.angle if drag.trimmed is None else drag.trimmed
            # On the weight it is a sling, and at the far end the aim follows the pointer.
            trim = math.copysign(max(abs(stray) - TRIM_DEAD_ZONE, 0.0), stray if drag.on_weight else -stray)
            aim_model.adjust(angle=drag.trimmed + TRIM * trim)

    def _drop_stale_drag(self) -> None:
        if self._aim_model.delivery is None:
            self._drag = None
