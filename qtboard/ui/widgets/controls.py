"""Small controls in the theme's colours, and helpers that set widgets up."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QHelpEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPalette,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QToolTip,
    QWidget,
)

from qtboard.ui.formatter import plain_tooltip
from qtboard.ui.table.banner import set_text_colour
from qtboard.ui.theme import theme_colours

W = TypeVar("W", bound=QWidget)
MARGIN = 10  # px at each side of the dock
ICON_SIZE = 16  # px

# Each stroke is x, y, x, y… on a square of ICON_SIZE pixels.
_UNDO_ARROW = ((6, 3, 3, 6, 6, 9), (3, 6, 10, 6, 12, 6.6, 13.2, 8, 13.5, 9.5, 13.2, 11, 12, 12.4, 10, 13, 7, 13))
_ICONS: dict[str, tuple[tuple[float, ...], ...]] = {
    "undo": _UNDO_ARROW,
    "redo": tuple(tuple(n if index % 2 else ICON_SIZE - n for index, n in enumerate(stroke)) for stroke in _UNDO_ARROW),
    "save": ((8, 2.5, 8, 10), (5, 7, 8, 10, 11, 7), (2.5, 10.5, 2.5, 13.5, 13.5, 13.5, 13.5, 10.5)),
    "card": ((3.5, 2, 12.5, 2, 12.5, 14, 3.5, 14, 3.5, 2), (6, 5.5, 10, 5.5), (6, 8, 10, 8), (6, 10.5, 8.5, 10.5)),
    "less": ((4.5, 8, 11.5, 8),),
    "more": ((4.5, 8, 11.5, 8), (8, 4.5, 8, 11.5)),
    "open": ((4.5, 6.5, 8, 10, 11.5, 6.5),),
    "shut": ((6.5, 4.5, 10, 8, 6.5, 11.5),),
}


def theme_colour(name: str, alpha: int = 255) -> QColor:
    """Return the current theme's colour of this name, such as "accent"."""
    colour = QColor(getattr(theme_colours(), name))
    colour.setAlpha(alpha)
    return colour


def app_font(scale: float = 1.0, bold: bool = False) -> QFont:
    """Return the application's font, scaled."""
    font = QFont()
    font.setPointSizeF(max(font.pointSizeF() * scale, 7.5))
    font.setBold(bold)
    return font


def small_font() -> QFont:
    return app_font(0.87)


def antialiased_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def paint_icon(painter: QPainter, name: str, centre: QPointF, colour: QColor) -> None:
    path = QPainterPath()
    for stroke in _ICONS[name]:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]))
    pen = QPen(colour, 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path.translated(centre - QPointF(ICON_SIZE / 2, ICON_SIZE / 2)), pen)


def paint_button_state(painter: QPainter, button: QAbstractButton) -> None:
    """Paint a flat button's hover, pressed and focus highlights."""
    lit = button.isEnabled() and button.underMouse()
    painter.setBrush(theme_colour("text", 44 if button.isDown() else 22 if lit else 0))
    painter.setPen(QPen(theme_colour("accent")) if button.hasFocus() else QPen(Qt.PenStyle.NoPen))
    painter.drawRoundedRect(QRectF(button.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)


def named(widget: W, name: str) -> W:
    """Give a widget the name that screen readers speak, and return it."""
    widget.setAccessibleName(name)
    return widget


def focus_by_tab(widget: W) -> W:
    """Let only Tab give a widget the focus, so that a click leaves the keyboard with the table. Return the widget."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


def action_button(action: QAction) -> QToolButton:
    """Return a flat tool button for an action, with the action's shortcut in the tooltip."""
    name, keys = action.toolTip(), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(f"{name} ({keys})" if keys else name)
    button = focus_by_tab(QToolButton(autoRaise=True))
    button.setDefaultAction(action)
    return named(button, name)


class ScrollPage(QScrollArea):
    """A frameless area that fits its `contents` to its width, and scrolls them only up and down."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.contents = QWidget()
        self.setWidget(self.contents)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class GroupedList(QListWidget):
    """A list of choices under small headings, which cannot be chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add_heading(self, title: str) -> None:
        heading = QListWidgetItem(title, self)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(app_font(0.87, True))
        heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
        heading.setSizeHint(QSize(1, 2 * self.fontMetrics().height()))

    def add_entry(self, title: str) -> int:
        """Add a choice, and return its row."""
        QListWidgetItem(f"   {title}", self).setSizeHint(QSize(1, round(1.6 * self.fontMetrics().height())))
        return self.count() - 1


class ChartWidget(QWidget):
    """The base class of painted widgets whose tooltip depends on where the pointer is."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def tooltip_at(self, point: QPointF) -> str:
        raise NotImplementedError

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tooltip(self.tooltip_at(QPointF(event.pos()))), self)
            return True
        return super().event(event)


class SmallLabel(QLabel):
    """A label of small plain text in a theme colour. If it wraps, it never widens its parent."""

    def __init__(self, colour_name: str = "muted", text: str = "", wrap: bool = True) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self._colour_name = colour_name
        self.setFont(small_font())
        self.setMinimumWidth(1 if wrap else 0)
        self.set_colour(colour_name)

    def set_colour(self, colour_name: str) -> None:
        self._colour_name = colour_name
        if self.palette().color(QPalette.ColorRole.WindowText) != theme_colour(colour_name):
            set_text_colour(self, theme_colour(colour_name).name())

    def show_text(self, text: str) -> None:
        """Set the text, and hide the label if it is empty."""
        self.setText(text)
        self.setVisible(bool(text))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.set_colour(self._colour_name)
        super().changeEvent(event)


class FlatButton(QToolButton):
    """The base class of tool buttons that paint themselves, and take the focus only by Tab."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_description(self, text: str) -> None:
        """Set the tooltip and the accessible name."""
        self.setAccessibleName(text)
        self.setToolTip(plain_tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class IconButton(FlatButton):
    """A flat square button with one of the line icons."""

    def __init__(self, icon_name: str, side: int = 26) -> None:
        super().__init__()
        self._icon_name = icon_name
        self._side = side

    def sizeHint(self) -> QSize:
        return QSize(self._side, self._side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with antialiased_painter(self) as painter:
            paint_button_state(painter, self)
            colour = theme_colour("text", 215 if self.isEnabled() else 60)
            paint_icon(painter, self._icon_name, QRectF(self.rect()).center(), colour)


class BadgeButton(FlatButton):
    """A small button that shows a word on a tinted, rounded background."""

    def __init__(self, colour_name: str = "muted") -> None:
        super().__init__()
        self.colour_name = colour_name
        self.setFont(small_font())

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 12, self.fontMetrics().height() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with antialiased_painter(self) as painter:
            painter.setBrush(theme_colour(self.colour_name, 24))
            painter.drawRoundedRect(self.rect(), 4, 4)
            paint_button_state(painter, self)
            painter.setPen(theme_colour(self.colour_name))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class ToggleSwitch(QCheckBox):
    """A check box painted as an on/off switch, with no label of its own."""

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
        with antialiased_painter(self) as painter:
            painter.setOpacity(1.0 if self.isEnabled() else 0.45)
            painter.setBrush(theme_colour("good") if on else theme_colour("muted", 150))
            painter.drawRoundedRect(track, radius, radius)
            painter.setBrush(theme_colour("base"))
            x = track.right() - radius if on else track.left() + radius
            painter.drawEllipse(QPointF(x, track.center().y()), radius - 2, radius - 2)
            paint_button_state(painter, self)
