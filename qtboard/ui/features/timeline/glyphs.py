"""The small signs for events, which the timeline and the plots share. Each kind has a shape as well as a colour."""

import functools
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap, QPolygonF

from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.phrases import Phrase, Text, phrase
from qtboard.replay.recording import Recording
from qtboard.ui.theme import side_colour, tones

SIZE = 14  # px, with the halo


class Glyph(Enum):
    DISC = auto()  # points or a goal
    WARNING = auto()  # a foul
    DIAMOND = auto()  # a change of regime
    STAR = auto()  # a win
    NOTE = auto()
    FORK = auto()  # another line leaves here


class Pin(NamedTuple):
    """A feature's own mark on the timeline. `tone` names a field of the theme's Tones. A DISC can bear a `letter`."""

    time: float
    text: Text
    glyph: Glyph = Glyph.DISC
    tone: str = "accent"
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
_UNWORDED = {
    Mark.START: phrase("Timeline", "Play starts"),
    Mark.CONTACT: phrase("Timeline", "Contact"),
    Mark.WALL: phrase("Timeline", "Rebound"),
    Mark.FALL: phrase("Timeline", "Off the table"),
}


def mark_colour(mark: Mark, side: Side | None) -> str:
    shades = tones()
    own = {Mark.REGIME: shades.good, Mark.FOUL: shades.warning, Mark.RESULT: shades.accent}
    return own.get(mark) or (side_colour(side).name() if side else shades.muted)


def describe(recording: Recording, event: Event) -> Phrase | None:
    """Return an event in words, even one that the log leaves out."""
    return recording.word(event) or _UNWORDED.get(event.mark)


def side_letter(mark: Mark, side: Side | None) -> str:
    """The signs on the weights and mallets, so that a score's side shows without colour."""
    return {Side.RED: "▸", Side.BLUE: "–"}[side] if side and GLYPHS[mark] is Glyph.DISC else ""


def stamp(painter: QPainter, x: float, y: float, glyph: Glyph, colour: str, letter: str = "") -> None:
    picture = glyph_picture(glyph, colour, letter, tones().base, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(x - SIZE / 2), round(y - SIZE / 2), picture)


@functools.lru_cache(maxsize=128)
def glyph_picture(glyph: Glyph, colour: str, letter: str, paper: str, ratio: float) -> QPixmap:
    picture = QPixmap(round(SIZE * ratio), round(SIZE * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(SIZE / 2, SIZE / 2)
        painter.setPen(QPen(QColor(paper), 0.8))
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
        painter.setPen(QColor(paper))
        drop, text = (1.2, "!") if glyph is Glyph.WARNING else (0.0, letter)
        painter.drawText(QRectF(-SIZE / 2, drop - SIZE / 2, SIZE, SIZE), Qt.AlignmentFlag.AlignCenter, text)
    return picture
