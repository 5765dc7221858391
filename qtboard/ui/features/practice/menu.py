"""The Analysis menu's items for practice."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from qtboard.errors import InputError
from qtboard.games.scenarios import save_scenario
from qtboard.replay.practice import PracticePosition
from qtboard.ui.features.practice.carrying import PlacementTool
from qtboard.ui.features.practice.ground import PracticeController
from qtboard.ui.file_dialogs import ask_to_save, safe_file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 10  # of the Analysis menu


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
