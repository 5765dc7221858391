"""How soon the coach and the computer answer in the window, and how long frames take meanwhile.

python -m tests.benchmarks.coach_window [POSITIONS]

A frame is a change of aim, or a step of the replay, with all the painting that follows. The baseline is the same frames
with the coach off. CPU time is the window's thread's for a frame, and the other threads' for a wait.
With no display, set QT_QPA_PLATFORM=offscreen.
"""

import functools
import os
import sys
import tempfile
import time
from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QApplication

from qtboard.core.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Shoot
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.docks.coach.panel import CoachTab
from qtboard.ui.match_controller import MatchController
from qtboard.ui.modes.turn_based import computer_turns
from qtboard.ui.preferences import Preferences
from tests.ui.conftest import STUDY
from tests.ui.time_helpers import coach_of, menu_item

FRAME = 1 / 60  # s
NUDGE = 1e-4  # rad
LINEUP = Lineup(blue=Player(level=Level.CHAMPION), seed=1)


def played(name, shots):
    """Return the start of a match between a person, for whom the computer stands in, and the champion."""
    recording = Recording.begin(load_regime(name), LINEUP)
    computers = LINEUP.model_copy(update={"red": Player(level=Level.LEAGUE)})
    while len(recording.line.transitions) < shots + 2 and not recording.line.end.state.winner:
        recording.play(recording.game.controls.decide(replace(recording.line.end, lineup=computers)))
    return recording


def turns(recording, side):
    transitions = recording.line.transitions
    for index, transition in enumerate(transitions):
        if isinstance(transition.command, Shoot) and transition.command.side is side:
            yield Recording([Line(transitions[:index])])


class Bench:
    def __init__(self, recording):
        self.controller = MatchController(recording)
        preferences = Preferences(user_data("preferences.json"))
        for key, value in STUDY.items():
            preferences.set(key, value)
        self.window = build_window(self.controller, preferences)
        self.coach = coach_of(self.window)
        self.frames = {}
        self.window.show()
        self.run("settling", self.step, self.after(1.0))
        self.window.resize(1280, 720)

    def after(self, seconds):
        until = time.perf_counter() + seconds
        return lambda: time.perf_counter() > until

    def aim(self):
        self.window.aim_model.adjust(angle=self.window.aim_model.delivery.angle + NUDGE)

    def step(self):
        self.controller.seek((self.controller.moment.time + FRAME) % self.controller.line.duration)

    def run(self, name, change, done):
        """Draw frames at 60 a second until something is done. Return how long that took, and the searches' CPU time."""
        began = search_clocks()
        while not done():
            start = frame_clocks()
            change()
            for _ in range(2):  # the scene asks its views to paint by a queued call
                QApplication.processEvents()
            took = frame_clocks() - start
            self.frames.setdefault(name, []).append(took)
            time.sleep(max(FRAME - took[0], 0.0))
        return search_clocks() - began

    def answer(self, recording, name, change, done, coached=True):
        """Put a position on the table, and time what follows from the moment that its turn begins."""
        self.coach.set_active(False)
        self.controller.open(recording, paused=True)
        self.run("settling", self.window.table_area.repaint_views, self.after(0.1))
        began = search_clocks()
        self.controller.resume()
        self.coach.set_active(coached)
        self.run(name, change, done)
        return search_clocks() - began


def frame_clocks():
    return np.array([time.perf_counter(), time.thread_time()])


def search_clocks():
    return np.array([time.perf_counter(), time.process_time() - time.thread_time()])


def measure(name, positions):
    match = played(name, 2 * positions)
    bench, waits = Bench(match), {"first map": [], "finest map": [], "champion's shot": []}
    controller, coach = bench.controller, bench.coach
    bench.run("replay, coach off", bench.step, bench.after(3.0))
    for recording in turns(match, Side.RED):
        bench.answer(recording, "aiming, coach off", bench.aim, bench.after(0.3), coached=False)
    controller.open(match)
    menu_item(bench.window, "Review the Match").trigger()
    review = bench.run("replay, reviewing", bench.step, lambda: not coach.reviewer.busy)
    waits["review, a shot"] = [review / len(coach.reviewer.reviewed)]
    coach.show_tab(CoachTab.SHOT)
    for recording in turns(match, Side.RED):
        first = bench.answer(recording, "aiming, searching", bench.aim, lambda: coach.shot_page.map.advice is not None)
        waits["first map"].append(first)
        waits["finest map"].append(first + bench.run("aiming, searching", bench.aim, lambda: not coach.search.busy))
        bench.run("aiming, search done", bench.aim, bench.after(0.3))
    for recording in turns(match, Side.BLUE):
        moved = functools.partial(lambda waiting: controller.line.end is not waiting, recording.line.end)
        repaint = bench.window.table_area.repaint_views
        waits["champion's shot"].append(bench.answer(recording, "champion thinking", repaint, moved, coached=False))
    bench.window.close()
    del bench.frames["settling"]
    print(f"\n{name}, {len(waits['first map'])} positions")
    show("Waits, s", "longest", 100, 1, waits)
    show("Frames, ms", "95 %", 95, 1000, bench.frames)


def show(title, tail, percentile, scale, rows):
    print(f"{title:24}{'median':>8}{tail:>9}{'CPU, median':>13}{tail:>9}")
    for label, times in rows.items():
        (wall, cpu), (wall_tail, cpu_tail) = scale * np.percentile(times, [50, percentile], axis=0)
        print(f"{label:24}{wall:8.2f}{wall_tail:9.2f}{cpu:13.2f}{cpu_tail:9.2f}", flush=True)


def main():
    application = QApplication([])
    computer_turns.MOVE_DELAY = 0  # the wait that lets people read the table is no part of the thinking
    for name in ("knock-off", "corner"):
        with tempfile.TemporaryDirectory() as home:
            os.environ["QTBOARD_HOME"] = home
            measure(name, int(sys.argv[1]) if sys.argv[1:] else 12)
    application.quit()


if __name__ == "__main__":
    main()
