"""How well a simulated hand's speed comes through the mouse, and how steadily it shoots beside the computer's levels.

python -m tests.benchmarks.touch

The baseline of each timing figure is the same hand with timestamps of 1 ms, delivered as they happen.
"""

import itertools
import os
import tempfile

import numpy as np
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.players import Level, Lineup
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.ui.conftest import Clock
from tests.ui.hand_trials import hit, launch, scatter, scatter_of_level
from tests.ui.simulated_hand import DELIVERIES, WINDOWS, Mouse, Push

RATES = 125, 1000  # Hz
PHASES = 0.0, 0.003, 0.0071, 0.0124  # s
PUSHES = Push(500.0), Push(800.0, release=0.0), Push(800.0), Push(2000.0)
HAND_SPEEDS = 0.5, 1.0, 2.0, 3.0  # m/s


def report_timing(name, trial, cases):
    print(f"{name}, with Windows' timestamps: worst difference in %")
    for rate in RATES:
        fine = [trial(Mouse(rate), case) for case in cases]
        for delivery in DELIVERIES:
            found = [[trial(Mouse(rate, WINDOWS, delivery, phase), case) for case in cases] for phase in PHASES]
            worst = 100 * np.abs(np.divide(found, fine) - 1).max(axis=0)
            print(f"{rate:6} Hz {delivery:8}" + "".join(f"{figure:7.2f}" for figure in worst), flush=True)


def report_rates(window):
    print("A launch at 125 Hz against 1,000 Hz: worst difference in %, by the time from the peak to the release")
    for release in (-0.032, -0.016, 0.0, 0.016, 0.032, 0.048, 0.064):
        kinds = itertools.product((500.0, 650.0, 800.0, 2000.0), [0.0], (release, release + 0.005), (0.24, 0.32, 0.45))
        pushes = itertools.starmap(Push, kinds)
        speeds = np.array([[launch(window, Mouse(rate), push).speed for rate in RATES] for push in pushes])
        print(f"{1000 * release:6.0f} ms{100 * np.abs(speeds[:, 0] / speeds[:, 1] - 1).max():7.2f}", flush=True)


def report_scatter(window):
    print("Where weights stop: standard deviation in cm, along and across")
    rows = {f"hand of {s:.0%}, {d}°": scatter(window, s, d, 100) for s, d in ((0.06, 2), (0.03, 1))}
    rows |= {level.value: scatter_of_level(window, level) for level in Level}
    for name, (along, across) in rows.items():
        print(f"  {name:16}{100 * along:7.1f}{100 * across:7.1f}")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        app = QApplication([])
        controller = MatchController(Recording.begin(load_regime("knock-off"), Lineup(seed=1)), clock=Clock())
        window = build_window(controller, Preferences(user_data("preferences.json")))
        window.resize(1280, 720)
        window.show()
        app.processEvents()
        report_timing("The launch of four pushes", lambda mouse, push: launch(window, mouse, push).speed, PUSHES)
        report_rates(window)
        report_scatter(window)
        report_timing(f"A hit at {HAND_SPEEDS} m/s", lambda mouse, speed: hit(window, mouse, speed), HAND_SPEEDS)
        window.close()


if __name__ == "__main__":
    main()
