import re

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest

from qtboard import load_regime
from qtboard.core.csv_writer import write_csv
from qtboard.games import game_of
from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.players import Lineup, Player
from qtboard.ui.dialogs.rules_card import RulesCardDialog, card_printout
from qtboard.ui.export.printing import PaperSize, save_pdf
from qtboard.ui.export.scoresheet import scoresheet_printout
from qtboard.ui.formatter import LocaleFormatter
from tests.shuffleboard.matches import ONE, THREE, Match
from tests.ui.docks.regime_helpers import Dock


def words(name, overrides=None):
    regime = load_regime(name, overrides)
    return LocaleFormatter().format(game_of(regime).rules_card(regime))


def test_the_card_says_what_differs_and_follows_each_edit(open_window):
    dock = Dock(open_window(overrides={"name": "<b>Bar</b> & {grill}"}))
    dock.press("card")
    dialog = dock.window.findChild(RulesCardDialog)
    browser = dialog.browser
    QTest.keyClicks(dialog.house_lines, "<i>Loser buys")
    assert "<b>Bar</b> & {grill}" in browser.toPlainText() and "<i>Loser buys" in browser.toPlainText()
    assert not re.search(r"m/s|rad/s|\bmm\b|friction", browser.toPlainText())
    dock.enter("scoring.hanger", "5")
    dialog.numbers.click()
    assert "60 rad/s" in browser.toPlainText()
    assert re.search(r"What differs from Knock-Off.*Hanger value\s+5\s+4\s", browser.toPlainText(), re.DOTALL)
    assert "however slightly, is worth 5" in browser.toPlainText()


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("knock-off", ["22 ft", "248 in by 20 in", "nearer foul line", "by eye", "15 or more"], ["cushion", "corner"]),
        ("european", ["4-line is worth 4", "is worth 5", "farther foul line"], ["blast"]),
        ("baseball", ["is worth 13", "after frame 9"], ["51"]),
        ("corner", ["touch a cushion", "is worth 5", "cancel", "lag", "21 or more"], ["weight", "frame", "blast"]),
        ("horse-collar", ["shoots 8", "is worth 13", "is worth 26", "3 or more", "51 or more"], ["hammer", "ahead"]),
        ("tap-and-draw", ["knocks an opponent off is removed"], ["cushion"]),
    ],
)
def test_a_card_has_its_own_games_rules_and_no_others(qapp, name, said, unsaid):
    assert [each for each in said + unsaid if each in words(name)] == said


def test_an_adjusted_shape_is_not_called_by_its_presets_name(qapp):
    regime = load_regime("knock-off", {"surface": {"crown": "0.3 mm"}})
    text = LocaleFormatter().format(list(game_of(regime).simulated_numbers(regime)))
    assert "crown is 0.3 mm" in text and "Concave" not in text


def sheets(path, printout, size):
    """Save a PDF, and return the size of each of its pages in points."""
    save_pdf(path, printout, size)
    assert b"/FontFile" in path.read_bytes()
    return [
        tuple(map(round, map(float, box.split()))) for box in re.findall(rb"/MediaBox \[0 0 (.*?)]", path.read_bytes())
    ]


@pytest.mark.parametrize("name", builtin_names())
def test_a_card_is_one_page_however_long_the_house_goes_on(qapp, tmp_path, name):
    card = card_printout(builtin(name), LocaleFormatter(), "Loser buys.\n" * 80)
    assert sheets(tmp_path / "card.pdf", card, PaperSize.Letter) == [(612, 792)]


def test_the_numbers_go_on_a_second_page(qapp, tmp_path):
    card = card_printout(builtin("knock-off"), LocaleFormatter(), numbers=True)
    assert sheets(tmp_path / "card.pdf", card, PaperSize.A4) == [(595, 842)] * 2


def test_a_scoresheet_has_each_frame_and_keeps_names_as_text(qapp, tmp_path):
    match = Match(
        lineup=Lineup(red=Player(name="=1+1"), blue=Player(name="<b>Ann")), rules_target=4, players_blue_head_start=1
    )
    match.frame(red=[ONE])
    match.frame(blue=[THREE])
    sheet = scoresheet_printout(match.recording.line, LocaleFormatter())
    write_csv(tmp_path / "a.csv", sheet.rows)
    assert (tmp_path / "a.csv").read_text() == "Frame,'=1+1,<b>Ann\nStart,0,1\n1,1,0\n2,0,3\nTotal,1,4\n"
    assert "<b>Ann wins, 4 to 1" in QTextDocumentFragment.fromHtml(sheet.pages[0]).toPlainText()
    assert sheets(tmp_path / "a.pdf", sheet, PaperSize.A4) == [(595, 842)]
