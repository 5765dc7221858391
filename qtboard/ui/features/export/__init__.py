"""The Export menu: numbers as CSV, pictures as PNG, and a shot or rally as MP4."""

from qtboard.ui.features.export.menu import ExportMenu
from qtboard.ui.main_window import MainWindow


def install(window: MainWindow) -> None:
    ExportMenu(window)
