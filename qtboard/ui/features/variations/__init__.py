"""Variations and notes: their items in the Replay menu, their dock, and their marks on the timeline."""

from PySide6.QtCore import Qt

from qtboard.phrases import phrase
from qtboard.ui.features.timeline import timeline_of
from qtboard.ui.features.variations.branching import Branching
from qtboard.ui.features.variations.chooser import LineChooser
from qtboard.ui.features.variations.notes import Notes
from qtboard.ui.features.variations.panel import VariationsPanel
from qtboard.ui.main_window import MainWindow


def install(window: MainWindow) -> None:
    branching, notes = Branching(window), Notes(window)
    panel = VariationsPanel(window, branching, notes)
    window.add_dock(
        "variations",
        window.voice.say(phrase("Variations", "Variations")),
        panel,
        Qt.DockWidgetArea.RightDockWidgetArea,
        behind="log",
    )
    timeline_of(window).add_control(LineChooser(window, branching))
