import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from qtboard import load_regime
from qtboard.match.players import Level, Lineup, Player
from qtboard.play.drills import drills_folder
from qtboard.replay.autosave.recovery import recent_matches
from qtboard.replay.recording import Recording
from qtboard.ui.people import drill_controller
from qtboard.ui.people.drill_bar import DrillBar
from qtboard.ui.people.drills_dialog import DrillsDialog
from tests.shuffleboard.matches import OFF, ONE, THREE, TWO
from tests.ui.dialogs.test_players import players_page
from tests.ui.docks.regime_helpers import Key, click, slide_to
from tests.ui.time_helpers import menu_item, run_for


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(drill_controller, "VERDICT_TIME", 0)


def play_tries(qtbot, window, *stops):
    for number, stop in enumerate(stops, 1):
        qtbot.waitUntil(lambda number=number: window.controller.try_number == number, timeout=60_000)
        slide_to(window, stop)


def choose(window):
    menu_item(window, "Drills and Puzzles…").trigger()
    return next(dialog for dialog in window.findChildren(DrillsDialog) if dialog.isVisible())


def test_13_14_with_the_last_weight_is_drilled_and_its_progress_outlasts_a_restart(open_window, qtbot):
    scenario = {"match": {"scores": {"red": 13, "blue": 14}, "hammer": "red", "in_hand": {"red": 1, "blue": 0}}}
    scenario["weights"] = [{"side": "red", "x": ONE, "y": 0.2}]
    regime = load_regime("knock-off", {"surface": {"shape": "flat"}})
    match = Recording.begin(regime, Lineup(blue=Player(level=Level.CLUB)), scenario)
    window = open_window(recording=match)
    menu_item(window, "Drill This Position").trigger()
    play_tries(qtbot, window, TWO, OFF, THREE)
    bar = window.findChild(DrillBar)
    assert (bar.title.text(), bar.goal.text()) == ("Knock-Off at 13–14, 1 in hand", "Win the match in this frame.")
    assert bar.count.text() == "2 of 3" and "to 15" in window.table_area.scoreboard.accessibleDescription()
    click(bar.leave)
    assert window.controller.recording is match and not bar.isVisible()
    window.close()
    assert not recent_matches()

    later = open_window()
    page = players_page(later)
    assert page.subject.currentText() == "Knock-Off at 13–14, 1 in hand" and not page.history.model().rowCount()
    assert page.chart.curve.getData()[1] == pytest.approx([200 / 3])
    dialog = choose(later)
    assert dialog.record.text() == "Last round: 2 of 3."
    click(dialog.start)
    assert later.controller.line.end.state.score == (13, 14)


def test_a_drill_file_of_ones_own_runs_to_its_end_and_a_bad_one_says_why(open_window, qtbot):
    drills_folder().mkdir(parents=True)
    (drills_folder() / "bad.toml").write_text("regime = knock-off\n[goal]\nvalue = deep")
    (drills_folder() / "two.toml").write_text("name = <b>Two\nregime = knock-off\ntries = 2\n[goal]\nvalue = 2")
    window = open_window()
    dialog = choose(window)
    dialog.list.keyboardSearch("   bad")
    assert 'line 3: goal.value is "deep"' in dialog.about.text() and not dialog.start.isEnabled()
    QTest.keyClick(dialog.list, Key.Key_Down)
    QTest.keyClicks(dialog.person.lineEdit(), "Ann")
    click(dialog.start)
    play_tries(qtbot, window, ONE, TWO)
    bar = window.findChild(DrillBar)
    assert window.controller.session.paused and (bar.title.text(), bar.count.text()) == ("<b>Two", "1 of 2")
    assert window.table_area.scoreboard.accessibleDescription().endswith("Try 2")
    click(bar.again)
    play_tries(qtbot, window, TWO)
    assert [(each.tries, each.successes) for each in window.records.rounds("Ann")] == [(2, 1), (1, 1)]
    window.file_requested.emit(drills_folder() / "bad.toml")
    assert "goal.value" in window.findChild(QMessageBox).text()


@pytest.mark.parametrize("turned_away", [False, True])
def test_the_next_air_hockey_try_starts_unless_a_dialog_is_open(open_window, qtbot, turned_away):
    drills_folder().mkdir(parents=True)
    (path := drills_folder() / "still.toml").write_text(
        "regime = air-hockey\nposition.puck = {x = 0.6, y = 0}\ngoal = {hold = 0.5, radius = 0.2}"
    )
    window = open_window()
    window.file_requested.emit(path)
    qtbot.waitUntil(lambda: window.controller.ready, timeout=120_000)
    window.controller.resume()
    if turned_away:
        choose(window).activateWindow()
        qtbot.waitUntil(lambda: not window.isActiveWindow())
        window.controller.resume()  # only to finish this try
    run_for(window, 4, frame=0.05)
    qtbot.waitUntil(lambda: window.controller.try_number == 2)
    assert window.findChild(DrillBar).count.text() == "1 of 1" and window.controller.session.paused == turned_away
