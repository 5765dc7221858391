"""The menu items for drills, players and league night. Their dialogs are imported on first use."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from qtboard.ui.dialogs.prompts import SingleDialog, showing_errors
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.people.drill_bar import DrillBar
from qtboard.ui.people.drill_controller import DrillController
from qtboard.ui.people.league_games import LeagueGames
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.practice.controls import GROUP as PRACTICE_GROUP
from qtboard.ui.start_screen import DRILLS_KEYS, LEAGUE_KEYS
from qtboard.ui.table.scoresheet_card import ScoresheetCard

GROUP = 5  # of the Game menu


class PeopleMenu(QObject):
    def __init__(
        self, window: MainWindow, drills: DrillController, practice: PracticeController, scoresheet: ScoresheetCard
    ) -> None:
        super().__init__(window)
        self._window, self._drills, self._practice = window, drills, practice
        window.menus.add(Menu.GAME, GROUP, self.tr("Drills and Pu&zzles…"), self._choose_drill, DRILLS_KEYS)
        window.menus.add(Menu.GAME, GROUP, self.tr("P&layers…"), SingleDialog(self._players_page).show)
        league = SingleDialog(self._league_page)
        window.menus.add(Menu.GAME, GROUP, self.tr("Lea&gue Night…"), league.show, LEAGUE_KEYS)
        LeagueGames(window).finished_changed.connect(scoresheet.offer_league_night)
        scoresheet.league_night_requested.connect(league.show)
        self._drill = window.menus.add(
            Menu.ANALYSIS, PRACTICE_GROUP, self.tr("&Drill This Position"), self._drill_position, "Ctrl+Shift+D"
        )
        window.table_area.add_bar(DrillBar(window, drills, practice, self._choose_drill))
        window.controller.playback_changed.connect(lambda: self._drill.setEnabled(drills.can_make_puzzles))

    def _players_page(self) -> QDialog:
        from qtboard.ui.people.players_page import PlayersPage

        return PlayersPage(self._window)

    def _league_page(self) -> QDialog:
        from qtboard.ui.people.league_page import LeaguePage

        self._window.controller.interrupt()
        return LeaguePage(self._window)

    def _choose_drill(self) -> None:
        from qtboard.ui.people.drills_dialog import DrillsDialog

        self._window.controller.interrupt()
        DrillsDialog(self._window, self._drills).open()

    def _drill_position(self) -> None:
        with showing_errors(self._window):
            self._drills.drill_position(self._practice.with_standing(self._practice.current_position()))
