import os
import subprocess
import sys
import time

from qtboard.core.files import write_text

KILLED_IN_MID_SAVE = """
import os, pathlib, sys
from qtboard.core.files import replacing
with replacing(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    print(scratch.name, flush=True)
    os._exit(9)
"""


def test_a_save_clears_what_a_kill_left_long_ago_and_nothing_else(tmp_path):
    command = [sys.executable, "-c", KILLED_IN_MID_SAVE, tmp_path / "a.qtreplay"]
    old, young = (subprocess.run(command, capture_output=True, text=True).stdout.strip() for _ in range(2))
    theirs = [".qtboard-notes.part", ".0123456789ab.part.csv", f"{old}.kept"]
    for name in (old, *theirs):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - 2 * 24 * 3600,) * 2)
    write_text(tmp_path / "b.toml", "whole")
    assert {path.name for path in tmp_path.iterdir()} == {young, *theirs, "b.toml"}
