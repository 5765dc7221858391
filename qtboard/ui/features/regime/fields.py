"""The control that edits each kind of setting."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QSizePolicy, QSlider, QWidget

from qtboard.errors import InputError
from qtboard.phrases import phrase
from qtboard.settings.schema import Setting
from qtboard.settings.values import Choice, Count, Number, Switch, Value
from qtboard.ui.choice_box import CUSTOM, ChoiceBox
from qtboard.ui.features.regime.dial import NOTCHES, Notches, share_of, turned, value_at
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.look import GlyphButton, Toggle
from qtboard.ui.features.regime.wording import typed_value
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.voice import WindowVoice, plain_menu_text

COLUMN = 11.5  # lines of text: the width of a control that stands beside its label
SLIDER_STEPS = 10 * NOTCHES


class Desk(NamedTuple):
    """What every part of the dock works with. `table` is given the keys after an edit with the mouse."""

    editor: RegimeEditor
    voice: WindowVoice
    table: QWidget


class Field(QWidget):
    """`control` takes the focus. A `wide` field goes under its label."""

    tried = Signal(object)  # the InputError of an edit, or None if it was taken
    control: QWidget
    wide = False

    def __init__(self, desk: Desk, key: str, setting: Setting) -> None:
        super().__init__()
        self.editor, self.voice, self.table = desk
        self.key, self.setting, self._schema = key, setting, type(self.editor.wanted)
        self.column = round(COLUMN * self.fontMetrics().height())
        self.line = QHBoxLayout(self)
        self.line.setContentsMargins(0, 0, 0, 0)
        self.line.setSpacing(2)

    @property
    def value(self) -> Value:
        value: Value = self.editor.wanted.value(self.key)
        return value

    def refresh(self, adjusted: bool = False) -> None:
        """Show the value. A preset is `adjusted` when something that it sets has been overridden."""
        raise NotImplementedError

    def adopt(self, control: QWidget) -> None:
        self.control = control
        control.setAccessibleName(self.voice.say(self.setting.label))
        control.installEventFilter(self)
        self.line.addWidget(control)

    def attempt(self, edit: Callable[[], None]) -> None:
        if type(self.editor.wanted) is not self._schema:
            return  # half-typed text is handed in as the field is hidden, when another game is already on the table
        try:
            edit()
        except InputError as error:
            self.tried.emit(error)
        else:
            self.tried.emit(None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and not self.control.hasFocus():
            event.ignore()  # which passes it on to the scroll area
            return True
        if event.type() == QEvent.Type.MouseButtonPress and not isinstance(watched, QLineEdit):
            self.table.setFocus()
        return False


class SwitchField(Field):
    def __init__(self, desk: Desk, key: str, setting: Setting) -> None:
        super().__init__(desk, key, setting)
        self._toggle = Toggle()
        self.adopt(self._toggle)
        self._toggle.clicked.connect(lambda on: self.attempt(lambda: self.editor.set(key, on)))

    def refresh(self, adjusted: bool = False) -> None:
        self._toggle.setChecked(bool(self.value))


class ChoiceField(Field):
    def __init__(self, desk: Desk, key: str, setting: Setting, kind: Choice) -> None:
        super().__init__(desk, key, setting)
        box = self._box = ChoiceBox()
        for name, option in kind.options.items():
            box.addItem(self.voice.say(option.label), name)
        box.setPlaceholderText(self.voice.say(CUSTOM))
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.wide = box.sizeHint().width() > self.column
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.adopt(box)
        if not self.wide:
            self.setFixedWidth(self.column)
        box.activated.connect(lambda index: self.attempt(lambda: self.editor.set(key, box.itemData(index))))

    def refresh(self, adjusted: bool = False) -> None:
        # An adjusted preset is none of the choices, so that choosing it again restores it.
        self._box.setCurrentIndex(-1 if adjusted else self._box.findData(self.value))


class TypedField(Field):
    """A number or a count, typed in any unit. Up, Down and the wheel step it."""

    def __init__(self, desk: Desk, key: str, setting: Setting, kind: Number | Count) -> None:
        super().__init__(desk, key, setting)
        self._kind = kind
        self._notches = Notches()
        self._text = QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter)
        self.adopt(self._text)
        self.setFixedWidth(self.column)
        self._text.editingFinished.connect(self._commit)
        if setting.known:
            self._add_known()
        if isinstance(kind, Count):
            self._add_stepper("less", phrase("RegimeDock", "Lower “{setting}”").format(setting=setting.label), -1)
            self._add_stepper("more", phrase("RegimeDock", "Raise “{setting}”").format(setting=setting.label), 1)

    def refresh(self, adjusted: bool = False) -> None:
        self._text.setText(self.voice.say(self._kind.show(self.value)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent) and self._text.hasFocus():
            self._step(self._notches.take(event.angleDelta().y() / WHEEL_NOTCH))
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
            self.attempt(lambda: self.editor.set(self.key, typed_value(self._text.text(), self.setting, self.voice)))

    def _step(self, steps: int) -> None:
        self._commit()
        kind, value, size = self._kind, float(self.value), 1.0
        if isinstance(kind, Number):
            # A power of ten in the unit on show, about a hundredth of the range.
            unit = self.voice.unit(kind.dimension).size
            size = unit * 10 ** math.floor(math.log10((kind.high - kind.low) / unit / 50))
        stepped = min(max(float(f"{round(value / size + steps, 6) * size:.12g}"), kind.low), kind.high)
        if steps:
            self.attempt(lambda: self.editor.step(self.key, stepped))

    def _add_stepper(self, glyph: str, name: object, steps: int) -> None:
        button = GlyphButton(glyph, 22)
        button.describe(self.voice.say(name))
        button.setAutoRepeat(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.pressed.connect(self.table.setFocus)
        button.clicked.connect(lambda: self._step(steps))
        self.line.insertWidget(0 if steps < 0 else 2, button)

    def _add_known(self) -> None:
        button = GlyphButton("open", 22)
        name = phrase("RegimeDock", "Usual values of “{setting}”").format(setting=self.setting.label)
        button.describe(self.voice.say(name))
        menu = self._known = QMenu(button)
        menu.aboutToShow.connect(self._list_known)
        menu.triggered.connect(lambda action: self.attempt(lambda: self.editor.set(self.key, action.data())))
        button.setMenu(menu)
        button.setPopupMode(GlyphButton.ToolButtonPopupMode.InstantPopup)
        button.installEventFilter(self)
        self.line.addWidget(button)

    def _list_known(self) -> None:
        self._known.clear()
        for value, source in self.setting.known.items():
            text = phrase("RegimeDock", "{value} – {source}").format(value=self._kind.show(value), source=source.note)
            self._known.addAction(plain_menu_text(self.voice.say(text))).setData(value)


class SliderField(Field):
    wide = True

    def __init__(self, desk: Desk, key: str, setting: Setting, kind: Number) -> None:
        super().__init__(desk, key, setting)
        self._kind = kind
        slider = self._slider = QSlider(Qt.Orientation.Horizontal)
        slider.setMaximum(SLIDER_STEPS)
        slider.setSingleStep(SLIDER_STEPS // NOTCHES)
        slider.setPageStep(2 * slider.singleStep())
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.adopt(slider)
        slider.actionTriggered.connect(self._slide)
        slider.sliderPressed.connect(self.editor.let_go)
        slider.sliderReleased.connect(self._release)

    def refresh(self, adjusted: bool = False) -> None:
        if not self._slider.isSliderDown():
            self._slider.setValue(round(SLIDER_STEPS * share_of(self._kind, float(self.value))))

    def _slide(self) -> None:
        slider = self._slider
        if slider.isSliderDown():
            value = value_at(self._kind, slider.sliderPosition() / SLIDER_STEPS)
            self.attempt(lambda: self.editor.drag(self.key, value))
        else:
            moved = (slider.sliderPosition() - slider.value()) / slider.singleStep()
            notches = int(math.copysign(math.ceil(abs(moved)), moved))
            self.attempt(lambda: self.editor.step(self.key, turned(self._kind, float(self.value), notches)))

    def _release(self) -> None:
        self.editor.let_go()
        self.refresh()


def fields_for(desk: Desk, key: str, setting: Setting, main: bool) -> list[Field]:
    """A number among the main settings also gets a slider."""
    match setting.kind:
        case Switch():
            return [SwitchField(desk, key, setting)]
        case Choice() as kind:
            return [ChoiceField(desk, key, setting, kind)]
        case Number() as kind if main:
            return [TypedField(desk, key, setting, kind), SliderField(desk, key, setting, kind)]
        case Number() | Count() as kind:
            return [TypedField(desk, key, setting, kind)]
    raise TypeError(f"no field edits {setting.kind}")
