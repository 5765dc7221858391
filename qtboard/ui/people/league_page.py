"""The League Night page: who plays next, each match's scores, and the standings."""

import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from sqlite3 import Connection

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHeaderView,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from qtboard.core.errors import InputError
from qtboard.match.players import LARGEST_SEED
from qtboard.people import league_store as store
from qtboard.people.league import Fixture, Night, Pairing
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, set_up_dialog
from qtboard.ui.export.printing import ask_to_print, ask_to_save_printout
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.people import league_text as text
from qtboard.ui.people.league_setup import LeagueSetUp
from qtboard.ui.widgets.controls import SmallLabel, app_font, named
from qtboard.ui.widgets.layouts import Stretch, column, row

MOST_POINTS = 999


class LeaguePage(QDialog):
    """Shows a night, or the form that starts one. Each score is stored as it is entered."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._records, self._to_text = window, window.records, window.formatter.format
        self.night: Night | None = None
        self.set_up, self._board, self._stack = LeagueSetUp(window), QWidget(), QStackedWidget()
        self.headline, self.about, self.order = plain_label(), SmallLabel(), SmallLabel()
        self.nights, self.game = named(QComboBox(), self.tr("Night")), named(QComboBox(), self.tr("Game of the match"))
        self.fixtures, self.standings = _table(self.tr("Matches")), _table(self.tr("Standings"))
        self.names = plain_label(wrap=True), plain_label(wrap=True)
        self.points = QSpinBox(maximum=MOST_POINTS), QSpinBox(maximum=MOST_POINTS)
        self.enter, self.remove, self.play = QPushButton(), QPushButton(self.tr("&Remove")), QPushButton()
        self.note, self._entry = SmallLabel(), QWidget()
        buttons = button_box(self, Button.Close)
        self.new = buttons.addButton("", ButtonRole.ResetRole)
        self.print = buttons.addButton(self.tr("&Print…"), ButtonRole.ActionRole)
        self.export = buttons.addButton(self.tr("E&xport…"), ButtonRole.ActionRole)
        em = self.fontMetrics().height()
        set_up_dialog(self, self.tr("League Night"), (66 * em, 36 * em))
        self._build_layout(buttons)

        self.set_up.started.connect(self._list_nights)
        self.nights.activated.connect(self._go_to_next)
        self.fixtures.currentItemChanged.connect(self._show_fixture)
        self.fixtures.itemClicked.connect(self._focus_score)
        self.game.activated.connect(self._show_game)
        self.enter.clicked.connect(self._enter_score)
        self.remove.clicked.connect(self._remove_score)
        self.play.clicked.connect(self._play)
        self.new.clicked.connect(lambda: self._show_set_up(self._stack.currentWidget() is self._board))
        self.print.clicked.connect(self._print)
        self.export.clicked.connect(self._export)
        self._records.changed.connect(self._load)
        self._list_nights()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a score's box enters the score. There is no default button, which would take it from elsewhere."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.focusWidget() in self.points:
            self._enter_score()

    def _build_layout(self, buttons: QWidget) -> None:
        em = self.fontMetrics().height()
        self.headline.setFont(app_font(1.4, True))
        self.standings.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        for label in (self.headline, *self.names):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.names[0].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.note.setMinimumHeight(self.note.fontMetrics().lineSpacing())
        score = Stretch(self.names[0]), *self.points, Stretch(self.names[1])
        row(self.game, *score, self.enter, self.remove, em, self.play, parent=self._entry, margins=0, spacing=6)
        right = column(Stretch(self.standings), self.order, spacing=6)
        tables = row(Stretch(self.fixtures, 5), Stretch(right, 4), spacing=em)
        heading = row(Stretch(self.headline), self.nights)
        column(
            heading, self.about, Stretch(tables), 4, self._entry, self.note, parent=self._board, margins=0, spacing=6
        )
        self._stack.addWidget(self._board)
        self._stack.addWidget(self.set_up)
        column(Stretch(self._stack), buttons, parent=self)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

    def _list_nights(self) -> None:
        self.nights.clear()
        dates: dict[int, float] = self._records.read(store.night_dates, {})
        for key, played in dates.items():
            self.nights.addItem(text.date_text(played, with_time=True), key)
        self.nights.setVisible(self.nights.count() > 1)
        self._go_to_next()
        self._show_set_up(self.night is None)

    def _show_set_up(self, shown: bool) -> None:
        if shown:
            self.set_up.offer(self.night)
        self._stack.setCurrentWidget(self.set_up if shown else self._board)
        self.new.setText(self.tr("&Back") if shown else self.tr("&New Night…"))
        self.new.setVisible(self.night is not None)
        for button in (self.print, self.export):
            button.setVisible(not shown)
        if shown:
            self.set_up.name.setFocus()
        else:
            self._focus_score()

    def _focus_score(self) -> None:
        """Get ready for a score to be typed. In the list, its digits would jump to another round's match."""
        (self.points[0] if self._entry.isEnabled() else self.fixtures).setFocus()
        self.points[0].selectAll()

    def _load(self) -> None:
        """Show the chosen night as it is stored, with the same match selected."""
        key, selected = self.nights.currentData(), self.fixtures.currentIndex().row()
        self.night = night = self._records.read(lambda db: store.load_night(db, key), None) if key else None
        with QSignalBlocker(self.fixtures):
            rows = [text.fixture_row(night, fixture) for fixture in night.fixtures] if night else []
            self._fill(self.fixtures, text.FIXTURE_HEADINGS, rows)
            self.fixtures.setCurrentIndex(self.fixtures.model().index(selected, 0))
        if night:
            headings, *standings = text.brief_standings(night)
            self._fill(self.standings, headings, standings)
            self.headline.setText(self._to_text(text.headline(night)))
            self.about.setText(self._to_text(text.night_text(night)))
            self.order.setText(self._to_text(night.format.order))
        self._show_fixture()

    def _fill(self, table: QTreeWidget, headings: Iterable[object], rows: Iterable[Sequence[object]]) -> None:
        scrolled, labels = table.verticalScrollBar().value(), list(map(self._to_text, headings))
        table.clear()
        table.setColumnCount(len(labels))
        table.setHeaderLabels(labels)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        for cells in rows:
            item = QTreeWidgetItem(table, list(map(self._to_text, cells)))
            item.setSizeHint(1, QSize(0, round(1.5 * self.fontMetrics().height())))
        table.verticalScrollBar().setValue(scrolled)

    def _go_to_next(self) -> None:
        self._load()
        if self.night and (fixture := self.night.next_fixture):
            self.fixtures.setCurrentIndex(self.fixtures.model().index(self.night.fixtures.index(fixture), 0))

    @property
    def _fixture(self) -> Fixture | None:
        index = self.fixtures.currentIndex().row()
        return self.night.fixtures[index] if self.night and index >= 0 else None

    @property
    def _chosen_game(self) -> tuple[int, Pairing, int]:
        """The night's key, the pairing and the number of the game that the entry row is for."""
        assert self._fixture and self._fixture.pairing
        return self.nights.currentData(), self._fixture.pairing, self.game.currentIndex()

    def _show_fixture(self) -> None:
        fixture, night = self._fixture, self.night
        entrants = [night.entrants[number] for number in fixture.pairing or ()] if night and fixture else []
        self._entry.setEnabled(bool(entrants))
        for slot, (label, box) in enumerate(zip(self.names, self.points, strict=True)):
            label.setText(self._to_text(entrants[slot].name) if entrants else "")
            box.setAccessibleName(self.tr("Points of {name}").format(name=label.text()))
        handicaps = [self._to_text(sentence) for entrant in entrants for sentence in text.handicap_text(entrant)]
        self.note.set_colour("muted")
        self.note.setText(
            " ".join([*handicaps, self.tr("Enter the final score, with handicaps.")]) if handicaps else ""
        )
        count = len(fixture.games) + (fixture.winner is None) if fixture and entrants else 1
        self.game.clear()
        self.game.addItems([self.tr("Game {number}").format(number=number + 1) for number in range(count)])
        self.game.setCurrentIndex(count - 1)
        self.game.setVisible(night is not None and night.best_of > 1)
        self._show_game()

    def _show_game(self) -> None:
        games, number = self._fixture.games if self._fixture else (), self.game.currentIndex()
        played = number < len(games)
        for box, points in zip(self.points, games[number].score if played else (0, 0), strict=True):
            box.setValue(points)
        self.enter.setText(self.tr("Correct &Score") if played else self.tr("Enter &Score"))
        self.remove.setEnabled(number == len(games) - 1)
        self.play.setText(self.tr("Carry On &Here") if self._on_the_table() else self.tr("Play It &Here"))
        self.play.setEnabled(not played)

    def _on_the_table(self) -> bool:
        """Return True if the chosen game is the unfinished match in the window."""
        controller = self._window.controller
        if not (self._fixture and self._fixture.pairing) or controller.session.over or controller.lineup.practice:
            return False
        return self._records.read(lambda db: store.expected_game(db, controller.lineup.seed), None) == self._chosen_game

    def _edit(self, change: Callable[[Connection], object]) -> bool:
        try:
            self._records.edit(change)
        except InputError as error:
            self.note.set_colour("red")
            self.note.setText(self._to_text(error.message))
            return False
        return True

    def _enter_score(self) -> None:
        game, score = self._chosen_game, (self.points[0].value(), self.points[1].value())
        before = self.night
        if self._edit(lambda connection: store.store_typed_score(connection, *game, score, time.time())):
            if self._fixture and self._fixture.winner is not None:
                self._go_to_next()
            if before and self.night and (warnings := text.entry_warnings(before, self.night, game[1], score)):
                self.note.set_colour("warning")
                self.note.setText(" ".join(map(self._to_text, warnings)))
            self._focus_score()

    def _remove_score(self) -> None:
        game = self._chosen_game
        self._edit(lambda connection: store.remove_games(connection, *game))

    def _play(self) -> None:
        game, seed, night = self._chosen_game, secrets.randbelow(LARGEST_SEED), self.night
        assert night
        if self._on_the_table():
            self._window.controller.resume()
        elif self._edit(lambda connection: store.expect_game(connection, *game, seed)):
            self._window.controller.start_match(*night.match_for(game[1], seed))
        else:
            return
        self.accept()
        self._window.table_area.setFocus()

    def _print(self) -> None:
        if self.night:
            ask_to_print(text.standings_printout(self.night, self._window.formatter), self)

    def _export(self) -> None:
        if self.night:
            ask_to_save_printout(self._window, text.standings_printout(self.night, self._window.formatter), self)


def _table(name: str) -> QTreeWidget:
    table = named(QTreeWidget(), name)
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # so that both sides of a match show
    table.setAllColumnsShowFocus(True)
    table.header().setStretchLastSection(False)
    table.header().setSectionsMovable(False)
    return table
