from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel, QTreeWidgetItemIterator

from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.players import Lineup
from qtboard.ui.dialogs import help_pages
from qtboard.ui.dialogs.about import AboutDialog
from qtboard.ui.dialogs.help import HelpDialog, fold_case_and_accents
from qtboard.version import __version__
from tests.ui.time_helpers import menu_item

Key = Qt.Key


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def browser(window, qtbot):
    qtbot.keyClick(window, Key.Key_F1)
    return window.findChild(HelpDialog)


def listed(browser):
    items = (step.value() for step in QTreeWidgetItemIterator(browser.contents))
    return {item.text(0): item for item in items if item.parent() and not item.isHidden()}


def marked(browser):
    return {mark.cursor.selectedText().lower() for mark in browser.page.extraSelections()}


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("CUES deck", "About table shuffleboard"),
        ("tudor", "About table shuffleboard"),
        ("1969", "About air hockey"),
        ("modelling flips", "Physics of the puck"),
        ("7.1.1.1", "About table shuffleboard"),
        ("ctrl+n", "Keys"),
        ("farkas", "Credits"),
    ],
)
def test_a_search_finds_the_page_and_marks_the_words(browser, qtbot, typed, title):
    qtbot.keyClicks(browser.search, typed)
    assert title in listed(browser)
    browser.contents.setCurrentItem(listed(browser)[title])
    assert browser.page.toPlainText().startswith(title)
    assert marked(browser) == set(typed.lower().split())


def test_a_question_finds_its_page(browser, qtbot):
    qtbot.keyClicks(browser.search, "how do I save?")
    assert len(listed(browser)) > 1
    assert marked(browser) <= {"how", "save"}


def test_a_search_that_finds_nothing_says_so_and_can_be_cleared(browser, qtbot):
    everything = list(listed(browser))
    qtbot.keyClicks(browser.search, "<b>zamboni(")
    qtbot.keyClick(browser.search, Key.Key_Return)
    assert not listed(browser)
    assert "Nothing in Help" in browser.page.toPlainText()
    browser.search.clear()
    assert list(listed(browser)) == everything
    assert browser.page.toPlainText().startswith(browser.contents.currentItem().text(0))


def test_accents_and_case_do_not_matter():
    assert fold_case_and_accents("Rèqle d’Été, STOß İ") == "reqle d'ete, stoß i"


def test_every_built_in_regime_has_its_rules_in_the_units_on_show(window, browser):
    assert {f"Rules of {builtin(name).name}" for name in builtin_names()} <= set(listed(browser))
    browser.contents.setCurrentItem(listed(browser)["Rules of Knock-Off"])
    menu_item(window, "Inches").trigger()
    assert "248 in" in browser.page.toPlainText()


def test_the_keys_page_has_every_shortcut_of_the_menus(window):
    menu_item(window, "Keys").trigger()
    text = window.findChild(HelpDialog).page.toPlainText()
    assert text.startswith("Keys")
    for words in ("Ctrl+N", "New Match", "F1", "Ctrl+Q", "Move the mallet"):
        assert words in text


@pytest.mark.parametrize(
    ("regime", "rows"), [("knock-off", help_pages.TURN_BASED_KEYS), ("air-hockey", help_pages.REAL_TIME_KEYS)]
)
def test_the_table_takes_the_keys_that_help_lists(open_window, regime, rows):
    window = open_window(regime, lineup=Lineup(practice=regime == "knock-off"))
    names = {name for row in rows for name in row[0].split()}
    said = {Key.Key_Shift if name == "Shift" else QKeySequence(name)[0].key() for name in names}
    twins = {Key.Key_Enter, Key.Key_Equal, Key.Key_Underscore}
    taken = set()
    for key in sorted(Key, key=lambda key: key in (Key.Key_Return, Key.Key_Enter)):
        if window.table_area.dispatcher.key(key, True, False, Qt.KeyboardModifier.NoModifier):
            taken.add(key)
    assert taken - twins <= said
    # These need a drag, a question or another key.
    assert said - taken <= {Key.Key_Shift, Key.Key_Escape, Key.Key_1, Key.Key_2, Key.Key_3}


@pytest.mark.parametrize("regime", ["knock-off", "air-hockey"])
def test_no_shortcut_has_two_meanings_or_hides_a_key_of_the_table(open_window, regime):
    window = open_window(regime)
    actions = {action for title in window.menuBar().actions() for action in help_pages.menu_items(title)}
    used = Counter(shortcut.toString() for action in actions for shortcut in action.shortcuts())
    used.update({name for row in help_pages.TURN_BASED_KEYS + help_pages.REAL_TIME_KEYS for name in row[0].split()})
    assert [name for name, count in used.items() if count > 1] == []


def test_about_has_the_icon_the_version_and_the_folder(window, home):
    assert window.windowIcon().pixmap(32).toImage().pixelColor(16, 16).alpha() == 255
    menu_item(window, "About qtboard").trigger()
    text = " ".join(label.text() for label in window.findChild(AboutDialog).findChildren(QLabel))
    for part in (__version__, str(home), "model-translated"):
        assert part in text


def test_f1_opens_the_page_on_playing_the_game_on_the_table(qtbot, window, browser):
    assert browser.contents.currentItem().text(0) == "Shooting a weight"
    window.controller.start_match(builtin("air-hockey"), Lineup())
    menu_item(window, "qtboard Help").trigger()
    assert browser.contents.currentItem().text(0) == "Playing with a mallet"
