"""The plot of a sweep: one measure along the first axis, with a curve for each value of the others."""

import html
import itertools
import math
from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtboard.analysis.sweep import Point, Sweep, curves
from qtboard.analysis.sweep_axes import Axis
from qtboard.csvtext import heading
from qtboard.phrases import Voice, phrase
from qtboard.settings.values import Value
from qtboard.ui.theme import tones

PICTURE_SIZE, PICTURE_RATIO = QSize(900, 540), 2.0
MOST_SYMBOLS = 60  # on one curve; more would hide it
LEAST_SPAN = 1e-6  # of the unit on show, so that rounding errors do not fill a flat plot
_SYMBOLS = "ostd+x"
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Chart(QWidget):
    """Curves differ in symbol and dash as well as colour. A point that could not be played is a gap."""

    def __init__(self, voice: Voice) -> None:
        super().__init__()
        self._voice = voice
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
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addWidget(self._view)
        self.clear()

    def clear(self) -> None:
        self._view.setBackground(tones().base)
        self.plot.clear()
        self.legend.clear()

    def draw(self, plan: Sweep, points: Sequence[Point], name: str) -> None:
        self.clear()
        say, shades = self._voice.say, tones()
        along, measure = plan.axes[0], plan.measures[name]
        across, up = self._voice.unit(along.dimension), self._voice.unit(measure.dimension)
        title = phrase("Experiments", "{regime}: {measure} by {setting}")
        words = say(title.format(measure=measure.label, setting=along.label, regime=plan.regime.name))
        self.setAccessibleDescription(words)
        self.plot.setTitle(html.escape(words), color=shades.text)
        self.plot.titleLabel.setMinimumWidth(0)
        self._label("bottom", heading(say(along.label), across.symbol))
        self._label("left", heading(say(measure.label), up.symbol))
        places = {
            value: float(value) / across.size if along.numeric else index for index, value in enumerate(along.values)
        }
        names = [(place, say(along.kind.show(value))) for value, place in places.items()]
        self.plot.getAxis("bottom").setTicks(None if along.numeric else [names])
        self.legend.setLabelTextColor(shades.text)
        colours = itertools.cycle((shades.blue, shades.accent, shades.good, shades.red, shades.text))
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
                    self.legend.addItem(item, html.escape(self._name(plan.axes[1:], values)))
        self._fit_legend()
        self.plot.setXRange(min(places.values()), max(places.values()), padding=0.03 if along.numeric else 0.2)
        low, high = min(heights, default=0.0), max(heights, default=1.0)
        slack = 0.0 if high - low > LEAST_SPAN else max(abs(high) / 10, 1.0)
        self.plot.setYRange(low - slack, high + slack, padding=0.05)

    def _label(self, side: str, text: str) -> None:
        axis, shades = self.plot.getAxis(side), tones()
        axis.enableAutoSIPrefix(False)
        axis.tickStrings = lambda values, *_: [self._voice.number(round(value, 12), 10) for value in values]
        axis.setStyle(maxTickLevel=0)
        axis.setTickDensity(1.4)
        axis.setPen(shades.muted)
        axis.setTextPen(shades.text)
        axis.setLabel(html.escape(text), color=shades.text)

    def _fit_legend(self) -> None:
        """The legend stands beside the plot, and so never hides a curve."""
        labels = [label for _, label in self.legend.items]
        width = max((label.itemRect().width() + 50 for label in labels), default=8)
        self.legend.setMinimumWidth(width)
        self.legend.setMaximumSize(width, 26 * len(labels) + 12)

    def _name(self, axes: Sequence[Axis], values: Sequence[Value]) -> str:
        named = phrase("Experiments", "{setting}: {value}")
        pairs = zip(axes, values, strict=True)
        return self._voice.say([named.format(setting=axis.label, value=axis.kind.show(value)) for axis, value in pairs])


def picture(voice: Voice, plan: Sweep, points: Sequence[Point], name: str) -> QImage:
    """Return the plot at one size, whatever the window's."""
    chart = Chart(voice)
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
        image.fill(QColor(tones().base))
        with QPainter(image) as painter:
            view.render(painter, QRectF(QPointF(), PICTURE_SIZE))
    image.setDevicePixelRatio(1.0)
    chart.hide()
    chart.deleteLater()
    return image
