"""Reads text files in any supported encoding, and writes files atomically."""

import contextlib
import functools
import os
import re
import shutil
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, Text, phrase

MEGABYTE = 1_000_000
UNREADABLE = phrase("Input", "it cannot be read ({reason})")

_TEMPORARY_NAME = re.compile(r"\.qtboard-[0-9a-f]{12}\.part(\.[^.]*)?")
_ABANDONED_AFTER = 24 * 3600  # s; a younger temporary file may be another window's

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(path: Path, limit: int) -> str:
    """Return a file's text with "\\n" line ends. A file of more than `limit` bytes is refused unread."""
    try:
        with path.open("rb") as file:
            return read_stream(file, limit)
    except (OSError, ValueError) as error:
        raise file_error(error, UNREADABLE, path) from None


def read_stream(stream: BinaryIO, limit: int) -> str:
    """Return the text of a binary stream, or raise InputError if it has more than `limit` bytes."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(phrase("Input", "it is larger than the limit of {size} MB").format(size=limit / MEGABYTE))
    return decode(data)


def decode(data: bytes) -> str:
    """Return bytes in UTF-8, UTF-16, UTF-32 or Windows-1252 as text with Unix line ends and no byte-order mark."""
    try:
        text = _guess_text(data) if b"\0" in data else data.decode()
    except UnicodeDecodeError:
        text = _guess_text(data)
    # Files that were joined keep a byte-order mark at each joint, and old DOS editors end with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _guess_text(data: bytes) -> str:
    """Decode what is not plain UTF-8. The library cannot be asked first: it takes "2⅛ in" for Windows-1252."""
    import charset_normalizer

    matches = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    readable = [match for match in matches if "\0" not in str(match)]
    if not readable:
        raise InputError(phrase("Input", "it is not a text file"))
    return str(min(readable, key=lambda match: match.encoding != "cp1252"))


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write a file atomically: yield a temporary path beside `path`, and rename it to `path` if the block finishes."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".qtboard-{uuid.uuid4().hex[:12]}.part{target.suffix}"
    _clear_abandoned(target.parent)
    try:
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise file_error(error, phrase("Input", "it cannot be written ({reason})"), path) from None
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


@functools.cache
def _clear_abandoned(folder: Path) -> None:
    """Delete day-old temporary files left by a killed qtboard, once for each folder: a tournament saves thousands."""
    with contextlib.suppress(OSError, ValueError):
        for path in folder.iterdir():
            if _TEMPORARY_NAME.fullmatch(path.name) and path.lstat().st_mtime < time.time() - _ABANDONED_AFTER:
                path.unlink()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(text.encode(errors="replace"))


def file_location(file: Path | str, line: int | None) -> Text:
    """Return "file, line n", or only the file's name if `line` is None, to go in front of an error message."""
    return str(file) if line is None else phrase("Input", "{file}, line {line}").format(file=str(file), line=line)


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise file_error(error, phrase("Input", "it cannot be made a folder ({reason})"), path) from None


def file_error(error: Exception, message: Phrase, path: Path) -> InputError:
    if not isinstance(error, InputError):
        error = InputError(message.format(reason=getattr(error, "strerror", None) or str(error)))
    return error.at(str(path))
