import pytest
from PySide6.QtCore import QPoint, Qt

from qtboard import load_regime
from qtboard.match.commands import Shoot
from qtboard.match.players import Lineup
from qtboard.replay.recording import Recording
from qtboard.ui.modes.turn_based.guide import GuideCard
from qtboard.ui.people.drills_dialog import DrillsDialog
from tests.ui.time_helpers import menu_item, settle

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def window(open_window):
    return open_window(lineup=Lineup(practice=True))


def test_doing_as_it_says_shoots_and_leads_to_its_end(window, open_window, qtbot):
    guide, table_views, aim_model = window.findChild(GuideCard), window.table_area.table_views, window.aim_model
    assert guide.isVisible()
    assert "click the far end" in guide.text.text()
    qtbot.mouseClick(table_views.scoring.viewport(), LEFT, pos=table_views.scoring.pixel_at(6.1, 0.05).toPoint())
    assert "pull it back" in guide.text.text()
    weight = table_views.shooter.pixel_at(aim_model.delivery.x, aim_model.delivery.y).toPoint()
    qtbot.mousePress(table_views.shooter.viewport(), LEFT, pos=weight)
    qtbot.mouseMove(table_views.shooter.viewport(), weight - QPoint(100, 0))
    qtbot.mouseRelease(table_views.shooter.viewport(), LEFT, pos=weight - QPoint(100, 0))
    assert isinstance(window.controller.line.transitions[-1].command, Shoot)
    for count in ("3/5", "4/5", "5/5"):
        assert not guide.isVisible()
        settle(window)
        assert guide.isVisible()
        assert guide.count.text() == count
        qtbot.keyClick(window.table_area, Qt.Key.Key_Return)
    settle(window)
    assert not guide.isVisible()
    window.close()
    assert not open_window(lineup=Lineup(practice=True)).findChild(GuideCard).isVisible()


def test_it_stays_away_from_an_experiment_whose_shot_is_lined_up(window):
    menu_item(window, "A Head-On Hit").trigger()
    assert window.aim_model.delivery and not window.findChild(GuideCard).isVisible()


def test_it_stays_away_from_a_shot_that_is_lined_up_in_a_match_and_from_a_drill(open_window, qtbot):
    window = open_window(recording=Recording.begin(load_regime("knock-off"), Lineup(), {"match": {"hammer": "blue"}}))
    guide = window.findChild(GuideCard)
    assert guide.isVisible()
    window.aim_model.propose(window.aim_model.delivery._replace(speed=4.0))
    assert not guide.isVisible()
    qtbot.keyClick(window, Qt.Key.Key_D, Qt.KeyboardModifier.ControlModifier)
    qtbot.mouseClick(window.findChild(DrillsDialog).start, LEFT)
    assert window.controller.try_number == 1 and window.aim_model.delivery and not guide.isVisible()


def test_it_can_be_ended_and_started_again(window, qtbot):
    guide = window.findChild(GuideCard)
    qtbot.keyClick(window.table_area, Qt.Key.Key_Return)
    settle(window)
    qtbot.mouseClick(guide.end, LEFT)
    assert not guide.isVisible()
    assert window.table_area.hasFocus()
    menu_item(window, "Guide Me Through a Frame").trigger()
    assert guide.isVisible()
    assert guide.count.text() == "1/5"


@pytest.mark.parametrize("regime", ["knock-off", "corner"])
def test_the_card_hides_no_part_of_the_plank(open_window, regime):
    window = open_window(regime, lineup=Lineup(practice=True))
    table_views, table = window.table_area.table_views, window.controller.moment.regime.table
    edge = table_views.scoring.pixel_at(table.length, -table.width / 2).toPoint()
    assert window.findChild(GuideCard).geometry().top() > table_views.scoring.mapTo(table_views, edge).y()


def test_it_stays_out_of_a_game_with_no_shots(open_window):
    assert not open_window("air-hockey").findChild(GuideCard).isVisible()
