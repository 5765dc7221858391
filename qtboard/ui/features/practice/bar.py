"""The row of controls under the table in practice."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLayout, QToolButton, QWidget

from qtboard.dimensions import ANGLE, SPEED, SPIN
from qtboard.match.players import Side
from qtboard.ui.features.practice.carrying import Carrier
from qtboard.ui.features.practice.ground import REPEAT, Ground
from qtboard.ui.features.practice.launcher import FASTEST
from qtboard.ui.features.practice.menu import PracticeMenu
from qtboard.ui.main_window import MainWindow
from qtboard.ui.quantity_box import QuantityBox

MOST_SPIN = 999.0  # rad/s


class PracticeBar(QWidget):
    def __init__(self, window: MainWindow, ground: Ground, carrier: Carrier, menu: PracticeMenu) -> None:
        super().__init__()
        self._window, self._ground = window, ground
        self._weights, self._puck = QWidget(), QWidget()
        row, weights, puck = (QHBoxLayout(widget) for widget in (self, self._weights, self._puck))
        for layout in (row, weights, puck):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(4)
        row.setContentsMargins(10, 0, 6, 4)

        self._button(
            weights, self.tr("Add Red"), self.tr("Put a red weight on the plank"), partial(carrier.add, Side.RED)
        )
        self._button(
            weights, self.tr("Add Blue"), self.tr("Put a blue weight on the plank"), partial(carrier.add, Side.BLUE)
        )
        self._button(weights, self.tr("Clear"), self.tr("Take every weight off"), carrier.clear)
        self.boxes = {
            "speed": QuantityBox(self.tr("Launch speed"), SPEED.metric, 0.0, FASTEST, 2),
            "angle": QuantityBox(self.tr("Launch angle"), ANGLE.metric, -math.pi, math.pi, 1),
            "spin": QuantityBox(self.tr("Launch spin"), SPIN.metric, -MOST_SPIN, MOST_SPIN, 0),
        }
        for name, box in self.boxes.items():
            box.setToolTip(box.accessibleName())
            box.edited.connect(partial(self._adjust, name))
            puck.addWidget(box)
        self._button(puck, self.tr("Launch"), self.tr("Launch the puck from its place (Enter)"), ground.launcher.shoot)

        row.addWidget(self._weights)
        row.addWidget(self._puck)
        row.addSpacing(8)
        tip = self.tr("Put everything back where you placed it (Backspace)")
        self._again = self._button(row, self.tr("Set Up Again"), tip, ground.set_up_again)
        self.repeat = QCheckBox(self.tr("Repeat"))
        self.repeat.setChecked(window.preferences.get(REPEAT, True))
        self.repeat.setToolTip(self.tr("Set the position up again after every shot"))
        self.repeat.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.repeat.toggled.connect(lambda on: window.preferences.set(REPEAT, on))
        row.addWidget(self.repeat)
        row.addStretch(1)
        self._button(row, self.tr("Save…"), self.tr("Save the position and the shot as a scenario"), menu.save.trigger)
        self._back = self._button(row, self.tr("Back to the Match"), self.tr("Leave practice"), ground.go_back)
        ground.changed.connect(self._show)
        window.director.mode_changed.connect(self._show)

    def _button(self, layout: QLayout, text: str, tip: str, slot: Callable[[], object]) -> QToolButton:
        button = QToolButton()
        button.setText(text)
        button.setToolTip(tip)
        button.setAccessibleDescription(tip)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: None if button.hasFocus() else self._window.stage.setFocus())
        button.clicked.connect(lambda: slot())
        layout.addWidget(button)
        return button

    def _adjust(self, name: str, value: float) -> None:
        if launch := self._ground.launcher.launch:
            self._ground.launcher.aim(launch._replace(**{name: value}))

    def _show(self) -> None:
        director, ground = self._window.director, self._ground
        self.setVisible(director.lineup.practice)
        launch = ground.launcher.launch
        self._weights.setVisible(launch is None)
        self._puck.setVisible(launch is not None)
        self._back.setVisible(ground.left is not None)
        self._weights.setEnabled(ground.open_now and director.session.settled)
        for widget in (self._puck, self._again):
            widget.setEnabled(ground.open_now)
        if launch:
            for name, box in self.boxes.items():
                box.show_value(math.remainder(launch.angle, math.tau) if name == "angle" else getattr(launch, name))
