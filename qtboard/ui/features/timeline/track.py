"""The timeline's slider."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from qtboard.ui.director import MatchController
from qtboard.ui.features.timeline.glyphs import GLYPH_SIZE, GLYPHS, TimelineMarker, event_tooltip
from qtboard.ui.features.timeline.ruler import VisibleRange, format_match_time
from qtboard.ui.features.timeline.strip import TimelinePainter
from qtboard.ui.features.timeline.transport import PlaybackController
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.theme import theme_colours
from qtboard.ui.voice import LocaleFormatter, plain_tooltip

SLIDER_HEIGHT = 38  # px
NEAR = 6  # px from a mark that still point at it
NOTCH_ZOOM = 1.5
NOTCH_PAN = 0.15  # of the view
TIP_LINES, TIP_LENGTH = 6, 300  # lines, and characters of each


class TimelineSlider(QWidget):
    """Shows the whole match, to seek by dragging and zoom with the wheel. All but the playhead is a cached pixmap."""

    def __init__(self, controller: MatchController, playback: PlaybackController, formatter: LocaleFormatter) -> None:
        super().__init__()
        self.visible_range = VisibleRange()
        self._controller = controller
        self._playback = playback
        self._formatter = formatter
        self._markers: dict[str, tuple[TimelineMarker, ...]] = {}
        self._pixmap = QPixmap()
        self._cache_key: object = None
        self._time = 0.0
        self.setAccessibleName(self.tr("Timeline"))
        self.setAccessibleDescription(self.tr("Left and Right step by a tick, and with Shift by an event."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, SLIDER_HEIGHT)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        controller.match_changed.connect(self._reset)
        controller.moment_changed.connect(self._follow_playhead)

    @property
    def timeline_painter(self) -> TimelinePainter:
        return TimelinePainter(self.width(), self.height(), self.visible_range)

    @property
    def markers(self) -> list[TimelineMarker]:
        return [
            marker
            for markers in self._markers.values()
            for marker in markers
            if marker.time <= self._controller.reveal_limit
        ]

    def set_markers(self, layer: str, markers: Iterable[TimelineMarker]) -> None:
        """Replace one layer's markers. Each shows only once play has reached it, and all go when the match changes."""
        self._markers[layer] = tuple(markers)
        self.update()

    def zoom(self, factor: float, about: float | None = None) -> None:
        self.visible_range.zoom(factor, self._time if about is None else about)
        self.update()

    def tooltip_at(self, x: float) -> str:
        """Return the tooltip for a pixel: its time and the events near it, the most important first."""
        timeline_painter, controller = self.timeline_painter, self._controller
        time, first, last = (timeline_painter.time_at(x + reach) for reach in (0, -NEAR, NEAR))
        if not last >= -1e-9 or first > self._controller.reveal_limit:
            return ""
        moment = controller.line.moment(min(time, self._controller.reveal_limit))
        place = controller.game.display(moment.regime, controller.lineup, moment.state).progress
        events = self._playback.landmarks().between(first, last)
        events.sort(key=lambda event: (event.mark not in GLYPHS, abs(event.time - time)))
        pinned = [marker.text for marker in self.markers if first <= marker.time <= last]
        words = (*pinned, *(event_tooltip(controller.recording, event) for event in events[: 4 * TIP_LINES]))
        lines = list(dict.fromkeys(self._formatter.format(each)[:TIP_LENGTH] for each in words if each))[:TIP_LINES]
        return "\n".join(
            [f"{format_match_time(moment.time, self._formatter)} · {self._formatter.format(place)}", *lines]
        )

    def sizeHint(self) -> QSize:
        return QSize(600, SLIDER_HEIGHT)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tooltip(self.tooltip_at(event.x())), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline_painter, theme = self.timeline_painter, theme_colours()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._background(timeline_painter))
            unplayed = QRectF(timeline_painter.band)
            unplayed.setLeft(max(timeline_painter.x_at(self._controller.reveal_limit), unplayed.left()))
            if unplayed.width() > 0:
                painter.fillRect(unplayed, QColor(theme.window))
            timeline_painter.paint_playhead(painter, self._time)
            if self.hasFocus():
                painter.setPen(QColor(theme.accent))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._playback.seek(self._time_under(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            # Past either end the view creeps along with the playhead, and does not turn a page at every move.
            visible_range = self.visible_range
            time = min(max(self.timeline_painter.time_at(event.position().x()), 0.0), self._controller.reveal_limit)
            visible_range.set_range(
                min(max(visible_range.start, time - visible_range.span * (1 - 1e-9)), time), visible_range.span
            )
            self._playback.seek(time)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            shift = (turn.x() or turn.y()) / WHEEL_NOTCH * NOTCH_PAN * self.visible_range.span
            self.visible_range.set_range(self.visible_range.start - shift, self.visible_range.span)
            self.update()
        else:
            self.zoom(NOTCH_ZOOM ** (turn.y() / WHEEL_NOTCH), self.timeline_painter.time_at(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._playback.handle_arrow_key(event))

    def _time_under(self, point: QPointF) -> float:
        """Return the time at a point, snapped to a symbol's exact time if the point is on one."""
        time, first, last = (self.timeline_painter.time_at(point.x() + reach) for reach in (0, -NEAR, NEAR))
        if point.y() > GLYPH_SIZE:
            return time
        marked = [event.time for event in self._playback.landmarks().between(first, last, GLYPHS)]
        marked += [marker.time for marker in self.markers if first <= marker.time <= last]
        return min(marked, key=lambda each: abs(each - time), default=time)

    def _background(self, timeline_painter: TimelinePainter) -> QPixmap:
        landmarks, markers, ratio = self._playback.landmarks(), self.markers, self.devicePixelRatioF()
        wanted = (
            self._playback.revision,
            markers,
            self.size(),
            ratio,
            theme_colours(),
            *vars(self.visible_range).values(),
        )
        if wanted != self._cache_key:
            self._cache_key = wanted
            self._pixmap = QPixmap(self.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(QColor(theme_colours().base))
            with QPainter(self._pixmap) as painter:
                painter.fillRect(timeline_painter.band, QColor(theme_colours().window))
                timeline_painter.paint_times(painter, self._formatter)
                timeline_painter.paint_band(painter, landmarks)
                timeline_painter.paint_glyphs(painter, landmarks, markers)
        return self._pixmap

    def _reset(self) -> None:
        self._markers.clear()
        self.visible_range = VisibleRange()

    def _follow_playhead(self) -> None:
        self.visible_range.extend_to(self._controller.reveal_limit)
        if self._time != self._controller.moment.time:
            self._time = self._controller.moment.time
            self.visible_range.scroll_to(self._time)
        self.update()
