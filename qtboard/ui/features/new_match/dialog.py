"""The New Match dialog: a regime on the left, and its players and format on the right."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from qtboard.errors import InputError
from qtboard.games import GAMES, game_named, game_of
from qtboard.match.players import Lineup, Player, Side
from qtboard.settings.editing import edited
from qtboard.settings.schema import Regime
from qtboard.settings.values import Value
from qtboard.ui.features.new_match.offers import (
    ON_THE_TABLE,
    Offer,
    answers_for,
    builtin_offers,
    match_keys,
    own_offers,
    table_offer,
)
from qtboard.ui.features.new_match.questions import Question
from qtboard.ui.features.new_match.seat import Seat
from qtboard.ui.features.regime.look import Note, font_of
from qtboard.ui.features.regime.wording import labelled
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.voice import plain_label

_REGIME, _ANSWERS, _PLAYER = "new_match.regime", "new_match.answers", "new_match.{side}"
_INDENT = "   "


class NewMatchDialog(QDialog):
    chosen = Signal(object, object)  # a Regime and a Lineup

    def __init__(self, window: MainWindow, modes: Modes, follow_table: bool) -> None:
        super().__init__(window)
        self._window, self._voice, self._preferences = window, window.voice, window.preferences
        self._modes = modes
        self._offers: dict[int, Offer] = {}  # by row
        self._answers: dict[str, Any] = dict(self._preferences.get(_ANSWERS, {}))  # by offer
        self._regime: Regime | None = None
        self._format = QFormLayout()
        self._placed: list[tuple[QFormLayout, QWidget]] = []
        self.questions: dict[str, Question] = {}
        self.regimes = QListWidget()
        self.title, self.about = plain_label(), plain_label(wrap=True)
        self.seats = {side: Seat(side, self._remembered(side), self._voice) for side in Side}
        self.hint, self.trouble = Note(), Note("red")
        self._sheet = QWidget()
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = self._buttons.addButton(self.tr("&Start"), QDialogButtonBox.ButtonRole.AcceptRole)

        self.setWindowTitle(self.tr("New Match"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.regimes.setAccessibleName(self.tr("Game"))
        self.start.setDefault(True)
        self._arrange()
        self.regimes.currentRowChanged.connect(self._show_offer)
        self.regimes.itemDoubleClicked.connect(lambda item: self.start.click() if item.isSelected() else None)
        for seat in self.seats.values():
            seat.changed.connect(self._check)
        self._buttons.accepted.connect(self._start)
        self._buttons.rejected.connect(self.reject)
        self._list(follow_table)
        self.regimes.setFocus()

    @property
    def offer(self) -> Offer:
        return self._offers[self.regimes.currentRow()]

    def _arrange(self) -> None:
        em = self.fontMetrics().height()
        self.regimes.setFixedWidth(13 * em)
        self.regimes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.title.setFont(font_of(1.4, True))
        self.title.setMinimumWidth(32 * em)
        self.about.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._format.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        heading = QLabel(self.tr("The match"))
        heading.setFont(font_of(1.1, True))
        seats, sheet, right, whole = QHBoxLayout(), QVBoxLayout(self._sheet), QVBoxLayout(), QHBoxLayout(self)
        seats.setSpacing(em)
        for seat in self.seats.values():
            seats.addWidget(seat, 1)
        sheet.setContentsMargins(0, 0, 0, 0)
        sheet.addLayout(seats)
        sheet.addWidget(self.hint)
        sheet.addSpacing(em // 2)
        sheet.addWidget(heading)
        sheet.addLayout(self._format)
        for widget in (self.title, self.about, self._sheet):
            right.addWidget(widget)
        right.addStretch(1)
        right.addWidget(self.trouble)
        right.addWidget(self._buttons)
        whole.setSpacing(em)
        whole.addWidget(self.regimes)
        whole.addLayout(right, 1)
        right.setSpacing(6)
        self.resize(47 * em, 31 * em)

    def _remembered(self, side: Side) -> Player:
        try:
            return Player.model_validate(self._preferences.get(_PLAYER.format(side=side), {}) or None)
        except ValueError:
            return self._window.director.lineup.player(side)

    def _list(self, follow_table: bool) -> None:
        table, builtins = self._window.director.line.end.wanted, builtin_offers()
        for name in GAMES:
            offers = [offer for offer in builtins if offer.regime and offer.regime.game == name]
            self._add_group(self._voice.say(game_named(name).title), offers)
        self._add_group(self.tr("Your regimes"), list(own_offers()))
        fits = {offer.key: answers_for(table, offer) for offer in self._offers.values()}
        present = next((key for key, answers in fits.items() if answers is not None), ON_THE_TABLE)
        if present == ON_THE_TABLE:
            self._add_group(self.tr("On the table"), [table_offer(table)])
        wanted = self._preferences.get(_REGIME, ON_THE_TABLE)
        if follow_table or wanted not in fits:
            wanted, self._answers[present] = present, fits.get(present)
        self.regimes.setCurrentRow(next(row for row, offer in self._offers.items() if offer.key == wanted))

    def _add_group(self, title: str, offers: Iterable[Offer]) -> None:
        for index, offer in enumerate(offers):
            if not index:
                heading = QListWidgetItem(title, self.regimes)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(font_of(0.87, True))
                heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
                heading.setSizeHint(QSize(1, 2 * self.fontMetrics().height()))
            self._offers[self.regimes.count()] = offer
            item = QListWidgetItem(_INDENT + self._voice.say(offer.title), self.regimes)
            item.setSizeHint(QSize(1, round(1.6 * self.fontMetrics().height())))

    def _show_offer(self) -> None:
        offer, regime = self.offer, self.offer.regime
        title = self._voice.say(offer.title)
        self.title.setText(
            self.title.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, self.title.minimumWidth())
        )
        self.about.setText(self._voice.say(offer.about))
        for form, control in self._placed:
            form.removeRow(control)
        self._placed, self.questions = [], {}
        self._sheet.setVisible(regime is not None)
        if regime:
            stops: list[QWidget] = [self.regimes]
            for side, seat in self.seats.items():
                stops += [seat.who, seat.name, seat.partner]
                stops += [self._ask(regime, pair[side.slot], seat.form) for pair in regime.side_keys]
            stops += [self._ask(regime, key, self._format) for key in match_keys(type(regime))]
            for first, second in pairwise([*stops, self.start]):
                self.setTabOrder(first, second)
        self._check()

    def _ask(self, regime: Regime, key: str, form: QFormLayout) -> QWidget:
        answers = self._answers.get(self.offer.key)
        question = Question(regime, key, answers.get(key) if isinstance(answers, dict) else None, self._voice)
        label = question.label if form is self._format else self.tr("Head start")
        form.addRow("" if isinstance(question.control, QCheckBox) else label, question.control)
        if form is self._format:
            question.control.setMinimumWidth(9 * self.fontMetrics().height())
        question.changed.connect(self._check)
        self.questions[key] = question
        self._placed.append((form, question.control))
        return question.control

    def _check(self) -> None:
        offered, self._regime = self.offer.regime, None
        self.trouble.say("")
        if offered:
            answers: dict[str, Value] = {k: a for k, each in self.questions.items() if (a := each.answer) is not None}
            self._answers[self.offer.key] = answers
            partners = offered.partners_key
            for seat in self.seats.values():
                seat.set_doubles(bool(partners), bool(partners and answers.get(partners, offered.value(partners))))
            self.hint.say(self._hint(offered))
            try:
                self._regime = edited(offered, answers)
            except InputError as error:
                self.trouble.say(labelled(error, offered, self._voice))
        self.start.setEnabled(self._regime is not None)

    def _hint(self, regime: Regime) -> str:
        people = sum(seat.player.level is None for seat in self.seats.values())
        if people == 0:
            return self.tr("Two computers play, and you watch.")
        return self._modes.of(game_of(regime)).describe_players(people)

    def _start(self) -> None:
        if self._regime is None:
            return
        kept = {offer.key for offer in self._offers.values()} - {ON_THE_TABLE}
        self._preferences.set(_REGIME, self.offer.key)
        self._preferences.set(_ANSWERS, {key: each for key, each in self._answers.items() if each and key in kept})
        for side, seat in self.seats.items():
            self._preferences.set(_PLAYER.format(side=side), seat.typed.model_dump(mode="json"))
        self.accept()
        self.chosen.emit(self._regime, Lineup(red=self.seats[Side.RED].player, blue=self.seats[Side.BLUE].player))
