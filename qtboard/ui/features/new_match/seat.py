"""Who plays one side."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QLineEdit, QWidget

from qtboard.match.players import LONGEST_NAME, Level, Player, Side
from qtboard.phrases import Voice, phrase
from qtboard.ui.banner import tint
from qtboard.ui.features.regime.look import font_of
from qtboard.ui.theme import side_colour


class Seat(QWidget):
    """A name typed for a person is not given to the computer, and comes back with the person."""

    changed = Signal()

    def __init__(self, side: Side, player: Player, voice: Voice) -> None:
        super().__init__()
        self._side, self._voice, self._doubles = side, voice, False
        self._names = player.name, player.partner
        self.who = QComboBox()
        self.name = QLineEdit(player.name, maxLength=LONGEST_NAME, placeholderText=voice.say(side.label))
        self.partner = QLineEdit(player.partner, maxLength=LONGEST_NAME, placeholderText=self.tr("Partner"))
        self._heading = QLabel(voice.say(side.label))
        self.form = QFormLayout(self)

        self.who.addItem(self.tr("A person"))
        for level in Level:
            self.who.addItem(voice.say(phrase("NewMatch", "Computer: {level}").format(level=level.label)), level.value)
        self.who.setCurrentIndex(max(self.who.findData(player.level and player.level.value), 0))
        self._heading.setFont(font_of(1.1, True))
        tint(self._heading, side_colour(side).name())
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.addRow(self._heading)
        rows = (self.tr("Player"), self.who), (self.tr("Name"), self.name), (self.tr("Partner"), self.partner)
        for label, control in rows:
            self.form.addRow(label, control)
            control.setAccessibleName(f"{self._heading.text()}: {label}")
        self.who.currentIndexChanged.connect(self._follow)
        self._follow()

    @property
    def typed(self) -> Player:
        """Everything that was entered, whether or not it applies."""
        name, partner = (" ".join(field.text().split()) for field in (self.name, self.partner))
        if not self.name.isEnabled():
            name, partner = self._names
        return Player(level=self.who.currentData(), name=name, partner=partner)

    @property
    def player(self) -> Player:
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
            tint(self._heading, side_colour(self._side).name())

    def _follow(self) -> None:
        typed = self.typed
        self._names = typed.name, typed.partner
        self.name.setEnabled(typed.level is None)
        self.name.setText("" if typed.level else typed.name)
        self.partner.setText("" if typed.level else typed.partner)
        self.changed.emit()
