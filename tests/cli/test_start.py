"""The `qtboard` command itself, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import qtboard

ROOT = Path(qtboard.__file__).parent.parent


def start(*arguments, program=("-m", "qtboard")):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, *program, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_version():
    assert start("--version").stdout == f"qtboard {qtboard.__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_commands_that_need_none():
    done = start()
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert all(words in done.stderr for words in ("no display", "qtboard simulate", "qtboard match"))


def test_a_mistyped_command_gets_the_nearest():
    done = start("simulat")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Did you mean qtboard simulate?" in done.stderr


def test_only_the_window_imports_qt():
    program = """
import pkgutil, sys, qtboard
for module in pkgutil.iter_modules(qtboard.__path__):
    if module.ispkg and module.name != "ui":
        package = __import__(f"qtboard.{module.name}", fromlist=["_"])
        for inner in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            __import__(inner.name)
print("qtboard.games.air_hockey.game" in sys.modules, "PySide6" in sys.modules)
"""
    assert start(program=("-c", program)).stdout.split() == ["True", "False"]
