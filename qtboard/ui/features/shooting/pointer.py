"""Placing, aiming, pulling and flicking with the pointer."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, Qt

from qtboard.match.commands import Delivery
from qtboard.match.controls import Speeds
from qtboard.match.scene import Point
from qtboard.play.strokes import SLACK, flick_of, pulled_speed
from qtboard.ui.stage import Stage
from qtboard.ui.stance import Stance
from qtboard.ui.table.view import Tool, Touch

DECIDING = 7.0  # px that a drag travels before its direction tells what it is
GRIP = 26.0  # px from a weight's centre within which a press takes it where it lies
SHORTEST_PULL, LONGEST_PULL = 170.0, 420.0  # px of full travel
SHORTEST_FLICK = 20.0  # px
FINE = 0.2  # of the pointer's travel counts while Shift is down
WOBBLE = 14.0  # px up or down that a pull may stray before it trims the aim
TRIM = 1.5e-4  # rad a pixel
SPIN_NOTCH = 5.0  # rad/s


class Gesture(Enum):
    UNDECIDED = auto()
    PLACE = auto()
    AIM = auto()
    STROKE = auto()  # a pull, or a flick


@dataclass
class Drag:
    """`travel` is the pointer's, less what Shift took off."""

    before: tuple[Delivery, Point | None, int]
    on_weight: bool
    speeds: Speeds
    pixel: QPointF
    path: list[tuple[float, float, float]]
    travel: QPointF
    gesture: Gesture = Gesture.UNDECIDED
    trimmed: float | None = None  # the angle from which the trim counts


class ShotPointer(Tool):
    """A press in the shooter's view takes the weight, and one elsewhere aims. Dragging back from either is a pull."""

    def __init__(self, stage: Stage, stance: Stance) -> None:
        self._stage = stage
        self._stance = stance
        self._drag: Drag | None = None
        self._stance.changed.connect(self._drop_stale_drag)

    @property
    def reach(self) -> float:
        """The pixels of a full pull: those behind the weight's usual place."""
        view = self._stage.cameras.shooter
        usual = self._stance.controls.lane(self._stance.checkpoint.regime)[1]
        return min(max(view.pixel_at(*usual).x() - 16, SHORTEST_PULL), LONGEST_PULL)

    @property
    def share(self) -> float | None:
        """How far the weight is pulled back, if it is."""
        if self._drag and self._drag.gesture is Gesture.STROKE:
            return min(-self._drag.travel.x() / self.reach, 1.0)
        return None

    def press(self, touch: Touch) -> bool:
        stance = self._stance
        if stance.delivery is None or touch.button != Qt.MouseButton.LeftButton:
            return False
        before = stance.delivery, stance.target, stance.route
        on_weight = touch.view is self._stage.cameras.shooter
        if not on_weight:
            stance.aim_at(touch.point)
        elif not self._grips(touch) and stance.controls.lane(stance.checkpoint.regime)[0].holds(*touch.point):
            stance.adjust(x=touch.point[0], y=touch.point[1])
        path = [(touch.stamp, touch.pixel.x(), touch.pixel.y())]
        self._drag = Drag(before, on_weight, stance.speeds, touch.pixel, path, QPointF())
        return True

    def drag(self, touch: Touch) -> None:
        drag, stance = self._drag, self._stance
        if drag is None or stance.delivery is None:
            return
        fine = drag.gesture is not Gesture.UNDECIDED and touch.modifiers & Qt.KeyboardModifier.ShiftModifier
        step = (touch.pixel - drag.pixel) * (FINE if fine else 1.0)
        drag.travel += step
        drag.pixel = touch.pixel
        drag.path.append((touch.stamp, touch.pixel.x(), touch.pixel.y()))
        if drag.gesture is Gesture.UNDECIDED:
            drag.gesture, step = self._gesture(drag), drag.travel
        right, up = step.x() / touch.view.zoom, -step.y() / touch.view.zoom
        if drag.gesture is Gesture.PLACE:
            stance.adjust(x=stance.delivery.x + right, y=stance.delivery.y + up)
        elif drag.gesture is Gesture.AIM and stance.target:
            stance.aim_at((stance.target[0] + right, stance.target[1] + up))
        elif drag.gesture is Gesture.STROKE:
            self._pull(drag)

    def release(self, touch: Touch) -> None:
        self.drag(touch)
        drag, share, stance = self._drag, self.share, self._stance
        self._drag = None
        if drag is None or share is None or stance.delivery is None:
            return
        if share > SLACK:
            stance.shoot()
        elif drag.travel.x() > SHORTEST_FLICK and (flick := flick_of(drag.path)):
            stance.adjust(speed=pulled_speed(flick.share, drag.speeds))
            stance.shoot(flick.turn)
        else:
            stance.adjust(speed=drag.before[0].speed)

    def cancel(self) -> None:
        drag, self._drag = self._drag, None
        if drag and self._stance.delivery:
            self._stance.take(*drag.before)

    def hover(self, touch: Touch) -> None:
        if self._stance.delivery and touch.view is self._stage.cameras.shooter and self._grips(touch):
            touch.view.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        elif self._stance.delivery and touch.view is not self._stage.cameras.shooter:
            touch.view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        else:
            touch.view.viewport().unsetCursor()

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        if self._stance.delivery is None:
            return False
        notch = SPIN_NOTCH * (FINE if modifiers & Qt.KeyboardModifier.ShiftModifier else 1.0)
        self._stance.adjust(spin=self._stance.delivery.spin + notches * notch)
        return True

    def _grips(self, touch: Touch) -> bool:
        assert self._stance.delivery
        away = touch.pixel - touch.view.pixel_at(self._stance.delivery.x, self._stance.delivery.y)
        return math.hypot(away.x(), away.y()) < GRIP

    def _gesture(self, drag: Drag) -> Gesture:
        across, down = drag.travel.x(), drag.travel.y()
        if math.hypot(across, down) < DECIDING:
            return Gesture.UNDECIDED
        if drag.on_weight:
            return Gesture.PLACE if abs(down) > abs(across) else Gesture.STROKE
        return Gesture.STROKE if -across > abs(down) else Gesture.AIM

    def _pull(self, drag: Drag) -> None:
        stance, share = self._stance, self.share
        assert stance.delivery and share is not None
        stance.adjust(speed=pulled_speed(share, drag.speeds) if share > SLACK else drag.before[0].speed)
        stray = drag.travel.y()
        if share > SLACK and (abs(stray) > WOBBLE or drag.trimmed is not None):
            drag.trimmed = stance.delivery.angle if drag.trimmed is None else drag.trimmed
            # On the weight it is a sling, and at the far end the aim follows the pointer.
            trim = math.copysign(max(abs(stray) - WOBBLE, 0.0), stray if drag.on_weight else -stray)
            stance.adjust(angle=drag.trimmed + TRIM * trim)

    def _drop_stale_drag(self) -> None:
        if self._stance.delivery is None:
            self._drag = None
