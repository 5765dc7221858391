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
from qtboard.settings.reading import MAX_REGIME_BYTES
from qtboard.settings.schema import Regime
from qtboard.settings.values import compact_name

MAX_SUMMARY_LENGTH = 200  # characters
_SUMMARY_LINES = 10


def regimes_folder() -> Path:
    """Return the folder of the user's own regime files. It may not exist yet."""
    return user_data("regimes")


def user_regimes() -> list[tuple[Path, Regime | InputError]]:
    """Return each of the user's regime files in order of name, with its regime or the error from reading it."""
    try:
        paths = [path for path in regimes_folder().iterdir() if _is_regime_file(path)]
    except OSError:
        return []
    return [(path, _regime_or_error(path)) for path in sorted(paths, key=lambda path: path.name.casefold())]


def resolve_user_regime(text: str) -> str:
    """Return the path of the user's regime that has this name or file name, or else `text` unchanged.

    The name of a built-in regime, or of a file that exists, is also returned unchanged.
    """
    if not compact_name(text) or builtin_named(text) or os.path.exists(text):  # noqa: PTH110 (Path raises on a long name)
        return text
    saved, wanted = user_regimes(), compact_name(text)
    by_file = [path for path, _ in saved if wanted in (compact_name(path.stem), compact_name(path.name))]
    by_name = [path for path, regime in saved if isinstance(regime, Regime) and compact_name(regime.name) == wanted]
    paths = [str(path) for path in by_file or by_name]
    if len(paths) > 1:
        message = phrase("Input", "several of your regimes are called {name}. Give one of the files {paths}")
        raise InputError(message.format(name=quoted(text), paths=tuple(paths)), "regime")
    return paths[0] if paths else text


def regime_summary(path: Path) -> str:
    """Return the comment at the top of a regime file, shortened to one line."""
    try:
        lines = read_text(path, MAX_REGIME_BYTES).lstrip().split("\n", _SUMMARY_LINES)[:_SUMMARY_LINES]
    except InputError:
        return ""
    words = " ".join(line.strip().strip("#=-") for line in takewhile(lambda line: line.lstrip()[:1] == "#", lines))
    return textwrap.shorten(words, MAX_SUMMARY_LENGTH, placeholder="…")


def _is_regime_file(path: Path) -> bool:
    # A hidden file is an editor's, or a save in progress.
    return path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()


def _regime_or_error(path: Path) -> Regime | InputError:
    try:
        return load_regime(path)
    except InputError as error:
        return error
