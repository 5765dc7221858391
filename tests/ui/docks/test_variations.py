"""Branches and notes in the window."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from qtboard.match.players import Side
from qtboard.replay.line import Note
from qtboard.ui.docks.timeline.markers import Glyph
from qtboard.ui.docks.variations import LineComboBox
from qtboard.ui.modes.turn_based.shot_bar import ShotBar
from tests.replay.matches import contents
from tests.ui.input_helpers import answer, click, dialog_of, press, said
from tests.ui.time_helpers import run_for, settle, timeline_of


def show_dock(window):
    window.dock("variations").raise_()
    QTest.qWait(1)
    return window.dock("variations").widget()


def rows(tree):
    return [tree.topLevelItem(index).text(0) for index in range(tree.topLevelItemCount())]


def click_item(tree, item):
    QTest.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=tree.visualItemRect(item).center())
    QTest.qWait(1)


def test_a_variation_is_played_named_switched_promoted_and_deleted(open_match):
    window = open_match()
    controller, panel = window.controller, show_dock(window)
    main, before = controller.line, contents(controller.line)
    press(window, "PgUp", "PgUp")
    parted = controller.moment.time
    click(window.table_area, "Play from Here")
    press(window, "Return")
    settle(window)
    branch = controller.line
    assert branch is not main and contents(main) == before
    assert [(pin.time, pin.glyph) for pin in timeline_of(window).slider.markers if pin.glyph is Glyph.FORK] == [
        (parted, Glyph.FORK)
    ]

    press(window, "F2")
    dialog_of(window).setTextValue("<b>Draw</b> & hide")
    answer(window, "OK")
    assert rows(panel.tree) == ["Main line", "<b>Draw</b> & hide"]
    assert window.findChild(LineComboBox).currentText() == "<b>Draw</b> & hide"
    assert "&lt;b&gt;" in panel.tree.topLevelItem(1).toolTip(0)

    controller.seek(parted + 1)
    press(window, "[")
    assert (controller.line, controller.moment.time) == (main, parted + 1)
    click_item(panel.tree, panel.tree.topLevelItem(1))
    assert controller.line is branch
    click(panel, "Promote")
    assert controller.recording.lines == [branch, main]
    click(panel, "Delete")
    assert "<b>Draw</b> & hide" in answer(window, "Delete")
    assert (controller.recording.lines, controller.line, controller.moment.time) == ([main], main, parted)
    assert not window.findChild(LineComboBox).isVisible()


def test_a_key_takes_a_shot_back_even_in_its_slide_and_lines_it_up_again(open_window):
    window = open_window(overrides={"players": {"first_hammer": "blue"}})
    controller = window.controller
    press(window, "Ctrl+Z")
    assert "no shot" in said(window)
    press(window, "Right", "Right", "Up")
    meant = window.aim_model.delivery
    press(window, "Return")
    run_for(window, 0.5)
    press(window, "Ctrl+Z")
    assert (controller.session.turn, controller.line.end.state.shots, window.aim_model.delivery) == (Side.RED, 0, meant)
    assert [line.end.state.shots for line in controller.recording.lines] == [0, 1]


def test_a_rally_goes_on_from_the_middle_of_its_replay(open_match):
    window = open_match("air-hockey")
    controller, main = window.controller, window.controller.line
    controller.seek(20.3)
    press(window, "Ctrl+B")
    assert controller.session.paused
    press(window, "Space")
    run_for(window, 2.5)
    assert controller.line is not main and 21 < controller.line.duration < 22
    assert main.duration == pytest.approx(45, abs=0.2)


def test_a_note_is_written_found_again_said_and_removed(open_match):
    window = open_match()
    controller, panel = window.controller, show_dock(window)
    controller.seek(7.0)
    press(window, "N")
    QTest.keyClicks(dialog_of(window).text, "<i>too</i> hard")
    answer(window, "OK")
    assert controller.line.notes == [Note(7.0, "<i>too</i> hard")]
    press(window, "Home", "Ctrl+PgDown")
    assert (controller.moment.time, said(window)) == (7.0, "Note: <i>too</i> hard")
    assert window.table_area.banner.ruling.textFormat() is Qt.TextFormat.PlainText

    press(window, "Home")
    click_item(panel.tree, panel.tree.topLevelItem(0).child(0))
    assert controller.moment.time == 7.0
    press(window, "Del")
    assert controller.line.notes == []


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_no_key_has_two_meanings(name, open_window):
    actions = open_window(name).findChildren(QAction)
    keys = Counter(key.toString() for action in actions if action.isVisible() for key in set(action.shortcuts()))
    assert [key for key, count in keys.items() if key and count > 1] == []


def test_an_answer_about_a_line_that_has_gone_deletes_nothing(open_match):
    window = open_match()
    controller, panel = window.controller, show_dock(window)
    press(window, "PgUp", "PgUp")
    click(window.table_area, "Play from Here")
    click(panel, "Delete")
    controller.start_match(controller.moment.regime, controller.lineup)
    lines = list(controller.recording.lines)
    answer(window, "Delete")
    assert controller.recording.lines == lines


@pytest.mark.parametrize("assisted", [False, True])
def test_take_back_keeps_the_way_of_shooting(open_window, assisted):
    window = open_window(overrides={"players": {"first_hammer": "blue"}})
    aim_model = window.aim_model
    aim_model.set_assisted(assisted)
    aim_model.shoot()
    settle(window)
    press(window, "Ctrl+Z")
    assert (aim_model.side, aim_model.assisted) == (Side.RED, assisted)


def test_a_note_with_no_spaces_wraps_in_its_tooltip(open_match):
    window = open_match()
    press(window, "N")
    dialog_of(window).text.setPlainText("w" * 5000)
    dialog_of(window).accept()
    QToolTip.showText(window.pos(), show_dock(window).tree.topLevelItem(0).child(0).toolTip(0))
    (tip,) = (each for each in QApplication.topLevelWidgets() if each.objectName() == "qtooltip_label")
    assert tip.width() < 80 * tip.fontMetrics().horizontalAdvance("w")
    QToolTip.hideText()


def test_the_fields_show_the_numbers_of_the_shot_at_the_playhead(open_window):
    window = open_window(overrides={"players": {"first_hammer": "red"}})
    for speed in (2.25, 2.5):
        window.aim_model.adjust(speed=speed)
        press(window, "Return")
        settle(window)
    window.aim_model.adjust(speed=2.75)
    shown = []
    for key in ("PgUp", "PgUp", "End"):
        press(window, key)
        shown.append(window.findChild(ShotBar).fields["speed"].text())
    assert shown == ["2.500 m/s", "2.250 m/s", "2.750 m/s"]
