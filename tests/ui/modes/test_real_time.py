"""Air hockey in the window, with real mouse and key events."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from qtboard.match.commands import RefereeCall
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Player, Side
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import run_for

Key = Qt.Key
ALONE = Lineup(blue=Player(level="novice"), seed=1)
PIXEL = 0.006  # m, at most


def started(open_window, lineup=None, server=Side.RED):
    window = open_window("air-hockey", lineup=lineup)
    window.controller.send(RefereeCall("palming", server.other))
    view = window.table_area.table_views.main
    Pointer(view).click(view.pixel_at(0.2, 0.0))
    run_for(window, 1.6)
    assert window.controller.session.moving and not window.controller.session.countdown
    return window


def point(window, x, y, seconds=0.3):
    view = window.table_area.table_views.main
    Pointer(view).move(view.pixel_at(x, y))
    run_for(window, seconds)


def hold(window, seconds, *keys):
    for key in keys:
        QTest.keyPress(window.windowHandle(), key)
    run_for(window, seconds)
    for key in keys:
        QTest.keyRelease(window.windowHandle(), key)


def place_of(window, row):
    return tuple(window.controller.moment.bodies[row, :2].tolist())


def codes(window, mark):
    return [(event.code, event.side) for event in window.controller.line.events if event.mark is mark]


def wheel(window, eighths):
    viewport, at = window.table_area.table_views.main.viewport(), QPointF(100, 100)
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(viewport, QWheelEvent(at, at, QPoint(), QPoint(0, eighths), *plain))


def test_the_mallet_follows_the_pointer_scores_and_the_goal_can_be_scrubbed(open_window):
    window = started(open_window)
    hold(window, 0.25, Key.Key_Up)
    point(window, 0.4, 0.0)
    assert place_of(window, 1) == pytest.approx((0.4, 0.0), abs=PIXEL)
    assert place_of(window, 2)[1] == pytest.approx(0.4, abs=0.02)
    point(window, 0.7, 0.0, 0.5)
    assert window.table_area.scoreboard.display.sides[0].points == 1
    goal = next(event for event in window.controller.line.events if event.mark is Mark.GOAL)
    window.controller.seek(goal.time - 0.01)
    assert window.table_area.scoreboard.display.sides[0].points == 0


@pytest.mark.pitfall("release outside the view")
def test_the_mallet_holds_still_while_the_pointer_is_away(open_window):
    window = started(open_window)
    point(window, 0.3, 0.3)
    view = window.table_area.table_views.main
    pointer = Pointer(view)
    pointer.move(QPointF(view.width() + 100, 100))
    run_for(window, 0.3)
    assert place_of(window, 1) == pytest.approx((0.3, 0.3), abs=PIXEL)
    # Again with the button down, and let go out there.
    pointer.press(view.pixel_at(0.3, 0.3))
    pointer.move(QPointF(view.width() + 100, 100))
    pointer.release(QPointF(view.width() + 100, 100))
    run_for(window, 0.3)
    assert place_of(window, 1) == pytest.approx((0.3, 0.3), abs=PIXEL)
    point(window, 0.1, -0.3)
    assert place_of(window, 1) == pytest.approx((0.1, -0.3), abs=PIXEL)


@pytest.mark.pitfall("switching windows in mid-drag")
def test_losing_the_focus_pauses_lets_go_of_keys_and_resuming_counts_down(open_window):
    window = started(open_window)
    controller = window.controller
    QTest.keyPress(window.windowHandle(), Key.Key_Up)
    QApplication.sendEvent(window, QEvent(QEvent.Type.WindowDeactivate))
    window.table_area.clearFocus()
    paused_at, blue = controller.line.duration, place_of(window, 2)
    run_for(window, 1)
    Pointer(window.table_area.table_views.main).click(window.table_area.table_views.main.pixel_at(0.2, 0.0))
    run_for(window, 1.4)
    assert controller.line.duration == paused_at
    run_for(window, 0.5)
    assert controller.line.duration > paused_at and place_of(window, 2) == pytest.approx(blue)


@pytest.mark.pitfall("typing in the dock")
def test_typing_in_the_dock_moves_no_mallet_and_calls_nothing(open_window):
    window = started(open_window)
    search = next(field for field in window.dock("regime").findChildren(QLineEdit) if field.placeholderText())
    search.setFocus()
    before, known = place_of(window, 2), len(window.controller.line.events)
    hold(window, 0.3, Key.Key_W, Key.Key_A, Key.Key_T, Key.Key_Minus, Key.Key_Space)
    assert search.text() == "wat- "
    assert place_of(window, 2) == pytest.approx(before) and len(window.controller.line.events) == known


def test_a_click_places_one_s_own_serve_and_enter_the_keys(open_window):
    window = started(open_window)
    view = window.table_area.table_views.main
    Pointer(view).press(view.pixel_at(0.5, 0.3))
    run_for(window, 0.1)
    Pointer(view).release(view.pixel_at(0.5, 0.3))
    run_for(window, 0.3)
    assert place_of(window, 0) == pytest.approx((0.5, 0.3), abs=PIXEL)
    window.controller.send(RefereeCall("palming", Side.RED))
    run_for(window, 1.1)
    served = place_of(window, 0)
    Pointer(view).click(view.pixel_at(2.0, 0.3))
    assert place_of(window, 0) == served
    hold(window, 0.02, Key.Key_Return)
    assert place_of(window, 0) == pytest.approx(place_of(window, 2))


def test_each_person_has_a_key_that_tilts_the_mallet(open_window):
    window = started(open_window)
    QTest.keyPress(window.windowHandle(), Key.Key_F)
    point(window, 0.65, 0.05, 1.2)
    hold(window, 0.45, Key.Key_Q, Key.Key_Left)
    assert codes(window, Mark.FOUL)[1:] == [("topping", Side.RED), ("topping", Side.BLUE)]


def test_a_person_alone_may_use_the_keys_and_call_a_time_out(open_window):
    window = started(open_window, ALONE)
    hold(window, 0.25, Key.Key_S)
    run_for(window, 0.3)
    assert place_of(window, 1) == pytest.approx((0.2, -0.4), abs=0.02)
    hold(window, 0.1, Key.Key_T)
    assert codes(window, Mark.RULING) == [("time_out", Side.RED)]


def test_the_wheel_and_keys_turn_the_blower_and_one_burst_is_one_mark(open_window):
    window = started(open_window, ALONE)
    controller = window.controller
    for _ in range(12):
        wheel(window, -120)
        run_for(window, 0.02)
    assert controller.moment.regime.air.pressure == 0
    assert len(codes(window, Mark.REGIME)) == 1
    run_for(window, 1.1)
    off = controller.line.duration
    run_for(window, 0.1)
    for _ in range(10):
        hold(window, 0.02, Key.Key_Plus)
    assert controller.moment.regime.air.pressure == 400
    for _ in range(4):
        wheel(window, 30)  # a touchpad
    assert controller.moment.regime.air.pressure == 480
    controller.seek(off)
    assert controller.moment.regime.air.pressure == 0
