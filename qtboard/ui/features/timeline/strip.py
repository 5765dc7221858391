"""Paints the timeline. The cost depends on its width in pixels, not on the length of the match."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from qtboard.match.events import Mark
from qtboard.replay.landmarks import EventIndex
from qtboard.ui.features.timeline.glyphs import (
    GLYPH_SIZE,
    GLYPHS,
    TimelineMarker,
    mark_colour,
    paint_glyph,
    side_letter,
)
from qtboard.ui.features.timeline.ruler import VisibleRange, format_match_time
from qtboard.ui.theme import side_colour, theme_colours
from qtboard.ui.voice import LocaleFormatter

INSET = 9  # px at each end, so that a mark there is whole
LABELS = 12  # px for the times, under the band
LABEL_ROOM = 75  # px
GLYPH_PITCH = 4  # px; nearer marks of one kind are drawn as one
PASSAGE_OPACITY = 105  # of 255
_IMPACTS = (Mark.CONTACT, Mark.WALL, Mark.FALL)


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
            x, text = round(self.x_at(time)), format_match_time(time, formatter, decimals)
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
        edges = np.linspace(self.visible_range.start, self.visible_range.start + self.visible_range.span, columns + 1)
        edges[0] -= 1e-9
        passages, impacts = np.zeros(columns, np.uint32), np.zeros(columns, np.intp)
        latest, opened = np.full(columns, -np.inf), np.zeros(columns, bool)
        for (mark, side), series in landmarks.series.items():
            if mark in _IMPACTS and series.times:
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
        edges = np.linspace(
            visible_range.start - 1e-9, visible_range.start + visible_range.span, self.width // GLYPH_PITCH + 2
        )
        for shown, glyph in GLYPHS.items():
            for (mark, side), series in landmarks.series.items():
                if mark is shown and series.times:
                    colour, letter, ranks = mark_colour(mark, side), side_letter(mark, side), series.counts_until(edges)
                    for rank in ranks[:-1][np.diff(ranks) > 0].tolist():
                        paint_glyph(painter, self.x_at(series.times[rank]), GLYPH_SIZE / 2, glyph, colour, letter)
        for marker in markers:
            if visible_range.start <= marker.time <= visible_range.start + visible_range.span:
                paint_glyph(
                    painter,
                    self.x_at(marker.time),
                    GLYPH_SIZE / 2,
                    marker.glyph,
                    getattr(theme_colours(), marker.colour_name),
                    marker.letter,
                )

    def paint_playhead(self, painter: QPainter, time: float) -> None:
        x, top = self.x_at(time), self.band.top()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme_colours().accent))
        painter.drawRect(QRectF(x - 1, top - 2, 2, self.height - top))
        painter.drawPolygon([QPointF(x - 5, self.height), QPointF(x, self.height - 8), QPointF(x + 5, self.height)])
