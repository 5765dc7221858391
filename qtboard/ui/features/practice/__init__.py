"""Practice: any position, shot again and again, and saved as a scenario."""

from qtboard.match.commands import Delivery
from qtboard.match.stretch import Checkpoint
from qtboard.replay.practice import Drill
from qtboard.ui.features.practice.bar import PracticeBar
from qtboard.ui.features.practice.carrying import Carrier
from qtboard.ui.features.practice.ground import Ground
from qtboard.ui.features.practice.menu import PracticeMenu
from qtboard.ui.main_window import MainWindow


def practise(window: MainWindow, position: Checkpoint, delivery: Delivery | None = None) -> None:
    """Open a position in practice, with a delivery lined up. The match that was on the table can be gone back to."""
    Ground.of(window).open(Drill.of(position, delivery))


def install(window: MainWindow) -> None:
    ground = Ground.of(window)
    carrier = Carrier(window, ground)
    window.stage.toolbox.tools += [carrier, ground.launcher]
    window.stage.add_bar(PracticeBar(window, ground, carrier, PracticeMenu(window, ground, carrier)))
