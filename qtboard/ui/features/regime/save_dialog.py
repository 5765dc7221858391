"""Asks for a regime's name, and where to keep it."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLabel, QLayout, QLineEdit, QVBoxLayout

from qtboard.errors import InputError
from qtboard.games.library import regimes_folder
from qtboard.settings.document import LONGEST_NAME
from qtboard.ui.features.regime.look import Note
from qtboard.ui.main_window import MainWindow

LONGEST_STEM = 60  # characters, which fit in a file name at four bytes each
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # not file names on Windows


def file_name(name: str, suffix: str) -> str:
    """Return a name for a regime's file that any system takes."""
    stem = re.sub(r"\W+", "-", name.lower())[:LONGEST_STEM].strip("-")
    return (f"{stem}-regime".lstrip("-") if not stem or _DEVICES.fullmatch(stem) else stem) + suffix


class SaveDialog(QDialog):
    """`write` is given the path and the name. If it raises an InputError the dialog says why, and stays."""

    def __init__(self, window: MainWindow, name: str, write: Callable[[Path, str], None]) -> None:
        super().__init__(window)
        self._voice, self._write = window.voice, write
        self.name = QLineEdit(name, maxLength=LONGEST_NAME)
        self.place, self.trouble = Note(), Note("warning")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.save = buttons.addButton(self.tr("Save"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.elsewhere = buttons.addButton(self.tr("Save &Elsewhere…"), QDialogButtonBox.ButtonRole.ActionRole)

        self.setWindowTitle(self.tr("Save Regime As"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        label = QLabel(self.tr("&Name"))
        label.setBuddy(self.name)
        self.name.setMinimumWidth(26 * self.fontMetrics().height())
        self.name.selectAll()
        column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for widget in (label, self.name, self.place, self.trouble, buttons):
            column.addWidget(widget)
        self.save.setDefault(True)
        self.name.textChanged.connect(self._describe)
        self.elsewhere.clicked.connect(self._browse)
        buttons.accepted.connect(lambda: self._save(self._path))
        buttons.rejected.connect(self.reject)
        self._describe()

    @property
    def _path(self) -> Path:
        return regimes_folder() / file_name(self.name.text(), ".toml")

    def _describe(self) -> None:
        taken, file = os.path.exists(self._path), self._path.name  # noqa: PTH110 (Path raises in a locked folder)
        self.place.setText(self.tr("It is kept with your regimes as {file}, and New Match lists it.").format(file=file))
        self.trouble.say(self.tr("You already have {file}. Saving replaces it.").format(file=file) if taken else "")
        self.save.setText(self.tr("Replace") if taken else self.tr("Save"))
        for button in (self.save, self.elsewhere):
            button.setEnabled(bool(self.name.text().strip()))

    def _browse(self) -> None:
        picker = save_picker(self, self._path.name, self.tr("Regimes (*.toml)"))
        picker.fileSelected.connect(lambda path: self._save(Path(path)))

    def _save(self, path: Path) -> None:
        try:
            self._write(path, self.name.text().strip())
        except InputError as error:
            self.trouble.say(self._voice.say(error.message))
        else:
            self.accept()


def save_picker(parent: QDialog, file: str, kinds: str) -> QFileDialog:
    """Open a dialog that asks where to save a file."""
    picker = QFileDialog(parent, parent.windowTitle(), str(Path.home() / file), kinds)
    picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    picker.setDefaultSuffix(Path(file).suffix)
    picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    picker.open()
    return picker
