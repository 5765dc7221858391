"""The New Match dialog, and the New Match and Rematch menu items."""

import secrets
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLabel, QWidget

from qtboard.bots.process import BotFile, bots_in
from qtboard.core.errors import InputError
from qtboard.games import GAMES, game_named, game_of
from qtboard.match.players import LARGEST_SEED, Level, Lineup, Player, Side
from qtboard.people.names import name_key
from qtboard.people.results import recorded_names
from qtboard.settings.editing import edited
from qtboard.settings.schema import Regime
from qtboard.ui.dialogs.new_match_fields import (
    ON_THE_TABLE,
    PlayerForm,
    RegimeEntry,
    SettingInput,
    answers_for,
    builtin_entries,
    current_regime_entry,
    match_keys,
    user_entries,
)
from qtboard.ui.dialogs.prompts import Button, ButtonRole, ask_to_open, button_box, set_up_dialog
from qtboard.ui.docks.regime.editor import error_with_labels
from qtboard.ui.formatter import plain_label, plain_menu_text
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.turn_based.aim_model import ASSISTED_PREFERENCES
from qtboard.ui.people.records import rating_text
from qtboard.ui.widgets.controls import GroupedList, SmallLabel, app_font, named
from qtboard.ui.widgets.layouts import Stretch, column, row, set_tab_order

_REGIME, _ANSWERS, _PLAYER = "new_match.regime", "new_match.answers", "new_match.{side}"
_EVEN = "new_match.{side}.even"


class NewMatchDialog(QDialog):
    """Asks for a regime, the players and the match's format, and remembers the answers."""

    chosen = Signal(object, object, object)  # a Regime, a Lineup, and a BotFile for each side that is a bot

    def __init__(self, window: MainWindow, modes: Modes, follow_table: bool) -> None:
        super().__init__(window)
        self._window, self._formatter, self._preferences = window, window.formatter, window.preferences
        self._modes = modes
        self._entries: dict[int, RegimeEntry] = {}  # by row
        self._answers: dict[str, Any] = dict(self._preferences.get(_ANSWERS, {}))  # by entry
        self._regime: Regime | None = None
        self._format = QFormLayout()
        self._placed: list[tuple[QFormLayout, QWidget]] = []
        self.setting_inputs: dict[str, SettingInput] = {}
        self.regimes = named(GroupedList(), self.tr("Game"))
        self.title, self.about = plain_label(), plain_label(wrap=True)
        self.player_forms = {side: self._player_form(side) for side in Side}
        self.hint, self.error_label = SmallLabel(), SmallLabel("red")
        self._details = QWidget()
        self._buttons = button_box(self, Button.Cancel, self._start)
        self.start = self._buttons.addButton(self.tr("&Start"), ButtonRole.AcceptRole)

        set_up_dialog(self, self.tr("New Match"))
        self.start.setDefault(True)
        self._build_layout()
        self.regimes.currentRowChanged.connect(self._show_entry)
        self.regimes.itemDoubleClicked.connect(lambda item: self.start.click() if item.isSelected() else None)
        for side, player_form in self.player_forms.items():
            if bot := window.controller.bots.get(side):
                player_form.offer_bots([bot])
            player_form.changed.connect(self._validate)
            player_form.bot_wanted.connect(partial(self._pick_bot, side))
        self._list_regimes(follow_table)
        self.regimes.setFocus()

    @property
    def entry(self) -> RegimeEntry:
        return self._entries[self.regimes.currentRow()]

    def _build_layout(self) -> None:
        em = self.fontMetrics().height()
        self.regimes.setFixedWidth(13 * em)
        self.title.setFont(app_font(1.4, True))
        self.title.setMinimumWidth(32 * em)
        self.about.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._format.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        heading = QLabel(self.tr("The match"))
        heading.setFont(app_font(1.1, True))
        players = row(*map(Stretch, self.player_forms.values()), spacing=em)
        column(players, self.hint, em // 2, heading, self._format, parent=self._details, margins=0)
        right = column(self.title, self.about, self._details, Stretch(), self.error_label, self._buttons, spacing=6)
        row(self.regimes, Stretch(right), parent=self, spacing=em)
        self.resize(47 * em, 31 * em)

    def _player_form(self, side: Side) -> PlayerForm:
        player, window = self._last_player(side), self._window
        even = self._preferences.get(_EVEN.format(side=side), player.level is Level.NOVICE)
        scale = window.controller.game.strength_scale
        form = PlayerForm(side, player, scale, window.aim_model.prefers_assisted(side), even, self._formatter)
        form.offer_names([name for name in window.records.names() if name])
        return form

    def _last_player(self, side: Side) -> Player:
        try:
            return Player.model_validate(self._preferences.get(_PLAYER.format(side=side), {}) or None)
        except ValueError:
            player = self._window.controller.lineup.player(side)
            return Player() if player.bot else player

    def _pick_bot(self, side: Side) -> None:
        def offer(path: Path) -> None:
            try:
                self.player_forms[side].offer_bots(bots_in(path))
            except InputError as error:
                self.error_label.show_text(self._formatter.format(error.message))

        ask_to_open(self._window, self.tr("Choose a Bot"), [self.tr("Python files (*.py)")], offer, parent=self)

    def _list_regimes(self, follow_table: bool) -> None:
        table, builtins = self._window.controller.line.end.requested, list(builtin_entries())
        for name in GAMES:
            entries = [entry for entry in builtins if entry.regime and entry.regime.game == name]
            self._add_group(self._formatter.format(game_named(name).title), entries)
        self._add_group(self.tr("Your regimes"), list(user_entries()))
        fits = {entry.key: answers_for(table, entry) for entry in self._entries.values()}
        present = next((key for key, answers in fits.items() if answers is not None), ON_THE_TABLE)
        if present == ON_THE_TABLE:
            self._add_group(self.tr("On the table"), [current_regime_entry(table)])
        wanted = self._preferences.get(_REGIME, table.base if self._window.controller.practising else ON_THE_TABLE)
        if follow_table or wanted not in fits:
            wanted, self._answers[present] = present, fits.get(present)
        self.regimes.setCurrentRow(next(row for row, entry in self._entries.items() if entry.key == wanted))

    def _add_group(self, title: str, entries: Iterable[RegimeEntry]) -> None:
        for index, entry in enumerate(entries):
            if not index:
                self.regimes.add_heading(title)
            self._entries[self.regimes.add_entry(self._formatter.format(entry.title))] = entry

    def _show_entry(self) -> None:
        entry, regime = self.entry, self.entry.regime
        title = self._formatter.format(entry.title)
        width = self.title.minimumWidth()
        self.title.setText(self.title.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, width))
        self.about.setText(self._formatter.format(entry.about))
        for form, control in self._placed:
            form.removeRow(control)
        self._placed, self.setting_inputs = [], {}
        self._details.setVisible(regime is not None)
        if regime:
            stops: list[QWidget] = [self.regimes]
            for side, player_form in self.player_forms.items():
                stops += [player_form.player_type, player_form.strength, player_form.playing_style, player_form.name]
                stops += [player_form.partner, player_form.shooting]
                player_form.set_scale(game_of(regime).strength_scale)
                player_form.offer_styles(game_of(regime).styles)
                player_form.form.setRowVisible(player_form.shooting, self._modes.of(game_of(regime)).lines_up_shots)
                stops += [
                    self._add_setting_input(regime, pair[side.slot], player_form.form) for pair in regime.side_keys
                ]
            stops += [self._add_setting_input(regime, key, self._format) for key in match_keys(regime)]
            set_tab_order(*stops, self.start)
        self._validate()

    def _add_setting_input(self, regime: Regime, key: str, form: QFormLayout) -> QWidget:
        answers = self._answers.get(self.entry.key)
        given = answers.get(key) if isinstance(answers, dict) else None
        setting_input = SettingInput(regime, key, given, self._formatter)
        label = setting_input.label if form is self._format else self.tr("Head start")
        if isinstance(setting_input.control, QCheckBox):
            setting_input.control.setText(
                plain_menu_text(label if form is self._format else self.tr("+1 in each zone"))
            )
            label = ""
        form.addRow(label, setting_input.control)
        if form is self._format:
            setting_input.control.setMinimumWidth(9 * self.fontMetrics().height())
        setting_input.changed.connect(self._validate)
        self.setting_inputs[key] = setting_input
        self._placed.append((form, setting_input.control))
        return setting_input.control

    def _validate(self) -> None:
        offered, self._regime = self.entry.regime, None
        self.error_label.show_text("")
        if offered:
            answers = {key: each.answer for key, each in self.setting_inputs.items() if each.answer is not None}
            self._answers[self.entry.key] = answers
            partners = offered.partners_key
            doubles = bool(partners and answers.get(partners, offered.value(partners)))
            for player_form in self.player_forms.values():
                player_form.set_doubles(bool(partners), doubles)
            ratings = self._propose_strengths(offered.game)
            self.hint.show_text(" ".join((self._hint(offered), *ratings)))
            try:
                self._regime = edited(offered, answers)
            except InputError as error:
                self.error_label.show_text(error_with_labels(error, offered, self._formatter))
        self.start.setEnabled(self._regime is not None)

    def _propose_strengths(self, game: str) -> list[str]:
        """Give a computer that is set to an even game its opponent's strength. Return each rated person's sentence."""
        lineup, sentences = self._lineup, []
        names = recorded_names(lineup)
        for side in Side:
            rating = self._window.records.rating(names[side], game) if side in names else None
            form = self.player_forms[side]
            unrated = Level.NOVICE if lineup.player(side).level is None else form.strength.value()
            self.player_forms[side.other].propose(rating.value if rating else unrated)
            if rating:
                name = self._formatter.format(lineup.name(side))
                sentences.append(self.tr("{name} is rated {rating}.").format(name=name, rating=rating_text(rating)))
            elif side in names and self.player_forms[side.other].even:
                sentences.append(self.tr("It starts as a novice, and follows your rating."))
        return sentences

    @property
    def _lineup(self) -> Lineup:
        return Lineup(red=self.player_forms[Side.RED].player, blue=self.player_forms[Side.BLUE].player)

    def _hint(self, regime: Regime) -> str:
        if any(player_form.bot for player_form in self.player_forms.values()):
            return self.tr("A bot is a program, and can do all that you can. Start only one that you trust.")
        people = sum(player_form.player.level is None for player_form in self.player_forms.values())
        if people == 0:
            return self.tr("Two computers play, and you watch.")
        return self._modes.of(game_of(regime)).describe_players(people)

    def _start(self) -> None:
        if self._regime is None:
            return
        kept = {entry.key for entry in self._entries.values()} - {ON_THE_TABLE}
        self._preferences.set(_REGIME, self.entry.key)
        self._preferences.set(_ANSWERS, {key: each for key, each in self._answers.items() if each and key in kept})
        for side, player_form in self.player_forms.items():
            if not player_form.bot:  # which is never stored, so the side's earlier player stays
                self._preferences.set(_PLAYER.format(side=side), player_form.typed.model_dump(mode="json"))
                self._preferences.set(_EVEN.format(side=side), player_form.even)
            self._preferences.set(ASSISTED_PREFERENCES[side], player_form.assisted)
        self.accept()
        if (lineup := self._lineup).people:
            self._window.records.person = lineup.player(lineup.people[0]).name
        bots = {side: form.bot for side, form in self.player_forms.items() if form.bot}
        self.chosen.emit(self._regime, lineup, bots)


class NewMatchActions(QObject):
    """Adds New Match and Rematch to the Game menu, and starts the match with a fresh seed."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._last_chosen = window.controller.line.end.requested
        window.menus.add(Menu.GAME, 0, self.tr("&New Match…"), self._open_dialog, "Ctrl+N")
        window.menus.add(Menu.GAME, 0, self.tr("Re&match"), window.rematch_requested.emit, "Ctrl+Shift+N")
        window.rematch_requested.connect(self._rematch)
        window.controller.bot_failed.connect(window.show_error)
        window.records.renamed.connect(self._follow_renaming)

    def _follow_renaming(self, old: str, new: str) -> None:
        """Offer a person's new name next time, or the old one would make another player."""
        for key in (_PLAYER.format(side=side) for side in Side):
            stored: dict[str, Any] = self._window.preferences.get(key, {})
            if stored and (old or stored.get("level") is None) and name_key(str(stored.get("name"))) == name_key(old):
                self._window.preferences.set(key, stored | {"name": new})
                return

    def _open_dialog(self) -> None:
        """Open the New Match dialog at its last choice, or at the match's regime if that was edited since."""
        controller = self._window.controller
        line = controller.line
        # An experiment or a drill brings its own regime, which nobody chose.
        chosen = line.transitions[0].start.requested if controller.practising else self._last_chosen
        edited_since = line.end.requested != chosen
        dialog = NewMatchDialog(self._window, self._modes, follow_table=edited_since)
        dialog.chosen.connect(self._on_chosen)
        if controller.session.live and not controller.session.paused:
            controller.pause()
            if not controller.session.needs_attention:
                dialog.rejected.connect(controller.resume)
        dialog.open()

    def _on_chosen(self, regime: Regime, lineup: Lineup, bots: Mapping[Side, BotFile]) -> None:
        self._last_chosen = regime
        self._start_match(regime, lineup, bots)

    def _rematch(self) -> None:
        self._start_match(self._window.controller.line.end.requested, self._window.records.lineup)

    def _start_match(self, regime: Regime, lineup: Lineup, bots: Mapping[Side, BotFile] | None = None) -> None:
        self._window.controller.start_match(regime, lineup.updated(seed=secrets.randbelow(LARGEST_SEED)), bots)
        self._window.table_area.setFocus()
