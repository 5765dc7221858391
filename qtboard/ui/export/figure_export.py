"""Writes the plots as a figure for a page: SVG, PDF or PNG."""

import html
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import shiboken6
from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPainterPath, QPdfWriter, QPen
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsTextItem

from qtboard.core.files import replacing
from qtboard.match.drawing import Point
from qtboard.replay.curves import Span
from qtboard.replay.export.clip import ExportSteps
from qtboard.ui.docks.plots.channel_plot import ChannelPlot
from qtboard.ui.docks.plots.figure import Figure, FigureStyle
from qtboard.ui.docks.plots.model import Plotted
from qtboard.ui.export.rendering import write_png
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.theme import LIGHT, ThemeColours
from qtboard.ui.widgets.controls import small_font

PNG_RATIO = 2  # image pixels to a logical one
PIXELS_PER_INCH = 96
TEXT_MARGIN = 8  # px
MEASUREMENTS_WIDTH = 460  # px


@dataclass(frozen=True)
class Readouts:
    """The playhead with its values, the region, and the results of measuring as rich text."""

    cursor: float
    region: Span | None
    measurements: str


@dataclass(frozen=True)
class FigurePage:
    """A figure to export. Its legend and plots take `size`, and any caption and measurements go below."""

    plotted: Plotted
    size: QSize
    theme: ThemeColours = LIGHT
    caption: str = ""
    readouts: Readouts | None = None


def write_figure(path: Path, page: FigurePage, formatter: LocaleFormatter) -> ExportSteps:
    """Write a figure in the format that the path's suffix names."""
    suffix = path.suffix.lower()
    figure = _build(page, formatter)
    try:
        if suffix == ".png":
            yield from write_png(path, _image(figure))
        else:
            data = _svg(figure) if suffix == ".svg" else _pdf(figure)
            with replacing(path) as scratch:
                scratch.write_bytes(data)
            yield 1.0
    finally:
        figure.close()
        shiboken6.delete(figure)  # a command has no event loop to delete it later


def _build(page: FigurePage, formatter: LocaleFormatter) -> Figure:
    figure, readouts = Figure(formatter, for_print=True), page.readouts
    figure.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    figure.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    texts = [
        (html.escape(page.caption), page.size.width()),
        (readouts.measurements if readouts else "", MEASUREMENTS_WIDTH),
    ]
    for text, width in texts:
        if text:
            item = QGraphicsTextItem()
            item.setFont(small_font())
            item.setDefaultTextColor(QColor(page.theme.text))
            item.setHtml(f"<div>{text}</div>")
            item.setTextWidth(min(width, page.size.width()) - 2 * TEXT_MARGIN)
            item.setPos(TEXT_MARGIN, page.size.height() + figure.foot)
            figure.addItem(item)
            figure.foot += item.boundingRect().height()
    figure.setFixedSize(page.size.width(), page.size.height() + round(figure.foot))
    figure.show()
    first, last = page.plotted.span
    marks = [mark for mark in page.plotted.marks if first <= mark.time <= last]
    curves = [curve for curve in page.plotted.shown_curves if curve.times[0] <= last and curve.times[-1] >= first]
    plotted = replace(page.plotted, curves=curves, marks=marks)
    figure.show_plotted(plotted, FigureStyle(page.theme, values=readouts is not None))
    figure.show_values(readouts.cursor if readouts else None)
    if readouts:
        figure.show_playhead(readouts.cursor)
    if readouts and (region := readouts.region) and region[0] < last and region[1] > first:
        figure.show_region((max(region[0], first), min(region[1], last)))
    for plot in figure.plots:
        _flatten(plot)
    return figure


def _flatten(plot: ChannelPlot) -> None:
    """Replace a plot's lines with plain paths in pixels, cut off at its edges.

    On screen they are clipped, which Qt's SVG writer gets wrong, and are stretched under a pen of a fixed width, which
    few programs that read SVG can draw.
    """
    box, (low, high) = plot.vb, plot.viewRange()[1]
    lines = [(item, zip(*item.getData(), strict=True), item.opts["pen"]) for item in plot.curve_items]
    for line in (plot.playhead, *plot.region.lines):
        if line.isVisible():
            lines.append((line, zip((line.value(),) * 2, (low, high), strict=True), line.pen))
    for item, points, pen in lines:
        flat, plain_pen = (
            QGraphicsPathItem(box.childTransform().map(_path_within(points, plot.viewRange())), box),
            QPen(pen),
        )
        plain_pen.setCosmetic(False)
        flat.setPen(plain_pen)
        flat.setZValue(item.zValue())
        item.hide()
    plot.marks.setExportMode(True, {"antialias": True})  # as shapes, and not as small pictures


def _path_within(points: Iterable[Point], ranges: Sequence[Span]) -> QPainterPath:
    """Return the parts of a polyline that lie within a range of x and one of y (Liang–Barsky). NaN is a gap."""
    path, joined = QPainterPath(), False
    for start, stop in pairwise(points):
        enters, leaves = 0.0, -1.0 if math.isnan(start[1] + stop[1]) else 1.0
        for begin, end, (low, high) in zip(start, stop, ranges, strict=True):
            if begin != end:
                first, last = sorted(float((edge - begin) / (end - begin)) for edge in (low, high))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= begin <= high:
                leaves = -1.0
        if enters <= leaves:
            segment = QLineF(*start, *stop)
            if enters > 0.0 or not joined:
                path.moveTo(segment.pointAt(enters))
            path.lineTo(segment.pointAt(leaves))
        joined = enters <= leaves == 1.0
    return path


def _render(figure: Figure, painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    figure.render(painter, QRectF(QPointF(), QSizeF(figure.size())), figure.rect())


def _image(figure: Figure) -> QImage:
    image = QImage(figure.size() * PNG_RATIO, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(PNG_RATIO)
    with QPainter(image) as painter:
        _render(figure, painter)
    return image


def _svg(figure: Figure) -> bytes:
    """pyqtgraph's own SVG exporter cannot read the paths that Qt 6 writes."""
    buffer, writer = QBuffer(), QSvgGenerator()
    writer.setTitle("")
    writer.setDescription("")
    writer.setOutputDevice(buffer)
    writer.setResolution(PIXELS_PER_INCH)
    writer.setSize(figure.size())
    writer.setViewBox(figure.rect())
    with QPainter(writer) as painter:
        _render(figure, painter)
    return bytes(buffer.data().data())


def _pdf(figure: Figure) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(PIXELS_PER_INCH)
    inches = QSizeF(figure.size()) / PIXELS_PER_INCH
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        _render(figure, painter)
    return bytes(buffer.data().data())
