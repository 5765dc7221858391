"""The Players page: each person's rating, steadiness, progress and history."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDateTime, QLocale, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QInputDialog, QListWidget, QTableView, QWidget

from qtboard.core.phrases import Formatter, Phrase, phrase, plural
from qtboard.core.units import ANGLE, Quantity
from qtboard.games import GAMES, game_named
from qtboard.match.players import StrengthScale, level_label
from qtboard.people.names import UNNAMED, delete_person, name_key, rename_person
from qtboard.people.progress import Round, steadiness_of
from qtboard.people.rating import Rating
from qtboard.people.results import Result, Unrated, history
from qtboard.ui.dialogs.prompts import Button, ButtonRole, ask_question, button_box, set_up_dialog, showing_errors
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.people.progress_chart import ProgressChart
from qtboard.ui.people.records import rating_text
from qtboard.ui.widgets.controls import SmallLabel, app_font, named, theme_colour
from qtboard.ui.widgets.layouts import Stretch, column, row

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class HistoryModel(QAbstractTableModel):
    """A person's results, newest first. A cell is worded only when it is shown."""

    def __init__(self, formatter: Formatter, parent: QWidget) -> None:
        super().__init__(parent)
        self._to_text = formatter.format
        self._results: Sequence[Result] = ()
        self._headings = self.tr("Played"), self.tr("Game"), self.tr("Opponent"), self.tr("Result"), self.tr("Rating")

    def show_results(self, results: Sequence[Result], scale: StrengthScale) -> None:
        self.beginResetModel()
        self._results, self._scale = results[::-1], scale
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._results)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        named = orientation is Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headings[section] if named else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        result = self._results[index.row()]
        if role == Qt.ItemDataRole.ForegroundRole and result.unrated:
            return theme_colour("muted")
        return self._to_text(self._cells(result)[index.column()]) if role == Qt.ItemDataRole.DisplayRole else None

    def _cells(self, result: Result) -> tuple[object, ...]:
        played = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(result.played)), QLocale.FormatType.ShortFormat)
        opponent: object = result.opponent or "—"
        if result.computer:
            level = level_label(self._scale.level(result.strength))
            opponent = phrase("NewMatch", "Computer: {level}").format(level=level)
        words = self.tr("Won {points}–{conceded}") if result.won else self.tr("Lost {points}–{conceded}")
        rating = Rating(result.rating or 0.0, result.deviation or 0.0)
        return (
            played,
            Phrase("Regimes", " ".join(result.regime.split())),
            opponent,
            words.format(points=result.points, conceded=result.conceded),
            Unrated(result.unrated).label if result.unrated else rating_text(rating),
        )


class PlayersPage(QDialog):
    """Lists the people who have played, and shows one's record in one game."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._records, self._to_text = window, window.records, window.formatter.format
        self._names: list[str] = []
        self._results: list[Result] = []
        self._rounds: list[Round] = []
        self.people, self.game = named(QListWidget(), self.tr("Players")), named(QComboBox(), self.tr("Game"))
        self.rating, self.summary, self.steadiness = plain_label(), SmallLabel(), SmallLabel()
        self.subject, self.chart = named(QComboBox(), self.tr("Progress in")), ProgressChart()
        self.history, self._model = named(QTableView(), self.tr("History")), HistoryModel(window.formatter, self)
        buttons = button_box(self, Button.Close)
        self.rename = buttons.addButton(self.tr("&Rename…"), ButtonRole.ResetRole)
        self.delete = buttons.addButton(self.tr("&Delete…"), ButtonRole.ResetRole)
        for name in GAMES:
            self.game.addItem(self._to_text(game_named(name).title), name)
        self.game.setCurrentIndex(GAMES.index(window.controller.line.end.regime.game))
        em = self.fontMetrics().height()
        set_up_dialog(self, self.tr("Players"), (56 * em, 37 * em))
        self._build_layout(buttons)

        self.people.currentRowChanged.connect(self._show_person)
        self.game.currentIndexChanged.connect(self._show_person)
        self.subject.activated.connect(self._draw_chart)
        self.rename.clicked.connect(self._ask_for_name)
        self.delete.clicked.connect(self._ask_to_delete)
        self._records.changed.connect(self._refresh)
        self._list_people(self._records.person)

    @property
    def name(self) -> str | None:
        return self._names[self.people.currentRow()] if self._names else None

    def _build_layout(self, buttons: QWidget) -> None:
        em, table = self.fontMetrics().height(), self.history
        self.people.setFixedWidth(11 * em)
        self.people.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.people.setSpacing(2)
        self.rating.setFont(app_font(1.7, True))
        self.subject.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.subject.setMinimumContentsLength(22)
        table.setModel(self._model)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(round(1.5 * em))
        header = table.horizontalHeader()
        header.setResizeContentsPrecision(0)  # measure only the rows in view
        header.setSectionResizeMode(0, header.ResizeMode.ResizeToContents)
        for section, width in enumerate((7, 0, 7, 7), start=1):
            header.resizeSection(section, width * em)
            header.setSectionResizeMode(section, header.ResizeMode.Interactive if width else header.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        heading = row(Stretch(self.rating), self.game, self.subject, spacing=6)
        right = column(heading, self.summary, self.steadiness, Stretch(self.chart), Stretch(table), spacing=6)
        column(Stretch(row(self.people, Stretch(right), spacing=em)), buttons, parent=self)

    def _refresh(self) -> None:
        self._list_people(self.name or "")

    def _list_people(self, chosen: str) -> None:
        self._names = self._records.names()
        self.people.blockSignals(True)
        self.people.clear()
        self.people.addItems([name or self._to_text(UNNAMED) for name in self._names])
        keys = [name_key(name) for name in self._names]
        self.people.setCurrentRow(keys.index(name_key(chosen)) if name_key(chosen) in keys else 0)
        self.people.blockSignals(False)
        for button in (self.rename, self.delete):
            button.setEnabled(bool(self._names))
        self._show_person()

    def _show_person(self) -> None:
        name, game, read = self.name or "", self.game.currentData(), self._records.read
        self._results = read(lambda connection: history(connection, name, game), [])
        self._rounds = [each for each in self._records.rounds(name) if each.game == game]
        self._model.show_results(self._results, game_named(game).strength_scale)
        rating = self._records.rating(name, game)
        self.rating.setText(
            self.tr("Rated {rating}").format(rating=rating_text(rating)) if rating else self.tr("Not rated yet")
        )
        self.summary.setText(self._summary(rating))
        self.steadiness.show_text(self._steadiness(name, game))

        chosen = self.subject.currentData()
        self.subject.clear()
        self.subject.addItem(self.tr("Rating"), "")
        for drill, title in {each.drill: each.title for each in self._rounds}.items():
            self.subject.addItem(self._to_text(Phrase("Drills", title)), drill)
        if self._rounds and (chosen is None or not rating):
            chosen = chosen or ("" if rating else self._rounds[-1].drill)
        self.subject.setCurrentIndex(max(self.subject.findData(chosen), 0))
        self._draw_chart()

    def _summary(self, rating: Rating | None) -> str:
        if not self._names:
            return self.tr("Finish a match or try a drill, and it is kept here under the name given in New Match.")
        won = sum(each.won for each in self._results)
        count = plural("People", "Won {won} of %n matches.", "Won {won} of %n match.", len(self._results))
        meaning = (
            self.tr("The computer at this strength is an even game. Two times in three, the truth is within the ±.")
            if rating
            else self.tr("A match is rated if it is played from the start, by your own hand, with no take-back.")
        )
        return f"{self._to_text(count.format(won=won))} {meaning}" if self._results else meaning

    def _steadiness(self, name: str, game: str) -> str:
        if game_named(game).coach is None or not self._names:
            return ""
        hand = self._records.read(lambda connection: steadiness_of(connection, name, game), None)
        if hand is None:
            return self.tr("Steadiness is not known yet. Twenty tries by Touch in a drill with a target measure it.")
        words = phrase(
            "People", "Steadiness by Touch: ±{speed} % in speed, and ±{aim} in aim. The coach allows for it."
        )
        return self._to_text(words.format(speed=round(100 * hand.speed, 1), aim=Quantity(hand.aim, ANGLE, 2)))

    def _draw_chart(self) -> None:
        if drill := self.subject.currentData():
            self.chart.show_rounds([each for each in self._rounds if each.drill == drill])
        else:
            self.chart.show_ratings(self._results)

    def _ask_for_name(self) -> None:
        prompt = QInputDialog(self)
        set_up_dialog(prompt, self.tr("Rename"))
        prompt.setLabelText(self.tr("Name"))
        prompt.setTextValue(old := self.name or "")
        prompt.textValueSelected.connect(partial(self._rename, old))
        prompt.open()

    def _rename(self, old: str, new: str) -> None:
        with showing_errors(self._window):
            self._records.edit(lambda connection: rename_person(connection, old, new))
            self._records.renamed.emit(old, " ".join(new.split()))
            self._list_people(new)

    def _ask_to_delete(self) -> None:
        name = self.name or ""
        question = self.tr("Delete {name}, with all their results and drills? This cannot be undone.")
        answers = {self.tr("Delete"): partial(self._delete, name)}
        ask_question(self, question.format(name=name or self._to_text(UNNAMED)), answers, self.tr("Keep"))

    def _delete(self, name: str) -> None:
        with showing_errors(self._window):
            self._records.edit(lambda connection: delete_person(connection, name))
            self._records.renamed.emit(name, "")
