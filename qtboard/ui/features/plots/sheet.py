"""The cached image of the plots, and what is painted over it in each frame: new samples, the cursor and values."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from qtboard.match.events import Event, Mark
from qtboard.replay.channels import Channel
from qtboard.ui.features.plots.page import TimeRange, Trace, TraceKey
from qtboard.ui.features.timeline.glyphs import GLYPHS, mark_colour, paint_glyph, side_letter
from qtboard.ui.theme import theme_colours
from qtboard.ui.voice import LocaleFormatter

MARGINS = 36, 22, 14, 17  # px left of each plot, above, right and below
LEGEND_WIDTH = 128  # px
SWATCH = 16  # px
LEAST_WIDTH, LEAST_HEIGHT = 330, 115  # px; narrower plots go into rows, if there is the height for it
IMPACTS = {Mark.CONTACT: 8, Mark.FALL: 8, Mark.WALL: 4}  # px that each one's tick is tall
MARKED = (*IMPACTS, *GLYPHS)


def plot_rects(size: QSize, count: int) -> list[QRectF]:
    """Divide the area left of the legend into a rectangle for each of `count` plots."""
    width = max(size.width() - LEGEND_WIDTH, 100)
    rows = max(1, min(math.ceil(count * LEAST_WIDTH / width), size.height() // LEAST_HEIGHT, count))
    columns = math.ceil(count / rows)
    across, down = width // columns, size.height() // math.ceil(count / columns)
    left, top, right, bottom = MARGINS
    inner = max(across - left - right, 10), max(down - top - bottom, 10)
    return [QRectF(index % columns * across + left, index // columns * down + top, *inner) for index in range(count)]


@dataclass(frozen=True)
class Plot:
    """One channel's plot: its rectangle, vertical limits and curves."""

    channel: Channel
    title: str
    frame: QRectF
    limits: tuple[float, float]
    traces: Sequence[Trace]

    def y_at(self, value: float) -> float:
        low, high = self.limits
        return self.frame.bottom() - (value - low) / (high - low) * self.frame.height()

    def can_extend(self, traces: Sequence[Trace]) -> bool:
        """True if these later samples fit the present axis and legend."""
        trace_keys = {trace.trace_key for trace in self.traces}
        return all(
            trace.trace_key in trace_keys and not (np.abs(trace.values) > self.limits[1]).any() for trace in traces
        )


@dataclass(frozen=True)
class RenderedPlots:
    """The cached image of all the plots, with the layout that converts between times and pixels."""

    time_range: TimeRange
    plots: Sequence[Plot]
    pens: Mapping[TraceKey, QPen]
    picture: QPixmap

    def x_at(self, plot: Plot, time: float) -> float:
        return (
            plot.frame.left()
            + (time - self.time_range.start) / (self.time_range.stop - self.time_range.start) * plot.frame.width()
        )

    def time_at(self, plot: Plot, x: float) -> float:
        return self.time_range.start + (x - plot.frame.left()) / plot.frame.width() * (
            self.time_range.stop - self.time_range.start
        )

    def plot_near(self, point: QPointF) -> Plot:
        return min(self.plots, key=lambda plot: (plot.frame.center() - point).manhattanLength())

    def paint_titles(self, painter: QPainter) -> None:
        painter.setPen(QColor(theme_colours().text))
        for plot in self.plots:
            header = _header(plot)
            title = painter.fontMetrics().elidedText(plot.title, Qt.TextElideMode.ElideRight, int(header.width()))
            painter.drawText(header, Qt.AlignmentFlag.AlignVCenter, title)

    def paint_legend(self, painter: QPainter, names: Mapping[TraceKey, str], box: QRectF) -> None:
        metrics = painter.fontMetrics()
        pitch = max(min(metrics.height() + 1, box.height() / max(len(names), 1)), metrics.ascent() - 1)
        for index, (trace_key, name) in enumerate(names.items()):
            row = QRectF(box.left(), box.top() + index * pitch, box.width(), pitch)
            painter.setPen(_bold(self.pens[trace_key]))
            painter.drawLine(QLineF(row.left(), round(row.center().y()), row.left() + SWATCH, round(row.center().y())))
            painter.setPen(QColor(theme_colours().text))
            row.adjust(SWATCH + 5, 0, 0, 0)
            shown = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, int(row.width()))
            painter.drawText(row, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)

    def paint_events(self, painter: QPainter, events: Sequence[Event]) -> None:
        """Paint impacts as ticks, and goals, fouls and changes of regime as dotted lines with their symbols."""
        span = self.time_range.stop - self.time_range.start
        impacts = [((e.time - self.time_range.start) / span, IMPACTS[e.mark]) for e in events if e.mark in IMPACTS]
        for plot in self.plots:
            left, top, width, bottom = plot.frame.left(), plot.frame.top(), plot.frame.width(), plot.frame.bottom()
            ticks = [(round(left + share * width), tall) for share, tall in impacts]
            painter.setPen(QColor(theme_colours().muted))
            painter.drawLines([QLineF(x, top, x, top + tall) for x, tall in ticks])
            for event in events:
                if event.mark in GLYPHS:
                    x, colour = round(self.x_at(plot, event.time)), mark_colour(event.mark, event.side)
                    painter.setPen(QPen(QColor(colour), 1, Qt.PenStyle.DotLine))
                    painter.drawLine(QLineF(x, top, x, bottom))
                    paint_glyph(painter, x, top + 6, GLYPHS[event.mark], colour, side_letter(event.mark, event.side))

    def paint_new_traces(self, painter: QPainter, new_traces: Iterable[Sequence[Trace]]) -> None:
        for plot, traces in zip(self.plots, new_traces, strict=False):
            left, bottom = self.x_at(plot, 0.0), plot.y_at(0.0)
            across, up = self.x_at(plot, 1.0) - left, plot.y_at(1.0) - bottom
            for trace in traces:
                points = zip(trace.times.tolist(), trace.values.tolist(), strict=True)
                painter.setPen(self.pens[trace.trace_key])
                painter.drawPolyline([QPointF(left + across * t, bottom + up * v) for t, v in points if v == v])

    def paint_cursor(
        self, painter: QPainter, time: float, readings: Iterable[Mapping[TraceKey, float]], formatter: LocaleFormatter
    ) -> None:
        """Paint the playhead's line, with a dot on each curve and its value above the plot."""
        metrics = painter.fontMetrics()
        for plot, values in zip(self.plots, readings, strict=True):
            x, header = self.x_at(plot, time), _header(plot)
            painter.fillRect(
                QRectF(x - 0.75, plot.frame.top(), 1.5, plot.frame.height()), QColor(theme_colours().accent)
            )
            unit = formatter.unit(plot.channel.dimension).size
            decimals = max(0, 2 - math.floor(math.log10(plot.limits[1] / unit)))
            pitch = metrics.horizontalAdvance(formatter.fixed(-plot.limits[1] / unit, decimals)) + 4
            room = int((header.width() - metrics.horizontalAdvance(plot.title)) // pitch)
            for index, (trace_key, value) in enumerate(values.items()):
                if math.isnan(value):
                    continue
                colour = self.pens[trace_key].color()
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                painter.drawEllipse(QPointF(x, plot.y_at(value)), 2.5, 2.5)
                if index < room:
                    right = header.right() - (min(len(values), room) - 1 - index) * pitch
                    painter.setPen(colour)
                    cell = QRectF(right - pitch, header.top(), pitch, header.height())
                    align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    painter.drawText(cell, align, formatter.fixed(value / unit, decimals))


def _header(plot: Plot) -> QRectF:
    return QRectF(plot.frame.left(), plot.frame.top() - MARGINS[1], plot.frame.width(), MARGINS[1] - 2)


def _bold(pen: QPen) -> QPen:
    bold = QPen(pen)
    bold.setCosmetic(False)
    bold.setWidthF(2)
    return bold
