"""The coach's heat map of expected points by speed and aim.

On the map, faster is to the right and an aim to the left is up. Its cells are all one size, however speeds are spaced.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from qtboard.core.arrays import Floats
from qtboard.core.phrases import phrase
from qtboard.core.units import ANGLE, SPEED, Quantity
from qtboard.match.coach import Advice, Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.controls import HandError, ReferenceSpeeds
from qtboard.ui.docks.coach.advice import format_points
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.table.caption_painting import paint_caption, scaled_font
from qtboard.ui.table.painting import image_from_array
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import ChartWidget
from qtboard.ui.widgets.pixmap_cache import PixmapCache

COLUMNS = 96
MAGNIFICATION = 4.0

LEAST_HEIGHT = 80  # px
KEY_WIDTH = 8  # px of the colour key
SPEED_TICKS, AIM_TICKS = 5, 3
# Lightness rises all the way, so the map reads without colour.
_RAMP = np.array([(18, 18, 46), (52, 58, 128), (36, 126, 142), (96, 190, 104), (252, 236, 110)], float)
_CONTRAST = 1.6  # above 1 spends more of the ramp on the good shots
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, -1),
    Qt.Key.Key_Up: (0, 1),
}


def fraction_along(steps: Floats, value: float) -> float:
    """Return a value's position among the grid's steps, from 0 at the first to 1 at the last."""
    return float(np.interp(value, steps, np.linspace(0, 1, len(steps))))


def value_at_fraction(steps: Floats, share: float) -> float:
    """Return the value at a fraction of the way along the grid's steps. The inverse of `fraction_along`."""
    return float(np.interp(share, np.linspace(0, 1, len(steps)), steps))


def magnify_scoring_speeds(advice: Advice, speeds: ReferenceSpeeds) -> Advice:
    """Resample the map so that the narrow band of scoring speeds gets more of its columns."""
    even = np.linspace(advice.speeds[0], advice.speeds[-1], 4 * COLUMNS)
    off_band = (even - (speeds.scoring + speeds.edge) / 2) / (speeds.edge - speeds.scoring)
    room = np.cumsum(1 + MAGNIFICATION * np.exp(-0.5 * off_band**2))
    steps = np.interp(np.linspace(room[0], room[-1], COLUMNS), room, even)
    values = np.column_stack([np.interp(steps, advice.speeds, column) for column in advice.values.T])
    return replace(advice, speeds=steps, values=values)


def expected_points(advice: Advice, delivery: Delivery) -> float | None:
    """Interpolate a delivery's expected points from the map. Return None if it lies outside the map."""
    speeds, angles = advice.speeds, advice.angles
    if not (speeds[0] <= delivery.speed <= speeds[-1] and angles[0] <= delivery.angle <= angles[-1]):
        return None
    after = max(int(np.searchsorted(speeds, delivery.speed)), 1)
    either_side = [np.interp(delivery.angle, angles, row) for row in advice.values[after - 1 : after + 1]]
    return float(np.interp(delivery.speed, speeds[after - 1 : after + 1], either_side))


def _heat_map_image(shares: Floats) -> QImage:
    stops = np.linspace(0, 1, len(_RAMP))
    channels = [np.interp(shares**_CONTRAST, stops, column) for column in _RAMP.T]
    return image_from_array(np.dstack([*channels, np.full(shares.shape, 255.0)]))


class ExpectedPointsMap(ChartWidget):
    """A heat map of expected points by speed and aim. Clicking or the arrow keys pick a delivery.

    A `stale` map is for the weight's previous start, and is dimmed until the new one arrives.
    """

    delivery_picked = Signal(object)  # a Delivery
    picking_finished = Signal()

    def __init__(self, formatter: LocaleFormatter) -> None:
        super().__init__()
        self.advice: Advice | None = None
        self.stale = False
        self._formatter = formatter
        self._image = QImage()
        self._cache = PixmapCache(self, self._paint_map)
        self._key = _heat_map_image(np.linspace(1, 0, 32)[:, np.newaxis])
        self._delivery: Delivery | None = None
        self._hand = HandError(0.0, 0.0)
        self._best: Sequence[Suggestion] = ()
        self.setAccessibleName(self.tr("Map of expected points by speed and aim"))
        self.setFont(scaled_font(self.font(), 0.85))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(LEAST_HEIGHT)
        self.setCursor(Qt.CursorShape.CrossCursor)

    @property
    def plot_rect(self) -> QRectF:
        metrics = self.fontMetrics()
        margin = metrics.horizontalAdvance("−00.0°")
        return QRectF(self.rect()).adjusted(margin + 3, 2, -margin - KEY_WIDTH - 2, -metrics.height() - 3)

    def show_advice(self, advice: Advice | None, stale: bool = False) -> None:
        if advice and advice is not self.advice:
            values = advice.values.T[::-1]
            self._image = _heat_map_image((values - values.min()) / (np.ptp(values) or 1.0))
        self.advice, self.stale = advice, stale
        self.update()

    def set_markers(self, delivery: Delivery, hand: HandError, best: Sequence[Suggestion]) -> None:
        """Set what is drawn over the map: the aimed delivery, the hand's error around it, and the suggestions."""
        self._delivery, self._hand, self._best = delivery, hand, best
        self.update()

    def pixel_at(self, speed: float, angle: float) -> QPointF:
        assert self.advice
        across, up = fraction_along(self.advice.speeds, speed), fraction_along(self.advice.angles, angle)
        field = self.plot_rect
        return QPointF(field.left() + across * field.width(), field.bottom() - up * field.height())

    def delivery_at(self, pixel: QPointF) -> Delivery:
        assert self.advice and self._delivery
        field = self.plot_rect
        speed = value_at_fraction(self.advice.speeds, (pixel.x() - field.left()) / field.width())
        angle = value_at_fraction(self.advice.angles, (field.bottom() - pixel.y()) / field.height())
        return self._delivery._replace(speed=speed, angle=angle)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.advice and event.buttons() & Qt.MouseButton.LeftButton:
            self.delivery_picked.emit(self.delivery_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.picking_finished.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.advice and self._delivery and event.key() in _ARROWS:
            (right, up), field, (speeds, angles) = _ARROWS[event.key()], self.plot_rect, self.advice.values.shape
            step = QPointF(right * field.width() / (speeds - 1), -up * field.height() / (angles - 1))
            here = self.pixel_at(self._delivery.speed, self._delivery.angle)
            self.delivery_picked.emit(self.delivery_at(here + step))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.picking_finished.emit()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._cache.draw(painter, self.advice, self.stale, self._best, self.hasFocus(), theme_colours())
            if self.advice and self._delivery:
                self._paint_delivery(painter, self._delivery)

    def _paint_map(self, painter: QPainter) -> None:
        field, theme = self.plot_rect, theme_colours()
        painter.fillRect(field, QColor(theme.base))
        if self.advice:
            painter.setOpacity(0.5 if self.stale else 1.0)
            # The first and last values lie on the edges, so half a cell is left out all round.
            painter.drawImage(field, self._image, QRectF(self._image.rect()).adjusted(0.5, 0.5, -0.5, -0.5))
            painter.setOpacity(1.0)
            self._paint_scales(painter, self.advice)
            self._paint_best(painter, self.advice)
        painter.setPen(QColor(theme.accent if self.hasFocus() else theme.line))
        painter.drawRect(field.adjusted(-0.5, -0.5, 0.5, 0.5))

    def tooltip_at(self, point: QPointF) -> str:
        if not (self.advice and self.plot_rect.contains(point)):
            return ""
        delivery = self.delivery_at(point)
        words = phrase("Coach", "{speed}, aimed {angle}: {value} points. Click to line it up.").format(
            speed=Quantity(delivery.speed, SPEED, 3),
            angle=Quantity(delivery.angle, ANGLE, 3),
            value=format_points(self._formatter, expected_points(self.advice, delivery) or 0.0),
        )
        return self._formatter.format(words)

    def _paint_scales(self, painter: QPainter, advice: Advice) -> None:
        field, line, fixed, align = self.plot_rect, self.fontMetrics().height(), self._formatter.fixed, Qt.AlignmentFlag
        painter.setPen(QColor(theme_colours().muted))
        for share in np.linspace(0, 1, SPEED_TICKS).tolist():
            text = fixed(value_at_fraction(advice.speeds, share), 2) + (f" {SPEED.si}" if share == 1 else "")
            box = QRectF(field.left() + share * field.width() - 40, field.bottom() + 2, 80, line)
            painter.drawText(box, align.AlignCenter, text)
        for share in np.linspace(0, 1, AIM_TICKS).tolist():
            box = QRectF(0, field.bottom() - line - share * (field.height() - line), field.left() - 3, line)
            degrees = math.degrees(value_at_fraction(advice.angles, share))
            painter.drawText(box, align.AlignRight, f"{fixed(degrees, 1)}°")
        key = QRectF(field.right() + 4, field.top(), KEY_WIDTH, field.height())
        painter.drawImage(key, self._key)
        beside = QRectF(key.topRight(), QPointF(self.width(), key.bottom())).adjusted(2, 0, 0, 0)
        painter.drawText(beside, align.AlignTop, format_points(self._formatter, float(advice.values.max())))
        painter.drawText(beside, align.AlignBottom, format_points(self._formatter, float(advice.values.min())))

    def _paint_best(self, painter: QPainter, advice: Advice) -> None:
        """Number the suggestions that have the same start and spin as the map."""
        for number, suggestion in enumerate(self._best, 1):
            own = suggestion.delivery
            if own._replace(speed=0, angle=0) == advice.origin._replace(speed=0, angle=0):
                paint_caption(painter, self.pixel_at(own.speed, own.angle) - QPointF(0, 13), str(number), bold=True)

    def _paint_delivery(self, painter: QPainter, delivery: Delivery) -> None:
        """Paint a cross at the delivery, in an ellipse of one standard deviation of the hand's error."""
        speed, angle = delivery.speed, delivery.angle
        at, hand = self.pixel_at(speed, angle), self._hand
        corners = (self.pixel_at(speed * (1 + sign * hand.speed), angle + sign * hand.aim) for sign in (-1, 1))
        spread = QRectF(*corners).normalized()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width in ((QColor(0, 0, 0, 170), 3.2), (QColor("white"), 1.3)):
            painter.setPen(QPen(colour, width))
            painter.drawEllipse(spread)
            for arm in (QPointF(4, 0), QPointF(0, 4)):
                painter.drawLine(at - arm, at + arm)
