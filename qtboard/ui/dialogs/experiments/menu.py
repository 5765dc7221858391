"""The Analysis menu's items for computer games and sweeps. Their dialogs are imported on first use."""

from PySide6.QtWidgets import QDialog

from qtboard.core.phrases import phrase
from qtboard.ui.dialogs.prompts import SingleDialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes

GROUP = 20  # of the Analysis menu


def add_experiments_menu(window: MainWindow, modes: Modes) -> None:
    """A dialog is made when it is first asked for, so that starting the window does not wait for it."""

    def games() -> QDialog:
        from qtboard.ui.dialogs.experiments.computer_games import ComputerGamesDialog

        return ComputerGamesDialog(window)

    def sweep() -> QDialog:
        from qtboard.ui.dialogs.experiments.sweep import SweepDialog

        return SweepDialog(window, modes)

    for text, dialog in (
        (phrase("Experiments", "Computer &Games…"), games),
        (phrase("Experiments", "&Sweep a Shot…"), sweep),
    ):
        window.menus.add(Menu.ANALYSIS, GROUP, window.formatter.format(text), SingleDialog(dialog).show)
