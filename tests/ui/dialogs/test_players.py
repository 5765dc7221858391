import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QLineEdit, QMessageBox

from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.people.database import Database
from qtboard.people.names import all_names
from qtboard.people.results import history
from qtboard.ui.people.players_page import PlayersPage
from tests.people.matches import result, store
from tests.shuffleboard.matches import OFF, THREE
from tests.ui.dialogs.test_new_match import ask
from tests.ui.docks.regime_helpers import Key, click, pick, retype, slide_to
from tests.ui.time_helpers import menu_item

ONE_SHOT_EACH = {
    "rules": {"target": 3, "weights_per_side": 1},
    "surface": {"shape": "flat"},
    "players": {"first_hammer": "blue"},
}


def players_page(window):
    menu_item(window, "Players…").trigger()
    return window.findChild(PlayersPage)


def cells(page, row):
    return [page.history.model().index(row, column).data() for column in range(1, 5)]


def ann_beats_bob(open_window):
    window = open_window(overrides=ONE_SHOT_EACH, lineup=Lineup(red=Player(name="<b>Ann"), blue=Player(name="Bob")))
    slide_to(window, THREE, 0.1)
    slide_to(window, OFF, -0.1)
    return window


def test_a_finished_match_is_stored_once_and_people_can_be_renamed_and_deleted(open_window):
    window = ann_beats_bob(open_window)
    window.controller.seek(0.0)
    window.controller.play_from_here()
    slide_to(window, OFF, 0.1)
    slide_to(window, THREE, -0.1)
    page = players_page(window)
    assert page.history.model().rowCount() == 1
    assert cells(page, 0)[:3] == ["Knock-Off", "Bob", "Won 3–0"] and page.rating.text() == f"Rated {cells(page, 0)[3]}"
    click(page.rename)
    retype(field := page.findChild(QInputDialog).findChild(QLineEdit), "Zoe")
    QTest.keyClick(field, Key.Key_Return)
    assert page.name == "Zoe"
    menu_item(window, "Rematch").trigger()
    assert window.controller.lineup.red.name == "Zoe"
    click(page.delete)
    click(page.findChild(QMessageBox).defaultButton())
    assert page.name == "Bob" and cells(page, 0)[1:3] == ["—", "Lost 0–3"]


def test_new_match_proposes_an_even_game_and_takes_any_strength(open_window):
    store(
        Database(), *(result(n, opponent=Player(level=25.0), score=(15, 13) if n % 2 else (13, 15)) for n in range(12))
    )
    window = open_window(lineup=Lineup(blue=Player(level=Level.NOVICE)))
    dialog = ask(window)
    red, blue = (dialog.player_forms[side] for side in Side)
    assert blue.strength.value() == 40 and not red.strength.isVisible()
    assert blue.strength.text() == "40/100"
    red.name.setText("ann")
    assert blue.strength.value() == pytest.approx(25, abs=1) and "ann is rated 2" in dialog.hint.text()
    click(dialog.start)
    lineup = window.controller.lineup
    assert lineup.blue.level == round(lineup.red.rating)

    blue = (dialog := ask(window)).player_forms[Side.BLUE]
    assert blue.even
    retype(blue.strength, "80")
    assert blue.player == Player(level=Level.LEAGUE) and blue.player_type.currentText() == "Computer: League"
    retype(blue.strength, "85")
    click(dialog.start)
    blue = ask(window).player_forms[Side.BLUE]
    assert window.controller.lineup.blue.level == blue.strength.value() == 85
    pick(blue.player_type, "Computer: Club")
    assert blue.strength.value() == 60


def test_a_result_outlasts_a_damaged_database_and_one_that_cannot_be_written(open_window, home):
    Database().path.mkdir(parents=True)
    window = ann_beats_bob(open_window)
    QApplication.processEvents()
    assert "cannot be read or written" in window.findChild(QMessageBox).text()
    Database().path.rmdir()
    Database().path.write_bytes(b"not a database" * 100)
    window.close()
    with Database().transaction() as connection:
        assert all_names(connection) == ["<b>Ann", "Bob"] and len(history(connection, "Bob", "shuffleboard")) == 1
    assert (home / "players-damaged-1.sqlite").exists()
