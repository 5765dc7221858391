"""The What If dock: fields that change a recorded shot, and the outcomes as played and as changed."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFormLayout, QMenu, QPushButton, QSizePolicy, QSlider, QWidget

from qtboard.core.phrases import Formatter, Phrase, phrase
from qtboard.core.units import Unit
from qtboard.match.transition import X, Y
from qtboard.play.what_if import RecordedShot, ShotRun, WhatIf, what_if_keys
from qtboard.settings.editing import overridden
from qtboard.settings.schema import Setting, settings_of
from qtboard.settings.values import Choice, Number, Value
from qtboard.ui.docks.what_if_controller import NUDGES, WhatIfController
from qtboard.ui.formatter import place_in_match, plain_label, plain_menu_text
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.widgets.controls import ScrollPage, app_font, focus_by_tab
from qtboard.ui.widgets.input_boxes import CUSTOM, ElidingComboBox, QuantitySpinBox
from qtboard.ui.widgets.layouts import Stretch, column, row, set_tab_order

BOX_WIDTH = "−100.00 mm"  # as wide as this, with its arrows


class WhatIfField(QWidget):
    """The base class of the widgets that change one thing in a what-if."""

    edited = Signal(object)  # a value, or None for the one that was played
    control: QWidget

    def __init__(self) -> None:
        super().__init__()
        self.row = row(parent=self, margins=0)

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
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(shown / self._step))

    def _emit_edited(self, value: float) -> None:
        self.edited.emit(None if abs(value - self._played) < self._step / 2 else value)


class WhatIfPanel(ScrollPage):
    """Fields that change a shot or its settings, above the outcomes as played and as changed."""

    def __init__(self, window: MainWindow, modes: Modes, what_if: WhatIfController) -> None:
        super().__init__()
        self._window, self._modes, self._what_if = window, modes, what_if
        self._controller = window.controller
        self._built_for: object = None
        self._added: list[str] = []  # the keys of the settings that have been given a field
        self.fields: dict[str, WhatIfField] = {}
        self.shot_label, self.played, self.altered = (plain_label(wrap=True) for _ in range(3))
        self._headings = plain_label(self.tr("As played (solid)")), plain_label(self.tr("What if (dashed, green)"))
        for heading in self._headings:
            heading.setFont(app_font(bold=True))
        self.play, self.reset = QPushButton(self.tr("Play Both")), QPushButton(self.tr("Reset"))
        self.keep = QPushButton(self.tr("Keep"))
        self._others = QMenu(self)
        self._others.aboutToShow.connect(self._offer_settings)
        self.another = focus_by_tab(QPushButton(self.tr("Another Setting")))
        self.another.setMenu(self._others)
        self.play.clicked.connect(what_if.play)
        self.reset.clicked.connect(lambda: what_if.set_changes(WhatIf()))
        self.keep.clicked.connect(self._keep)

        self._form = QFormLayout(verticalSpacing=4)
        buttons = row(*map(focus_by_tab, (self.play, self.reset, self.keep)))
        outcomes = 4, self._headings[0], self.played, 4, self._headings[1], self.altered
        column(
            self.shot_label, self._form, self.another, buttons, *outcomes, Stretch(), parent=self.contents, spacing=4
        )
        what_if.changed.connect(self._refresh)
        window.units_changed.connect(self._refresh)
        area = Qt.DockWidgetArea.RightDockWidgetArea
        dock = window.add_dock("what_if", self.tr("What If"), self, area, behind="regime", study_only=True)
        dock.visibilityChanged.connect(what_if.set_active)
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
        regime = controller.moment.regime
        for key in (key for key in what_if_keys(regime) if key in (*regime.main_keys, *self._added)):
            setting = settings_of(type(regime))[key]
            self._add(key, formatter.format(setting.label), self._setting_field(setting))
        for name, (label, dimension, decimals) in NUDGES.items():
            reach, text = getattr(self._modes.current.nudge_limits, name), formatter.format(label)
            spoken = self.tr("Change of {what}").format(what=text)
            unit = formatter.unit(dimension)
            finer = round(math.log10(unit.size / dimension.metric.size))  # an inch needs a decimal more than a mm
            self._add(name, text, WhatIfNumberField(spoken, unit, -reach, reach, decimals + finer))
        controls = [w for field in self.fields.values() for w in (field.control, getattr(field, "box", None)) if w]
        set_tab_order(*controls, self.another, self.play, self.reset, self.keep)

    def _setting_field(self, setting: Setting) -> WhatIfField:
        kind, formatter = setting.kind, self._window.formatter
        if isinstance(kind, Choice):
            return WhatIfChoiceField(formatter.format(setting.label), kind, formatter)
        assert isinstance(kind, Number)
        unit = formatter.unit(kind.dimension)
        decimals = max(0, 3 - math.floor(math.log10((kind.high - kind.low) / unit.size)))
        return WhatIfNumberField(formatter.format(setting.label), unit, kind.low, kind.high, decimals)

    def _add(self, key: str, label: str, field: WhatIfField) -> None:
        self.fields[key] = field
        self._form.addRow(plain_label(label), field)
        field.edited.connect(partial(self._edit, key))

    def _edit(self, key: str, value: Value | None) -> None:
        changes = self._what_if.changes
        if key in NUDGES:
            nudged = changes.delivery_change._replace(**{key: float(value or 0.0)})
            changes = replace(changes, delivery_change=nudged)
        else:
            others = {other: kept for other, kept in changes.settings.items() if other != key}
            changes = replace(changes, settings=others if value is None else others | {key: value})
        self._what_if.set_changes(changes)

    def _keep(self) -> None:
        self._what_if.keep_as_variation()
        self._window.show_message(self.tr("Kept as a variation. The match can go on from its end."))

    def _offer_settings(self) -> None:
        regime, to_text = self._controller.moment.regime, self._window.formatter.format
        self._others.clear()
        for key in what_if_keys(regime):
            if key not in self.fields:
                label = to_text(settings_of(type(regime))[key].label)
                self._others.addAction(plain_menu_text(label), partial(self._add_setting, key))

    def _add_setting(self, key: str) -> None:
        self._added.append(key)
        self._refresh()
        self.fields[key].control.setFocus()

    def _refresh(self) -> None:
        controller, what_if, to_text = self._controller, self._what_if, self._window.formatter.format
        if (wanted := (controller.game.schema, self._window.formatter.metric, len(self._added))) != self._built_for:
            self._built_for = wanted
            self._build()
        shot, rerun, changes = what_if.shot, what_if.rerun, what_if.changes
        regime = shot.checkpoint.regime if shot else controller.moment.regime
        for key, field in self.fields.items():
            if key in NUDGES:
                field.show_value(getattr(changes.delivery_change, key), 0.0)
            else:
                field.show_value(changes.settings.get(key), None if overridden(regime, key) else regime.value(key))
        self.reset.setEnabled(changes != WhatIf())
        keeps = bool(shot and rerun and shot.can_keep(changes))
        self.keep.setEnabled(keeps)
        no_hand = self.tr("A puck's changed flight was not struck by any mallet, so it cannot be played on from")
        usual = self.tr("Keep the what-if as a variation, to play on from")
        equipment = self.tr("That setting cannot change in the middle of play, so this cannot be played on from")
        refusal = equipment if shot and shot.replaces_equipment(changes) else no_hand
        self.keep.setToolTip(refusal if rerun and not keeps else usual)
        for widget in (*self._headings, self.played, self.altered):
            widget.setVisible(shot is not None)
        self.shot_label.setText(self._shot_title())
        if shot:
            mode = self._modes.current
            self.played.setText(" ".join(map(to_text, mode.describe_outcome(shot, shot.recorded))))
            if rerun:
                said = [*mode.describe_outcome(shot, rerun), *self._difference(shot, rerun)]
                self.altered.setText(" ".join(map(to_text, said)))
            else:
                error = what_if.error
                self.altered.setText(to_text(error.message) if error else self.tr("Change something above."))

    def _difference(self, shot: RecordedShot, rerun: ShotRun) -> list[Phrase]:
        """Say how far apart the two shots end. One that falls has no place to compare."""
        runs = shot.recorded, rerun
        if any(falls := [run.falls(shot.row) for run in runs]):
            return [phrase("WhatIf", "Both fall.")] if all(falls) else []
        played, altered = (run.line.moment(min(run.stop, run.last)).bodies[shot.row, [X, Y]] for run in runs)
        return [self._modes.current.describe_difference(*(altered - played).tolist())]

    def _shot_title(self) -> str:
        shot, to_text = self._what_if.shot, self._window.formatter.format
        if shot is None:
            return self.tr("Go to any shot on the timeline, or change something here to take up the latest.")
        place = to_text(place_in_match(shot.checkpoint))
        if shot.side is None:
            return place
        return self.tr("{place}: {name}'s shot").format(place=place, name=to_text(shot.checkpoint.shooter(shot.side)))
