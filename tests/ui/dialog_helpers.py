"""Opens every dock and dialog that the menus lead to."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog, QDockWidget, QFileDialog

from qtboard.ui.dialogs.help_pages import menu_items
from qtboard.ui.menus import Menu


def tour(window):
    """Yield the window with all its docks open, and then each of qtboard's own dialogs while it is open."""
    for dock in window.findChildren(QDockWidget):
        dock.show()
    QApplication.processEvents()
    yield window
    items = [item for title in window.menuBar().actions() for item in menu_items(title)]
    for item in items:
        if item.isEnabled() and ("…" in item.text() or item in window.menus.menu(Menu.HELP).actions()):
            item.trigger()
            QApplication.processEvents()
            for dialog in [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]:
                if not isinstance(dialog, QFileDialog):
                    yield dialog
                dialog.close()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
