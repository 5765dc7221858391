"""Asks for a file to open or to write, without stopping the window's event loop."""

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
    dialog = _dialog(window, title, filters, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_write(window: MainWindow, title: str, kind: str, suggested: Path, chosen: Callable[[Path], object]) -> None:
    """`suggested` has the suffix to use. A bare name is offered in the folder that was used last."""
    dialog = _dialog(window, title, [f"{kind} (*{suggested.suffix})"], chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    if suggested.is_absolute():
        dialog.setDirectory(str(suggested.parent))
    dialog.selectFile(suggested.name)
    dialog.open()


def file_name(words: str, suffix: str) -> Path:
    """Return a name that every system allows, from words that may hold anything."""
    allowed = "".join(letter if letter.isprintable() else " " for letter in re.sub(r'[<>:"/\\|?*]', " ", words))
    return Path((" ".join(allowed.split())[:LONGEST_STEM].strip(". ") or "qtboard") + suffix)


def _dialog(window: MainWindow, title: str, filters: Sequence[str], chosen: Callable[[Path], object]) -> QFileDialog:
    window.director.interrupt()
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
