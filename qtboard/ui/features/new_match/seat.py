"""The form for one side's player."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QLineEdit, QWidget

from qtboard.match.players import LONGEST_NAME, Level, Player, Side
from qtboard.phrases import Formatter, phrase
from qtboard.ui.banner import set_text_colour
from qtboard.ui.features.regime.look import app_font
from qtboard.ui.theme import side_colour


class PlayerForm(QWidget):
    """Chooses a person or a computer level for one side. Typed names are kept, hidden, while a computer is chosen."""

    changed = Signal()

    def __init__(self, side: Side, player: Player, formatter: Formatter) -> None:
        super().__init__()
        self._side, self._formatter, self._doubles = side, formatter, False
        self._names = player.name, player.partner
        self.player_type = QComboBox()
        self.name = QLineEdit(player.name, maxLength=LONGEST_NAME, placeholderText=formatter.format(side.label))
        self.partner = QLineEdit(player.partner, maxLength=LONGEST_NAME, placeholderText=self.tr("Partner"))
        self._heading = QLabel(formatter.format(side.label))
        self.form = QFormLayout(self)

        self.player_type.addItem(self.tr("A person"))
        for level in Level:
            self.player_type.addItem(
                formatter.format(phrase("NewMatch", "Computer: {level}").format(level=level.label)), level.value
            )
        self.player_type.setCurrentIndex(max(self.player_type.findData(player.level and player.level.value), 0))
        self._heading.setFont(app_font(1.1, True))
        set_text_colour(self._heading, side_colour(side).name())
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.addRow(self._heading)
        rows = (self.tr("Player"), self.player_type), (self.tr("Name"), self.name), (self.tr("Partner"), self.partner)
        for label, control in rows:
            self.form.addRow(label, control)
            control.setAccessibleName(f"{self._heading.text()}: {label}")
        self.player_type.currentIndexChanged.connect(self._on_type_changed)
        self._on_type_changed()

    @property
    def typed(self) -> Player:
        """The player as entered, including names that do not apply to the current choice."""
        name, partner = (" ".join(field.text().split()) for field in (self.name, self.partner))
        if not self.name.isEnabled():
            name, partner = self._names
        return Player(level=self.player_type.currentData(), name=name, partner=partner)

    @property
    def player(self) -> Player:
        """The player for the lineup: a computer has no names, and a partner is given only in doubles."""
        typed = self.typed
        if typed.level:
            return Player(level=typed.level)
        return Player(name=typed.name, partner=(typed.partner or self.tr("Partner")) if self._doubles else "")

    def set_doubles(self, possible: bool, on: bool) -> None:
        self._doubles = on
        self.form.setRowVisible(self.partner, possible)
        self.partner.setEnabled(on and self.name.isEnabled())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            set_text_colour(self._heading, side_colour(self._side).name())

    def _on_type_changed(self) -> None:
        typed = self.typed
        self._names = typed.name, typed.partner
        self.name.setEnabled(typed.level is None)
        self.name.setText("" if typed.level else typed.name)
        self.partner.setText("" if typed.level else typed.partner)
        self.changed.emit()
