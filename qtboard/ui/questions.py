"""A question box with a labelled button for each answer."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

D = TypeVar("D", bound=QDialog)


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
