"""The Drills and Puzzles dialog: what there is to try, and how a person has done at each."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QDialog

from qtboard.core.errors import InputError
from qtboard.core.files import make_folder
from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.games import GAMES, game_named
from qtboard.match.players import LONGEST_NAME, Player
from qtboard.people.names import UNNAMED
from qtboard.people.puzzles import FOUND, MISTAKES, TITLES
from qtboard.play.drills import Drill, builtin_folder, drills_folder, drills_in
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, label_for, set_up_dialog, showing_errors
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.people.drill_controller import DrillController
from qtboard.ui.people.progress_chart import ProgressChart
from qtboard.ui.widgets.controls import GroupedList, SmallLabel, app_font, named
from qtboard.ui.widgets.layouts import Stretch, column, row


class _Entry(NamedTuple):
    key: str
    title: Text
    about: tuple[Text, ...]
    start: Callable[[], None] | None  # None for a file that cannot be read


class DrillsDialog(QDialog):
    def __init__(self, window: MainWindow, drills: DrillController) -> None:
        super().__init__(window)
        self._window, self._drills, self._to_text = window, drills, window.formatter.format
        self._entries: dict[int, _Entry] = {}  # by row
        self.list = named(GroupedList(), self.tr("Drills and puzzles"))
        self.title, self.about, self.record = plain_label(wrap=True), plain_label(wrap=True), SmallLabel()
        self.chart, self.person = ProgressChart(), named(QComboBox(editable=True), self.tr("Player"))
        self.person.addItems([name for name in window.records.names() if name])
        self.person.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if field := self.person.lineEdit():
            field.setMaxLength(LONGEST_NAME)
            field.setPlaceholderText(self._to_text(UNNAMED))
        self.person.setEditText(window.records.person)
        buttons = button_box(self, Button.Cancel, self._start)
        self.start = buttons.addButton(self.tr("&Start"), ButtonRole.AcceptRole)
        buttons.addButton(self.tr("My Drill &Files"), ButtonRole.ResetRole).clicked.connect(self._show_folder)

        em = self.fontMetrics().height()
        set_up_dialog(self, self.tr("Drills and Puzzles"), (50 * em, 34 * em))
        self.list.setFixedWidth(16 * em)
        self.person.setFixedWidth(11 * em)
        self.title.setFont(app_font(1.4, True))
        self.about.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        whose = row(label_for(self.person, self.tr("&Player")), self.person, 8, Stretch(self.record), spacing=6)
        right = column(self.title, self.about, whose, Stretch(self.chart), buttons, spacing=8)
        row(self.list, Stretch(right), parent=self, spacing=em)
        self.start.setDefault(True)
        self.list.currentRowChanged.connect(self._show_entry)
        self.list.itemDoubleClicked.connect(lambda item: self.start.click() if item.isSelected() else None)
        self.person.editTextChanged.connect(self._show_entry)
        self._list_entries()
        self.list.setFocus()

    @property
    def _name(self) -> str:
        return " ".join(self.person.currentText().split())

    def _list_entries(self) -> None:
        on_table, builtins = self._window.controller.line.end.regime, list(drills_in(builtin_folder()))
        self._add_group(self.tr("Your drills"), [self._entry(*each) for each in drills_in(drills_folder())])
        first, *others = sorted(GAMES, key=lambda game: game != on_table.game)
        self._add_game(first, builtins)
        if self._drills.can_make_puzzles:
            found = phrase("Drills", "A position in {regime} where one shot is clearly best. You have three tries.")
            mistakes = phrase("Drills", "A costly shot from your latest matches, to play again. Each is offered once.")
            kinds = {FOUND: found.format(regime=on_table.name), MISTAKES: mistakes}
            find = self._drills.find_puzzle
            entries = [_Entry(kind, TITLES[kind], (about,), partial(find, kind)) for kind, about in kinds.items()]
            self._add_group(self.tr("From the coach"), entries)
        for game in others:
            self._add_game(game, builtins)
        rounds = self._window.records.rounds(self._name)
        wanted = self._drills.drill.key if self._drills.drill else rounds[-1].drill if rounds else None
        rows = (row for row, entry in self._entries.items() if entry.key == wanted)
        self.list.setCurrentRow(next(rows, min(self._entries)))

    def _add_game(self, game: str, builtins: Iterable[tuple[Path, Drill | InputError]]) -> None:
        own = ((path, each) for path, each in builtins if isinstance(each, Drill) and each.regime.game == game)
        self._add_group(self._to_text(game_named(game).title), [self._entry(*each) for each in own])

    def _entry(self, path: Path, drill: Drill | InputError) -> _Entry:
        if isinstance(drill, InputError):
            return _Entry(
                "", phrase("NewMatch", "{file} (cannot be read)").format(file=path.name), (drill.message,), None
            )
        goal = drill.set_up(1, Player(), 0).goal
        about = *goal.sentences, Phrase("Drills", drill.about)
        return _Entry(drill.key, Phrase("Drills", drill.name), about, partial(self._drills.start, drill))

    def _add_group(self, title: str, entries: Iterable[_Entry]) -> None:
        for index, entry in enumerate(entries):
            if not index:
                self.list.add_heading(title)
            self._entries[self.list.add_entry(self._to_text(entry.title))] = entry

    def _show_entry(self) -> None:
        entry = self._entries[self.list.currentRow()]
        rounds = [each for each in self._window.records.rounds(self._name) if each.drill == entry.key]
        self.title.setText(self._to_text(entry.title))
        self.about.setText(" ".join(map(self._to_text, entry.about)))
        self.start.setEnabled(entry.start is not None)
        self.chart.show_rounds(rounds)
        words = self.tr("Last round: {made} of {tries}.") if rounds else self.tr("Not tried yet.")
        if any(each.assisted for each in rounds):
            words += " " + self.tr("Hollow dots were assisted.")
        self.record.setText(words.format(made=rounds[-1].successes, tries=rounds[-1].tries) if rounds else words)

    def _start(self) -> None:
        if start := self._entries[self.list.currentRow()].start:
            self._window.records.person = self._name
            self.accept()
            start()

    def _show_folder(self) -> None:
        with showing_errors(self._window):
            make_folder(drills_folder())
            QDesktopServices.openUrl(QUrl.fromLocalFile(drills_folder()))
