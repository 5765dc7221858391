"""The PlotItem of one quantity, with its curves, marks, playhead, crosshair and measuring region."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSimpleTextItem

from qtboard.core.phrases import phrase
from qtboard.match.events import Mark
from qtboard.replay.channels import Channel
from qtboard.replay.curves import RECORDED, Curve, CurveKey, Span
from qtboard.ui.docks.plots.legend import FlowLegend
from qtboard.ui.docks.plots.model import PlotMark
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.theme import ThemeColours
from qtboard.ui.widgets.controls import small_font

NEGLIGIBLE = 1e-9  # SI; a curve that never passes this is flat
PADDING = 0.04  # of a range, at each end
MARK_DROP = 6  # px from the top of the plot to the middle of a mark
CROWDED, CROWDED_SCALE = 12, 0.6  # more marks than this are drawn smaller
END_LABEL_ROOM = 14  # px
GRID_OPACITY = 0.16
MIN_RANGE, MAX_RANGE = 1e-4, 1e5  # to which either axis can be zoomed
_CEILINGS = (1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0)
# The symbol of each kind of mark, its size in px, and its theme colour.
_SYMBOLS = {
    Mark.CONTACT: ("t", 11, "text"),
    Mark.WALL: ("t", 7, "muted"),
    Mark.FALL: ("x", 9, "muted"),
    Mark.REGIME: ("d", 10, "good"),
    Mark.FOUL: ("t1", 10, "warning"),
    Mark.SCORE: ("o", 9, "text"),
    Mark.GOAL: ("o", 9, "text"),
    Mark.RESULT: ("star", 11, "accent"),
}
# From back to front.
_TOTAL_Z, _RECORDED_Z, _COVER_Z, _COMPARED_Z, _REGION_Z, _MARKS_Z, _LINES_Z = range(7)


def _round_up(value: float) -> float:
    if value < NEGLIGIBLE:
        return 0.0
    decade = 10.0 ** math.floor(math.log10(max(value, MIN_RANGE)))
    return next(step for step in _CEILINGS if step * decade >= value * (1 - 1e-6)) * decade


class LocaleAxis(pg.AxisItem):  # type: ignore[misc]
    """An axis whose numbers are in the user's locale, and may be followed by a unit."""

    def __init__(self, side: str, formatter: LocaleFormatter, suffix: str = "") -> None:
        super().__init__(side)
        self._formatter, self._suffix = formatter, suffix
        self.enableAutoSIPrefix(False)
        self.setStyle(tickFont=small_font(), maxTickLevel=0, tickLength=3, hideOverlappingLabels=False)

    def boundingRect(self) -> QRectF:
        """Make room for a label at the very end, which the grid's bounds would cut off."""
        x, y = (0, END_LABEL_ROOM / 2) if self.orientation == "left" else (END_LABEL_ROOM, 0)
        return QRectF(super().boundingRect().adjusted(-x, -y, x, y))

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        """Space the ticks by 1, 2 or 5 times a power of ten, as closely as their labels allow. Two give a scale."""
        least = abs(high - low) / max(size / (26 if self.orientation == "left" else 56), 2.5)
        decade = 10.0 ** math.floor(math.log10(least or 1.0))
        steps = [step * decade for step in (1, 2, 5, 10)]
        steps = [step for step in steps if math.floor(high / step) > math.ceil(low / step)] or [decade]
        return [(next((step for step in steps if step >= least), steps[-1]), 0.0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [self._formatter.number(round(value, 10), 10) + self._suffix for value in values]


class Cover(pg.GraphicsObject):  # type: ignore[misc]
    """Hides the curves from a time on. As that time moves, only the strip that it uncovers is repainted."""

    def __init__(self) -> None:
        super().__init__()
        self.colour, self.time = QColor(), math.inf

    def set_time(self, time: float) -> None:
        if time != self.time:
            self.update(self._strip(min(time, self.time), max(time, self.time)))
            self.time = time

    def _strip(self, first: float, last: float) -> QRectF:
        strip = self.boundingRect()
        strip.setLeft(min(max(first, strip.left()), strip.right()))
        strip.setRight(max(min(last, strip.right()), strip.left()))
        return strip

    def viewTransformChanged(self) -> None:
        self.prepareGeometryChange()
        super().viewTransformChanged()

    def boundingRect(self) -> QRectF:
        return QRectF(self.viewRect() or QRectF())

    def paint(self, painter: QPainter, *_: object) -> None:
        if self.time < math.inf:
            painter.fillRect(self._strip(self.time, math.inf), self.colour)


class ChannelPlot(pg.PlotItem):  # type: ignore[misc]
    """Plots one channel against time. `header` goes above it. For print, its axes have labels and nothing is cached."""

    def __init__(self, channel: Channel, formatter: LocaleFormatter, for_print: bool) -> None:
        axes = {
            "left": LocaleAxis("left", formatter),
            "bottom": LocaleAxis("bottom", formatter, "" if for_print else " s"),
        }
        super().__init__(axisItems=axes, enableMenu=False)
        self.channel, self._formatter, self._for_print = channel, formatter, for_print
        self.heading = formatter.format(
            phrase("Plots", "{channel} ({unit})").format(channel=channel.label, unit=channel.unit)
        )
        self.shown: list[Curve] = []
        self.curve_items: list[Any] = []  # kept for reuse, since making one takes a millisecond
        self.header = FlowLegend()
        self.playhead = pg.InfiniteLine(movable=True)
        self.crosshair = pg.InfiniteLine(), pg.InfiniteLine(angle=0)
        self.region = pg.LinearRegionItem()
        self.cover, self.marks = Cover(), pg.ScatterPlotItem(pen=None)
        self.notice = QGraphicsSimpleTextItem(self.vb)
        self._marked: object = None

        self.notice.setFont(small_font())
        self.notice.setPos(8, 2)
        self.playhead.setCursor(Qt.CursorShape.SplitHCursor)
        lines = [(line, _LINES_Z) for line in (self.playhead, *self.crosshair)]
        for item, z in ((self.cover, _COVER_Z), (self.region, _REGION_Z), (self.marks, _MARKS_Z), *lines):
            item.setZValue(z)
            self.vb.addItem(item, ignoreBounds=True)
        for item in (self.playhead, self.region, *self.crosshair):
            item.hide()
        self.marks.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.hideButtons()
        self.disableAutoRange()
        self.setLimits(minXRange=MIN_RANGE, maxXRange=MAX_RANGE, minYRange=MIN_RANGE, maxYRange=MAX_RANGE)
        self.showGrid(True, True, GRID_OPACITY)
        self.vb.sigYRangeChanged.connect(self._place_marks)
        self.vb.sigResized.connect(self._place_marks)
        for item in (*axes.values(), self.marks):
            self._cache(item)

    def set_theme(self, theme: ThemeColours, ratio: float) -> None:
        """Colour the axes and the lines. `ratio` is the device's pixels to a logical one."""
        labels = {"left": self.heading, "bottom": self._formatter.format(phrase("Plots", "Time (s)"))}
        for side, label in labels.items():
            axis = self.getAxis(side)
            axis.setPen(pg.mkPen(theme.muted, width=ratio))
            axis.setTextPen(theme.text if self._for_print else theme.muted)
            if self._for_print:
                axis.setLabel(label, color=theme.text)
        self.playhead.setPen(theme.accent, width=round(2 * ratio))
        self.playhead.setHoverPen(theme.accent, width=round(3 * ratio))
        for line in self.crosshair:
            line.setPen(theme.muted, width=ratio, style=Qt.PenStyle.DotLine)
        for line in self.region.lines:
            line.setPen(theme.blue, width=ratio)
            line.setHoverPen(theme.blue, width=round(3 * ratio))
            line.setCursor(Qt.CursorShape.SizeHorCursor)
        tint = QColor(theme.blue)
        tint.setAlpha(28)
        self.region.setBrush(tint)
        self.region.setHoverBrush(tint)
        self.cover.colour = QColor(theme.base)
        self.notice.setBrush(QColor(theme.muted))

    def show_curves(self, curves: Sequence[Curve], pens: Mapping[CurveKey, QPen]) -> None:
        key = self.channel.key
        self.shown = [curve for curve in curves if key in curve.values]
        while len(self.curve_items) < len(self.shown):
            self._add_curve_item()
        for item, curve in zip(self.curve_items, self.shown, strict=False):
            item.setZValue(
                _TOTAL_Z if curve.body is None else _RECORDED_Z if curve.key.run == RECORDED else _COMPARED_Z
            )
            item.setData(curve.times, curve.values[key], pen=pens[curve.key])
        for item in self.curve_items[len(self.shown) :]:
            item.clear()
        flat = key == "spin" and self.shown and self.extent((-math.inf, math.inf)) == (0.0, 0.0)
        self.notice.setText(self._formatter.format(phrase("Plots", "No spin")) if flat else "")

    def show_marks(self, marks: Sequence[PlotMark], theme: ThemeColours) -> None:
        if (marked := ([(mark.time, mark.event.mark, mark.run.number) for mark in marks], theme)) == self._marked:
            return
        self._marked = marked
        styles = [_SYMBOLS[mark.event.mark] for mark in marks]
        brushes = {name: pg.mkBrush(colour) for name, colour in theme._asdict().items()}
        self.marks.setData(
            [mark.time for mark in marks],
            np.zeros(len(marks)),
            symbol=[symbol for symbol, _, _ in styles],
            size=[size * (CROWDED_SCALE if len(marks) > CROWDED else 1.0) for _, size, _ in styles],
            brush=[
                brushes[name if m.run.number == RECORDED else "good"]
                for m, (_, _, name) in zip(marks, styles, strict=True)
            ],
        )

    def extent(self, span: Span) -> Span:
        """Return the lowest and highest value in a span of time, or zeros if there is none."""
        parts = [curve.values[self.channel.key][curve.within(span)] for curve in self.shown]
        parts += [np.array([curve.value_at(self.channel.key, time) for time in span]) for curve in self.shown]
        values = np.concatenate(parts) if parts else np.zeros(0)
        values = values[~np.isnan(values)]
        return (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)

    def automatic_limits(self, span: Span) -> Span:
        """Return round limits that hold zero and the curves, and so seldom change as a rally goes on."""
        lowest, highest = self.extent(span)
        low, high = -_round_up(-lowest), _round_up(highest)
        if low == high:
            low, high = (0.0 if self.channel.key == "speed" else -1.0), 1.0
        return low - PADDING * (high - low), high + 2 * PADDING * (high - low)

    def set_ranges(self, span: Span, limits: Span) -> None:
        if not np.allclose(self.viewRange(), (span, limits), rtol=0, atol=NEGLIGIBLE):
            self.vb.setRange(xRange=span, yRange=limits, padding=0)

    def _add_curve_item(self) -> None:
        item = pg.PlotDataItem(connect="finite", antialias=True, dynamicRangeLimit=None)
        self.addItem(item, ignoreBounds=True)
        item.setClipToView(True)
        item.setDownsampling(auto=True, method="peak")
        self._cache(item.curve)
        self.curve_items.append(item)

    def _cache(self, item: QGraphicsItem) -> None:
        """Keep an item's picture, so that the playhead costs next to nothing as it passes over it."""
        if not self._for_print:
            item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def _place_marks(self) -> None:
        low, high = self.viewRange()[1]
        self.marks.setPos(0, high - MARK_DROP * (high - low) / max(self.vb.height(), 1))
