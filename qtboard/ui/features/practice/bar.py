"""The row of controls under the table in practice."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLayout, QToolButton, QWidget

from qtboard.dimensions import ANGLE, SPEED, SPIN
from qtboard.match.players import Side
from qtboard.ui.features.practice.carrying import PlacementTool
from qtboard.ui.features.practice.ground import REPEAT_PREFERENCE, PracticeController
from qtboard.ui.features.practice.launcher import FASTEST
from qtboard.ui.features.practice.menu import PracticeMenu
from qtboard.ui.main_window import MainWindow
from qtboard.ui.quantity_box import QuantitySpinBox

MOST_SPIN = 999.0  # rad/s


class PracticeBar(QWidget):
    """Buttons that add and clear weights, fields that launch the puck, and controls to repeat, save and leave."""

    def __init__(
        self, window: MainWindow, practice: PracticeController, placement_tool: PlacementTool, menu: PracticeMenu
    ) -> None:
        super().__init__()
        self._window, self._practice = window, practice
        self._weights, self._puck = QWidget(), QWidget()
        row, weights, puck = (QHBoxLayout(widget) for widget in (self, self._weights, self._puck))
        for layout in (row, weights, puck):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(4)
        row.setContentsMargins(10, 0, 6, 4)

        self._button(
            weights, self.tr("Add Red"), self.tr("Put a red weight on the plank"), partial(placement_tool.add, Side.RED)
        )
        self._button(
            weights,
            self.tr("Add Blue"),
            self.tr("Put a blue weight on the plank"),
            partial(placement_tool.add, Side.BLUE),
        )
        self._button(weights, self.tr("Clear"), self.tr("Take every weight off"), placement_tool.clear)
        self.boxes = {
            "speed": QuantitySpinBox(self.tr("Launch speed"), SPEED.metric, 0.0, FASTEST, 2),
            "angle": QuantitySpinBox(self.tr("Launch angle"), ANGLE.metric, -math.pi, math.pi, 1),
            "spin": QuantitySpinBox(self.tr("Launch spin"), SPIN.metric, -MOST_SPIN, MOST_SPIN, 0),
        }
        for name, box in self.boxes.items():
            box.setToolTip(box.accessibleName())
            box.edited.connect(partial(self._adjust, name))
            puck.addWidget(box)
        self._button(
            puck, self.tr("Launch"), self.tr("Launch the puck from its place (Enter)"), practice.launch_tool.shoot
        )

        row.addWidget(self._weights)
        row.addWidget(self._puck)
        row.addSpacing(8)
        tip = self.tr("Put everything back where you placed it (Backspace)")
        self._again = self._button(row, self.tr("Set Up Again"), tip, practice.set_up_again)
        self.repeat = QCheckBox(self.tr("Repeat"))
        self.repeat.setChecked(window.preferences.get(REPEAT_PREFERENCE, True))
        self.repeat.setToolTip(self.tr("Set the position up again after every shot"))
        self.repeat.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.repeat.toggled.connect(lambda on: window.preferences.set(REPEAT_PREFERENCE, on))
        row.addWidget(self.repeat)
        row.addStretch(1)
        self._button(row, self.tr("Save…"), self.tr("Save the position and the shot as a scenario"), menu.save.trigger)
        self._back = self._button(
            row, self.tr("Back to the Match"), self.tr("Leave practice"), practice.return_to_match
        )
        practice.changed.connect(self._refresh)
        window.controller.playback_changed.connect(self._refresh)

    def _button(self, layout: QLayout, text: str, tip: str, slot: Callable[[], object]) -> QToolButton:
        button = QToolButton()
        button.setText(text)
        button.setToolTip(tip)
        button.setAccessibleDescription(tip)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: None if button.hasFocus() else self._window.table_area.setFocus())
        button.clicked.connect(lambda: slot())
        layout.addWidget(button)
        return button

    def _adjust(self, name: str, value: float) -> None:
        if launch := self._practice.launch_tool.launch:
            self._practice.launch_tool.aim(launch._replace(**{name: value}))

    def _refresh(self) -> None:
        controller, practice = self._window.controller, self._practice
        self.setVisible(controller.lineup.practice)
        launch = practice.launch_tool.launch
        self._weights.setVisible(launch is None)
        self._puck.setVisible(launch is not None)
        self._back.setVisible(practice.previous_match is not None)
        self._weights.setEnabled(practice.can_place and controller.session.settled)
        for widget in (self._puck, self._again):
            widget.setEnabled(practice.can_place)
        if launch:
            for name, box in self.boxes.items():
                box.show_value(math.remainder(launch.angle, math.tau) if name == "angle" else getattr(launch, name))
