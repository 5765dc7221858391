"""Size, memory, opening and seeking of long air hockey matches, beside playing them again from their commands.

Run with `python -m tests.benchmarks.replay`. Each match is measured in a new process, in the whole window at
1280 by 720. Times are CPU time, so that other work on the machine does not count.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.ui.time_helpers import plots_of

SEEKS = 600
MEGABYTE = 1e6


def record(path, minutes):
    """Record two computers, in a match too long to end."""
    from qtboard.games.regimes import load_regime
    from qtboard.match.players import Level, Lineup, Player
    from qtboard.play.agents import play_to_end
    from qtboard.replay.format.archive import save
    from qtboard.replay.recording import Recording

    regime = load_regime("air-hockey", {"rules": {"target": 99, "format": "challenge_7"}})
    recording = Recording.begin(regime, Lineup(red=Player(level=Level.LEAGUE), blue=Player(level=Level.LEAGUE), seed=1))
    play_to_end(recording, minutes * 60)
    assert recording.line.duration >= minutes * 60
    save(path, recording)


def timed(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_memory():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE


def measure(path):
    from PySide6.QtWidgets import QApplication

    from qtboard.core.folders import user_data
    from qtboard.games.regimes import load_regime
    from qtboard.match.players import Lineup
    from qtboard.replay.recording import Recording
    from qtboard.ui.application import build_window
    from qtboard.ui.match_controller import MatchController
    from qtboard.ui.preferences import Preferences

    app = QApplication([])
    controller = MatchController(Recording.begin(load_regime("air-hockey"), Lineup()))
    controller.game.compile_kernels()
    window = build_window(controller, Preferences(user_data("preferences.json")))
    window.resize(1280, 720)
    window.show()
    plots_of(window).view()

    def drawn(action):
        """Return the time of an action and of all the painting that it causes."""
        return timed(lambda: (action(), app.processEvents(), app.processEvents()))

    drawn(window.reset_layout)
    empty = peak_memory()
    opening = drawn(lambda: window.file_requested.emit(path))
    line = controller.line
    jumps = [
        drawn(lambda at=at: controller.seek(at)) for at in np.random.default_rng(1).uniform(0, line.duration, SEEKS)
    ]
    steps = [drawn(lambda at=at: controller.seek(at)) for at in line.duration / 2 + np.arange(SEEKS) / 30]
    peak = peak_memory()
    again = timed(
        lambda: [controller.game.play(transition.start, transition.command) for transition in line.transitions]
    )
    window.close()
    return {"empty": empty, "peak": peak, "opening": opening, "jumps": jumps, "steps": steps, "again": again}


def spread(seconds):
    return " / ".join(f"{1000 * value:.1f}" for value in np.percentile(seconds, [50, 95, 99]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, nargs="+", default=[6, 60])
    parser.add_argument("--folder", type=Path, help="keep the matches here, and use those that are there")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--record", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.record:
        record(options.record, options.minutes[0])
    elif options.measure:
        print(json.dumps(measure(options.measure)))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            for minutes in options.minutes:
                report(minutes, (options.folder or Path(scratch)) / f"{minutes:g}.qtreplay", scratch)


def report(minutes, path, home):
    """Recording has a process of its own too, because a child inherits its parent's peak of memory."""
    itself = [sys.executable, "-m", "tests.benchmarks.replay"]
    settings = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "QTBOARD_HOME": home}
    if not path.exists():
        subprocess.run([*itself, "--record", path, "--minutes", str(minutes)], check=True)
    found = json.loads(
        subprocess.run([*itself, "--measure", path], env=settings, stdout=subprocess.PIPE, check=True).stdout
    )
    print(f"{minutes:g} minutes of air hockey")
    for name, figure in {
        "on disk, MB": f"{path.stat().st_size / MEGABYTE:.1f}",
        "peak memory over an empty window's, MB": f"{found['peak'] - found['empty']:.0f}",
        "peak memory of the whole process, MB": f"{found['peak']:.0f}",
        "opening, drawn, s": f"{found['opening']:.2f}",
        "seek to anywhere, drawn, ms (median / 95% / 99%)": spread(found["jumps"]),
        "step along, drawn, ms (median / 95% / 99%)": spread(found["steps"]),
        "baseline: mean seek by playing again, undrawn, ms": f"{1000 * found['again'] / 2:.0f}",
    }.items():
        print(f"  {name:52}{figure}", flush=True)


if __name__ == "__main__":
    main()
