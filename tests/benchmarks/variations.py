"""Time and memory of the window with 50 and with 500 variations, each left by a Take Back.

Run with `python -m tests.benchmarks.variations`. Each replay is measured in a new process, in the whole window at
1280 by 720 with the Variations dock in front. Times are CPU time.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.commands import STEP_RATE, Delivery, Shoot, StepRally
from qtboard.match.players import Lineup
from qtboard.replay.format.archive import save
from qtboard.replay.recording import Recording
from qtboard.replay.variations import take_back
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.benchmarks.replay import MEGABYTE, timed
from tests.replay.matches import played
from tests.ui.time_helpers import menu_item

COUNTS = 50, 500
SWITCHES = 9


def record(path, name, count):
    recording, rng = played(name, 45), np.random.default_rng(1)
    while len(recording.lines) <= count:
        take_back(recording)
        if name == "air-hockey":
            targets = np.array([[0.3, 0.0, 0.0], [2.0, 0.0, 0.0]]) + rng.normal(size=(2, 3)) * (0.05, 0.2, 0.0)
            recording.play(StepRally(np.tile(targets, (3 * STEP_RATE, 1, 1))))
        else:
            recording.play(Shoot(recording.line.end.state.turn, Delivery(0.3, 0.0, rng.uniform(2.0, 2.8), 0.0)))
    save(path, recording)


def measure(name, path):
    app, preferences = QApplication([]), Preferences(user_data("preferences.json"))
    preferences.set("layout", "study")
    window = build_window(MatchController(Recording.begin(load_regime(name), Lineup())), preferences)
    window.resize(1280, 720)
    window.show()
    window.dock("variations").raise_()
    app.processEvents()

    def shown(action):
        return timed(lambda: (action(), app.processEvents(), app.processEvents()))

    def open_file():
        window.file_requested.emit(Path(path))

    opening = min(shown(open_file) for _ in range(3))
    switching = statistics.median(shown(menu_item(window, "Next Line").trigger) for _ in range(SWITCHES))
    tracemalloc.start()
    shown(open_file)
    print(json.dumps([opening, switching, tracemalloc.get_traced_memory()[0] / MEGABYTE]))
    window.close()


def main():
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"QTBOARD_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        for name in ("knock-off", "air-hockey"):
            results = []
            for count in COUNTS:
                record(path := Path(folder, f"{count}.qtreplay"), name, count)
                command = sys.executable, "-m", __spec__.name, name, path
                results.append(json.loads(subprocess.check_output(command, env=environment)))
            for label, few, many in zip(("open (s)", "switch (s)", "memory (MB)"), *results, strict=True):
                print(f"{name}, {label}: {few:.3f} at {COUNTS[0]}, {many:.3f} at {COUNTS[1]}, {many / few:.1f} times")


if __name__ == "__main__":
    measure(*sys.argv[1:]) if sys.argv[1:] else main()
