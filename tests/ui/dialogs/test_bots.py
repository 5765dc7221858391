"""Bots in the window, and the window beside `Match`."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from qtboard import Match, Shot, load_regime
from qtboard.bots import process
from qtboard.bots.process import BotFile
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.replay.format.archive import load, save
from qtboard.ui.modes.turn_based import computer_turns
from tests.bots import sample_bots
from tests.ui.dialogs.test_new_match import ask
from tests.ui.docks.regime_helpers import click, pick
from tests.ui.input_helpers import choose_file
from tests.ui.time_helpers import settle

BOTS = Path(sample_bots.__file__)
RED_FIRST = {"players": {"first_hammer": "blue"}, "rules": {"target": 1}}
PATIENCE = 60_000  # ms


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr(computer_turns, "MOVE_DELAY", 0)


def message(qtbot, window):
    qtbot.waitUntil(lambda: any(box.isVisible() for box in window.findChildren(QMessageBox)), timeout=PATIENCE)
    box = next(box for box in window.findChildren(QMessageBox) if box.isVisible())
    text = box.text()
    QTest.keyClick(box, Qt.Key.Key_Return)
    return text


def test_the_window_and_a_match_give_the_same_replay_of_the_same_shots(qtbot, open_window, tmp_path):
    match = Match(load_regime("knock-off", RED_FIRST), blue="novice", seed=3)
    window = open_window("knock-off", RED_FIRST, Lineup(blue=Player(level=Level.NOVICE), seed=3))
    controller = window.controller
    while not match.state.over:
        state = match.act(Shot(y=0.1, speed=2.7))
        assert controller.send(Shoot(Side.RED, Delivery(0.3, 0.1, 2.7, 0.0)))
        qtbot.waitUntil(lambda time=state.time: settle(window) or controller.line.duration == time, timeout=PATIENCE)
    match.save(tmp_path / "match.qtreplay")
    save(tmp_path / "window.qtreplay", controller.recording)
    assert (tmp_path / "match.qtreplay").read_bytes() == (tmp_path / "window.qtreplay").read_bytes()


def test_a_bots_rally_in_the_window_is_the_one_in_a_match_at_any_frame_rate(qtbot, open_window):
    match = Match("air-hockey", sample_bots.Chaser(), "novice", seed=3)
    match.play(until=6)
    window, bot = open_window("air-hockey"), BotFile(BOTS, "Chaser")
    controller = window.controller
    controller.start_match(
        match.state.regime, Lineup(red=bot.player, blue=Player(level=Level.NOVICE), seed=3), {Side.RED: bot}
    )
    while controller.line.duration < 6:
        controller.clock.now += 7 / 120
        controller.session.advance(controller.clock.now)
    expected = match._recording.line
    assert any(event.code == "touch" for event in expected.events)
    assert controller.line.events_between(-1, 6) == expected.events
    assert (controller.line.samples(0, 5.9)[1][-1] == expected.samples(0, 5.9)[1][-1]).all()


def test_a_rally_says_that_it_waits_for_a_bot_and_the_window_goes_on(open_window):
    window, bot = open_window("air-hockey"), BotFile(BOTS, "Hangs")
    controller = window.controller
    lineup = Lineup(red=bot.player, blue=Player(level=Level.NOVICE))
    controller.start_match(load_regime("air-hockey"), lineup, {Side.RED: bot})
    for _ in range(10):
        controller.clock.now += 0.1
        controller.tick()
    assert (window.table_area.banner.hint.text(), controller.line.duration) == ("Waiting for the bot…", 0.0)


def test_a_bot_is_picked_fails_is_mended_and_is_never_loaded_from_a_replay(qtbot, open_window, tmp_path, monkeypatch):
    monkeypatch.setattr(process, "SHOT_LIMIT", 1.0)
    file, source = tmp_path / "mine.py", "import qtboard\nclass Mine:\n    def act(self, state):\n        {}\n"
    file.write_text(source.format("while True: pass"))
    window = open_window("knock-off", RED_FIRST)
    dialog, controller = ask(window), window.controller
    pick(dialog.player_forms[Side.RED].player_type, "Computer: Club")
    click(dialog.start)
    dialog = ask(window)
    pick(dialog.player_forms[Side.RED].player_type, "A bot from a file…")
    choose_file(window, file)
    assert dialog.player_forms[Side.RED].player_type.currentText() == "Bot: Mine"
    click(dialog.start)
    assert message(qtbot, window) == "The bot Mine cannot play: it gave no answer in 1 s"
    assert controller.session.paused

    file.write_text(source.format("return qtboard.Shot(speed=2.7)"))
    controller.resume()
    qtbot.waitUntil(lambda: controller.line.end.state.turn is Side.BLUE, timeout=PATIENCE)
    settle(window)
    assert controller.send(Shoot(Side.BLUE, Delivery(0.3, 0.1, 2.7, 0.0)))
    save(tmp_path / "game.qtreplay", controller.recording)
    controller.open(load(tmp_path / "game.qtreplay"))
    assert "a saved match never loads a bot" in message(qtbot, window)
    assert ask(window).player_forms[Side.RED].player_type.currentText() == "Computer: Club"
