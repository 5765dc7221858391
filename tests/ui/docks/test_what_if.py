"""A what-if on the table and in the plots."""

import pytest
from PySide6.QtTest import QTest

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.replay.export.clip import Clip
from qtboard.ui.docks.what_if_controller import WhatIfController
from qtboard.ui.export.rendering import OffscreenRenderer, VideoOverlays
from qtboard.ui.table.painting import table_point
from qtboard.ui.table.what_if_overlay import BODIES_LAYER, PATHS_LAYER
from tests.replay.matches import everything
from tests.ui.input_helpers import click, press
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import plot_pixel, plots_of, settle

SLOWING = 0.06 * 9.81  # m/s²


@pytest.fixture
def window(open_window):
    window = open_window(overrides={"surface": {"crown": 0, "friction": 0.06}, "players": {"first_hammer": "blue"}})
    window.controller.send(Shoot(Side.RED, Delivery(0.3, 0.0, 2.2, 0.0), exact=True))
    settle(window)
    press(window, "Ctrl+I")
    return window


def type_in(window, key, text):
    box = window.dock("what_if").widget().fields[key].box
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)
    press(window, "Return")


def ghost_x(window):
    [ghost] = window.table_area.scene.body_items(BODIES_LAYER)
    return table_point(ghost.pos())[0]


def test_a_faster_delivery_is_on_the_table_and_in_the_plots_and_outlasts_the_recorded_one(window):
    before, plots = everything(window.controller.recording), plots_of(window)
    type_in(window, "speed", "20")
    assert ghost_x(window) == pytest.approx(0.3 + 2.64**2 / (2 * SLOWING), abs=0.005)
    assert [path.dashed for path in window.table_area.scene.shapes(PATHS_LAYER)] == [False, True]
    assert "further" in window.dock("what_if").widget().altered.text()

    view = plots.view()
    assert [curve.values["speed"].max() for curve in view.plots[0].shown] == pytest.approx([2.2, 2.64])
    Pointer(view).click(plot_pixel(window, 4.3, 1.5))
    time = plots.model.cursor
    assert time == pytest.approx(4.3, abs=0.03) and window.controller.moment.time < time
    assert ghost_x(window) == pytest.approx(0.3 + 2.64 * time - SLOWING * time**2 / 2, abs=0.005)
    assert everything(window.controller.recording) == before


def test_both_play_together_and_leave_with_live_play(window, qtbot):
    comparison = window.findChild(WhatIfController)
    type_in(window, "speed", "-10")
    click(window.dock("what_if"), "Play Both")
    window.controller.clock.now += 1.0
    qtbot.waitUntil(lambda: window.controller.moment.time == pytest.approx(1.0))
    assert ghost_x(window) == pytest.approx(0.3 + 1.98 - SLOWING / 2, abs=0.002)
    window.controller.clock.now += 60.0
    qtbot.waitUntil(lambda: not comparison.timer.isActive())
    assert not window.controller.session.live
    click(window.table_area, "Back to Live")
    assert not window.table_area.scene.body_items(BODIES_LAYER) and not window.table_area.scene.shapes(PATHS_LAYER)
    assert plots_of(window).model.what_if is None


def test_another_wax_is_kept_as_a_named_variation(window):
    press(window, "Down")
    wax = window.findChild(WhatIfController).changes.settings["surface.wax"]
    click(window.dock("what_if"), "Keep")
    main, kept = window.controller.recording.lines
    assert kept.name.startswith("Wax") and window.controller.line is kept
    assert (kept.end.regime.surface.wax, main.end.regime.surface.friction) == (wax, 0.06)


def test_it_goes_when_its_dock_does(window):
    type_in(window, "speed", "5")
    window.dock("regime").raise_()
    QTest.qWait(1)
    assert not window.table_area.scene.body_items(BODIES_LAYER)


def test_another_blower_follows_the_playhead_from_strike_to_strike(open_match):
    window = open_match("air-hockey")
    window.controller.seek(20.0)
    press(window, "Ctrl+I")
    type_in(window, "air.pressure", "150")
    comparison = window.findChild(WhatIfController)
    first = comparison.shot.recorded.start
    window.controller.seek(40.0)
    assert comparison.shot.recorded.start > first
    assert comparison.rerun.line.end.regime.air.pressure == 150
    assert [piece.body.side for piece in window.table_area.scene.body_items(BODIES_LAYER)] == [None]


def test_an_adjusted_preset_is_not_called_by_its_name(window):
    assert window.dock("what_if").widget().fields["surface.shape"].control.currentText() == "As played: Custom"


def test_a_change_of_place_is_typed_in_the_units_on_show(window):
    window.preferences.set("units", "inches")
    type_in(window, "y", "2")
    assert window.findChild(WhatIfController).changes.delivery_change.y == pytest.approx(0.0508)


def test_any_setting_of_the_weights_can_be_added_and_two_falls_are_not_compared(window):
    panel = window.dock("what_if").widget()
    panel.another.menu().aboutToShow.emit()
    next(action for action in panel.another.menu().actions() if action.text() == "Friction").trigger()
    type_in(window, "surface.friction", "0.05")
    assert ghost_x(window) == pytest.approx(0.3 + 2.2**2 / (2 * 0.05 * 9.80665), abs=1e-4)
    click(window.table_area, "Back to Live")
    window.controller.send(Shoot(Side.BLUE, Delivery(0.3, 0.15, 3.0, 0.0), exact=True))
    settle(window)
    press(window, "Ctrl+I")
    assert panel.altered.text().endswith("Both fall.")


def test_a_video_has_the_what_ifs_ghost_until_it_stops(window):
    type_in(window, "speed", "20")
    what_if = window.findChild(WhatIfController)
    clip = Clip.of(window.controller.line, what_if.shot.recorded.start, what_if.shot.recorded.last)
    with OffscreenRenderer(
        clip, window.formatter, False, overlays=VideoOverlays(what_if=(what_if.shot, what_if.rerun))
    ) as renderer:
        renderer.render_frame(4.4, 0.0)
        [ghost] = renderer._scene.body_items(BODIES_LAYER)
        assert clip.stop < 4.4 and table_point(ghost.pos())[0] == pytest.approx(
            0.3 + 2.64 * 4.4 - SLOWING * 4.4**2 / 2, abs=0.005
        )
