import csv

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest

from qtboard.games.regimes import regimes_folder
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import read_journal
from qtboard.ui.dialogs.rules_card import RulesCardDialog
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.people.league_page import LeaguePage
from qtboard.ui.people.league_text import standings_printout
from qtboard.ui.table.scoresheet_card import ScoresheetCard
from tests.oracles.standings import round_robin_table
from tests.shuffleboard.matches import OFF, THREE
from tests.ui.docks.regime_helpers import Key, click, pick, retype, slide_to
from tests.ui.input_helpers import choose_file, dialog_of
from tests.ui.time_helpers import menu_item

NAMES = ("=1+1", "<b>Ann", "Bob & {x}", "Cy", "Dee")
SHORT_GAME = """base = "knock-off"
name = "Short"
rules = { target = 5, weights_per_side = 1 }
surface = { shape = "flat" }
players = { first_hammer = "blue" }
"""


def league_page(window):
    menu_item(window, "League Night…").trigger()
    return dialog_of(window, LeaguePage)


def type_score(page, red, blue):
    """Return the game as the oracle takes it."""
    game = (*(label.text() for label in page.names), red, blue)
    for box, points in zip(page.points, (red, blue), strict=True):
        retype(box, str(points))
    click(page.enter)
    return game


def test_five_people_play_a_round_robin_and_carry_on_in_another_window(open_window, tmp_path):
    regimes_folder().mkdir(parents=True)
    (regimes_folder() / "short.toml").write_text(SHORT_GAME)
    page = league_page(window := open_window())
    form = page.set_up
    for name in NAMES:
        retype(form.name, name)
        QTest.keyClick(form.name, Key.Key_Return)
    retype(form.rows["cy"].head_start, "1")
    for box in (form.rows["cy"].extra_point, form.rows["dee"].here, form.rows["dee"].here):
        QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2))
    pick(form.regime, "Short")
    click(form.start)
    assert page.headline.text() == "Next: <b>Ann against Dee"
    assert page.focusWidget() is page.points[0]
    type_score(page, 2, 2)
    assert page.note.text() == "A game cannot end level."
    games = [type_score(page, 5, 2)]
    assert page.headline.text() == "Next: Cy against Bob & {x}"
    click(page.play)
    slide_to(window, THREE, 0.1)

    # Another window finds only what is on the disk, as it would after a kill.
    window.findChild(DocumentController).keeper.flush()
    (journal,) = recovery.autosave_folder().glob("*.journal")
    window = open_window(recording=read_journal(journal))
    slide_to(window, OFF, -0.1)
    games.append(("Cy", "Bob & {x}", 1 + 3 + 1, 0))
    card = window.findChild(ScoresheetCard)
    assert card.rematch.text() == "League Night"
    card.rematch.click()
    page = dialog_of(window, LeaguePage)
    games += [type_score(page, *score) for score in ((5, 1), (3, 6), (5, 4), (0, 5), (7, 2), (5, 3), (4, 5), (5, 0))]
    first = page.fixtures.visualItemRect(page.fixtures.topLevelItem(0)).center()
    QTest.mouseClick(page.fixtures.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert page.focusWidget() is page.points[0]
    games[0] = type_score(page, 2, 5)

    expected = {name: [str(row[n]) for n in (0, 1, 2, 5, 6)] for name, row in round_robin_table(games).items()}
    cells = [[page.standings.topLevelItem(row).text(column) for column in range(4)] for row in range(5)]
    shown = [[place, name, *matches.split("–"), *points.split("–")] for place, name, matches, points in cells]
    assert {name: [place, *rest] for place, name, *rest in shown} == expected
    assert sum(page.fixtures.topLevelItem(row).text(1).startswith("Bye") for row in range(15)) == 5
    click(page.export)
    choose_file(window, tmp_path / "standings.csv")
    with (tmp_path / "standings.csv").open(encoding="utf-8") as file:
        assert file.read(1) == "\N{BYTE ORDER MARK}"
        assert list(csv.reader(file))[1:] == [[cell.replace("=", "'=") for cell in row] for row in shown]
    printed = QTextDocumentFragment.fromHtml(standings_printout(page.night, window.formatter).pages[0]).toPlainText()
    assert all(f"\n{name}\n" in printed for name in NAMES)


def knock_out_to_seven(window):
    page = league_page(window)
    for name in NAMES[:4]:
        retype(page.set_up.name, name)
        QTest.keyClick(page.set_up.name, Key.Key_Return)
    retype(page.set_up.rows["cy"].head_start, "2")
    retype(page.set_up.length, "7")
    pick(page.set_up.format, "Knock-out")
    click(page.set_up.start)
    return page


def test_the_target_is_chosen_shown_and_offered_again(open_window):
    page = knock_out_to_seven(open_window())
    assert page.night.regime.rules.target == 7 and "Target score: 7" in page.about.text()
    click(page.new)
    assert page.set_up.length.value() == 7
    pick(page.set_up.regime, "Baseball")
    assert page.set_up.length.value() == 9


@pytest.mark.parametrize(("score", "unlikely"), [((7, 2), False), ((6, 2), True), ((77, 2), True), ((7, 1), True)])
def test_an_unlikely_score_is_entered_with_a_warning(open_window, score, unlikely):
    page = knock_out_to_seven(open_window())
    assert type_score(page, *score)[1] == "Cy"
    assert page.night.fixtures[0].games[0].score == score and ("unlikely" in page.note.text()) == unlikely


def test_a_correction_that_changes_who_is_in_the_final_says_so(open_window):
    page = knock_out_to_seven(open_window())
    for _ in range(3):
        type_score(page, 7, 3)
    first = page.fixtures.visualItemRect(page.fixtures.topLevelItem(0)).center()
    QTest.mouseClick(page.fixtures.viewport(), Qt.MouseButton.LeftButton, pos=first)
    type_score(page, 3, 7)
    assert "no longer count" in page.note.text() and page.headline.text() == "Next: Cy against <b>Ann"


def test_the_wall_card_leaves_out_the_handicaps_of_a_league_game(open_window):
    click(knock_out_to_seven(window := open_window()).play)
    assert window.controller.line.end.state.score == (0, 2)
    menu_item(window, "Rules Card…").trigger()
    card = dialog_of(window, RulesCardDialog).browser.toPlainText()
    assert "7 or more" in card and "head start" not in card
