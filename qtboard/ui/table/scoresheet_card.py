"""The card that lies over the table at the end of a match."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from qtboard.analysis.rally_review import RallyReviews, costliest_habits
from qtboard.analysis.scoresheet import BestShot, Scoresheet, scoresheet
from qtboard.replay.line import Line
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.banner import set_text_colour
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import material_colour
from qtboard.ui.table.score_grid import ScoreGrid
from qtboard.ui.table.scoreboard import DOT
from qtboard.ui.theme import side_colour
from qtboard.ui.widgets.controls import ScrollPage, SmallLabel, antialiased_painter, app_font, theme_colour
from qtboard.ui.widgets.layouts import Stretch, column, row, set_tab_order
from qtboard.ui.window_layouts import Layout

WIDTHS = 38, 56  # lines of text, for a short match and at most
PADDING, SHADOW, RADIUS, STRIPE = 22, 12, 12, 6  # px
WIN_PAUSE = 1500  # ms for which the winning position is left in sight
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class ScoresheetCard(QWidget):
    """Shows the winner, the scores and the best shot whenever the playhead is at the end of a finished match.

    It is the window's child, and not the table's, so that it has the theme's colours. `review` opens the review.
    """

    changed = Signal()  # it was closed, or opened again
    league_night_requested = Signal()

    def __init__(self, window: MainWindow, review: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, self._controller = window, window.controller
        self.sheet: Scoresheet | None = None
        self.closed = False
        self._ending: tuple[Line, float] | None = None  # the line that `sheet` is for, and its duration
        self._watched: BestShot | None = None
        self._habits_due = self._league_game = False
        self._win_pause = QTimer(self, singleShot=True, interval=WIN_PAUSE)
        self.title, self.subtitle, self.place, self.reason = plain_label(), SmallLabel(), plain_label(), SmallLabel()
        self.habits = plain_label(wrap=True)
        self.grid, self._scroll, self._best = ScoreGrid(window.formatter), ScrollPage(), QWidget()
        self.watch, self.review = QPushButton(self.tr("Watch Again")), QPushButton(self.tr("Review"))
        self.rematch, self.close_button = QPushButton(self.tr("Rematch")), QPushButton(self.tr("Close"), flat=True)
        self._layouts, self._review_left_play = window.layouts, False
        self._focused: QWidget = self.rematch  # gets the keyboard when the card appears
        self.setAccessibleName(self.tr("Scoresheet"))
        self._build_layout()
        self.hide()

        self.watch.clicked.connect(self._watch_best_shot)
        self.rematch.clicked.connect(self._go_on)
        self.review.clicked.connect(self._close)
        self.review.clicked.connect(lambda: self._open_review(review))
        window.controller.match_changed.connect(self._return_to_play)
        self.close_button.clicked.connect(self._close)
        self._win_pause.timeout.connect(self._follow_playhead)
        self._controller.match_about_to_change.connect(self._win_pause.stop)
        self._controller.match_changed.connect(self._follow_playhead)  # a finished replay needs no pause
        self._controller.moment_changed.connect(self._on_moment_changed)
        window.units_changed.connect(self._fill)
        for widget in (window.table_area, window.table_area.table_views):
            widget.installEventFilter(self)

    def reopen(self) -> None:
        self._focused = self.rematch
        self._window.table_area.setFocus()
        self._set_closed(False)
        self._follow_playhead()

    def offer_league_night(self, offered: bool) -> None:
        """Let the main button lead back to the league's page, in place of a rematch."""
        self._league_game = offered
        self.rematch.setText(self.tr("League Night") if offered else self.tr("Rematch"))
        self.rematch.setMinimumWidth(max(6 * self.fontMetrics().height(), self.rematch.sizeHint().width()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.ZOrderChange) and not self.isHidden():
            self._place()
        elif isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() not in _BY_TAB and self.isVisible():
            self._focused.setFocus()  # the table has no use for the keyboard while the card is up
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sheet is None:
            return
        card = QRectF(self.rect()).adjusted(SHADOW, SHADOW, -SHADOW, -SHADOW)
        with antialiased_painter(self) as painter:
            painter.setBrush(QColor(0, 0, 0, 11))
            for spread in range(1, SHADOW):
                painter.drawRoundedRect(card.adjusted(-spread, 2 - spread, spread, spread), *(RADIUS + spread,) * 2)
            painter.setBrush(theme_colour("window"))
            painter.drawRoundedRect(card, RADIUS, RADIUS)
            if self._best.isVisible():
                painter.setBrush(theme_colour("base"))
                painter.drawRoundedRect(self._best.geometry(), RADIUS / 2, RADIUS / 2)
            painter.setClipRect(QRectF(0, 0, self.width(), SHADOW + STRIPE))
            painter.setBrush(material_colour(side_material(self.sheet.winner)))
            painter.drawRoundedRect(card, RADIUS, RADIUS)

    def _build_layout(self) -> None:
        line = self.fontMetrics().height()
        self.title.setFont(app_font(2.5, bold=True))
        self.habits.setContentsMargins(0, line // 2, 0, 0)
        self.place.setFont(app_font(bold=True))
        self.subtitle.setFont(app_font())
        self.reason.setFont(app_font())
        self.rematch.setFont(app_font(bold=True))
        for label in (self.title, self.place):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for button in (self.watch, self.close_button, self.review, self.rematch):
            button.setAutoDefault(True)  # so that Enter presses it
            button.setMinimumSize(max(6 * line, button.sizeHint().width()), 2 * line)
        column(self.grid, parent=self._scroll.contents, margins=0)
        row(Stretch(column(self.place, self.reason, spacing=2)), self.watch, parent=self._best, margins=12, spacing=12)
        buttons = row(self.close_button, Stretch(), self.review, self.rematch, spacing=8)
        parts = self.title, self.subtitle, 12, Stretch(self._scroll), 12, self._best, self.habits, 14, buttons
        column(*parts, parent=self, margins=SHADOW + PADDING, spacing=0)
        set_tab_order(self._scroll, self.watch, self.close_button, self.review, self.rematch)

    def _go_on(self) -> None:
        (self.league_night_requested if self._league_game else self._window.rematch_requested).emit()

    def _open_review(self, review: Callable[[], None]) -> None:
        self._review_left_play = self._layouts.in_play
        review()

    def _return_to_play(self) -> None:
        """Go back to Play for the next match, if it was only the review that opened Study."""
        if self._review_left_play and not self._controller.lineup.practice and not self._controller.session.over:
            self._review_left_play = False
            self._layouts.choose(Layout.PLAY)

    def _on_moment_changed(self) -> None:
        session, watched = self._controller.session, self._watched
        if session.over and session.settled and self._ending != (session.line, session.line.duration):
            self._win_pause.start()
        if watched and not watched.start <= session.time < watched.stop:
            self._watched = None
            if session.rate > 0:
                self._controller.resume()
        self._follow_playhead()

    def _follow_playhead(self) -> None:
        session = self._controller.session
        at_end = session.over and session.settled and not self._controller.try_number
        if at_end and self._ending != (session.line, session.line.duration):
            self._ending, self.sheet = (session.line, session.line.duration), scoresheet(session.line)
            self._focused = self.rematch
            self._fill()
            self._set_closed(False)
        elif at_end and self._habits_due and self._controller.ready:
            self._fill()
        elif not session.over:
            self._ending = self.sheet = self._watched = None
        wanted = at_end and not self.closed and not self._win_pause.isActive()
        if wanted and self.isHidden():
            self.show()
            self._place()
            if self._window.focusWidget() is self._window.table_area:
                self._focused.setFocus()
        elif not wanted and not self.isHidden():
            had_focus = self.isAncestorOf(self._window.focusWidget() or self._window)
            self.hide()
            if had_focus:
                self._window.table_area.setFocus()

    def _fill(self) -> None:
        if self.sheet is None:
            return
        sheet, lineup, to_text = self.sheet, self._controller.lineup, self._window.formatter.format
        set_text_colour(self.title, side_colour(sheet.winner).name())
        end = self._controller.line.end
        facts = " ".join(end.regime.name.split()), self._window.formatter.match_time(end.time, 0)
        self.subtitle.setText(DOT.join((*facts, *map(to_text, self._window.records.verdict))))
        self.grid.show_sheet(sheet, lineup)
        self._habits_due = not self._controller.ready  # finding them runs the physics
        goals = [] if self._habits_due else RallyReviews(goals_only=True).shots(self._controller.line)
        self.habits.setText("\n".join(map(to_text, costliest_habits(goals, lineup))))
        self._best.setVisible(sheet.best_shot is not None)
        if best := sheet.best_shot:
            self.place.setText(DOT.join((self.tr("Best shot"), to_text(best.place))))
            self.reason.setText(to_text(best.reason))
        self._place()

    def _place(self) -> None:
        """Size the card for its scores, and centre it on the table. What does not fit of the scores scrolls."""
        if self.sheet is None:
            return
        area, line, edges = self._window.table_area, self.fontMetrics().height(), 2 * (SHADOW + PADDING)
        width = min(max(self.grid.unwrapped_width() + edges, WIDTHS[0] * line), WIDTHS[1] * line, area.width())
        lineup, to_text, metrics = self._controller.lineup, self._window.formatter.format, self.title.fontMetrics()
        name, wins = to_text(lineup.team(self.sheet.winner)), to_text(lineup.wins(self.sheet.winner))
        room = width - edges - metrics.horizontalAdvance(wins.format(name=""))
        self.title.setText(wins.format(name=metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)))

        self._scroll.setFixedHeight(0)
        needed = self.grid.heightForWidth(width - edges)
        self.habits.setVisible(bool(self.habits.text()))
        if self.heightForWidth(width) + needed > area.height():
            self.habits.hide()  # the scores matter more, and the review names the habit too
        rest = self.heightForWidth(width)
        scrolls = rest + needed > area.height()
        bar = self._scroll.verticalScrollBar().sizeHint().width() if scrolls else 0
        self.grid.setFixedHeight(self.grid.heightForWidth(width - edges - bar))
        self._scroll.setFixedHeight(max(min(needed, area.height() - rest), 2 * line))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus if scrolls else Qt.FocusPolicy.NoFocus)
        card = QRect(0, 0, width, rest + self._scroll.height())
        card.moveCenter(area.table_views.geometry().center())
        card.moveTop(max(min(card.top(), area.height() - card.height()), 0))
        self.setGeometry(card.translated(area.pos()))
        self.raise_()

    def _set_closed(self, closed: bool) -> None:
        self.closed = closed
        self.changed.emit()

    def _close(self) -> None:
        self._set_closed(True)
        self._follow_playhead()

    def _watch_best_shot(self) -> None:
        if self.sheet and (best := self.sheet.best_shot):
            self._controller.seek(best.start)
            self._controller.replay(1.0)
            self._watched, self._focused = best, self.watch
