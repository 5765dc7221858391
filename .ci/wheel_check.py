"""Builds a wheel, installs it in a new environment, and uses it outside the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ("resources", "translations", "CREDITS.txt")
QUIET = ("--quiet", "--disable-pip-version-check")

# On a flat plank this speed slides v²/2μg = 5.8 m, from 0.3 m into the 2.
SCENARIO = {
    "regime": {"base": "knock-off", "surface": {"shape": "flat"}},
    "shot": {"side": "red", "x": 0.3, "y": 0, "speed": (2 * 0.075 * 9.80665 * 5.8) ** 0.5, "angle": 0},
}
OPEN_WINDOW = """
from PySide6.QtWidgets import QApplication
from qtboard import load_regime
from qtboard.core.folders import user_data
from qtboard.match.players import Lineup
from qtboard.replay.recording import Recording
from qtboard.ui.application import build_window
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences

app = QApplication([])
controller = MatchController(Recording.begin(load_regime("air-hockey"), Lineup()))
window = build_window(controller, Preferences(user_data("p.json")))
window.show()
app.processEvents()
assert not window.grab().isNull()
window.close()
"""


def check(folder: Path) -> None:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "QTBOARD_HOME": str(folder / "home")}
    environment.pop("PYTHONPATH", None)

    def run(*command: object, given: str = "") -> str:
        return subprocess.check_output(list(map(str, command)), input=given, cwd=folder, env=environment, text=True)

    run(sys.executable, "-m", "pip", "wheel", *QUIET, "--no-deps", "--wheel-dir", folder, ROOT)
    venv.create(folder / "venv", with_pip=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, qtboard = scripts / "python", scripts / "qtboard"
    run(python, "-m", "pip", "install", *QUIET, "--no-compile", *folder.glob("qtboard-*.whl"))

    data = Path(run(python, "-c", "from qtboard.core.folders import shipped; print(shipped())").strip())
    assert data.is_relative_to(folder), f"the installed qtboard reads {data}"
    for file in (path for name in SHIPPED for path in (ROOT / name, *(ROOT / name).rglob("*")) if path.is_file()):
        assert (data / file.relative_to(ROOT)).read_bytes() == file.read_bytes(), f"{file} differs in the wheel"

    assert run(qtboard, "--version").startswith("qtboard ")
    assert "horse-collar" in run(qtboard, "regime", "list")
    assert json.loads(run(qtboard, "simulate", "-", given=json.dumps(SCENARIO)))["score"] == {"red": 2, "blue": 0}
    run(python, "-c", OPEN_WINDOW)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch).resolve())
    print("The wheel works outside the checkout.")
