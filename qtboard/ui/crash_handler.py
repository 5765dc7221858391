"""The crash handler: after an uncaught exception it autosaves the match and shows the traceback."""

import contextlib
import sys
import threading
import time
import traceback

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit

from qtboard.ui.dialogs.about import version_summary
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, set_up_dialog
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.layouts import column

REMINDER_INTERVAL = 10.0  # s between reminders of an error that keeps coming back


class CrashHandler(QObject):
    """Handles uncaught exceptions: pauses, autosaves and shows a dialog.

    Each distinct error is shown once, because one in painting or in a rally recurs every frame.
    """

    _error_raised = Signal(str)

    def __init__(self, window: MainWindow, document: DocumentController) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._box: CrashDialog | None = None
        self._seen: set[object] = set()
        self._reminded = time.monotonic()
        # An error may arise on another thread, or halfway through painting.
        self._error_raised.connect(self._save_and_show, Qt.ConnectionType.QueuedConnection)

    def install_hooks(self) -> None:
        """Handle the uncaught exceptions of every thread, by setting `sys.excepthook` and `threading.excepthook`."""
        sys.excepthook = lambda kind, error, trace: self._report(error)
        threading.excepthook = lambda raised: self._report(raised.exc_value or raised.exc_type())

    def _report(self, error: BaseException) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        fault = type(error), *((frame.filename, frame.lineno) for frame in frames[-1:])
        known = fault in self._seen
        if known and time.monotonic() < self._reminded + REMINDER_INTERVAL:
            return
        self._seen.add(fault)
        self._reminded = time.monotonic()
        details = "" if known else f"{version_summary()}\n\n{''.join(traceback.format_exception(error))}"
        if sys.stderr:
            sys.stderr.write(details)
        with contextlib.suppress(RuntimeError):  # the window has gone
            self._error_raised.emit(details)

    def _save_and_show(self, details: str) -> None:
        if not details:
            self._window.show_message(self.tr("The same error happened again."))
            return
        with contextlib.suppress(Exception):
            self._window.controller.pause()
        saved = False
        with contextlib.suppress(Exception):
            saved = self._document.keeper.write_pending()
        if self._box and shiboken6.isValid(self._box) and self._box.isVisible():
            self._box.details.appendPlainText(details)
        elif self._window.isVisible():
            self._box = CrashDialog(self._window, details, saved)
            self._box.open()


class CrashDialog(QDialog):
    """Shows an unexpected error's traceback, and says whether the match was saved."""

    def __init__(self, window: MainWindow, details: str, saved: bool) -> None:
        super().__init__(window)
        set_up_dialog(self, self.tr("Unexpected Error"), (680, 400))
        if saved:
            fate = self.tr("Your match is saved. You can carry on, or restart qtboard and open it from the Game menu.")
        else:
            fate = self.tr("Your match could not be saved automatically. Try Save As in the Game menu before you quit.")
        fault = self.tr("Something went wrong inside qtboard. If you report it, please include the details below.")
        self.message = plain_label(f"{fault}\n\n{fate}", wrap=True)
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(self.tr("Details"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        buttons = button_box(self, Button.Close)
        self.copy = buttons.addButton(self.tr("Copy &Details"), ButtonRole.ActionRole)
        self.copy.clicked.connect(self._copy)
        column(self.message, self.details, buttons, parent=self)
        self.copy.setFocus()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())
        self.copy.setText(self.tr("Copied"))
