"""Saving, opening, recovering and exporting in the window."""

import csv
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QMenu

from qtboard.replay.autosave import recovery
from qtboard.replay.format import archive
from qtboard.ui.application import build_window
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.export.menu import ExportProgressDialog
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.replay.matches import begin, everything, played
from tests.ui.input_helpers import answer, choose_file, dialog_of, press, said
from tests.ui.time_helpers import menu_item, settle


def shoot(window):
    press(window, "Return")
    settle(window)


def test_a_match_is_saved_played_on_and_opened_again_from_the_recent_list(open_match, tmp_path):
    window, path = open_match(), tmp_path / "Tom & Jo [*].qtreplay"
    assert window.isWindowModified()
    press(window, "Ctrl+S")
    choose_file(window, path)
    saved = everything(window.controller.recording)
    assert everything(archive.load(path)) == saved
    assert not window.isWindowModified()
    shoot(window)
    assert window.isWindowModified()

    recent = next(menu for menu in window.findChildren(QMenu) if menu.title() == "Open &Recent")
    recent.aboutToShow.emit()
    assert "Tom && Jo" in recent.actions()[0].text()
    recent.actions()[0].trigger()
    assert everything(window.controller.recording) == saved
    [left] = recovery.recent_matches()
    assert left.summary.duration > window.controller.line.duration


def test_files_open_by_menu_and_by_dropping_and_a_bad_one_changes_nothing(open_window, qtbot, tmp_path):
    window = open_window()
    for name in ("corner", "air-hockey"):
        archive.save(tmp_path / f"{name}.qtreplay", played(name))
    press(window, "Ctrl+O")
    choose_file(window, tmp_path / "corner.qtreplay")
    assert everything(window.controller.recording) == everything(played("corner"))

    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "air-hockey.qtreplay")])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    with qtbot.waitSignal(window.controller.match_changed):
        for event in (QDragEnterEvent(QPointF(400, 250), *rest), QDropEvent(QPointF(400, 250), *rest)):
            QApplication.sendEvent(window.windowHandle(), event)
    shown = window.controller.recording
    assert everything(shown) == everything(played("air-hockey"))

    (tmp_path / "cut.qtreplay").write_bytes((tmp_path / "corner.qtreplay").read_bytes()[:5000])
    window.file_requested.emit(tmp_path / "cut.qtreplay")
    assert "cut off" in answer(window, "OK")
    assert window.controller.recording is shown


def test_a_file_of_a_game_that_has_to_warm_up_can_then_be_studied(open_window, tmp_path):
    archive.save(tmp_path / "a.qtreplay", played("air-hockey"))
    window = open_window()
    window.controller.match_changed.connect(lambda: setattr(window.controller, "ready", False))  # as the Warmer does
    window.file_requested.emit(tmp_path / "a.qtreplay")
    practise = menu_item(window, "Practise This Position")
    assert not practise.isEnabled()
    window.controller.set_ready(True)
    assert practise.isEnabled()


def test_saving_over_another_windows_changes_asks_first(open_window, tmp_path):
    archive.save(path := tmp_path / "a.qtreplay", played("knock-off", 6))
    window = open_window()
    window.file_requested.emit(path)
    shoot(window)
    archive.save(path, played("corner"))
    theirs = path.read_bytes()
    press(window, "Ctrl+S")
    assert "Another window" in answer(window, "Cancel")
    assert path.read_bytes() == theirs


def test_the_next_start_offers_the_match_that_a_crash_cut_short(open_window, qtbot, home, tmp_path, monkeypatch):
    """A copy of the user's folder is what a crash would leave: the journal, and no lock on it."""
    crashed = open_window(recording=played("knock-off", 6))
    shoot(crashed)
    crashed.findChild(DocumentController).keeper.flush()
    shutil.copytree(home, tmp_path / "after")
    crashed.close()
    monkeypatch.setenv("QTBOARD_HOME", str(tmp_path / "after"))
    window = build_window(MatchController(begin("corner")), Preferences(tmp_path / "preferences.json"))
    qtbot.addWidget(window)
    window.show()
    assert "Ann against Bo" in answer(window, "Carry On")
    assert everything(window.controller.recording) == everything(crashed.controller.recording)


def test_a_match_that_was_left_is_among_the_earlier_matches(open_match):
    window = open_match()
    left = everything(window.controller.recording)
    window.controller.open(begin("corner"))
    press(window, "Ctrl+Shift+O")
    answer(window, "Open")
    assert everything(window.controller.recording) == left


def test_when_nothing_can_be_written_the_window_says_so_and_asks_before_quitting(open_window, home, qtbot, tmp_path):
    home.mkdir(exist_ok=True)
    (home / "autosave").write_text("a file where the folder should be")
    window = open_window(overrides={"players": {"first_hammer": "blue"}})
    shoot(window)
    window.findChild(DocumentController).keeper.flush()
    assert "still in memory" in answer(window, "OK")
    assert not window.close()
    assert "will be lost" in answer(window, "Save As…")
    choose_file(window, tmp_path / "rescued.qtreplay")
    assert window.close()
    assert archive.load(tmp_path / "rescued.qtreplay").line.end.state.shots == 1


def export(window, text, path):
    menu_item(window, text).trigger()
    choose_file(window, path)


def test_a_shot_is_exported_as_numbers_and_pictures(open_match, qtbot, tmp_path):
    window = open_match()
    window.controller.seek(10.0)
    start, stop = window.controller.line.passage(10.0)
    for text, name in {
        "Shot or Rally as CSV…": "states.csv",
        "The Match's Events as CSV…": "events.csv",
        "The Match's Shots as CSV…": "shots.csv",
        "Table as PNG…": "table.png",
    }.items():
        export(window, text, tmp_path / name)
        qtbot.waitUntil(lambda name=name: name in said(window))
    states, events, shots = (
        list(csv.DictReader((tmp_path / f"{name}.csv").read_text().splitlines()))
        for name in ("states", "events", "shots")
    )
    assert "x (m)" in states[0]
    assert [float(states[at]["time (s)"]) for at in (0, -1)] == pytest.approx([start, stop], abs=1e-5)
    assert [row["time (s)"] for row in shots] == [row["time (s)"] for row in events if row["kind"] == "start"]
    assert QImage(str(tmp_path / "table.png")).width() == 2560
    export(window, "Table as PNG…", tmp_path / "table.svg")
    assert "must end in .png" in answer(window, "OK") and not (tmp_path / "table.svg").exists()


def test_a_video_shows_its_progress_and_can_be_cancelled(open_match, qtbot, tmp_path):
    pytest.importorskip("av")
    window = open_match()
    (folder := tmp_path / "videos").mkdir()
    export(window, "Shot or Rally as Video…", folder / "a.mp4")
    progress = dialog_of(window, ExportProgressDialog)
    qtbot.waitUntil(lambda: progress.bar.value() > 0)
    answer(window, "Cancel")
    assert list(folder.iterdir()) == []
