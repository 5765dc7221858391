"""Makes a card of a position: a picture of the table, with the coach's advice in words below it."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage, QPainter, QTextDocument

from qtboard.core.phrases import Formatter
from qtboard.match.coach import Suggestion
from qtboard.ui.docks.coach.advice import percent
from qtboard.ui.theme import DARK, FLOOR
from qtboard.ui.widgets.controls import app_font

MARGIN = 12  # px


def advice_card(table: QImage, best: Sequence[Suggestion], formatter: Formatter) -> QImage:
    """Return the picture with a column of text for each suggestion, a sentence to a line."""
    cells = []
    for number, each in enumerate(best, 1):
        heading = f"{number}  {formatter.format(each.idea)} · {formatter.format(percent(each.headline))}"
        words = "<br>".join(html.escape(formatter.format(sentence)) for sentence in each.sentences)
        cells.append(f"<td width='33%'><b>{html.escape(heading)}</b><br>{words}</td>")
    text, scale = QTextDocument(defaultFont=app_font(1.15)), table.devicePixelRatio()
    text.setHtml(
        f"<table width='100%' cellpadding={MARGIN} style='color: {DARK.text}'><tr>{''.join(cells)}</tr></table>"
    )
    text.setTextWidth(table.width() / scale)
    card = QImage(table.size() + QSize(0, round(scale * text.size().height())), table.format())
    card.setDevicePixelRatio(scale)
    card.fill(FLOOR)
    with QPainter(card) as painter:
        painter.drawImage(QPointF(), table)
        painter.translate(0, table.height() / scale)
        text.drawContents(painter)
    return card
