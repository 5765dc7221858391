import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QLineEdit, QSlider

from qtboard import load_regime
from qtboard.games.regimes import builtin, builtin_path, regimes_folder
from qtboard.match.players import Lineup, Side
from qtboard.settings.editing import differences
from qtboard.settings.schema import settings_of
from qtboard.ui.dialogs.save_regime import SaveRegimeDialog
from tests.ui.docks.regime_helpers import Dock, Key, click, retype, slide_to, turn_wheel
from tests.ui.time_helpers import menu_item

INCH = 0.0254
RED_STARTS = {"players": {"first_hammer": "blue"}}


@pytest.fixture
def dock(open_window):
    window = open_window(overrides=RED_STARTS)
    window.preferences.set("units", "inches")
    return Dock(window)


def save_as(dock, name):
    dock.press("save")
    dialog = dock.window.findChild(SaveRegimeDialog)
    retype(dialog.name, name)
    QTest.keyClick(dialog.name, Key.Key_Return)


@pytest.mark.parametrize(("regime", "word"), [("knock-off", "frame"), ("corner", "end")])
def test_a_row_says_when_it_applies_in_the_games_own_word(open_window, regime, word):
    assert Dock(open_window(regime)).row("rules.foul_line").when.text() == f"from the next {word}"


def test_the_target_is_out_of_use_while_the_frames_are_fixed(open_window):
    dock = Dock(open_window("baseball"))
    target = dock.row("rules.target")
    assert not target.fields[0].isEnabled() and "Number of frames" in target.when.text()
    dock.enter("rules.frames", "0")
    assert dock.row("rules.target").fields[0].isEnabled()


def test_house_rules_are_built_in_the_dock_saved_and_played_in_a_new_window(open_window):
    dock = Dock(open_window())
    dock.choose("table.size", "12 ft")
    dock.enter("scoring.hanger", "5")
    dock.enter("rules.win_by", "2")
    save_as(dock, "Back room")
    dock.window.close()
    path = regimes_folder() / "back-room.toml"
    changes = {"table.size": "12ft", "scoring.hanger": 5, "rules.win_by": 2}
    assert differences(load_regime(path), builtin("knock-off")) == changes

    window = open_window()
    window.file_requested.emit(path)
    controller, length = window.controller, 128 * INCH
    assert Dock(window).panel.title.lines[0] == "Back room"
    controller.send(controller.game.controls.decide(controller.line.end))  # the choice of hammer

    def frame(scorer, x):
        """One side stops its first weight at x. All the others are short."""
        shot = False
        for _ in range(8):
            counts = controller.session.turn is scorer and not shot
            shot |= counts
            slide_to(window, x if counts else 0.5)
        return controller.line.end.state

    hanger, three, one = length - 0.01, length - 3 * INCH, length - 30 * INCH
    assert frame(Side.RED, hanger).score == (5, 0)
    for scorer, x in [
        (Side.RED, hanger),
        (Side.BLUE, hanger),
        (Side.BLUE, hanger),
        (Side.BLUE, three),
        (Side.BLUE, one),
    ]:
        frame(scorer, x)
    state = frame(Side.RED, hanger)
    assert (state.score, state.winner) == ((15, 14), None)
    state = frame(Side.RED, one)
    assert (state.score, state.winner) == ((16, 14), Side.RED)


@pytest.mark.parametrize("regime", ["corner", "air-hockey"])
def test_every_setting_has_a_named_control_that_fits(open_window, regime):
    window = open_window(regime)
    QTest.qWait(1)
    window.resize(1280, 720)
    page = Dock(window).panel.page
    for group in page.groups[1:]:
        click(group.heading)
    QTest.qWait(50)
    assert window.size().toTuple() == (1280, 720)
    assert page.rows.keys() == settings_of(type(builtin(regime))).keys()
    assert all(row.when.text() and row.badge.text() for row in page.rows.values())
    for kind in (QLineEdit, QComboBox, QSlider, QAbstractButton, QLabel):
        for each in filter(kind.isVisible, page.widget().findChildren(kind)):
            assert each.mapTo(page.viewport(), each.rect().topRight()).x() < page.viewport().width()
            if kind is QLabel:
                assert each.heightForWidth(each.width()) <= each.height(), each.text()
            else:
                assert each.accessibleName() or (kind is QAbstractButton and each.text())


@pytest.mark.pitfall("impossible settings")
@pytest.mark.parametrize(
    ("key", "texts", "reason"),
    [
        ("surface.friction", ("0", "-0.1", "NaN"), "must be from 0.015 to 0.2"),
        ("table.three_line", ("13",), "out of order: it must be less than “2-line”, 12 in"),
        ("surface.crown", ("15",), "nothing could rest"),
    ],
)
def test_an_impossible_edit_is_explained_and_the_old_value_stays(dock, key, texts, reason):
    before, shown = dock.regime, dock.control(key).text()
    for text in texts:
        row = dock.enter(key, text)
        assert row.error.isVisible()
        assert f"“{row.label.text()}”" in row.error.text() and reason in row.error.text()
        assert (dock.regime, row.fields[0].control.text()) == (before, shown)
    assert not dock.panel.buttons["undo"].isEnabled()


@pytest.mark.pitfall("wheel over a field")
def test_the_wheel_over_an_unfocused_field_scrolls_the_dock(dock):
    page, before = dock.panel.page, dock.regime
    for key in ("rules.target", "surface.wax"):
        page.verticalScrollBar().setValue(0)
        turn_wheel(page.rows[key].fields[0].control, -1)
        assert page.verticalScrollBar().value() > 0
    assert dock.regime == before


def test_the_wheel_and_arrows_step_a_focused_field_as_one_edit(dock):
    field = dock.panel.page.rows["rules.target"].fields[0].control
    click(field)
    turn_wheel(field, 2)
    QTest.keyClick(field, Key.Key_Up)
    assert dock.regime.rules.target == 18
    dock.press("undo")
    assert dock.regime.rules.target == 15


@pytest.mark.pitfall("each shot keeps its settings")
def test_an_earlier_shot_keeps_the_wax_that_it_was_played_on(dock):
    controller = dock.window.controller
    slide_to(dock.window, 5.0)
    controller.seek(2.0)
    bodies = controller.moment.bodies.tobytes()
    controller.resume()
    dock.choose("surface.wax", "Fast")
    controller.seek(2.0)
    assert controller.moment.bodies.tobytes() == bodies
    wax = dock.control("surface.wax")
    assert (wax.currentText(), wax.isEnabled()) == ("Medium", False)
    controller.resume()
    assert (wax.currentText(), wax.isEnabled()) == ("Fast", True)


@pytest.mark.pitfall("typing in the dock")
def test_typing_in_the_dock_never_shoots(dock):
    dock.enter("table.length", "20 ft 2 in")
    retype(dock.panel.search, "wax p ")
    QTest.keyClick(dock.panel.search, Key.Key_Return)
    assert dock.regime.table.length == pytest.approx(242 * INCH)
    assert dock.window.controller.line.end.state.shots == 0
    assert not dock.window.controller.session.paused


def test_a_bare_number_is_in_the_units_on_show(dock):
    dock.enter("table.width", "18")
    assert dock.regime.table.width == pytest.approx(18 * INCH)
    click(dock.panel.units)
    assert dock.control("table.width").text() == "0.4572 m"
    dock.enter("table.width", "0.5")
    assert dock.regime.table.width == 0.5


def test_undo_redo_and_reset(dock):
    start = dock.regime
    dock.choose("surface.shape", "Warped")
    dock.enter("surface.crown", "0.2")
    both = dock.regime
    assert dock.control("surface.shape").currentIndex() == -1
    dock.press("undo")
    dock.press("undo")
    assert dock.regime == start
    dock.press("redo")
    dock.press("redo")
    assert dock.regime == both
    click(dock.row("surface.shape").reset)
    assert dock.regime == start
    menu_item(dock.window, "Reset All to the Base").trigger()
    assert dock.regime == builtin("knock-off")


def test_a_change_in_mid_frame_waits_and_says_so(dock):
    slide_to(dock.window, 5.0)
    row, controller = dock.enter("scoring.hanger", "9"), dock.window.controller
    assert row.when.text() == "pending: from the next frame"
    assert controller.line.end.regime.scoring.hanger == 4
    click(dock.panel.notice.button)
    assert controller.line.end.regime.scoring.hanger == 9
    assert not dock.panel.notice.isVisible()


def test_a_change_for_a_new_match_offers_one(dock):
    slide_to(dock.window, 5.0)
    dock.enter("rules.weights_per_side", "6")
    click(dock.panel.notice.button)
    state = dock.window.controller.line.end.state
    assert (state.shots, len(state.weights)) == (0, 12)


def test_the_cross_section_follows_the_shape(dock):
    def middle_over_edge():
        outline = dock.panel.page.readout.section.drawing.shapes[1].points
        return outline[len(outline) // 2][1] - outline[0][1]

    assert middle_over_edge() < 0
    dock.enter("surface.crown", "0.3")
    assert dock.panel.page.readout.isVisible()
    assert middle_over_edge() > 0


def test_search_finds_names_and_then_help(dock):
    def found(text):
        retype(dock.panel.search, text)
        return {key for key, row in dock.panel.page.rows.items() if row.isVisible()}

    assert found("HANGER val") == {"scoring.hanger"}
    assert found("center") == {"rules.foul_line"}
    assert found("handicap") == {
        f"players.{side}_{kind}" for side in ("red", "blue") for kind in ("head_start", "extra_point")
    }
    assert not found("zebra") and dock.panel.page.no_results.isVisible()


def test_another_game_starts_without_the_search(dock):
    dock.row("surface.warp")
    dock.window.controller.start_match(builtin("air-hockey"), dock.window.controller.lineup)
    assert dock.panel.page.rows["air.pressure"].isVisible()


def test_saving_an_opened_file_keeps_its_comments(dock, tmp_path):
    path = tmp_path / "friend.toml"
    path.write_text('base = "corner"\nname = "Friday"\n[rules]\ntarget = 11  # we close early\n')
    dock.window.file_requested.emit(path)
    dock.enter("rules.target", "13")
    dock.press("save")
    assert "target = 13  # we close early" in path.read_text()


def test_saving_never_goes_back_to_a_built_in_file(dock):
    dock.window.file_requested.emit(builtin_path("corner"))
    dock.press("save")
    assert dock.window.findChild(SaveRegimeDialog).isVisible()


def test_a_failed_save_says_why_and_keeps_the_dialog(dock):
    regimes_folder().parent.mkdir(parents=True, exist_ok=True)
    regimes_folder().write_text("a file in the folder's place")
    save_as(dock, "Ours")
    dialog = dock.window.findChild(SaveRegimeDialog)
    assert dialog.isVisible() and "cannot be made a folder" in dialog.error_label.text()


def test_tab_goes_from_the_search_down_the_page(dock):
    QTest.keyClick(dock.window.table_area, Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    names = []
    for _ in range(16):
        QTest.keyClick(QApplication.focusWidget(), Key.Key_Tab)
        names.append(QApplication.focusWidget().accessibleName())
    main = ["Foul line", "Target score", "Wax", "Plank shape"]
    assert [name for name in names if name in main] == main


@pytest.mark.parametrize("text", ["1-1", "9"])
def test_text_half_typed_for_one_game_does_nothing_to_the_next(open_window, text):
    window = open_window("knock-off")
    field = next(f for f in window.dock("regime").findChildren(QLineEdit) if f.accessibleName() == "Target score")
    retype(field, text)
    window.controller.start_match(load_regime("air-hockey"), Lineup())
    window.table_area.setFocus()
    assert window.controller.line.end.requested == load_regime("air-hockey")


def test_a_figure_that_waits_for_a_pending_change_says_what_it_is_until_then(dock):
    figure = dock.panel.page.readout.value_labels[0][1]
    before = figure.text()
    slide_to(dock.window, 6.0)
    dock.choose("table.size", "12 ft")
    assert figure.text() != before
    assert f"Until then: {before}" in figure.toolTip()
    click(dock.panel.notice.button)
    assert figure.toolTip() == ""


def test_a_switch_in_mid_frame_says_at_once_that_part_of_it_needs_a_new_match(dock):
    slide_to(dock.window, 6.0)
    dock.panel.editor.replace_regime(builtin("horse-collar"))
    assert "some need a new match" in dock.panel.notice.note.text()
