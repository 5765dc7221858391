"""Compares a filmed path with the simulated one, on the table and in plots."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtboard.analysis.fitting.forecasts import Overlay
from qtboard.arrays import Floats
from qtboard.dimensions import MARGIN, SIZE, SPEED, SPIN, Dimension
from qtboard.match.scene import Circle, Material, Polyline, Shape, Table
from qtboard.ui.drawing_view import DrawingView
from qtboard.ui.features.regime.look import SmallLabel
from qtboard.ui.theme import theme_colours
from qtboard.ui.voice import LocaleFormatter

Y, SPEED_COLUMN, SPIN_COLUMN = 1, 2, 3  # an overlay's columns
LINE_WIDTH = 0.002  # of the table's length


class PathComparisonWidget(QWidget):
    """Shows one filmed path with its simulations before and after the fit, on the table and in plots."""

    def __init__(self, formatter: LocaleFormatter, table: Table) -> None:
        super().__init__()
        self._formatter, self._table = formatter, table
        self._overlays: Sequence[Overlay] = ()
        self.choice, self.view, self.plots = QComboBox(), DrawingView(formatter), pg.GraphicsLayoutWidget()
        self.choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.view.setAccessibleName(self.tr("Real and simulated paths on the table"))
        self.plots.setAccessibleName(self.tr("Plots of the real and simulated motion"))
        self.plots.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plots.setMinimumHeight(130)
        label = QLabel(self.tr("&Path"))
        label.setBuddy(self.choice)
        top = QHBoxLayout()
        top.addWidget(label)
        top.addWidget(self.choice)
        top.addStretch()
        for colour_name, text in (
            ("good", self.tr("▬ real")),
            ("blue", self.tr("— fitted")),
            ("red", self.tr("- - before")),
        ):
            key = SmallLabel(colour_name)
            key.setFont(self.font())
            key.setWordWrap(False)
            key.setMinimumWidth(0)
            key.show_text(text)
            top.addSpacing(12)
            top.addWidget(key)
        # A long table lies above a row of plots, and a short one beside a column of them.
        body = QBoxLayout(QBoxLayout.Direction.TopToBottom if table.ends else QBoxLayout.Direction.LeftToRight)
        body.addWidget(self.view, 2 if table.ends else 3)
        body.addWidget(self.plots, 3)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addLayout(body, 1)
        self.choice.currentIndexChanged.connect(self._draw)

    def show_overlays(self, overlays: Sequence[Overlay]) -> None:
        self._overlays = overlays
        words, fixed = self.tr("Track {name}, {start} to {end} s"), self._formatter.fixed
        self.choice.clear()
        self.choice.addItems(
            [words.format(name=o.name, start=fixed(o.times[0], 1), end=fixed(o.times[-1], 1)) for o in overlays]
        )

    def _draw(self, index: int) -> None:
        if index < 0:
            return
        overlay, drawing = self._overlays[index], self._table.drawing
        line = LINE_WIDTH * (drawing.bounds.x1 - drawing.bounds.x0) * (0.7 if self._table.ends else 1.5)
        paths = (
            *_path_shapes(overlay.real, Material.HIGHLIGHT, 3 * line),
            *_path_shapes(overlay.before, Material.RED, line, dashed=True),
            *_path_shapes(overlay.fitted, Material.BLUE, line),
        )
        self.view.set_drawing(replace(drawing, shapes=(*drawing.shapes, *paths)))
        self.plots.clear()
        self.plots.setBackground(theme_colours().base)
        rows = overlay.real, overlay.before, overlay.fitted
        self._plot(overlay, self.tr("Speed"), SPEED, [each[:, SPEED_COLUMN] for each in rows])
        if np.isfinite(overlay.real[:, SPIN_COLUMN]).any():
            self._plot(overlay, self.tr("Spin"), SPIN, [each[:, SPIN_COLUMN] for each in rows])
        else:
            self._plot(overlay, self.tr("Offset"), SIZE, [each[:, Y] for each in rows])
        self._plot(overlay, self.tr("Miss"), MARGIN, [np.hypot(*(each - overlay.real)[:, :2].T) for each in rows])

    def _plot(self, overlay: Overlay, title: str, dimension: Dimension, curves: Sequence[Floats]) -> None:
        theme, (symbol, size) = theme_colours(), self._formatter.unit(dimension)
        plot = self.plots.addPlot(enableMenu=False)
        if not self._table.ends:
            self.plots.nextRow()
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        for name in ("left", "bottom"):
            axis = plot.getAxis(name)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
            axis.enableAutoSIPrefix(False)
        plot.getAxis("left").setWidth(58)
        plot.setLabel("left", f"{title} ({symbol})")
        if self._table.ends or dimension is MARGIN:
            plot.setLabel("bottom", self.tr("Time (s)"))
        pens = (
            pg.mkPen(theme.good, width=4),
            pg.mkPen(theme.red, width=1.5, style=Qt.PenStyle.DashLine),
            pg.mkPen(theme.blue, width=1.5),
        )
        for curve, pen in zip(curves, pens, strict=True):
            plot.plot(overlay.times - overlay.times[0], curve / size, pen=pen, connect="finite", antialias=True)


def _path_shapes(rows: Floats, material: Material, width: float, dashed: bool = False) -> tuple[Shape, Shape]:
    """Return the shapes of a path: a line, and a dot at its end."""
    points = tuple((x, y) for x, y in rows[:, :2].tolist())
    return Polyline(points, material, width, dashed), Circle(*points[-1], 1.2 * width + 0.008, material)
