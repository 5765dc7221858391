"""Runs an export between the window's events, behind a progress bar with a Cancel button."""

import time
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout

from qtboard.errors import InputError
from qtboard.replay.clip import Steps
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_label

SLICE = 0.02  # s of work between looks at the mouse
FULL = 1000
WIDTH = 420  # px


class ExportProgress(QDialog):
    """Widgets can be drawn only on the window's thread, so the work is done there, a slice at a time."""

    def __init__(self, window: MainWindow, path: Path, steps: Steps) -> None:
        super().__init__(window)
        self._window, self._path, self._steps = window, path, steps
        self.setWindowTitle(self.tr("Export"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(WIDTH)
        self.bar = QProgressBar()
        self.bar.setRange(0, FULL)
        self.bar.setAccessibleName(self.tr("Progress of the export"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (plain_label(self.tr("Writing {file}…").format(file=path.name), wrap=True), self.bar, buttons):
            column.addWidget(widget)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)
        self.finished.connect(self._stop)
        window.closing.connect(self.reject)

    def start(self) -> None:
        """Work that one slice finishes shows no dialog."""
        self._timer.start()
        self._work()
        if self._timer.isActive():
            self.open()

    def _work(self) -> None:
        until = time.monotonic() + SLICE
        try:
            for share in self._steps:
                if time.monotonic() > until:
                    self.bar.setValue(round(share * FULL))
                    return
        except InputError as error:
            self.reject()
            self._window.complain(error)
        except BaseException:
            self.reject()
            raise
        else:
            self.accept()
            self._window.tell(self.tr("Exported {file}.").format(file=self._path.name))

    def _stop(self) -> None:
        self._timer.stop()
        self._steps.close()
