"""The `qtboard` command itself, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import qtboard
from qtboard.cli import main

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


@pytest.mark.parametrize(("typed", "meant"), [("simulat", "simulate"), ("hockey", "air-hockey")])
def test_a_mistyped_command_or_game_gets_the_nearest(typed, meant):
    done = start(typed)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"Did you mean qtboard {meant}?" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "opened"),
    [([], (None, None)), (["Air Hockey"], ("air-hockey", None)), (["corner"], ("knock-off", Path("corner")))],
)
def test_a_game_is_opened_by_its_name_unless_a_file_has_that_name(monkeypatch, tmp_path, arguments, opened):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("qtboard.ui.startup.run", lambda *what: what)
    Path("corner").touch()
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == opened


@pytest.mark.parametrize(("name", "words"), [("ours.toml", "it is a regime"), ("final.qtreplay", "it is a replay")])
@pytest.mark.parametrize("command", [["simulate"], ["sweep", "--vary", "surface.wax", "--scenario"]])
def test_a_file_of_another_kind_is_not_taken_for_a_broken_scenario(tmp_path, capsys, command, name, words):
    (tmp_path / name).write_bytes(b'base = "corner"' if name.endswith("toml") else b"PK\3\4\0\0\0\x81")
    with pytest.raises(SystemExit) as stop:
        main([*command, str(tmp_path / name)])
    assert stop.value.code == 2
    assert f"{name}: {words}" in capsys.readouterr().err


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
