"""Delivering a weight with the mouse and the keys."""

import math

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from qtboard.match.commands import Shoot
from qtboard.match.drawing import Circle, Polyline
from qtboard.ui.modes.turn_based.shot_bar import ShotBar
from tests.shuffleboard.matches import BRAKING, INCH, R
from tests.ui.mouse_helpers import Pointer, aim, pull, take_weight
from tests.ui.time_helpers import menu_item, run_for, settle

Key = Qt.Key
FLAT = {"surface": {"shape": "flat"}, "players": {"first_hammer": "blue", "hand": "exact"}}


@pytest.fixture
def window(open_window):
    return open_window("knock-off", FLAT)


def shots(window):
    commands = [transition.command for transition in window.controller.line.transitions]
    return [command.delivery for command in commands if isinstance(command, Shoot)]


def stop_of(delivery):
    return delivery.x + delivery.speed**2 / (2 * BRAKING) * math.cos(delivery.angle)


def press(window, *keys, modifiers=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        QTest.keyClick(window.windowHandle(), key, modifiers)


def test_a_pull_goes_where_it_was_aimed_and_stops_where_the_ring_was(window):
    aim(window, 6.0, 0.15)
    pointer, at, reach = take_weight(window)
    pointer.move(at - QPointF(0.55 * reach, 0))
    ring = next(shape for shape in window.table_area.scene.shapes("aim") if isinstance(shape, Circle) and shape.width)
    pointer.release(at - QPointF(0.55 * reach, 0))
    (shot,) = shots(window)
    assert shot.angle == pytest.approx(math.atan2(0.15, 5.7), abs=1e-3)
    settle(window)
    piece = window.table_area.scene.body_items()[0]
    assert piece.x() / 1000 == pytest.approx(stop_of(shot), abs=1e-5) == ring.x


def test_half_of_a_pull_is_spent_on_the_last_tenth_of_the_plank(window):
    for share in (0.27, 0.75, 1.0):
        pull(window, share)
        settle(window)
    soft, firm, full = map(stop_of, shots(window))
    assert 0.88 * 248 * INCH < soft < 236 * INCH
    assert 248 * INCH - R < firm < 248 * INCH + R
    assert 1.5 * 248 * INCH < full - 0.3 < 2 * 248 * INCH


def test_shift_makes_a_pull_finer(window):
    pointer, at, reach = take_weight(window)
    pointer.move(at - QPointF(0.4 * reach, 0))
    before = window.aim_model.delivery.speed
    pointer.move(at - QPointF(0.4 * reach + 20, 0))
    coarse = window.aim_model.delivery.speed
    pointer.release(at - QPointF(0.4 * reach + 40, 0), Qt.KeyboardModifier.ShiftModifier)
    assert shots(window)[0].speed - coarse == pytest.approx((coarse - before) / 5, rel=0.01)


def test_a_drag_across_places_the_weight_and_does_not_shoot(window):
    pointer, at, _ = take_weight(window)
    pointer.move(at - QPointF(0, 30))
    pointer.release(at - QPointF(0, 400))
    assert (shots(window), window.aim_model.delivery.y) == ([], pytest.approx(10 * INCH - R))


@pytest.mark.pitfall("release outside the view")
def test_a_release_outside_the_view_completes_the_shot(window):
    pointer, at, _ = take_weight(window)
    pointer.move(at - QPointF(50, 0))
    pointer.release(QPointF(-300, at.y()))
    assert len(shots(window)) == 1
    assert not window.table_area.dispatcher.dragging


@pytest.mark.pitfall("switching windows in mid-drag")
@pytest.mark.parametrize("how", ["escape", "switch windows", "back to the start"])
def test_a_pull_can_be_called_off(window, qtbot, how):
    before = window.aim_model.delivery
    pointer, at, _ = take_weight(window)
    pointer.move(at - QPointF(120, 0))
    assert window.aim_model.delivery != before
    if how == "escape":
        press(window, Key.Key_Escape)
    elif how == "switch windows":
        other = QWidget()
        qtbot.addWidget(other)
        with qtbot.waitActive(other):
            other.show()
            other.activateWindow()
    pointer.release(at if how == "back to the start" else at - QPointF(120, 0))
    assert (shots(window), window.aim_model.delivery) == ([], before)


def test_the_wheel_sets_spin(window):
    view = window.table_area.table_views.scoring.viewport()
    at, none = QPointF(50, 50), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    turn = QWheelEvent(at, view.mapToGlobal(at), QPoint(), QPoint(0, 240), *none, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(view, turn)
    pull(window, 0.4)
    assert shots(window)[0].spin == 10


def test_a_shot_from_the_keyboard_alone(open_window):
    window = open_window("knock-off", {"players": {"hand": "exact"}})
    press(window, Key.Key_2)
    first = window.aim_model.delivery
    press(window, Key.Key_W, Key.Key_W, Key.Key_Q, Key.Key_Right)
    aimed = window.aim_model.delivery.angle
    press(window, Key.Key_Up, Key.Key_Return)
    (shot,) = shots(window)
    assert (shot.y, shot.spin, shot.angle - aimed) == pytest.approx((INCH, 5, math.radians(0.1)))
    assert shot.speed > first.speed
    press(window, Key.Key_Space, Key.Key_Space)
    assert window.controller.session.settled


def test_exact_numbers_can_be_typed_and_a_bad_one_is_named(window):
    field = window.findChild(ShotBar).fields["speed"]
    for text in ("2.9", "fast"):
        Pointer(field).click(QPointF(5, 5))
        field.selectAll()
        QTest.keyClicks(field, text)
        press(window, Key.Key_Return)
    assert "“fast” was not taken" in window.table_area.banner.ruling.text()
    assert shots(window) == []
    press(window, Key.Key_Return)
    assert shots(window)[0].speed == 2.9


@pytest.mark.pitfall("typing in the dock")
def test_typing_in_the_dock_never_shoots(window):
    before = window.aim_model.delivery
    for field in [field for field in window.dock("regime").findChildren(QLineEdit) if field.isVisible()][::-1]:
        Pointer(field).click(QPointF(field.rect().center()))
        press(window, Key.Key_W, Key.Key_Space, Key.Key_Left, Key.Key_Return, Key.Key_Return)
    assert (shots(window), window.aim_model.delivery) == ([], before)


@pytest.mark.pitfall("a short weight")
def test_a_short_weight_is_explained(window):
    pull(window, 0.09)
    run_for(window, shots(window)[0].speed / BRAKING + 0.2, frame=0.1)
    assert "Short of the foul line" in window.table_area.banner.ruling.text()
    assert "(rule 6.4.3)" in window.table_area.banner.ruling.text()
    assert window.table_area.table_views.scoring.visible_box.contains(stop_of(shots(window)[0]), 0.0)


@pytest.mark.pitfall("a missed bank")
def test_the_ghost_path_shows_the_bank_and_a_missed_one_is_explained(open_window):
    window = open_window("corner", FLAT)
    path = max(
        (s for s in window.table_area.scene.shapes("aim") if isinstance(s, Polyline)), key=lambda s: len(s.points)
    )
    assert max(y for _, y in path.points) == pytest.approx(10 * INCH - R)
    press(window, Key.Key_R, Key.Key_R, Key.Key_Return)
    settle(window)
    assert window.table_area.banner.ruling.text().startswith("No bank: the rock touched no cushion")


@pytest.mark.pitfall("a shot tried during replay")
def test_a_shot_tried_during_replay_is_explained(window):
    pull(window, 0.4)
    settle(window)
    press(window, Key.Key_Home)
    view = window.table_area.table_views.shooter
    Pointer(view).click(view.pixel_at(0.3, 0.0))
    press(window, Key.Key_Return)
    assert len(shots(window)) == 1
    assert "This is the replay" in window.table_area.banner.ruling.text()


@pytest.mark.parametrize("item", ["Ghost Path", "Stopping Ring"])
def test_each_aid_can_be_switched_off(window, item):
    before = len(window.table_area.scene.shapes("aim"))
    menu_item(window, item).trigger()
    assert len(window.table_area.scene.shapes("aim")) < before


def test_the_shot_clock_runs_out_once(open_window, qtbot):
    settings = {
        "players": {"first_hammer": "blue", "red_head_start": 3},
        "penalties": {"shot_clock": True, "shot_time": 1},
    }
    window = open_window("knock-off", settings)

    def late():
        window.controller.clock.now += 0.1
        return window.controller.moment.state.score == (2, 0)

    qtbot.waitUntil(late, timeout=30_000)
    assert "(rule 6.4.2)" in window.table_area.banner.ruling.text()
    pull(window, 0.4)
    assert len(shots(window)) == 1


def test_the_referee_menu_calls_a_shot_lost(window):
    lost = "Last Shot Lost: Released Past the Line"
    assert not menu_item(window, lost).isEnabled()
    pull(window, 0.4)
    settle(window)
    menu_item(window, lost).trigger()
    assert not window.table_area.scene.body_items()[0].isVisible()
    assert "(rule 8.2.2)" in window.table_area.banner.ruling.text()


@pytest.mark.parametrize("share", [0.09, 0.4, 1.0])
def test_space_skips_to_rest_and_then_to_the_next_turn(window, share):
    pull(window, share)
    press(window, Key.Key_Space)
    assert not window.controller.moment.bodies[0, 2:5].any()
    assert window.aim_model.delivery is None
    press(window, Key.Key_Space)
    assert window.aim_model.side == "blue"


def test_a_proposed_bank_names_its_own_cushion(open_window):
    window = open_window("corner", FLAT)
    window.aim_model.propose(window.aim_model.delivery._replace(angle=-0.15))
    assert window.findChild(ShotBar).route.currentText() == "Off the right cushion"
