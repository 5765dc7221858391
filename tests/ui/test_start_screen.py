"""The first screen, and the ways from it to the main window."""

import gc
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from qtboard.core.folders import PACKAGE, shipped, user_data
from qtboard.games.regimes import load_regime
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.play.agents import play_to_end
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.match_store import MatchStore, OpenMatch
from qtboard.replay.recording import Recording
from qtboard.ui.dialogs.new_match import NewMatchDialog
from qtboard.ui.people.drills_dialog import DrillsDialog
from qtboard.ui.people.league_page import LeaguePage
from qtboard.ui.preferences import Preferences
from qtboard.ui.start_screen import GAMES_BY_PICTURE, PICTURE_SIZE
from qtboard.ui.startup import Startup
from tests.replay.matches import played

COMPUTERS = Lineup(red=Player(level=Level.NOVICE), blue=Player(level=Level.NOVICE))
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def start(qtbot):
    """Return a function that shows the first screen, 1280 by 720, and returns its Startup."""
    startup = Startup(Preferences(user_data("preferences.json")))

    def show():
        screen = startup.show_start_screen()
        qtbot.addWidget(screen)
        screen.resize(1280, 720)
        with qtbot.waitActive(screen):
            screen.activateWindow()
        return startup

    yield show
    if startup.window:
        startup.window.close()
        startup.window.deleteLater()
    startup.stop()
    gc.unfreeze()


def autosave(recording, crashed=False):
    store = MatchStore(OpenMatch(recording), pytest.fail)
    store.close()
    if crashed:
        store.match.journal.rename(store.match.journal.with_suffix(recovery.LIVE_SUFFIX))


@pytest.mark.parametrize("regime", GAMES_BY_PICTURE)
def test_one_click_on_a_picture_starts_that_game_against_the_novice(start, regime):
    assert QImage(str(shipped("resources", "pictures", f"{regime}.jpg"))).size() == PICTURE_SIZE
    startup = start()
    card = startup.screen.cards[regime]
    assert startup.screen.rect().contains(card.mapTo(startup.screen, card.rect().bottomRight()))
    QTest.mouseClick(card, LEFT)
    controller = startup.window.controller
    assert (controller.moment.regime.base, controller.moment.regime.name) == (regime, card.text())
    assert (controller.lineup.people, controller.lineup.blue.level) == ((Side.RED,), Level.NOVICE)
    assert startup.window.isVisible() and not startup.screen.isVisible()


def test_the_inset_shows_the_plank_as_soon_as_the_window_opens(start):
    startup = start()
    QTest.mouseClick(startup.screen.cards["corner"], LEFT)
    seen = startup.window.table_area.table_views.inset.visible_box
    assert seen.y0 == pytest.approx(-seen.y1, abs=0.01)


def test_the_arrows_and_enter_choose_a_game(start):
    startup = start()
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left, Qt.Key.Key_Return):
        QTest.keyClick(startup.screen.windowHandle(), key)
    assert startup.window.controller.moment.regime.base == "corner"


@pytest.mark.parametrize(
    ("button", "dialog"), [("new_match", NewMatchDialog), ("drills", DrillsDialog), ("open", QFileDialog)]
)
def test_the_quiet_buttons_lead_to_their_dialogs(start, button, dialog):
    QTest.mouseClick(getattr(start().screen, button), LEFT)
    assert isinstance(QApplication.activeModalWidget(), dialog)
    QApplication.activeModalWidget().reject()


def test_league_night_opens_from_the_first_screen(start):
    startup = start()
    QTest.mouseClick(startup.screen.league, LEFT)
    assert startup.window.findChild(LeaguePage).isVisible()


@pytest.mark.parametrize("crashed", [False, True])
def test_an_unfinished_match_is_carried_on_with_no_question(start, qtbot, crashed):
    recording = played("corner", 45)
    autosave(recording, crashed)
    startup = start()
    qtbot.waitUntil(startup.screen.carry_on.isVisible, timeout=60_000)
    assert startup.screen.unfinished.text().startswith("Corner, ")
    QTest.mouseClick(startup.screen.carry_on, LEFT)
    QApplication.processEvents()
    assert startup.window.controller.line.end.state == recording.line.end.state
    assert QApplication.activeModalWidget() is None


def test_nothing_is_offered_once_the_last_match_has_been_won():
    assert recovery.unfinished_match() is None
    won = Recording.begin(load_regime("knock-off", {"rules": {"target": 1}}), COMPUTERS)
    play_to_end(won)
    assert won.line.end.state.winner
    autosave(won)
    assert len(recovery.recent_matches()) == 1
    assert recovery.unfinished_match() is None


def test_the_first_screen_waits_for_no_heavy_library():
    program = "import sys, qtboard.cli, qtboard.ui.startup; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=PACKAGE.parent, text=True).split()
    assert "PySide6" in loaded
    assert not {"numba", "scipy", "pydantic", "typer", "filelock", "charset_normalizer"} & set(loaded)
