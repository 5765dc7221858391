"""The Play and Study layouts."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QTabBar

from qtboard.core.folders import user_data
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.replay.matches import played
from tests.ui.input_helpers import click, press, said
from tests.ui.time_helpers import coach_of, menu_item, plots_of, timeline_of

PLAY_DOCKS = {"regime", "plots", "timeline"}
STUDY_DOCKS = PLAY_DOCKS | {"log", "variations", "what_if"}


@pytest.fixture
def start(qtbot):
    """Return a function that opens the window as the application does, with no layout chosen or reset."""

    def start_(name="knock-off", size=(1280, 720)):
        window = build_window(MatchController(played(name)), Preferences(user_data("preferences.json")))
        qtbot.addWidget(window)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return start_


def open_docks(window):
    return {name for name, entry in window.layouts.docks.items() if entry.dock.isVisible()}


def in_perspective(window):
    return window.table_area.table_views.perspective


def test_a_first_start_is_play_with_most_of_the_window_for_the_table(start):
    window = start(size=(1440, 900))
    views, regime = window.table_area.table_views, window.dock("regime").widget()
    assert views.width() * views.height() >= 0.55 * 1440 * 900
    assert (open_docks(window), in_perspective(window)) == (PLAY_DOCKS, True)
    rows = [row for row in regime.page.rows.values() if row.isVisible()]
    assert [row.key for row in rows] == ["rules.foul_line", "rules.target", "surface.wax", "surface.shape"]
    hidden = regime.search, regime.page.readout.true_scale, timeline_of(window).speed, *(row.badge for row in rows)
    assert not any(widget.isVisible() for widget in hidden)
    assert regime.page.readout.section.isVisible() and not regime.page.verticalScrollBar().maximum()
    assert "Source" in rows[0].label.toolTip()
    speed, spin = (plot.geometry() for plot in plots_of(window).view().plots)
    assert speed.left() == spin.left() < speed.right() < plots_of(window).width()
    assert speed.bottom() < spin.top()


def test_each_layout_remembers_its_docks_and_its_view_and_is_reset_alone(start):
    window = start()
    press(window, "V")
    window.dock("plots").close()
    press(window, "F4")
    assert (open_docks(window), in_perspective(window)) == (STUDY_DOCKS, False)
    press(window, "V")
    window.dock("log").close()
    window.close()

    window = start()
    assert (open_docks(window), in_perspective(window)) == (STUDY_DOCKS - {"log"}, True)
    click(window.menuBar(), "Play")
    assert (open_docks(window), in_perspective(window)) == (PLAY_DOCKS - {"plots"}, False)
    menu_item(window, "Reset Layout").trigger()
    assert open_docks(window) == PLAY_DOCKS
    click(window.menuBar(), "Study")
    assert open_docks(window) == STUDY_DOCKS - {"log"}


def test_a_layout_from_before_there_were_two_opens_as_study(start):
    window = start()
    press(window, "F4")
    window.dock("plots").close()
    stored = bytes(window.saveState(1).toBase64().data()).decode()
    window.close()
    user_data("preferences.json").write_text(json.dumps({"format": 1, "values": {"window.layout": stored}}))
    window = start()
    assert (window.preferences.get("layout", ""), open_docks(window)) == ("study", STUDY_DOCKS - {"plots"})
    press(window, "F4")
    assert open_docks(window) == PLAY_DOCKS


@pytest.mark.parametrize(
    ("keys", "name"), [("F7", "coach"), ("F8", "coach"), ("F9", "coach"), ("Ctrl+I", "what_if"), ("Ctrl+F", "regime")]
)
def test_asking_for_a_tool_of_study_goes_there_and_leaves_play_as_it_was(start, keys, name):
    window = start()
    press(window, keys)
    assert not window.layouts.in_play
    assert not window.dock(name).visibleRegion().isEmpty()
    assert coach_of(window).active == (name == "coach")
    assert window.dock("regime").widget().search.hasFocus() == (name == "regime")
    press(window, "F4")
    assert (open_docks(window), coach_of(window).active) == (PLAY_DOCKS, False)


def test_all_settings_is_a_click_away(start):
    window = start("air-hockey")
    click(window.dock("regime"), "All settings")
    page = window.dock("regime").widget().page
    assert page.readout.isVisible()
    assert all(group.heading.isVisible() for group in page.groups[1:])


def test_rule_numbers_wait_in_the_tooltip_and_in_study(start):
    window = start()
    ruling = next(event for event in window.controller.line.events if event.code == "rests")
    window.controller.seek(ruling.time)
    assert "worth" in said(window)
    assert "rule" not in said(window)
    assert f"(rule {ruling.rule})" in window.table_area.banner.toolTip()
    press(window, "F4")
    assert f"(rule {ruling.rule})" in said(window)


def test_full_screen_in_play_is_the_table_and_the_score_alone(start):
    window = start()
    area = window.table_area
    window.dock("plots").close()
    menu_item(window, "Full Screen").trigger()
    area.banner.clear_message()
    QApplication.processEvents()
    assert (open_docks(window), area.banner.isVisible()) == (set(), False)
    size = area.table_views.size()
    assert size.toTuple() == (window.width(), window.height() - area.scoreboard.height())
    press(window, "Home")  # the menus' keys still work, and the banner comes for its buttons
    assert area.banner.buttons[0].isVisible()
    assert area.table_views.size() == size
    press(window, "F4")
    assert open_docks(window) == STUDY_DOCKS
    press(window, "F4", "Esc")
    assert (window.isFullScreen(), open_docks(window)) == (False, PLAY_DOCKS - {"plots"})
    assert area.banner.y() == area.table_views.geometry().bottom() + 1


def test_no_tab_bar_of_another_layout_is_left_beneath_the_table(open_window):
    window = open_window(preferences={})

    def tab_bars():
        QApplication.processEvents()
        bars = window.findChildren(QTabBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return sum(bar.isVisible() and bar.geometry().intersects(window.rect()) for bar in bars)

    counts = [tab_bars()]
    for _ in range(3):
        press(window, "F4")
        counts.append(tab_bars())
    assert counts == [0, 2, 0, 2]  # Study has two groups of tabs
