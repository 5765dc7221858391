"""Fixtures that open the window, on a clock that the test controls."""

import pytest

from qtboard.core.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.players import Lineup
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences
from tests.replay.matches import played

# Most tests want every dock, the view from above, and shots in exact numbers. A first start has none of these.
STUDY = {"layout": "study", "view.perspective": False, "shooting.red.assisted": True, "shooting.blue.assisted": True}


class Clock:
    """The controller's clock, which stands still unless a test moves it."""

    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def open_window(qtbot):
    """Return a function that opens the whole window, 1280 by 720, on a new match between two people."""

    def open_(regime="knock-off", overrides=None, lineup=None, recording=None, preferences=STUDY):
        recording = recording or Recording.begin(load_regime(regime, overrides), lineup or Lineup(seed=1))
        stored = Preferences(user_data("preferences.json"))
        for key, value in preferences.items():
            stored.set(key, value)
        window = build_window(MatchController(recording, clock=Clock()), stored)
        qtbot.addWidget(window)
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.reset_layout()
        return window

    return open_


@pytest.fixture
def open_match(open_window):
    """Return a function that opens the window at the end of a scripted match."""
    return lambda name="knock-off", seconds=45: open_window(recording=played(name, seconds))
