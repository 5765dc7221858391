"""Setting up positions, shooting them again and again, and saving them."""

import json
import math
import shutil

import pytest

from qtboard.games.scenario_files import read_scenarios
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import VX, VY, X, Y
from qtboard.replay.autosave import recovery
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.practice import controller as practice_controller
from qtboard.ui.practice.controller import PracticeController
from tests.ui.input_helpers import answer, choose_file, click, drag, press
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import menu_item, run_for, settle

PIXEL = 0.004  # m


def resting(window):
    return [(weight.side, weight.x, weight.y) for weight in window.controller.line.end.state.resting]


@pytest.fixture
def plank(open_window, monkeypatch):
    monkeypatch.setattr(practice_controller, "REPEAT_DELAY", 50)
    window = open_window(lineup=Lineup(practice=True))
    click(window.table_area, "Add Blue")
    return window


def test_weights_are_dragged_up_to_each_other_and_off_the_plank(plank):
    view, regime = plank.table_area.table_views.scoring, plank.controller.moment.regime
    drag(view, resting(plank)[0][1:], (5.7, 0.1))
    assert resting(plank) == [(Side.BLUE, pytest.approx(5.7, abs=PIXEL), pytest.approx(0.1, abs=PIXEL))]
    click(plank.table_area, "Add Red")
    drag(view, resting(plank)[1][1:], (5.85, 0.1), (5.72, 0.1))
    blue, red = (weight[1:] for weight in resting(plank))
    assert math.dist(blue, red) == pytest.approx(regime.weights.diameter, abs=1e-4)
    drag(view, red, (6.1, 0.0), (regime.table.length + 0.02, 0.0))
    assert resting(plank)[1][1] == pytest.approx(regime.table.length, abs=1e-4)
    drag(view, blue, (5.7, -regime.table.width / 2 - 0.08))
    assert [weight[0] for weight in resting(plank)] == [Side.RED]


def test_a_click_on_a_weight_aims_at_it_and_escape_puts_a_dragged_one_back(plank):
    before, view = resting(plank), plank.table_area.table_views.scoring
    pointer, at = Pointer(view), view.pixel_at(before[0][1], before[0][2] + 0.015)
    pointer.click(at)
    assert plank.aim_model.target[1] == pytest.approx(0.015, abs=PIXEL)
    pointer.press(at)
    pointer.move(view.pixel_at(5.6, 0.1))
    press(plank, "Esc")
    pointer.release(view.pixel_at(5.6, 0.1))
    assert resting(plank) == before and plank.controller.line.end.state.shots == 0


@pytest.mark.parametrize("delete", ["Del", "Backspace"])  # a Mac's delete key sends Backspace
def test_the_keys_move_and_remove_a_weight(plank, delete):
    [(_, x, y)] = resting(plank)
    press(plank, "G", "Left", "Left", "Shift+Up", "Return")
    assert resting(plank) == [(Side.BLUE, pytest.approx(x - 0.02), pytest.approx(y + 0.001))]
    assert plank.controller.line.end.state.shots == 0
    press(plank, "G", delete)
    assert resting(plank) == []


def test_a_position_is_shot_again_and_again_and_simulates_the_same_from_its_file(plank, qtbot, tmp_path):
    before, results = resting(plank), []
    plank.aim_model.adjust(speed=2.95)
    for _ in range(3):
        press(plank, "Return")
        settle(plank)
        results.append(resting(plank))
        qtbot.waitUntil(lambda: resting(plank) == before)
    assert results[0] == results[1] == results[2] != before

    click(plank.table_area, "Save…")
    choose_file(plank, tmp_path / "drill.json")
    simulated = next(read_scenarios(tmp_path / "drill.json")).simulate()["weights"]
    assert {(w["side"], w["x"], w["y"]) for w in simulated if w["status"] == "in_play"} == set(results[0])


def test_without_repeat_the_result_stays_until_it_is_set_up_again(plank, qtbot):
    before = resting(plank)
    click(plank.table_area, "Repeat")
    press(plank, "Return")
    settle(plank)
    qtbot.wait(2 * practice_controller.REPEAT_DELAY)
    assert resting(plank) != before
    press(plank, "Backspace")
    assert resting(plank) == before


def test_a_shot_of_a_match_is_practised_and_the_match_is_still_there(open_match):
    window = open_match()
    match = window.controller.recording
    window.controller.seek(25.0)
    shot = match.line.transitions[match.line.index_at(25.0)]
    press(window, "Ctrl+T")
    assert resting(window) == [(weight.side, weight.x, weight.y) for weight in shot.start.state.resting]
    assert (window.controller.session.turn, window.aim_model.delivery) == (shot.command.side, shot.command.delivery)
    click(window.table_area, "Back to the Match")
    assert (window.controller.recording, window.controller.moment.time) == (match, 25.0)
    window.close()
    assert len(recovery.recent_matches()) == 1


def test_the_puck_is_dragged_aimed_launched_and_comes_back_after_a_goal(open_window, qtbot, tmp_path):
    window = open_window("air-hockey", lineup=Lineup(practice=True))
    controller, view, launch_tool = (
        window.controller,
        window.table_area.table_views.whole,
        window.findChild(PracticeController).launch_tool,
    )
    drag(view, controller.moment.bodies[2, [X, Y]].tolist(), (2.0, 0.45))
    drag(view, controller.moment.bodies[0, [X, Y]].tolist(), (1.5, 0.0))
    spot = controller.moment.bodies[0, [X, Y]].tolist()
    assert spot == pytest.approx([1.5, 0.0], abs=PIXEL)
    drag(view, (1.5 + 0.07 + 0.06 * 3, 0.0), (1.5 + 0.07 + 0.06 * 2, 0.0))
    assert launch_tool.launch[2:4] == pytest.approx((2.0, 0.0), abs=0.08)

    click(window.table_area, "Save…")
    choose_file(window, tmp_path / "drill.json")
    assert next(read_scenarios(tmp_path / "drill.json")).simulate()["outcome"] == "goal_far"
    press(window, "Return")
    run_for(window, 2.0)
    assert "practice_goal" in [event.code for event in controller.line.events]
    qtbot.waitUntil(lambda: controller.moment.bodies[0, [X, Y]].tolist() == spot)


def test_a_scenario_file_opens_with_its_launch(open_window, tmp_path):
    puck = {"x": 0.9, "y": 0.2, "speed": 4.0, "angle": 0.6, "spin": 0.0}
    (tmp_path / "a.json").write_text(json.dumps({"regime": "air-hockey", "puck": puck}))
    window = open_window()
    window.file_requested.emit(tmp_path / "a.json")
    press(window, "Return")
    velocity = window.controller.moment.bodies[0, [VX, VY]].tolist()
    assert velocity == pytest.approx([4 * math.cos(0.6), 4 * math.sin(0.6)])


@pytest.mark.parametrize("saved", [False, True])
def test_practice_that_a_crash_ended_comes_back_with_its_match(open_match, open_window, tmp_path, saved):
    window = open_match()
    store, state = window.findChild(DocumentController).keeper, window.controller.line.end.state
    if saved:
        store.save(tmp_path / "match.qtreplay")
    window.controller.seek(25.0)
    press(window, "Ctrl+T", "Return")
    store.flush()
    (journal,) = recovery.autosave_folder().glob("*.journal")
    shutil.copy(journal, journal.with_stem("crashed"))  # no process has this one locked
    later = open_window()
    answer(later, "Carry On")
    assert later.controller.lineup.practice and later.controller.line.end.state.shots == 1
    click(later.table_area, "Back to the Match")
    assert (later.controller.line.end.state, later.controller.moment.time) == (state, 25.0)


def test_a_feeder_is_chosen_from_the_menu_and_shoots(open_window):
    window = open_window("air-hockey")
    menu_item(window, "Feeder of unders").trigger()
    lineup = window.controller.lineup
    assert lineup.practice and (lineup.blue.level, lineup.blue.style) == ("club", "under_feeder")
    window.controller.resume()
    run_for(window, 7, frame=0.1)
    first = next(event for event in window.controller.line.events if event.code == "shot")
    assert (first.side, first.values["banks"]) == ("blue", 1)
