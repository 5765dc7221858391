"""Says phrases in the user's language, numbers and units."""

import html

from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtWidgets import QLabel

from qtboard.dimensions import Dimension, Unit
from qtboard.phrases import Voice
from qtboard.quantities import read_quantity


class WindowVoice(Voice):
    def __init__(self, metric: bool = False) -> None:
        self.metric = metric

    def translate(self, context: str, source: str) -> str:
        return QCoreApplication.translate(context, source)

    def number(self, value: float, digits: int) -> str:
        return super().number(value, digits).replace(".", QLocale().decimalPoint()).replace("-", "−")

    def fixed(self, value: float, decimals: int) -> str:
        """Write a number that changes as one watches, at a steady width."""
        return f"{value:z.{decimals}f}".replace(".", QLocale().decimalPoint()).replace("-", "−")

    def unit(self, dimension: Dimension) -> Unit:
        return dimension.metric if self.metric else dimension.imperial

    def read(self, text: str, dimension: Dimension) -> float:
        """Return the SI value of typed text. A bare number is in the unit on show. Raises InputError."""
        return read_quantity(text, dimension, self.unit(dimension).size, QLocale().decimalPoint() == ",")


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    """Return a label that never takes its text for markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    return label


def plain_tip(text: str) -> str:
    """Return a tooltip that shows this text as it is, and wraps."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def plain_menu_text(text: str) -> str:
    """Return the text of a menu item or button, in which "&" is not a mnemonic."""
    return text.replace("&", "&&")
