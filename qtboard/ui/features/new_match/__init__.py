"""New Match and Rematch."""

import secrets

from PySide6.QtCore import QObject

from qtboard.match.players import LARGEST_SEED, Lineup
from qtboard.settings.schema import Regime
from qtboard.ui.features.new_match.dialog import NewMatchDialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes


class NewMatch(QObject):
    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._dealt = window.director.line.end.wanted
        window.menus.add(Menu.GAME, 0, self.tr("&New Match…"), self._ask, "Ctrl+N")
        window.menus.add(Menu.GAME, 0, self.tr("Re&match"), window.rematch_requested.emit, "Ctrl+Shift+N")
        window.rematch_requested.connect(self._rematch)

    def _ask(self) -> None:
        """The dialog opens on its last choice, unless the table's regime has been changed since."""
        director = self._window.director
        dialog = NewMatchDialog(self._window, self._modes, follow_table=director.line.end.wanted != self._dealt)
        dialog.chosen.connect(self._deal)
        if director.session.live and not director.session.paused:
            director.pause()
            if not director.session.needs_hands:
                dialog.rejected.connect(director.resume)
        dialog.open()

    def _deal(self, regime: Regime, lineup: Lineup) -> None:
        self._dealt = regime
        self._begin(regime, lineup)

    def _rematch(self) -> None:
        self._begin(self._window.director.line.end.wanted, self._window.director.lineup)

    def _begin(self, regime: Regime, lineup: Lineup) -> None:
        self._window.director.begin(regime, lineup.model_copy(update={"seed": secrets.randbelow(LARGEST_SEED)}))
        self._window.stage.setFocus()
