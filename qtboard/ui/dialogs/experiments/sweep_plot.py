"""The plot of a sweep, in the dialog or as a PNG: one measure against the first axis, in one or more curves."""

import html
import itertools
import math
from collections.abc import Sequence
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QLayout, QWidget

from qtboard.analysis.sweep import Axis, Sweep, SweepPoint, curves
from qtboard.core.csv_writer import column_heading
from qtboard.core.phrases import Formatter, phrase
from qtboard.settings.values import Value
from qtboard.ui.export.headless import start_headless_qt
from qtboard.ui.export.rendering import write_png
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.layouts import column

PICTURE_SIZE, PICTURE_RATIO = QSize(900, 540), 2.0
MOST_SYMBOLS = 60  # on one curve; more would hide it
LEAST_SPAN = 1e-6  # of the unit on show, so that rounding errors do not fill a flat plot
_SYMBOLS = "ostd+x"
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class SweepPlot(QWidget):
    """Plots a sweep's results. Curves differ in symbol, dash and colour. A shot that could not be played is a gap."""

    def __init__(self, formatter: Formatter) -> None:
        super().__init__()
        self._formatter = formatter
        self._view = pg.GraphicsLayoutWidget()
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot = self._view.addPlot(0, 0, enableMenu=False)
        self.plot.hideButtons()
        self.plot.setMouseEnabled(False, False)
        self.plot.showGrid(True, True, 0.35)
        self.legend = pg.LegendItem(frame=False)
        self.legend.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self._view.addItem(self.legend, 0, 1)
        self._view.ci.layout.setAlignment(self.legend, Qt.AlignmentFlag.AlignVCenter)
        self.setAccessibleName(self.tr("Plot of the sweep"))
        column(self._view, parent=self, margins=0).setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.clear()

    def clear(self) -> None:
        self._view.setBackground(theme_colours().base)
        self.plot.clear()
        self.legend.clear()

    def draw(self, plan: Sweep, points: Sequence[SweepPoint], name: str) -> None:
        self.clear()
        to_text, theme = self._formatter.format, theme_colours()
        along, measure = plan.axes[0], plan.measures[name]
        across, up = self._formatter.unit(along.dimension), self._formatter.unit(measure.dimension)
        title = phrase("Experiments", "{regime}: {measure} by {setting}")
        words = to_text(title.format(measure=measure.label, setting=along.label, regime=plan.regime.name))
        self.setAccessibleDescription(words)
        self.plot.setTitle(html.escape(words), color=theme.text)
        self.plot.titleLabel.setMinimumWidth(0)
        self._set_axis_label("bottom", column_heading(to_text(along.label), across.symbol))
        self._set_axis_label("left", column_heading(to_text(measure.label), up.symbol))
        places = {
            value: float(value) / across.size if along.numeric else index for index, value in enumerate(along.values)
        }
        names = [(place, to_text(along.kind.show(value))) for value, place in places.items()]
        self.plot.getAxis("bottom").setTicks(None if along.numeric else [names])
        self.legend.setLabelTextColor(theme.text)
        colours = itertools.cycle((theme.blue, theme.accent, theme.good, theme.red, theme.text))
        heights: list[float] = []
        for index, (values, curve) in enumerate(curves(points).items()):
            colour, ys = QColor(next(colours)), [point.readings.get(name, math.nan) / up.size for point in curve]
            known = [y for y in ys if math.isfinite(y)]
            heights += known
            if known:
                pen = QPen(colour, 2.0, _STYLES[index // 5 % len(_STYLES)])
                pen.setCosmetic(True)
                item = pg.PlotDataItem(
                    [places[point.values[0]] for point in curve],
                    ys,
                    pen=pen if along.numeric else None,
                    connect="finite",
                    antialias=True,
                    symbol=_SYMBOLS[index % len(_SYMBOLS)] if len(along.values) <= MOST_SYMBOLS else None,
                    symbolSize=7 if along.numeric else 12,
                    symbolPen=None,
                    symbolBrush=colour,
                )
                self.plot.addItem(item)
                if values:
                    self.legend.addItem(item, html.escape(self._curve_name(plan.axes[1:], values)))
        self._fit_legend()
        self.plot.setXRange(min(places.values()), max(places.values()), padding=0.03 if along.numeric else 0.2)
        low, high = min(heights, default=0.0), max(heights, default=1.0)
        slack = 0.0 if high - low > LEAST_SPAN else max(abs(high) / 10, 1.0)
        self.plot.setYRange(low - slack, high + slack, padding=0.05)

    def _set_axis_label(self, side: str, text: str) -> None:
        axis, theme = self.plot.getAxis(side), theme_colours()
        axis.enableAutoSIPrefix(False)
        axis.tickStrings = lambda values, *_: [self._formatter.number(round(value, 12), 10) for value in values]
        axis.setStyle(maxTickLevel=0)
        axis.setTickDensity(1.4)
        axis.setPen(theme.muted)
        axis.setTextPen(theme.text)
        axis.setLabel(html.escape(text), color=theme.text)

    def _fit_legend(self) -> None:
        """Size the legend to its labels. It is beside the plot, so it never hides a curve."""
        labels = [label for _, label in self.legend.items]
        width = max((label.itemRect().width() + 50 for label in labels), default=8)
        self.legend.setMinimumWidth(width)
        self.legend.setMaximumSize(width, 26 * len(labels) + 12)

    def _curve_name(self, axes: Sequence[Axis], values: Sequence[Value]) -> str:
        named = phrase("Experiments", "{setting}: {value}")
        pairs = zip(axes, values, strict=True)
        return self._formatter.format(
            [named.format(setting=axis.label, value=axis.kind.show(value)) for axis, value in pairs]
        )


def render_sweep_plot(formatter: Formatter, plan: Sweep, points: Sequence[SweepPoint], name: str) -> QImage:
    """Return the plot of a sweep as an image of a fixed size."""
    chart = SweepPlot(formatter)
    chart.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    chart.resize(PICTURE_SIZE)
    chart.show()
    chart.draw(plan, points, name)
    image = QImage(PICTURE_SIZE * PICTURE_RATIO, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(PICTURE_RATIO)
    view = chart.plot.getViewWidget()
    for _ in range(2):  # the axes learn how wide their labels are by painting them
        view.ci.layout.activate()
        chart.plot.layout.activate()
        image.fill(QColor(theme_colours().base))
        with QPainter(image) as painter:
            view.render(painter, QRectF(QPointF(), PICTURE_SIZE))
    image.setDevicePixelRatio(1.0)
    chart.hide()
    chart.deleteLater()
    return image


def export_plot(path: Path, plan: Sweep, points: Sequence[SweepPoint], measure: str) -> None:
    list(write_png(path, render_sweep_plot(start_headless_qt(), plan, points, measure)))
