"""The start, when no kernel is ready."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtboard.core.folders import PACKAGE
from qtboard.games import game_named
from qtboard.games.precompile import Part
from qtboard.ui import kernel_loader

pytestmark = pytest.mark.pitfall("the first shot after a clean install")

SLOW_CHILD = """
import os, sys, time
print(3, 40, flush=True)
while not os.path.exists(sys.argv[1]):
    time.sleep(0.01)
"""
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


@pytest.fixture
def compiling(open_window, monkeypatch, tmp_path):
    """Return a function that opens a window whose kernels a child is compiling, until `finish` is called."""
    game_named("shuffleboard").compile_kernels()
    gate = tmp_path / "gate"
    monkeypatch.setenv("QTBOARD_CACHE", str(tmp_path / "cache"))  # only the markers follow this
    monkeypatch.setattr(kernel_loader, "command_for", lambda part: [sys.executable, "-c", SLOW_CHILD, str(gate)])
    monkeypatch.setattr(kernel_loader, "GAMES", ("shuffleboard",))
    loader = kernel_loader.KernelLoader()

    def open_(**options):
        window = open_window("knock-off", {"players": {"first_hammer": "blue"}}, **options)
        loader.hold_play(window.controller)
        window.controller.emit_initial_state()
        return window, gate.touch

    yield open_
    loader.stop()


def test_the_window_shows_the_progress_and_answers_while_another_process_compiles(compiling, qtbot):
    window, finish = compiling()
    controller = window.controller
    qtbot.waitUntil(lambda: controller.compile_progress == (3, 40), timeout=60_000)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert "Getting the engine ready" in window.table_area.banner.hint.text()
    assert controller.line.end.state.shots == 0

    finish()
    qtbot.waitUntil(lambda: controller.ready, timeout=60_000)
    assert controller.compile_progress is None
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert controller.line.end.state.shots == 1


def test_a_person_lines_up_meanwhile_with_no_kernel_and_keeps_that_aim(compiling, qtbot, monkeypatch):
    window, finish = compiling(preferences={})
    view, aim_model = window.table_area.table_views.inset, window.aim_model
    with monkeypatch.context() as patch:
        patch.setattr("qtboard.physics.plank.simulator.run_shots", None)
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.pixel_at(6.0, 0.15).toPoint())
        window.grab()
    assert aim_model.target == pytest.approx((6.0, 0.15), abs=0.01)

    finish()
    qtbot.waitUntil(lambda: window.controller.ready, timeout=60_000)
    assert aim_model.target == pytest.approx((6.0, 0.15), abs=0.01)


def test_a_scenario_that_is_opened_meanwhile_keeps_its_speed(compiling, qtbot, tmp_path):
    window, finish = compiling(preferences={})
    qtbot.waitUntil(lambda: window.controller.compile_progress == (3, 40), timeout=60_000)
    shot = '{"side": "red", "x": 0.3, "y": 0, "speed": 1.25, "angle": 0, "spin": 0}'
    (path := tmp_path / "shot.json").write_text(f'{{"regime": {{"base": "knock-off"}}, "shot": {shot}}}')
    window.file_requested.emit(path)
    finish()
    qtbot.waitUntil(lambda: window.controller.ready, timeout=60_000)
    assert window.aim_model.delivery.speed == 1.25


def test_a_person_can_shoot_before_the_computers_search_is_compiled(compiling, qtbot, monkeypatch):
    slow = kernel_loader.command_for
    monkeypatch.setattr(
        kernel_loader, "command_for", lambda part: slow(part) if part.name == "search" else [sys.executable, "-c", ""]
    )
    window, _ = compiling()
    qtbot.waitUntil(lambda: window.controller.can_shoot, timeout=60_000)
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)
    assert (window.controller.line.end.state.shots, window.controller.ready) == (1, False)


def test_kernels_that_a_marker_promised_and_the_cache_lacks_are_compiled_again(
    open_window, qtbot, monkeypatch, tmp_path
):
    game_named("shuffleboard").compile_kernels()
    started = []
    monkeypatch.setattr(Part, "marker", tmp_path)
    monkeypatch.setattr(Part, "load", lambda part: part.name != "engine")
    monkeypatch.setattr(kernel_loader, "command_for", lambda part: started.append(part) or [str(tmp_path / "absent")])
    controller, loader = open_window().controller, kernel_loader.KernelLoader()
    loader.hold_play(controller)
    assert not controller.ready
    qtbot.waitUntil(lambda: controller.ready, timeout=60_000)  # even though the child could not start
    loader.stop()
    assert started == [Part("shuffleboard", "engine")]


@pytest.mark.parametrize("regime", ["corner", "air-hockey"])
def test_play_needs_no_kernel_that_the_compile_kernels_left_out(regime):
    command = [sys.executable, "-c", KERNELS_AFTER_WARM_UP, regime]
    before, after = map(int, subprocess.check_output(command, cwd=PACKAGE.parent, text=True).split())
    assert 0 < before == after
