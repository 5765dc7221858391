"""Renders the first screen's pictures into resources/pictures, with the player's view.

python -m tests.tools.start_pictures
"""

import math
import os
import tempfile

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import shipped, user_data
from qtboard.games.regimes import builtin
from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.players import Lineup, Side
from qtboard.replay.recording import Recording
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from qtboard.ui.start_screen import PICTURE_SIZE
from qtboard.ui.table.camera import Pose
from qtboard.ui.table.camera_path import surface_of
from qtboard.ui.table.table_area import TableArea

QUALITY, OVERSAMPLING = 86, 2
RED, BLUE = Side.RED, Side.BLUE
# Each body's side, its metres from the far end, and its place across as a share of half the width.
BODIES = {
    "knock-off": ((RED, 0.1, -0.45), (BLUE, 0.24, 0.4), (RED, 0.42, 0.05), (BLUE, 0.62, -0.5), (RED, 0.7, 0.45)),
    "corner": ((RED, 0.03, -0.88), (BLUE, 0.2, 0.35), (RED, 0.62, 0.35), (BLUE, 0.4, -0.3)),
    "air-hockey": ((None, 1.5, -0.2),),
}


def pose_for(name, table):
    """Shuffleboard is seen from beside the scoring end, where the weights lie, and a rink as the furniture it is."""
    end = surface_of(table).x1
    return {
        "knock-off": Pose(end - 1.22, 0.36, math.radians(15), 1.3, -0.4, math.radians(27)),
        "corner": Pose(end - 1.4, 0.46, math.radians(18), 1.3, 0.42, math.radians(-22)),
        "air-hockey": Pose(-1.18, 0.95, math.radians(23), 1.22, -1.75, math.radians(39)),
    }[name]


def render(name):
    controller = MatchController(Recording.begin(builtin(name), Lineup(practice=True)))
    area = TableArea(controller, LocaleFormatter(), Preferences(user_data("preferences.json")))
    controller.emit_initial_state()
    surface = surface_of(area.scene.table)
    bodies = tuple(PlacedBody(side, surface.x1 - back, across * surface.y1) for side, back, across in BODIES[name])
    controller.recording.play(PlaceBodies(bodies))
    controller.skip()
    views = area.table_views
    views.setFixedSize(PICTURE_SIZE * OVERSAMPLING)
    area.show()
    QApplication.processEvents()
    views.inset.hide()
    views.player.set_pose(pose_for(name, area.scene.table))
    views.player.grab()  # a camera's first picture is the rougher one for a camera that moves
    return views.player.grab().scaled(PICTURE_SIZE, mode=Qt.TransformationMode.SmoothTransformation)


def main():
    folder = shipped("resources", "pictures")
    folder.mkdir(exist_ok=True)
    for name in BODIES:
        assert render(name).save(str(folder / f"{name}.jpg"), quality=QUALITY)


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        app = QApplication([])
        main()
