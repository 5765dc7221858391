"""Reads the TOML of a regime file."""

import tomllib
from pathlib import Path
from typing import Any

from qtboard.errors import InputError
from qtboard.files import MEGABYTE, read_text
from qtboard.phrases import phrase

LARGEST_REGIME = MEGABYTE


def read_tables(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path, LARGEST_REGIME))
    except tomllib.TOMLDecodeError as error:
        raise InputError(phrase("Input", "it is not TOML: {reason}").format(reason=str(error))).at(str(path)) from None
