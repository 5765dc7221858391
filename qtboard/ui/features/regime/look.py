"""The dock's small controls. They paint with the theme's tones, and a click on one leaves the keys with the table."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPalette, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLabel, QPushButton, QSizePolicy, QToolButton, QWidget

from qtboard.ui.banner import tint
from qtboard.ui.theme import tones
from qtboard.ui.voice import plain_tip

MARGIN = 10  # px at each side of the dock
GLYPH = 16  # px

# Each stroke is x, y, x, y… on a square of GLYPH pixels.
_HOOK = ((6, 3, 3, 6, 6, 9), (3, 6, 10, 6, 12, 6.6, 13.2, 8, 13.5, 9.5, 13.2, 11, 12, 12.4, 10, 13, 7, 13))
_GLYPHS: dict[str, tuple[tuple[float, ...], ...]] = {
    "undo": _HOOK,
    "redo": tuple(tuple(n if index % 2 else GLYPH - n for index, n in enumerate(stroke)) for stroke in _HOOK),
    "save": ((8, 2.5, 8, 10), (5, 7, 8, 10, 11, 7), (2.5, 10.5, 2.5, 13.5, 13.5, 13.5, 13.5, 10.5)),
    "card": ((3.5, 2, 12.5, 2, 12.5, 14, 3.5, 14, 3.5, 2), (6, 5.5, 10, 5.5), (6, 8, 10, 8), (6, 10.5, 8.5, 10.5)),
    "less": ((4.5, 8, 11.5, 8),),
    "more": ((4.5, 8, 11.5, 8), (8, 4.5, 8, 11.5)),
    "open": ((4.5, 6.5, 8, 10, 11.5, 6.5),),
    "shut": ((6.5, 4.5, 10, 8, 6.5, 11.5),),
}


def tone(name: str, alpha: int = 255) -> QColor:
    colour = QColor(getattr(tones(), name))
    colour.setAlpha(alpha)
    return colour


def font_of(scale: float = 1.0, bold: bool = False) -> QFont:
    font = QFont()
    font.setPointSizeF(max(font.pointSizeF() * scale, 7.5))
    font.setBold(bold)
    return font


def small_font() -> QFont:
    return font_of(0.87)


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def paint_glyph(painter: QPainter, name: str, centre: QPointF, colour: QColor) -> None:
    path = QPainterPath()
    for stroke in _GLYPHS[name]:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]))
    pen = QPen(colour, 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path.translated(centre - QPointF(GLYPH / 2, GLYPH / 2)), pen)


def paint_attention(painter: QPainter, button: QAbstractButton) -> None:
    """Paint a flat button's hover, press and focus."""
    lit = button.isEnabled() and button.underMouse()
    painter.setBrush(tone("text", 44 if button.isDown() else 22 if lit else 0))
    painter.setPen(QPen(tone("accent")) if button.hasFocus() else QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(QRectF(button.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)


def push_button(text: str) -> QPushButton:
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


class Note(QLabel):
    """Small plain text in one of the theme's tones. It wraps, and never widens the dock."""

    def __init__(self, shade: str = "muted") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._shade = shade
        self.setFont(small_font())
        self.setMinimumWidth(1)
        self.set_shade(shade)

    def set_shade(self, shade: str) -> None:
        self._shade = shade
        if self.palette().color(QPalette.ColorRole.WindowText) != tone(shade):
            tint(self, tone(shade).name())

    def say(self, text: str) -> None:
        """Show some text, or take no room if there is none."""
        self.setText(text)
        self.setVisible(bool(text))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.set_shade(self._shade)
        super().changeEvent(event)


class FlatButton(QToolButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def describe(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setToolTip(plain_tip(text))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class GlyphButton(FlatButton):
    def __init__(self, glyph: str, side: int = 26) -> None:
        super().__init__()
        self._glyph = glyph
        self._side = side

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_attention(painter, self)
            paint_glyph(
                painter, self._glyph, QRectF(self.rect()).center(), tone("text", 215 if self.isEnabled() else 60)
            )


class Chip(FlatButton):
    """A word on a tinted pill."""

    def __init__(self, shade: str = "muted") -> None:
        super().__init__()
        self.shade = shade
        self.setFont(small_font())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 12, self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setBrush(tone(self.shade, 24))
            painter.drawRoundedRect(self.rect(), 4, 4)
            paint_attention(painter, self)
            painter.setPen(tone(self.shade))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class Toggle(QCheckBox):
    """A check box drawn as a switch. Its label is its row's."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(38, 22)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        track, on = QRectF(self.rect()).adjusted(3, 3, -3, -3), self.isChecked()
        radius = track.height() / 2
        with smooth_painter(self) as painter:
            painter.setOpacity(1.0 if self.isEnabled() else 0.45)
            painter.setBrush(tone("good") if on else tone("muted", 150))
            painter.drawRoundedRect(track, radius, radius)
            painter.setBrush(tone("base"))
            x = track.right() - radius if on else track.left() + radius
            painter.drawEllipse(QPointF(x, track.center().y()), radius - 2, radius - 2)
            paint_attention(painter, self)
