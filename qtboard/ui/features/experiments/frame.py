"""What the dialogs of experiments have in common."""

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

from qtboard.errors import InputError
from qtboard.phrases import phrase
from qtboard.ui.file_dialogs import ask_to_write, file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import plain_label

SIZE = QSize(1040, 580)
CHOICE_WIDTH = 26  # characters


class Experiment(QDialog):
    """Choices go in `form`, on the left, and what comes of them in `results`, over the `status` line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.main = window
        self.say = window.voice.say
        self.form = QFormLayout()
        self.results = QVBoxLayout()
        self.status = plain_label(wrap=True)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        self.buttons.rejected.connect(self.reject)
        self._purpose = plain_label(wrap=True)
        self.resize(SIZE.boundedTo(window.screen().availableSize()))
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

    def describe(self, title: str, purpose: str) -> None:
        self.setWindowTitle(title)
        self._purpose.setText(purpose)

    def add_field(self, label: str, field: QWidget) -> None:
        field.setAccessibleName(label.replace("&", ""))
        self.form.addRow(label, field)

    def add_saver(self, text: str, slot: Callable[[], None]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.setEnabled(False)
        button.clicked.connect(lambda: slot())
        return button

    def save(self, words: str, suffix: str, write: Callable[[Path], object]) -> None:
        def chosen(path: Path) -> None:
            try:
                write(path)
            except InputError as error:
                self.main.complain(error)
            else:
                self.main.tell(phrase("Experiments", "Saved {file}.").format(file=path.name))

        kind = phrase("Experiments", "Pictures") if suffix == ".png" else phrase("Experiments", "Tables of numbers")
        ask_to_write(self.main, self.windowTitle(), self.say(kind), file_name(words, suffix), chosen)


def narrow_box() -> QComboBox:
    """Return a box that a long choice does not widen, though its list is as wide as it needs."""
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(CHOICE_WIDTH)
    return box
