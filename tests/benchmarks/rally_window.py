"""How long a frame of air hockey takes in the first and tenth minutes, beside a bare Qt window. It needs a display.

python -m tests.benchmarks.rally_window [WIDTH HEIGHT]

The pointer plays the club opponent, and the blower is turned every five seconds. A frame is the input, the physics,
the recording and all painting. Processor time leaves out the display server, and other programs on a busy machine.
"""

import math
import os
import sys
import tempfile
import time

import numpy as np
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from qtboard import load_regime
from qtboard.core.folders import user_data
from qtboard.match.players import Level, Lineup, Player
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.benchmarks.window import show
from tests.ui.conftest import Clock

FPS = 60
TURN = 5 * FPS  # frames between turns of the blower


def timed(app, step, *arguments):
    began = time.perf_counter(), time.thread_time()
    step(*arguments)
    app.processEvents()
    app.sync()
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.thread_time() - began[1])


def report(name, frames):
    figures = np.percentile(frames, [50, 99], axis=0).T.ravel()
    print(f"{name:14}" + "".join(f"{figure:10.1f}" for figure in figures))


def open_rally(app, size):
    regime = load_regime("air-hockey", {"rules": {"target": 99, "format": "set"}})
    recording = Recording.begin(regime, Lineup(blue=Player(level=Level.CLUB), seed=1))
    recording.game.compile_kernels()
    window = build_window(MatchController(recording, clock=Clock()), Preferences(user_data("preferences.json")))
    show(app, window, size)
    window.controller.resume()
    window.controller._timer.blockSignals(True)  # the frames come from here; its own would paint each one twice
    return window


def play(window, number, seconds=1 / FPS):
    """Sway in front of the goal, and lunge at a puck that is in the near half."""
    controller, view = window.controller, window.table_area.table_views.main
    controller.clock.now += seconds
    now, (x, y) = controller.clock.now, controller.moment.bodies[0, :2].tolist()
    place = (x, y) if x < 1.0 and math.sin(9 * now) > 0.3 else (0.15, 0.08 * math.sin(3 * now))
    pixel, none = view.pixel_at(*place), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, pixel, pixel, none, none, Qt.KeyboardModifier.NoModifier)
    move.setTimestamp(round(1000 * now))
    QApplication.sendEvent(view.viewport(), move)
    if number % TURN == TURN - 1:
        QTest.keyClick(window.table_area, Qt.Key.Key_Plus if number // TURN % 2 else Qt.Key.Key_Minus)
    controller.tick()


def main(width=1280, height=720):
    size, app = (int(width), int(height)), QApplication([])
    print(f"{'ms':14}{'elapsed':>20}{'processor':>20}\n{'':14}" + f"{'median':>10}{'99th':>10}" * 2)
    bare = QWidget()
    show(app, bare, size)
    report("bare window", [timed(app, bare.update) for _ in range(600)])
    bare.close()
    window = open_rally(app, size)
    for minute in (1, 10):
        while window.controller.line.duration < 60 * (minute - 1):
            assert window.controller.session.moving, "the window has lost the focus"
            for _ in range(10):
                play(window, 0, 0.1)
            app.processEvents()
        frames = [timed(app, play, window, number) for number in range(60 * FPS)]
        assert window.controller.session.moving, "the window has lost the focus"
        report(f"minute {minute}", frames)
        report("  with a turn", frames[TURN - 1 :: TURN])
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        main(*sys.argv[1:])
