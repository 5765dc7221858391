"""The What If dock: fields that change a recorded shot, and the outcomes as played and as changed."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from qtboard.core.phrases import Formatter, Phrase, phrase
from qtboard.core.units import ANGLE, SHARE, SIZE, SPIN, Dimension, Quantity, Unit
from qtboard.match.transition import X, Y
from qtboard.play.what_if import WhatIf, what_if_keys
from qtboard.settings.editing import overridden
from qtboard.settings.schema import Setting, settings_of
from qtboard.settings.values import Choice, Number, Value
from qtboard.ui.docks.what_if_controller import WhatIfController
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.widgets.input_boxes import CUSTOM, ElidingComboBox, QuantitySpinBox

BOX_WIDTH = "−100.00 mm"  # as wide as this, with its arrows

# Each field of a nudge, with its label, dimension and decimals.
NUDGES: dict[str, tuple[Phrase, Dimension, int]] = {
    "speed": (phrase("WhatIf", "Speed"), SHARE, 1),
    "angle": (phrase("WhatIf", "Aim"), ANGLE, 2),
    "y": (phrase("WhatIf", "Place"), SIZE, 0),
    "spin": (phrase("WhatIf", "Spin"), SPIN, 0),
}


class WhatIfField(QWidget):
    """The base class of the widgets that change one thing in a what-if."""

    edited = Signal(object)  # a value, or None for the one that was played
    control: QWidget

    def __init__(self) -> None:
        super().__init__()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)

    def show_value(self, value: Value | None, played: Value | None) -> None:
        """Show the changed value, or `played` if it is None. `played` is None for a preset that was adjusted."""
        raise NotImplementedError

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()  # which passes it on to the scroll area
            return True
        return False

    def set_control(self, control: QWidget, name: str) -> None:
        control.setAccessibleName(name)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        control.installEventFilter(self)
        self.control = control
        self.row.addWidget(control, 1)


class WhatIfChoiceField(WhatIfField):
    """A combo box whose first item is the option as played."""

    def __init__(self, name: str, kind: Choice, formatter: Formatter) -> None:
        super().__init__()
        self._kind, self._formatter = kind, formatter
        box = self._box = ElidingComboBox()
        box.addItem("")
        for key, option in kind.options.items():
            box.addItem(formatter.format(option.label), key)
        self.set_control(box, name)
        box.activated.connect(lambda index: self.edited.emit(box.itemData(index)))

    def show_value(self, value: Value | None, played: Value | None) -> None:
        name = CUSTOM if played is None else self._kind.show(played)
        self._box.setItemText(0, self.tr("As played: {value}").format(value=self._formatter.format(name)))
        self._box.setCurrentIndex(0 if value is None else self._box.findData(value))


class WhatIfNumberField(WhatIfField):
    """A slider and a spin box for one number."""

    def __init__(self, name: str, unit: Unit, low: float, high: float, decimals: int) -> None:
        super().__init__()
        self._step = unit.size * 10.0**-decimals
        self._played = 0.0
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(round(low / self._step), round(high / self._step))
        self.slider.setPageStep(max(1, (self.slider.maximum() - self.slider.minimum()) // 20))
        self.set_control(self.slider, name)
        self.box = QuantitySpinBox(name, unit, low, high, decimals)
        self.box.setFixedWidth(self.fontMetrics().horizontalAdvance(BOX_WIDTH) + 12)
        self.row.addWidget(self.box)
        self.slider.valueChanged.connect(lambda steps: self._emit_edited(steps * self._step))
        self.box.edited.connect(self._emit_edited)

    def show_value(self, value: Value | None, played: Value | None) -> None:
        self._played = float(played or 0.0)
        shown = self._played if value is None else float(value)
        self.box.show_value(shown)
        self.slider.blockSignals(True)
        self.slider.setValue(round(shown / self._step))
        self.slider.blockSignals(False)

    def _emit_edited(self, value: float) -> None:
        self.edited.emit(None if abs(value - self._played) < self._step / 2 else value)


class WhatIfPanel(QScrollArea):
    """Fields that change a shot or its settings, above the outcomes as played and as changed."""

    def __init__(self, window: MainWindow, modes: Modes, what_if_controller: WhatIfController) -> None:
        super().__init__()
        self._window, self._modes, self._what_if = window, modes, what_if_controller
        self._controller = window.controller
        self._built_for: object = None
        self.fields: dict[str, WhatIfField] = {}
        self.shot_label, self.played, self.supposed = (plain_label(wrap=True) for _ in range(3))
        self._headings = plain_label(self.tr("As played (solid)")), plain_label(self.tr("What if (dashed, green)"))
        for heading in self._headings:
            _embolden(heading)
        self.play, self.reset = QPushButton(self.tr("Play Both")), QPushButton(self.tr("Reset"))
        self.keep = QPushButton(self.tr("Keep"))
        self.play.clicked.connect(what_if_controller.play)
        self.reset.clicked.connect(lambda: what_if_controller.set_changes(WhatIf()))
        self.keep.clicked.connect(self._keep)

        self._form, buttons, page = QFormLayout(), QHBoxLayout(), QWidget()
        self._form.setVerticalSpacing(4)
        for button in (self.play, self.reset, self.keep):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        column = QVBoxLayout(page)
        column.setSpacing(4)
        column.addWidget(self.shot_label)
        column.addLayout(self._form)
        column.addSpacing(2)
        column.addLayout(buttons)
        for heading, label in zip(self._headings, (self.played, self.supposed), strict=True):
            column.addSpacing(4)
            column.addWidget(heading)
            column.addWidget(label)
        column.addStretch(1)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        what_if_controller.changed.connect(self._refresh)
        window.units_changed.connect(self._refresh)
        dock = window.add_dock(
            "what_if", self.tr("What If"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="regime"
        )
        dock.visibilityChanged.connect(what_if_controller.set_active)
        window.menus.add(Menu.ANALYSIS, 10, self.tr("&What If…"), self._open, "Ctrl+I")

    def _open(self) -> None:
        self._window.show_dock("what_if")
        self._what_if.set_active(True)
        self._what_if.seek_to_latest_shot()
        next(iter(self.fields.values())).control.setFocus()

    def _build(self) -> None:
        controller, formatter = self._controller, self._window.formatter
        self.fields.clear()
        while self._form.rowCount():
            self._form.removeRow(0)
        for key in what_if_keys(controller.game.schema):
            setting = settings_of(controller.game.schema)[key]
            self._add(key, formatter.format(setting.label), self._setting_field(setting))
        for name, (label, dimension, decimals) in NUDGES.items():
            reach, text = getattr(self._modes.current.nudge_limits, name), formatter.format(label)
            spoken = self.tr("Change of {what}").format(what=text)
            unit = formatter.unit(dimension)
            finer = round(math.log10(unit.size / dimension.metric.size))  # an inch needs a decimal more than a mm
            self._add(name, text, WhatIfNumberField(spoken, unit, -reach, reach, decimals + finer))
        controls = [w for field in self.fields.values() for w in (field.control, getattr(field, "box", None)) if w]
        for before, after in zip(controls, (*controls[1:], self.play), strict=True):
            QWidget.setTabOrder(before, after)
        QWidget.setTabOrder(self.play, self.reset)
        QWidget.setTabOrder(self.reset, self.keep)

    def _setting_field(self, setting: Setting) -> WhatIfField:
        kind, formatter = setting.kind, self._window.formatter
        if isinstance(kind, Choice):
            return WhatIfChoiceField(formatter.format(setting.label), kind, formatter)
        assert isinstance(kind, Number)
        unit = formatter.unit(kind.dimension)
        decimals = max(0, 2 - math.floor(math.log10((kind.high - kind.low) / unit.size)))
        return WhatIfNumberField(formatter.format(setting.label), unit, kind.low, kind.high, decimals)

    def _add(self, key: str, label: str, field: WhatIfField) -> None:
        self.fields[key] = field
        self._form.addRow(plain_label(label), field)
        field.edited.connect(partial(self._edit, key))

    def _edit(self, key: str, value: Value | None) -> None:
        supposed = self._what_if.supposition
        if key in NUDGES:
            supposed = replace(
                supposed, delivery_change=supposed.delivery_change._replace(**{key: float(value or 0.0)})
            )
        else:
            others = {other: kept for other, kept in supposed.settings.items() if other != key}
            supposed = replace(supposed, settings=others if value is None else others | {key: value})
        self._what_if.set_changes(supposed)

    def _keep(self) -> None:
        """Keep the what-if as a variation, named after what was changed."""
        supposed, settings = self._what_if.supposition, settings_of(self._controller.game.schema)
        change, to_text = phrase("WhatIf", "{what} {value}"), self._window.formatter.format
        changes = [
            change.format(what=settings[k].label, value=settings[k].kind.show(v)) for k, v in supposed.settings.items()
        ]
        for (label, dimension, _), value in zip(NUDGES.values(), supposed.delivery_change, strict=True):
            if value:
                changes.append(
                    change.format(what=label, value="+" * (value > 0) + to_text(Quantity(value, dimension, 3)))
                )
        self._what_if.keep_as_variation(to_text(changes))
        self._window.show_message(self.tr("Kept as a variation. The match can go on from its end."))

    def _refresh(self) -> None:
        controller, what_if_controller, to_text = self._controller, self._what_if, self._window.formatter.format
        if (wanted := (controller.game.schema, self._window.formatter.metric)) != self._built_for:
            self._built_for = wanted
            self._build()
        shot, take, supposed = what_if_controller.shot, what_if_controller.take, what_if_controller.supposition
        regime = shot.checkpoint.regime if shot else controller.moment.regime
        for key, field in self.fields.items():
            if key in NUDGES:
                field.show_value(getattr(supposed.delivery_change, key), 0.0)
            else:
                field.show_value(supposed.settings.get(key), None if overridden(regime, key) else regime.value(key))
        self.reset.setEnabled(supposed != WhatIf())
        keeps = bool(shot and take and shot.can_keep(supposed))
        self.keep.setEnabled(keeps)
        no_hand = self.tr("A puck's changed flight was not struck by any mallet, so it cannot be played on from")
        self.keep.setToolTip(
            no_hand if take and not keeps else self.tr("Keep the what-if as a variation, to play on from")
        )
        for widget in (*self._headings, self.played, self.supposed):
            widget.setVisible(shot is not None)
        self.shot_label.setText(self._shot_title())
        if shot:
            mode = self._modes.current
            self.played.setText(" ".join(map(to_text, mode.describe_outcome(shot, shot.recorded))))
            if take:
                ends = [each.line.moment(min(each.stop, each.last)).bodies for each in (shot.recorded, take)]
                difference = mode.describe_difference(*(ends[1][shot.row] - ends[0][shot.row])[[X, Y]].tolist())
                self.supposed.setText(" ".join(map(to_text, [*mode.describe_outcome(shot, take), difference])))
            else:
                refusal = what_if_controller.error
                self.supposed.setText(to_text(refusal.message) if refusal else self.tr("Change something above."))

    def _shot_title(self) -> str:
        controller, shot, to_text = self._controller, self._what_if.shot, self._window.formatter.format
        if shot is None:
            return self.tr("Go to any shot on the timeline, or change something here to take up the latest.")
        start = shot.checkpoint
        place = to_text(controller.game.display(start.regime, start.lineup, start.state).progress)
        if shot.side is None:
            return place
        return self.tr("{place}: {name}'s shot").format(place=place, name=to_text(controller.lineup.name(shot.side)))


def _embolden(label: QLabel) -> None:
    font = label.font()
    font.setBold(True)
    label.setFont(font)
