"""Prints pages of HTML, and saves them as a PDF. The rules card, the scoresheet and the standings all use it."""

import base64
import functools
import html
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, Qt
from PySide6.QtGui import (
    QFont,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)
from PySide6.QtWidgets import QDialog

from qtboard.core.csv_writer import Row, write_csv
from qtboard.core.errors import InputError
from qtboard.core.files import replacing
from qtboard.core.phrases import Formatter, phrase
from qtboard.match.drawing import Box, Drawing, Label, Shape
from qtboard.ui.dialogs.prompts import ask_to_save_as_one_of
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.painting import paint_shapes, scene_rect
from qtboard.ui.theme import LIGHT

PaperSize = QPageSize.PageSizeId

PAGE_MARGIN = 16  # mm
PAGE_WIDTH = 660  # px in which a page is laid out, about 96 to the inch
TEXT_SIZES = range(17, 10, -1)  # px; the largest that fits is printed
PICTURE_HEIGHT, PICTURE_DETAIL = 200, 3  # px at most, and dots to each

_STYLE = f"""
body {{ color: {LIGHT.text} }}
h1 {{ margin: 0 }}
h3 {{ color: {LIGHT.accent}; margin-top: 12px; margin-bottom: 2px }}
p {{ margin: 0 }}
table {{ border-collapse: collapse; margin-top: 8px; margin-bottom: 8px }}
td {{ padding: 3px 8px 3px 0; border-bottom: 1px solid {LIGHT.line} }}
.muted {{ color: {LIGHT.muted} }}
"""


class Printout(NamedTuple):
    """Something to print or send: the HTML of each page, and its rows if it can also be a CSV file."""

    title: str
    pages: Sequence[str]
    rows: Sequence[Row] = ()


class Page:
    """Builds one page's HTML. Whatever it is given is formatted and then escaped, so a name stays text."""

    def __init__(self, formatter: Formatter, title: object, subtitle: object) -> None:
        self._formatter = formatter
        self._parts = [f"<h1>{self._escaped(title)}</h1>"]
        self.add_note(subtitle)

    @property
    def html(self) -> str:
        return f"<style>{_STYLE}</style><body>{''.join(self._parts)}</body>"

    def add_heading(self, heading: object) -> None:
        self._parts.append(f"<h3>{self._escaped(heading)}</h3>")

    def add_paragraph(self, sentences: Iterable[object]) -> None:
        self._parts.append(f"<p>{' '.join(map(self._escaped, sentences))}</p>")

    def add_note(self, note: object) -> None:
        self._parts.append(f"<p class=muted>{self._escaped(note)}</p>")

    def add_table(self, rows: Sequence[Row], bold: int | None = None) -> None:
        """Add a table whose first row is its headings. `bold` is the index of a row to stress."""
        self._parts.append("<table width=100%>")
        for index, cells in enumerate(rows):
            style = " class=muted" if index == 0 else " style='font-weight: bold'" if index == bold else ""
            self._parts.append(f"<tr>{''.join(f'<td{style}>{self._escaped(cell)}</td>' for cell in cells)}</tr>")
        self._parts.append("</table>")

    def add_drawing(self, drawing: Drawing) -> None:
        to_text = self._formatter.format
        shapes = (replace(s, text=to_text(s.text)) if isinstance(s, Label) else s for s in drawing.shapes)
        self._parts.append(f"<p align=center style='margin-top: 10px'>{_picture(drawing.bounds, tuple(shapes))}</p>")
        if drawing.caption:
            self._parts.append(f"<p class=muted align=center><small>{self._escaped(drawing.caption)}</small></p>")

    def _escaped(self, what: object) -> str:
        return "" if what is None else html.escape(self._formatter.format(what)).replace("\n", "<br>")


@functools.lru_cache(2)  # the rules card is built again at each key
def _picture(bounds: Box, shapes: tuple[Shape, ...]) -> str:
    """Return an <img> that holds a picture of these shapes, whose labels are already text."""
    source = scene_rect(bounds)
    size = source.size().scaled(PAGE_WIDTH, PICTURE_HEIGHT, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    image, data = QImage(size * PICTURE_DETAIL, QImage.Format.Format_RGB32), QBuffer()
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(image.width() / source.width(), image.width() / source.width())
        painter.translate(-source.topLeft())
        paint_shapes(painter, shapes, Formatter())
    QImageWriter(data, b"png").write(image)
    address = f"data:image/png;base64,{base64.b64encode(data.data().data()).decode()}"
    return f"<img src='{address}' width={size.width()} height={size.height()}>"


def print_pages(pages: Sequence[str], paper: QPagedPaintDevice) -> None:
    """Paint each page on one sheet, in the largest text that fits. One that is still too long is scaled down."""
    paper.setPageMargins(QMarginsF() + PAGE_MARGIN, QPageLayout.Unit.Millimeter)
    scale = paper.width() / PAGE_WIDTH
    with QPainter(paper) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(pages):
            if number:
                paper.newPage()
            document = _laid_out(page, paper.height() / scale)
            fitted = min(paper.width() / document.size().width(), paper.height() / document.size().height())
            painter.resetTransform()
            painter.scale(fitted, fitted)
            document.drawContents(painter)


def _laid_out(page: str, height: float) -> QTextDocument:
    document, font = QTextDocument(documentMargin=0, useDesignMetrics=True), QFont()
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setHtml(page)
    for size in TEXT_SIZES:
        font.setPixelSize(size)
        document.setDefaultFont(font)
        document.setTextWidth(PAGE_WIDTH)
        if document.size().height() <= height:
            break
    return document


def save_pdf(path: Path, printout: Printout, size: PaperSize) -> None:
    data = QBuffer()
    data.open(QBuffer.OpenModeFlag.WriteOnly)
    paper = QPdfWriter(data)
    paper.setPageSize(QPageSize(size))
    paper.setTitle(printout.title)
    paper.setCreator("qtboard")
    print_pages(printout.pages, paper)
    with replacing(path) as scratch:
        scratch.write_bytes(data.data().data())


def ask_to_save_printout(window: MainWindow, printout: Printout, parent: QDialog | None = None) -> None:
    """Ask for a file, and save a PDF on A4 or Letter, or the rows as CSV. The country's own paper is offered first."""
    to_text = window.formatter.format
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    sizes = [PaperSize.Letter, PaperSize.A4] if letter else [PaperSize.A4, PaperSize.Letter]
    kinds = [(f"PDF, {size.name}", ".pdf") for size in sizes] + [("CSV", ".csv")] * bool(printout.rows)

    def save(path: Path, kind: int) -> None:
        endings = tuple(dict.fromkeys(suffix for _, suffix in kinds))
        if path.suffix.lower() not in endings:
            message = phrase("Export", "{file} was not written: the name must end in {ending}.")
            raise InputError(message.format(file=path.name, ending=endings))
        if path.suffix.lower() == ".csv":
            write_csv(path, printout.rows, "utf-8-sig")  # without the mark, Excel garbles accented names
        else:
            save_pdf(path, printout, sizes[kind % len(sizes)])
        window.show_message(phrase("Export", "Exported {file}.").format(file=path.name))

    ask_to_save_as_one_of(window, to_text(phrase("Export", "Export")), kinds, printout.title, save, parent)


def ask_to_print(printout: Printout, parent: QDialog) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # loads the system's print libraries

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printout.title)
    dialog = QPrintDialog(printer, parent)
    if dialog.exec():
        print_pages(printout.pages, printer)
    dialog.deleteLater()
