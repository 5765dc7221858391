"""What if: a recorded shot played again with one thing changed, beside the original on the table and in the plots."""

from PySide6.QtCore import Qt

from qtboard.phrases import phrase
from qtboard.ui.features.coach import coach_of
from qtboard.ui.features.what_if.comparison import Comparison
from qtboard.ui.features.what_if.panel import WhatIfPanel
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 10  # of the Analysis menu


def install(window: MainWindow) -> None:
    comparison = Comparison(window)
    panel = WhatIfPanel(window, comparison)
    dock = window.add_dock(
        "what_if",
        window.voice.say(phrase("WhatIf", "What If")),
        panel,
        Qt.DockWidgetArea.RightDockWidgetArea,
        behind="regime",
    )
    dock.visibilityChanged.connect(comparison.set_wanted)
    # The coach's paths are green and dashed too.
    comparison.changed.connect(lambda: coach_of(window).give_way(comparison.shot is not None))

    def open_() -> None:
        dock.show()
        dock.raise_()
        comparison.set_wanted(True)
        comparison.enter()
        panel.focus_first()

    window.menus.add(Menu.ANALYSIS, GROUP, window.voice.say(phrase("WhatIf", "&What If…")), open_, "Ctrl+I")
