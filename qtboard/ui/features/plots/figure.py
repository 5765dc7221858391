"""Draws the axes and curves with pyqtgraph, into a picture that a frame only has to copy."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from qtboard.ui.features.plots.page import Mover, Page, Trace, thinned
from qtboard.ui.features.plots.sheet import MARGINS
from qtboard.ui.theme import Tones, tones
from qtboard.ui.voice import WindowVoice

LEFT, BOTTOM = MARGINS[0], MARGINS[3]
TICK_ROOM = 55, 24  # px between labels across, and up
TICK_TEXT = 10  # px


def round_ticks(low: float, high: float, most: float) -> list[float]:
    least = (high - low) / max(most, 2)
    decade = 10.0 ** math.floor(math.log10(least))
    step = next(factor * decade for factor in (1, 2, 5, 10) if factor * decade >= least * (1 - 1e-9))
    return [count * step for count in range(math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6) + 1)]


class Graph:
    """One plot. Its axes keep their drawing until their range changes."""

    def __init__(self, scene: Any) -> None:
        self.item = pg.PlotItem(enableMenu=False)
        self.curves: list[Any] = []
        self._axes: dict[str, object] = {}
        self.item.hideButtons()
        self.item.disableAutoRange()
        self.item.layout.setContentsMargins(0, 0, 0, 0)
        self.item.getAxis("left").setWidth(LEFT)
        self.item.getAxis("bottom").setHeight(BOTTOM)
        self.item.showGrid(x=False, y=True, alpha=0.45)
        scene.addItem(self.item)

    def scale(self, name: str, span: tuple[float, float], labels: list[tuple[float, str]], shades: Tones) -> None:
        if self._axes.get(name) == (span, labels, shades):
            return
        self._axes[name] = span, labels, shades
        font = QFont()
        font.setPixelSize(TICK_TEXT)
        axis = self.item.getAxis(name)
        axis.setStyle(tickFont=font, tickLength=3 if name == "bottom" else 0, hideOverlappingLabels=False)
        axis.setPen(shades.line)
        axis.setTextPen(shades.muted)
        axis.setTicks([labels])
        (self.item.setXRange if name == "bottom" else self.item.setYRange)(*span, padding=0)

    def plot(self, lines: Sequence[tuple[Any, Any, QPen]]) -> None:
        while len(self.curves) < len(lines):
            self.curves.append(pg.PlotCurveItem(antialias=True))
            self.curves[-1].setSegmentedLineMode("off")
            self.item.getViewBox().addItem(self.curves[-1], ignoreBounds=True)
        for index, curve in enumerate(self.curves):
            curve.setVisible(index < len(lines))
            if index < len(lines):
                xs, ys, pen = lines[index]
                curve.setData(xs, ys, pen=pen, connect="finite", antialias=True)


class Figure:
    """Plots on a view that is never shown."""

    def __init__(self, parent: QWidget, voice: WindowVoice) -> None:
        self.graphs: list[Graph] = []
        self._voice = voice
        self._view = pg.GraphicsView(parent, background=None)
        self._view.hide()
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def arrange(self, frames: Sequence[QRectF]) -> None:
        """Have one plot for each frame, with its axes outside it."""
        while len(self.graphs) < len(frames):
            self.graphs.append(Graph(self._view.scene()))
        for index, graph in enumerate(self.graphs):
            graph.item.setVisible(index < len(frames))
            if index < len(frames):
                graph.item.setGeometry(frames[index].adjusted(-LEFT, 0, 0, BOTTOM))

    def fill(
        self,
        index: int,
        page: Page,
        limits: tuple[float, float],
        unit: float,
        traces: Sequence[Trace],
        pens: Mapping[Mover, QPen],
    ) -> None:
        """Give a plot its curves, in seconds from the passage's start and in a unit of this size."""
        graph, shades, number = self.graphs[index], tones(), self._voice.number
        size = graph.item.size()
        across = round(page.start - page.origin, 6), round(page.stop - page.origin, 6)
        up = limits[0] / unit, limits[1] / unit
        seconds = round_ticks(*across, (size.width() - LEFT) / TICK_ROOM[0])
        graph.scale("bottom", across, [(tick, f"{number(tick, 6)} s") for tick in seconds], shades)
        heights = round_ticks(*up, (size.height() - BOTTOM) / TICK_ROOM[1] + 1)
        graph.scale("left", up, [(tick, number(tick, 6)) for tick in heights], shades)
        points = ((*thinned(trace, 2 * int(size.width())), pens[trace.mover]) for trace in traces)
        graph.plot([(times - page.origin, np.divide(values, unit, dtype=float), pen) for times, values, pen in points])

    def picture(self, size: QSize, ratio: float) -> QPixmap:
        picture = QPixmap(size * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(tones().base))
        area = QRectF(QPointF(), size)
        scene = self._view.scene()
        scene.prepareForPaint()
        with QPainter(picture) as painter:
            scene.render(painter, area, area, Qt.AspectRatioMode.IgnoreAspectRatio)
        return picture
