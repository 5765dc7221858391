"""Detects whether a file is a replay, a regime or a scenario."""

import contextlib
import re
from enum import Enum, auto
from pathlib import Path

from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE, decode
from qtboard.core.phrases import phrase
from qtboard.replay.format.archive import naming_file_in_errors
from qtboard.replay.format.records import SUFFIX

_SEARCHED = 4096  # characters at the start of a file
_BASE = re.compile(r"^\W*base\W*=", re.IGNORECASE | re.MULTILINE)
_OBJECT = re.compile(r"^[\s\[]*\{", re.MULTILINE)


class FileType(Enum):
    REPLAY = auto()
    REGIME = auto()
    SCENARIO = auto()


_BY_SUFFIX = {
    SUFFIX: FileType.REPLAY,
    ".toml": FileType.REGIME,
    ".json": FileType.SCENARIO,
    ".jsonl": FileType.SCENARIO,
}


def detect_file_type(path: Path) -> FileType:
    """Return a file's type from its suffix, or else from its first bytes: editors and mail programs add suffixes."""
    if kind := _BY_SUFFIX.get(path.suffix.lower()):
        return kind
    with naming_file_in_errors(path):
        head = b""
        if path.is_file() or not path.exists():  # opening a pipe would wait for ever
            with path.open("rb") as file:
                head = file.read(MEGABYTE)
        if head.startswith(b"PK"):
            return FileType.REPLAY
        text = ""
        with contextlib.suppress(InputError):
            text = decode(head)[:_SEARCHED]
        if _BASE.search(text):
            return FileType.REGIME
        if _OBJECT.search(text):
            return FileType.SCENARIO
        raise InputError(phrase("Replays", "it is not a replay (.qtreplay), a regime (.toml) or a scenario (.json)"))
