"""The rules card: a regime in plain words, to read, print or save as a PDF."""

import html
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QFont, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser

from qtboard.core.errors import InputError
from qtboard.core.files import replacing
from qtboard.core.phrases import Formatter, phrase
from qtboard.games import game_of
from qtboard.games.regimes import builtin
from qtboard.settings.editing import differences
from qtboard.settings.schema import Regime, settings_of
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, set_up_dialog
from qtboard.ui.dialogs.save_regime import open_save_dialog, regime_file_name
from qtboard.ui.docks.regime.editor import RegimeEditor
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import LIGHT, palette_of
from qtboard.ui.widgets.controls import SmallLabel, named
from qtboard.ui.widgets.layouts import column

PAGE_MARGIN = 18  # mm
TEXT_SIZES = (14, 13, 12, 11)  # px at 96 to the inch; the largest that fits on one page is printed

_STYLE = f"""
body {{ color: {LIGHT.text} }}
h1 {{ margin: 0 }}
h3 {{ color: {LIGHT.accent}; margin-top: 14px; margin-bottom: 3px }}
p {{ margin: 0; line-height: 115% }}
table {{ border-collapse: collapse }}
td, th {{ padding: 3px 14px 3px 0; border-bottom: 1px solid {LIGHT.line} }}
.muted {{ color: {LIGHT.muted} }}
"""


def card_html(regime: Regime, formatter: Formatter) -> str:
    """Return the rules card as HTML: what differs from the base regime, then the rules."""

    def to_text(what: object) -> str:
        return html.escape(formatter.format(what))

    game, base, settings = game_of(regime), builtin(regime.base), settings_of(type(regime))
    changed = differences(regime, base)
    if changed:
        under = phrase("RulesCard", "{game}. House rules, based on {base}.")
    else:
        under = phrase("RulesCard", "{game}. The built-in rules of {base}, with nothing changed.")
    parts = [
        f"<h1>{to_text(regime.name)}</h1><p class=muted>{to_text(under.format(game=game.title, base=base.name))}</p>"
    ]
    if changed:
        heading = phrase("RulesCard", "What differs from {base}").format(base=base.name)
        here = phrase("RulesCard", "Here")
        parts.append(f"<h3>{to_text(heading)}</h3><table width=100%><tr class=muted>")
        parts.append(f"<td></td><td>{to_text(here)}</td><td>{to_text(base.name)}</td></tr>")
        for key, value in changed.items():
            label, show = settings[key].label, settings[key].kind.show
            parts.append(f"<tr><td>{to_text(label)}</td><td><b>{to_text(show(value))}</b></td>")
            parts.append(f"<td class=muted>{to_text(show(base.value(key)))}</td></tr>")
        parts.append("</table>")
    for heading, sentences in game.rules_card(regime):
        parts.append(f"<h3>{to_text(heading)}</h3><p>{' '.join(map(to_text, sentences))}</p>")
    return f"<style>{_STYLE}</style><body>{''.join(parts)}</body>"


def print_card(text: str, paper: QPagedPaintDevice) -> None:
    """Paint the card on a printer or PDF, in the largest text size that fits one page, or else the smallest."""
    page = paper.pageLayout().paintRectPixels(96).size()
    document = QTextDocument(documentMargin=0, useDesignMetrics=True)
    for size in TEXT_SIZES:
        font = QFont()
        font.setPixelSize(size)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        document.setDefaultFont(font)
        document.setHtml(text)
        document.setPageSize(QSizeF(page))
        if document.pageCount() == 1:
            break
    with QPainter(paper) as painter:
        painter.scale(paper.width() / page.width(), paper.width() / page.width())
        for number in range(document.pageCount()):
            if number:
                paper.newPage()
                painter.translate(0, -page.height())
            document.drawContents(painter, QRectF(0, number * page.height(), page.width(), page.height()))


def save_pdf(path: Path, text: str, title: str) -> None:
    data = QBuffer()
    data.open(QBuffer.OpenModeFlag.WriteOnly)
    paper = QPdfWriter(data)
    letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    paper.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    _set_margins(paper)
    paper.setTitle(title)
    paper.setCreator("qtboard")
    print_card(text, paper)
    with replacing(path) as scratch:
        scratch.write_bytes(data.data().data())


def _set_margins(paper: QPagedPaintDevice) -> None:
    paper.setPageMargins(QMarginsF() + PAGE_MARGIN, QPageLayout.Unit.Millimeter)


class RulesCardDialog(QDialog):
    """A modeless dialog that shows the rules card, and updates it after each edit of the regime."""

    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        super().__init__(window)
        self._formatter, self._editor = window.formatter, editor
        self._text = ""
        self.browser = named(QTextBrowser(), self.tr("Rules Card"))
        self.outcome = SmallLabel()
        buttons = button_box(self, Button.Close)
        self.print = buttons.addButton(self.tr("&Print…"), ButtonRole.ActionRole)
        self.pdf = buttons.addButton(self.tr("&Save as PDF…"), ButtonRole.ActionRole)

        set_up_dialog(self, self.tr("Rules Card"), (620, min(760, window.height() - 60)))
        self.browser.setPalette(palette_of(LIGHT))  # it looks like paper in both themes
        self.browser.document().setDocumentMargin(24)
        column(self.browser, self.outcome, buttons, parent=self)
        self.print.clicked.connect(self._print)
        self.pdf.clicked.connect(self._browse)
        editor.changed.connect(self._refresh)
        window.units_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._text = card_html(self._editor.requested, self._formatter)
        place = self.browser.verticalScrollBar().value()
        self.browser.setHtml(self._text)
        self.browser.verticalScrollBar().setValue(place)
        self.outcome.show_text("")

    def _browse(self) -> None:
        name = regime_file_name(self._editor.requested.name, ".pdf")
        open_save_dialog(self, name, self.tr("PDF documents (*.pdf)"), self._save)

    def _save(self, path: Path) -> None:
        try:
            save_pdf(path, self._text, self._editor.requested.name)
        except InputError as error:
            self.outcome.set_colour("red")
            self.outcome.show_text(self._formatter.format(error.message))
        else:
            self.outcome.set_colour("muted")
            self.outcome.show_text(self.tr("Saved as {path}.").format(path=path))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # loads the system's print libraries

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(self._editor.requested.name)
        _set_margins(printer)
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            print_card(self._text, printer)
        dialog.deleteLater()
