"""Practice's items in the Analysis menu, and its row of controls under the table."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QToolButton, QWidget

from qtboard.core.units import ANGLE, SPEED, SPIN
from qtboard.games.scenario_files import save_scenario
from qtboard.match.players import Side, Style
from qtboard.play.practice import PracticePosition, against_partner
from qtboard.ui.dialogs.prompts import ask_to_save, safe_file_name, showing_errors
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.real_time.puck_launch import FASTEST
from qtboard.ui.practice.controller import REPEAT_PREFERENCE, PracticeController
from qtboard.ui.practice.placement import PlacementTool
from qtboard.ui.widgets.controls import focus_by_tab
from qtboard.ui.widgets.input_boxes import QuantitySpinBox
from qtboard.ui.widgets.layouts import Stretch, row

GROUP = 10  # of the Analysis menu

MOST_SPIN = 999.0  # rad/s


class PracticeMenu(QObject):
    """Adds the practice items to the Analysis menu, and saves a position as a scenario."""

    def __init__(self, window: MainWindow, practice: PracticeController, placement_tool: PlacementTool) -> None:
        super().__init__(window)
        self._window, self._practice = window, practice
        add, menu = window.menus.add, Menu.ANALYSIS
        self.start = add(
            menu,
            GROUP,
            self.tr("&Practise This Position"),
            lambda: self._with_position(practice.open),
            "Ctrl+T",
        )
        self.partners = window.menus.add_submenu(menu, GROUP, self.tr("Practise A&gainst"))
        self.again = add(Menu.PRACTICE, 0, self.tr("Set &Up Again"), practice.set_up_again, "Backspace")
        self.pick = add(Menu.PRACTICE, 0, self.tr("Pic&k Up the Next Piece"), placement_tool.pick_next, "G")
        self.score = add(menu, GROUP, self.tr("Set the Sc&ore…"), lambda: self._with_position(practice.set_score))
        self.save = add(
            Menu.PRACTICE, 0, self.tr("Save as a S&cenario…"), lambda: self._with_position(self._save_scenario_as)
        )
        self.back = add(Menu.PRACTICE, 0, self.tr("&Back to the Match"), practice.return_to_match)
        practice.changed.connect(self._update_actions)
        window.controller.match_changed.connect(self._list_partners)
        window.controller.playback_changed.connect(self._update_actions)

    def _update_actions(self) -> None:
        for action in (self.start, self.partners.menuAction(), self.save):
            action.setEnabled(self._window.controller.ready)
        self.score.setEnabled(self._window.controller.ready and self._window.controller.game.coach is not None)
        for action in (self.again, self.pick):
            action.setEnabled(self._practice.can_place)
        self.back.setEnabled(self._practice.previous_match is not None)

    def _list_partners(self) -> None:
        partners = self._window.controller.game.partners
        for action in (self.partners.menuAction(), *self.partners.actions()):
            action.setVisible(bool(partners))
        if not self.partners.actions():
            for partner in partners:
                self.partners.addAction(self._window.formatter.format(partner.label), partial(self._meet, partner))

    def _meet(self, partner: Style) -> None:
        controller = self._window.controller
        self._practice.open(against_partner(controller.moment.regime, controller.lineup, partner))
        about = self._window.formatter.format(partner.description)
        self._window.show_message(self.tr("{about} Click the table to play.").format(about=about))

    def _with_position(self, use: Callable[[PracticePosition], None]) -> None:
        with showing_errors(self._window):
            use(self._practice.current_position())

    def _save_scenario_as(self, position: PracticePosition) -> None:
        suggested = safe_file_name(self.tr("{regime} scenario").format(regime=position.regime.name), ".json")
        title, kind = self.tr("Save the Scenario"), self.tr("Scenarios")
        ask_to_save(self._window, title, kind, suggested, lambda path: self._write(path, position))

    def _write(self, path: Path, position: PracticePosition) -> None:
        save_scenario(path, position.regime, position.scenario())
        self._window.show_message(self.tr("Saved as {file}.").format(file=path.name))


class PracticeBar(QWidget):
    """Buttons that add and clear weights, fields that launch the puck, and controls to repeat, save and leave."""

    def __init__(
        self, window: MainWindow, practice: PracticeController, placement_tool: PlacementTool, menu: PracticeMenu
    ) -> None:
        super().__init__()
        self._window, self._practice = window, practice
        self._weights, self._puck = QWidget(), QWidget()
        add, leave = placement_tool.add, practice.return_to_match
        red = self._button(self.tr("Add Red"), self.tr("Put a red weight on the plank"), partial(add, Side.RED))
        blue = self._button(self.tr("Add Blue"), self.tr("Put a blue weight on the plank"), partial(add, Side.BLUE))
        clear = self._button(self.tr("Clear"), self.tr("Take every weight off"), placement_tool.clear)
        self.boxes = {
            "speed": QuantitySpinBox(self.tr("Launch speed"), SPEED.metric, 0.0, FASTEST, 2),
            "angle": QuantitySpinBox(self.tr("Launch angle"), ANGLE.metric, -math.pi, math.pi, 1),
            "spin": QuantitySpinBox(self.tr("Launch spin"), SPIN.metric, -MOST_SPIN, MOST_SPIN, 0),
        }
        for name, box in self.boxes.items():
            box.setToolTip(box.accessibleName())
            box.edited.connect(partial(self._adjust, name))
        tip = self.tr("Launch the puck from its place (Enter)")
        launch = self._button(self.tr("Launch"), tip, practice.launch_tool.shoot)
        tip = self.tr("Put everything back where you placed it (Backspace)")
        self._again = self._button(self.tr("Set Up Again"), tip, practice.set_up_again)
        self.repeat = focus_by_tab(QCheckBox(self.tr("Repeat")))
        self.repeat.setChecked(window.preferences.get(REPEAT_PREFERENCE, True))
        self.repeat.setToolTip(self.tr("Set the position up again after every shot"))
        self.repeat.toggled.connect(lambda on: window.preferences.set(REPEAT_PREFERENCE, on))
        save = self._button(
            self.tr("Save…"), self.tr("Save the position and the shot as a scenario"), menu.save.trigger
        )
        self._back = self._button(self.tr("Back to the Match"), self.tr("Leave practice"), leave)
        tip = self.tr("Give the position a score, then ask the coach or play it out")
        score = self._button(self.tr("Set the Score…"), tip, menu.score.trigger)
        row(red, blue, clear, 8, score, parent=self._weights, margins=0, spacing=4)
        row(*self.boxes.values(), launch, parent=self._puck, margins=0, spacing=4)
        controls = self._weights, self._puck, 8, self._again, self.repeat, Stretch(), save, self._back
        row(*controls, parent=self, margins=(10, 0, 6, 4), spacing=4)
        practice.changed.connect(self._refresh)
        window.controller.playback_changed.connect(self._refresh)

    def _button(self, text: str, tip: str, slot: Callable[[], object]) -> QToolButton:
        button = focus_by_tab(QToolButton())
        button.setText(text)
        button.setToolTip(tip)
        button.setAccessibleDescription(tip)
        button.clicked.connect(lambda: None if button.hasFocus() else self._window.table_area.setFocus())
        button.clicked.connect(lambda: slot())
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
