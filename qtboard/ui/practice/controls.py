"""Practice's items in the Analysis menu, and its row of controls under the table."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLayout, QToolButton, QWidget

from qtboard.core.errors import InputError
from qtboard.core.units import ANGLE, SPEED, SPIN
from qtboard.games.scenario_files import save_scenario
from qtboard.match.players import Side
from qtboard.play.practice import PracticePosition
from qtboard.ui.dialogs.prompts import ask_to_save, safe_file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.real_time.puck_launch import FASTEST
from qtboard.ui.practice.controller import REPEAT_PREFERENCE, PracticeController
from qtboard.ui.practice.placement import PlacementTool
from qtboard.ui.widgets.input_boxes import QuantitySpinBox

GROUP = 10  # of the Analysis menu

MOST_SPIN = 999.0  # rad/s


class PracticeMenu(QObject):
    """Adds the practice items to the Analysis menu, and saves a position as a scenario."""

    def __init__(self, window: MainWindow, practice: PracticeController, placement_tool: PlacementTool) -> None:
        super().__init__(window)
        self._window, self._practice = window, practice
        add, menu = window.menus.add, Menu.ANALYSIS
        self.start = add(
            menu, GROUP, self.tr("&Practise This Position"), lambda: self._with_current_drill(practice.open), "Ctrl+T"
        )
        self.again = add(menu, GROUP, self.tr("Set &Up Again"), practice.set_up_again, "Backspace")
        self.pick = add(menu, GROUP, self.tr("Pic&k Up the Next Piece"), placement_tool.pick_next, "G")
        self.save = add(
            menu, GROUP, self.tr("&Save as a Scenario…"), lambda: self._with_current_drill(self._save_scenario_as)
        )
        self.back = add(menu, GROUP, self.tr("&Back to the Match"), practice.return_to_match)
        practice.changed.connect(self._update_actions)
        window.controller.playback_changed.connect(self._update_actions)

    def _update_actions(self) -> None:
        for action in (self.start, self.save):
            action.setEnabled(self._window.controller.ready)
        for action in (self.again, self.pick):
            action.setEnabled(self._practice.can_place)
        self.back.setEnabled(self._practice.previous_match is not None)

    def _with_current_drill(self, use: Callable[[PracticePosition], None]) -> None:
        try:
            use(self._practice.current_drill())
        except InputError as error:
            self._window.show_error(error)

    def _save_scenario_as(self, drill: PracticePosition) -> None:
        suggested = safe_file_name(self.tr("{regime} scenario").format(regime=drill.regime.name), ".json")
        title, kind = self.tr("Save the Scenario"), self.tr("Scenarios")
        ask_to_save(self._window, title, kind, suggested, lambda path: self._write(path, drill))

    def _write(self, path: Path, drill: PracticePosition) -> None:
        try:
            save_scenario(path, drill.regime, drill.scenario())
        except InputError as error:
            self._window.show_error(error)
        else:
            self._window.show_message(self.tr("Saved as {file}.").format(file=path.name))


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
