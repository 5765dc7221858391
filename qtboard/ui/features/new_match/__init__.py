"""The New Match and Rematch menu items."""

import secrets

from PySide6.QtCore import QObject

from qtboard.match.players import LARGEST_SEED, Lineup
from qtboard.settings.schema import Regime
from qtboard.ui.features.new_match.dialog import NewMatchDialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes


class NewMatchActions(QObject):
    """Adds New Match and Rematch to the Game menu, and starts the match with a fresh seed."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._last_chosen = window.controller.line.end.requested
        window.menus.add(Menu.GAME, 0, self.tr("&New Match…"), self._open_dialog, "Ctrl+N")
        window.menus.add(Menu.GAME, 0, self.tr("Re&match"), window.rematch_requested.emit, "Ctrl+Shift+N")
        window.rematch_requested.connect(self._rematch)

    def _open_dialog(self) -> None:
        """Open the New Match dialog at its last choice, or at the match's regime if that was edited since."""
        controller = self._window.controller
        dialog = NewMatchDialog(
            self._window, self._modes, follow_table=controller.line.end.requested != self._last_chosen
        )
        dialog.chosen.connect(self._on_chosen)
        if controller.session.live and not controller.session.paused:
            controller.pause()
            if not controller.session.needs_attention:
                dialog.rejected.connect(controller.resume)
        dialog.open()

    def _on_chosen(self, regime: Regime, lineup: Lineup) -> None:
        self._last_chosen = regime
        self._start_match(regime, lineup)

    def _rematch(self) -> None:
        self._start_match(self._window.controller.line.end.requested, self._window.controller.lineup)

    def _start_match(self, regime: Regime, lineup: Lineup) -> None:
        self._window.controller.start_match(regime, lineup.model_copy(update={"seed": secrets.randbelow(LARGEST_SEED)}))
        self._window.table_area.setFocus()
