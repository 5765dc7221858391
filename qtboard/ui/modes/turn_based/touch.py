"""Shooting by Touch: take the weight, push it with the mouse, and let go. There is no added error and no preview."""

import math
from statistics import median
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEasingCurve, QLineF, QObject, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import SIZE, Quantity
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.drawing import Point
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.match.transition import VX, VY, Transition, X
from qtboard.play.strokes import (
    EASY_STROKE_RANGE,
    RAIL_STEER,
    STEER,
    USUAL_EASY_STROKE,
    Stroke,
    carried,
    fit_stroke,
    launch_speed,
    pull_for,
)
from qtboard.replay.intervals import release_of
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.turn_based.assisted import SpeedScale
from qtboard.ui.modes.turn_based.shot_pointer import GESTURE_THRESHOLD, ShotPointerTool, ahead_and_left
from qtboard.ui.table.caption_painting import CAPTION_BACKGROUND
from qtboard.ui.table.view import PointerEvent
from qtboard.ui.theme import DARK

EASY_STROKE_PREFERENCE = "shooting.easy_stroke"  # px/s
CALIBRATION_STROKES = 3
RAIL_REACH = 0.03  # m from the lane's side within which the fingers ride the plank's edge
NEAR_ENOUGH = 0.025  # m from the target that count as on it
REMEMBERED = 5  # strokes on the meter
METER_WIDTH = 190  # px


class TouchTool(ShotPointerTool):
    """Turns a push into a shot. While `trial_strokes` is a list, pushes are measured to fit the mouse, and not shot."""

    assisted = False
    calibration_changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.trial_strokes: list[float] | None = None
        self._path: list[tuple[float, float, float]] = []
        self._origin = self._anchor = self._last = QPointF()
        self._sideways = False
        self._trial_slide = QVariantAnimation(self, duration=550, easingCurve=QEasingCurve(QEasingCurve.Type.OutQuad))
        self._trial_slide.valueChanged.connect(lambda carry: self._aim_model.set_carry(carry))
        self._trial_slide.finished.connect(lambda: self._aim_model.set_carry(0.0))
        self.meter = StrokeMeter(window)

    @property
    def easy_stroke(self) -> float:
        low, high = EASY_STROKE_RANGE
        stored = self._window.preferences.get(EASY_STROKE_PREFERENCE, USUAL_EASY_STROKE)
        return stored if low <= stored <= high else USUAL_EASY_STROKE

    @property
    def calibrated(self) -> bool:
        return self._window.preferences.get(EASY_STROKE_PREFERENCE, 0.0) != 0.0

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
        self._aim_model.set_carry(max(carried(ahead, self._lane.x1 - delivery.x), self._lane.x0 - delivery.x))

    def release(self, event: PointerEvent) -> None:
        held, self._before = self._before and self._holds_weight, None
        if not (held and (delivery := self._aim_model.delivery)):
            return
        stroke = fit_stroke(self._path, event.timestamp)
        speed = (
            launch_speed(stroke, USUAL_EASY_STROKE if self.trial_strokes is not None else self.easy_stroke)
            if stroke
            else None
        )
        if stroke is None or speed is None:
            if self._path[-1][1] > 4 * GESTURE_THRESHOLD:
                self._window.show_message(self.tr("No shot. Let go while the weight is still moving."))
            self._aim_model.set_carry(0.0)
        elif self.trial_strokes is not None:
            self._take_trial(self.trial_strokes, stroke)
        else:
            on_rail = abs(delivery.y) > self._lane.y1 - RAIL_REACH
            target = self._aim_model.target
            self._aim_model.let_go(speed, (RAIL_STEER if on_rail else STEER) * stroke.slant)
            self.meter.add(target)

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
        self._trial_slide.setKeyValues([(0.0, self._aim_model.carry), (1.0, self._aim_model.carry + 1.5)])
        self._trial_slide.start()
        if len(strokes) == CALIBRATION_STROKES:
            self.end_calibration()
        else:
            self.calibration_changed.emit()


class PlayedStroke(NamedTuple):
    """A shot by Touch: where its speed lay on the scale, and how far from its target it stopped."""

    shot: Transition
    side: Side
    share: float
    verdict: Phrase | None


class StrokeMeter(QObject):
    """After a shot by Touch has come to rest, shows its speed beside that person's last few."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._views = window, window.table_area.table_views
        self.strokes: list[PlayedStroke] = []
        self._views.add_overlay(lambda: self._views.main, self._paint)
        window.controller.match_changed.connect(lambda: self.strokes.clear())

    def add(self, target: Point | None) -> None:
        """Note the shot that has just been played at a target."""
        shot = self._window.controller.line.transitions[-1]
        if isinstance(shot.command, Shoot):
            delivery, speeds = (
                shot.command.delivery,
                self._window.aim_model.controls.speeds(shot.start, shot.command.delivery),
            )
            share = pull_for(delivery.speed, speeds)
            self.strokes = [
                *self.strokes[-4 * REMEMBERED :],
                PlayedStroke(shot, shot.command.side, share, _verdict(shot, target)),
            ]

    def shown(self) -> list[PlayedStroke]:
        """Return the finished strokes of the person who is to shoot, or else of the one who shot last."""
        controller, aim_model = self._window.controller, self._window.aim_model
        if not (self.strokes and controller.session.live) or (aim_model.delivery and aim_model.assisted):
            return []
        side, now = aim_model.side or self.strokes[-1].side, controller.moment.time
        strokes = [stroke for stroke in self.strokes if stroke.side is side][-REMEMBERED:]
        if (
            strokes
            and strokes[-1].shot.start.time <= now < strokes[-1].shot.end.time
            and np.nan_to_num(controller.moment.bodies[:, [VX, VY]]).any()
        ):
            return []
        return strokes

    def _paint(self, painter: QPainter) -> None:
        if not (strokes := self.shown()):
            return
        view, line = self._views.main, self._views.fontMetrics().height()
        card = QRectF(14, 10, METER_WIDTH + 14, line + 44)
        if self._views.perspective:
            card.moveBottomRight(QPointF(view.width() - 12, view.height() - 12))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(CAPTION_BACKGROUND)
        painter.drawRoundedRect(card, 8, 8)
        left = card.topLeft() + QPointF(2, line + 20)
        scale = SpeedScale(QLineF(left, left + QPointF(METER_WIDTH, 0)), QPointF(0, 1))
        scale.paint(painter)
        for age, stroke in enumerate(reversed(strokes[:-1])):
            scale.paint_pointer(painter, stroke.share, QColor(255, 255, 255, 190 - 35 * age))
        scale.paint_handle(painter, strokes[-1].share)
        painter.setPen(QColor(DARK.text))
        text = self._window.formatter.format(strokes[-1].verdict or phrase("Shooting", "Your last strokes"))
        painter.drawText(
            card.adjusted(4, 5, -4, 0),
            Qt.AlignmentFlag.AlignHCenter,
            view.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, METER_WIDTH),
        )


def _verdict(shot: Transition, target: Point | None) -> Phrase | None:
    """Say how far a weight that met no other stopped from its target."""
    if target is None or any(event.mark is Mark.CONTACT for event in shot.events):
        return None
    _, row, _ = release_of(shot)
    beyond = float(np.nanmax(shot.samples[:, row, X])) - target[0]
    if any(event.mark is Mark.FALL for event in shot.events):
        return phrase("Shooting", "Too hard") if beyond > 0 else phrase("Shooting", "Off the side")
    if abs(beyond) < NEAR_ENOUGH:
        return phrase("Shooting", "Just right")
    words = phrase("Shooting", "{length} long") if beyond > 0 else phrase("Shooting", "{length} short")
    return words.format(length=Quantity(abs(beyond), SIZE, 2))
