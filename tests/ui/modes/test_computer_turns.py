import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Level, Lineup, Player
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.modes.turn_based import computer_turns
from tests.ui.docks.fake_coach import coached


def test_only_the_newest_job_is_answered_and_on_the_windows_thread(qtbot):
    owner, gate, ran, answers = QObject(), threading.Event(), [], []
    jobs = JobRunner(owner)

    def done(result):
        answers.append((result, threading.current_thread()))

    jobs.start(lambda: ran.append("running") or gate.wait(30), done)
    qtbot.waitUntil(lambda: bool(ran))
    jobs.start(lambda: ran.append("queued"), done)
    jobs.start(lambda: "newest", done)
    gate.set()
    qtbot.waitUntil(lambda: not jobs.busy)
    jobs.stop()
    assert (ran, answers) == (["running"], [("newest", threading.main_thread())])


@pytest.fixture
def thinking(qtbot, open_window, monkeypatch):
    """Return a window whose computer is in mid-thought, and what lets it finish. Its nth thought is a shot at n m/s."""
    monkeypatch.setattr(computer_turns, "MOVE_DELAY", 0)
    computer, gate, thoughts = Player(level=Level.NOVICE), threading.Event(), []
    recording = coached([2.5], Lineup(red=computer, blue=computer))

    def decide(position):
        thoughts.append(position)
        assert gate.wait(30)
        return Shoot(position.state.turn, Delivery(0.3, 0.0, float(len(thoughts)), 0.0))

    recording.game = replace(recording.game, controls=replace(recording.game.controls, decide=decide))
    window = open_window(recording=recording)
    qtbot.waitUntil(lambda: bool(thoughts))
    yield window, gate.set
    gate.set()


@pytest.mark.parametrize("interrupt", [lambda controller: controller.seek(1.0), lambda controller: controller.pause()])
def test_the_computer_holds_its_shot_until_play_goes_on(qtbot, thinking, interrupt):
    window, finish = thinking
    controller, before = window.controller, window.controller.line.end
    interrupt(controller)
    finish()
    qtbot.wait(50)
    assert controller.line.end is before
    controller.resume()
    qtbot.waitUntil(lambda: controller.line.end is not before)
    assert controller.line.transitions[-1].command.delivery.speed == 2.0


def test_a_thought_from_another_match_is_never_played(qtbot, thinking):
    window, finish = thinking
    window.controller.open(coached([2.5]))
    before = window.controller.line.end
    finish()
    qtbot.wait(50)
    assert window.controller.line.end is before
