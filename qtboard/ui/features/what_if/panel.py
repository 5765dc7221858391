"""The What If dock: what to change, and how the two shots come out."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QPushButton, QScrollArea, QVBoxLayout, QWidget

from qtboard.dimensions import ANGLE, SHARE, SIZE, SPIN, Dimension, Quantity
from qtboard.match.stretch import X, Y
from qtboard.phrases import Phrase, phrase
from qtboard.replay.what_if import Supposition, supposable
from qtboard.settings.editing import overridden
from qtboard.settings.schema import Setting, settings_of
from qtboard.settings.values import Choice, Number, Value
from qtboard.ui.features.what_if.comparison import Comparison
from qtboard.ui.features.what_if.knobs import ChoiceKnob, Knob, NumberKnob
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.voice import plain_label

# Each field of a nudge, with its label, dimension and decimals.
NUDGES: dict[str, tuple[Phrase, Dimension, int]] = {
    "speed": (phrase("WhatIf", "Speed"), SHARE, 1),
    "angle": (phrase("WhatIf", "Aim"), ANGLE, 2),
    "y": (phrase("WhatIf", "Place"), SIZE, 0),
    "spin": (phrase("WhatIf", "Spin"), SPIN, 0),
}


class WhatIfPanel(QScrollArea):
    def __init__(self, window: MainWindow, modes: Modes, comparison: Comparison) -> None:
        super().__init__()
        self._window, self._modes, self._comparison = window, modes, comparison
        self._director = window.director
        self._built_for: object = None
        self.knobs: dict[str, Knob] = {}
        self.subject, self.played, self.supposed = (plain_label(wrap=True) for _ in range(3))
        self._headings = plain_label(self.tr("As played (solid)")), plain_label(self.tr("What if (dashed, green)"))
        for heading in self._headings:
            _embolden(heading)
        self.play, self.reset = QPushButton(self.tr("Play Both")), QPushButton(self.tr("Reset"))
        self.keep = QPushButton(self.tr("Keep"))
        self.play.clicked.connect(comparison.play)
        self.reset.clicked.connect(lambda: comparison.suppose(Supposition()))
        self.keep.clicked.connect(self._keep)

        self._form, buttons, page = QFormLayout(), QHBoxLayout(), QWidget()
        self._form.setVerticalSpacing(4)
        for button in (self.play, self.reset, self.keep):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            buttons.addWidget(button)
        column = QVBoxLayout(page)
        column.setSpacing(4)
        column.addWidget(self.subject)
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
        comparison.changed.connect(self._show)
        window.units_changed.connect(self._show)
        dock = window.add_dock(
            "what_if", self.tr("What If"), self, Qt.DockWidgetArea.RightDockWidgetArea, behind="regime"
        )
        dock.visibilityChanged.connect(comparison.set_wanted)
        window.menus.add(Menu.ANALYSIS, 10, self.tr("&What If…"), self._open, "Ctrl+I")

    def _open(self) -> None:
        self._window.show_dock("what_if")
        self._comparison.set_wanted(True)
        self._comparison.enter()
        next(iter(self.knobs.values())).control.setFocus()

    def _build(self) -> None:
        director, voice = self._director, self._window.voice
        self.knobs.clear()
        while self._form.rowCount():
            self._form.removeRow(0)
        for key in supposable(director.game.schema):
            setting = settings_of(director.game.schema)[key]
            self._add(key, voice.say(setting.label), self._setting_knob(setting))
        for name, (label, dimension, decimals) in NUDGES.items():
            reach, text = getattr(self._modes.current.nudge_limits, name), voice.say(label)
            spoken = self.tr("Change of {what}").format(what=text)
            unit = voice.unit(dimension)
            finer = round(math.log10(unit.size / dimension.metric.size))  # an inch needs a decimal more than a mm
            self._add(name, text, NumberKnob(spoken, unit, -reach, reach, decimals + finer))
        controls = [w for knob in self.knobs.values() for w in (knob.control, getattr(knob, "box", None)) if w]
        for before, after in zip(controls, (*controls[1:], self.play), strict=True):
            QWidget.setTabOrder(before, after)
        QWidget.setTabOrder(self.play, self.reset)
        QWidget.setTabOrder(self.reset, self.keep)

    def _setting_knob(self, setting: Setting) -> Knob:
        kind, voice = setting.kind, self._window.voice
        if isinstance(kind, Choice):
            return ChoiceKnob(voice.say(setting.label), kind, voice)
        assert isinstance(kind, Number)
        unit = voice.unit(kind.dimension)
        decimals = max(0, 2 - math.floor(math.log10((kind.high - kind.low) / unit.size)))
        return NumberKnob(voice.say(setting.label), unit, kind.low, kind.high, decimals)

    def _add(self, key: str, label: str, knob: Knob) -> None:
        self.knobs[key] = knob
        self._form.addRow(plain_label(label), knob)
        knob.edited.connect(partial(self._edit, key))

    def _edit(self, key: str, value: Value | None) -> None:
        supposed = self._comparison.supposition
        if key in NUDGES:
            supposed = replace(supposed, nudge=supposed.nudge._replace(**{key: float(value or 0.0)}))
        else:
            others = {other: kept for other, kept in supposed.settings.items() if other != key}
            supposed = replace(supposed, settings=others if value is None else others | {key: value})
        self._comparison.suppose(supposed)

    def _keep(self) -> None:
        """The variation is named after what was changed."""
        supposed, settings = self._comparison.supposition, settings_of(self._director.game.schema)
        change, say = phrase("WhatIf", "{what} {value}"), self._window.voice.say
        changes = [
            change.format(what=settings[k].label, value=settings[k].kind.show(v)) for k, v in supposed.settings.items()
        ]
        for (label, dimension, _), value in zip(NUDGES.values(), supposed.nudge, strict=True):
            if value:
                changes.append(change.format(what=label, value="+" * (value > 0) + say(Quantity(value, dimension, 3))))
        self._comparison.keep(say(changes))
        self._window.tell(self.tr("Kept as a variation. The match can go on from its end."))

    def _show(self) -> None:
        director, comparison, say = self._director, self._comparison, self._window.voice.say
        if (wanted := (director.game.schema, self._window.voice.metric)) != self._built_for:
            self._built_for = wanted
            self._build()
        shot, take, supposed = comparison.shot, comparison.take, comparison.supposition
        regime = shot.checkpoint.regime if shot else director.moment.regime
        for key, knob in self.knobs.items():
            if key in NUDGES:
                knob.show_value(getattr(supposed.nudge, key), 0.0)
            else:
                knob.show_value(supposed.settings.get(key), None if overridden(regime, key) else regime.value(key))
        self.reset.setEnabled(supposed != Supposition())
        keeps = bool(shot and take and shot.can_keep(supposed))
        self.keep.setEnabled(keeps)
        no_hand = self.tr("A puck's changed flight was not struck by any mallet, so it cannot be played on from")
        self.keep.setToolTip(
            no_hand if take and not keeps else self.tr("Keep the what-if as a variation, to play on from")
        )
        for widget in (*self._headings, self.played, self.supposed):
            widget.setVisible(shot is not None)
        self.subject.setText(self._subject())
        if shot:
            mode = self._modes.current
            self.played.setText(" ".join(map(say, mode.describe_outcome(shot, shot.recorded))))
            if take:
                ends = [each.line.moment(min(each.stop, each.last)).bodies for each in (shot.recorded, take)]
                difference = mode.describe_difference(*(ends[1][shot.row] - ends[0][shot.row])[[X, Y]].tolist())
                self.supposed.setText(" ".join(map(say, [*mode.describe_outcome(shot, take), difference])))
            else:
                refusal = comparison.refusal
                self.supposed.setText(say(refusal.message) if refusal else self.tr("Change something above."))

    def _subject(self) -> str:
        director, shot, say = self._director, self._comparison.shot, self._window.voice.say
        if shot is None:
            return self.tr("Go to any shot on the timeline, or change something here to take up the latest.")
        start = shot.checkpoint
        place = say(director.game.display(start.regime, start.lineup, start.state).place)
        if shot.side is None:
            return place
        return self.tr("{place}: {name}'s shot").format(place=place, name=say(director.lineup.name(shot.side)))


def _embolden(label: QLabel) -> None:
    font = label.font()
    font.setBold(True)
    label.setFont(font)
