"""Takes the README's pictures of the real window: `python -m tests.tools.screenshots`, with a display."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtboard import load_regime
from qtboard.core.folders import user_data
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.play.agents import play_to_end
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
CLUB, LEAGUE = Player(level=Level.CLUB), Player(level=Level.LEAGUE)


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def opened(recording, size=(1440, 860), **choices):
    preferences = Preferences(user_data("preferences.json"))
    for key, value in ({"guide": False, "theme": "dark", "units": "inches"} | choices).items():
        preferences.set(key, value)
    window = build_window(MatchController(recording), preferences)
    window.show()
    window.resize(*size)
    wait(0.3)
    window.reset_layout()
    return window


def shuffleboard(regime="knock-off", crowd=4, **choices):
    """Return a window late in a crowded frame, with the shot that the computer would play lined up for a person."""
    recording = Recording.begin(load_regime(regime), Lineup(blue=CLUB, seed=4))

    def move():
        return recording.game.controls.decide(replace(recording.line.end, lineup=Lineup(red=CLUB, blue=CLUB, seed=4)))

    def crowded(state):
        deep = [weight for weight in state.resting if weight.x > recording.line.end.regime.table.length - 1.0]
        return state.turn is Side.RED and state.frame > 2 and len(deep) >= crowd and len({w.side for w in deep}) == 2

    while not crowded(recording.line.end.state):
        recording.play(move())
    window = opened(recording, **choices)
    window.aim_model.propose(move().delivery)
    return window


def air_hockey(**choices):
    """Return a window on the replay, just before a goal."""
    recording = Recording.begin(load_regime("air-hockey"), Lineup(red=LEAGUE, blue=LEAGUE, seed=2))
    play_to_end(recording, 90.0)
    goal = [event for event in recording.line.events if event.mark is Mark.GOAL][-1]
    window = opened(recording, **choices)
    window.controller.seek(goal.time - 0.12)
    return window


def main():
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    for name, scene in (("knock-off", shuffleboard), ("air-hockey", air_hockey)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["QTBOARD_HOME"] = home
            window = scene()
            wait(1.5)
            window.grab().save(str(FOLDER / f"{name}.png"))
            window.close()
    application.quit()


if __name__ == "__main__":
    main()
