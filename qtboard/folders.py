"""Where the shipped files and the user's own files are."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent


def shipped(*parts: str) -> Path:
    """Return a shipped file: inside the package in a wheel, beside it in a checkout."""
    packed = PACKAGE / "_data"
    return (packed if packed.is_dir() else PACKAGE.parent).joinpath(*parts)


def user_data(*parts: str) -> Path:
    """Return a path among the user's regimes, autosaves and preferences. Nothing is created."""
    return Path(os.environ.get("QTBOARD_HOME") or platformdirs.user_data_dir("qtboard", False)).joinpath(*parts)


def user_cache(*parts: str) -> Path:
    """Return a path among the files that can be made again. Nothing is created."""
    return Path(os.environ.get("QTBOARD_CACHE") or platformdirs.user_cache_dir("qtboard", False)).joinpath(*parts)
