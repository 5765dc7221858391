"""The first screen, which offers the games by picture. It imports little, so that it can be shown at once."""

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QPushButton, QSizePolicy, QWidget

from qtboard.core.folders import shipped
from qtboard.ui.preferences import Preferences
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.layouts import Stretch, column, row, set_tab_order

PICTURE_SIZE = QSize(1120, 980)  # px, enough for a card at scale 2
FIRST_SIZE, LEAST_SIZE = QSize(1440, 860), QSize(860, 560)  # px
WIDEST_CARD, CARD_GAP, CORNER_RADIUS, RING = 560, 20, 12, 3  # px
NARROW = 75  # lines of text; in a narrower window, a card's words may need a third line
NEW_MATCH_KEYS, DRILLS_KEYS, LEAGUE_KEYS, OPEN_KEYS = "Ctrl+N", "Ctrl+D", "Ctrl+L", QKeySequence.StandardKey.Open
GAMES_BY_PICTURE = ("knock-off", "corner", "air-hockey")


def _font(scale: float, bold: bool = False) -> QFont:
    font = QFont()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font


def _label(text: str, font: QFont) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    label.setFont(font)
    return label


class GameCard(QAbstractButton):
    """A button that shows a game's picture, its name and a line about it."""

    def __init__(self, regime: str, name: str, about: str) -> None:
        super().__init__(text=name)
        self.setAccessibleDescription(about)
        self._picture = QPixmap(str(shipped("resources", "pictures", f"{regime}.jpg")))
        self._scaled = QPixmap()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumWidth(WIDEST_CARD)

    @property
    def text_height(self) -> int:
        em = self.fontMetrics().height()
        return round((7.6 if self.window().width() < NARROW * em else 6.6) * em)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = theme_colours(), self.fontMetrics().height()
        card, outline = QRectF(self.rect()).adjusted(RING, RING, -RING, -RING), QPainterPath()
        outline.addRoundedRect(card, CORNER_RADIUS, CORNER_RADIUS)
        picture = card.adjusted(0, 0, 0, -self.text_height)
        words = QRectF(picture.bottomLeft(), card.bottomRight()).adjusted(1.1 * em, 0.9 * em, -1.1 * em, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(theme.button if self.isDown() else theme.base))
            painter.setClipPath(outline)
            painter.drawPixmap(picture.topLeft(), self._picture_filling(picture))
            painter.setClipping(False)
            ring = theme.accent if self.hasFocus() else theme.muted if self.underMouse() else None
            painter.strokePath(outline, QPen(QColor(ring or theme.line), RING if ring else 1.5))
            painter.setPen(QColor(theme.text))
            painter.setFont(_font(1.7, bold=True))
            painter.drawText(words, self.text())
            words.setTopLeft(words.topLeft() + QPointF(0, 2 * em))
            painter.setPen(QColor(theme.muted))
            painter.setFont(_font(1.15))
            painter.drawText(words, Qt.TextFlag.TextWordWrap, self.accessibleDescription())

    def _picture_filling(self, box: QRectF) -> QPixmap:
        """Return the middle of the picture, scaled to cover a box in the screen's own pixels."""
        size = (box.size() * self.devicePixelRatioF()).toSize()
        if self._scaled.size() != size and not self._picture.isNull():
            whole = self._picture.scaled(
                size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
            )
            spare = (whole.size() - size) / 2
            self._scaled = whole.copy(spare.width(), spare.height(), size.width(), size.height())
            self._scaled.setDevicePixelRatio(self.devicePixelRatioF())
        return self._scaled


class StartScreen(QWidget):
    """Offers three games, the match to carry on, and a few items of the Game menu, where the main window will be."""

    game_chosen = Signal(str)  # a built-in regime's name
    carry_on_chosen = Signal()
    menu_item_chosen = Signal(QKeySequence)  # the shortcut of an item in the main window's Game menu
    painted = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(windowTitle="qtboard", minimumSize=LEAST_SIZE)
        self.setWindowIcon(QIcon(str(shipped("resources", "icon.svg"))))
        words = (
            (self.tr("Knock-Off"), self.tr("Slide your weights deepest, and knock your rival’s off the table.")),
            (self.tr("Corner"), self.tr("Bank every shot off a cushion. A weight over a corner scores 5.")),
            (self.tr("Air Hockey"), self.tr("Guard your goal and strike the puck. The first to seven wins.")),
        )
        self.cards = {regime: GameCard(regime, *text) for regime, text in zip(GAMES_BY_PICTURE, words, strict=True)}
        for regime, card in self.cards.items():
            card.clicked.connect(lambda _=False, regime=regime: self.game_chosen.emit(regime))
        self.carry_on = self._button(self.tr("&Carry On"), bold=True)
        self.carry_on.clicked.connect(self.carry_on_chosen)
        self.unfinished = _label("", _font(1.1))
        self.unfinished.setWordWrap(True)
        self.new_match = self._menu_button(self.tr("&More Games and Players…"), QKeySequence(NEW_MATCH_KEYS))
        self.drills = self._menu_button(self.tr("&Drills…"), QKeySequence(DRILLS_KEYS))
        self.league = self._menu_button(self.tr("&League Night…"), QKeySequence(LEAGUE_KEYS))
        self.open = self._menu_button(self.tr("&Open…"), QKeySequence(OPEN_KEYS))
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)
        self._build_layout()
        self.carry_on.hide()
        self.cards[GAMES_BY_PICTURE[0]].setFocus()
        self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.restoreGeometry(QByteArray.fromBase64(preferences.get("window.geometry", "").encode(errors="ignore")))

    def offer_to_carry_on(self, description: str) -> None:
        self.unfinished.setText(description)
        self.carry_on.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus. Qt's own buttons take Space and the arrows."""
        button = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(button, QAbstractButton):
            button.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the pictures from growing taller than they were made."""
        width = min((self._page.maximumWidth() - 2 * CARD_GAP) // 3, (self.width() - 6 * CARD_GAP) // 3)
        for card in self.cards.values():
            card.setMaximumHeight(width * PICTURE_SIZE.height() // PICTURE_SIZE.width() + card.text_height)

    def _button(self, text: str, bold: bool = False) -> QPushButton:
        button = QPushButton(text)
        button.setFont(_font(1.1, bold))
        button.setMinimumSize(button.sizeHint() + QSize(2 * self.fontMetrics().height(), self.fontMetrics().height()))
        return button

    def _menu_button(self, text: str, keys: QKeySequence) -> QPushButton:
        button = self._button(text)
        button.setFlat(True)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.clicked.connect(lambda: self.menu_item_chosen.emit(keys))
        QShortcut(keys, self, button.click)
        return button

    def _build_layout(self) -> None:
        title = _label(self.tr("Pick a table"), _font(2.8, bold=True))
        subtitle = _label(self.tr("You play red, against a novice computer."), _font(1.25))
        subtitle.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        inset = RING, 0, RING, 0  # in line with the cards' edges
        buttons = self.new_match, self.drills, self.league, self.open
        carry_on = row(self.carry_on, Stretch(self.unfinished), margins=inset, spacing=12)
        self._page = QWidget(maximumWidth=3 * WIDEST_CARD + 2 * CARD_GAP)
        heading, cards = column(title, subtitle, margins=inset, spacing=4), row(*self.cards.values(), spacing=CARD_GAP)
        foot = row(Stretch(), *buttons, spacing=12)
        items = Stretch(), heading, 28, Stretch(cards, 100), 16, carry_on, foot, Stretch()
        column(*items, parent=self._page, margins=0, spacing=0)
        margins = 2 * CARD_GAP, CARD_GAP, 2 * CARD_GAP, CARD_GAP
        row(Stretch(factor=0), Stretch(self._page), Stretch(factor=0), parent=self, margins=margins, spacing=0)
        set_tab_order(*self.cards.values(), self.carry_on, *buttons)
