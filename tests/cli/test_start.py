"""The `qtboard` command itself, in a process of its own."""

import ctypes
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

import qtboard
from qtboard.cli import main
from qtboard.core import system_libraries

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


@pytest.fixture
def debian_without(monkeypatch):
    monkeypatch.setattr(system_libraries.shutil, "which", lambda name: name == "apt-get")
    return lambda lacking: monkeypatch.setattr(system_libraries, "loads", lambda library: library != lacking)


@pytest.mark.skipif(sys.platform != "linux", reason="X11")
def test_a_missing_x11_library_is_named_before_qt_aborts(monkeypatch, debian_without):
    debian_without("libxcb-icccm.so.4")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr("qtboard.cli.window.missing_display", lambda: None)
    monkeypatch.setattr("qtboard.ui.startup.x11_plugin_loads", lambda: False)
    with pytest.raises(SystemExit, match=r"needs libxcb-icccm4\. Run this(.|\n)*sudo apt-get install"):
        main([])


@pytest.mark.skipif(sys.platform != "linux", reason="system packages are looked for on Linux alone")
@pytest.mark.parametrize(("module", "cure"), [("QtGui", "libegl1\n"), ("numpy", "install qtboard again")])
def test_a_library_that_does_not_load_is_named_with_its_cure(monkeypatch, debian_without, command, module, cure):
    def fail(*_):
        raise ImportError("it cannot be opened", name=module)

    debian_without("libEGL.so.1")
    monkeypatch.setattr("qtboard.cli.open_window", fail)
    status, _, errors = command()
    assert status == 1 and cure in errors


def test_windows_launcher_has_no_console_and_shows_an_error_in_a_box(monkeypatch):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["gui-scripts"] == {"qtboard-window": project["scripts"]["qtboard"]}
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, title, icon: boxes.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr("qtboard.cli.sys", SimpleNamespace(platform="win32", stdout=None, stderr=None, exit=sys.exit))
    with pytest.raises(SystemExit):
        main(["hockey"])
    assert len(boxes) == 1 and "Did you mean qtboard air-hockey?" in boxes[0]
