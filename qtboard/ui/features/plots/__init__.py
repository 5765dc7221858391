"""Plots of the shot or rally at the playhead."""

from PySide6.QtCore import Qt

from qtboard.phrases import phrase
from qtboard.ui.features.plots.panel import HEIGHT, Plots
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


def plots_of(window: MainWindow) -> Plots:
    plots = window.dock("plots").widget()
    assert isinstance(plots, Plots)
    return plots


def install(window: MainWindow) -> None:
    plots = Plots(window)
    title = window.voice.say(phrase("Plots", "Plots"))
    window.add_dock("plots", title, plots, Qt.DockWidgetArea.BottomDockWidgetArea, HEIGHT)
    window.menus.place(Menu.VIEW, 15, plots.menu.menuAction())
