"""One setting in the dock: its value, where that comes from, and when a change takes effect."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtboard.errors import InputError
from qtboard.games.regimes import source_of
from qtboard.phrases import Phrase, phrase
from qtboard.settings.editing import overridden, preset_values, same
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import settings_of
from qtboard.settings.values import Count, Number, Value
from qtboard.ui.features.regime.fields import Desk, fields_for
from qtboard.ui.features.regime.look import MARGIN, Chip, Note, smooth_painter, tone
from qtboard.ui.features.regime.wording import refusal
from qtboard.ui.voice import plain_label, plain_tip

_SHADES = {Provenance.RULE: "blue", Provenance.MAKER: "blue", Provenance.MEASURED: "good"}


class _Shown(NamedTuple):
    value: Value
    base: Value
    source: Source
    adjusted: bool
    differs: bool
    pending: bool
    when: Phrase
    idle: bool
    live: bool
    metric: bool


class Row(QWidget):
    grown = Signal(QWidget)  # it has more to say, and should be scrolled into view

    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__()
        self._editor, self._voice, self._table = desk
        self.key = key
        self._setting = settings_of(type(desk.editor.wanted))[key]
        self._shown: _Shown | None = None
        self.fields = fields_for(desk, key, self._setting, key in desk.editor.wanted.main_keys)
        self.label = plain_label(self._voice.say(self._setting.label), wrap=True)
        self.badge, self.reset = Chip(), Chip("accent")
        self.when, self.about, self.error = Note(), Note(), Note("red")

        self.label.setMinimumWidth(1)
        self.label.setToolTip(plain_tip(self._voice.say(self._setting.help)))
        self.badge.setCheckable(True)
        self.badge.toggled.connect(self._explain)
        self.reset.clicked.connect(self._reset)
        self._arrange()

    def refresh(self) -> None:
        editor, key = self._editor, self.key
        wanted, base = editor.wanted, editor.base
        governed = preset_values(type(wanted), {key: wanted.value(key)})
        adjusted = overridden(wanted, key)
        shown = _Shown(
            wanted.value(key),
            base.value(key),
            source_of(wanted, adjusted[0] if adjusted else key),
            bool(adjusted),
            any(not same(wanted.value(each), base.value(each)) for each in (key, *governed)),
            any(not same(wanted.value(each), editor.in_force.value(each)) for each in (key, *governed)),
            wanted.when(self._setting.applies),
            bool(self._setting.needs) and not wanted.value(self._setting.needs),
            editor.live,
            self._voice.metric,
        )
        self.error.say("")
        if shown != self._shown:
            self._shown = shown
            self._show(shown)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown and self._shown.differs:
            with smooth_painter(self) as painter:
                painter.setBrush(tone("accent"))
                painter.drawRoundedRect(QRectF(2, 6, 3, self.height() - 12), 1.5, 1.5)

    def _arrange(self) -> None:
        column, top, under = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(MARGIN, 4, MARGIN, 4)
        column.setSpacing(2)
        column.addLayout(top)
        top.setSpacing(6)
        top.addWidget(self.label, 1)
        for field in self.fields:
            (column if field.wide else top).addWidget(field)
            field.tried.connect(self._tried)
        column.addLayout(under)
        under.setSpacing(6)
        under.addWidget(self.badge, 0, Qt.AlignmentFlag.AlignTop)
        under.addWidget(self.when, 1)
        under.addWidget(self.reset, 0, Qt.AlignmentFlag.AlignTop)
        for note in (self.error, self.about):
            column.addWidget(note)
            note.hide()

    def _show(self, shown: _Shown) -> None:
        say, setting = self._voice.say, self._setting
        for field in self.fields:
            field.refresh(shown.adjusted)
            field.setEnabled(shown.live)
        cited = (
            phrase("RegimeDock", "Source ({kind}): {note}")
            if shown.source.note
            else phrase("RegimeDock", "Source: {kind}.")
        )
        source = say(cited.format(kind=shown.source.kind.label, note=shown.source.note))
        self.badge.shade = _SHADES.get(shown.source.kind, "muted")
        self.badge.setText(say(shown.source.kind.label))
        self.badge.describe(source)
        about = [say(setting.help), source]
        if isinstance(setting.kind, Number | Count):
            about.append(say(phrase("RegimeDock", "It can be {allowed}.").format(allowed=setting.kind.allowed)))
        self.about.setText("\n".join(about))
        when = shown.when
        if shown.idle:
            switch = settings_of(type(self._editor.wanted))[setting.needs].label
            when = phrase("RegimeDock", "{when}, if “{switch}” is on").format(when=when, switch=switch)
        self.when.setText(say(phrase("RegimeDock", "pending: {when}").format(when=when) if shown.pending else when))
        self.when.set_shade("accent" if shown.pending else "muted")
        back = phrase("RegimeDock", "Reset “{setting}” to {value}, as in {base}")
        self.reset.setText(self.tr("reset"))
        self.reset.describe(
            say(back.format(setting=setting.label, value=setting.kind.show(shown.base), base=self._editor.base.name))
        )
        self.reset.setVisible(shown.differs and shown.live)
        self.fields[0].control.setAccessibleDescription(" ".join([*about, self.when.text()]))
        self.update()

    def _explain(self, shown: bool) -> None:
        self.about.setVisible(shown)
        self.grown.emit(self)

    def _reset(self) -> None:
        # The button is about to go, and must not hand the focus to whatever is next.
        (self.fields[0].control if self.reset.hasFocus() else self._table).setFocus()
        self.fields[0].attempt(lambda: self._editor.reset(self.key))

    def _tried(self, error: InputError | None) -> None:
        self.refresh()
        for field in self.fields:
            field.refresh(bool(self._shown and self._shown.adjusted))
        if error:
            self.error.say(refusal(error, self._editor.wanted, self._voice))
            self.grown.emit(self)
