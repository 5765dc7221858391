"""Experiments in the window: games between computers, and sweeps. Each has a dialog that leaves the match running."""

import functools
from collections.abc import Callable

from PySide6.QtWidgets import QDialog

from qtboard.phrases import phrase
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 20  # of the Analysis menu


def install(window: MainWindow) -> None:
    """A dialog is made when it is first asked for, so that starting the window does not wait for it."""

    @functools.cache
    def games() -> QDialog:
        from qtboard.ui.features.experiments.games import GamesDialog

        return GamesDialog(window)

    @functools.cache
    def sweep() -> QDialog:
        from qtboard.ui.features.experiments.sweep import SweepDialog

        return SweepDialog(window)

    for text, dialog in (
        (phrase("Experiments", "Computer &Games…"), games),
        (phrase("Experiments", "&Sweep a Shot…"), sweep),
    ):
        window.menus.add(Menu.ANALYSIS, GROUP, window.voice.say(text), functools.partial(_show, dialog))


def _show(make: Callable[[], QDialog]) -> None:
    dialog = make()
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()
