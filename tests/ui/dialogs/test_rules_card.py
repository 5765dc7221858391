import re

import pytest

from qtboard import load_regime
from qtboard.games import game_of
from qtboard.games.regimes import builtin, builtin_names
from qtboard.ui.dialogs.rules_card import RulesCardDialog, card_html, save_pdf
from qtboard.ui.formatter import LocaleFormatter
from tests.ui.docks.regime_helpers import Dock


def words(name, overrides=None):
    regime = load_regime(name, overrides)
    return LocaleFormatter().format(game_of(regime).rules_card(regime))


def test_the_card_says_what_differs_and_follows_each_edit(open_window):
    dock = Dock(open_window(overrides={"name": "<b>Bar</b> & {grill}"}))
    dock.press("card")
    browser = dock.window.findChild(RulesCardDialog).browser
    assert "<b>Bar</b> & {grill}" in browser.toPlainText() and "nothing changed" in browser.toPlainText()
    dock.enter("scoring.hanger", "5")
    assert re.search(r"What differs from Knock-Off.*Hanger value\s+5\s+4\s", browser.toPlainText(), re.DOTALL)
    assert "however slightly, is worth 5" in browser.toPlainText()


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("knock-off", ["248 in by 20 in", "nearer foul line, 72 in", "dead heat", "15 or more"], ["cushion", "corner"]),
        ("corner", ["touch a cushion", "is worth 5", "cancel", "lag", "21 or more"], ["weight", "frame", "blast"]),
        ("horse-collar", ["shoots 8", "is worth 13", "is worth 26", "3 or more", "51 or more"], ["hammer", "ahead"]),
        ("tap-and-draw", ["knocks an opponent off is removed"], ["cushion"]),
    ],
)
def test_a_card_has_its_own_games_rules_and_no_others(qapp, name, said, unsaid):
    assert [each for each in said + unsaid if each in words(name)] == said


def test_an_adjusted_shape_is_not_called_by_its_presets_name(qapp):
    text = words("knock-off", {"surface": {"crown": "0.3 mm"}})
    assert "crown is 0.3 mm" in text and "Concave" not in text


@pytest.mark.parametrize("name", builtin_names())
def test_a_card_is_saved_as_a_pdf_of_one_page(qapp, tmp_path, name):
    save_pdf(tmp_path / "card.pdf", card_html(builtin(name), LocaleFormatter()), name)
    data = (tmp_path / "card.pdf").read_bytes()
    assert data.startswith(b"%PDF") and b"/FontFile" in data
    assert len(re.findall(rb"/Type /Page\b", data)) == 1
