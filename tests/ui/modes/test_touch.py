"""Shooting by Touch, and the timing of the mallet, with a simulated hand's mouse events."""

import itertools
import json
import math
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.commands import PlaceBodies, PlacedBody, Shoot
from qtboard.match.drawing import Circle
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Side
from qtboard.match.transition import VX, VY, X
from qtboard.play.strokes import EASY_SPEED, HARD, PEAK_TIME, RAIL_STEER, STEER, USUAL_EASY_STROKE
from qtboard.replay.intervals import release_of
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.modes.turn_based.aim_aids import LAYER
from qtboard.ui.modes.turn_based.touch import EASY_STROKE_PREFERENCE, TouchTool
from qtboard.ui.preferences import Preferences
from qtboard.ui.table.table_area import PERSPECTIVE_PREFERENCE
from tests.ui.conftest import Clock
from tests.ui.hand_trials import RED_FIRST, hit, launch, scatter, scatter_of_level, start
from tests.ui.input_helpers import click, press, said
from tests.ui.simulated_hand import DELIVERIES, FINE, WINDOWS, Mouse, Push, SimulatedHand
from tests.ui.time_helpers import menu_item, run_for, settle

RATES = 125, 1000  # Hz
# A stroke's speed is its mean over PEAK_TIME, and this is that mean for the top of a sin² bell.
PEAK_MEAN = (1 + np.sinc(PEAK_TIME / Push().duration)) / 2
EASY_LAUNCH = EASY_SPEED * PEAK_MEAN ** (1 / 3)
EASY_REACH = 0.2, 3.0  # times an easy stroke: 160 to 2,400 px/s


@pytest.fixture
def first_start(qtbot):
    """Return a function that opens the window on Knock-Off, with no preferences but those stored."""

    def open_():
        recording = Recording.begin(load_regime("knock-off", RED_FIRST), Lineup(seed=1))
        controller = MatchController(recording, clock=Clock())
        window = build_window(controller, Preferences(user_data("preferences.json")))
        qtbot.addWidget(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return open_


@pytest.fixture
def window(first_start):
    """The window with Touch fitted to the usual stroke."""
    window = first_start()
    click(window.table_area, "Skip")
    return window


def touch_of(window):
    return next(tool for tool in window.table_area.dispatcher.tools if isinstance(tool, TouchTool))


def shots(window):
    return [each.command for each in window.controller.line.transitions if isinstance(each.command, Shoot)]


def aim(window, x, y):
    hand = SimulatedHand(window, view=window.table_area.table_views.scoring)
    hand.glide(hand.view.pixel_at(x, y), 0.04)
    hand.press()
    hand.release()


def slide_to(window, y):
    hand = SimulatedHand(window)
    hand.take_weight()
    hand.glide(hand.view.pixel_at(window.aim_model.delivery.x, y))
    hand.wait(0.3)
    hand.release()


def push_for(speed):
    """Return the push that this launch speed asks for, if it is in easy reach."""
    effort = min((speed / EASY_SPEED) ** 3, HARD ** (2 / 3) * speed / EASY_SPEED)
    assert EASY_REACH[0] < effort < EASY_REACH[1]
    return Push(USUAL_EASY_STROKE * effort / PEAK_MEAN)


@pytest.mark.pitfall("mouse rate")
@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("speed", [1.0, 3.0])
def test_a_steady_hand_hits_the_puck_alike_with_windows_timestamps(window, rate, speed):
    fine = hit(window, Mouse(rate), speed)
    assert fine == pytest.approx(1.8 * speed, rel=0.03)
    for delivery in DELIVERIES:
        assert hit(window, Mouse(rate, WINDOWS, delivery, 0.005), speed) == pytest.approx(fine, rel=0.02), delivery


@pytest.mark.pitfall("mouse rate")
@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("push", [Push(500.0), Push(2000.0)])
def test_a_stroke_launches_alike_with_windows_timestamps_and_however_events_are_delivered(window, rate, push):
    fine = launch(window, Mouse(rate), push).speed
    for step, delivery in itertools.product((FINE, WINDOWS), DELIVERIES):
        assert launch(window, Mouse(rate, step, delivery, 0.005), push).speed == pytest.approx(fine, rel=0.02)


@pytest.mark.pitfall("one flick at two rates and two zooms")
@pytest.mark.parametrize("push", [Push(500.0), Push(2000.0), Push(500.0, release=0.0)])
def test_a_stroke_launches_alike_at_any_window_size_in_both_views_and_at_any_mouse_rate(window, push):
    speeds = []
    for size, perspective in itertools.product(((1280, 720), (1920, 1080)), (True, False)):
        window.resize(*size)
        window.preferences.set(PERSPECTIVE_PREFERENCE, perspective)
        QApplication.processEvents()
        speeds += [launch(window, Mouse(rate), push).speed for rate in RATES]
    assert max(speeds) / min(speeds) < 1.005


def test_it_does_not_matter_just_when_the_hand_lets_go(window):
    speeds = [launch(window, push=Push(release=release)).speed for release in (-0.03, 0.0, 0.03, 0.08)]
    assert speeds == pytest.approx([EASY_LAUNCH] * 4, rel=0.005)


def test_a_pointer_that_stops_as_it_lets_go_still_shoots(window, qtbot):
    SimulatedHand(window).shoot(Push(follows_through=False))
    qtbot.waitUntil(lambda: bool(shots(window)))
    assert shots(window)[0].delivery.speed == pytest.approx(EASY_LAUNCH, rel=0.01)


def test_an_unsteady_hand_shoots_as_steadily_as_club_and_a_steadier_one_clearly_better(window):
    club = scatter_of_level(window, Level.CLUB)
    assert all(scatter(window, 0.06, 2, 40) < club)
    assert all(scatter(window, 0.03, 1, 40) < 0.7 * club)


@pytest.mark.parametrize("wax", ["fast", "medium", "slow"])
@pytest.mark.parametrize("regime", ["knock-off", "corner"])
def test_a_lag_and_a_knock_off_are_in_easy_reach(window, regime, wax):
    start(window, regime, {"surface": {"wax": wax}}, practice=True)
    aim_model, length = window.aim_model, window.controller.moment.regime.table.length
    speeds_from = partial(aim_model.controls.speeds, aim_model.checkpoint)
    trial = SimulatedHand(window).shoot(push_for(0.9 * speeds_from(aim_model.delivery).edge))
    speeds = speeds_from(trial.command.delivery)  # a harder push carries the weight further before it lets go
    start(window, regime, {"surface": {"wax": wax}}, practice=True)
    lag = SimulatedHand(window).shoot(push_for(0.96 * speeds.edge))
    assert not any(event.mark is Mark.FALL for event in lag.events)
    assert np.nanmax(lag.samples[:, release_of(lag)[1], X]) > 0.85 * length

    start(window, regime, {"surface": {"wax": wax}}, practice=True)
    spot = length - 0.15, 0.0
    assert window.controller.send(PlaceBodies((PlacedBody(aim_model.side.other, *spot),)))
    aim(window, *spot)
    knock = SimulatedHand(window).shoot(push_for(1.2 * speeds.edge))
    assert any(event.mark is Mark.FALL and release_of(knock)[1] not in event.bodies for event in knock.events)


def test_no_error_is_added_and_no_result_is_shown_beforehand(window):
    scene, hand = window.table_area.scene, SimulatedHand(window)
    hand.take_weight()
    hand.swing(Push())
    lined_up = scene.shapes(LAYER)
    assert not any(isinstance(shape, Circle) for shape in lined_up)
    assert all(len(shape.points) == 2 for shape in lined_up)  # the line of aim and the target's cross
    hand.release()
    shot = window.controller.line.transitions[-1]
    left = shot.samples[0, release_of(shot)[1], [VX, VY]]
    assert math.hypot(*left) == pytest.approx(shot.command.delivery.speed, rel=1e-6)
    assert left[1] == pytest.approx(0.0, abs=1e-6)
    assert shot.command.delivery.speed == pytest.approx(EASY_LAUNCH, rel=0.01)


def test_a_stroke_that_stops_before_the_release_shoots_nothing(window):
    hand = SimulatedHand(window)
    hand.shoot(Push(release=0.4))
    assert not shots(window) and window.aim_model.carry == 0
    assert said(window).startswith("No shot.")


def test_escape_calls_a_stroke_off(window):
    hand, before = SimulatedHand(window), window.aim_model.delivery
    hand.take_weight()
    hand.swing(Push())
    assert window.aim_model.carry > 0
    press(window, "Esc")
    hand.release()
    assert not shots(window) and (window.aim_model.delivery, window.aim_model.carry) == (before, 0)


@pytest.mark.parametrize("perspective", [True, False])
def test_sliding_sideways_places_the_weight(window, perspective):
    window.preferences.set(PERSPECTIVE_PREFERENCE, perspective)
    slide_to(window, 0.15)
    assert not shots(window)
    assert SimulatedHand(window).shoot().command.delivery.y == pytest.approx(0.15, abs=0.012)


@pytest.mark.parametrize(("y", "steer"), [(0.0, STEER), (-0.3, RAIL_STEER)])
def test_a_slanted_stroke_turns_the_aim_and_less_so_along_the_edge(window, y, steer):
    angles = []
    for slant in (0.0, 0.2):
        start(window)
        slide_to(window, y)
        angles.append(SimulatedHand(window).shoot(Push(slant=slant)).command.delivery.angle)
    assert angles[1] - angles[0] == pytest.approx(0.2 * steer, rel=0.1)
    assert RAIL_STEER < STEER


def test_the_wheel_adds_spin_to_the_weight_in_hand(window):
    hand = SimulatedHand(window)
    hand.take_weight()
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(hand.view.viewport(), QWheelEvent(hand.pixel, QPointF(), QPoint(), QPoint(0, 360), *plain))
    hand.swing(Push())
    hand.release()
    assert shots(window)[0].delivery.spin == 15.0


def test_three_strokes_fit_touch_to_the_mouse_and_the_menu_fits_it_again(first_start):
    window = first_start()
    for played, easy in enumerate((1600.0, 400.0)):
        for share in (1.3, 0.8, 1.0):
            SimulatedHand(window).shoot(Push(share * easy))
        assert len(shots(window)) == played
        assert SimulatedHand(window).shoot(Push(easy)).command.delivery.speed == pytest.approx(EASY_SPEED, rel=0.005)
        settle(window)
        menu_item(window, "Fit Touch to My Mouse").trigger()


def test_skip_keeps_the_fit_that_there_was(window):
    assert window.preferences.get(EASY_STROKE_PREFERENCE, 0.0) == USUAL_EASY_STROKE
    window.preferences.set(EASY_STROKE_PREFERENCE, 1200.0)
    menu_item(window, "Fit Touch to My Mouse").trigger()
    SimulatedHand(window).shoot(Push(400.0))
    click(window.table_area, "Skip")
    assert not shots(window)
    assert SimulatedHand(window).shoot(Push(1200.0)).command.delivery.speed == pytest.approx(EASY_LAUNCH, rel=0.01)


@pytest.mark.parametrize("stored", ["fast", -800.0, 1e300, math.nan, [800.0]])
def test_a_damaged_fit_is_ignored_and_a_new_one_is_offered(first_start, home, stored):
    home.mkdir(exist_ok=True)
    user_data("preferences.json").write_text(json.dumps({"format": 1, "values": {EASY_STROKE_PREFERENCE: stored}}))
    window = first_start()
    click(window.table_area, "Skip")
    assert SimulatedHand(window).shoot().command.delivery.speed == pytest.approx(EASY_LAUNCH, rel=0.01)


def test_the_meter_says_how_short_a_weight_is_only_once_it_is_at_rest(window):
    meter, target = touch_of(window).meter, window.aim_model.target
    shot = SimulatedHand(window).shoot(Push(700.0))
    row = release_of(shot)[1]
    run_for(window, 0.1)
    while window.controller.moment.bodies[row, VX] > 0:
        assert not meter.shown()
        run_for(window, 0.1, 0.1)
    verdict, short = meter.shown()[-1].verdict, target[0] - window.controller.moment.bodies[row, X]
    assert window.formatter.format(verdict).endswith(" short")
    assert dict(verdict.values)["length"].value == pytest.approx(short, abs=0.001)


def test_the_keyboard_alone_shoots_once_assisted_is_on(window):
    press(window, "Return")
    assert not shots(window) and "Assisted" in said(window)
    before = window.aim_model.delivery
    press(window, "Ctrl+K", "Up", "Left", "Return")
    [shot] = shots(window)
    assert shot.side is Side.RED and not shot.exact
    assert shot.delivery.speed > before.speed and shot.delivery.angle > before.angle


def test_a_short_table_asks_for_a_gentle_push_and_the_keys_move_the_target(window):
    start(window, "corner")
    assert "more gently" in window.table_area.banner.hint.text()
    x, y = window.aim_model.target
    QTest.keyClick(window.table_area, Qt.Key.Key_Left)
    assert window.aim_model.target == pytest.approx((x, y + 0.01))


def test_the_review_of_a_shot_by_touch_does_not_guess_what_was_meant(window):
    shot = SimulatedHand(window).shoot(Push(400.0))
    assert not window.controller.game.coach.review(shot).split
