"""The contents of the regime dock."""

import secrets

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy, QStackedWidget, QWidget

from qtboard.core.phrases import phrase
from qtboard.match.players import LARGEST_SEED
from qtboard.settings.editing import differences
from qtboard.settings.schema import Applies, Regime, settings_of
from qtboard.ui.docks.regime.editor import RegimeEditor
from qtboard.ui.docks.regime.menu import RegimeActions
from qtboard.ui.docks.regime.setting_row import FieldContext
from qtboard.ui.docks.regime.settings_page import SettingsPage
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import (
    ICON_SIZE,
    MARGIN,
    BadgeButton,
    FlatButton,
    IconButton,
    SmallLabel,
    antialiased_painter,
    app_font,
    focus_by_tab,
    paint_button_state,
    paint_icon,
    small_font,
    theme_colour,
)
from qtboard.ui.widgets.layouts import Stretch, column, row
from qtboard.ui.window_layouts import Layout

DOCK_HEIGHT = 470  # px in a window of 720


class RegimeTitleButton(FlatButton):
    """Shows the regime's name above a line about its base. Clicking it opens the menu of regimes."""

    def __init__(self, menu: QMenu) -> None:
        super().__init__()
        self.lines = "", ""
        self.setMenu(menu)
        self.setPopupMode(FlatButton.ToolButtonPopupMode.InstantPopup)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(120, 2 * self.fontMetrics().height() + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        top, fonts = 2, (app_font(1.1, True), small_font())
        with antialiased_painter(self) as painter:
            paint_button_state(painter, self)
            for line, font, colour_name in zip(self.lines, fonts, ("text", "muted"), strict=True):
                painter.setFont(font)
                painter.setPen(theme_colour(colour_name))
                metrics, arrow = painter.fontMetrics(), ICON_SIZE if colour_name == "text" else 0
                text = metrics.elidedText(line, Qt.TextElideMode.ElideRight, self.width() - 8 - arrow)
                painter.drawText(4, top + metrics.ascent(), text)
                if arrow:
                    centre = QPointF(metrics.horizontalAdvance(text) + 6 + ICON_SIZE / 2, top + metrics.height() / 2)
                    paint_icon(painter, "open", centre, theme_colour("muted"))
                top += metrics.height()


class NoticeBar(QWidget):
    """A highlighted bar with a sentence and one button, for pending changes or a past regime."""

    def __init__(self) -> None:
        super().__init__()
        self.note = SmallLabel("text")
        self.button = focus_by_tab(QPushButton())
        row(Stretch(self.note), self.button, parent=self, margins=(MARGIN, 4, MARGIN, 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        with antialiased_painter(self) as painter:
            painter.fillRect(self.rect(), theme_colour("accent", 36))


class RegimePanel(QWidget):
    """The regime's name and buttons, a search box, and the current game's settings. Each game's page is built once."""

    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        super().__init__()
        menu = RegimeActions(window, editor)
        self._window, self.editor = window, editor
        self._pages: dict[type[Regime], SettingsPage] = {}
        self._stack = QStackedWidget()
        self.title = RegimeTitleButton(menu.regimes)
        self.buttons = {icon_name: IconButton(icon_name) for icon_name in menu.buttons}
        self.search = QLineEdit(placeholderText=self.tr("Search settings"), clearButtonEnabled=True)
        self.units = BadgeButton()
        self.notice = NoticeBar()
        self.all_settings = BadgeButton("accent")
        self.all_settings.setText(self.tr("All settings"))
        self.all_settings.setToolTip(self.tr("Switch to Study, which has every setting and its source"))
        self._finder = QWidget()

        self.search.setAccessibleName(self.search.placeholderText())
        self.units.set_description(self.tr("Switch between inches and metric"))
        for icon_name, action in menu.buttons.items():
            self.buttons[icon_name].setDefaultAction(action)
            self.buttons[icon_name].pressed.connect(self._commit_typed_text)
        self.units.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(20 * self.fontMetrics().height())
        top = row(
            Stretch(self.title), *self.buttons.values(), self.all_settings, margins=(MARGIN - 4, 2, MARGIN - 4, 2)
        )
        row(Stretch(self.search), self.units, parent=self._finder, margins=(MARGIN, 2, MARGIN, 4), spacing=6)
        # The notice is at the foot, so that its coming and going never moves a control from under the pointer.
        column(top, self._finder, Stretch(self._stack), self.notice, parent=self, margins=0, spacing=0)
        self.search.textChanged.connect(lambda text: self.page.search(text))
        self.search.returnPressed.connect(self._focus_first_result)
        formatter = window.formatter
        self.units.clicked.connect(lambda: window.preferences.set("units", "inches" if formatter.metric else "metric"))
        self.notice.button.pressed.connect(self._commit_typed_text)
        self.notice.button.clicked.connect(self._on_notice_clicked)
        editor.changed.connect(self._refresh)
        window.controller.match_changed.connect(self.search.clear)
        window.units_changed.connect(self._refresh)
        window.layouts.changed.connect(self._follow_layout)
        self.all_settings.clicked.connect(self._show_all_settings)
        menu.search_requested.connect(self.start_search)
        window.add_dock("regime", menu.title, self, Qt.DockWidgetArea.RightDockWidgetArea, DOCK_HEIGHT)

    @property
    def page(self) -> SettingsPage:
        game = self._window.controller.game
        if game.schema not in self._pages:
            context = FieldContext(self.editor, self._window.formatter, self._window.table_area)
            page = self._pages[game.schema] = SettingsPage(context, game, self.units)
            self._stack.addWidget(page)
            page.update_tab_order()
        return self._pages[game.schema]

    def start_search(self) -> None:
        self._show_all_settings()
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
            self._window.table_area.setFocus()

    def _show_all_settings(self) -> None:
        self._window.layouts.choose(Layout.STUDY)
        self._window.show_dock("regime")

    def _follow_layout(self) -> None:
        in_play = self._window.layouts.in_play
        for widget in (self._finder, *self.buttons.values()):
            widget.setVisible(not in_play)
        self.all_settings.setVisible(in_play)
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        page = self.page
        if page is not self._stack.currentWidget():
            self._stack.setCurrentWidget(page)
            self.search.clear()
            page.search("")
        page.set_brief(self._window.layouts.in_play)
        page.refresh()
        self.units.setText(self.tr("metric") if self._window.formatter.metric else self.tr("inches"))
        self._show_title()
        self._show_notice()

    def _show_title(self) -> None:
        wanted, base = self.editor.requested, self.editor.base
        count = len(differences(wanted, base))
        if wanted.name == base.name:
            under = phrase("RegimeDock", "{count} changed") if count else phrase("RegimeDock", "Built in")
        else:
            under = phrase("RegimeDock", "{base}, {count} changed") if count else phrase("RegimeDock", "Same as {base}")
        subtitle = self._window.formatter.format(under.format(base=base.name, count=count))
        self.title.lines = " ".join(wanted.name.split()), subtitle
        self.title.set_description("\n".join([*self.title.lines, self.tr("Switch to another regime")]))
        self.title.update()

    def _show_notice(self) -> None:
        pending = self._pending()
        soonest, button = min(pending, default=None), self.tr("Apply now")
        if not self.editor.live:
            note, button = phrase("RegimeDock", "The regime as it was at this moment."), self.tr("Play from Here")
        elif soonest is Applies.NEW_MATCH:
            note, button = phrase("RegimeDock", "Some changes need a new match."), self.tr("Start one")
        elif Applies.NEW_MATCH in pending:
            note = phrase("RegimeDock", "Some changes apply {when}, and some need a new match.")
        else:
            note = phrase("RegimeDock", "Changes apply {when}.")
        when = self.editor.requested.when(soonest or Applies.NOW)
        self.notice.note.setText(self._window.formatter.format(note.format(when=when)))
        self.notice.button.setText(button)
        # In Play the banner alone offers to play on from the replay.
        self.notice.setVisible(soonest is not None if self.editor.live else not self._window.layouts.in_play)

    def _pending(self) -> set[Applies]:
        settings = settings_of(type(self.editor.requested))
        return {settings[key].applies for key in self.editor.pending}

    def _on_notice_clicked(self) -> None:
        controller = self._window.controller
        self._window.table_area.setFocus()
        if not self.editor.live:
            controller.play_from_here()
        elif min(self._pending(), default=None) is Applies.NEW_MATCH:
            lineup = controller.lineup.model_copy(update={"seed": secrets.randbelow(LARGEST_SEED)})
            controller.start_match(self.editor.requested, lineup)
        else:
            self.editor.apply_now()

    def _commit_typed_text(self) -> None:
        """Move the focus out of a text field, so that its text is applied before a button acts."""
        if isinstance(self._window.focusWidget(), QLineEdit):
            self._window.table_area.setFocus()

    def _focus_first_result(self) -> None:
        if control := self.page.first_control():
            control.setFocus(Qt.FocusReason.TabFocusReason)
