"""Shooting by Touch: take the weight, push it with the mouse, and let go. There is no added error and no preview."""

import math
from statistics import median

from PySide6.QtCore import QEasingCurve, QPointF, QTimer, QVariantAnimation, Signal

from qtboard.match.commands import Delivery
from qtboard.play.strokes import (
    EASY_STROKE_RANGE,
    FOLLOW_THROUGH,
    RAIL_STEER,
    REPORT_GAP,
    STEER,
    USUAL_EASY_STROKE,
    Stroke,
    carried,
    fit_stroke,
    launch_speed,
)
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.turn_based.shot_pointer import GESTURE_THRESHOLD, ShotPointerTool, ahead_and_left
from qtboard.ui.modes.turn_based.stroke_meter import StrokeMeter
from qtboard.ui.table.view import PointerEvent

EASY_STROKE_PREFERENCE = "shooting.easy_stroke"  # px/s
CALIBRATION_STROKES = 3
RAIL_REACH = 0.03  # m from the release area's side within which the fingers ride the plank's edge
MEANT_PUSH = 28.0  # px ahead beyond which a drag that shoots nothing was meant to
TRIAL_SLIDE, TRIAL_TIME = 1.5, 550  # m and ms for which a weight slides on after a trial stroke


class TouchTool(ShotPointerTool):
    """Turns a push into a shot. While `trial_strokes` is a list, pushes are measured to fit the mouse, and not shot.

    A hand that lets go before it slows is measured a moment longer, so that the timing of a release does not matter.
    """

    assisted = False
    calibration_changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.trial_strokes: list[float] | None = None
        self._path: list[tuple[float, float, float]] = []  # s, px ahead, px to the left
        # The pointer at the press, where its direction was last judged, and at the last event.
        self._origin = self._anchor = self._last = QPointF()
        self._sideways = False
        self._released = 0.0  # s
        # It runs only during a follow-through, and ends one in which the pointer stands still.
        self._follow_through = QTimer(self, singleShot=True, interval=round(1000 * REPORT_GAP))
        self._follow_through.timeout.connect(self._end_stroke)
        self._trial_slide = QVariantAnimation(self, duration=TRIAL_TIME)
        self._trial_slide.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._trial_slide.valueChanged.connect(lambda carry: self._aim_model.set_carry(carry))
        self._trial_slide.finished.connect(lambda: self._aim_model.set_carry(0.0))
        self.meter = StrokeMeter(window)

    @property
    def calibrated(self) -> bool:
        """True if a believable easy stroke is stored."""
        low, high = EASY_STROKE_RANGE
        return low <= self._window.preferences.get(EASY_STROKE_PREFERENCE, 0.0) <= high

    @property
    def easy_stroke(self) -> float:
        return self._window.preferences.get(EASY_STROKE_PREFERENCE, 0.0) if self.calibrated else USUAL_EASY_STROKE

    def start_calibration(self) -> None:
        self.trial_strokes = []
        self.calibration_changed.emit()

    def end_calibration(self) -> None:
        """Keep the median of the trial strokes. If they were skipped, keep what there was."""
        strokes, self.trial_strokes = self.trial_strokes or [], None
        low, high = EASY_STROKE_RANGE
        easy = min(max(median(strokes), low), high) if len(strokes) == CALIBRATION_STROKES else self.easy_stroke
        self._window.preferences.set(EASY_STROKE_PREFERENCE, easy)
        self.calibration_changed.emit()

    def press(self, event: PointerEvent) -> bool:
        if self._follow_through.isActive():
            self._end_stroke()
        if not super().press(event):
            return False
        self._trial_slide.stop()
        self._aim_model.set_carry(0.0)
        self._origin = self._anchor = self._last = event.pixel
        self._path, self._sideways = [(event.timestamp, 0.0, 0.0)], False
        return True

    def drag(self, event: PointerEvent) -> None:
        delivery = self._aim_model.delivery
        if not (self._before and delivery):
            return
        if not self._holds_weight:
            self._aim_at(event.point)
            return
        ahead, left = ahead_and_left(event.view, event.pixel - self._origin)
        self._path.append((event.timestamp, ahead, left))
        self._slide_sideways(event, delivery)
        carry = carried(ahead / self.easy_stroke, self._release_box.x1 - delivery.x)
        self._aim_model.set_carry(max(carry, self._release_box.x0 - delivery.x))

    def release(self, event: PointerEvent) -> None:
        self._released = event.timestamp
        self._follow_or_end(event.timestamp)

    def hover(self, event: PointerEvent) -> None:
        super().hover(event)
        if self._follow_through.isActive() and event.view is self._views.shooter:
            self._path.append((event.timestamp, *ahead_and_left(event.view, event.pixel - self._origin)))
            self._follow_or_end(event.timestamp)

    def _follow_or_end(self, now: float) -> None:
        stroke = fit_stroke(self._path, now)
        if stroke and not stroke.slowing and now < self._released + FOLLOW_THROUGH:
            self._follow_through.start()
        else:
            self._end_stroke()

    def _end_stroke(self) -> None:
        """Shoot, or take a trial stroke, or put the weight back if the push was too soft."""
        self._follow_through.stop()
        held, self._before = self._before and self._holds_weight, None
        if not (held and (delivery := self._aim_model.delivery)):
            return
        stroke = fit_stroke(self._path, max(self._released, self._path[-1][0]))
        if stroke and self.trial_strokes is not None and launch_speed(stroke, USUAL_EASY_STROKE):
            self._take_trial(self.trial_strokes, stroke)
        elif stroke and self.trial_strokes is None and (speed := launch_speed(stroke, self.easy_stroke)):
            on_rail = abs(delivery.y) > self._release_box.y1 - RAIL_REACH
            target = self._aim_model.target
            self._aim_model.let_go(speed, (RAIL_STEER if on_rail else STEER) * stroke.slant)
            self.meter.add(target)
        else:
            if self._path[-1][1] > MEANT_PUSH:
                self._window.show_message(self.tr("No shot. Let go while the weight is still moving."))
            self._aim_model.set_carry(0.0)

    def cancel(self) -> None:
        super().cancel()
        self._aim_model.set_carry(0.0)

    def _slide_sideways(self, event: PointerEvent, delivery: Delivery) -> None:
        """Move the weight across with a pointer that goes mostly sideways. A push's own drift only turns the aim."""
        ahead, left = ahead_and_left(event.view, event.pixel - self._anchor)
        step = ahead_and_left(event.view, event.pixel - self._last)[1]
        if math.hypot(ahead, left) >= GESTURE_THRESHOLD:
            step = step if self._sideways else left
            self._anchor, self._sideways = event.pixel, abs(left) > abs(ahead)
        self._last = event.pixel
        if self._sideways:
            self._aim_model.adjust(y=delivery.y + step / event.view.zoom_at(delivery.x + self._aim_model.carry, 0.0))

    def _take_trial(self, strokes: list[float], stroke: Stroke) -> None:
        strokes.append(stroke.speed)
        self._trial_slide.setKeyValues([(0.0, self._aim_model.carry), (1.0, self._aim_model.carry + TRIAL_SLIDE)])
        self._trial_slide.start()
        if len(strokes) == CALIBRATION_STROKES:
            self.end_calibration()
        else:
            self.calibration_changed.emit()
