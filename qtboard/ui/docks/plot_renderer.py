"""Renders the plots, and caches the image for as long as it is valid."""

import importlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from qtboard.core.phrases import phrase
from qtboard.match.display import Body
from qtboard.replay.channels import Channel
from qtboard.replay.line import Line
from qtboard.ui.docks.plot_painting import (
    LEGEND_WIDTH,
    MARGINS,
    MARKED,
    SPANS,
    Plot,
    RenderedPlots,
    TimeRange,
    Trace,
    TraceKey,
    axis_limits,
    legend_width,
    paint_axes,
    paint_curves,
    pens_for,
    plot_rects,
    time_range_at,
    traces_of,
)
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.theme import theme_colours

LONGEST_TAIL = 0.5  # s of new samples painted in each frame before the cached image is redrawn
WIDE_PEN = 1.6  # px; on a rally's jagged curves it is ten times slower than a pen of 1 px
SIGNED = ("spin", "vx", "vy")
TEXT_SCALE = 0.9
PICTURE_RATIO = 2.0  # image pixels per logical pixel


@dataclass
class WhatIfCurves:
    """A what-if, to be plotted over the passage in which it starts.

    If it outlasts the recorded passage, `seek` stops the playhead there and shows it `overtime` seconds further on.
    """

    line: Line
    start: float
    stop: float
    seek: Callable[[float], None]
    overtime: float = 0.0


class PlotRenderer:
    """Paints the plots from a cached image, adding only the newest samples and the cursor in each frame."""

    def __init__(
        self, owner: QWidget, controller: MatchController, playback: PlaybackController, formatter: LocaleFormatter
    ) -> None:
        self.channels: Sequence[Channel] = ()
        self.what_if_curves: WhatIfCurves | None = None
        self.max_span = SPANS[-1]
        self.fixed_range: TimeRange | None = None  # the time axis does not change during a drag
        self.rendered: RenderedPlots | None = None
        self.loaded = self.thin_curves = False
        self._owner = owner
        self._controller = controller
        self._formatter = formatter
        self._playback = playback
        self._bodies: Sequence[Body] = ()
        self._cache_key: object = None
        self._high_quality = False

    @property
    def visible_what_if(self) -> WhatIfCurves | None:
        origin = (
            self.fixed_range.origin
            if self.fixed_range
            else self._controller.line.passage(self._controller.moment.time)[0]
        )
        return (
            self.what_if_curves
            if self.what_if_curves and self._controller.line.passage(self.what_if_curves.start)[0] == origin
            else None
        )

    @property
    def cursor(self) -> float:
        what_if_curves = self.visible_what_if
        return self._controller.moment.time + (what_if_curves.overtime if what_if_curves else 0.0)

    def recorded_end(self, origin: float) -> float:
        return min(self._controller.line.passage(origin)[1], self._controller.reveal_limit)

    def load(self) -> None:
        """Import pyqtgraph.

        This is put off until it is needed, since it takes as long as all the window's other imports.
        """
        importlib.import_module("pyqtgraph")
        self.loaded = True

    def paint(self, painter: QPainter, size: QSize) -> None:
        time_range, what_if_curves, line = self._time_range(), self.visible_what_if, self._controller.line
        ratio, known = painter.device().devicePixelRatioF(), min(time_range.known, self.recorded_end(time_range.origin))
        wanted = (
            line,
            time_range[:3],
            what_if_curves and what_if_curves.line,
            self.channels,
            size,
            ratio,
            theme_colours(),
            self._formatter.metric,
        )
        rendered = self.rendered if wanted == self._cache_key else None
        new_traces = self._new_traces(rendered, known) if rendered else None
        if not rendered or new_traces is None:
            rendered = self.rendered = self._draw(time_range._replace(known=known), what_if_curves, size, ratio)
            self._cache_key, new_traces = wanted, []
        painter.drawPixmap(0, 0, rendered.picture)
        landmarks = self._playback.landmarks()
        fresh = landmarks.between(math.nextafter(rendered.time_range.known, math.inf), known, MARKED)
        if fresh:
            rendered.paint_events(painter, fresh)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font())
        rendered.paint_new_traces(painter, new_traces)
        rendered.paint_cursor(painter, self.cursor, self.readings(), self._formatter)

    def render_image(self, size: QSize) -> QImage:
        image = QImage(size * PICTURE_RATIO, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(PICTURE_RATIO)
        self._high_quality, self._cache_key = True, None
        with QPainter(image) as painter:
            self.paint(painter, size)
        self._high_quality, self._cache_key = False, None
        image.setDevicePixelRatio(1.0)
        return image

    def readings(self) -> list[dict[TraceKey, float]]:
        """Return each plot's values at the cursor, in SI units."""
        assert self.rendered
        what_if_curves, count = self.visible_what_if, len(self._bodies)
        rows = np.full((2, count, self._controller.moment.bodies.shape[1]), np.nan, np.float32)
        moments = (
            self._controller.moment,
            *([what_if_curves.line.moment(min(self.cursor, what_if_curves.stop))] if what_if_curves else []),
        )
        for into, moment in zip(rows, moments, strict=False):
            into[: len(moment.bodies)] = moment.bodies[:count]
        measured = ((plot, plot.channel.measure(rows, self._bodies).tolist()) for plot in self.rendered.plots)
        return [
            {t.trace_key: values[t.trace_key.what_if][t.trace_key.row] for t in plot.traces}
            for plot, values in measured
        ]

    def name(self, trace_key: TraceKey) -> str:
        name = self._bodies[trace_key.row].name
        return self._formatter.format(
            phrase("Plots", "{body}, what if").format(body=name) if trace_key.what_if else name
        )

    def _time_range(self) -> TimeRange:
        if self.fixed_range:
            return self.fixed_range
        origin, what_if_curves = self._controller.line.passage(self._controller.moment.time)[0], self.visible_what_if
        return time_range_at(
            self.cursor,
            origin,
            max(self.recorded_end(origin), what_if_curves.stop if what_if_curves else 0.0),
            self.max_span,
        )

    def _new_traces(self, rendered: RenderedPlots, known: float) -> list[list[Trace]] | None:
        """Return the samples since the cached image was drawn, or None if it must be drawn again."""
        if known <= rendered.time_range.known:
            return []
        if known - rendered.time_range.known > LONGEST_TAIL:
            return None
        since = max(
            (trace.times[-1] for plot in rendered.plots for trace in plot.traces), default=rendered.time_range.known
        )
        new_traces = traces_of(
            self._controller.line, self._bodies, self.channels, min(since, rendered.time_range.known), known
        )
        return (
            new_traces
            if all(plot.can_extend(tail) for plot, tail in zip(rendered.plots, new_traces, strict=True))
            else None
        )

    def _draw(
        self, time_range: TimeRange, what_if_curves: WhatIfCurves | None, size: QSize, ratio: float
    ) -> RenderedPlots:
        controller, formatter = self._controller, self._formatter
        first = controller.line.moment(time_range.origin)
        self._bodies = controller.game.display(first.regime, controller.lineup, first.state).bodies
        curves = traces_of(
            controller.line, self._bodies, self.channels, min(time_range.start, time_range.known), time_range.known
        )
        if what_if_curves:
            span = max(what_if_curves.start, time_range.start), min(what_if_curves.stop, time_range.stop)
            others = traces_of(what_if_curves.line, self._bodies, self.channels, *span, what_if=True)
            curves = [own + other for own, other in zip(curves, others, strict=True)]
        width = WIDE_PEN * ratio if self._high_quality or not self.thin_curves else 1.0
        pens = pens_for({trace.trace_key for channel in curves for trace in channel}, self._bodies, width)
        frames = plot_rects(size, len(self.channels))
        plots = []
        for channel, frame, own in zip(self.channels, frames, curves, strict=True):
            symbol = formatter.unit(channel.dimension).symbol
            title = formatter.format(phrase("Plots", "{channel} ({unit})").format(channel=channel.label, unit=symbol))
            plots.append(Plot(channel, title, frame, axis_limits(own, channel.key in SIGNED), own))
        rendered = RenderedPlots(time_range, plots, pens, QPixmap(size * ratio))
        rendered.picture.setDevicePixelRatio(ratio)
        rendered.picture.fill(QColor(theme_colours().base))
        with QPainter(rendered.picture) as painter:
            painter.setFont(self._font())
            for plot in plots:
                paint_axes(painter, plot, time_range, formatter)
                paint_curves(painter, plot, time_range, pens)
            rendered.paint_titles(painter)
            legend = QRectF(
                size.width() - LEGEND_WIDTH, MARGINS[1] + 2, LEGEND_WIDTH - 2, size.height() - MARGINS[1] - 4
            )
            if legend_width(size):
                rendered.paint_legend(painter, {trace_key: self.name(trace_key) for trace_key in pens}, legend)
            rendered.paint_events(
                painter, self._playback.landmarks().between(time_range.start, time_range.known, MARKED)
            )
        return rendered

    def _font(self) -> QFont:
        font = self._owner.font()
        font.setPointSizeF(max(font.pointSizeF(), 8.0) * TEXT_SCALE)
        return font
