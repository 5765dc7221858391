"""The dock's contents: the regime's name, its buttons, the search, and the page of the game being played."""

import secrets

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from qtboard.match.players import LARGEST_SEED
from qtboard.phrases import phrase
from qtboard.settings.editing import differences
from qtboard.settings.schema import Applies, Regime, settings_of
from qtboard.ui.features.regime.actions import RegimeActions
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.fields import Desk
from qtboard.ui.features.regime.look import (
    GLYPH,
    MARGIN,
    Chip,
    FlatButton,
    GlyphButton,
    Note,
    font_of,
    paint_attention,
    paint_glyph,
    push_button,
    small_font,
    smooth_painter,
    tone,
)
from qtboard.ui.features.regime.page import Page
from qtboard.ui.main_window import MainWindow

DOCK_HEIGHT = 470  # px in a window of 720


class Title(FlatButton):
    """The regime's name over a line on its base. It opens the list of regimes."""

    def __init__(self, menu: QMenu) -> None:
        super().__init__()
        self.lines = "", ""
        self.setMenu(menu)
        self.setPopupMode(FlatButton.ToolButtonPopupMode.InstantPopup)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(120, 2 * self.fontMetrics().height() + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        top = 2
        with smooth_painter(self) as painter:
            paint_attention(painter, self)
            for line, font, shade in zip(
                self.lines, (font_of(1.1, True), small_font()), ("text", "muted"), strict=True
            ):
                painter.setFont(font)
                painter.setPen(tone(shade))
                metrics, arrow = painter.fontMetrics(), GLYPH if shade == "text" else 0
                text = metrics.elidedText(line, Qt.TextElideMode.ElideRight, self.width() - 8 - arrow)
                painter.drawText(4, top + metrics.ascent(), text)
                if arrow:
                    centre = QPointF(metrics.horizontalAdvance(text) + 6 + GLYPH / 2, top + metrics.height() / 2)
                    paint_glyph(painter, "open", centre, tone("muted"))
                top += metrics.height()


class Strip(QWidget):
    """A sentence, and the button that answers it."""

    def __init__(self) -> None:
        super().__init__()
        self.note = Note("text")
        self.button = push_button("")
        line = QHBoxLayout(self)
        line.setContentsMargins(MARGIN, 4, MARGIN, 4)
        line.addWidget(self.note, 1)
        line.addWidget(self.button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), tone("accent", 36))


class RegimePanel(QWidget):
    """Each game's page is made once and kept, so that switching games makes nothing new."""

    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        super().__init__()
        menu = RegimeActions(window, editor)
        self._window, self.editor = window, editor
        self._pages: dict[type[Regime], Page] = {}
        self._stack = QStackedWidget()
        self.title = Title(menu.regimes)
        self.buttons = {glyph: GlyphButton(glyph) for glyph in menu.buttons}
        self.search = QLineEdit(placeholderText=self.tr("Search settings"), clearButtonEnabled=True)
        self.units = Chip()
        self.strip = Strip()

        self.search.setAccessibleName(self.search.placeholderText())
        self.units.describe(self.tr("Switch between inches and metric"))
        for glyph, action in menu.buttons.items():
            self.buttons[glyph].setDefaultAction(action)
            self.buttons[glyph].pressed.connect(self._leave_field)
        self._arrange()
        self.search.textChanged.connect(lambda text: self.page.search(text))
        self.search.returnPressed.connect(self._enter_first)
        self.units.clicked.connect(
            lambda: window.preferences.set("units", "inches" if window.voice.metric else "metric")
        )
        self.strip.button.pressed.connect(self._leave_field)
        self.strip.button.clicked.connect(self._answer)
        editor.changed.connect(self._refresh)
        window.director.match_changed.connect(self.search.clear)
        window.units_changed.connect(self._refresh)
        menu.search_requested.connect(self.start_search)
        window.add_dock("regime", menu.title, self, Qt.DockWidgetArea.RightDockWidgetArea, DOCK_HEIGHT)

    @property
    def page(self) -> Page:
        game = self._window.director.game
        if game.schema not in self._pages:
            desk = Desk(self.editor, self._window.voice, self._window.stage)
            page = self._pages[game.schema] = Page(desk, game, self.units)
            self._stack.addWidget(page)
            page.order_tabs()
        return self._pages[game.schema]

    def start_search(self) -> None:
        self._window.show_dock("regime")
        self.activateWindow()
        self.search.setFocus()
        self.search.selectAll()

    def sizeHint(self) -> QSize:
        return QSize(330, 460)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.search.hasFocus() and self.search.text():
            self.search.clear()
        else:
            self._window.stage.setFocus()

    def _arrange(self) -> None:
        top, finder, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.setContentsMargins(MARGIN - 4, 2, MARGIN - 4, 2)
        top.addWidget(self.title, 1)
        for button in self.buttons.values():
            top.addWidget(button)
        finder.setContentsMargins(MARGIN, 2, MARGIN, 4)
        finder.setSpacing(6)
        finder.addWidget(self.search, 1)
        finder.addWidget(self.units)
        self.units.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(top)
        column.addLayout(finder)
        column.addWidget(self._stack, 1)
        # At the foot, so that its coming and going never moves a control from under the pointer.
        column.addWidget(self.strip)
        self.setMinimumWidth(20 * self.fontMetrics().height())

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        page = self.page
        if page is not self._stack.currentWidget():
            self._stack.setCurrentWidget(page)
            self.search.clear()
            page.search("")
        page.refresh()
        self.units.setText(self.tr("metric") if self._window.voice.metric else self.tr("inches"))
        self._show_title()
        self._show_strip()

    def _show_title(self) -> None:
        wanted, base = self.editor.wanted, self.editor.base
        count = len(differences(wanted, base))
        if count:
            under = (
                phrase("RegimeDock", "{base}, {count} changed")
                if wanted.name != base.name
                else phrase("RegimeDock", "{count} changed")
            )
        else:
            under = (
                phrase("RegimeDock", "Built in") if wanted.name == base.name else phrase("RegimeDock", "Same as {base}")
            )
        self.title.lines = (
            " ".join(wanted.name.split()),
            self._window.voice.say(under.format(base=base.name, count=count)),
        )
        self.title.describe("\n".join([*self.title.lines, self.tr("Switch to another regime")]))
        self.title.update()

    def _show_strip(self) -> None:
        pending = self._pending()
        soonest = min(pending, default=None)
        if not self.editor.live:
            note, button = phrase("RegimeDock", "The regime as it was at this moment."), self.tr("Play from Here")
        elif soonest is Applies.NEW_MATCH:
            note, button = phrase("RegimeDock", "Some changes need a new match."), self.tr("Start one")
        else:
            note = (
                phrase("RegimeDock", "Some changes apply {when}, and some need a new match.")
                if Applies.NEW_MATCH in pending
                else phrase("RegimeDock", "Changes apply {when}.")
            ).format(when=self.editor.wanted.when(soonest or Applies.NOW))
            button = self.tr("Apply now")
        self.strip.note.setText(self._window.voice.say(note))
        self.strip.button.setText(button)
        self.strip.setVisible(not self.editor.live or soonest is not None)

    def _pending(self) -> set[Applies]:
        settings = settings_of(type(self.editor.wanted))
        return {settings[key].applies for key in self.editor.pending}

    def _answer(self) -> None:
        director = self._window.director
        self._window.stage.setFocus()
        if not self.editor.live:
            director.play_from_here()
        elif min(self._pending(), default=None) is Applies.NEW_MATCH:
            lineup = director.lineup.model_copy(update={"seed": secrets.randbelow(LARGEST_SEED)})
            director.begin(self.editor.wanted, lineup)
        else:
            self.editor.apply_now()

    def _leave_field(self) -> None:
        """A click on a button takes what has been typed, as leaving the field would."""
        if isinstance(self._window.focusWidget(), QLineEdit):
            self._window.stage.setFocus()

    def _enter_first(self) -> None:
        if control := self.page.first_control():
            control.setFocus(Qt.FocusReason.TabFocusReason)
