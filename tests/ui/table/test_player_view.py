"""The player's view: its projection, the camera's way down the table, and clicks and keys in it."""

import functools
import math

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from qtboard.games.regimes import load_regime
from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.match.transition import X, Y
from qtboard.play.agents import play_to_end
from qtboard.replay.format.archive import save
from qtboard.replay.line import sample_at
from qtboard.replay.recording import Recording
from qtboard.ui.table import score_labels
from qtboard.ui.table.camera import Camera, Pose
from qtboard.ui.table.camera_path import START, following_pose, subject_at
from qtboard.ui.table.view import Tool
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import menu_item, run_for, settle

PLAYER = {"shooting.red.assisted": True, "shooting.blue.assisted": True, "guide": False}
NO_TOSS = {"players": {"first_hammer": "blue"}}
COMPUTERS = Lineup(red=Player(level=Level.LEAGUE), blue=Player(level=Level.CLUB), seed=5)


@functools.cache
def played(name):
    recording = Recording.begin(load_regime(name), COMPUTERS)
    play_to_end(recording, 45.0)
    return recording


def shots(recording):
    return [each for each in recording.line.transitions if isinstance(each.command, Shoot)]


def pose_at(shot, time):
    length = shot.start.regime.table.length
    return following_pose(subject_at(shot, time, length), length)


def test_the_projection_is_a_pinhole_cameras():
    camera = Camera(Pose(-1.0, 1.0, math.radians(45), focal_length=1.0), 1600, 900)
    # The line of sight meets the table at the origin, √2 m away. A metre further on is atan(1/3) above it.
    assert camera.pixel_at(0.0, 0.0).toTuple() == pytest.approx((800, 450))
    assert camera.pixel_at(0.0, 0.1).toTuple() == pytest.approx((800 - 90 / math.sqrt(2), 450))
    assert camera.pixel_at(1.0, 0.0).toTuple() == pytest.approx((800, 450 - 900 / 3))
    assert camera.plane().map(QPointF(1000.0, -100.0)).toTuple() == pytest.approx(camera.pixel_at(1.0, 0.1).toTuple())


@pytest.mark.parametrize("name", ["knock-off", "corner"])
def test_the_camera_keeps_the_weight_in_view_moves_smoothly_and_is_there_before_the_contact(name):
    contacts = 0
    for shot in shots(played(name)):
        (row,) = shot.events[0].bodies
        stop = next((e.time for e in shot.events if e.mark in (Mark.CONTACT, Mark.FALL)), shot.end.time - 1e-3)
        times = np.arange(shot.start.time, stop, 1 / 120)
        poses = [pose_at(shot, time) for time in times]
        for pose, time in zip(poses, times, strict=True):
            x, y = sample_at(shot.times, shot.samples, time)[row, [X, Y]].tolist()
            assert QRectF(0, 0, 1000, 560).contains(Camera(pose, 1000, 560).pixel_at(x, y))
        assert poses[0] == following_pose(START, shot.start.regime.table.length)
        assert np.abs(np.diff([pose.x for pose in poses], 2)).max() < 0.008  # m a step: no jump
        if contact := next((e for e in shot.events if e.mark is Mark.CONTACT), None):
            contacts += 1
            assert pose_at(shot, contact.time - 0.01) == pose_at(shot, contact.time + 0.05)
    assert contacts >= 2


@pytest.mark.parametrize("name", ["knock-off", "corner"])
def test_the_camera_does_not_overtake_a_weight_that_stops_short(name):
    for speed in np.linspace(0.4, 2.9, 26):
        recording = Recording.begin(load_regime(name, NO_TOSS), Lineup(seed=1))
        recording.play(Shoot(Side.RED, Delivery(0.3, 0.0, speed, 0.0), exact=True))
        (shot,) = shots(recording)
        x = min(float(np.nanmax(shot.samples[:, shot.events[0].bodies[0], X])), shot.start.regime.table.length)
        assert 0 < Camera(pose_at(shot, shot.end.time - 0.01), 1000, 560).pixel_at(x, 0.0).y() < 530


def test_a_count_raises_each_weights_points_and_a_goal_is_announced(open_window, monkeypatch):
    painted = []
    monkeypatch.setattr(score_labels, "paint_caption", lambda painter, at, text, *_, **__: painted.append(text))

    def captions(window, time):
        window.controller.seek(time)
        painted.clear()
        window.table_area.table_views.player.viewport().grab()
        return painted

    window = open_window(recording=played("knock-off"), preferences=PLAYER)
    count = next(event for event in window.controller.line.events if event.mark is Mark.SCORE and event.bodies)
    assert not [text for text in captions(window, count.time + 0.01) if text.startswith("+")]
    raised = [int(text) for text in captions(window, count.time + 2.0) if text.startswith("+")]
    assert (len(raised), sum(raised)) == (len(count.bodies), count.values["points"])

    window = open_window(recording=played("air-hockey"), preferences=PLAYER)
    goal = next(event for event in window.controller.line.events if event.mark is Mark.GOAL)
    assert ["Goal!" in captions(window, goal.time + later) for later in (-0.1, 0.5, 1.5)] == [False, True, False]


def test_an_export_can_have_either_view(command, tmp_path, qapp):
    save(tmp_path / "a.qtreplay", played("knock-off"))
    for name, flags in (("above.png", ()), ("player.png", ("--player-view",))):
        assert command("replay", "export", tmp_path / "a.qtreplay", "--stop", 1, *flags, "-o", tmp_path / name)[0] == 0
    above, player = (QImage(str(tmp_path / name)) for name in ("above.png", "player.png"))

    def is_maple(image, across, down):
        colour = image.pixelColor(round(across * image.width()), round(down * image.height()))
        return colour.red() > 180 > colour.blue()

    # From above the plank runs across the picture, and in the player's view up its middle.
    assert [is_maple(image, 0.15, 0.62) for image in (above, player)] == [True, False]
    assert is_maple(player, 0.45, 0.85)
    assert (
        "--player-view"
        in command("replay", "export", tmp_path / "a.qtreplay", "--player-view", "-o", tmp_path / "a.csv")[2]
    )


@pytest.mark.parametrize("name", ["knock-off", "corner", "air-hockey"])
def test_a_click_lands_on_the_body_that_is_painted_there_from_every_camera_position(open_window, name):
    window = open_window(recording=played(name), preferences=PLAYER)
    area, pressed, checked = window.table_area, [], 0
    area.dispatcher.tools = [type("Spy", (Tool,), {"press": lambda self, event: pressed.append(event.point)})()]
    for time in np.linspace(0.1, 40.0, 40):
        window.controller.seek(time)
        for view in (view for view in (area.table_views.player, area.table_views.inset) if view.isVisible()):
            assert view.forward.y() == pytest.approx(-1, abs=0.001)  # the magnifier and the labels turn by it
            picture = view.viewport().grab().toImage()
            for item, (x, y) in zip(
                area.scene.body_items(), window.controller.moment.bodies[:, [X, Y]].tolist(), strict=True
            ):
                if (
                    not item.isVisible()
                    or item.body.drop
                    or not view.rect().adjusted(20, 20, -20, -20).contains(view.pixel_at(x, y).toPoint())
                ):
                    continue
                Pointer(view.viewport()).click(view.pixel_at(x, y))
                assert QLineF(view.pixel_at(*pressed.pop()), view.pixel_at(x, y)).length() < 0.75  # whole pixels
                reach = round(item.body.radius * view.zoom_at(x, y))
                if reach >= 6 and item.body.side:
                    around = QRect(-reach, -2 * reach, 2 * reach, 3 * reach).translated(view.pixel_at(x, y).toPoint())
                    colours = [
                        picture.pixelColor(i, j)
                        for i in range(around.left(), around.right())
                        for j in range(max(around.top(), 0), min(around.bottom(), view.height()))
                    ]
                    redder = [
                        (c.red() - c.blue()) * (1 if item.body.side is Side.RED else -1)
                        for c in colours
                        if c.green() < 130
                    ]
                    assert max(redder) > 100
                    checked += 1
    assert checked > 30


def test_the_winning_puck_does_not_hang_in_the_goal(open_window):
    recording = Recording.begin(load_regime("air-hockey", {"rules": {"target": 1}}), COMPUTERS)
    play_to_end(recording, 300.0)
    window = open_window(recording=recording)
    window.controller.seek(recording.line.duration)
    assert window.controller.moment.state.winner and window.table_area.scene.body_items()[0].landed == 1


def test_the_inset_aims_and_gives_way_when_the_camera_gets_there(open_window):
    window = open_window(overrides=NO_TOSS, preferences=PLAYER)
    views, aim = window.table_area.table_views, window.aim_model
    Pointer(views.inset.viewport()).click(views.inset.pixel_at(6.1, -0.15))
    assert aim.target == pytest.approx((6.1, -0.15), abs=0.003)
    aim.adjust(speed=aim.speeds.scoring)
    QTest.keyClick(window.table_area, Qt.Key.Key_Return)
    run_for(window, 3.6)
    assert views.inset.isHidden() and views.player.camera.pose.x > 4.5
    settle(window)
    assert views.inset.isVisible() and views.player.camera.pose.x < 0


def test_a_replay_is_seen_as_play_was_unless_the_camera_is_held_still(open_window):
    window = open_window(overrides=NO_TOSS, preferences=PLAYER)
    controller, views = window.controller, window.table_area.table_views
    start = views.player.camera.pose
    QTest.keyClick(window.table_area, Qt.Key.Key_Return)
    run_for(window, 1.5)
    time, live = controller.moment.time, views.player.camera.pose
    settle(window)
    controller.seek(time)
    assert views.player.camera.pose == live != start
    menu_item(window, "Hold the Camera Still").trigger()
    assert views.player.camera.pose == start and views.inset.isVisible()


def test_the_keys_point_the_way_they_do_on_screen_and_v_changes_the_view(open_window):
    window = open_window(overrides=NO_TOSS, preferences=PLAYER)
    area, aim = window.table_area, window.aim_model
    for harder, left, step_left in (
        (Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_A),
        (Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_W),
    ):
        for key, field in ((harder, "speed"), (left, "angle"), (step_left, "y")):
            before = getattr(aim.delivery, field)
            QTest.keyClick(area, key)
            assert getattr(aim.delivery, field) > before
        perspective = area.table_views.perspective
        QTest.keyClick(area, Qt.Key.Key_V)
        assert area.table_views.player.isVisible() != perspective == area.table_views.whole.isVisible()


def test_from_above_the_whole_plank_is_in_one_view(open_window):
    views = open_window().table_area.table_views
    seen = views.whole.visible_box
    assert seen.contains(0.0, -0.254) and seen.contains(6.2992, 0.254)
    assert views.close_up.width() == views.width()


@pytest.mark.parametrize(("person", "own_goal", "other_goal"), [("red", 0.0, 2.3622), ("blue", 2.3622, 0.0)])
def test_air_hockey_is_seen_from_behind_ones_own_goal_with_the_mallet_under_the_pointer(
    open_window, person, own_goal, other_goal
):
    computer = "blue" if person == "red" else "red"
    window = open_window("air-hockey", lineup=Lineup(**{computer: Player(level=Level.NOVICE)}), preferences=PLAYER)
    view, spot = window.table_area.table_views.player, (abs(own_goal - 0.3), 0.35)
    assert view.height() > view.pixel_at(own_goal, 0).y() > view.pixel_at(other_goal, 0).y() > 0
    Pointer(view.viewport()).click(view.pixel_at(*spot))
    run_for(window, 1.9)
    row = window.controller.game.real_time_controls.mallet(Side(person))
    assert window.controller.moment.bodies[row, [X, Y]] == pytest.approx(spot, abs=3e-3)


def test_two_people_at_one_rink_see_it_from_above(open_window):
    assert not open_window("air-hockey", preferences=PLAYER).table_area.table_views.perspective


def test_the_puck_is_drawn_higher_as_the_blower_is_turned_up(open_window):
    def top_of_puck(pressure):
        window = open_window("air-hockey", {"air": {"pressure": pressure}}, Lineup(practice=True), preferences=PLAYER)
        window.controller.send(PlaceBodies((PlacedBody(None, 0.5, 0.2),)))
        view = window.table_area.table_views.player
        window.table_area.scene.set_shapes("launch", ())
        picture, at = view.viewport().grab().toImage(), view.pixel_at(0.5, 0.2).toPoint()
        return min(y for y in range(at.y() - 60, at.y()) if (c := picture.pixelColor(at.x(), y)).red() > c.blue() + 120)

    assert top_of_puck(1600) < top_of_puck(0) - 1
