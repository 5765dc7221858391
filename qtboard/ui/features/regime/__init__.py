"""The regime dock and the Regime menu, made from the settings schema of whichever game is being played."""

from PySide6.QtCore import Qt

from qtboard.ui.features.regime.actions import RegimeActions
from qtboard.ui.features.regime.dial import Dial
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.panel import RegimePanel
from qtboard.ui.main_window import MainWindow

HEIGHT = 470  # px in a window of 720


def install(window: MainWindow) -> None:
    editor = RegimeEditor(window.director)
    actions = RegimeActions(window, editor)
    panel = RegimePanel(window, editor, actions.regimes, actions.buttons)
    window.add_dock("regime", actions.title, panel, Qt.DockWidgetArea.RightDockWidgetArea, HEIGHT)
    actions.search_requested.connect(panel.start_search)
    window.stage.toolbox.tools.append(Dial(window, editor))
