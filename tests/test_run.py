"""run.py's choices. The set-up itself is what runs these tests."""

import subprocess
import sys
from pathlib import Path

import pytest
import typer

import run
from qtboard.cli import COMMANDS
from qtboard.cli.commands import build_app
from qtboard.core import system_libraries

linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are looked for on Linux alone")


@pytest.fixture
def debian(monkeypatch):
    """A Debian that lacks one library. Return the commands that are run on it."""
    commands = []
    monkeypatch.setattr(system_libraries, "loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(system_libraries.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: commands.append(command) or 0)
    monkeypatch.setenv("DEBIAN_FRONTEND", "")
    return commands


def test_it_needs_only_the_standard_library():
    without_packages = [sys.executable, "-S", "-c", "import run; print(run.ROOT)"]
    assert Path(subprocess.check_output(without_packages, cwd=run.ROOT, text=True).strip()) == run.ROOT


@linux
def test_root_is_told_what_is_installed(debian, monkeypatch, capsys):
    monkeypatch.setattr(run.os, "geteuid", lambda: 0)
    run.provide(run.DRAWING)
    assert "libegl1" in capsys.readouterr().err
    assert "libegl1" in debian[-1]
    assert [command[0] for command in debian] == ["apt-get", "apt-get"]


@linux
def test_anyone_else_gets_the_command_and_nothing_is_run(debian, monkeypatch, tmp_path):
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y .*libegl1.* python3(\.\d+)?-venv"):
        run.provide(run.DRAWING)
    assert debian == []


@pytest.mark.parametrize(
    ("arguments", "display", "needs"),
    [
        ([], ":0", {"libEGL.so.1", "libxcb-cursor.so.0"}),
        ([], "", set()),
        (["test"], "", {"libEGL.so.1"}),
        (["corner"], ":0", {"libEGL.so.1", "libxcb-cursor.so.0"}),
        (["simulate", "-"], ":0", set()),
        (["replay", "export", "a.qtreplay", "-o", "A.PNG"], "", {"libEGL.so.1"}),
        (["replay", "export", "a.qtreplay", "--plots", "speed", "-o", "a.svg"], "", {"libEGL.so.1"}),
    ],
)
def test_only_what_draws_needs_libraries(monkeypatch, arguments, display, needs):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert run.libraries_for(arguments).keys() & {"libEGL.so.1", "libxcb-cursor.so.0"} == needs


def test_it_knows_every_command():
    assert set(typer.main.get_command(build_app()).commands) == set(COMMANDS)
    assert not any(run.opens_window([word]) for word in (*COMMANDS, "help", "--version"))


@pytest.fixture
def pip(monkeypatch, tmp_path):
    """Return the pip commands of a set-up in a new folder. Those with a word in `pip.failing` fail."""

    class Commands(list):
        failing = frozenset()

    def call(command, **_):
        if "install" in command:
            commands.append(command)
        return any(word in argument for word in commands.failing for argument in command)

    commands = Commands()
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(run.subprocess, "call", call)
    return commands


def test_set_up_prefers_wheels_and_goes_on_without_video(pip, capsys):
    pip.failing = {"[video]"}  # as where av has no wheel
    run.set_up(set())
    assert [command[-1] for command in pip] == [".[video]", "."]
    assert all("--prefer-binary" in command for command in pip)
    assert "without video" in capsys.readouterr().err
    assert (run.VENV / "qtboard-installed.txt").exists()


def test_a_failed_set_up_names_the_cure_and_is_tried_again(pip):
    pip.failing = {"install"}
    with pytest.raises(SystemExit, match=r"Check the network.*macOS 13.*glibc 2\.34"):
        run.set_up(set())
    assert not (run.VENV / "qtboard-installed.txt").exists()
