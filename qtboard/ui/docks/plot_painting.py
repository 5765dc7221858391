"""The plots' data, pens and layout, and the painting of their axes, curves and cursor.

A seek repaints them all within a frame. pyqtgraph's plot items take most of a frame to lay out their axes, so only its
curves are used.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from qtboard.core.arrays import Floats, Floats32
from qtboard.match.display import Body, BodyKind
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.transition import VX, VY
from qtboard.replay.channels import Channel
from qtboard.replay.line import Line
from qtboard.ui.docks.timeline.markers import GLYPHS, mark_colour, paint_glyph, side_letter
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.theme import side_colour, theme_colours

SPANS = (6.0, 8.0, 12.0, 20.0)  # s; the axis grows in steps, so its length does not tell how a live shot ends
NEGLIGIBLE = 1e-9  # SI; a curve that never passes this is left out
_CEILINGS = (1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0)

# For a side's bodies in turn: degrees by which the hue turns towards purple, and a share of the text's colour.
_SHIFTS = ((0, 0.0), (0, 0.75), (48, 0.0), (-30, 0.15), (48, 0.4), (-30, 0.5), (0, 0.35), (0, 1.0))
_DASHES = {Side.BLUE: [4.0, 2.0]}  # in pen widths; the sides differ without colour
_DOTS, _DOT_DASHES = [1.0, 1.5], [5.0, 1.5, 1.0, 1.5]  # a what-if's; the second is for blue

MARGINS = 36, 22, 14, 17  # px left of each plot, above, right and below
LEGEND_WIDTH = 128  # px
SWATCH = 16  # px
LEAST_WIDTH, LEAST_HEIGHT = 330, 115  # px; narrower plots go into rows, if there is the height for it
IMPACTS = {Mark.CONTACT: 8, Mark.FALL: 8, Mark.WALL: 4}  # px that each one's tick is tall
MARKED = (*IMPACTS, *GLYPHS)

LEFT_MARGIN, BOTTOM_MARGIN = MARGINS[0], MARGINS[3]
TICK_ROOM = 55, 24  # px between labels across, and up
TICK_TEXT, TICK = 10, 3  # px
GRID_OPACITY = 0.45


class TimeRange(NamedTuple):
    """The time axis, in match time. It runs from `start` to `stop`, with data up to `known`.

    `origin` is the start of the passage.
    """

    origin: float
    start: float
    stop: float
    known: float


def time_range_at(time: float, origin: float, end: float, longest: float) -> TimeRange:
    """Cut a shot or rally into pages of at most `longest` seconds, and return the page that contains `time`."""
    span = min(next((span for span in SPANS if span >= end - origin), math.inf), longest)
    last = max(math.ceil((end - origin) / span) - 1, 0)
    start = origin + span * min(math.floor((time - origin) / span), last)
    return TimeRange(origin, start, start + span, min(end, start + span))


class TraceKey(NamedTuple):
    """Identifies a curve: a body's row in the samples, and whether it is from a what-if."""

    what_if: bool
    row: int


@dataclass(frozen=True, eq=False)
class Trace:
    """One body's curve in one plot. `values` are in SI units, and NaN while the body is off the table."""

    trace_key: TraceKey
    times: Floats
    values: Floats32


def traces_of(
    line: Line, bodies: Sequence[Body], channels: Sequence[Channel], start: float, stop: float, what_if: bool = False
) -> list[list[Trace]]:
    """Return each channel's curves. A what-if has none for the mallets, which would hide the recorded ones."""
    times, samples = line.samples(start, stop)
    shown = bodies[: samples.shape[1]]
    # A weight or puck that moves has a curve in every plot, so that no spin is a line at 0 and not an empty plot.
    moves = (np.abs(samples[:, : len(shown), [VX, VY]]) > NEGLIGIBLE).any(axis=(0, 2))
    moves &= np.array([body.kind is not BodyKind.MALLET for body in shown], np.bool_)
    found = []
    for channel in channels:
        values = channel.measure(samples[:, : len(shown)], shown)
        rows = np.flatnonzero((np.abs(values) > NEGLIGIBLE).any(axis=0) | moves).tolist()
        rows = [row for row in rows if not (what_if and shown[row].kind is BodyKind.MALLET)]
        found.append([Trace(TraceKey(what_if, row), times, values[:, row]) for row in rows])
    return found


def axis_limits(traces: Sequence[Trace], signed: bool) -> tuple[float, float]:
    """Return round limits for the vertical axis that contain these curves."""
    peak = max((float(np.nanmax(np.abs(trace.values))) for trace in traces), default=0.0)
    peak = peak if peak > NEGLIGIBLE else 1.0
    decade = 10.0 ** math.floor(math.log10(max(peak, 0.01)))
    top = next(step for step in _CEILINGS if step * decade >= peak * (1 - 1e-6)) * decade
    return -top if signed else 0.0, top


def downsample(trace: Trace, most: int) -> tuple[Floats, Floats32]:
    """Reduce a curve to about `most` points, keeping the minimum and maximum of each block."""
    size = math.ceil(2 * len(trace.times) / most)
    if size <= 2:
        return trace.times, trace.values
    whole = len(trace.times) // size * size
    blocks = trace.values[:whole].reshape(-1, size)
    extremes = np.sort([blocks.argmin(axis=1), blocks.argmax(axis=1)], axis=0) + np.arange(0, whole, size)
    kept = np.concatenate([[0], extremes.T.ravel(), np.arange(whole - 1, len(trace.times))])
    return trace.times[kept], trace.values[kept]


def pens_for(trace_keys: Collection[TraceKey], bodies: Sequence[Body], width: float) -> dict[TraceKey, QPen]:
    """Return a distinct pen for each curve, in the legend's order."""
    theme, pens = theme_colours(), dict[TraceKey, QPen]()
    for trace_key in sorted(trace_keys):
        side = bodies[trace_key.row].side
        earlier = sum(other.what_if == trace_key.what_if and bodies[other.row].side is side for other in pens)
        colour = QColor(theme.good) if trace_key.what_if else side_colour(side, theme)
        turn, fade = _SHIFTS[earlier % len(_SHIFTS)]
        hue = colour.hue() + (0 if trace_key.what_if else -turn if side is Side.RED else turn)  # a what-if stays green
        colour.setHsv(hue % 360, colour.saturation(), colour.value())
        pen = pens[trace_key] = QPen(_mixed(colour, QColor(theme.text), fade), width)
        pen.setCosmetic(True)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        supposed = _DOT_DASHES if side is Side.BLUE else _DOTS
        if dashes := supposed if trace_key.what_if else _DASHES.get(side) if side else None:
            pen.setDashPattern(dashes)
    return pens


def _mixed(colour: QColor, other: QColor, share: float) -> QColor:
    parts = zip(*((each.redF(), each.greenF(), each.blueF()) for each in (colour, other)), strict=True)
    red, green, blue = (own + (far - own) * share for own, far in parts)
    return QColor.fromRgbF(red, green, blue)


def legend_width(size: QSize) -> int:
    """Return the legend's width, which is 0 in a narrow column."""
    return LEGEND_WIDTH if size.width() >= LEAST_WIDTH + LEGEND_WIDTH else 0


def plot_rects(size: QSize, count: int) -> list[QRectF]:
    """Divide the area left of the legend into a rectangle for each of `count` plots."""
    width = max(size.width() - legend_width(size), 100)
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


def round_ticks(low: float, high: float, most: float) -> list[float]:
    """Return about `most` tick values from `low` to `high`, spaced by 1, 2 or 5 times a power of ten."""
    least = (high - low) / max(most, 2)
    decade = 10.0 ** math.floor(math.log10(least))
    step = next(factor * decade for factor in (1, 2, 5, 10) if factor * decade >= least * (1 - 1e-9))
    return [count * step for count in range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)]


def paint_axes(painter: QPainter, plot: Plot, time_range: TimeRange, formatter: LocaleFormatter) -> None:
    """Paint a plot's grid and axes. Times count from the passage's start, and values are in the displayed unit."""
    frame, unit, theme = plot.frame, formatter.unit(plot.channel.dimension).size, theme_colours()
    first, last = time_range.start - time_range.origin, time_range.stop - time_range.origin
    seconds = round_ticks(first, last, frame.width() / TICK_ROOM[0])
    across = {tick: round(frame.left() + (tick - first) / (last - first) * frame.width()) for tick in seconds}
    heights = round_ticks(plot.limits[0] / unit, plot.limits[1] / unit, frame.height() / TICK_ROOM[1] + 1)
    up = {tick: round(plot.y_at(tick * unit)) for tick in heights}

    painter.save()
    grid = QColor(theme.line)
    grid.setAlphaF(GRID_OPACITY)
    painter.setPen(grid)
    painter.drawLines([QLineF(frame.left(), y, frame.right(), y) for y in up.values()])
    painter.setPen(QColor(theme.line))
    edges = [QLineF(frame.topLeft(), frame.bottomLeft()), QLineF(frame.bottomLeft(), frame.bottomRight())]
    painter.drawLines(edges + [QLineF(x, frame.bottom(), x, frame.bottom() + TICK) for x in across.values()])
    font = painter.font()
    font.setPixelSize(TICK_TEXT)
    painter.setFont(font)
    painter.setPen(QColor(theme.muted))
    for tick, x in across.items():
        box = QRectF(x - TICK_ROOM[0] / 2, frame.bottom() + TICK, TICK_ROOM[0], BOTTOM_MARGIN - TICK)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{formatter.number(tick, 6)} s")
    for tick, y in up.items():
        box = QRectF(frame.left() - LEFT_MARGIN, y - TICK_TEXT, LEFT_MARGIN - TICK, 2 * TICK_TEXT)
        painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, formatter.number(tick, 6))
    painter.restore()


def paint_curves(painter: QPainter, plot: Plot, time_range: TimeRange, pens: Mapping[TraceKey, QPen]) -> None:
    from pyqtgraph import arrayToQPath

    frame, (low, high) = plot.frame, plot.limits
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for trace in plot.traces:
        times, values = downsample(trace, 2 * int(frame.width()))
        xs = frame.left() + (times - time_range.start) * (frame.width() / (time_range.stop - time_range.start))
        ys = frame.bottom() - (values.astype(np.float64) - low) * (frame.height() / (high - low))
        painter.setPen(pens[trace.trace_key])
        painter.drawPath(arrayToQPath(xs, ys, connect="finite"))
    painter.restore()
