"""The timeline's slider, its visible range and its painting, whose cost does not grow with the match's length."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from qtboard.match.events import IMPACTS, Mark
from qtboard.replay.event_index import EventIndex
from qtboard.ui.docks.timeline.markers import (
    GLYPH_SIZE,
    GLYPHS,
    TimelineMarker,
    event_tooltip,
    mark_colour,
    paint_glyph,
    side_letter,
)
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.theme import side_colour, theme_colours
from qtboard.ui.widgets.controls import ChartWidget, theme_colour
from qtboard.ui.widgets.pixmap_cache import PixmapCache

MIN_TOTAL = 30.0  # s that the timeline spans before there is that much play
GROWTH = 1.15  # the total grows in steps, so that the symbols do not move in every frame
NARROWEST = 0.25  # s
PAGE_LEAD = 0.1  # fraction of the view left behind the playhead after scrolling to it
_STEPS = (0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)  # s

INSET = 9  # px at each end, so that a mark there is whole
LABELS = 12  # px for the times, under the band
LABEL_ROOM = 75  # px
GLYPH_PITCH = 4  # px; nearer marks of one kind are drawn as one
PASSAGE_OPACITY = 105  # of 255

SLIDER_HEIGHT = 38  # px
NEAR = 6  # px within which the pointer counts as on a symbol
NOTCH_ZOOM = 1.5
NOTCH_PAN = 0.15  # of the view
TIP_LINES, TIP_LENGTH = 6, 300  # lines, and characters of each


@dataclass
class VisibleRange:
    """The visible part of the timeline: `span` seconds from `start`, of a `total` a little longer than the match."""

    total: float = MIN_TOTAL
    start: float = 0.0
    span: float = MIN_TOTAL

    @property
    def stop(self) -> float:
        return self.start + self.span

    @property
    def zoomed(self) -> bool:
        return self.span < self.total

    def extend_to(self, duration: float) -> None:
        """Grow the total to contain a match of this duration, keeping any zoom."""
        zoomed = self.zoomed
        self.total = MIN_TOTAL * GROWTH ** math.ceil(math.log(max(duration / MIN_TOTAL, 1.0), GROWTH))
        self.set_range(self.start, self.span if zoomed else self.total)

    def set_range(self, start: float, span: float) -> None:
        self.span = min(max(span, NARROWEST), self.total)
        self.start = min(max(start, 0.0), self.total - self.span)

    def zoom(self, factor: float, about: float) -> None:
        """Zoom by a factor, keeping the time `about` at the same place."""
        span = min(max(self.span / factor, NARROWEST), self.total)
        self.set_range(about - (about - self.start) * span / self.span, span)

    def scroll_to(self, time: float) -> None:
        """Scroll by a page if this time is out of view."""
        if time > self.stop:
            self.set_range(time - PAGE_LEAD * self.span, self.span)
        elif time < self.start:
            self.set_range(time - (1 - PAGE_LEAD) * self.span, self.span)

    def ticks(self, most: int) -> tuple[list[float], int]:
        """Return up to about `most` round times in view, and the number of decimals needed to tell them apart."""
        least = self.span / max(most, 1)
        step = next((step for step in _STEPS if step >= least), math.ceil(least / _STEPS[-1]) * _STEPS[-1])
        counts = range(math.ceil(self.start / step), math.floor(self.stop / step) + 1)
        return [count * step for count in counts], max(0, -math.floor(math.log10(step)))


@dataclass(frozen=True)
class TimelinePainter:
    """Lays out and paints the timeline: symbols at the top, a band of shots and rallies, and times at the bottom."""

    width: int
    height: int
    visible_range: VisibleRange

    @cached_property
    def band(self) -> QRectF:
        return QRectF(INSET, GLYPH_SIZE, max(self.width - 2 * INSET, 1), max(self.height - GLYPH_SIZE - LABELS, 4))

    def x_at(self, time: float) -> float:
        return INSET + (time - self.visible_range.start) / self.visible_range.span * self.band.width()

    def time_at(self, x: float) -> float:
        return self.visible_range.start + (x - INSET) / self.band.width() * self.visible_range.span

    def paint_times(self, painter: QPainter, formatter: LocaleFormatter) -> None:
        theme, visible_range = theme_colours(), self.visible_range
        font = painter.font()
        font.setPixelSize(LABELS - 2)
        painter.setFont(font)
        painter.setPen(QColor(theme.muted))
        times, decimals = visible_range.ticks(self.width // LABEL_ROOM)
        for time in times:
            x, text = round(self.x_at(time)), formatter.match_time(time, decimals)
            painter.fillRect(QRectF(x, self.band.bottom(), 1, 5), QColor(theme.line))
            if x + 3 + painter.fontMetrics().horizontalAdvance(text) < self.width:
                painter.drawText(QPointF(x + 3, self.height - 2), text)
        if visible_range.zoomed:
            scale = self.width / visible_range.total
            thumb = QRectF(visible_range.start * scale, self.height - 2, max(visible_range.span * scale, 6), 2)
            painter.fillRect(thumb, QColor(theme.accent))

    def paint_band(self, painter: QPainter, landmarks: EventIndex) -> None:
        """Paint each shot or rally in the colour of the side that started it, with a tick for each impact."""
        band = self.band
        columns = int(band.width())
        edges = np.linspace(self.visible_range.start, self.visible_range.stop, columns + 1)
        edges[0] -= 1e-9
        passages, impacts = np.zeros(columns, np.uint32), np.zeros(columns, np.intp)
        latest, opened = np.full(columns, -np.inf), np.zeros(columns, bool)
        for (mark, side), series in landmarks.series.items():
            if mark in IMPACTS and series.times:
                impacts += np.diff(series.counts_until(edges))
            elif mark is Mark.START and series.times:
                ranks = series.counts_until(edges)
                began = np.where(ranks[1:] > 0, np.frombuffer(series.times)[ranks[1:] - 1], -np.inf)
                passages[began > latest] = side_colour(side).rgb() & 0xFFFFFF | PASSAGE_OPACITY << 24
                latest = np.maximum(latest, began)
                opened |= np.diff(ranks) > 0
        passages[opened] |= 0xFF000000
        painter.drawImage(band, QImage(passages.data, columns, 1, QImage.Format.Format_ARGB32))
        # Where impacts crowd together they fade to a texture, which does not hide the rest.
        strength = 210 * (1 - 0.8 * np.count_nonzero(impacts) / columns) * np.sqrt(impacts / max(impacts.max(), 1))
        ticks = strength.astype(np.uint32) << 24 | np.uint32(QColor(theme_colours().text).rgb() & 0xFFFFFF)
        middle = band.adjusted(0, band.height() // 4, 0, -(band.height() // 4))
        painter.drawImage(middle, QImage(ticks.data, columns, 1, QImage.Format.Format_ARGB32))

    def paint_glyphs(self, painter: QPainter, landmarks: EventIndex, markers: Iterable[TimelineMarker]) -> None:
        visible_range = self.visible_range
        edges = np.linspace(visible_range.start - 1e-9, visible_range.stop, self.width // GLYPH_PITCH + 2)
        for shown, glyph in GLYPHS.items():
            for (mark, side), series in landmarks.series.items():
                if mark is shown and series.times:
                    colour, letter, ranks = mark_colour(mark, side), side_letter(mark, side), series.counts_until(edges)
                    for rank in ranks[:-1][np.diff(ranks) > 0].tolist():
                        paint_glyph(painter, self.x_at(series.times[rank]), GLYPH_SIZE / 2, glyph, colour, letter)
        for marker in markers:
            if visible_range.start <= marker.time <= visible_range.stop:
                colour = getattr(theme_colours(), marker.colour_name)
                paint_glyph(painter, self.x_at(marker.time), GLYPH_SIZE / 2, marker.glyph, colour, marker.letter)

    def paint_playhead(self, painter: QPainter, time: float) -> None:
        x, top = self.x_at(time), self.band.top()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme_colours().accent))
        # It ends with the band, so that it covers none of the times below.
        bottom = self.band.bottom() + 1
        painter.drawRect(QRectF(x - 1, top - 2, 2, bottom - top + 2))
        painter.drawPolygon([QPointF(x - 5, bottom), QPointF(x, bottom - 7), QPointF(x + 5, bottom)])


class TimelineSlider(ChartWidget):
    """Shows the whole match, to seek by dragging and zoom with the wheel. All but the playhead is a cached pixmap."""

    def __init__(self, controller: MatchController, playback: PlaybackController, formatter: LocaleFormatter) -> None:
        super().__init__()
        self.visible_range = VisibleRange()
        self._controller = controller
        self._playback = playback
        self._formatter = formatter
        self._markers: dict[str, tuple[TimelineMarker, ...]] = {}
        self._cache = PixmapCache(self, self._paint_background)
        self._time = 0.0
        self.setAccessibleName(self.tr("Timeline"))
        self.setAccessibleDescription(self.tr("Left and Right step by a tick, and with Shift by an event."))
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
        limit = self._controller.reveal_limit
        return [marker for layer in self._markers.values() for marker in layer if marker.time <= limit]

    def set_markers(self, layer: str, markers: Iterable[TimelineMarker]) -> None:
        """Replace one layer's markers. Each shows only once play has reached it, and all go when the match changes."""
        self._markers[layer] = tuple(markers)
        self.update()

    def zoom(self, factor: float, about: float | None = None) -> None:
        self.visible_range.zoom(factor, self._time if about is None else about)
        self.update()

    def tooltip_at(self, point: QPointF) -> str:
        """Return the tooltip for a pixel: its time and the events near it, the most important first."""
        timeline_painter, controller = self.timeline_painter, self._controller
        time, first, last = (timeline_painter.time_at(point.x() + reach) for reach in (0, -NEAR, NEAR))
        if not last >= -1e-9 or first > self._controller.reveal_limit:
            return ""
        moment = controller.line.moment(min(time, self._controller.reveal_limit))
        place = controller.game.display(moment.regime, controller.lineup, moment.state).progress
        events = self._playback.landmarks().between(first, last)
        events.sort(key=lambda event: (event.mark not in GLYPHS, abs(event.time - time)))
        pinned = [marker.text for marker in self.markers if first <= marker.time <= last]
        words = (*pinned, *(event_tooltip(controller.recording, event) for event in events[: 4 * TIP_LINES]))
        lines = list(dict.fromkeys(self._formatter.format(each)[:TIP_LENGTH] for each in words if each))[:TIP_LINES]
        heading = f"{self._formatter.match_time(moment.time)} · {self._formatter.format(place)}"
        return "\n".join([heading, *lines])

    def sizeHint(self) -> QSize:
        return QSize(600, SLIDER_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline_painter, theme = self.timeline_painter, theme_colours()
        self._playback.landmarks()  # brings `revision` up to date
        with QPainter(self) as painter:
            self._cache.draw(painter, self._playback.revision, self.markers, theme, replace(self.visible_range))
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
            start = min(max(visible_range.start, time - visible_range.span * (1 - 1e-9)), time)
            visible_range.set_range(start, visible_range.span)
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

    def _paint_background(self, painter: QPainter) -> None:
        timeline_painter, landmarks = self.timeline_painter, self._playback.landmarks()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.fillRect(self.rect(), theme_colour("base"))
        painter.fillRect(timeline_painter.band, theme_colour("window"))
        timeline_painter.paint_times(painter, self._formatter)
        timeline_painter.paint_band(painter, landmarks)
        timeline_painter.paint_glyphs(painter, landmarks, self.markers)

    def _reset(self) -> None:
        self._markers.clear()
        self.visible_range = VisibleRange()

    def _follow_playhead(self) -> None:
        self.visible_range.extend_to(self._controller.reveal_limit)
        if self._time != self._controller.moment.time:
            self._time = self._controller.moment.time
            self.visible_range.scroll_to(self._time)
        self.update()
