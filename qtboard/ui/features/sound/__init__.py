"""Sound that follows the physics. It is all computed: there are no recordings."""

from qtboard.ui.features.sound.foley import Foley
from qtboard.ui.main_window import MainWindow


def install(window: MainWindow) -> None:
    Foley(window)
