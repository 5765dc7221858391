"""How soon the coach and the computer answer in the window, and how long frames take meanwhile.

python -m tests.benchmarks.coach [POSITIONS]

A frame is a change of aim, or a step of the replay, with all the painting that follows. The baseline is the same frames
with the coach off. With no display, set QT_QPA_PLATFORM=offscreen.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QApplication

from qtboard.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Shoot
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.director import Director
from qtboard.ui.features import opponents
from qtboard.ui.features.coach import coach_of
from qtboard.ui.features.coach.panel import Page
from qtboard.ui.preferences import Preferences

FRAME = 1 / 60  # s
NUDGE = 1e-4  # rad
LINEUP = Lineup(blue=Player(level=Level.CHAMPION), seed=1)


def played(name, shots):
    """Return the start of a match between a person, for whom the computer stands in, and the champion."""
    recording = Recording.begin(load_regime(name), LINEUP)
    computers = LINEUP.model_copy(update={"red": Player(level=Level.LEAGUE)})
    while len(recording.line.stretches) < shots + 2 and not recording.line.end.state.winner:
        recording.play(recording.game.controls.decide(replace(recording.line.end, lineup=computers)))
    return recording


def turns(recording, side):
    stretches = recording.line.stretches
    for index, stretch in enumerate(stretches):
        if isinstance(stretch.command, Shoot) and stretch.command.side is side:
            yield Recording([Line(stretches[:index])])


class Bench:
    def __init__(self, recording):
        self.director = Director(recording)
        self.window = build_window(self.director, Preferences(user_data("preferences.json")))
        self.coach = coach_of(self.window)
        self.frames = {}
        self.window.show()
        self.run("settling", self.step, self.after(1.0))
        self.window.resize(1280, 720)

    def after(self, seconds):
        until = time.perf_counter() + seconds
        return lambda: time.perf_counter() > until

    def aim(self):
        self.window.stage.stance.adjust(angle=self.window.stage.delivery.angle + NUDGE)

    def step(self):
        self.director.seek((self.director.moment.time + FRAME) % self.director.line.duration)

    def run(self, name, change, done):
        """Draw frames at 60 a second until something is done, and return how long that took."""
        began = time.perf_counter()
        while not done():
            start = time.perf_counter()
            change()
            for _ in range(2):  # the scene asks its views to paint by a queued call
                QApplication.processEvents()
            took = time.perf_counter() - start
            self.frames.setdefault(name, []).append(took)
            time.sleep(max(FRAME - took, 0.0))
        return time.perf_counter() - began

    def answer(self, recording, name, change, done):
        began = time.perf_counter()
        self.director.open(recording)
        self.run(name, change, done)
        return time.perf_counter() - began


def measure(name, positions):
    match = played(name, 2 * positions)
    bench, waits = Bench(match), {"first map": [], "finest map": [], "champion's shot": []}
    director, coach, switch = bench.director, bench.coach, bench.window.action("Coach")
    bench.run("replay, coach off", bench.step, bench.after(3.0))
    for recording in turns(match, Side.RED):
        bench.answer(recording, "aiming, coach off", bench.aim, bench.after(0.3))
    director.open(match)
    coach.turn_to(Page.REVIEW)
    switch.trigger()
    review = bench.run("replay, reviewing", bench.step, lambda: not coach.reviewer.busy)
    coach.turn_to(Page.SHOT)
    for recording in turns(match, Side.RED):
        first = bench.answer(recording, "aiming, searching", bench.aim, lambda: coach.shot.map.advice is not None)
        waits["first map"].append(first)
        waits["finest map"].append(first + bench.run("aiming, searching", bench.aim, lambda: not coach.adviser.busy))
    for recording in turns(match, Side.BLUE):
        waiting, repaint = recording.line.end, bench.window.stage.repaint_views
        moved = lambda waiting=waiting: director.line.end is not waiting  # noqa: E731
        waits["champion's shot"].append(bench.answer(recording, "champion thinking", repaint, moved))
    bench.window.close()
    print(f"\n{name}, {len(waits['first map'])} positions\n{'Waits, s':24}{'median':>8}{'longest':>9}")
    for label, times in waits.items():
        print(f"{label:24}{np.median(times):8.2f}{max(times):9.2f}")
    print(f"{'review, a shot':24}{review / (2 * len(waits['first map'])):8.2f}")
    print(f"{'Frames, ms':24}{'median':>8}{'95 %':>9}")
    for label, times in list(bench.frames.items())[1:]:
        print(f"{label:24}{1000 * np.median(times):8.1f}{1000 * np.percentile(times, 95):9.1f}")


def main():
    application = QApplication([])
    opponents.PAUSE = 0  # the wait that lets people read the table is no part of the thinking
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTBOARD_HOME"] = home
        for name in ("knock-off", "corner"):
            measure(name, int(sys.argv[1]) if sys.argv[1:] else 12)
    application.quit()


if __name__ == "__main__":
    main()
