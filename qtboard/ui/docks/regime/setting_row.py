"""One setting's row in the regime dock, and the editor for each kind of setting."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QSizePolicy, QSlider, QWidget

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.games.regimes import source_of
from qtboard.settings.editing import overridden, preset_values, same_value
from qtboard.settings.provenance import Provenance, Source
from qtboard.settings.schema import Setting, settings_of
from qtboard.settings.values import Choice, Count, Number, Switch, Value
from qtboard.ui.docks.regime.editor import RegimeEditor, parse_setting, refused_edit_message
from qtboard.ui.docks.regime.slider_scale import (
    NOTCHES,
    NotchAccumulator,
    slider_fraction,
    slider_value,
    step_by_notches,
)
from qtboard.ui.formatter import LocaleFormatter, plain_label, plain_menu_text, plain_tooltip
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.widgets.controls import (
    MARGIN,
    BadgeButton,
    IconButton,
    SmallLabel,
    ToggleSwitch,
    antialiased_painter,
    focus_by_tab,
    theme_colour,
)
from qtboard.ui.widgets.input_boxes import CUSTOM, ElidingComboBox
from qtboard.ui.widgets.layouts import Stretch, column, row

CONTROL_WIDTH = 11.5  # lines of text: the width of a control that stands beside its label
SLIDER_STEPS = 10 * NOTCHES
_SOURCE_COLOURS = {Provenance.RULE: "blue", Provenance.MAKER: "blue", Provenance.MEASURED: "good"}


class FieldContext(NamedTuple):
    """What the dock's widgets share. `table` gets the keyboard focus after an edit with the mouse."""

    editor: RegimeEditor
    formatter: LocaleFormatter
    table: QWidget


class SettingField(QWidget):
    """The base class of a setting's editors. `control` takes the focus. A `wide` one is under its label."""

    edit_attempted = Signal(object)  # the InputError of an edit, or None if it was taken
    control: QWidget
    wide = False

    def __init__(self, context: FieldContext, key: str, setting: Setting) -> None:
        super().__init__()
        self.editor, self.formatter, self.table = context
        self.key, self.setting, self._schema = key, setting, type(self.editor.requested)
        self.control_width = round(CONTROL_WIDTH * self.fontMetrics().height())
        self.line = row(parent=self, margins=0, spacing=2)

    @property
    def value(self) -> Value:
        value: Value = self.editor.requested.value(self.key)
        return value

    def refresh(self, adjusted: bool = False) -> None:
        """Show the setting's value. `adjusted` is true for a preset if one of the values it sets was overridden."""
        raise NotImplementedError

    def set_control(self, control: QWidget) -> None:
        self.control = control
        control.setAccessibleName(self.formatter.format(self.setting.label))
        control.installEventFilter(self)
        self.line.addWidget(control)

    def try_edit(self, edit: Callable[[], None]) -> None:
        """Make an edit, and emit `edit_attempted` with its InputError, or with None if it succeeded."""
        if type(self.editor.requested) is not self._schema:
            return  # hiding a field commits its text, which can happen after the game has changed
        try:
            edit()
        except InputError as error:
            self.edit_attempted.emit(error)
        else:
            self.edit_attempted.emit(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and not self.control.hasFocus():
            event.ignore()  # which passes it on to the scroll area
            return True
        if event.type() == QEvent.Type.MouseButtonPress and not isinstance(watched, QLineEdit):
            self.table.setFocus()
        return False


class SwitchField(SettingField):
    """An on/off switch for a boolean setting."""

    def __init__(self, context: FieldContext, key: str, setting: Setting) -> None:
        super().__init__(context, key, setting)
        self._toggle = ToggleSwitch()
        self.set_control(self._toggle)
        self._toggle.clicked.connect(lambda on: self.try_edit(lambda: self.editor.set(key, on)))

    def refresh(self, adjusted: bool = False) -> None:
        self._toggle.setChecked(bool(self.value))


class ChoiceField(SettingField):
    """A combo box for a setting with named options."""

    def __init__(self, context: FieldContext, key: str, setting: Setting, kind: Choice) -> None:
        super().__init__(context, key, setting)
        box = self._box = focus_by_tab(ElidingComboBox())
        for name, option in kind.options.items():
            box.addItem(self.formatter.format(option.label), name)
        box.setPlaceholderText(self.formatter.format(CUSTOM))
        self.wide = box.sizeHint().width() > self.control_width
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_control(box)
        if not self.wide:
            self.setFixedWidth(self.control_width)
        box.activated.connect(lambda index: self.try_edit(lambda: self.editor.set(key, box.itemData(index))))

    def refresh(self, adjusted: bool = False) -> None:
        # An adjusted preset is none of the choices, so that choosing it again restores it.
        self._box.setCurrentIndex(-1 if adjusted else self._box.findData(self.value))


class NumberField(SettingField):
    """A text field for a number or a count, in any unit. Up, Down and the wheel step it."""

    def __init__(self, context: FieldContext, key: str, setting: Setting, kind: Number | Count) -> None:
        super().__init__(context, key, setting)
        self._kind = kind
        self._notches = NotchAccumulator()
        self._text = QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter)
        self.set_control(self._text)
        self.setFixedWidth(self.control_width)
        self._text.editingFinished.connect(self._commit)
        if setting.known:
            self._add_usual_values_button()
        if isinstance(kind, Count):
            self._add_stepper("less", phrase("RegimeDock", "Lower “{setting}”").format(setting=setting.label), -1)
            self._add_stepper("more", phrase("RegimeDock", "Raise “{setting}”").format(setting=setting.label), 1)

    def refresh(self, adjusted: bool = False) -> None:
        self._text.setText(self.formatter.format(self._kind.show(self.value)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent) and self._text.hasFocus():
            self._step(self._notches.add(event.angleDelta().y() / WHEEL_NOTCH))
            event.accept()
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
                self._step(1 if event.key() == Qt.Key.Key_Up else -1)
                return True
            if event.key() == Qt.Key.Key_Escape:
                self.refresh()
        return super().eventFilter(watched, event)

    def _commit(self) -> None:
        # Text that was not touched is rounded, and must not replace the exact value.
        if self._text.isModified():
            self._text.setModified(False)
            text = self._text.text()
            self.try_edit(lambda: self.editor.set(self.key, parse_setting(text, self.setting, self.formatter)))

    def _step(self, steps: int) -> None:
        self._commit()
        kind, value, size = self._kind, float(self.value), 1.0
        if isinstance(kind, Number):
            # A power of ten in the unit on show, about a hundredth of the range.
            unit = self.formatter.unit(kind.dimension).size
            size = unit * 10 ** math.floor(math.log10((kind.high - kind.low) / unit / 50))
        stepped = min(max(float(f"{round(value / size + steps, 6) * size:.12g}"), kind.low), kind.high)
        if steps:
            self.try_edit(lambda: self.editor.step(self.key, stepped))

    def _add_stepper(self, icon_name: str, name: object, steps: int) -> None:
        button = IconButton(icon_name, 22)
        button.set_description(self.formatter.format(name))
        button.setAutoRepeat(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.pressed.connect(self.table.setFocus)
        button.clicked.connect(lambda: self._step(steps))
        self.line.insertWidget(0 if steps < 0 else 2, button)

    def _add_usual_values_button(self) -> None:
        button = IconButton("open", 22)
        name = phrase("RegimeDock", "Usual values of “{setting}”").format(setting=self.setting.label)
        button.set_description(self.formatter.format(name))
        menu = self._known = QMenu(button)
        menu.aboutToShow.connect(self._list_usual_values)
        menu.triggered.connect(lambda action: self.try_edit(lambda: self.editor.set(self.key, action.data())))
        button.setMenu(menu)
        button.setPopupMode(IconButton.ToolButtonPopupMode.InstantPopup)
        button.installEventFilter(self)
        self.line.addWidget(button)

    def _list_usual_values(self) -> None:
        self._known.clear()
        for value, source in self.setting.known.items():
            text = phrase("RegimeDock", "{value} – {source}").format(value=self._kind.show(value), source=source.note)
            self._known.addAction(plain_menu_text(self.formatter.format(text))).setData(value)


class SliderField(SettingField):
    """A slider for a number, which applies its value while it is dragged."""

    wide = True

    def __init__(self, context: FieldContext, key: str, setting: Setting, kind: Number) -> None:
        super().__init__(context, key, setting)
        self._kind = kind
        slider = self._slider = focus_by_tab(QSlider(Qt.Orientation.Horizontal))
        slider.setMaximum(SLIDER_STEPS)
        slider.setSingleStep(SLIDER_STEPS // NOTCHES)
        slider.setPageStep(2 * slider.singleStep())
        self.set_control(slider)
        slider.actionTriggered.connect(self._slide)
        slider.sliderPressed.connect(self.editor.end_gesture)
        slider.sliderReleased.connect(self._release)

    def refresh(self, adjusted: bool = False) -> None:
        if not self._slider.isSliderDown():
            self._slider.setValue(round(SLIDER_STEPS * slider_fraction(self._kind, float(self.value))))

    def _slide(self) -> None:
        slider = self._slider
        if slider.isSliderDown():
            value = slider_value(self._kind, slider.sliderPosition() / SLIDER_STEPS)
            self.try_edit(lambda: self.editor.drag(self.key, value))
        else:
            moved = (slider.sliderPosition() - slider.value()) / slider.singleStep()
            notches = int(math.copysign(math.ceil(abs(moved)), moved))
            self.try_edit(lambda: self.editor.step(self.key, step_by_notches(self._kind, float(self.value), notches)))

    def _release(self) -> None:
        self.editor.end_gesture()
        self.refresh()


def fields_for(context: FieldContext, key: str, setting: Setting, main: bool) -> list[SettingField]:
    """Return the widgets that edit a setting. A number among the main settings gets a slider as well."""
    match setting.kind:
        case Switch():
            return [SwitchField(context, key, setting)]
        case Choice() as kind:
            return [ChoiceField(context, key, setting, kind)]
        case Number() as kind if main:
            return [NumberField(context, key, setting, kind), SliderField(context, key, setting, kind)]
        case Number() | Count() as kind:
            return [NumberField(context, key, setting, kind)]
    raise TypeError(f"no field edits {setting.kind}")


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
    decider: str  # this setting's key, or that of the one that now does its job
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

        self.details = QWidget()  # the line of the badge, `when` and the reset button
        self.label.setMinimumWidth(1)
        self.badge.setCheckable(True)
        self.badge.toggled.connect(self._show_help)
        self.reset.clicked.connect(self._reset)
        for field in self.fields:
            field.edit_attempted.connect(self._on_edit_attempted)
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
            wanted.in_place_of(key),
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
        beside, below = ([field for field in self.fields if field.wide is wide] for wide in (False, True))
        top = row(Stretch(self.label), *beside, spacing=6)
        under = row(self.badge, Stretch(self.when), self.reset, parent=self.details, margins=0, spacing=6)
        column(
            top, *below, self.details, self.error, self.about, parent=self, margins=(MARGIN, 4, MARGIN, 4), spacing=2
        )
        for button in (self.badge, self.reset):
            under.setAlignment(button, Qt.AlignmentFlag.AlignTop)
        self.error.hide()
        self.about.hide()

    def _show(self, shown: _RowState) -> None:
        to_text, setting = self._formatter.format, self._setting
        for field in self.fields:
            field.refresh(shown.adjusted)
            field.setEnabled(shown.live and shown.decider == self.key)
        cited = phrase("RegimeDock", "Source: {kind}.")
        if shown.source.note:
            cited = phrase("RegimeDock", "Source ({kind}): {note}")
        source = to_text(cited.format(kind=shown.source.kind.label, note=shown.source.note))
        self.badge.colour_name = _SOURCE_COLOURS.get(shown.source.kind, "muted")
        self.badge.setText(to_text(shown.source.kind.label))
        self.badge.set_description(source)
        about = [to_text(setting.help), source]
        if isinstance(setting.kind, Number | Count):
            about.append(to_text(phrase("RegimeDock", "It can be {allowed}.").format(allowed=setting.kind.allowed)))
        self.about.setText("\n".join(about))
        self.label.setToolTip(plain_tooltip(self.about.text()))
        when = shown.when
        if shown.idle:
            switch = settings_of(type(self._editor.requested))[setting.needs].label
            when = phrase("RegimeDock", "{when}, if “{switch}” is on").format(when=when, switch=switch)
        if shown.decider != self.key:
            decider = settings_of(type(self._editor.requested))[shown.decider].label
            when = phrase("RegimeDock", "not used, as “{setting}” is set").format(setting=decider)
        self.when.setText(to_text(phrase("RegimeDock", "pending: {when}").format(when=when) if shown.pending else when))
        self.when.set_colour("accent" if shown.pending else "muted")
        back = phrase("RegimeDock", "Reset “{setting}” to {value}, as in {base}")
        self.reset.setText(self.tr("reset"))
        back = back.format(setting=setting.label, value=setting.kind.show(shown.base), base=self._editor.base.name)
        self.reset.set_description(to_text(back))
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
