"""File dialogs for opening and saving, which do not block the event loop."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from qtboard.ui.main_window import MainWindow

LONGEST_STEM = 60  # characters; with a suffix, within any file system's 255 bytes
_FOLDER = "files.folder"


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
