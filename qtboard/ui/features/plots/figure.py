"""Paints the axes and curves of one plot.

A seek repaints them all within a frame. pyqtgraph's plot items take most of a frame to lay out their axes, so only its
curves are used.
"""

import math
from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from qtboard.ui.features.plots.page import TimeRange, TraceKey, downsample
from qtboard.ui.features.plots.sheet import MARGINS, Plot
from qtboard.ui.theme import theme_colours
from qtboard.ui.voice import LocaleFormatter

LEFT_MARGIN, BOTTOM_MARGIN = MARGINS[0], MARGINS[3]
TICK_ROOM = 55, 24  # px between labels across, and up
TICK_TEXT, TICK = 10, 3  # px
GRID_OPACITY = 0.45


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
