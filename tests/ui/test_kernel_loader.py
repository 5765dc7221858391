"""The start, when no kernel is ready."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtTest import QTest

from qtboard.core.folders import PACKAGE
from qtboard.ui import kernel_loader

pytestmark = pytest.mark.pitfall("the first shot after a clean install")

KERNELS_AFTER_WARM_UP = """
import gc, sys
from numba.core.dispatcher import Dispatcher
from qtboard import load_regime
from qtboard.games import game_of
from qtboard.match.players import Level, Lineup, Player
from qtboard.play.agents import play_to_end
from qtboard.replay.recording import Recording

def ready():
    return sum(len(each.signatures) for each in gc.get_objects() if issubclass(type(each), Dispatcher))

regime = load_regime(sys.argv[1])
game = game_of(regime)
game.compile_kernels()
before = ready()
recording = Recording.begin(regime, Lineup(red=Player(level=Level.CHAMPION), blue=Player(level=Level.NOVICE)))
play_to_end(recording, 20.0)
game.readout(regime)
print(before, ready())
"""


def test_the_window_says_so_and_answers_while_another_process_compiles(open_window, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(kernel_loader, "compiled_marker", lambda game: tmp_path / game)
    window = open_window("knock-off", {"players": {"first_hammer": "blue"}})
    controller, warmer = window.controller, kernel_loader.KernelLoader(window.controller)
    window.closing.connect(warmer.stop)
    controller.emit_initial_state()
    qtbot.waitUntil(lambda: warmer.findChild(QProcess).state() == QProcess.ProcessState.Running, timeout=60_000)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert "Getting the engine ready" in window.table_area.banner.hint.text()
    assert controller.line.end.state.shots == 0

    qtbot.waitUntil(lambda: controller.ready, timeout=280_000)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert controller.line.end.state.shots == 1


@pytest.mark.parametrize("regime", ["corner", "air-hockey"])
def test_play_needs_no_kernel_that_the_compile_kernels_left_out(regime):
    command = [sys.executable, "-c", KERNELS_AFTER_WARM_UP, regime]
    before, after = map(int, subprocess.check_output(command, cwd=PACKAGE.parent, text=True).split())
    assert 0 < before == after
