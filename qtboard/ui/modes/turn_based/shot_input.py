"""Aiming and shooting a weight with the pointer or the keyboard, and the scale along which it is pulled."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtboard.match.commands import Delivery
from qtboard.match.controls import ReferenceSpeeds
from qtboard.match.drawing import Point
from qtboard.play.strokes import EDGE, LIVE, SCORING, SLACK, flick_of, pull_for, pulled_speed
from qtboard.ui.modes.turn_based.aim_model import AimModel
from qtboard.ui.table.caption_painting import paint_caption
from qtboard.ui.table.table_area import TableArea
from qtboard.ui.table.view import PointerEvent, Tool
from qtboard.ui.theme import DARK

GESTURE_THRESHOLD = 7.0  # px that a drag travels before its direction tells what it is
GRAB_RADIUS = 26.0  # px from a weight's centre within which a press takes it where it lies
SHORTEST_PULL, LONGEST_PULL = 170.0, 420.0  # px of full travel
SHORTEST_FLICK = 20.0  # px
FINE_POINTER_FACTOR = 0.2  # of the pointer's travel counts while Shift is down
TRIM_DEAD_ZONE = 14.0  # px up or down that a pull may stray before it trims the aim
TRIM = 1.5e-4  # rad a pixel
SPIN_NOTCH = 5.0  # rad/s

Key = Qt.Key

FINE_KEY_FACTOR = 0.2  # of a step, with Shift
PULL_STEP = 0.02  # of a full pull
AIM_STEP = math.radians(0.1)

# The field that each key moves, and by how much in SI.
_STEPS: dict[int, tuple[str, float]] = {
    Key.Key_Up: ("angle", AIM_STEP),
    Key.Key_Down: ("angle", -AIM_STEP),
    Key.Key_W: ("y", 0.0127),
    Key.Key_S: ("y", -0.0127),
    Key.Key_D: ("x", 0.0127),
    Key.Key_A: ("x", -0.0127),
    Key.Key_Q: ("spin", 5.0),
    Key.Key_E: ("spin", -5.0),
}

THICKNESS = 9.0  # px
_BOUNDS = (SLACK, LIVE, SCORING, EDGE, 1.0)
_COLOURS = ("#5b5f68", "#b9bcc2", "#35b866", "#f08c2e")  # short, in play, the scoring bands, knock-offs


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
            # On the weight the aim turns away from the pointer, like a sling. At the far end it turns towards it.
            trim = math.copysign(max(abs(stray) - TRIM_DEAD_ZONE, 0.0), stray if drag.on_weight else -stray)
            aim_model.adjust(angle=drag.trimmed + TRIM * trim)

    def _drop_stale_drag(self) -> None:
        if self._aim_model.delivery is None:
            self._drag = None


class ShotKeyTool(Tool):
    """Adjusts the delivery with the arrow and letter keys, and shoots on Enter."""

    def __init__(self, aim_model: AimModel) -> None:
        self._aim_model = aim_model

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        aim_model, delivery = self._aim_model, self._aim_model.delivery
        chord = modifiers & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if delivery is None or not pressed or chord:
            return False
        scale = FINE_KEY_FACTOR if modifiers & Qt.KeyboardModifier.ShiftModifier else 1.0
        if key in _STEPS:
            field, step = _STEPS[key]
            aim_model.adjust(**{field: getattr(delivery, field) + scale * step})
        elif key in (Key.Key_Right, Key.Key_Left):
            speeds, step = aim_model.speeds, PULL_STEP if key == Key.Key_Right else -PULL_STEP
            aim_model.adjust(speed=pulled_speed(pull_for(delivery.speed, speeds) + scale * step, speeds))
        elif key == Key.Key_R:
            aim_model.choose_route(aim_model.route + 1)
        elif key in (Key.Key_Return, Key.Key_Enter):
            if not repeat:  # a key held down does not shoot the next weight too
                aim_model.shoot()
        else:
            return False
        return True


class PullScale(QObject):
    """Paints the coloured scale along which the weight is pulled back, with the current and the last shot's speeds."""

    def __init__(self, table_area: TableArea, aim_model: AimModel, pointer: ShotPointerTool) -> None:
        super().__init__(table_area)
        self._aim_model = aim_model
        self._pointer = pointer
        self._view = table_area.table_views.shooter
        self._view.overlays.append(self._paint)
        self._aim_model.changed.connect(self._view.viewport().update)

    def _paint(self, painter: QPainter) -> None:
        aim_model = self._aim_model
        if aim_model.delivery is None or aim_model.side is None:
            return
        origin, reach, speeds = self._view.pixel_at(*aim_model.delivery[:2]), self._pointer.full_pull, aim_model.speeds

        def at(share: float, down: float = 0.0) -> QPointF:
            return origin + QPointF(-share * reach, down)

        painter.setPen(QPen(QColor(0, 0, 0, 170), THICKNESS + 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(at(SLACK + 0.02), at(1.0))
        for (near, far), colour in zip(pairwise(_BOUNDS), _COLOURS, strict=True):
            painter.fillRect(QRectF(at(far, -THICKNESS / 2), at(near + 0.006, THICKNESS / 2)), QColor(colour))
        # Above the scale, or below it when the weight is near the top of the view.
        side = -1 if origin.y() > 44 else 1
        for share, text in (((SCORING + EDGE) / 2, self.tr("score")), ((EDGE + 1) / 2, self.tr("knock"))):
            paint_caption(painter, at(share, side * 24), text, DARK.muted, scale=0.85)
        if aim_model.side in aim_model.last_speeds:
            last = pull_for(aim_model.last_speeds[aim_model.side], speeds)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.accent))
            painter.drawPolygon(QPolygonF([at(last, 7), at(last, 16) + QPointF(5, 0), at(last, 16) - QPointF(5, 0)]))
        pulled = self._pointer.pull_fraction
        handle = at(pull_for(aim_model.delivery.speed, speeds) if pulled is None else max(pulled, 0.0))
        painter.setPen(QPen(QColor("black"), 1))
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(QRectF(handle - QPointF(2.5, 11), handle + QPointF(2.5, 11)), 2, 2)
