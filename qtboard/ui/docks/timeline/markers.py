"""The symbols for events on the timeline and in the plots. Each kind has its own shape as well as a colour."""

import functools
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap, QPolygonF

from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.replay.recording import Recording
from qtboard.ui.theme import side_colour, theme_colours

GLYPH_SIZE = 14  # px, with the halo


class Glyph(Enum):
    """The shape of a symbol on the timeline."""

    DISC = auto()  # points or a goal
    WARNING = auto()  # a foul
    DIAMOND = auto()  # a change of regime
    STAR = auto()  # a win
    NOTE = auto()
    FORK = auto()  # another line leaves here


class TimelineMarker(NamedTuple):
    """An extra symbol on the timeline, such as a note. `colour_name` is a theme colour. A DISC shows `letter`."""

    time: float
    text: Text
    glyph: Glyph = Glyph.DISC
    colour_name: str = "accent"
    letter: str = ""


# From back to front.
GLYPHS = {
    Mark.REGIME: Glyph.DIAMOND,
    Mark.FOUL: Glyph.WARNING,
    Mark.SCORE: Glyph.DISC,
    Mark.GOAL: Glyph.DISC,
    Mark.RESULT: Glyph.STAR,
}

_OUTLINES = {
    Glyph.WARNING: ((0, -5.5), (6, 5), (-6, 5)),
    Glyph.DIAMOND: ((0, -5.5), (5.5, 0), (0, 5.5), (-5.5, 0)),
    Glyph.NOTE: ((-5.5, -5), (5.5, -5), (5.5, 3), (2, 3), (0, 6), (-2, 3), (-5.5, 3)),
    Glyph.STAR: (
        *((0, -6.8), (2, -2.6), (6.6, -2), (3.2, 1.2), (4.1, 5.8)),
        *((0, 3.6), (-4.1, 5.8), (-3.2, 1.2), (-6.6, -2), (-2, -2.6)),
    ),
}
_FALLBACK_DESCRIPTIONS = {
    Mark.START: phrase("Timeline", "Play starts"),
    Mark.CONTACT: phrase("Timeline", "Contact"),
    Mark.WALL: phrase("Timeline", "Rebound"),
    Mark.FALL: phrase("Timeline", "Off the table"),
}


def mark_colour(mark: Mark, side: Side | None) -> str:
    theme = theme_colours()
    own = {Mark.REGIME: theme.good, Mark.FOUL: theme.warning, Mark.RESULT: theme.accent}
    return own.get(mark) or (side_colour(side).name() if side else theme.muted)


def event_tooltip(recording: Recording, event: Event) -> Phrase | None:
    """Return a description of an event, including those that the log leaves out."""
    return recording.describe_event(event) or _FALLBACK_DESCRIPTIONS.get(event.mark)


def side_letter(mark: Mark, side: Side | None) -> str:
    """Return the symbol of the side that scored, as on its weights, so that it can be told without colour."""
    return {Side.RED: "▸", Side.BLUE: "–"}[side] if side and GLYPHS[mark] is Glyph.DISC else ""


def paint_glyph(painter: QPainter, x: float, y: float, glyph: Glyph, colour: str, letter: str = "") -> None:
    picture = glyph_pixmap(glyph, colour, letter, theme_colours().base, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(x - GLYPH_SIZE / 2), round(y - GLYPH_SIZE / 2), picture)


@functools.lru_cache(maxsize=128)
def glyph_pixmap(glyph: Glyph, colour: str, letter: str, background: str, ratio: float) -> QPixmap:
    picture = QPixmap(round(GLYPH_SIZE * ratio), round(GLYPH_SIZE * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(GLYPH_SIZE / 2, GLYPH_SIZE / 2)
        painter.setPen(QPen(QColor(background), 0.8))
        painter.setBrush(QColor(colour))
        if glyph is Glyph.DISC:
            painter.drawEllipse(QPointF(), 6, 6)
        elif glyph is Glyph.FORK:
            painter.setPen(QPen(QColor(colour), 1.8, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([QPointF(-4, -4.5), QPointF(0, 0.5), QPointF(4, -4.5)])
            painter.drawLine(QPointF(0, 0.5), QPointF(0, 5.5))
        else:
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _OUTLINES[glyph]]))
        font = QFont()
        font.setPixelSize(8 if glyph is Glyph.WARNING else 9)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(background))
        drop, text = (1.2, "!") if glyph is Glyph.WARNING else (0.0, letter)
        box = QRectF(-GLYPH_SIZE / 2, drop - GLYPH_SIZE / 2, GLYPH_SIZE, GLYPH_SIZE)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return picture
