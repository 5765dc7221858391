"""How long the start takes, warm and with an empty cache, beside a bare Qt window. It needs a display.

python -m tests.benchmarks.start [warm] [cold [OTHER_CHECKOUT]]

Each start is a new process, timed from its launch. The programs take turns, so that a busy machine slows all alike.
"""

import compileall
import os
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
    print(sum(os.times()[:4]), flush=True)  # s of CPU, with the children's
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
# Ends when the window has been painted, and the kernels for a person's shot are loaded.
PLAYABLE = """
from qtboard.cli import main
from PySide6.QtCore import QProcess, QTimer
from shiboken6 import isValid
from PySide6.QtWidgets import QApplication, QMainWindow
run, launch, children = QApplication.exec, QProcess.start, []
QProcess.start = lambda child, *arguments: (children.append(child), launch(child, *arguments))
def watch():
    # By what they have and not by name, so that an earlier release can be timed too.
    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    controller = next(each for each in window.children() if hasattr(each, "ready"))
    def check():
        if getattr(controller, "can_shoot", controller.ready) and window.windowHandle().isExposed():
            QApplication.processEvents()
            for child in filter(isValid, children):  # only a child that has ended counts in the CPU time
                child.blockSignals(True)
                child.kill()
                child.waitForFinished()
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
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as child:
            cpu = float(child.stdout.readline())
            return time.perf_counter() - began, cpu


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

    for other in others:
        compileall.compile_dir(f"{other}/qtboard", quiet=1)
    folders = *others, PACKAGE.parent
    compare({str(folder): lambda folder=folder: with_empty_cache(folder) for folder in folders}, COLD_STARTS)


if __name__ == "__main__":
    compileall.compile_dir(PACKAGE, quiet=1)  # as an installation does
    words = sys.argv[1:] or ["warm", "cold"]
    if "warm" in words:
        warm()
    if "cold" in words:
        cold(*words[words.index("cold") + 1 :])
