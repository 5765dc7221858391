"""The set-up that all dialogs share, and Open, Save and question dialogs that call back and do not block."""

import contextlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import shiboken6
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLabel, QMessageBox, QWidget

from qtboard.core.errors import InputError
from qtboard.ui.main_window import MainWindow

LONGEST_STEM = 60  # characters; with a suffix, within any file system's 255 bytes
_FOLDER = "files.folder"

D = TypeVar("D", bound=QDialog)
Button = QDialogButtonBox.StandardButton
ButtonRole = QDialogButtonBox.ButtonRole


def set_up_dialog(dialog: QDialog, title: str, size: tuple[int, int] | None = None) -> None:
    """Give a dialog its title and first size, and have it deleted when it closes."""
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if size:
        dialog.resize(*size)


def button_box(dialog: QDialog, buttons: Button, accept: Callable[[], object] | None = None) -> QDialogButtonBox:
    """Return a row of buttons in which Cancel or Close rejects the dialog, and the accepting button calls `accept`."""
    box = QDialogButtonBox(buttons)
    box.accepted.connect(accept or dialog.accept)
    box.rejected.connect(dialog.reject)
    return box


def label_for(field: QWidget, text: str) -> QLabel:
    """Return a label whose mnemonic gives `field` the focus."""
    label = QLabel(text)
    label.setBuddy(field)
    return label


@contextlib.contextmanager
def showing_errors(window: MainWindow) -> Iterator[None]:
    """Catch an InputError, and show it in a message box."""
    try:
        yield
    except InputError as error:
        window.show_error(error)


def ask_to_open(
    window: MainWindow,
    title: str,
    filters: Sequence[str],
    chosen: Callable[[Path], object],
    parent: QDialog | None = None,
) -> None:
    """Show an Open dialog, over `parent` if given, and call `chosen` with the path. An InputError from it is shown."""
    dialog = _dialog(window, title, filters, chosen, parent)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(window: MainWindow, title: str, kind: str, suggested: Path, chosen: Callable[[Path], object]) -> None:
    """Show a Save dialog, and call `chosen` with the path. An InputError from it is shown.

    `suggested` gives the name and suffix. If it has no folder, the last one used is offered.
    """
    dialog = _dialog(window, title, [f"{kind} (*{suggested.suffix})"], chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    if suggested.is_absolute():
        dialog.setDirectory(str(suggested.parent))
    dialog.selectFile(suggested.name)
    dialog.open()


def ask_to_save_as_one_of(
    window: MainWindow,
    title: str,
    kinds: Sequence[tuple[str, str]],
    name: str,
    chosen: Callable[[Path, int], object],
    parent: QDialog | None = None,
) -> None:
    """Show a Save dialog for several kinds of file, each a label and a suffix. `chosen` also gets the kind's index."""
    filters = [f"{label} (*{suffix})" for label, suffix in kinds]
    dialog = _dialog(
        window, title, filters, lambda path: chosen(path, filters.index(dialog.selectedNameFilter())), parent
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kinds[0][1])
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[filters.index(kind)][1]))
    dialog.selectFile(safe_file_name(name, kinds[0][1]).name)
    dialog.open()


def safe_file_name(words: str, suffix: str) -> Path:
    """Turn any text into a file name that is valid on every operating system."""
    allowed = "".join(letter if letter.isprintable() else " " for letter in re.sub(r'[<>:"/\\|?*]', " ", words))
    return Path((" ".join(allowed.split())[:LONGEST_STEM].strip(". ") or "qtboard") + suffix)


def _dialog(
    window: MainWindow,
    title: str,
    filters: Sequence[str],
    chosen: Callable[[Path], object],
    parent: QDialog | None = None,
) -> QFileDialog:
    window.controller.interrupt()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = window.preferences.get(_FOLDER, ""), documents, os.path.expanduser("~")  # noqa: PTH111 (never raises)
    dialog = QFileDialog(parent or window, title, next(filter(os.path.isdir, folders), ""))
    dialog.setNameFilters(list(filters))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        path = Path(dialog.selectedFiles()[0])
        window.preferences.set(_FOLDER, str(path.parent))
        with showing_errors(window):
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
