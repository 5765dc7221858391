"""The base class of the dialogs for computer games and sweeps."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.ui.dialogs.prompts import ask_to_save, safe_file_name
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow

DIALOG_SIZE = QSize(1040, 580)
CHOICE_WIDTH = 26  # characters


class ExperimentDialog(QDialog):
    """A modeless dialog with inputs in `form` on the left, and `results` over a `status` line on the right."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.main_window = window
        self.to_text = window.formatter.format
        self.form = QFormLayout()
        self.results = QVBoxLayout()
        self.status = plain_label(wrap=True)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        self.buttons.rejected.connect(self.reject)
        self._purpose = plain_label(wrap=True)
        self.resize(DIALOG_SIZE.boundedTo(window.screen().availableSize()))
        right, row, column = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        right.addLayout(self.results, 1)
        right.addWidget(self.status)
        row.setSpacing(14)
        row.addLayout(self.form)
        row.addLayout(right, 1)
        column.addWidget(self._purpose)
        column.addLayout(row, 1)
        column.addWidget(self.buttons)
        window.closing.connect(self.reject)

    def set_heading(self, title: str, purpose: str) -> None:
        self.setWindowTitle(title)
        self._purpose.setText(purpose)

    def add_field(self, label: str, field: QWidget) -> None:
        field.setAccessibleName(label.replace("&", ""))
        self.form.addRow(label, field)

    def add_save_button(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.setEnabled(False)
        button.clicked.connect(lambda: slot())
        return button

    def save(self, words: str, suffix: str, write: Callable[[Path], object]) -> None:
        """Ask for a file, suggesting a name made from `words`, and call `write` with its path."""

        def chosen(path: Path) -> None:
            try:
                write(path)
            except InputError as error:
                self.main_window.show_error(error)
            else:
                self.main_window.show_message(phrase("Experiments", "Saved {file}.").format(file=path.name))

        kind = phrase("Experiments", "Pictures") if suffix == ".png" else phrase("Experiments", "Tables of numbers")
        ask_to_save(self.main_window, self.windowTitle(), self.to_text(kind), safe_file_name(words, suffix), chosen)


def narrow_combo_box() -> QComboBox:
    """Return a combo box of a fixed width, whose drop-down list is still as wide as its longest item."""
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(CHOICE_WIDTH)
    return box
