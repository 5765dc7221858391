"""One setting's row in the regime dock."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.games.regimes import source_of
from qtboard.settings.editing import overridden, preset_values, same_value
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import settings_of
from qtboard.settings.values import Count, Number, Value
from qtboard.ui.docks.regime.editor import refused_edit_message
from qtboard.ui.docks.regime.fields import FieldContext, fields_for
from qtboard.ui.formatter import plain_label, plain_tooltip
from qtboard.ui.widgets.controls import MARGIN, BadgeButton, SmallLabel, antialiased_painter, theme_colour

_SOURCE_COLOURS = {Provenance.RULE: "blue", Provenance.MAKER: "blue", Provenance.MEASURED: "good"}


class _RowState(NamedTuple):
    """Everything that a row displays. The row is updated only when this changes."""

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


class SettingRow(QWidget):
    """Shows a setting's label and editor, the source of its value, when a change applies, and a reset button."""

    expanded = Signal(QWidget)  # its help or an error appeared, so it should be scrolled into view

    def __init__(self, context: FieldContext, key: str) -> None:
        super().__init__()
        self._editor, self._formatter, self._table = context
        self.key = key
        self._setting = settings_of(type(context.editor.requested))[key]
        self._shown: _RowState | None = None
        self.fields = fields_for(context, key, self._setting, key in context.editor.requested.main_keys)
        self.label = plain_label(self._formatter.format(self._setting.label), wrap=True)
        self.badge, self.reset = BadgeButton(), BadgeButton("accent")
        self.when, self.about, self.error = SmallLabel(), SmallLabel(), SmallLabel("red")

        self.label.setMinimumWidth(1)
        self.label.setToolTip(plain_tooltip(self._formatter.format(self._setting.help)))
        self.badge.setCheckable(True)
        self.badge.toggled.connect(self._show_help)
        self.reset.clicked.connect(self._reset)
        self._build_layout()

    def refresh(self) -> None:
        editor, key = self._editor, self.key
        wanted, base = editor.requested, editor.base
        governed = preset_values(type(wanted), {key: wanted.value(key)})
        adjusted = overridden(wanted, key)
        shown = _RowState(
            wanted.value(key),
            base.value(key),
            source_of(wanted, adjusted[0] if adjusted else key),
            bool(adjusted),
            any(not same_value(wanted.value(each), base.value(each)) for each in (key, *governed)),
            any(not same_value(wanted.value(each), editor.in_force.value(each)) for each in (key, *governed)),
            wanted.when(self._setting.applies),
            bool(self._setting.needs) and not wanted.value(self._setting.needs),
            editor.live,
            self._formatter.metric,
        )
        self.error.show_text("")
        if shown != self._shown:
            self._shown = shown
            self._show(shown)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown and self._shown.differs:
            with antialiased_painter(self) as painter:
                painter.setBrush(theme_colour("accent"))
                painter.drawRoundedRect(QRectF(2, 6, 3, self.height() - 12), 1.5, 1.5)

    def _build_layout(self) -> None:
        column, top, under = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(MARGIN, 4, MARGIN, 4)
        column.setSpacing(2)
        column.addLayout(top)
        top.setSpacing(6)
        top.addWidget(self.label, 1)
        for field in self.fields:
            (column if field.wide else top).addWidget(field)
            field.edit_attempted.connect(self._on_edit_attempted)
        column.addLayout(under)
        under.setSpacing(6)
        under.addWidget(self.badge, 0, Qt.AlignmentFlag.AlignTop)
        under.addWidget(self.when, 1)
        under.addWidget(self.reset, 0, Qt.AlignmentFlag.AlignTop)
        for note in (self.error, self.about):
            column.addWidget(note)
            note.hide()

    def _show(self, shown: _RowState) -> None:
        to_text, setting = self._formatter.format, self._setting
        for field in self.fields:
            field.refresh(shown.adjusted)
            field.setEnabled(shown.live)
        cited = (
            phrase("RegimeDock", "Source ({kind}): {note}")
            if shown.source.note
            else phrase("RegimeDock", "Source: {kind}.")
        )
        source = to_text(cited.format(kind=shown.source.kind.label, note=shown.source.note))
        self.badge.colour_name = _SOURCE_COLOURS.get(shown.source.kind, "muted")
        self.badge.setText(to_text(shown.source.kind.label))
        self.badge.set_description(source)
        about = [to_text(setting.help), source]
        if isinstance(setting.kind, Number | Count):
            about.append(to_text(phrase("RegimeDock", "It can be {allowed}.").format(allowed=setting.kind.allowed)))
        self.about.setText("\n".join(about))
        when = shown.when
        if shown.idle:
            switch = settings_of(type(self._editor.requested))[setting.needs].label
            when = phrase("RegimeDock", "{when}, if “{switch}” is on").format(when=when, switch=switch)
        self.when.setText(to_text(phrase("RegimeDock", "pending: {when}").format(when=when) if shown.pending else when))
        self.when.set_colour("accent" if shown.pending else "muted")
        back = phrase("RegimeDock", "Reset “{setting}” to {value}, as in {base}")
        self.reset.setText(self.tr("reset"))
        self.reset.set_description(
            to_text(
                back.format(setting=setting.label, value=setting.kind.show(shown.base), base=self._editor.base.name)
            )
        )
        self.reset.setVisible(shown.differs and shown.live)
        self.fields[0].control.setAccessibleDescription(" ".join([*about, self.when.text()]))
        self.update()

    def _show_help(self, shown: bool) -> None:
        self.about.setVisible(shown)
        self.expanded.emit(self)

    def _reset(self) -> None:
        # The button is about to go, and must not hand the focus to whatever is next.
        (self.fields[0].control if self.reset.hasFocus() else self._table).setFocus()
        self.fields[0].try_edit(lambda: self._editor.reset(self.key))

    def _on_edit_attempted(self, error: InputError | None) -> None:
        self.refresh()
        for field in self.fields:
            field.refresh(bool(self._shown and self._shown.adjusted))
        if error:
            self.error.show_text(refused_edit_message(error, self._editor.requested, self._formatter))
            self.expanded.emit(self)
