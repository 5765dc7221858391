"""The review of air hockey's goals in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from qtboard.match.drawing import Circle, Polygon
from qtboard.match.events import Mark
from qtboard.match.players import Level
from qtboard.ui.docks.coach.goals_page import LANES_LAYER
from qtboard.ui.table.scoresheet_card import ScoresheetCard
from tests.air_hockey.matches import Match
from tests.ui.input_helpers import press
from tests.ui.time_helpers import coach_of, run_for

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def window(open_window):
    """A game that a person lost to the computer, without moving from the goal line."""
    match = Match({"rules.target": 4}, blue=Level.CHAMPION)
    while not match.state.winner:
        match.wait(2)
    return open_window(recording=match.recording)


def test_a_goal_in_the_log_is_explained_and_replayed_slowly(window, qtbot):
    log, page, session = window.dock("log").widget(), coach_of(window).goals_page, window.controller.session
    row = max(row for row, event in enumerate(log.entries) if event.mark is Mark.GOAL)
    log.setTextCursor(cursor := QTextCursor(log.document().findBlockByNumber(row)))
    qtbot.mouseClick(log.viewport(), LEFT, pos=log.cursorRect(cursor).center())
    assert page.isVisible() and page.chosen.goal.time == log.entries[row].time
    assert "in flight." in page.why.text() and "You stood" in page.why.text()
    assert 0 < session.rate < 0.5 and session.time < page.chosen.time
    run_for(window, 5, frame=0.05)
    assert (session.time, session.rate) == (page.chosen.time, 0)
    shapes = window.table_area.scene.shapes(LANES_LAYER)
    assert any(isinstance(shape, Polygon) for shape in shapes)
    assert [(shape.x, shape.y) for shape in shapes if isinstance(shape, Circle)] == [page.chosen.goal.place]
    window.controller.seek(0.5)
    assert not window.table_area.scene.shapes(LANES_LAYER)


def test_the_summary_the_map_and_the_list_of_shots(window, qtbot):
    assert window.findChild(ScoresheetCard).habits.text().startswith("Your costliest habit: ")
    coach = coach_of(window)
    press(window, "F9")
    qtbot.waitUntil(lambda: bool(coach.statistics.pictures))
    QApplication.processEvents()
    view = coach.statistics.pictures[0][0]
    place, time = view.drawing.links[0]
    qtbot.mouseClick(view, LEFT, pos=view.pixel_at(*place).toPoint())
    page = coach.goals_page
    assert page.isVisible() and page.chosen.goal.time == time
    assert page.list.topLevelItemCount() == sum(window.controller.line.end.state.score) >= 4

    qtbot.keyClick(page.all_shots, Qt.Key.Key_Space)
    assert page.list.topLevelItemCount() >= sum(event.code == "shot" for event in window.controller.line.events[:20])
    assert page.chosen.goal.time == time and page.list.currentItem().text(4) == "Goal"
    qtbot.mouseClick(page.list.viewport(), LEFT, pos=page.list.visualItemRect(page.list.topLevelItem(1)).center())
    assert window.controller.moment.time == page.listed[1].time
    assert page.list.currentItem().text(2).endswith(" m/s") and page.list.currentItem().text(3).endswith(" s")
