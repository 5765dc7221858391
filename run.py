#!/usr/bin/env python3
"""Sets qtboard up in .venv beside this file, and runs it.

python3 run.py              opens the window
python3 run.py ARGUMENTS    runs `qtboard ARGUMENTS`
python3 run.py test [...]   runs the tests; further arguments go to pytest
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
COMMANDS = {"fit", "help", "match", "regime", "replay", "simulate", "sweep"}  # any other word opens the window

# What Qt loads on Linux, and the Debian package of each.
DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
TESTING = {"libgssapi_krb5.so.2": "libgssapi-krb5-2"}  # for Qt's lupdate, which checks the translations


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"qtboard needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux":
        provide(libraries_for(arguments))
    set_up({"video", "test"} if testing else {"video"})
    # -P keeps the files of the working folder from being taken for modules.
    command = [str(PYTHON), "-P", "-m", "qtboard", *arguments]
    if testing:
        os.chdir(ROOT)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def libraries_for(arguments: list[str]) -> dict[str, str]:
    """Only the window, the tests and pictures use Qt."""
    if arguments[:1] == ["test"]:
        return {**DRAWING, **TESTING}
    if not arguments or not (arguments[0] in COMMANDS or arguments[0].startswith("-")):
        return {**DRAWING, **X11} if os.environ.get("DISPLAY") else DRAWING if os.environ.get("WAYLAND_DISPLAY") else {}
    return DRAWING if any(word.lower().endswith((".png", ".mp4")) for word in arguments) else {}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def provide(libraries: dict[str, str]) -> None:
    """Install the system's missing packages when root, and otherwise say how."""
    missing = [library for library in libraries if not loads(library)]
    if not shutil.which("apt-get"):
        if missing:
            manager = next(filter(shutil.which, ("dnf", "zypper")), None)
            if not manager:
                sys.exit(f"Install the packages that provide {', '.join(missing)}, then run this again.")
            install(missing, [[manager, "install", "-y", *(f"{library}()(64bit)" for library in missing)]])
        return
    packages = [libraries[library] for library in missing]
    if libraries and not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        packages.append("fonts-dejavu-core")
    if not PYTHON.exists() and not importlib.util.find_spec("ensurepip"):
        is_default = Path(sys.executable).resolve() == Path("/usr/bin/python3").resolve()
        packages.append("python3-venv" if is_default else f"python3.{sys.version_info.minor}-venv")
    if packages:
        install(packages, [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]])


def install(names: list[str], commands: list[list[str]]) -> None:
    if os.geteuid() != 0:
        line = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
        sys.exit(f"qtboard needs {', '.join(names)}. Run this, then start qtboard again:\n\n    {line}\n")
    print(f"Installing {', '.join(names)}.", file=sys.stderr)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    for command in commands[:-1]:
        attempt(command)  # one broken package source need not stop the rest
    require(commands[-1])


def set_up(extras: set[str]) -> None:
    """Make the environment, unless it already has these extras of this pyproject.toml in this folder."""
    receipt = VENV / "qtboard-installed.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and receipt.exists() and {wanted, *extras} <= set(receipt.read_text().split()):
        return
    print(f"Installing qtboard in {VENV}. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        require([sys.executable, "-m", "venv", "--clear", str(VENV)])
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    require([*pip, "--editable", f".[{','.join(sorted(extras))}]"])
    attempt([str(PYTHON), "-m", "compileall", "-q", "qtboard"])  # as pip does for what it copies
    attempt([str(PYTHON), "-m", "qtboard.cli.precompile"])  # if this fails, the window compiles for itself
    receipt.write_text(" ".join([wanted, *extras]))


def attempt(command: list[str]) -> bool:
    """Standard input and output are left alone: they may carry scenarios and their results."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def require(command: list[str]) -> None:
    if not attempt(command):
        sys.exit(f"Setting up stopped, because this failed: {shlex.join(command)}")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Setting up stopped: {error}")
