"""The user's own regimes: the files in one folder."""

import textwrap
from itertools import takewhile
from pathlib import Path

from qtboard.errors import InputError
from qtboard.files import read_text
from qtboard.folders import user_data
from qtboard.games.regimes import load_regime
from qtboard.settings.reading import LARGEST_REGIME
from qtboard.settings.schema import Regime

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
