"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import qtboard

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = re.findall(r"^\$ qtboard (.*)$", README.read_text("utf-8"), re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda p: p.name)
def test_python_examples(page):
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (results.attempted > 0, results.failed) == (True, 0)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_readmes_commands(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    arguments = shlex.split(command)
    done = subprocess.run([sys.executable, "-m", "qtboard", *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / arguments[-1]).stat().st_size if "-o" in arguments else done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page_and_the_manual_every_export():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in README.read_text("utf-8")] == []
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in qtboard.__all__ if f"| `{name}" not in manual] == []
