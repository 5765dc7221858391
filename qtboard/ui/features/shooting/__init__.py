"""How a person delivers a weight: by pull, flick or keys, with the aids that show where it would go."""

from qtboard.ui.features.shooting.aids import Aids
from qtboard.ui.features.shooting.bar import ShotBar
from qtboard.ui.features.shooting.gauge import Gauge
from qtboard.ui.features.shooting.keys import ShotKeys
from qtboard.ui.features.shooting.pointer import ShotPointer
from qtboard.ui.main_window import MainWindow


def install(window: MainWindow) -> None:
    stage = window.stage
    pointer = ShotPointer(stage)
    stage.toolbox.fallbacks += [pointer, ShotKeys(stage.stance)]
    Aids(window)
    Gauge(stage, pointer)
    stage.add_bar(ShotBar(window))
