"""Formats text in the user's language, locale and units, and stops Qt from reading it as markup."""

import html
import re

from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtWidgets import QLabel

from qtboard.core.phrases import Formatter, Text, phrase
from qtboard.core.quantities import read_quantity
from qtboard.core.units import Dimension, Unit
from qtboard.games import game_of
from qtboard.match.events import Event
from qtboard.match.transition import Checkpoint
from qtboard.replay.descriptions import format_clock_time
from qtboard.replay.recording import Recording

_LONG_WORD = re.compile(r"\S{40}(?=\S)")


class LocaleFormatter(Formatter):
    """The window's formatter: it uses Qt's translations, the locale's decimal point, and inches or metric units."""

    def __init__(self, metric: bool = False) -> None:
        self.metric = metric

    def translate(self, context: str, source: str, singular: str = "", count: int = -1) -> str:
        text = QCoreApplication.translate(context, source, singular, count)
        # With no translation Qt gives the English plural, whatever the count.
        untranslated = count == 1 and text == source.replace("%n", "1")
        return super().translate(context, source, singular, count) if untranslated else text

    def number(self, value: float, digits: int) -> str:
        return super().number(value, digits).replace(".", QLocale().decimalPoint()).replace("-", "−")

    def fixed(self, value: float, decimals: int) -> str:
        """Format a number with a fixed count of decimals, so that its width is steady as it changes."""
        return f"{value:z.{decimals}f}".replace(".", QLocale().decimalPoint()).replace("-", "−")

    def match_time(self, time: float, decimals: int = 2) -> str:
        """Format a time in the match, such as "12:03.41" or "1:02:03"."""
        seconds, _, fraction = f"{time:.{decimals}f}".partition(".")
        return format_clock_time(int(seconds)) + (QLocale().decimalPoint() + fraction if decimals else "")

    def unit(self, dimension: Dimension) -> Unit:
        return dimension.metric if self.metric else dimension.imperial

    def read(self, text: str, dimension: Dimension) -> float:
        """Parse typed text to an SI value. A number without a unit is in the displayed unit. Raises InputError."""
        return read_quantity(text, dimension, self.unit(dimension).size, QLocale().decimalPoint() == ",")


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    """Return a QLabel that shows its text literally, never as HTML."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


def plain_tooltip(text: str) -> str:
    """Return text escaped for a tooltip, so that it is shown literally and wraps."""
    text = _LONG_WORD.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)  # Qt wraps only between words
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def plain_menu_text(text: str) -> str:
    """Return text escaped for a menu item or button, so that "&" is not a mnemonic."""
    return text.replace("&", "&&")


def ruling_text(recording: Recording, event: Event, formatter: Formatter) -> str:
    """Return an event's description with its rule number, or "" if the event is not announced."""
    words = recording.describe_event(event)
    if words and event.rule:
        words = phrase("Rulings", "{words} (rule {rule})").format(words=words, rule=event.rule)
    return " ".join(formatter.format(words).split()) if words else ""


def place_in_match(position: Checkpoint) -> Text:
    """Return how far the match had got at a checkpoint, such as its frame and shot."""
    return game_of(position.regime).display(position.regime, position.lineup, position.state).progress
