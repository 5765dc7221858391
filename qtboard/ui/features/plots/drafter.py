"""Keeps a sheet of the plots up to date with the match, and draws it again as seldom as it can."""

import importlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from qtboard.match.display import Body
from qtboard.phrases import phrase
from qtboard.replay.channels import Channel
from qtboard.replay.line import Line
from qtboard.ui.director import Director
from qtboard.ui.features.plots.figure import paint_axes, paint_curves
from qtboard.ui.features.plots.page import SPANS, Mover, Page, Trace, limits, page_at, traces_of
from qtboard.ui.features.plots.pens import pens_for
from qtboard.ui.features.plots.sheet import LEGEND, MARGINS, MARKED, Plot, Sheet, frames_in
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.theme import tones
from qtboard.ui.voice import WindowVoice

LONGEST_TAIL = 0.5  # s of new play that is drawn at each frame, before it joins the picture
WIDE_PEN = 1.6  # px; on a rally's jagged curves it is ten times slower than a pen of 1 px
SIGNED = ("spin", "vx", "vy")
TEXT_SCALE = 0.9
PICTURE_RATIO = 2.0  # pixels a pixel


@dataclass
class Rival:
    """A what-if, plotted with the passage in which it starts.

    It may outlast the recorded passage. `seek` then holds the table, and shows the what-if `overtime` seconds later.
    """

    line: Line
    start: float
    stop: float
    seek: Callable[[float], None]
    overtime: float = 0.0


class Drafter:
    def __init__(self, owner: QWidget, director: Director, transport: Transport, voice: WindowVoice) -> None:
        self.channels: Sequence[Channel] = ()
        self.rival: Rival | None = None
        self.longest = SPANS[-1]
        self.held: Page | None = None  # the page stays as it is under a drag
        self.sheet: Sheet | None = None
        self.loaded = self.thin_curves = False
        self._owner = owner
        self._director = director
        self._voice = voice
        self._transport = transport
        self._bodies: Sequence[Body] = ()
        self._drawn: object = None
        self._unhurried = False

    @property
    def shown_rival(self) -> Rival | None:
        origin = self.held.origin if self.held else self._director.line.passage(self._director.moment.time)[0]
        return self.rival if self.rival and self._director.line.passage(self.rival.start)[0] == origin else None

    @property
    def cursor(self) -> float:
        rival = self.shown_rival
        return self._director.moment.time + (rival.overtime if rival else 0.0)

    def recorded_end(self, origin: float) -> float:
        return min(self._director.line.passage(origin)[1], self._director.reveal_limit)

    def load(self) -> None:
        """pyqtgraph takes about as long to import as the rest of the window, so it waits until it is needed."""
        importlib.import_module("pyqtgraph")
        self.loaded = True

    def paint(self, painter: QPainter, size: QSize) -> None:
        page, rival, line = self._page(), self.shown_rival, self._director.line
        ratio, known = painter.device().devicePixelRatioF(), min(page.known, self.recorded_end(page.origin))
        wanted = line, page[:3], rival and rival.line, self.channels, size, ratio, tones(), self._voice.metric
        sheet = self.sheet if wanted == self._drawn else None
        tails = self._tails(sheet, known) if sheet else None
        if not sheet or tails is None:
            sheet = self.sheet = self._draw(page._replace(known=known), rival, size, ratio)
            self._drawn, tails = wanted, []
        painter.drawPixmap(0, 0, sheet.picture)
        landmarks = self._transport.landmarks()
        fresh = landmarks.between(math.nextafter(sheet.page.known, math.inf), known, MARKED)
        if fresh:
            sheet.paint_events(painter, fresh)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font())
        sheet.paint_tails(painter, tails)
        sheet.paint_cursor(painter, self.cursor, self.readings(), self._voice)

    def picture(self, size: QSize) -> QImage:
        image = QImage(size * PICTURE_RATIO, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(PICTURE_RATIO)
        self._unhurried, self._drawn = True, None
        with QPainter(image) as painter:
            self.paint(painter, size)
        self._unhurried, self._drawn = False, None
        image.setDevicePixelRatio(1.0)
        return image

    def readings(self) -> list[dict[Mover, float]]:
        """Return each plot's values at the cursor, in SI."""
        assert self.sheet
        rival, count = self.shown_rival, len(self._bodies)
        rows = np.full((2, count, self._director.moment.bodies.shape[1]), np.nan, np.float32)
        moments = self._director.moment, *([rival.line.moment(min(self.cursor, rival.stop))] if rival else [])
        for into, moment in zip(rows, moments, strict=False):
            into[: len(moment.bodies)] = moment.bodies[:count]
        measured = ((plot, plot.channel.measure(rows, self._bodies).tolist()) for plot in self.sheet.plots)
        return [{t.mover: values[t.mover.what_if][t.mover.row] for t in plot.traces} for plot, values in measured]

    def name(self, mover: Mover) -> str:
        name = self._bodies[mover.row].name
        return self._voice.say(phrase("Plots", "{body}, what if").format(body=name) if mover.what_if else name)

    def _page(self) -> Page:
        if self.held:
            return self.held
        origin, rival = self._director.line.passage(self._director.moment.time)[0], self.shown_rival
        return page_at(self.cursor, origin, max(self.recorded_end(origin), rival.stop if rival else 0.0), self.longest)

    def _tails(self, sheet: Sheet, known: float) -> list[list[Trace]] | None:
        """Return the curves since the sheet was drawn, or None if it must be drawn again."""
        if known <= sheet.page.known:
            return []
        if known - sheet.page.known > LONGEST_TAIL:
            return None
        since = max((trace.times[-1] for plot in sheet.plots for trace in plot.traces), default=sheet.page.known)
        tails = traces_of(self._director.line, self._bodies, self.channels, min(since, sheet.page.known), known)
        return tails if all(plot.holds(tail) for plot, tail in zip(sheet.plots, tails, strict=True)) else None

    def _draw(self, page: Page, rival: Rival | None, size: QSize, ratio: float) -> Sheet:
        director, voice = self._director, self._voice
        first = director.line.moment(page.origin)
        self._bodies = director.game.display(first.regime, director.lineup, first.state).bodies
        curves = traces_of(director.line, self._bodies, self.channels, min(page.start, page.known), page.known)
        if rival:
            span = max(rival.start, page.start), min(rival.stop, page.stop)
            others = traces_of(rival.line, self._bodies, self.channels, *span, what_if=True)
            curves = [own + other for own, other in zip(curves, others, strict=True)]
        width = WIDE_PEN * ratio if self._unhurried or not self.thin_curves else 1.0
        pens = pens_for({trace.mover for channel in curves for trace in channel}, self._bodies, width)
        frames = frames_in(size, len(self.channels))
        plots = []
        for channel, frame, own in zip(self.channels, frames, curves, strict=True):
            symbol = voice.unit(channel.dimension).symbol
            title = voice.say(phrase("Plots", "{channel} ({unit})").format(channel=channel.label, unit=symbol))
            plots.append(Plot(channel, title, frame, limits(own, channel.key in SIGNED), own))
        sheet = Sheet(page, plots, pens, QPixmap(size * ratio))
        sheet.picture.setDevicePixelRatio(ratio)
        sheet.picture.fill(QColor(tones().base))
        with QPainter(sheet.picture) as painter:
            painter.setFont(self._font())
            for plot in plots:
                paint_axes(painter, plot, page, voice)
                paint_curves(painter, plot, page, pens)
            sheet.paint_titles(painter)
            legend = QRectF(size.width() - LEGEND, MARGINS[1] + 2, LEGEND - 2, size.height() - MARGINS[1] - 4)
            sheet.paint_legend(painter, {mover: self.name(mover) for mover in pens}, legend)
            sheet.paint_events(painter, self._transport.landmarks().between(page.start, page.known, MARKED))
        return sheet

    def _font(self) -> QFont:
        font = self._owner.font()
        font.setPointSizeF(max(font.pointSizeF(), 8.0) * TEXT_SCALE)
        return font
