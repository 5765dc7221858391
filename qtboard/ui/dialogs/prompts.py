"""Open, Save and question dialogs, which call back with the answer and do not block the event loop."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import shiboken6
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from qtboard.ui.main_window import MainWindow

LONGEST_STEM = 60  # characters; with a suffix, within any file system's 255 bytes
_FOLDER = "files.folder"

D = TypeVar("D", bound=QDialog)


def ask_to_open(window: MainWindow, title: str, filters: Sequence[str], chosen: Callable[[Path], object]) -> None:
    """Show an Open dialog, and call `chosen` with the path."""
    dialog = _dialog(window, title, filters, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(window: MainWindow, title: str, kind: str, suggested: Path, chosen: Callable[[Path], object]) -> None:
    """Show a Save dialog, and call `chosen` with the path.

    `suggested` gives the name and suffix. If it has no folder, the last one used is offered.
    """
    dialog = _dialog(window, title, [f"{kind} (*{suggested.suffix})"], chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    if suggested.is_absolute():
        dialog.setDirectory(str(suggested.parent))
    dialog.selectFile(suggested.name)
    dialog.open()


def safe_file_name(words: str, suffix: str) -> Path:
    """Turn any text into a file name that is valid on every operating system."""
    allowed = "".join(letter if letter.isprintable() else " " for letter in re.sub(r'[<>:"/\\|?*]', " ", words))
    return Path((" ".join(allowed.split())[:LONGEST_STEM].strip(". ") or "qtboard") + suffix)


def _dialog(window: MainWindow, title: str, filters: Sequence[str], chosen: Callable[[Path], object]) -> QFileDialog:
    window.controller.interrupt()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = window.preferences.get(_FOLDER, ""), documents, os.path.expanduser("~")  # noqa: PTH111 (never raises)
    dialog = QFileDialog(window, title, next(filter(os.path.isdir, folders), ""))
    dialog.setNameFilters(list(filters))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        path = Path(dialog.selectedFiles()[0])
        window.preferences.set(_FOLDER, str(path.parent))
        chosen(path)

    dialog.accepted.connect(accepted)
    return dialog


def ask_question(parent: QWidget, text: str, answers: Mapping[str, Callable[[], object]], cancel_text: str) -> None:
    """Show a question with a button for each answer, and call the chosen one's function.

    The first answer is the default. The `cancel_text` button, or Esc, does nothing.
    """
    box = QMessageBox(QMessageBox.Icon.Question, "qtboard", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.AcceptRole) for label in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton(cancel_text, QMessageBox.ButtonRole.RejectRole))

    def answered() -> None:
        for button, act in zip(buttons, answers.values(), strict=True):
            if button is box.clickedButton():
                act()

    box.finished.connect(answered)
    box.open()


class SingleDialog(Generic[D]):
    """A dialog of which at most one exists. It is made when first shown, and made again if it has been deleted."""

    def __init__(self, make: Callable[[], D]) -> None:
        self._make = make
        self._dialog: D | None = None

    def show(self) -> D:
        """Bring the dialog to the front, and return it."""
        if self._dialog is None or not shiboken6.isValid(self._dialog):
            self._dialog = self._make()
        self._dialog.show()
        self._dialog.raise_()
        self._dialog.activateWindow()
        return self._dialog
