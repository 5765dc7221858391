"""Paints the timeline's marks. The work depends on the width in pixels, and not on the length of the match."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from qtboard.match.events import Mark
from qtboard.replay.landmarks import Landmarks
from qtboard.ui.features.timeline.glyphs import GLYPHS, SIZE, Pin, mark_colour, side_letter, stamp
from qtboard.ui.features.timeline.ruler import Ruler, clock_text
from qtboard.ui.theme import side_colour, tones
from qtboard.ui.voice import WindowVoice

INSET = 9  # px at each end, so that a mark there is whole
LABELS = 12  # px for the times, under the band
LABEL_ROOM = 75  # px
GLYPH_PITCH = 4  # px; nearer marks of one kind are drawn as one
PASSAGE_OPACITY = 105  # of 255
_IMPACTS = (Mark.CONTACT, Mark.WALL, Mark.FALL)


@dataclass(frozen=True)
class Strip:
    """Glyphs stand above a band of shots and rallies, with the time under it."""

    width: int
    height: int
    ruler: Ruler

    @cached_property
    def band(self) -> QRectF:
        return QRectF(INSET, SIZE, max(self.width - 2 * INSET, 1), max(self.height - SIZE - LABELS, 4))

    def x_at(self, time: float) -> float:
        return INSET + (time - self.ruler.start) / self.ruler.span * self.band.width()

    def time_at(self, x: float) -> float:
        return self.ruler.start + (x - INSET) / self.band.width() * self.ruler.span

    def paint_times(self, painter: QPainter, voice: WindowVoice) -> None:
        shades, ruler = tones(), self.ruler
        font = painter.font()
        font.setPixelSize(LABELS - 2)
        painter.setFont(font)
        painter.setPen(QColor(shades.muted))
        times, decimals = ruler.ticks(self.width // LABEL_ROOM)
        for time in times:
            x, text = round(self.x_at(time)), clock_text(time, voice, decimals)
            painter.fillRect(QRectF(x, self.band.bottom(), 1, 5), QColor(shades.line))
            if x + 3 + painter.fontMetrics().horizontalAdvance(text) < self.width:
                painter.drawText(QPointF(x + 3, self.height - 2), text)
        if ruler.zoomed:
            scale = self.width / ruler.whole
            thumb = QRectF(ruler.start * scale, self.height - 2, max(ruler.span * scale, 6), 2)
            painter.fillRect(thumb, QColor(shades.accent))

    def paint_band(self, painter: QPainter, landmarks: Landmarks) -> None:
        """Each shot or rally has the colour of the side that opened it, and each impact is a tick."""
        band = self.band
        columns = int(band.width())
        edges = np.linspace(self.ruler.start, self.ruler.start + self.ruler.span, columns + 1)
        edges[0] -= 1e-9
        passages, impacts = np.zeros(columns, np.uint32), np.zeros(columns, np.intp)
        latest, opened = np.full(columns, -np.inf), np.zeros(columns, bool)
        for (mark, side), series in landmarks.series.items():
            if mark in _IMPACTS and series.times:
                impacts += np.diff(series.ranks(edges))
            elif mark is Mark.START and series.times:
                ranks = series.ranks(edges)
                began = np.where(ranks[1:] > 0, np.frombuffer(series.times)[ranks[1:] - 1], -np.inf)
                passages[began > latest] = side_colour(side).rgb() & 0xFFFFFF | PASSAGE_OPACITY << 24
                latest = np.maximum(latest, began)
                opened |= np.diff(ranks) > 0
        passages[opened] |= 0xFF000000
        painter.drawImage(band, QImage(passages.data, columns, 1, QImage.Format.Format_ARGB32))
        # Where impacts crowd together they fade to a texture, which does not hide the rest.
        strength = 210 * (1 - 0.8 * np.count_nonzero(impacts) / columns) * np.sqrt(impacts / max(impacts.max(), 1))
        ticks = strength.astype(np.uint32) << 24 | np.uint32(QColor(tones().text).rgb() & 0xFFFFFF)
        middle = band.adjusted(0, band.height() // 4, 0, -(band.height() // 4))
        painter.drawImage(middle, QImage(ticks.data, columns, 1, QImage.Format.Format_ARGB32))

    def paint_glyphs(self, painter: QPainter, landmarks: Landmarks, pins: Iterable[Pin]) -> None:
        ruler = self.ruler
        edges = np.linspace(ruler.start - 1e-9, ruler.start + ruler.span, self.width // GLYPH_PITCH + 2)
        for shown, glyph in GLYPHS.items():
            for (mark, side), series in landmarks.series.items():
                if mark is shown and series.times:
                    colour, letter, ranks = mark_colour(mark, side), side_letter(mark, side), series.ranks(edges)
                    for rank in ranks[:-1][np.diff(ranks) > 0].tolist():
                        stamp(painter, self.x_at(series.times[rank]), SIZE / 2, glyph, colour, letter)
        for pin in pins:
            if ruler.start <= pin.time <= ruler.start + ruler.span:
                stamp(painter, self.x_at(pin.time), SIZE / 2, pin.glyph, getattr(tones(), pin.tone), pin.letter)

    def paint_playhead(self, painter: QPainter, time: float) -> None:
        x, top = self.x_at(time), self.band.top()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(tones().accent))
        painter.drawRect(QRectF(x - 1, top - 2, 2, self.height - top))
        painter.drawPolygon([QPointF(x - 5, self.height), QPointF(x, self.height - 8), QPointF(x + 5, self.height)])
