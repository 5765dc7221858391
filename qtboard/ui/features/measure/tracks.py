"""The dialog that fits the regime to a file of tracks."""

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

from qtboard.analysis.fitting.filmed import Fit, fit_file
from qtboard.analysis.fitting.reading import FRAME_RATE, Units
from qtboard.errors import InputError
from qtboard.games import game_of
from qtboard.settings.schema import Regime
from qtboard.ui.features.measure.overlays import Overlays
from qtboard.ui.features.measure.results import FindingsTable, offer_to_save
from qtboard.ui.jobs import Jobs
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_label

SIZE = (1120, 660)  # px


class _AbandonedError(Exception):
    """Ends a fit that nobody waits for."""


class TracksDialog(QDialog):
    _advanced = Signal(int)  # per cent, from the fit's thread

    def __init__(self, window: MainWindow, regime: Regime, path: Path) -> None:
        super().__init__(window)
        self._window, self._regime, self._path = window, regime, path
        self._jobs, self._abandoned = Jobs(self), threading.Event()
        self.fit: Fit | None = None
        self.length, self.time, self.rate = QComboBox(), QComboBox(), QDoubleSpinBox()
        self.progress, self.status = QProgressBar(), plain_label(wrap=True)
        self.table, self.overlays = FindingsTable(window.voice), Overlays(window.voice, game_of(regime).table(regime))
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
        self.resize(*SIZE)
        self.save.setDefault(True)
        self._advanced.connect(self.progress.setValue)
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
        self._abandoned.set()
        self._abandoned = abandoned = threading.Event()
        path, regime = self._path, self._regime
        units = Units(self.length.currentText(), self.time.currentText(), self.rate.value() or None)

        def advance(share: float) -> None:
            if abandoned.is_set():
                raise _AbandonedError
            self._advanced.emit(int(100 * share))

        def work() -> Fit | InputError:
            try:
                return fit_file(path, regime, units, advance)
            except InputError as error:
                return error

        self._present(None, self.tr("Fitting “{name}” to the tracks…").format(name=regime.name))
        self.progress.setValue(0)
        self.progress.show()
        self._jobs.start(work, self._show)

    def _show(self, result: Fit | InputError) -> None:
        say = self._window.voice.say
        self.progress.hide()
        if isinstance(result, InputError):
            self._present(None, say(result.message) + ".")
            return
        self.table.show_findings(self._regime, result.findings)
        self.overlays.show_overlays(result.overlays)
        self._present(result, " ".join(say(line) for line in result.summary))
        self.overlays.choice.setFocus()

    def _present(self, fit: Fit | None, words: str) -> None:
        self.fit = fit
        self.status.setText(words)
        self.save.setEnabled(fit is not None)
        self.table.setVisible(fit is not None)
        self.overlays.setVisible(fit is not None)

    def _save(self) -> None:
        if self.fit:
            offer_to_save(self._window, self, self.fit.regime(self._window.voice))

    def _stop(self) -> None:
        self._abandoned.set()
        self._jobs.stop()
