import csv

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest

from qtboard.games.regimes import regimes_folder
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import read_journal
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
    games[0] = type_score(page, 2, 5)

    expected = {name: [str(row[n]) for n in (0, 1, 2, 5, 6)] for name, row in round_robin_table(games).items()}
    cells = [[page.standings.topLevelItem(row).text(column) for column in range(5)] for row in range(5)]
    shown = [[place, name, *matches.split("–"), *points.split("–")] for place, name, matches, _, points in cells]
    assert {name: [place, *rest] for place, name, *rest in shown} == expected
    assert sum(page.fixtures.topLevelItem(row).text(1).startswith("Bye") for row in range(15)) == 5
    click(page.export)
    choose_file(window, tmp_path / "standings.csv")
    with (tmp_path / "standings.csv").open(encoding="utf-8") as file:
        assert list(csv.reader(file))[1:] == [[cell.replace("=", "'=") for cell in row] for row in shown]
    printed = QTextDocumentFragment.fromHtml(standings_printout(page.night, window.formatter).pages[0]).toPlainText()
    assert all(f"\n{name}\n" in printed for name in NAMES)
