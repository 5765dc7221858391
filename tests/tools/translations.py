"""Brings the files in translations/ in step with the source, with Qt's lupdate and lrelease.

Run `python -m tests.tools.translations`. A language code after it, such as `it`, adds that language.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PySide6

from qtboard.games.regimes import builtin_names, builtin_path, regime_summary
from qtboard.play.drills import builtin_folder
from qtboard.settings.document import read_document
from qtboard.settings.toml_reader import read_regime_file

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "translations"
ALIASES = "QT_TRANSLATE_NOOP+=phrase,translate+=plural"  # the marking functions of qtboard.core.phrases


def source_files() -> list[Path]:
    """Return the files to search. The commands speak English only, since other programs read what they print."""
    package = ROOT / "qtboard"
    return sorted(path for path in package.rglob("*.py") if not path.is_relative_to(package / "cli"))


def regime_strings() -> Iterator[str]:
    """Yield the summaries and source notes in the built-in regimes' TOML files."""
    for path in map(builtin_path, builtin_names()):
        yield regime_summary(path)
        yield from (citation.note for citation in read_document(read_regime_file(path).tables).sources)


def drill_strings() -> Iterator[str]:
    """Yield the names and advice in the built-in drills' TOML files."""
    for path in sorted(builtin_folder().glob("*.toml")):
        tables = read_regime_file(path).tables
        yield from (tables["name"], tables["about"])


def lupdate(sources: list[Path], *catalogues: Path) -> None:
    """Create or update .ts files: add new strings as unfinished, and drop those that are no longer used."""
    with tempfile.TemporaryDirectory() as scratch:
        # lupdate cannot read TOML, so it is given the regimes' and drills' strings as Python.
        regimes, listing = Path(scratch, "regimes.py"), Path(scratch, "files.txt")
        calls = (f'phrase("Regimes", {json.dumps(text, ensure_ascii=False)})\n' for text in regime_strings())
        drills = (f'phrase("Drills", {json.dumps(text, ensure_ascii=False)})\n' for text in drill_strings())
        regimes.write_text("".join((*calls, *drills)), "utf-8")
        listing.write_text("\n".join(map(str, [*sources, regimes])), "utf-8")
        options = "-extensions", "py", "-tr-function-alias", ALIASES, "-locations", "none", "-no-obsolete"
        for path in catalogues:
            # Left to guess a new file's language, lupdate takes it from any part of the path.
            languages = "-source-language", "en", "-target-language", path.stem.removeprefix("qtboard_")
            _run("lupdate", *options, *languages, "-sort-messages", f"@{listing}", "-ts", path)


def lrelease(*catalogues: Path) -> None:
    """Compile the finished translations of each .ts file into the .qm file beside it."""
    _run("lrelease", "-nounfinished", *catalogues)


def _run(tool: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).parent / (f"{tool}.exe" if sys.platform == "win32" else tool)
    subprocess.run([program, *map(str, arguments)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tests.tools.translations", description=__doc__)
    parser.add_argument("languages", nargs="*", help="the codes of languages to add")
    added = [FOLDER / f"qtboard_{code}.ts" for code in parser.parse_args().languages]
    catalogues = sorted({*FOLDER.glob("qtboard_*.ts"), *added})
    lupdate(source_files(), *catalogues)
    lrelease(*catalogues)


if __name__ == "__main__":
    main()
