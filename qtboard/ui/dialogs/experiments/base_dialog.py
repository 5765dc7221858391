"""The base class of the dialogs for computer games and sweeps."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QPushButton, QVBoxLayout, QWidget

from qtboard.core.phrases import phrase
from qtboard.ui.dialogs.prompts import Button, ButtonRole, ask_to_save, button_box, safe_file_name
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.layouts import Stretch, column, row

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
        self.buttons = button_box(self, Button.Close)
        self.buttons.button(Button.Close).setAutoDefault(False)
        self._purpose = plain_label(wrap=True)
        self.resize(DIALOG_SIZE.boundedTo(window.screen().availableSize()))
        body = row(self.form, Stretch(column(Stretch(self.results), self.status)), spacing=14)
        column(self._purpose, Stretch(body), self.buttons, parent=self)
        window.closing.connect(self.reject)

    def set_heading(self, title: str, purpose: str) -> None:
        self.setWindowTitle(title)
        self._purpose.setText(purpose)

    def add_field(self, label: str, field: QWidget) -> None:
        self.form.addRow(label, named(field, label.replace("&", "")))

    def add_save_button(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = self.buttons.addButton(text, ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.setEnabled(False)
        button.clicked.connect(lambda: slot())
        return button

    def save(self, words: str, suffix: str, write: Callable[[Path], object]) -> None:
        """Ask for a file, suggesting a name made from `words`, and call `write` with its path."""

        def chosen(path: Path) -> None:
            write(path)
            self.main_window.show_message(phrase("Experiments", "Saved {file}.").format(file=path.name))

        kind = phrase("Experiments", "Pictures") if suffix == ".png" else phrase("Experiments", "Tables of numbers")
        ask_to_save(self.main_window, self.windowTitle(), self.to_text(kind), safe_file_name(words, suffix), chosen)


def narrow_combo_box() -> QComboBox:
    """Return a combo box of a fixed width, whose drop-down list is still as wide as its longest item."""
    policy = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
    return QComboBox(sizeAdjustPolicy=policy, minimumContentsLength=CHOICE_WIDTH)
