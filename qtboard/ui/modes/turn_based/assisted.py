"""Assisted shooting with the mouse: pull the weight back along a scale of speeds, and let go."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtboard.core.phrases import phrase
from qtboard.match.controls import ReferenceSpeeds
from qtboard.play.strokes import EDGE, LIVE, SCORING, SLACK, pull_for, pulled_speed
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.turn_based.shot_pointer import GESTURE_THRESHOLD, ShotPointerTool, ahead_and_left
from qtboard.ui.table.caption_painting import paint_caption
from qtboard.ui.table.view import PointerEvent
from qtboard.ui.theme import DARK

SHORTEST_PULL, LONGEST_PULL = 120.0, 420.0  # px of full travel
FINE = 0.2  # of the pointer's travel counts while Shift is down
TRIM_DEAD_ZONE = 14.0  # px sideways that a pull may stray before it trims the aim
TRIM = 1.5e-4  # rad a pixel
THICKNESS = 9.0  # px of the scale
_BOUNDS = (SLACK, LIVE, SCORING, EDGE, 1.0)
_COLOURS = ("#5b5f68", "#b9bcc2", "#35b866", "#f08c2e")  # short, in play, the scoring bands, knock-offs


class Gesture(Enum):
    UNDECIDED = auto()
    MOVE = auto()  # the weight, or the target
    PULL = auto()


@dataclass
class Drag:
    """A drag so far. `ahead` and `left` are the pointer's travel in pixels, less what Shift took off."""

    speeds: ReferenceSpeeds
    last: PointerEvent
    gesture: Gesture = Gesture.UNDECIDED
    ahead: float = 0.0
    left: float = 0.0
    trimmed: float | None = None  # the angle from which the trim counts


class PullTool(ShotPointerTool):
    """Dragging back from the weight or from the target sets the speed, and releasing shoots."""

    assisted = True

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._drag: Drag | None = None
        self._views.add_overlay(lambda: self._views.shooter, self._paint_scale)

    @property
    def full_pull(self) -> float:
        """The pixels of a full pull: those behind the weight's usual place."""
        view = self._views.shooter
        usual = view.pixel_at(*self._aim_model.controls.release_area(self._aim_model.checkpoint.regime).default)
        room = view.height() - usual.y() if self._views.perspective else usual.x()
        return min(max(room - 14, SHORTEST_PULL), LONGEST_PULL)

    @property
    def pull_fraction(self) -> float | None:
        """How far the weight is pulled back, if it is."""
        pulling = self._before and self._drag and self._drag.gesture is Gesture.PULL
        return min(-self._drag.ahead / self.full_pull, 1.0) if pulling and self._drag else None

    def press(self, event: PointerEvent) -> bool:
        taken = super().press(event)
        self._drag = Drag(self._aim_model.speeds, event) if self._before else None
        return taken

    def drag(self, event: PointerEvent) -> None:
        drag, aim_model = self._drag, self._aim_model
        if not (drag and self._before and aim_model.delivery):
            return
        fine = drag.gesture is not Gesture.UNDECIDED and event.modifiers & Qt.KeyboardModifier.ShiftModifier
        share = FINE if fine else 1.0
        ahead, left = ahead_and_left(event.view, (event.pixel - drag.last.pixel) * share)
        if drag.gesture is Gesture.UNDECIDED:
            if math.hypot(ahead, left) < GESTURE_THRESHOLD:
                return
            drag.gesture = Gesture.PULL if -ahead > abs(left) else Gesture.MOVE
        along, across = (share * (now - then) for now, then in zip(event.point, drag.last.point, strict=True))
        drag.ahead, drag.left, drag.last = drag.ahead + ahead, drag.left + left, event
        if drag.gesture is Gesture.PULL:
            self._pull(drag, self._before[0].speed)
        elif self._holds_weight:
            aim_model.adjust(x=aim_model.delivery.x + along, y=aim_model.delivery.y + across)
        elif aim_model.target:
            self._aim_at((aim_model.target[0] + along, aim_model.target[1] + across))

    def release(self, event: PointerEvent) -> None:
        self.drag(event)
        share, self._before = self.pull_fraction, None
        if share is not None and share > SLACK:
            self._aim_model.shoot()

    def _pull(self, drag: Drag, speed_before: float) -> None:
        aim_model, share = self._aim_model, self.pull_fraction
        assert aim_model.delivery and share is not None
        aim_model.adjust(speed=pulled_speed(share, drag.speeds) if share > SLACK else speed_before)
        if share > SLACK and (abs(drag.left) > TRIM_DEAD_ZONE or drag.trimmed is not None):
            drag.trimmed = aim_model.delivery.angle if drag.trimmed is None else drag.trimmed
            # On the weight the aim turns away from the pointer, like a sling. At the far end it turns towards it.
            trim = math.copysign(
                max(abs(drag.left) - TRIM_DEAD_ZONE, 0.0), -drag.left if self._holds_weight else drag.left
            )
            aim_model.adjust(angle=drag.trimmed + TRIM * trim)

    def _paint_scale(self, painter: QPainter) -> None:
        aim_model, view = self._aim_model, self._views.shooter
        if not (self.active and aim_model.delivery and aim_model.side):
            return
        weight, back = view.pixel_at(*aim_model.delivery[:2]), -view.forward * self.full_pull
        if not view.rect().contains(weight.toPoint()):
            return  # the camera is still on its way back
        aside = QPointF(-view.forward.y(), view.forward.x())
        if self._views.perspective:  # beside the weight, which it would hide
            weight += aside * 0.06 * view.zoom_at(*aim_model.delivery[:2])
        scale = SpeedScale(QLineF(weight, weight + back), aside)
        scale.paint(painter)
        for share, text in (
            ((SCORING + EDGE) / 2, phrase("Shooting", "score")),
            ((EDGE + 1) / 2, phrase("Shooting", "knock")),
        ):
            beside = scale.at(share, 42 if self._views.perspective else -24)
            paint_caption(painter, beside, self._window.formatter.format(text), DARK.muted, scale=0.85)
        if aim_model.side in aim_model.last_speeds:
            scale.paint_pointer(
                painter, pull_for(aim_model.last_speeds[aim_model.side], aim_model.speeds), QColor(DARK.accent)
            )
        pulled = self.pull_fraction
        scale.paint_handle(
            painter, pull_for(aim_model.delivery.speed, aim_model.speeds) if pulled is None else max(pulled, 0.0)
        )


class SpeedScale(NamedTuple):
    """A bar along `line`, coloured from too short to hard enough to knock off. `aside` is a unit vector across it."""

    line: QLineF
    aside: QPointF

    def at(self, share: float, aside: float = 0.0) -> QPointF:
        return self.line.pointAt(share) + self.aside * aside

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(0, 0, 0, 170), THICKNESS + 5, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(self.at(SLACK + 0.02), self.at(0.99))
        for (near, far), colour in zip(pairwise(_BOUNDS), _COLOURS, strict=True):
            painter.fillRect(
                QRectF(self.at(far, -THICKNESS / 2), self.at(near + 0.006, THICKNESS / 2)).normalized(), QColor(colour)
            )

    def paint_pointer(self, painter: QPainter, share: float, colour: QColor) -> None:
        """Paint a small arrowhead beside the bar."""
        half = 5 / self.line.length()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon([self.at(share, 7), self.at(share + half, 16), self.at(share - half, 16)])

    def paint_handle(self, painter: QPainter, share: float) -> None:
        half = 2.5 / self.line.length()
        painter.setPen(QPen(QColor("black"), 1))
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(QRectF(self.at(share - half, -11), self.at(share + half, 11)).normalized(), 2, 2)
