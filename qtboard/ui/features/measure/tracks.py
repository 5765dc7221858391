"""The dialog that fits a regime to a file of filmed tracks."""

import threading
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from qtboard.analysis.fitting.filmed import TrackFit, fit_file
from qtboard.analysis.fitting.reading import FRAME_RATE, DefaultUnits
from qtboard.errors import InputError
from qtboard.games import game_of
from qtboard.settings.schema import Regime
from qtboard.ui.features.measure.overlays import PathComparisonWidget
from qtboard.ui.features.measure.results import FindingsTable, save_measured_regime
from qtboard.ui.jobs import JobRunner
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_label

DIALOG_SIZE = (1120, 660)  # px


class _FitCancelledError(Exception):
    """Raised in the fitting thread to stop a fit whose result is no longer wanted."""


class TrackFitDialog(QDialog):
    """Fits the regime's physics to a track file on a background thread, shows the result and offers to save it."""

    _progress_changed = Signal(int)  # per cent, from the fit's thread

    def __init__(self, window: MainWindow, regime: Regime, path: Path) -> None:
        super().__init__(window)
        self._window, self._regime, self._path = window, regime, path
        self._jobs, self._cancelled = JobRunner(self), threading.Event()
        self.fit: TrackFit | None = None
        self.length, self.time, self.rate = QComboBox(), QComboBox(), QDoubleSpinBox()
        self.progress, self.status = QProgressBar(), plain_label(wrap=True)
        self.table, self.overlays = (
            FindingsTable(window.formatter),
            PathComparisonWidget(window.formatter, game_of(regime).table(regime)),
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save = buttons.addButton(self.tr("&Save Regime…"), QDialogButtonBox.ButtonRole.AcceptRole)

        self.setWindowTitle(self.tr("Fit to Tracks: {file}").format(file=path.name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.progress.setAccessibleName(self.tr("Progress of the fit"))
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        column = QVBoxLayout(self)
        for widget in (self.table, self.status, self.progress):
            column.addWidget(widget)
        column.addWidget(self.overlays, 1000)
        column.addStretch(1)
        column.addLayout(self._footer(buttons))
        self.resize(*DIALOG_SIZE)
        self.save.setDefault(True)
        self._progress_changed.connect(self.progress.setValue)
        buttons.accepted.connect(self._save)
        buttons.rejected.connect(self.reject)
        self.finished.connect(self._stop)
        window.closing.connect(self._stop)
        self._start()

    def _footer(self, buttons: QDialogButtonBox) -> QHBoxLayout:
        self.length.addItems(["m", "cm", "mm", "in", "ft"])
        self.time.addItems(["s", "ms"])
        self.rate.setRange(0.0, FRAME_RATE.high)
        self.rate.setSpecialValueText(self.tr("unknown"))
        self.rate.setKeyboardTracking(False)
        row = QHBoxLayout()
        row.addWidget(QLabel(self.tr("Where the file does not say:")))
        fields: tuple[tuple[str, QWidget], ...] = (
            (self.tr("&lengths in"), self.length),
            (self.tr("&times in"), self.time),
            (self.tr("&frames a second"), self.rate),
        )
        for text, field in fields:
            label = QLabel(text)
            label.setBuddy(field)
            row.addSpacing(6)
            row.addWidget(label)
            row.addWidget(field)
        row.addWidget(buttons, 1)
        for signal in (self.length.currentIndexChanged, self.time.currentIndexChanged, self.rate.valueChanged):
            signal.connect(self._start)
        return row

    def _start(self) -> None:
        self._cancelled.set()
        self._cancelled = cancelled = threading.Event()
        path, regime = self._path, self._regime
        units = DefaultUnits(self.length.currentText(), self.time.currentText(), self.rate.value() or None)

        def advance(share: float) -> None:
            if cancelled.is_set():
                raise _FitCancelledError
            self._progress_changed.emit(int(100 * share))

        def work() -> TrackFit | InputError:
            try:
                return fit_file(path, regime, units, advance)
            except InputError as error:
                return error

        self._show_status(None, self.tr("Fitting “{name}” to the tracks…").format(name=regime.name))
        self.progress.setValue(0)
        self.progress.show()
        self._jobs.start(work, self._on_fit_finished)

    def _on_fit_finished(self, result: TrackFit | InputError) -> None:
        say = self._window.formatter.format
        self.progress.hide()
        if isinstance(result, InputError):
            self._show_status(None, say(result.message) + ".")
            return
        self.table.show_findings(self._regime, result.estimates)
        self.overlays.show_overlays(result.overlays)
        self._show_status(result, " ".join(say(line) for line in result.summary))
        self.overlays.choice.setFocus()

    def _show_status(self, fit: TrackFit | None, words: str) -> None:
        self.fit = fit
        self.status.setText(words)
        self.save.setEnabled(fit is not None)
        self.table.setVisible(fit is not None)
        self.overlays.setVisible(fit is not None)

    def _save(self) -> None:
        if self.fit:
            save_measured_regime(self._window, self, self.fit.regime(self._window.formatter))

    def _stop(self) -> None:
        self._cancelled.set()
        self._jobs.stop()
