"""Plays and saves matches in processes that a test will kill.

Each line of input names a game, a seed and a folder. Forking a warm process spares each one the import of numba.
A child reports its id, and then each time up to which play is over and so must never be lost.
"""

import os
import signal
import sys
from pathlib import Path

from qtboard.replay.autosave.match_store import MatchStore, OpenMatch
from tests.replay.matches import begin, played, script

SECONDS = {"knock-off": 110, "air-hockey": 22}
SAVE_EVERY = {"knock-off": 4, "air-hockey": 45}  # commands


def play_and_save(name, seed, folder):
    os.environ["QTBOARD_HOME"] = str(folder)
    recording = begin(name)
    store = MatchStore(OpenMatch(recording), print)
    for count, command in enumerate(script(recording, SECONDS[name], seed), 1):
        recording.play(command)
        store.autosave()
        if count % SAVE_EVERY[name] == 0:
            store.save(folder / "match.qtreplay")
        store.flush()  # in the window, the seconds of the slide or the rally pass here
        line = recording.line
        print(line.duration if line.end.state.turn else line.passage(line.duration)[0], flush=True)
    print("end", flush=True)
    signal.pause()


def main():
    for name in SECONDS:
        played(name, 3)
    for order in sys.stdin:
        name, seed, folder = order.strip().split(" ", 2)
        if (child := os.fork()) == 0:
            print(os.getpid(), flush=True)
            try:
                play_and_save(name, int(seed), Path(folder))
            finally:
                os._exit(1)
        print(f"status {os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])}", flush=True)


if __name__ == "__main__":
    main()
