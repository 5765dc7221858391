"""The Regime menu's items that calibrate a regime to a real table, by stopwatch or from filmed tracks."""

from pathlib import Path

from PySide6.QtCore import QObject

from qtboard.ui.dialogs.prompts import ask_to_open, showing_errors
from qtboard.ui.document_controller import wait_cursor
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 50


class MeasureMenu(QObject):
    """Adds the two menu items. Their dialogs are imported on first use, to keep start-up fast."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._typed: dict[str, list[list[str]]] = {}  # by exercise, so that closing the wizard loses nothing
        window.menus.add(Menu.REGIME, GROUP, self.tr("Measure with a Sto&pwatch…"), self._open_stopwatch_wizard)
        window.menus.add(Menu.REGIME, GROUP, self.tr("Fit to &Tracks…"), self._choose_tracks_file)

    def _open_stopwatch_wizard(self) -> None:
        from qtboard.ui.dialogs.measure.stopwatch import StopwatchWizard

        self._window.controller.interrupt()
        with showing_errors(self._window):
            StopwatchWizard(self._window, self._window.controller.line.end.requested, self._typed).open()

    def _choose_tracks_file(self) -> None:
        filters = self.tr("Tracks") + " (*.csv *.tsv *.txt *.dat)", self.tr("All files") + " (*)"
        ask_to_open(self._window, self.tr("Fit to Tracks"), filters, self._open_track_fit)

    def _open_track_fit(self, path: Path) -> None:
        from qtboard.analysis.calibration.track_table import read_table
        from qtboard.ui.dialogs.measure.track_fit import TrackFitDialog

        with wait_cursor():
            table = read_table(path)
        TrackFitDialog(self._window, self._window.controller.line.end.requested, table, path.name).open()
