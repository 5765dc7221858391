"""How long a frame and a warm start take, beside a bare Qt window of the same size. It needs a display.

python -m tests.benchmarks.window [REGIME] [WIDTH HEIGHT]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from PySide6.QtWidgets import QApplication, QWidget

SHOTS, STARTS = 6, 5
BARE_START = """
import os
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
os._exit(0)
"""
# The real start, which ends as soon as a shot could be played.
START = """
import os
from qtboard.cli import main
from qtboard.ui.match_controller import MatchController
MatchController.set_ready = lambda *_: os._exit(0)
main([])
"""


def start_time(program):
    times = []
    for _ in range(STARTS + 1):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", program], check=True)
        times.append(time.perf_counter() - began)
    return statistics.median(times[1:])  # the first one fills the caches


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


def bare_frames(app, size):
    window = QWidget()
    show(app, window, size)
    return [timed(app, window.update) for _ in range(300)]


def match_frames(app, regime, size):
    from qtboard import load_regime
    from qtboard.core.folders import user_data
    from qtboard.match.players import Lineup
    from qtboard.replay.recording import Recording
    from qtboard.ui.application import build_window
    from qtboard.ui.match_controller import MatchController
    from qtboard.ui.preferences import Preferences
    from tests.ui.conftest import Clock

    recording = Recording.begin(load_regime(regime, {"players": {"first_hammer": "blue"}}), Lineup(seed=1))
    controller = MatchController(recording, clock=Clock())
    window = build_window(controller, Preferences(user_data("preferences.json")))
    show(app, window, size)
    controller._timer.blockSignals(True)  # the frames come from here; its own would paint each one twice

    def tick():
        controller.clock.now += 1 / 60
        controller.tick()

    frames = []
    for _ in range(SHOTS):
        window.aim_model.adjust(speed=window.aim_model.speeds.edge, spin=20.0)
        window.aim_model.shoot()
        while not controller.session.settled:
            frames.append(timed(app, tick))
    window.close()
    return frames


def main(regime="knock-off", width=1280, height=720):
    size, app = (int(width), int(height)), QApplication([])
    for name, frames in (("bare window", bare_frames(app, size)), ("qtboard", match_frames(app, regime, size))):
        median, worst = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
        print(f"{name:12} frame: median {median:.1f} ms, 99th percentile {worst:.1f} ms, of {len(frames)}")
    for name, program in (("bare window", BARE_START), ("qtboard", START)):
        print(f"{name:12} warm start: {start_time(program):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        main(*sys.argv[1:])
