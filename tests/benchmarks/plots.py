"""Frame times of the Study layout at 1280 by 720, beside a bare pair of pyqtgraph plots.

    python -m tests.benchmarks.plots

A frame is a tick or a seek with all the painting that it causes. CPU time is that of the window's thread.
"""

import os
import tempfile
import time

import numpy as np

FRAMES = 150
LONG_RALLY = 600.0  # s
# A goal that the puck can hardly enter, so that one rally lasts for ten minutes.
NARROW_GOAL = {"table": {"goal_width": 0.0826}}


def frame(action):
    from PySide6.QtWidgets import QApplication

    began = time.thread_time(), time.perf_counter()
    action()
    QApplication.processEvents()
    QApplication.processEvents()
    return time.thread_time() - began[0], time.perf_counter() - began[1]


def report(name, times):
    if times:
        figures = np.percentile(times, [50, 95, 100], axis=0).T.ravel()
        print(f"{name:58}{len(times):7}" + "".join(f"{1000 * figure:8.1f}" for figure in figures))


def measure(name, window, actions):
    """Report the frames that keep the time axis apart from those that change it."""
    model, kept, changed = window.dock("plots").widget().model, [], []
    for action in actions:
        span = model.plotted.span
        took = frame(action)
        (kept if model.plotted.span == span else changed).append(took)
    report(name, kept)
    report("  that change the range", changed)


def open_study(recording):
    from qtboard.core.folders import user_data
    from qtboard.ui.application import build_window
    from qtboard.ui.match_controller import MatchController
    from qtboard.ui.preferences import Preferences
    from tests.ui.conftest import STUDY, Clock

    preferences = Preferences(user_data("preferences.json"))
    for key, value in STUDY.items():
        preferences.set(key, value)
    window = build_window(MatchController(recording, clock=Clock()), preferences)
    window.controller._timer.blockSignals(True)  # each frame is ticked here, once
    window.resize(1280, 720)
    window.show()
    frame(window.reset_layout)
    frame(window.dock("plots").widget().view)
    return window


def ticks(window, count):
    def tick():
        window.controller.clock.now += 1 / 60
        window.controller.tick()

    return [tick] * count


def seeks(window, times):
    return [lambda at=at: window.controller.seek(at) for at in times]


def bare_plots():
    import pyqtgraph as pg

    widget, times = pg.GraphicsLayoutWidget(size=(930, 190)), np.linspace(0, 5, 600)
    plots, cursors = [widget.addPlot(), widget.addPlot()], [pg.InfiniteLine(), pg.InfiniteLine()]
    plots[1].setXLink(plots[0])
    for plot, cursor in zip(plots, cursors, strict=True):
        plot.showGrid(True, True)
        plot.addItem(cursor)
        for number in range(3):
            plot.plot(times, np.exp(-times / (number + 1)), pen=pg.mkPen(number, width=2), antialias=True)
    frame(widget.show)
    steps = times[:FRAMES]
    report(
        "Bare pyqtgraph, no table: a cursor moves", [frame(lambda t=t: [c.setPos(t) for c in cursors]) for t in steps]
    )
    report("  the range changes", [frame(lambda t=t: plots[0].setXRange(t, t + 3)) for t in steps[:30]])
    widget.close()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from qtboard.games.regimes import load_regime
    from qtboard.match.commands import Delivery, Shoot
    from qtboard.match.players import Lineup, Player
    from qtboard.play.agents import play_to_end
    from qtboard.replay.recording import Recording
    from tests.replay.matches import played

    app = QApplication(["benchmark"])
    print(f"{'ms a frame, in CPU time and then elapsed':58}{'frames':>7}" + "  median    95 %    most" * 2)
    bare_plots()

    window = open_study(played("knock-off", 45))
    controller, start = window.controller, window.controller.line.duration
    controller.send(Shoot(controller.moment.state.turn, Delivery(0.3, 0.0, 2.95, 0.0, 20.0), exact=True))
    measure("Shuffleboard: a live shot", window, ticks(window, FRAMES))
    measure("  scrubbing", window, seeks(window, np.linspace(0, start, FRAMES)))
    window.dock("plots").widget().hide()
    measure("  scrubbing, with the plots hidden", window, seeks(window, np.linspace(0, start, FRAMES)))
    window.close()

    computers = Lineup(red=Player(level="club"), blue=Player(level="club"), seed=1)
    for minute, until in (("first", 20.0), ("tenth", LONG_RALLY - 20.0)):
        recording = Recording.begin(load_regime("air-hockey", NARROW_GOAL), computers)
        play_to_end(recording, until)
        window = open_study(recording)
        window.controller.session.countdown = 0.0
        age = until - recording.line.passage(until)[0]
        measure(f"Air hockey, {minute} minute, {age:.0f} s into a rally: live", window, ticks(window, 2 * FRAMES))
        measure("  scrubbing", window, seeks(window, np.linspace(until - 20, until, FRAMES)))
        window.close()
    app.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        main()
