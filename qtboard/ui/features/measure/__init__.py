"""Matches the regime to a real table: with a stopwatch and a tape, or from filmed tracks."""

from pathlib import Path

from PySide6.QtCore import QObject

from qtboard.errors import InputError
from qtboard.ui.file_dialogs import ask_to_open
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 50


class Measuring(QObject):
    """The dialogs are imported on use, since the window does not need them to start."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._typed: dict[str, list[list[str]]] = {}  # by exercise, so that closing the wizard loses nothing
        window.menus.add(Menu.REGIME, GROUP, self.tr("Measure with a Sto&pwatch…"), self._time)
        window.menus.add(Menu.REGIME, GROUP, self.tr("Fit to &Tracks…"), self._ask)

    def _time(self) -> None:
        from qtboard.ui.features.measure.wizard import StopwatchWizard

        self._window.director.interrupt()
        try:
            StopwatchWizard(self._window, self._window.director.line.end.wanted, self._typed).open()
        except InputError as error:
            self._window.complain(error)

    def _ask(self) -> None:
        filters = self.tr("Tracks") + " (*.csv *.tsv *.txt *.dat)", self.tr("All files") + " (*)"
        ask_to_open(self._window, self.tr("Fit to Tracks"), filters, self._fit)

    def _fit(self, path: Path) -> None:
        from qtboard.ui.features.measure.tracks import TracksDialog

        TracksDialog(self._window, self._window.director.line.end.wanted, path).open()
