"""The progress dialog of an export."""

import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout

from qtboard.errors import InputError
from qtboard.replay.clip import ExportSteps
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_label

TIME_SLICE = 0.02  # s of work between looks at the mouse
PROGRESS_STEPS = 1000
WIDTH = 420  # px


class ExportProgressDialog(QDialog):
    """Runs an export behind a progress bar with a Cancel button.

    Widgets can be drawn only on the GUI thread, so a timer runs the work there in short slices.
    """

    def __init__(self, window: MainWindow, path: Path, steps: ExportSteps) -> None:
        super().__init__(window)
        self._window, self._path, self._steps = window, path, steps
        self.setWindowTitle(self.tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(WIDTH)
        self.bar = QProgressBar()
        self.bar.setRange(0, PROGRESS_STEPS)
        self.bar.setAccessibleName(self.tr("Progress of the export"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (plain_label(self.tr("Writing {file}…").format(file=path.name), wrap=True), self.bar, buttons):
            column.addWidget(widget)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._run_slice)
        self.finished.connect(self._stop)
        window.closing.connect(self.reject)

    def start(self) -> None:
        """Start the export. The dialog is shown only if the first slice does not finish it."""
        self._timer.start()
        self._run_slice()
        if self._timer.isActive():
            self.open()

    def _run_slice(self) -> None:
        until = time.monotonic() + TIME_SLICE
        try:
            for share in self._steps:
                if time.monotonic() > until:
                    self.bar.setValue(round(share * PROGRESS_STEPS))
                    return
        except InputError as error:
            self.reject()
            self._window.show_error(error)
        except BaseException:
            self.reject()
            raise
        else:
            self.accept()
            self._window.show_message(self.tr("Exported {file}.").format(file=self._path.name))

    def _stop(self) -> None:
        self._timer.stop()
        self._steps.close()
