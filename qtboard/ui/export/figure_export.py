"""Writes the plots as a figure for a page: SVG, PDF or PNG."""

import html
from dataclasses import dataclass, replace
from pathlib import Path

import shiboken6
from pyqtgraph.exporters import SVGExporter
from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QGraphicsTextItem

from qtboard.core.files import replacing
from qtboard.replay.curves import Span
from qtboard.replay.export.clip import ExportSteps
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
    figure = _build(page, formatter, PNG_RATIO if suffix == ".png" else 1)
    try:
        if suffix == ".png":
            yield from write_png(path, _image(figure))
        else:
            data = SVGExporter(figure.scene()).export(toBytes=True) if suffix == ".svg" else _pdf(figure)
            with replacing(path) as scratch:
                scratch.write_bytes(data)
            yield 1.0
    finally:
        figure.close()
        shiboken6.delete(figure)  # a command has no event loop to delete it later


def _build(page: FigurePage, formatter: LocaleFormatter, ratio: int) -> Figure:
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
            figure.foot += item.boundingRect().height() + TEXT_MARGIN
    figure.setFixedSize(page.size.width(), page.size.height() + round(figure.foot))
    figure.show()
    plotted = replace(page.plotted, curves=page.plotted.shown_curves)
    figure.show_plotted(plotted, FigureStyle(page.theme, ratio, values=readouts is not None))
    figure.show_values(readouts.cursor if readouts else None)
    if readouts:
        figure.show_playhead(readouts.cursor)
        figure.show_region(readouts.region)
    return figure


def _render(figure: Figure, painter: QPainter) -> None:
    for plot in figure.plots:
        plot.marks.setExportMode(True, {"antialias": True})  # as shapes, and not as small pictures
    figure.render(painter, QRectF(QPointF(), QSizeF(figure.size())), figure.rect())


def _image(figure: Figure) -> QImage:
    image = QImage(figure.size() * PNG_RATIO, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(PNG_RATIO)
    with QPainter(image) as painter:
        _render(figure, painter)
    return image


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
