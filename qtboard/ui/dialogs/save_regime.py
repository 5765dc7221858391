"""The Save Regime As dialog."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QLineEdit

from qtboard.core.errors import InputError
from qtboard.games.regimes import regimes_folder
from qtboard.settings.document import MAX_NAME_LENGTH
from qtboard.ui.dialogs.prompts import LONGEST_STEM, Button, ButtonRole, button_box, label_for, set_up_dialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import SmallLabel
from qtboard.ui.widgets.layouts import column

_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # not file names on Windows


def regime_file_name(name: str, suffix: str) -> str:
    """Return a file name for a regime that is valid on every operating system."""
    stem = re.sub(r"\W+", "-", name.lower())[:LONGEST_STEM].strip("-")
    return (f"{stem}-regime".lstrip("-") if not stem or _DEVICES.fullmatch(stem) else stem) + suffix


class SaveRegimeDialog(QDialog):
    """Asks for a name, and calls `write` with the path and the name. After an InputError, the dialog stays open."""

    def __init__(self, window: MainWindow, name: str, write: Callable[[Path, str], None]) -> None:
        super().__init__(window)
        self._formatter, self._write = window.formatter, write
        self.name = QLineEdit(name, maxLength=MAX_NAME_LENGTH)
        self.location_label, self.error_label = SmallLabel(), SmallLabel("warning")
        buttons = button_box(self, Button.Cancel, lambda: self._save(self._path))
        self.save = buttons.addButton(self.tr("Save"), ButtonRole.AcceptRole)
        self.elsewhere = buttons.addButton(self.tr("Save &Elsewhere…"), ButtonRole.ActionRole)

        set_up_dialog(self, self.tr("Save Regime As"))
        self.name.setMinimumWidth(26 * self.fontMetrics().height())
        self.name.selectAll()
        label = label_for(self.name, self.tr("&Name"))
        layout = column(label, self.name, self.location_label, self.error_label, buttons, parent=self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.save.setDefault(True)
        self.name.textChanged.connect(self._refresh)
        self.elsewhere.clicked.connect(self._browse)
        self._refresh()

    @property
    def _path(self) -> Path:
        return regimes_folder() / regime_file_name(self.name.text(), ".toml")

    def _refresh(self) -> None:
        taken, file = os.path.exists(self._path), self._path.name  # noqa: PTH110 (Path raises in a locked folder)
        location = self.tr("It is kept with your regimes as {file}, and New Match lists it.")
        warning = self.tr("You already have {file}. Saving replaces it.") if taken else ""
        self.location_label.setText(location.format(file=file))
        self.error_label.show_text(warning.format(file=file))
        self.save.setText(self.tr("Replace") if taken else self.tr("Save"))
        for button in (self.save, self.elsewhere):
            button.setEnabled(bool(self.name.text().strip()))

    def _browse(self) -> None:
        open_save_dialog(self, self._path.name, self.tr("Regimes (*.toml)"), self._save)

    def _save(self, path: Path) -> None:
        try:
            self._write(path, self.name.text().strip())
        except InputError as error:
            self.error_label.show_text(self._formatter.format(error.message))
        else:
            self.accept()


def open_save_dialog(parent: QDialog, file: str, kinds: str, chosen: Callable[[Path], None]) -> None:
    """Ask where to save, over another dialog and starting in the home folder. Call `chosen` with the path."""
    picker = QFileDialog(parent, parent.windowTitle(), str(Path.home() / file), kinds)
    picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    picker.setDefaultSuffix(Path(file).suffix)
    picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    picker.fileSelected.connect(lambda path: chosen(Path(path)))
    picker.open()
