"""The meter that shows, after a shot by Touch, how hard it was and how far from its target it stopped."""

from collections import defaultdict, deque
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import SIZE, Quantity
from qtboard.match.commands import Shoot
from qtboard.match.drawing import Point
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.match.transition import VX, VY, Transition, X
from qtboard.play.strokes import pull_for
from qtboard.replay.intervals import release_of
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.turn_based.assisted import SpeedScale
from qtboard.ui.table.caption_painting import CAPTION_BACKGROUND
from qtboard.ui.theme import DARK
from qtboard.ui.widgets.controls import small_font

NEAR_ENOUGH = 0.025  # m from the target that count as on it
REMEMBERED = 5  # strokes on the meter
METER_WIDTH = 190  # px


class PlayedStroke(NamedTuple):
    """A shot by Touch: where its speed lay on the scale, and how far from its target it stopped."""

    shot: Transition
    share: float
    verdict: Phrase | None


class StrokeMeter(QObject):
    """After a shot by Touch has come to rest, shows its speed beside that person's last few."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._views = window, window.table_area.table_views
        self.strokes = defaultdict[Side, deque[PlayedStroke]](lambda: deque(maxlen=REMEMBERED))
        self._last_side = Side.RED
        self._views.add_overlay(lambda: self._views.main, self._paint)
        window.controller.match_changed.connect(
            lambda: None if window.controller.try_number > 1 else self.strokes.clear()
        )

    def add(self, target: Point | None) -> None:
        """Note the shot that has just been played at a target."""
        shot = self._window.controller.line.transitions[-1]
        if isinstance(shot.command, Shoot):
            side, delivery = shot.command.side, shot.command.delivery
            share = pull_for(delivery.speed, self._window.aim_model.controls.speeds(shot.start, delivery))
            self.strokes[side].append(PlayedStroke(shot, share, _verdict(shot, target)))
            self._last_side = side

    def shown(self) -> list[PlayedStroke]:
        """Return the finished strokes of the person who is to shoot, or else of the one who shot last."""
        controller, aim_model = self._window.controller, self._window.aim_model
        if not controller.session.live or (aim_model.delivery and aim_model.assisted):
            return []
        strokes, moment = list(self.strokes[aim_model.side or self._last_side]), controller.moment
        under_way = strokes and strokes[-1].shot.start.time <= moment.time < strokes[-1].shot.end.time
        return [] if under_way and np.nan_to_num(moment.bodies[:, [VX, VY]]).any() else strokes

    def _paint(self, painter: QPainter) -> None:
        if not (strokes := self.shown()):
            return
        view, line = self._views.main, self._views.fontMetrics().height()
        card = QRectF(14, 10, METER_WIDTH + 14, 2 * line + 38)
        if self._views.perspective:
            banner = self._window.table_area.banner
            covered = banner.height() if banner.floating else 0
            card.moveBottomRight(QPointF(view.width() - 12, view.height() - 12 - covered))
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
        painter.setPen(QColor(DARK.muted))
        painter.setFont(small_font())
        foot = card.adjusted(12, 0, -12, -4)
        painter.drawText(foot, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft, self.tr("Soft"))
        painter.drawText(foot, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight, self.tr("Hard"))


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
