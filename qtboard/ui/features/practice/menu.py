"""Practice in the Analysis menu."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from qtboard.errors import InputError
from qtboard.games.scenarios import save_scenario
from qtboard.replay.practice import Drill
from qtboard.ui.features.practice.carrying import Carrier
from qtboard.ui.features.practice.ground import Ground
from qtboard.ui.file_dialogs import ask_to_write, file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 10  # of the Analysis menu


class PracticeMenu(QObject):
    def __init__(self, window: MainWindow, ground: Ground, carrier: Carrier) -> None:
        super().__init__(window)
        self._window, self._ground = window, ground
        add, menu = window.menus.add, Menu.ANALYSIS
        self.start = add(
            menu, GROUP, self.tr("&Practise This Position"), lambda: self._with_here(ground.open), "Ctrl+T"
        )
        self.again = add(menu, GROUP, self.tr("Set &Up Again"), ground.set_up_again, "Backspace")
        self.pick = add(menu, GROUP, self.tr("Pic&k Up the Next Piece"), carrier.pick_next, "G")
        self.save = add(menu, GROUP, self.tr("&Save as a Scenario…"), lambda: self._with_here(self._ask))
        self.back = add(menu, GROUP, self.tr("&Back to the Match"), ground.go_back)
        ground.changed.connect(self._enable)
        window.director.mode_changed.connect(self._enable)

    def _enable(self) -> None:
        for action in (self.start, self.save):
            action.setEnabled(self._window.director.ready)
        for action in (self.again, self.pick):
            action.setEnabled(self._ground.open_now)
        self.back.setEnabled(self._ground.left is not None)

    def _with_here(self, use: Callable[[Drill], None]) -> None:
        try:
            use(self._ground.here())
        except InputError as error:
            self._window.complain(error)

    def _ask(self, drill: Drill) -> None:
        suggested = file_name(self.tr("{regime} scenario").format(regime=drill.regime.name), ".json")
        title, kind = self.tr("Save the Scenario"), self.tr("Scenarios")
        ask_to_write(self._window, title, kind, suggested, lambda path: self._write(path, drill))

    def _write(self, path: Path, drill: Drill) -> None:
        try:
            save_scenario(path, drill.regime, drill.scenario())
        except InputError as error:
            self._window.complain(error)
        else:
            self._window.tell(self.tr("Saved as {file}.").format(file=path.name))
