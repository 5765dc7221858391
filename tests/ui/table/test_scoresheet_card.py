"""The card at the end of a match."""

import pytest
from PySide6.QtWidgets import QApplication

from qtboard.games.regimes import load_regime
from qtboard.match.players import Level, Lineup, Player
from qtboard.play.agents import play_to_end
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.ui.table.scoresheet_card import ScoresheetCard
from tests.analysis.test_scoresheet import begin, play_frame
from tests.ui.input_helpers import click, press
from tests.ui.time_helpers import coach_of, run_for, settle


@pytest.fixture
def won():
    recording = begin()
    play_frame(recording, red=[3, 2])
    play_frame(recording, red=[2])
    return recording


def card_of(window):
    return window.findChild(ScoresheetCard)


def test_it_comes_only_once_the_winning_shot_has_been_seen(open_window, won, qtbot):
    *before, last = won.line.transitions
    window = open_window(recording=Recording([Line(before)]))
    card = card_of(window)
    window.controller.send(last.command)
    assert card.sheet is None
    settle(window)
    assert not card.isVisible()
    qtbot.waitUntil(card.isVisible, timeout=60_000)
    assert (card.title.text(), card.grid.accessibleDescription()) == ("Ann wins", "Frame 1: 5–0, Frame 2: 2–0")
    press(window, "Return")
    assert not card.isVisible()
    assert (window.controller.moment.state.score, window.controller.lineup.red.name) == ((0, 0), "Ann")
    assert window.table_area.hasFocus()


def test_the_best_shot_plays_by_keyboard_and_the_card_comes_back(open_window, won):
    window = open_window(recording=won)
    card, session = card_of(window), window.controller.session
    press(window, "Shift+Tab", "Shift+Tab", "Shift+Tab", "Return")
    assert (card.isVisible(), session.time, session.rate) == (False, 0.0, 1.0)  # the 3 was the first shot
    run_for(window, won.line.passage(0.0)[1] + 0.2, frame=0.1)
    assert (card.isVisible(), session.settled, card.watch.hasFocus()) == (True, True, True)
    press(window, "Home")
    assert not card.isVisible()
    press(window, "End")
    assert card.isVisible()


def test_it_stays_closed_until_the_banner_opens_it(open_window, won):
    window = open_window(recording=won)
    press(window, "Esc", "Home", "End")
    assert not card_of(window).isVisible()
    click(window.table_area.banner, "Scoresheet")
    assert card_of(window).isVisible()


def test_review_opens_the_coachs_review_in_study(open_window, won):
    window = open_window(recording=won)
    window.preferences.set("layout", "play")
    click(card_of(window), "Review")
    assert (window.layouts.in_play, card_of(window).isVisible()) == (False, False)
    assert coach_of(window).review_page.isVisible()
    window.rematch_requested.emit()
    assert window.layouts.in_play and not window.controller.session.over


@pytest.mark.parametrize("layout", ["play", "study"])
def test_a_long_match_fits_and_its_review_is_of_its_goals(open_window, layout):
    players = {side: Player(level=Level.NOVICE, name="W" * 40) for side in ("red", "blue")}
    regime = load_regime("air-hockey", {"rules": {"format": "challenge_7", "target": 1}})
    play_to_end(recording := Recording.begin(regime, Lineup(**players, seed=1)))
    window = open_window(recording=recording)
    window.preferences.set("layout", layout)
    QApplication.processEvents()
    card = card_of(window)
    assert card.sheet.total[card.sheet.winner.slot] == 4  # sets, in the best of seven
    assert window.table_area.geometry().contains(card.geometry())
    assert card.grid.visibleRegion().boundingRect() == card.grid.rect()
    click(card, "Review")
    assert coach_of(window).goals_page.isVisible()
