"""Detects whether a file is a replay, a regime or a scenario."""

import contextlib
import re
from enum import Enum, auto
from pathlib import Path

from qtboard.errors import InputError
from qtboard.files import MEGABYTE, decode
from qtboard.phrases import phrase
from qtboard.replay.archive import reading
from qtboard.replay.records import SUFFIX

_SEARCHED = 4096  # characters at the start of a file
_BASE = re.compile(r"^\W*base\W*=", re.IGNORECASE | re.MULTILINE)
_OBJECT = re.compile(r"^[\s\[]*\{", re.MULTILINE)


class Kind(Enum):
    REPLAY = auto()
    REGIME = auto()
    SCENARIO = auto()


_BY_SUFFIX = {SUFFIX: Kind.REPLAY, ".toml": Kind.REGIME, ".json": Kind.SCENARIO, ".jsonl": Kind.SCENARIO}


def kind_of(path: Path) -> Kind:
    """Return a file's type from its suffix, or else from its first bytes: editors and mail programs add suffixes."""
    if kind := _BY_SUFFIX.get(path.suffix.lower()):
        return kind
    with reading(path):
        head = b""
        if path.is_file() or not path.exists():  # opening a pipe would wait for ever
            with path.open("rb") as file:
                head = file.read(MEGABYTE)
        if head.startswith(b"PK"):
            return Kind.REPLAY
        text = ""
        with contextlib.suppress(InputError):
            text = decode(head)[:_SEARCHED]
        if _BASE.search(text):
            return Kind.REGIME
        if _OBJECT.search(text):
            return Kind.SCENARIO
        raise InputError(phrase("Replays", "it is not a replay (.qtreplay), a regime (.toml) or a scenario (.json)"))
