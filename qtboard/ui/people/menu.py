"""The Game menu's item for the Players page, which is imported on first use."""

from PySide6.QtWidgets import QDialog

from qtboard.core.phrases import phrase
from qtboard.ui.dialogs.prompts import SingleDialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 5  # of the Game menu


def add_people_menu(window: MainWindow) -> None:
    def players() -> QDialog:
        from qtboard.ui.people.players_page import PlayersPage

        return PlayersPage(window)

    window.menus.add(
        Menu.GAME, GROUP, window.formatter.format(phrase("People", "P&layers…")), SingleDialog(players).show
    )
