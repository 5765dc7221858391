"""A figure: a legend over a grid of plots that share their time axis. It serves both the dock and exported pictures."""

import math
from dataclasses import dataclass

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetrics, QPen, QResizeEvent

from qtboard.replay.curves import CurveKey, Span
from qtboard.ui.docks.plots.channel_plot import ChannelPlot
from qtboard.ui.docks.plots.legend import FlowLegend, LegendEntry
from qtboard.ui.docks.plots.model import Plotted
from qtboard.ui.docks.plots.pens import pens_for
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.theme import LIGHT, ThemeColours
from qtboard.ui.widgets.controls import small_font

WIDE_PEN = 1.8  # px; on a rally's jagged curves it is ten times slower than a pen of 1 px
MARGIN = 4  # px
RIGHT_MARGIN = 14  # px, for the last number of the time axis
LEAST_PLOT_SIZE, LEAST_PRINTED_SIZE = (220, 64), (300, 170)  # px, with the axes
BEST_ASPECT = 3.5  # of a plot's width to its height
DIGITS = 4  # significant, of the largest value in a plot


@dataclass(frozen=True)
class FigureStyle:
    theme: ThemeColours = LIGHT
    ratio: float = 1.0  # device pixels to a logical one
    thin_curves: bool = False
    legend: bool = True
    values: bool = True  # above each plot


class Figure(pg.GraphicsView):  # type: ignore[misc]
    """Shows a `Plotted`. `needed_height` is the least at which all its plots can be read."""

    def __init__(self, formatter: LocaleFormatter, for_print: bool = False) -> None:
        self.plots: list[ChannelPlot] = []  # the base class already resizes itself
        super().__init__()
        self.formatter, self._for_print = formatter, for_print
        self.plotted, self.figure_style = Plotted(), FigureStyle()
        self.legend = FlowLegend()
        self.needed_height = 0
        self.foot = 0.0  # px that are kept free under the plots
        self._made: dict[str, ChannelPlot] = {}
        self._pens: dict[CurveKey, QPen] = {}
        self._decimals: list[int] = []
        self._names: list[str] = []
        self._laid_out: object = None
        self.addItem(self.legend)

    def show_plotted(self, plotted: Plotted, style: FigureStyle) -> None:
        """Show these contents, changing only what differs from the last."""
        before, restyled = self.plotted, style != self.figure_style or plotted.channels != self.plotted.channels
        self.plotted, self.figure_style = plotted, style
        if restyled:
            self._make_plots()
        if restyled or plotted.curves is not before.curves or plotted.hidden != before.hidden:
            self._pens = pens_for(plotted.curves, style.theme, 1.0 if style.thin_curves else WIDE_PEN * style.ratio)
            for plot in self.plots:
                plot.show_curves(plotted.shown_curves, self._pens)
                plot.show_marks(plotted.marks, style.theme)
        self._decimals = []
        for plot in self.plots:
            automatic = plot.automatic_limits(plotted.span)
            plot.set_ranges(plotted.span, plotted.limits.get(plot.channel.key, automatic))
            self._decimals.append(max(0, DIGITS - 1 - math.floor(math.log10(max(map(abs, automatic))))))
        self.lay_out()

    def show_values(self, time: float | None) -> None:
        """Show each curve's value at a time above its plot, or no values."""
        fixed = self.formatter.fixed
        self.legend.show_texts("" if time is None else f"{fixed(time, 3)} s", self._names)
        for plot, decimals in zip(self.plots, self._decimals, strict=True):
            values = [] if time is None else [curve.value_at(plot.channel.key, time) for curve in plot.shown]
            texts = ["–" if math.isnan(value) else fixed(value, decimals) for value in values]
            plot.header.show_texts("" if self._for_print else plot.heading, texts)

    def show_playhead(self, time: float) -> None:
        for plot in self.plots:
            plot.playhead.setPos(time)
            plot.playhead.show()

    def show_region(self, region: Span | None) -> None:
        for plot in self.plots:
            plot.region.setVisible(region is not None)
            if region:
                plot.region.setRegion(region)

    def lay_out(self) -> None:
        """Place the legend, and each plot under its header, unless they would be as they are."""
        style, plotted = self.figure_style, self.plotted
        self._names = [self.formatter.format(curve.run.name_of(curve.name)) for curve in plotted.curves]
        keys = [curve.key for curve in plotted.curves]
        axis_width = self._axis_width()
        wanted = (
            self.size(),
            style,
            plotted.channels,
            keys,
            self._names,
            plotted.hidden,
            self._decimals,
            axis_width,
            self.foot,
        )
        if wanted == self._laid_out:
            return
        self._laid_out = wanted
        top = self._lay_out_legend()
        columns = self._columns(self.height() - top - self.foot)
        rows, width = math.ceil(len(self.plots) / columns), self.width() // columns
        header = max(self._lay_out_header(index, QPointF(), width) for index in range(len(self.plots)))
        least = header + (LEAST_PRINTED_SIZE if self._for_print else LEAST_PLOT_SIZE)[1]
        self.needed_height = math.ceil(top + rows * least + self.foot)
        height = (self.height() - top - self.foot) // rows
        for index, plot in enumerate(self.plots):
            corner = QPointF(index % columns * width, top + index // columns * height)
            self._lay_out_header(index, corner, width)
            plot.getAxis("left").setWidth(axis_width)
            plot.setGeometry(QRectF(corner.x(), corner.y() + header, width - RIGHT_MARGIN, height - header))
            plot.layout.activate()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.plots:
            self.lay_out()

    def plot_added(self, plot: ChannelPlot) -> None:
        """Called once for each new plot, for a subclass to connect its signals."""

    def _make_plots(self) -> None:
        for channel in self.plotted.channels:
            if channel.key not in self._made:
                plot = self._made[channel.key] = ChannelPlot(channel, self.formatter, self._for_print)
                self.addItem(plot)
                self.addItem(plot.header)
                self.plot_added(plot)
        self.plots = [self._made[channel.key] for channel in self.plotted.channels]
        self.setBackground(self.figure_style.theme.base)
        for plot in self._made.values():
            plot.set_theme(self.figure_style.theme, self.figure_style.ratio)
            plot.setVisible(plot in self.plots)
            plot.header.setVisible(plot in self.plots)

    def _axis_width(self) -> int:
        """Return the width of the vertical axes, which is the same for all so that their times line up."""
        metrics, spans = QFontMetrics(small_font()), [plot.viewRange()[1] for plot in self.plots]
        decimals = max(1, *(1 - math.floor(math.log10(high - low)) for low, high in spans))
        return metrics.horizontalAdvance("−0." + "0" * decimals) + 10 + (metrics.height() + 8) * self._for_print

    def _lay_out_legend(self) -> float:
        self.legend.setVisible(self.figure_style.legend)
        if not self.figure_style.legend:
            return MARGIN
        entries = [
            LegendEntry(curve.key, self._pens[curve.key], name, curve.key in self.plotted.hidden)
            for curve, name in zip(self.plotted.curves, self._names, strict=True)
        ]
        title, colour = "000.000 s" if self.figure_style.values else "", self.figure_style.theme.text
        corner = QPointF(2 * MARGIN, MARGIN)
        return 2 * MARGIN + self.legend.lay_out(corner, self.width() - 4 * MARGIN, title, entries, colour)

    def _lay_out_header(self, index: int, corner: QPointF, width: float) -> float:
        plot, decimals = self.plots[index], self._decimals[index]
        widest = self.formatter.fixed(-(10.0 ** max(DIGITS - 1 - decimals, 0)), decimals)
        if self._for_print and not self.figure_style.values:
            return MARGIN
        entries = [LegendEntry(curve.key, self._pens[curve.key], widest) for curve in plot.shown]
        indent = self._axis_width() if self._for_print else 2 * MARGIN
        title, colour = "" if self._for_print else plot.heading, self.figure_style.theme.text
        return plot.header.lay_out(corner + QPointF(indent, 0), width - indent - MARGIN, title, entries, colour) + 2

    def _columns(self, height: float) -> int:
        """Return the number of columns that fits the plots in and gives them the best shape."""
        least_width, least_height = LEAST_PRINTED_SIZE if self._for_print else LEAST_PLOT_SIZE
        count = len(self.plots)

        def badness(columns: int) -> tuple[float, float]:
            each = max(height, 1.0) / math.ceil(count / columns)
            return max(1.5 * least_height - each, 0.0), abs(
                math.log(max(self.width(), 1) / columns / each / BEST_ASPECT)
            )

        return min(range(1, max(min(self.width() // least_width, count), 1) + 1), key=badness)
