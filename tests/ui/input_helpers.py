"""Keys, clicks and answers to dialogs, as a person gives them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit

from tests.ui.mouse_helpers import Pointer


def press(window, *keys):
    """Type keys such as "Ctrl+Z" into whatever has the focus."""
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.keyClick(window.focusWidget() or window, combination.key(), combination.keyboardModifiers())
        QApplication.processEvents()


def click(parent, text):
    [button] = [b for b in parent.findChildren(QAbstractButton) if b.isVisible() and b.text().replace("&", "") == text]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def drag(view, start, *points):
    """Drag through points on the table."""
    pointer = Pointer(view)
    pointer.press(view.pixel_at(*start))
    for point in points:
        pointer.move(view.pixel_at(*point))
    pointer.release(view.pixel_at(*points[-1]))


def dialog_of(window, kind=QDialog):
    QApplication.processEvents()
    return [dialog for dialog in window.findChildren(kind) if dialog.isVisible()][-1]


def come_back(window):
    """No window manager is there to give the window its focus again."""
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    QApplication.processEvents()


def answer(window, text):
    """Press a button of the open dialog, and return what the dialog said."""
    dialog = dialog_of(window)
    said = dialog.text() if hasattr(dialog, "text") and callable(dialog.text) else ""
    click(dialog, text)
    if QApplication.activeModalWidget() is None:
        come_back(window)
    return said


def choose_file(window, path):
    dialog = dialog_of(window, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    if QApplication.activeModalWidget() is None:
        come_back(window)


def said(window):
    return window.table_area.banner.ruling.text()
