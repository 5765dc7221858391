import ctypes
import gc
import os
import random
import re
import secrets
import sys
import traceback
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDesktopServices, QPixmapCache

from qtboard.games.regimes import builtin
from qtboard.match.players import Lineup
from qtboard.people.league_store import store_night
from qtboard.settings.schema import sections_of
from qtboard.ui.docks.regime.panel import RegimePanel
from qtboard.ui.modes.turn_based import computer_turns
from qtboard.ui.window_layouts import Layout
from tests.people.test_league import night_of
from tests.ui.dialog_helpers import tour
from tests.ui.random_user import VISITS, Monkey

pytestmark = [
    pytest.mark.no_qt_log,
    pytest.mark.qt_no_exception_capture,
    pytest.mark.filterwarnings("error::RuntimeWarning"),
]
# The offscreen platform lacks some things, and QTest remarks on a drag that leaves the window.
NOT_OURS = re.compile("This plugin does not support|Mouse event at .* outside target window")
PLACES = (*VISITS, *Layout)


@pytest.fixture
def faults():
    """Each different exception and Qt warning. Each is printed with the actions that led to it."""
    return set()


@pytest.fixture
def monkey(open_window, tmp_path, monkeypatch, faults):
    seed = int(os.environ.get("MONKEY_SEED", 1))
    monkeypatch.setattr(secrets, "randbelow", random.Random(seed).randrange)
    monkeypatch.setattr(computer_turns, "MOVE_DELAY", 0)
    # Nothing leaves the test: no printer, and no file manager.
    monkeypatch.setattr("PySide6.QtPrintSupport.QPrintDialog", lambda *_: NoPrinter())
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    monkey = Monkey(open_window(), seed, tmp_path)
    monkey.window.records.edit(lambda connection: store_night(connection, night_of(5, best_of=3)))

    def note(fault, details):
        if fault not in faults:
            faults.add(fault)
            print("", *monkey.trail, details, sep="\n", flush=True)

    def raised(kind, error, trace):
        note(f"{kind.__name__} {traceback.extract_tb(trace)[-1:]}", "".join(traceback.format_exception(error)))

    def warned(level, context, message):
        if level != QtMsgType.QtDebugMsg and not NOT_OURS.match(message):
            note(message, f"Qt: {message}")

    monkeypatch.setattr(sys, "excepthook", raised)
    before = qInstallMessageHandler(warned)
    yield monkey
    qInstallMessageHandler(before)


class NoPrinter(QObject):
    def exec(self):
        return 0


def play(monkey, actions):
    for _ in range(actions):
        try:
            monkey.act()
        except Exception:
            sys.excepthook(*sys.exc_info())
    monkey.tidy()


def meet_everything(monkey):
    """Have the window build the rows and dialogs that it makes on first use, and then keeps."""
    search = monkey.window.findChild(RegimePanel).search
    for name in ("air-hockey", "knock-off"):
        monkey.controller.start_match(builtin(name), Lineup())
        for section in sections_of(type(builtin(name))):
            search.setText(section)
        monkey.breathe()
        search.clear()
        list(tour(monkey.window))
    monkey.window.reset_layout()


def census(window):
    """Say where the Qt objects are, for tracing a leak."""
    return Counter(f"{type(part).__name__} in {type(part.parent()).__name__}" for part in window.findChildren(QObject))


def weigh(monkey):
    """Measure with an empty recording on the table, and the window as it started."""
    window = monkey.window
    window.showNormal()
    window.resize(1280, 720)
    window.reset_layout()
    for name in ("air-hockey", "knock-off"):
        monkey.controller.start_match(builtin(name), Lineup())
        monkey.breathe()
    QPixmapCache.clear()
    gc.collect()
    return {
        "scene items": len(window.table_area.scene.items()),
        "Qt objects": len(window.findChildren(QObject)),
        "Python objects": len(gc.get_objects()),
        "MB": resident(),
    }


def resident():
    """Return 0 on a system that does not tell."""
    if not Path("/proc/self/statm").exists():
        return 0
    getattr(ctypes.CDLL(None), "malloc_trim", int)(0)
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def test_a_short_run_raises_nothing(monkey, faults):
    play(monkey, 250)
    assert not faults
    assert monkey.window.isVisible()


@pytest.mark.slow
def test_twenty_thousand_actions_raise_nothing_and_memory_stays_flat(monkey, faults):
    meet_everything(monkey)
    weights, first = [], census(monkey.window)
    for _ in range(10):
        play(monkey, 2000)
        weights.append(weigh(monkey))
        print(monkey.done.total(), weights[-1], (census(monkey.window) - first).most_common(3), flush=True)
    print(monkey.done, *(f"{place}: {monkey.reached[place]}" for place in PLACES), sep="\n")
    assert not faults
    assert [place for place in PLACES if monkey.reached[place] < 20] == []
    assert monkey.window.isVisible()
    # By halfway it has met every module and kernel.
    for name, last in weights[-1].items():
        assert last <= 1.05 * max(weight[name] for weight in weights[:5]) + 3, name


@pytest.mark.pitfall("memory when switching game")
def test_switching_game_a_hundred_times_leaves_nothing_behind(monkey, faults):
    weigh(monkey)
    before = weigh(monkey)
    for name in ("air-hockey", "corner", "air-hockey", "knock-off") * 25:
        monkey.controller.start_match(builtin(name), Lineup())
        monkey.breathe()
    after = weigh(monkey)
    assert not faults
    assert after["scene items"] == before["scene items"]
    assert after["Qt objects"] <= before["Qt objects"]
    assert after["Python objects"] < before["Python objects"] + 500
    assert after["MB"] < before["MB"] + 10
