#!/usr/bin/env python3
"""Sets qtboard up in .venv beside this file, and runs it.

python3 run.py              opens the window
python3 run.py ARGUMENTS    runs `qtboard ARGUMENTS`
python3 run.py test [...]   runs the tests; further arguments go to pytest
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shlex
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (before the imports, which an older Python cannot parse)
    sys.exit(f"qtboard needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

from qtboard.cli import opens_window
from qtboard.core.system_libraries import DRAWING, X11, find_missing

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SYSTEMS = "Qt needs a 64-bit system: Windows 10, macOS 13, or Linux with glibc 2.34 (2.39 on ARM), or later."
TESTING = {"libgssapi_krb5.so.2": "libgssapi-krb5-2"}  # for Qt's lupdate, which checks the translations
PICTURE_SUFFIXES = ".png", ".mp4", ".svg", ".pdf"


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux":
        provide(libraries_for(arguments))
    set_up({"test"} if testing else set())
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
    if opens_window(arguments):
        return {**DRAWING, **X11} if os.environ.get("DISPLAY") else DRAWING if os.environ.get("WAYLAND_DISPLAY") else {}
    return DRAWING if any(word.lower().endswith(PICTURE_SUFFIXES) for word in arguments) else {}


def provide(libraries: dict[str, str]) -> None:
    """Install the system's missing packages when root, and otherwise say how."""
    packages = []
    if libraries and not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        packages.append("fonts-dejavu-core")
    if not PYTHON.exists() and not importlib.util.find_spec("ensurepip"):
        is_default = Path(sys.executable).resolve() == Path("/usr/bin/python3").resolve()
        packages.append("python3-venv" if is_default else f"python3.{sys.version_info.minor}-venv")
    if not (missing := find_missing(libraries, packages)):
        return
    if os.geteuid() != 0 or not missing.commands:
        sys.exit(missing.advice)
    print(f"Installing {', '.join(missing.names)}.", file=sys.stderr)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    for command in missing.commands[:-1]:
        attempt(command)  # one broken package source need not stop the rest
    require(missing.commands[-1], "Check the network and the system's package sources, then run this again.")


def set_up(extras: set[str]) -> None:
    """Make the environment, unless it already has these extras of this pyproject.toml in this folder."""
    receipt = VENV / "qtboard-installed.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and receipt.exists() and {wanted, *extras} <= set(receipt.read_text().split()):
        return
    print(f"Installing qtboard in {VENV}. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode:
        require([sys.executable, "-m", "venv", "--clear", str(VENV)], f"{ROOT} must be a folder that you can write to.")
    # The newest numba and av have no wheel for some Macs, and pip would try to compile them.
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if not attempt([*pip, "--only-binary=av", "--editable", f".[{','.join(sorted({'video', *extras}))}]"]):
        print("Trying again without video export.", file=sys.stderr)
        cure = f"Check the network and the free space, then run this again. {SYSTEMS}"
        require([*pip, "--editable", f".[{','.join(sorted(extras))}]" if extras else "."], cure)
    attempt([str(PYTHON), "-m", "compileall", "-q", "qtboard"])  # as pip does for what it copies
    attempt([str(PYTHON), "-m", "qtboard.cli.precompile"])  # if this fails, the window compiles for itself
    receipt.write_text(" ".join([wanted, *extras]))


def attempt(command: list[str]) -> bool:
    """Standard input and output are left alone: they may carry scenarios and their results."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def require(command: list[str], cure: str) -> None:
    if not attempt(command):
        sys.exit(f"Setting up stopped, because this failed: {shlex.join(command)}\n{cure}")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Setting up stopped: {error}")
