"""The paths of shipped resources, the user's data and the cache."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parents[1]


def shipped(*parts: str) -> Path:
    """Return the path of a file that ships with qtboard: inside the package in a wheel, or beside it in a checkout."""
    packed = PACKAGE / "_data"
    return (packed if packed.is_dir() else PACKAGE.parent).joinpath(*parts)


def user_data(*parts: str) -> Path:
    """Return a path in the user's data folder, which holds regimes, autosaves and preferences. Nothing is created."""
    return Path(os.environ.get("QTBOARD_HOME") or platformdirs.user_data_dir("qtboard", False)).joinpath(*parts)


def user_cache(*parts: str) -> Path:
    """Return a path in the user's cache folder, whose files can be made again. Nothing is created."""
    return Path(os.environ.get("QTBOARD_CACHE") or platformdirs.user_cache_dir("qtboard", False)).joinpath(*parts)
