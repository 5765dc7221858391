"""The parts of the New Match dialog: its list of regimes, the controls for settings, and the form for a player."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QFormLayout, QLabel, QLineEdit, QSpinBox, QWidget

from qtboard.bots.process import BotFile
from qtboard.core.errors import InputError
from qtboard.core.phrases import Formatter, Phrase, Text, phrase
from qtboard.games.regimes import builtin, builtin_names, builtin_path, regime_summary, user_regimes
from qtboard.match.players import LONGEST_NAME, Level, Player, Side, StrengthScale, Style
from qtboard.replay.descriptions import setting_text
from qtboard.settings.editing import differences, overridden
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.values import Choice, Count, Number, Value
from qtboard.ui.formatter import plain_menu_text, plain_tooltip
from qtboard.ui.table.banner import set_text_colour
from qtboard.ui.theme import side_colour
from qtboard.ui.widgets.controls import app_font
from qtboard.ui.widgets.input_boxes import CUSTOM
from qtboard.ui.widgets.layouts import Stretch, row

ON_THE_TABLE = ""
_PICK_BOT, _EVEN, _OTHER_STRENGTH = "pick_bot", "even", "other"


@dataclass(frozen=True)
class RegimeEntry:
    """One regime in the list. `key` is a built-in's name or a file's.

    For a file that cannot be read, `regime` is None and `about` says why.
    """

    key: str
    title: Text
    about: Text
    regime: Regime | None


def builtin_entries() -> Iterator[RegimeEntry]:
    for name in builtin_names():
        regime, about = builtin(name), regime_summary(builtin_path(name))
        yield RegimeEntry(name, Phrase("Regimes", regime.name), Phrase("Regimes", about), regime)


def user_entries() -> Iterator[RegimeEntry]:
    for path, regime in user_regimes():
        if isinstance(regime, InputError):
            title = phrase("NewMatch", "{file} (cannot be read)").format(file=path.name)
            yield RegimeEntry(path.name, title, regime.message, None)
        else:
            about = regime_summary(path) or _describe_changes(regime)
            yield RegimeEntry(path.name, " ".join(regime.name.split()), about, regime)


def current_regime_entry(regime: Regime) -> RegimeEntry:
    title = phrase("NewMatch", "{name}, as it is now").format(name=" ".join(regime.name.split()))
    return RegimeEntry(ON_THE_TABLE, title, _describe_changes(regime), regime)


def match_keys(regime: Regime) -> tuple[str, ...]:
    """Return the keys of the settings that the New Match dialog asks about."""
    settings = settings_of(type(regime))
    keys = regime.match_keys or (key for key in regime.main_keys if not isinstance(settings[key].kind, Number))
    return tuple(map(regime.in_place_of, keys))


def answers_for(regime: Regime, entry: RegimeEntry) -> Mapping[str, Value] | None:
    """Return the dialog's answers that turn an entry into this regime, or None if no answers can."""
    if entry.regime is None or (entry.regime.base, entry.regime.name) != (regime.base, regime.name):
        return None
    changes = differences(regime, entry.regime)
    return changes if changes.keys() <= set(sum(regime.side_keys, match_keys(entry.regime))) else None


def _describe_changes(regime: Regime) -> Phrase:
    base = builtin(regime.base)
    changes = [setting_text(regime, key) for key in differences(regime, base)]
    if not changes:
        return phrase("NewMatch", "The same as {base}.").format(base=base.name)
    if len(changes) > 4:
        words = phrase("NewMatch", "Based on {base}. {changes}, and {count} more.")
        return words.format(base=base.name, changes=tuple(changes[:3]), count=len(changes) - 3)
    return phrase("NewMatch", "Based on {base}. {changes}.").format(base=base.name, changes=tuple(changes))


class SettingInput(QObject):
    """A combo box, spin box or check box for one setting. `answer` is None while it shows the regime's own value."""

    changed = Signal()

    def __init__(self, regime: Regime, key: str, given: object, formatter: Formatter) -> None:
        super().__init__()
        self._own = None if overridden(regime, key) else regime.value(key)
        setting = settings_of(type(regime))[key]
        self.label = formatter.format(setting.label)
        shown = given if type(given) is type(regime.value(key)) else None
        self.control: QWidget
        match setting.kind:
            case Choice() as kind:
                self.control = self._choices(kind, str(regime.value(key)), shown, formatter)
            case Count(low, high):
                self.control = count = QSpinBox(minimum=low, maximum=high)
                count.setValue(shown if isinstance(shown, int) and low <= shown <= high else int(regime.value(key)))
                count.valueChanged.connect(self.changed)
            case _:
                self.control = switch = QCheckBox(plain_menu_text(self.label))
                switch.setChecked(bool(regime.value(key) if shown is None else shown))
                switch.toggled.connect(self.changed)
        self.control.setAccessibleName(self.label)
        self.control.setToolTip(plain_tooltip(formatter.format(setting.help)))
        self.setParent(self.control)

    @property
    def answer(self) -> Value | None:
        value: Value | None = None
        match self.control:
            case QComboBox() as box:
                value = box.currentData()
            case QSpinBox() as count:
                value = count.value()
            case QCheckBox() as switch:
                value = switch.isChecked()
        return None if value == self._own else value

    def _choices(self, kind: Choice, own: str, shown: object, formatter: Formatter) -> QComboBox:
        box = QComboBox()
        if self._own is None:
            box.addItem(formatter.format(CUSTOM))
        presets = any(option.sets for option in kind.options.values())
        for name, option in kind.options.items():
            if name == own or option.sets or not presets:  # among presets, one that sets nothing would do nothing
                box.addItem(formatter.format(option.label), name)
        box.setCurrentIndex(max(box.findData(shown if shown in kind.options else self._own), 0))
        box.currentIndexChanged.connect(self.changed)
        return box


class PlayerForm(QWidget):
    """Chooses a person, the computer or a bot for one side. Typed names are kept, hidden, for the next person."""

    changed = Signal()
    bot_wanted = Signal()

    def __init__(
        self, side: Side, player: Player, scale: StrengthScale, assisted: bool, even: bool, formatter: Formatter
    ) -> None:
        super().__init__()
        self._side, self._scale, self._formatter, self._doubles = side, scale, formatter, False
        self._names = player.name, player.partner
        self._bots: dict[int, BotFile] = {}  # by row
        self._chosen_row = 0
        self.assisted = assisted
        self.player_type, self.shooting, self.playing_style = QComboBox(), QComboBox(), QComboBox()
        self.strength = QSpinBox(minimum=0, maximum=100, suffix="/100")
        self.strength.setToolTip(self.tr("The computer's strength, from 0 to 100"))
        self._style = player.style
        self.name = QLineEdit(player.name, maxLength=LONGEST_NAME, placeholderText=formatter.format(side.label))
        self.partner = QLineEdit(player.partner, maxLength=LONGEST_NAME, placeholderText=self.tr("Partner"))
        self._heading = QLabel(formatter.format(side.label))
        self.form = QFormLayout(self)

        self.player_type.addItem(self.tr("A person"))
        levels = {level.value: level.label for level in Level}
        for key, name in {_EVEN: self.tr("Even game"), **levels, _OTHER_STRENGTH: self.tr("Other strength")}.items():
            title = phrase("NewMatch", "Computer: {level}").format(level=name)
            self.player_type.addItem(formatter.format(title), key)
        self.player_type.addItem(self.tr("A bot from a file…"), _PICK_BOT)
        if (level := player.level) is not None:
            self.strength.setValue(round(scale.strength(level)))
            self.player_type.setCurrentIndex(self.player_type.findData(_EVEN) if even else self._row_of_strength())
        ways = {
            self.tr("Touch"): self.tr("Touch: push the weight with the mouse. The skill is your own."),
            self.tr("Assisted"): self.tr("Assisted: line the shot up with a preview, by mouse or keyboard."),
        }
        self.shooting.addItems(list(ways))
        self.shooting.setToolTip(plain_tooltip("\n".join(ways.values())))
        self._heading.setFont(app_font(1.1, True))
        set_text_colour(self._heading, side_colour(side).name())
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.addRow(self._heading)
        self.form.addRow(self.tr("Player"), row(Stretch(self.player_type), self.strength, spacing=4))
        self.player_type.setAccessibleName(f"{self._heading.text()}: {self.tr('Player')}")
        self.strength.setAccessibleName(f"{self._heading.text()}: {self.strength.toolTip()}")
        rows = (
            (self.tr("Style"), self.playing_style),
            (self.tr("Name"), self.name),
            (self.tr("Partner"), self.partner),
            (self.tr("Shooting"), self.shooting),
        )
        for label, control in rows:
            self.form.addRow(label, control)
            control.setAccessibleName(f"{self._heading.text()}: {label}")
        self.player_type.currentIndexChanged.connect(self._on_type_changed)
        self.player_type.activated.connect(self._on_type_activated)
        self.strength.valueChanged.connect(self._on_strength_edited)
        self.name.textChanged.connect(self.changed)
        self.shooting.activated.connect(self._on_shooting_chosen)
        self.playing_style.activated.connect(self._on_style_chosen)
        self._on_type_changed()

    @property
    def typed(self) -> Player:
        """The player as entered, including names that do not apply to the current choice."""
        name, partner = (" ".join(field.text().split()) for field in (self.name, self.partner))
        if not self.name.isEnabled():
            name, partner = self._names
        level = self._scale.level(self.strength.value()) if self._chosen_row and not self.bot else None
        return Player(level=level, style=self._style, name=name, partner=partner)

    @property
    def even(self) -> bool:
        """True if the computer is to have the strength that `propose` gives."""
        return bool(self.player_type.itemData(self._chosen_row) == _EVEN)

    @property
    def bot(self) -> BotFile | None:
        return self._bots.get(self._chosen_row)

    @property
    def player(self) -> Player:
        """The player for the lineup: a computer has no names, and a partner is given only in doubles."""
        typed = self.typed
        if self.bot:
            return self.bot.player
        if typed.level is not None:
            return Player(level=typed.level, style=self.playing_style.currentData())
        return Player(name=typed.name, partner=(typed.partner or self.tr("Partner")) if self._doubles else "")

    def propose(self, level: Level | float) -> None:
        if self.even:
            self._show_strength(self._scale.strength(level))

    def set_scale(self, scale: StrengthScale) -> None:
        """Change to another game's scale. A level keeps its name, and any other strength its number."""
        self._scale = scale
        self._show_strength_of_level()

    def offer_names(self, names: Sequence[str]) -> None:
        for field in (self.name, self.partner):
            field.setCompleter(QCompleter(names, field, caseSensitivity=Qt.CaseSensitivity.CaseInsensitive))

    def offer_bots(self, bots: Sequence[BotFile]) -> None:
        """Add these bots to the choice of player, and choose the first."""
        box = self.player_type
        for bot in bots:
            if bot not in self._bots.values():
                row = box.count() - 1
                self._bots[row] = bot
                box.insertItem(row, self.tr("Bot: {name}").format(name=bot.player.name))
                box.setItemData(row, plain_tooltip(str(bot)), Qt.ItemDataRole.ToolTipRole)
        box.setCurrentIndex(next(row for row, bot in self._bots.items() if bot == bots[0]))

    def offer_styles(self, styles: Sequence[Style]) -> None:
        """Let the computer play in any of these styles. With none, the choice is hidden."""
        box = self.playing_style
        box.clear()
        box.addItem(self.tr("All-round"))
        for style in styles:
            box.addItem(self._formatter.format(style.label), style.value)
        lines = (": ".join(map(self._formatter.format, (style.label, style.description))) for style in styles)
        box.setToolTip(plain_tooltip("\n".join(lines)))
        box.setCurrentIndex(max(box.findData(str(self._style)), 0))
        self.form.setRowVisible(box, bool(styles))

    def set_doubles(self, possible: bool, on: bool) -> None:
        self._doubles = on
        self.form.setRowVisible(self.partner, possible)
        self.partner.setEnabled(on and self.name.isEnabled())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            set_text_colour(self._heading, side_colour(self._side).name())

    def _show_strength(self, strength: float) -> None:
        if round(strength) != self.strength.value():  # setting it again would disturb whoever is typing
            with QSignalBlocker(self.strength):
                self.strength.setValue(round(strength))

    def _show_strength_of_level(self) -> None:
        if (level := self.player_type.currentData()) in tuple(Level):
            self._show_strength(self._scale.strength(Level(level)))

    def _row_of_strength(self) -> int:
        level = self._scale.level(self.strength.value())
        return self.player_type.findData(level.value if isinstance(level, Level) else _OTHER_STRENGTH)

    def _on_strength_edited(self) -> None:
        self.player_type.setCurrentIndex(self._row_of_strength())
        self.changed.emit()

    def _on_shooting_chosen(self, index: int) -> None:
        self.assisted = bool(index)

    def _on_style_chosen(self) -> None:
        self._style = self.playing_style.currentData()
        self.changed.emit()

    def _on_type_activated(self) -> None:
        if self.player_type.currentData() == _PICK_BOT:
            self.player_type.setCurrentIndex(self._chosen_row)
            self.bot_wanted.emit()

    def _on_type_changed(self) -> None:
        if self.player_type.currentData() == _PICK_BOT:
            return
        self._chosen_row = self.player_type.currentIndex()
        self._show_strength_of_level()
        typed, person = self.typed, not self._chosen_row
        self.strength.setVisible(typed.level is not None)
        self._names = typed.name, typed.partner
        self.playing_style.setEnabled(typed.level is not None)
        self.name.setEnabled(person)
        self.shooting.setEnabled(person)
        self.shooting.setCurrentIndex(int(self.assisted) if person else -1)
        self.name.setText(typed.name if person else "")
        self.partner.setText(typed.partner if person else "")
        self.changed.emit()
