"""How long the start takes, warm and with an empty cache, beside a bare Qt window. It needs a display, on Unix.

python -m tests.benchmarks.start [warm] [cold [OTHER_CHECKOUT]]

Each start is a new process, timed from its launch. The programs take turns, so that a busy machine slows all alike.
"""

import contextlib
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time

from qtboard.core.folders import PACKAGE

WARM_STARTS, COLD_STARTS = 5, 2
FINISH = """
import os, sys
def finish(*_):
    print(sum(os.times()[:4]), flush=True)  # s of CPU, with that of the children that have ended
    os._exit(0)
"""
BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
finish()
"""
# Ends when the first screen has been painted, and takes input.
FIRST_SCREEN = """
from qtboard.cli import main
from qtboard.ui.startup import Startup
Startup._prepare = finish
main([])
"""
# Ends when the window has been painted, and the kernels for both players' shots are loaded.
PLAYABLE = """
from qtboard.cli import main
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
run = QApplication.exec
def watch():
    window = next(each for each in QApplication.topLevelWidgets() if hasattr(each, "controller"))
    def check():
        if window.controller.ready and window.windowHandle().isExposed():
            QApplication.processEvents()
            finish()
    timer = QTimer(interval=10, timeout=check)
    timer.start()
    return run()
QApplication.exec = staticmethod(watch)
main([sys.argv[1]])
"""


def start(program, *arguments, folder=PACKAGE.parent, **environment):
    """Return the seconds on the clock and of CPU until a program finishes."""
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "QTBOARD_HOME": home, **environment}
        command, began = [sys.executable, "-c", FINISH + program, *arguments], time.perf_counter()
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, process_group=0) as child:
            cpu = float(child.stdout.readline())
            clock = time.perf_counter() - began
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)  # a child may have gone on to the other game
    return clock, cpu


def compare(starts, rounds):
    times = zip(*([run() for run in starts.values()] for _ in range(rounds)), strict=True)
    medians = [[statistics.median(column) for column in zip(*runs, strict=True)] for runs in times]
    for name, (clock, cpu) in zip(starts, medians, strict=True):
        print(f"{name:24}{clock:6.2f} s ×{clock / medians[0][0]:5.2f}   CPU{cpu:6.2f} s ×{cpu / medians[0][1]:5.2f}")


def warm():
    subprocess.run([sys.executable, "-m", "qtboard.cli.precompile"], cwd=PACKAGE.parent, check=True)
    starts = {
        "bare window": lambda: start(BARE),
        "first screen": lambda: start(FIRST_SCREEN),
        "knock-off, playable": lambda: start(PLAYABLE, "knock-off"),
        "air-hockey, playable": lambda: start(PLAYABLE, "air-hockey"),
    }
    compare(starts, WARM_STARTS)


def cold(*others):
    def with_empty_cache(folder):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
            return start(PLAYABLE, "knock-off", folder=folder, QTBOARD_CACHE=cache)

    folders = *others, PACKAGE.parent
    compare({str(folder): lambda folder=folder: with_empty_cache(folder) for folder in folders}, COLD_STARTS)


if __name__ == "__main__":
    words = sys.argv[1:] or ["warm", "cold"]
    if "warm" in words:
        warm()
    if "cold" in words:
        cold(*words[words.index("cold") + 1 :])
