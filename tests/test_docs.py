"""The manual's examples run, its links lead somewhere, and the code that it names exists."""

import ast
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
ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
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
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], file


def test_the_readme_lists_every_page_and_the_manual_every_export():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in README.read_text("utf-8")] == []
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in qtboard.__all__ if not re.search(rf"^\|[^|]* `{name}\b", manual, re.MULTILINE)] == []


def definitions(body):
    """Yield the names that these statements define, with each member of a class both bare and as Class.member."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        if isinstance(node, ast.ClassDef):
            for member in definitions(node.body):
                yield from (member, f"{node.name}.{member}")
        elif isinstance(node, ast.Assign):
            yield from map(ast.unparse, node.targets)
        elif isinstance(node, ast.AnnAssign):
            yield ast.unparse(node.target)


def names_in(*files):
    return {name for file in files for name in definitions(ast.parse(file.read_bytes()).body)}


def test_every_path_and_name_on_the_architecture_page_exists():
    package = ROOT / "qtboard"
    names = names_in(*package.rglob("*.py"))
    quoted = [text for text in re.findall(r"`([^`]+)`", ARCHITECTURE) if " " not in text]
    quoted += [module.replace(".", "/") + ".py" for module in re.findall(r"python -m ([\w.]+)", ARCHITECTURE)]
    assert [text for text in quoted if not (text in names or (package / text).exists() or (ROOT / text).exists())] == []


def test_each_name_is_in_the_file_that_the_architecture_page_gives_for_it():
    places = re.findall(r"`([\w.]+)`\s+in\s+`([\w/]+\.py)`", ARCHITECTURE)
    assert places
    assert [(name, file) for name, file in places if name not in names_in(ROOT / "qtboard" / file)] == []
