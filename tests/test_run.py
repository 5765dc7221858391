"""run.py's choices. The set-up itself is what runs these tests."""

import ast
import sys
from pathlib import Path

import pytest
import typer

import run
from qtboard.cli import COMMANDS
from qtboard.cli.commands import build_app

linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are looked for on Linux alone")


@pytest.fixture
def debian(monkeypatch):
    """A Debian that lacks one library. Return the commands that are run on it."""
    commands = []
    monkeypatch.setattr(run, "loads", lambda library: library != "libEGL.so.1")
    monkeypatch.setattr(run.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: commands.append(command) or 0)
    monkeypatch.setenv("DEBIAN_FRONTEND", "")
    return commands


def test_it_needs_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(Path(run.__file__).read_text("utf-8"))))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {name.partition(".")[0] for name in names} <= sys.stdlib_module_names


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
    ],
)
def test_only_what_draws_needs_libraries(monkeypatch, arguments, display, needs):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert run.libraries_for(arguments).keys() & {"libEGL.so.1", "libxcb-cursor.so.0"} == needs


def test_it_knows_every_command():
    assert {*typer.main.get_command(build_app()).commands, "help"} == run.COMMANDS == {*COMMANDS, "help"}
