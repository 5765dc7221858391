"""The chart of a person's progress: their rating after each match, or their success in each round of a drill."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from qtboard.core.arrays import Floats
from qtboard.people.progress import Round
from qtboard.people.results import Result
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import theme_colour
from qtboard.ui.widgets.layouts import column

MOST_POINTS = 400  # that are drawn, evenly spaced; a longer curve would only be slower
MOST_SYMBOLS = 60  # on a curve of ratings
TREND_ROUNDS = 5  # that the line of a drill averages
SHORTEST_AXIS = 10


class ProgressChart(QWidget):
    """Both kinds of progress run from 0 to 100. `curve` is the line on show."""

    def __init__(self) -> None:
        super().__init__()
        self._view = pg.PlotWidget(enableMenu=False)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot = self._view.getPlotItem()
        self._plot.hideButtons()
        self._plot.setMouseEnabled(False, False)
        self._plot.showGrid(False, True, 0.25)
        self._plot.setContentsMargins(4, 10, 14, 4)
        self._plot.getAxis("left").setTicks([[(tick, str(tick)) for tick in range(0, 101, 25)]])
        self.curve = pg.PlotDataItem()
        self.setAccessibleName(self.tr("Chart of progress"))
        self.setMinimumHeight(10 * self.fontMetrics().height())
        column(self._view, parent=self, margins=0).setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_ratings(self, results: Sequence[Result]) -> None:
        """Draw the rating after each rated match, in a band of its uncertainty."""
        rated = np.array([(each.rating, each.deviation) for each in results if each.rating is not None]).reshape(-1, 2)
        self._reset(self.tr("Rated matches"), self.tr("Rating"), len(rated))
        kept = _spaced(len(rated))
        rating, deviation = rated[kept].T
        edges = (pg.PlotCurveItem(kept + 1, (rating + sign * deviation).clip(0, 100)) for sign in (-1, 1))
        self._plot.addItem(pg.FillBetweenItem(*edges, brush=theme_colour("blue", 45)))
        self._draw_curve(kept + 1.0, rating, "o" if len(kept) <= MOST_SYMBOLS else None)

    def show_rounds(self, rounds: Sequence[Round]) -> None:
        """Draw each round as a dot, hollow if it was assisted, and the trend of the last few rounds as a line."""
        self._reset(self.tr("Rounds"), self.tr("Tries made, %"), len(rounds))
        totals = np.cumsum([(0, 0), *((each.successes, each.tries) for each in rounds)], axis=0)
        kept = _spaced(len(rounds))
        made, tried = (totals[kept + 1] - totals[np.maximum(kept + 1 - TREND_ROUNDS, 0)]).T
        self._draw_curve(kept + 1.0, 100 * made / tried, None)
        shown, colour = [rounds[index] for index in kept], theme_colours().blue
        brushes = [pg.mkBrush(theme_colours().base if each.assisted else colour) for each in shown]
        shares = [100 * each.successes / each.tries for each in shown]
        self._plot.addItem(pg.ScatterPlotItem(kept + 1, shares, pen=colour, brush=brushes, size=8, antialias=True))

    def _draw_curve(self, x: Floats, y: Floats, symbol: str | None) -> None:
        colour = theme_colours().blue
        style = {"symbol": symbol, "symbolSize": 6, "symbolPen": None, "symbolBrush": colour}
        self.curve = self._plot.plot(x, y, pen=pg.mkPen(colour, width=2), antialias=True, **style)

    def _reset(self, along: str, up: str, count: int) -> None:
        theme = theme_colours()
        self._plot.clear()
        self._view.setBackground(theme.base)
        for side, text in (("bottom", along), ("left", up)):
            axis = self._plot.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=0)
            axis.setPen(theme.muted)
            axis.setTextPen(theme.text)
            axis.setLabel(text, color=theme.text)
        self._plot.setRange(xRange=(1, max(count, SHORTEST_AXIS)), yRange=(-3, 103), padding=0.04)


def _spaced(count: int) -> np.ndarray:
    return np.linspace(0, count - 1, min(count, MOST_POINTS)).round().astype(int)
