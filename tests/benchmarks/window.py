"""How long a frame takes, beside a bare Qt window of the same size. It needs a display.

python -m tests.benchmarks.window [WIDTH HEIGHT]
"""

import os
import statistics
import sys
import tempfile
import time
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from qtboard import load_regime
from qtboard.core.folders import user_data
from qtboard.match.players import Level, Lineup, Player
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.ui.conftest import Clock

SHOTS, RALLY_FRAMES = 6, 900


def timed(app, step):
    began = time.perf_counter()
    step()
    app.processEvents()
    app.sync()
    return 1000 * (time.perf_counter() - began)


def show(app, window, size):
    window.resize(*size)
    window.show()
    ready = time.perf_counter() + 1.5
    while time.perf_counter() < ready:
        app.processEvents()


def opened(app, size, regime, lineup):
    """Return a window in Play, as at a first start, and a function that plays one frame."""
    controller = MatchController(Recording.begin(regime, lineup), clock=Clock())
    window = build_window(controller, Preferences(user_data("preferences.json")))
    show(app, window, size)
    controller._timer.blockSignals(True)  # the frames come from here; its own would paint each one twice

    def tick():
        controller.clock.now += 1 / 60
        controller.tick()

    return window, tick


def bare_frames(app, size):
    window = QWidget()
    show(app, window, size)
    return {"bare window": [timed(app, window.update) for _ in range(300)]}


def shot_frames(app, size, name):
    window, tick = opened(app, size, load_regime(name, {"players": {"first_hammer": "blue"}}), Lineup(seed=1))
    view, frames = window.table_area.table_views.player, []
    for shot in range(SHOTS):
        window.aim_model.adjust(y=0.07 * shot - 0.2, speed=window.aim_model.speeds.scoring, spin=20.0)
        window.aim_model.shoot()
        while not window.controller.session.settled:
            camera, took = view.camera, timed(app, tick)
            frames += [took] if view.camera is not camera else []
        window.table_area.table_views.finish_return()
    window.close()
    return {f"{name}, camera moving": frames}


def rally_frames(app, size):
    computer = Player(level=Level.LEAGUE)
    window, tick = opened(app, size, load_regime("air-hockey"), Lineup(red=computer, blue=computer, seed=1))
    frames = {"air-hockey": [], "air-hockey, blower turned": []}
    for frame in range(RALLY_FRAMES):
        if frame % 10:
            frames["air-hockey"].append(timed(app, tick))
        else:
            turn = partial(
                window.table_area.dispatcher.wheel, 1 if frame // 50 % 2 else -1, Qt.KeyboardModifier.NoModifier
            )
            frames["air-hockey, blower turned"].append(timed(app, lambda turn=turn: (turn(), tick())))
    window.close()
    return frames


def main(width=1280, height=720):
    size, app = (int(width), int(height)), QApplication([])
    runs = bare_frames(app, size) | shot_frames(app, size, "knock-off") | shot_frames(app, size, "corner")
    for name, frames in (runs | rally_frames(app, size)).items():
        median, worst = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
        print(f"{name:28} median {median:5.1f} ms, 99th percentile {worst:5.1f} ms, of {len(frames)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        main(*sys.argv[1:])
