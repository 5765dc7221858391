"""The form that starts a league night: who is here, their handicaps, and how they will play."""

import time
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from qtboard.core.errors import InputError
from qtboard.core.phrases import plural
from qtboard.match.players import LONGEST_NAME
from qtboard.people.league import BEST_OF, Format, Handicap, Night, Person, entrants_of
from qtboard.people.league_store import named_people, store_night, store_person
from qtboard.people.names import add_person, name_key
from qtboard.settings.editing import edited
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.values import Count
from qtboard.ui.dialogs.new_match_fields import builtin_entries, current_regime_entry, user_entries
from qtboard.ui.dialogs.prompts import showing_errors
from qtboard.ui.formatter import plain_label, plain_menu_text
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import SmallLabel, app_font, named
from qtboard.ui.widgets.layouts import Stretch, column, row

MOST_HEAD_START = 99
NAME, ORDER, EXTRA_POINT, HEAD_START = range(4)


class PersonRow(NamedTuple):
    item: QTreeWidgetItem
    here: QCheckBox
    extra_point: QCheckBox
    head_start: QSpinBox


class LeagueSetUp(QWidget):
    """People are seeded, and paired, in the order in which they are ticked. A name or a handicap is stored at once."""

    started = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window, self._records, self._to_text = window, window.records, window.formatter.format
        self._people: dict[str, Person] = {}  # by name_key, as listed
        self.rows: dict[str, PersonRow] = {}
        self._here: list[str] = []  # their keys
        self._night: Night | None = None
        self._regimes: list[Regime] = [window.controller.line.end.requested]  # as listed
        self.people = named(QTreeWidget(), self.tr("Who is here?"))
        self.name = named(
            QLineEdit(maxLength=LONGEST_NAME, placeholderText=self.tr("A new name")), self.tr("A new name")
        )
        self.add, self.start = QPushButton(self.tr("&Add")), QPushButton(self.tr("&Start"))
        self.regime, self.teams, self.format, self.best_of = QComboBox(), QComboBox(), QComboBox(), QComboBox()
        self.length, self._length_label = QSpinBox(), plain_label()
        self.summary, self.hint = plain_label(wrap=True), SmallLabel()
        self._build_layout()

        self.name.returnPressed.connect(self._add_person)
        self.add.clicked.connect(self._add_person)
        self.start.clicked.connect(self._start)
        self.regime.currentIndexChanged.connect(self._show_length)
        self.length.valueChanged.connect(self._validate)
        for box in (self.regime, self.teams, self.format, self.best_of):
            box.currentIndexChanged.connect(self._validate)
        self._records.changed.connect(self._list_people)

    def offer(self, last: Night | None) -> None:
        """Fill in the form as the last night was, with the regimes as they are now."""
        table = self._window.controller.line.end.requested
        entries = [entry for entry in (*builtin_entries(), *user_entries()) if entry.regime]
        if all(entry.regime != table for entry in entries):
            entries.append(current_regime_entry(table))
        self._regimes = [entry.regime for entry in entries if entry.regime]
        wanted = last.regime if last else table
        likeness = [(regime == wanted, regime.name == wanted.name) for regime in self._regimes]
        with QSignalBlocker(self.regime):
            self.regime.clear()
            self.regime.addItems([self._to_text(entry.title) for entry in entries])
            self.regime.setCurrentIndex(likeness.index(max(likeness)))
        self._show_length()
        if last:
            if (last.regime.name, last.regime.length_key) == (self._regime.name, self._regime.length_key):
                self.length.setValue(int(last.regime.value(last.regime.length_key)))
            self._here = [name_key(person.name) for entrant in last.entrants for person in entrant.people]
            self.teams.setCurrentIndex(len(last.entrants[0].people) - 1)
            self.format.setCurrentIndex(list(Format).index(last.format))
            self.best_of.setCurrentText(str(last.best_of))
        self._list_people()

    @property
    def _regime(self) -> Regime:
        return self._regimes[self.regime.currentIndex()]

    def _show_length(self) -> None:
        """Offer the chosen regime's target score, or its number of frames."""
        key = self._regime.length_key
        setting = settings_of(type(self._regime))[key]
        assert isinstance(setting.kind, Count)
        self._length_label.setText(self._to_text(setting.label))
        with QSignalBlocker(named(self.length, self._length_label.text())):
            self.length.setRange(max(setting.kind.low, 1), setting.kind.high)
            self.length.setValue(int(self._regime.value(key)))

    def _build_layout(self) -> None:
        em, heading, form = self.fontMetrics().height(), plain_label(self.tr("Who is here?")), QFormLayout()
        heading.setFont(app_font(1.4, True))
        self.people.setHeaderLabels(
            [self.tr("Name"), self.tr("Order"), self.tr("+1 in each zone"), self.tr("Head start")]
        )
        self.people.setRootIsDecorated(False)
        self.people.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.people.header().setStretchLastSection(False)
        self.people.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.people.header().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.regime.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.teams.addItems([self.tr("Singles"), self.tr("Pairs")])
        self.format.addItems([self._to_text(each.label) for each in Format])
        self.best_of.addItems(list(map(str, BEST_OF)))
        labels = self.tr("Game"), self.tr("Sides"), self.tr("Format"), self.tr("Best of")
        for label, box in zip(labels, (self.regime, self.teams, self.format, self.best_of), strict=True):
            form.addRow(label, named(box, label))
        form.insertRow(1, self._length_label, self.length)
        self.start.setFont(app_font(bold=True))
        self.start.setMinimumHeight(2 * em)
        left = column(Stretch(self.people), row(Stretch(self.name), self.add, spacing=6), spacing=6)
        right = column(form, self.hint, Stretch(), self.summary, self.start, spacing=em)
        column(heading, Stretch(row(Stretch(left, 3), Stretch(right, 2), spacing=em)), parent=self, margins=0)

    def _list_people(self) -> None:
        stored: list[Person] = self._records.read(named_people, [])
        people = {name_key(person.name): person for person in stored}
        if people != self._people:  # or else the box that is being typed in would go
            self._people = people
            self.people.clear()
            self.rows = {key: self._add_row(key) for key in people}
        self._here = [key for key in self._here if key in people]
        self._validate()

    def _add_row(self, key: str) -> PersonRow:
        name, handicap = self._people[key]
        item, headings = QTreeWidgetItem(self.people), self.people.headerItem()
        here = QCheckBox(plain_menu_text(name))
        here.clicked.connect(partial(self._tick, key))
        self.people.setItemWidget(item, NAME, here)
        start = QSpinBox(maximum=MOST_HEAD_START, value=handicap.head_start)
        extra = QCheckBox()
        extra.setChecked(handicap.extra_point)
        for place, control in ((EXTRA_POINT, extra), (HEAD_START, start)):
            self.people.setItemWidget(item, place, named(control, f"{name}: {headings.text(place)}"))
        for signal in (start.valueChanged, extra.toggled):
            signal.connect(partial(self._store_handicap, key, start, extra))
        return PersonRow(item, here, extra, start)

    def _store_handicap(self, key: str, start: QSpinBox, extra: QCheckBox, _: object) -> None:
        person = self._people[key] = Person(self._people[key].name, Handicap(start.value(), extra.isChecked()))
        with showing_errors(self._window):
            self._records.edit(lambda connection: store_person(connection, person))

    def _add_person(self) -> None:
        if key := name_key(name := self.name.text()):
            with showing_errors(self._window):
                self._here += [key] * (key not in self._here)
                self._records.edit(lambda connection: add_person(connection, name))
                self.name.clear()
        self.name.setFocus()

    def _tick(self, key: str, _: bool = False) -> None:
        self._here = [each for each in self._here if each != key] + [key] * self.rows[key].here.isChecked()
        self._validate()

    def _validate(self) -> None:
        regime = self._regime
        pairs = bool(regime.partners_key and self.teams.currentIndex())
        self.teams.setEnabled(bool(regime.partners_key))
        for place in (HEAD_START, EXTRA_POINT):
            self.people.setColumnHidden(place, not regime.side_keys)
        self._show_order(pairs)
        hints = [
            self.tr(
                "People are seeded in the order in which you tick them. Each keeps their handicap from night to night."
            )
        ]
        if pairs:
            hints.append(
                self.tr(
                    "They pair off in that order. A pair has the mean of its head starts, and the +1 only if both do."
                )
            )
        self.hint.setText(" ".join(hints))
        try:
            regime = edited(regime, {regime.length_key: self.length.value()})
            entrants = entrants_of([self._people[key] for key in self._here if key in self._people], regime, pairs)
        except InputError as error:
            self._night = None
            self.summary.setText(self._to_text(error.message))
        else:
            format_, best_of = list(Format)[self.format.currentIndex()], BEST_OF[self.best_of.currentIndex()]
            self._night = Night(0.0, regime, format_, best_of, entrants)
            count = sum(not fixture.bye for fixture in self._night.fixtures)
            self.summary.setText(self._to_text(plural("League", "%n matches in all.", "%n match in all.", count)))
        self.start.setEnabled(self._night is not None)

    def _show_order(self, pairs: bool) -> None:
        for key, each in self.rows.items():
            each.here.setChecked(key in self._here)
            each.item.setText(ORDER, str(self._here.index(key) // (1 + pairs) + 1) if key in self._here else "")

    def _start(self) -> None:
        if night := self._night:
            with showing_errors(self._window):
                self._records.edit(lambda connection: store_night(connection, replace(night, played=time.time())))
                self.started.emit()
