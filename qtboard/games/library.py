"""The user's own regimes: the files in one folder."""

import os
import textwrap
from itertools import takewhile
from pathlib import Path

from qtboard.errors import InputError, quoted
from qtboard.files import read_text
from qtboard.folders import user_data
from qtboard.games.regimes import builtin_named, load_regime
from qtboard.phrases import phrase
from qtboard.settings.reading import LARGEST_REGIME
from qtboard.settings.schema import Regime
from qtboard.settings.values import squeezed

LONGEST_SUMMARY = 200  # characters
_SUMMARY_LINES = 10


def regimes_folder() -> Path:
    """Return the folder, which need not exist yet."""
    return user_data("regimes")


def user_regimes() -> list[tuple[Path, Regime | InputError]]:
    """Return each file in order of name, with its regime or what is wrong with it."""
    try:
        paths = [path for path in regimes_folder().iterdir() if _is_regime(path)]
    except OSError:
        return []
    return [(path, _read(path)) for path in sorted(paths, key=lambda path: path.name.casefold())]


def source_named(text: str) -> str:
    """Return the file of the user's regime that has this name or file name, or else the text as it is.

    A built-in regime and a file that exists come first.
    """
    if not squeezed(text) or builtin_named(text) or os.path.exists(text):  # noqa: PTH110 (Path raises on a long name)
        return text
    saved, wanted = user_regimes(), squeezed(text)
    by_file = [path for path, _ in saved if wanted in (squeezed(path.stem), squeezed(path.name))]
    by_name = [path for path, regime in saved if isinstance(regime, Regime) and squeezed(regime.name) == wanted]
    paths = [str(path) for path in by_file or by_name]
    if len(paths) > 1:
        message = phrase("Input", "several of your regimes are called {name}. Give one of the files {paths}")
        raise InputError(message.format(name=quoted(text), paths=tuple(paths)), "regime")
    return paths[0] if paths else text


def summary(path: Path) -> str:
    """Return the comment with which a regime file opens, as one line."""
    try:
        lines = read_text(path, LARGEST_REGIME).lstrip().split("\n", _SUMMARY_LINES)[:_SUMMARY_LINES]
    except InputError:
        return ""
    words = " ".join(line.strip().strip("#=-") for line in takewhile(lambda line: line.lstrip()[:1] == "#", lines))
    return textwrap.shorten(words, LONGEST_SUMMARY, placeholder="…")


def _is_regime(path: Path) -> bool:
    # A hidden file is an editor's, or a save in progress.
    return path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()


def _read(path: Path) -> Regime | InputError:
    try:
        return load_regime(path)
    except InputError as error:
        return error
