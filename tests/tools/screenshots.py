"""Takes the README's pictures of the real window: `python -m tests.tools.screenshots`, with a display."""

import os
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path

import av
import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from qtboard import load_regime
from qtboard.core.folders import user_data
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.play.agents import play_to_end
from qtboard.replay.export.clip import Clip
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.export.rendering import OffscreenRenderer, image_pixels
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
CLUB, LEAGUE = Player(level=Level.CLUB), Player(level=Level.LEAGUE)
FRAME_RATE = 25  # frames a second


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
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # the tab bars of the layout before
    return window


def shuffleboard(regime="knock-off", crowd=4, **choices):
    """Return a window late in a crowded frame, with the shot that the computer would play lined up for a person."""

    def move():
        return recording.game.controls.decide(replace(recording.line.end, lineup=Lineup(red=CLUB, blue=CLUB, seed=4)))

    def crowded(state):
        deep = [weight for weight in state.resting if weight.x > recording.line.end.regime.table.length - 1.0]
        return state.turn is Side.RED and state.frame > 2 and len(deep) >= crowd and len({w.side for w in deep}) == 2

    for seed in count():
        recording = Recording.begin(load_regime(regime), Lineup(blue=CLUB, seed=seed))
        while not (crowded(state := recording.line.end.state) or state.winner):
            recording.play(move())
        if not state.winner:
            break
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


def study():
    return shuffleboard(layout="study")


def film_a_shot(path):
    """Write an animation of a frame's last shot, which knocks a weight off and scores."""
    for seed in count():
        recording = Recording.begin(load_regime("knock-off"), Lineup(red=CLUB, blue=CLUB, seed=seed))
        play_to_end(recording, 200.0)
        if shot := next(filter(is_worth_watching, recording.line.transitions), None):
            break
    clip = Clip.of(recording.line, shot.start.time, shot.end.time - 0.01)
    times = [*[clip.start] * 12, *np.arange(clip.start, clip.stop, 1 / FRAME_RATE)]
    with (
        OffscreenRenderer(clip, LocaleFormatter(), perspective=True) as renderer,
        av.open(str(path), "w", options={"loop": "0"}) as container,
    ):
        stream = container.add_stream("libwebp_anim", FRAME_RATE, {"quality": "60"})
        stream.codec_context.width, stream.codec_context.height, stream.codec_context.pix_fmt = 960, 540, "yuv420p"
        for number, time in enumerate(times):
            frame = av.VideoFrame.from_ndarray(image_pixels(renderer.render_frame(time, trail=0.0)), format="rgba")
            frame = frame.reformat(960, 540, "yuv420p", interpolation="AREA")
            frame.pts = number
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def is_worth_watching(shot):
    counts = [event for event in shot.events if event.mark is Mark.SCORE and len(event.bodies) > 1]
    return counts and counts[0].side is shot.command.side and any(event.code == "knocked_off" for event in shot.events)


def main():
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    for name, scene in (("study", study), ("air-hockey", air_hockey)):
        with tempfile.TemporaryDirectory() as home:
            os.environ["QTBOARD_HOME"] = home
            window = scene()
            wait(1.5)
            window.grab().save(str(FOLDER / f"{name}.png"))
            window.close()
    film_a_shot(FOLDER / "shot.webp")
    application.quit()


if __name__ == "__main__":
    main()
