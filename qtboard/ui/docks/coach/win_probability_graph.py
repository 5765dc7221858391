"""The graph of win probability through the match."""

from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from qtboard.core.phrases import phrase
from qtboard.match.players import Side
from qtboard.ui.docks.coach.advice import percent
from qtboard.ui.formatter import plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import side_colour, theme_colours

PLOT_HEIGHT = 52  # px
LEAST_SPAN = 60.0  # s
FILL_ALPHA = 110  # of 255
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class WinProbabilityGraph(QWidget):
    """Plots red's win probability against time: red leads above the middle, and blue below. A click seeks."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._controller, self._to_text = window.controller, window.formatter.format
        self._times: list[float] = []
        self._probabilities: list[float] = []
        self._index = -1
        self.setAccessibleName(self.tr("Chance to win"))
        use = self.tr("Each side's chance to win, after each shot. Click to go to a moment.")
        assumed = self.tr("It uses a named player's rating. Until there is one, the curve is that of two equals.")
        self.setToolTip(plain_tooltip(f"{use}\n{assumed}"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(PLOT_HEIGHT + self.fontMetrics().height() + 4)
        window.controller.moment_changed.connect(self._follow_playhead)

    @property
    def plot_rect(self) -> QRectF:
        return QRectF(self.rect()).adjusted(4, self.fontMetrics().height() + 2, -4, -2)

    @property
    def probability(self) -> float | None:
        """Red's win probability at the playhead, or None if it is not known."""
        return self._probabilities[self._index] if self._index >= 0 else None

    def set_probabilities(self, probabilities: Sequence[tuple[float, float]]) -> None:
        """Plot these pairs of match time and red's win probability."""
        self._times, self._probabilities = [time for time, _ in probabilities], [chance for _, chance in probabilities]
        self._follow_playhead(changed=True)

    def x_at(self, time: float) -> float:
        return self.plot_rect.left() + self.plot_rect.width() * time / max([LEAST_SPAN, *self._times[-1:]])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._times and event.buttons() & Qt.MouseButton.LeftButton:
            time = (event.position().x() - self.x_at(0)) / (self.x_at(1) - self.x_at(0))
            self._controller.seek(min(self._times, key=lambda each: abs(each - time)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction, now = _ARROWS.get(event.key(), 0), self._controller.moment.time
        if ahead := [time for time in self._times if direction * (time - now) > 0]:
            self._controller.seek(ahead[0 if direction > 0 else -1])
        event.setAccepted(bool(direction))

    def paintEvent(self, event: QPaintEvent) -> None:
        field, theme, align = self.plot_rect, theme_colours(), Qt.AlignmentFlag
        heading = QRectF(field.left(), 0, field.width(), field.top())
        with QPainter(self) as painter:
            painter.fillRect(field, QColor(theme.base))
            painter.setPen(QColor(theme.muted))
            painter.drawText(heading, align.AlignCenter, self._heading())
            for side, text in self._side_labels().items():
                painter.setPen(side_colour(side))
                end = align.AlignRight if side.slot else align.AlignLeft
                painter.drawText(heading, align.AlignVCenter | end, text)
            painter.setPen(QColor(theme.line))
            painter.drawLine(QPointF(field.left(), field.center().y()), QPointF(field.right(), field.center().y()))
            if self.hasFocus():
                painter.setPen(QColor(theme.accent))
                painter.drawRect(field)
            if self._times:
                self._paint_curve(painter, field)

    def _paint_curve(self, painter: QPainter, field: QRectF) -> None:
        left, rate, middle = field.left(), self.x_at(1) - self.x_at(0), field.center().y()
        bottom, height = field.bottom(), field.height()
        pairs = zip(self._times, self._probabilities, strict=True)
        curve = [QPointF(left + rate * time, bottom - height * chance) for time, chance in pairs]
        area = QPolygonF([QPointF(curve[0].x(), middle), *curve, QPointF(curve[-1].x(), middle)])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for side, top in ((Side.RED, field.top()), (Side.BLUE, middle)):
            fill = side_colour(side)
            fill.setAlpha(FILL_ALPHA)
            painter.setClipRect(QRectF(left, top, field.width(), height / 2))
            painter.setBrush(fill)
            painter.drawPolygon(area)
        painter.setClipping(False)
        painter.setPen(QPen(QColor(theme_colours().text), 1.0))
        painter.drawPolyline(curve)
        if self._index >= 0:
            at = curve[self._index]
            painter.setPen(QColor(theme_colours().accent))
            painter.setBrush(QColor(theme_colours().accent))
            painter.drawLine(QPointF(at.x(), field.top()), QPointF(at.x(), bottom))
            painter.drawEllipse(at, 2.5, 2.5)

    def _heading(self) -> str:
        return self.accessibleName() if self._controller.lineup.comparable else self.tr("Chance to win: not known yet")

    def _side_labels(self) -> dict[Side, str]:
        if self.probability is None or not self._controller.lineup.comparable:
            return {}
        red, words = percent(self.probability).value, phrase("Coach", "{side} {chance}")
        shares = {Side.RED: red, Side.BLUE: 1 - red}
        return {
            side: self._to_text(words.format(side=self._name(side), chance=percent(share)))
            for side, share in shares.items()
        }

    def _name(self, side: Side) -> str:
        """Return a side's name, or its colour if that would not fit beside the heading."""
        name, width = self._to_text(self._controller.lineup.team(side)), self.fontMetrics().horizontalAdvance
        fits = 2 * width(f"{name} 100 % ") + width(self._heading()) <= self.plot_rect.width()
        return name if fits else self._to_text(side.label)

    def _follow_playhead(self, changed: bool = False) -> None:
        index = bisect_right(self._times, self._controller.moment.time) - 1
        if changed or index != self._index:
            self._index = index
            self.setAccessibleDescription(", ".join(self._side_labels().values()) or self._heading())
            self.update()
