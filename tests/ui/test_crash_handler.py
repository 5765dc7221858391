import sys
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Lineup, Side
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import read_journal
from qtboard.ui import crash_handler
from qtboard.ui.crash_handler import CrashDialog, CrashHandler
from qtboard.version import __version__

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def window(open_window, monkeypatch):
    window = open_window(lineup=Lineup(practice=True))
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    window.findChild(CrashHandler).install_hooks()
    return window


def fail(*_):
    raise ZeroDivisionError("<b>no</b> hammer")


def box_of(window, qtbot):
    qtbot.waitUntil(lambda: bool(window.findChildren(CrashDialog)))
    (box,) = window.findChildren(CrashDialog)
    return box


def shoot(window):
    assert window.controller.send(Shoot(Side.RED, Delivery(0.3, 0.0, 2.5, 0.0)))


def test_an_error_saves_the_match_and_offers_its_details(window, qtbot, home):
    shoot(window)
    QTimer.singleShot(0, fail)
    box = box_of(window, qtbot)
    assert "Your match is saved" in box.message.text()
    assert window.controller.session.paused
    qtbot.mouseClick(box.copy, Qt.MouseButton.LeftButton)
    for part in (__version__, "ZeroDivisionError: <b>no</b> hammer", "in fail"):
        assert part in QGuiApplication.clipboard().text()
    (journal,) = (path for path in recovery.autosave_folder().iterdir() if path.stat().st_size > 200)
    assert read_journal(journal).line.transitions[-1].command == window.controller.line.transitions[-1].command


def test_it_does_not_claim_to_have_saved_when_it_could_not(window, qtbot, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("qtboard.replay.autosave.match_store.MatchStore.write_pending", fail)
        QTimer.singleShot(0, fail)
        assert "could not be saved" in box_of(window, qtbot).message.text()


def test_an_error_on_another_thread_is_shown(window, qtbot):
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    assert "ZeroDivisionError" in box_of(window, qtbot).details.toPlainText()


def test_an_error_in_every_frame_gets_one_box_and_then_a_reminder(window, qtbot, monkeypatch):
    window.controller.moment_changed.connect(fail)
    for _ in range(20):
        window.controller.tick()
    box = box_of(window, qtbot)
    assert box.details.toPlainText().count("Traceback") == 1
    with qtbot.waitSignal(box.destroyed):
        qtbot.keyClick(box, Qt.Key.Key_Escape)
    monkeypatch.setattr(crash_handler, "REMINDER_INTERVAL", 0.0)
    window.controller.tick()
    window.controller.moment_changed.disconnect(fail)
    qtbot.waitUntil(lambda: "again" in window.table_area.banner.ruling.text())
    assert not window.findChildren(CrashDialog)
