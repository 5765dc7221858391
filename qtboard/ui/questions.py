"""A question whose buttons say what they do."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask(parent: QWidget, text: str, answers: Mapping[str, Callable[[], object]], refusal: str) -> None:
    """The first answer is the default. The refusal, which Esc also gives, does nothing."""
    box = QMessageBox(QMessageBox.Icon.Question, "qtboard", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.AcceptRole) for label in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton(refusal, QMessageBox.ButtonRole.RejectRole))

    def answered() -> None:
        for button, act in zip(buttons, answers.values(), strict=True):
            if button is box.clickedButton():
                act()

    box.finished.connect(answered)
    box.open()
