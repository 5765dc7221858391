from functools import partial

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QGraphicsItem, QTabBar, QToolButton
from scipy.optimize import brentq

from qtboard.core.phrases import phrase
from qtboard.games.regimes import load_regime
from qtboard.match.coach import Suggestion
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.drawing import Polyline
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.play.agents import play_to_end
from qtboard.replay.recording import Recording
from qtboard.ui.docks.coach.review_page import ReviewColumn
from qtboard.ui.export.rendering import FRAME_SIZE, STILL_SCALE
from qtboard.ui.modes.turn_based.aim_aids import body_samples
from qtboard.ui.practice.controls import PracticeBar
from qtboard.ui.practice.set_score import SetScoreDialog
from qtboard.ui.table.caption_painting import magnifier_rect
from tests.ui.docks.fake_coach import BEST, coached, worth
from tests.ui.input_helpers import choose_file
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import coach_of, menu_item, run_for, settle, timeline_of

Key = Qt.Key
SPEEDS = (2.1, 2.2, 3.5, 2.0, 2.7, 3.0)
PATIENCE = 120_000  # ms; the real coach may have to compile


@pytest.fixture
def open_coach(qtbot, open_window):
    """Return a function that opens a recording, presses a key of the coach's, and waits for the searches."""

    def open_(recording, key=Key.Key_F7):
        window = open_window(recording=recording)
        qtbot.keyClick(window, key)
        idle(qtbot, coach_of(window))
        return window, coach_of(window)

    return open_


def idle(qtbot, panel):
    qtbot.wait(1)
    qtbot.waitUntil(lambda: not (panel.search.busy or panel.reviewer.busy), timeout=PATIENCE)


def shots(line):
    return [transition for transition in line.transitions if isinstance(transition.command, Shoot)]


def markers(window):
    return sorted(pin.time for pin in timeline_of(window).slider.markers if pin.letter == "?")


def click_cell(page, row, column):
    Pointer(page.view.viewport()).click(page.view.visualRect(page.table.index(row, column)).center())


def test_the_coach_does_nothing_until_it_is_switched_on_and_leaves_nothing_when_off(qtbot, open_window):
    window = open_window(recording=coached(SPEEDS))
    panel, asked = coach_of(window), window.controller.game.coach.asked
    qtbot.wait(50)
    window.resize(1280, 720)
    assert not (asked or panel.isVisible() or panel.reviewer.reviewed)
    qtbot.keyClick(window, Key.Key_F7)
    idle(qtbot, panel)
    assert [effort for *_, effort in asked] == [0, 1, 2]
    assert panel.hints.paths.isVisible() and markers(window) and not panel.shot_page.map.visibleRegion().isEmpty()
    assert (window.width(), window.height()) == (1280, 720)
    qtbot.keyClick(window, Key.Key_F7)
    assert not (panel.hints.paths.isVisible() or markers(window) or panel.isVisible())


def test_a_suggestion_is_lined_up_by_its_button_its_tag_or_its_number(qtbot, open_coach):
    window, panel = open_coach(coached())
    assert "Draw. It works 64 % of the time" in panel.shot_page.buttons[0].accessibleName()
    Pointer(panel.shot_page.buttons[1]).click(panel.shot_page.buttons[1].rect().center())
    assert window.aim_model.delivery == BEST[1].delivery
    window.table_area.table_views.scoring.grab()
    Pointer(window.table_area.table_views.scoring).click(panel.hints.label_rects[2].center())
    assert window.aim_model.delivery == BEST[2].delivery
    qtbot.keyClick(window.focusWidget(), Key.Key_1)
    qtbot.keyClick(window.focusWidget(), Key.Key_Return)
    assert window.controller.line.transitions[-1].command.delivery == BEST[0].delivery
    assert not panel.hints.paths.isVisible()


def test_no_tag_covers_the_lens_of_a_close_call(open_coach):
    recording = coached()
    regime = recording.line.end.regime
    on_the_line = regime.table.length - regime.table.three_line + regime.radius + 0.001
    preview = partial(recording.game.controls.preview, recording.line.end)

    def stop(speed):
        shot = preview(Delivery(0.3, 0.0, speed, 0.0))
        return body_samples(shot, shot.shot)[-1, 0] - on_the_line

    recording.play(Shoot(recording.line.end.state.turn, Delivery(0.3, 0.0, brentq(stop, 2.5, 2.96), 0.0), exact=True))
    window, panel = open_coach(recording)
    view = window.table_area.table_views.scoring
    view.grab()
    lens = magnifier_rect(view, window.controller.display.close_call)
    assert len(panel.hints.label_rects) == 3
    assert not any(tag.intersects(lens) for tag in panel.hints.label_rects)


def test_every_view_shows_new_suggestions_in_place_of_the_old(open_coach):
    window, panel = open_coach(coached())

    def pictures():
        return [view.viewport().grab().toImage() for view in window.table_area.table_views.views]

    three = pictures()
    panel.hints.set_suggestions(window.controller.line.end, BEST[:1])
    assert all(before != after for before, after in zip(three, pictures(), strict=True))


def test_the_map_lines_up_what_is_clicked_and_says_its_worth(qtbot, open_coach):
    window, panel = open_coach(coached())
    view, plot_rect = panel.shot_page.map, panel.shot_page.map.plot_rect
    Pointer(view).click(view.pixel_at(2.9, 0.02))
    delivery = window.aim_model.delivery
    assert (delivery.speed, delivery.angle) == (pytest.approx(2.9, abs=0.01), pytest.approx(0.02, abs=0.001))
    assert f"{worth(delivery.speed, delivery.angle):+.2f} points" in panel.shot_page.summary.text()
    assert window.table_area.hasFocus() and len(window.controller.game.coach.asked) == 3
    image, inset = view.grab().toImage(), plot_rect.adjusted(3, 3, -3, -3)
    corners = inset.bottomLeft(), inset.topLeft(), inset.bottomRight(), inset.topRight()
    greys = [image.pixelColor(corner.toPoint()).greenF() for corner in corners]
    assert greys == sorted(set(greys))
    qtbot.keyClick(view, Key.Key_Right)
    qtbot.keyClick(view, Key.Key_Down)
    assert window.aim_model.delivery.speed > delivery.speed and window.aim_model.delivery.angle < delivery.angle


def test_a_stale_search_is_dropped_and_holds_nothing_up(qtbot, open_window):
    window = open_window(recording=coached())
    panel, coach = coach_of(window), window.controller.game.coach
    coach.gates[1].clear()
    qtbot.keyClick(window, Key.Key_F7)
    qtbot.waitUntil(lambda: len(coach.asked) == 2)
    coach.gates[0].clear()
    for _ in range(9):
        qtbot.keyClick(window.table_area, Key.Key_W)
    assert panel.search.advice is None and panel.shot_page.map.stale
    coach.gates[0].set()
    qtbot.waitUntil(lambda: panel.search.advice is not None)
    assert panel.search.advice.origin.y == window.aim_model.delivery.y
    coach.release()
    idle(qtbot, panel)
    assert panel.shot_page.map.advice.origin.y == window.aim_model.delivery.y and not panel.shot_page.map.stale
    assert len(coach.asked) <= 6


def test_a_refusal_is_shown_in_place_of_the_map(qtbot, open_coach):
    window, panel = open_coach(coached())
    qtbot.keyClick(window.table_area, Key.Key_Q)
    idle(qtbot, panel)
    assert (panel.shot_page.summary.text(), panel.shot_page.map.advice) == ("No spin.", None)


def test_a_sliding_shot_is_not_given_away(qtbot, open_coach):
    window, panel = open_coach(coached())
    window.aim_model.adjust(speed=2.8)
    qtbot.keyClick(window.table_area, Key.Key_Return)
    run_for(window, 0.1)
    idle(qtbot, panel)
    assert (panel.graph.probability, panel.review_page.table.rows, markers(window)) == (0.5, [], [])
    assert "cost" not in panel.shot_page.summary.text()
    settle(window)
    assert (panel.graph.probability, len(panel.review_page.table.rows), markers(window)) == (0.53, 1, [0.0])


def test_the_graph_seeks_and_the_map_follows(qtbot, open_coach):
    window, panel = open_coach(coached(SPEEDS))
    graph, third = panel.graph, shots(window.controller.line)[2]
    assert graph.accessibleDescription() == "Red 68 %, Blue 32 %"
    Pointer(graph).click(QPointF(graph.x_at(third.start.time) + 2, graph.plot_rect.center().y()))
    assert (window.controller.moment.time, graph.accessibleDescription()) == (third.start.time, "Red 56 %, Blue 44 %")
    idle(qtbot, panel)
    assert window.controller.game.coach.asked[-1][0] is third.start
    assert panel.shot_page.summary.text() == "The choice cost 1.50 points, and the execution 0.25."
    assert window.table_area.table_views.scoring.visible_box.contains(third.start.regime.table.length, 0.0)
    qtbot.keyClick(graph, Key.Key_Right)
    assert window.controller.moment.time == third.end.time


def test_the_review_ranks_marks_and_tries_again_in_one_click(qtbot, open_coach):
    window, panel = open_coach(coached(SPEEDS), Key.Key_F8)
    controller, page, played = window.controller, panel.review_page, shots(window.controller.line)
    lost = [page.table.index(row, ReviewColumn.LOST).data() for row in range(6)]
    assert lost == ["1.75", "1.25", "0.95", "0.45", "0.35", "0.25"]
    assert "3.5 in choice and 1.5 in execution" in page.summary.text()
    assert markers(window) == [played[index].start.time for index in (2, 4, 5)]
    assert not controller.game.coach.asked and not panel.hints.paths.isVisible()
    click_cell(page, 1, ReviewColumn.SHOT)
    assert (controller.moment.time, panel.hints.best) == (played[5].start.time, BEST[:1])
    click_cell(page, 0, ReviewColumn.AGAIN)
    assert (controller.line.end, window.aim_model.delivery) == (played[2].start, played[2].command.delivery)
    assert shots(controller.recording.lines[0]) == played
    assert panel.shot_page.isVisible() and len(page.table.rows) == 2 and not markers(window)


def test_a_computers_shot_is_tried_again_in_practice(qtbot, open_coach):
    computer = Player(level=Level.NOVICE)
    recording = coached(SPEEDS, Lineup(red=computer, blue=computer))
    window, panel = open_coach(recording, Key.Key_F8)
    worst = shots(recording.line)[2]
    click_cell(panel.review_page, 0, ReviewColumn.SHOT)
    Pointer(panel.review_page.button).click(panel.review_page.button.rect().center())
    assert window.controller.lineup.practice and not panel.graph.isVisible()
    assert (window.aim_model.side, window.aim_model.delivery) == (worst.command.side, worst.command.delivery)


def test_a_game_with_no_coach_shows_its_report_as_at_the_playhead(qtbot, open_coach):
    computer = Player(level=Level.NOVICE)
    recording = Recording.begin(load_regime("air-hockey"), Lineup(red=computer, blue=computer))
    while not any(recording.line.end.state.score):
        play_to_end(recording, recording.line.duration + 1)
    score = [str(points) for points in recording.line.end.state.score]
    window, panel = open_coach(coached())
    window.controller.open(recording, paused=True)
    page = panel.statistics

    def goals():
        return [page.table.item(0, 1 + side.slot).text() for side in Side] if page.pictures else None

    qtbot.waitUntil(lambda: goals() == score)
    assert page.pictures[0][0].isVisible() and not panel.graph.isVisible()
    assert [panel.tabs.isTabVisible(tab) for tab in range(4)] == [False, False, True, True]
    assert not panel.hints.paths.isVisible() and menu_item(window, "Review the Match").isEnabled()
    qtbot.keyClick(window, Key.Key_Home)
    qtbot.waitUntil(lambda: goals() == ["0", "0"])
    window.controller.open(coached())
    assert panel.shot_page.isVisible()


@pytest.mark.parametrize(
    "regime",
    ["knock-off", *(pytest.param(name, marks=pytest.mark.slow) for name in ("corner", "horse-collar", "tap-and-draw"))],
)
def test_the_games_own_coach_advises_a_shot_and_judges_it(qtbot, open_window, regime):
    window = open_window(regime)
    panel = coach_of(window)
    controller = window.controller
    while window.aim_model.delivery is None or controller.line.end.state.lagging:  # a lag is not judged
        controller.send(controller.game.controls.decide(controller.line.end))
        settle(window)
    qtbot.keyClick(window, Key.Key_F7)
    qtbot.waitUntil(lambda: bool(panel.hints.best), timeout=PATIENCE)
    best = panel.hints.best[0]
    qtbot.keyClick(window.table_area, Key.Key_1)
    qtbot.keyClick(window.table_area, Key.Key_Return)
    qtbot.keyClick(window, Key.Key_F8)
    settle(window)
    idle(qtbot, panel)
    (reviewed,) = panel.reviewer.reviewed
    assert reviewed.shot.command.delivery == pytest.approx(best.delivery)
    assert reviewed.loss == controller.game.coach.review(reviewed.shot)
    assert reviewed.loss.choice - reviewed.loss.uncertainty < 0.5, "the coach's own choice is no blunder"
    assert panel.graph.probability == controller.game.coach.win_probability(controller.line.end)


def test_new_paths_reach_every_view_and_no_item_keeps_a_cache_that_a_lens_would_blow_up(open_window):
    window = open_window("knock-off", {"players": {"first_hammer": "blue"}})
    hints, pictures = coach_of(window).hints, []
    for y in (0.15, -0.15, 0.15):
        hints.set_suggestions(
            window.controller.line.end, [Suggestion(Delivery(0.3, y, 2.9, 0.0), phrase("Test", "Draw"), 1.0, 0.5)]
        )
        pictures.append([view.grab().toImage() for view in window.table_area.table_views.views])
    assert all(first != second and first == third for first, second, third in zip(*pictures, strict=True))
    assert {item.cacheMode() for item in window.table_area.scene.items()} == {QGraphicsItem.CacheMode.NoCache}


def test_the_ideas_leave_the_table_while_a_what_if_is_on_it(qtbot, open_coach):
    window, panel = open_coach(coached(SPEEDS))
    qtbot.keyClick(window, Key.Key_I, Qt.KeyboardModifier.ControlModifier)
    idle(qtbot, panel)
    assert not panel.hints.paths.isVisible()
    window.dock("coach").raise_()
    idle(qtbot, panel)
    assert panel.hints.paths.isVisible()


def test_a_long_label_among_the_figures_takes_more_lines(open_coach):
    _, panel = open_coach(coached((2.8,) * 8), Key.Key_F9)
    figures = panel.statistics.table
    figures.setFixedWidth(260)
    last = figures.rowCount() - 1
    assert "hammer" in figures.item(last, 0).text()
    assert figures.rowHeight(last) >= 2 * figures.fontMetrics().height()
    assert figures.viewport().height() >= figures.verticalHeader().length()


def test_a_long_name_is_not_cut_from_the_shot_pages_title(open_coach):
    names = {side.value: Player(name="Alexandra Montgomery-Smythe") for side in Side}
    _, panel = open_coach(coached(lineup=Lineup(seed=1, **names)))
    title = panel.shot_page.title
    needed = title.fontMetrics().boundingRect(title.rect(), Qt.TextFlag.TextWordWrap, title.text())
    assert "Smythe" in title.text()
    assert title.rect().contains(needed)


def test_the_graph_names_a_player_whose_name_fits(open_coach):
    lineup = Lineup(seed=1, red=Player(name="Ann"), blue=Player(name="Alexandra Montgomery-Smythe"))
    _, panel = open_coach(coached(lineup=lineup))
    assert [label.split()[0] for label in panel.graph.accessibleDescription().split(", ")] == ["Ann", "Blue"]


def test_an_experiment_is_shown_without_the_coachs_lines_until_f7_brings_it_to_the_front(qtbot, open_coach):
    window, panel = open_coach(coached())
    menu_item(window, "A Glancing Hit").trigger()
    idle(qtbot, panel)
    assert window.aim_model.delivery and not panel.hints.paths.isVisible()
    qtbot.keyClick(window, Key.Key_F7)
    assert panel.active and panel.coached


def test_behind_another_dock_the_coach_gives_no_advice(qtbot, open_coach):
    window, panel = open_coach(coached())
    tabs = next(bar for bar in window.findChildren(QTabBar) if bar.isVisible() and bar.tabText(0) == "Regime")
    for title, shown in (("Regime", False), ("Coach", True)):
        index = [tabs.tabText(index) for index in range(tabs.count())].index(title)
        Pointer(tabs).click(tabs.tabRect(index).center())
        idle(qtbot, panel)
        assert panel.hints.paths.isVisible() == bool(panel.hints.best) == shown


def test_against_the_computer_a_new_players_chance_is_not_known_yet(open_coach):
    _, panel = open_coach(coached(lineup=Lineup(blue=Player(level=Level.NOVICE), seed=1)))
    assert panel.graph.accessibleDescription() == "Chance to win: not known yet"


def test_the_review_draws_the_shot_played_beside_the_best(open_coach):
    window, panel = open_coach(coached(SPEEDS), Key.Key_F8)
    click_cell(panel.review_page, 1, ReviewColumn.SHOT)
    played = shots(window.controller.line)[5]
    starts = {shape.points[0] for shape in panel.hints.paths.shapes if isinstance(shape, Polyline)}
    assert sorted(y for _, y in starts) == pytest.approx([played.command.delivery.y, BEST[0].delivery.y])


def test_a_position_is_given_a_score_by_mouse_and_its_advice_is_saved_as_a_card(qtbot, open_window, tmp_path):
    window = open_window("knock-off")
    qtbot.keyClick(window, Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    bar, panel = window.findChild(PracticeBar), coach_of(window)
    for text in ("Add Blue", "Set the Score…"):
        button = next(each for each in bar.findChildren(QToolButton) if each.text() == text)
        Pointer(button).click(button.rect().center())
    dialog = window.findChild(SetScoreDialog)

    def type_in(boxes, *numbers):
        for box, number in zip(boxes.values(), numbers, strict=True):
            box.selectAll()
            qtbot.keyClicks(box, str(number))

    type_in(dialog.scores, 13, 14)
    type_in(dialog.in_hand, 3, 0)
    assert not dialog.ask.isEnabled() and "do not fit" in dialog.verdict.text()
    type_in(dialog.in_hand, 1, 0)
    Pointer(dialog.ask).click(dialog.ask.rect().center())
    state = window.controller.line.end.state
    assert (state.score, state.hammer, state.turn, len(state.resting)) == ((13, 14), Side.RED, Side.RED, 1)
    qtbot.waitUntil(lambda: bool(panel.hints.best), timeout=PATIENCE)
    assert "Wins the match" in panel.shot_page.words.toPlainText()
    Pointer(panel.shot_page.card).click(panel.shot_page.card.rect().center())
    choose_file(window, tmp_path / "card.png")
    assert QImage(str(tmp_path / "card.png")).height() > STILL_SCALE * (FRAME_SIZE.height() + 50)
    lines = max(len(each.sentences) for each in panel.hints.best) + 1
    words_height = QImage(str(tmp_path / "card.png")).height() / STILL_SCALE - FRAME_SIZE.height()
    assert words_height > lines * window.fontMetrics().height()
