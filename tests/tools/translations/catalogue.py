"""Qt's .ts files: extracting, reading, writing and compiling them."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import PySide6

from qtboard.games.regimes import builtin_names, builtin_path, regime_summary
from qtboard.settings.document import read_document
from qtboard.settings.toml_reader import read_tables

ROOT = Path(__file__).resolve().parents[3]
FOLDER = ROOT / "translations"
LABEL = "Model-translated from the English. Corrections are welcome: see docs/desktop.md."


class Key(NamedTuple):
    context: str
    source: str


Catalogue = dict[Key, str]  # an empty translation is a missing one


def source_files() -> list[Path]:
    """The commands speak English only, since other programs read what they print."""
    package = ROOT / "qtboard"
    return sorted(path for path in package.rglob("*.py") if not path.is_relative_to(package / "cli"))


def extract() -> list[Key]:
    """Return every string to translate, by context and then in the order in which they are written."""
    return sorted(dict.fromkeys([*marked_strings(), *_regime_strings()]), key=lambda key: key.context)


def _regime_strings() -> Iterator[Key]:
    """The built-in regimes describe themselves in their own files. Their names are proper names."""
    for name in builtin_names():
        path = builtin_path(name)
        for text in (regime_summary(path), *(citation.note for citation in read_document(read_tables(path)).sources)):
            yield Key("Regimes", text)


def marked_strings() -> list[Key]:
    with tempfile.TemporaryDirectory() as scratch:
        listing, found = Path(scratch, "files.txt"), Path(scratch, "found.ts")
        listing.write_text("\n".join(map(str, source_files())), "utf-8")
        alias = "QT_TRANSLATE_NOOP+=phrase"
        _run("lupdate", "-extensions", "py", "-tr-function-alias", alias, f"@{listing}", "-ts", found)
        return list(read(found))


def read(path: Path) -> Catalogue:
    """A translation that Qt Linguist marks as unfinished or vanished counts as missing."""
    catalogue = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            text = "" if message.find("translation[@type]") is not None else message.findtext("translation", "")
            catalogue[Key(context.findtext("name", ""), message.findtext("source", ""))] = text
    return catalogue


def refreshed(old: Catalogue, keys: list[Key]) -> Catalogue:
    """Return a catalogue of these keys alone. A string that has only moved to another context keeps its translation."""
    wanted = set(keys)
    moved = {key.source: text for key, text in old.items() if text and key not in wanted}
    return {key: old.get(key) or moved.get(key.source, "") for key in keys}


def write(path: Path, catalogue: Catalogue, language: str) -> None:
    """Write the .ts file, and compile it into the .qm file beside it."""
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    ElementTree.SubElement(root, "extra-origin").text = LABEL
    contexts: dict[str, ElementTree.Element] = {}
    for (name, source), text in catalogue.items():
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(contexts[name], "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{head}{ElementTree.tostring(root, 'unicode')}\n", "utf-8", newline="\n")
    _run("lrelease", path, "-qm", path.with_suffix(".qm"))


def _run(tool: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).parent / (f"{tool}.exe" if sys.platform == "win32" else tool)
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)
