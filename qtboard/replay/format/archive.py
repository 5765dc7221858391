"""Saves and loads `.qtreplay` files, which are zip archives, within limits on their size."""

import contextlib
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE, UNREADABLE, file_error, replacing
from qtboard.core.phrases import phrase
from qtboard.replay.format import errors
from qtboard.replay.format.packing import Packer, Snapshot
from qtboard.replay.format.records import MANIFEST, MEMBERS, PLAY, Manifest, Members
from qtboard.replay.format.unpacking import MAX_LINE_ITEMS, read_manifest, unpack
from qtboard.replay.recording import Recording

MAX_FILE_BYTES = 1000 * MEGABYTE
MAX_UNPACKED_BYTES = 1500 * MEGABYTE
MAX_JSON_BYTES = 200 * MEGABYTE  # each; it takes several times its size in memory

_ZIP_SIGNATURE = b"PK\x03\x04"
_FIRST_NAME = slice(30, 30 + len(MANIFEST))  # where a zip has the name of its first member
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


def write_members(path: Path, members: Members) -> None:
    """Write a replay's members as a zip with no dates. The manifest goes first, so a cut-off file is recognised."""
    _check_sizes({name: len(data) for name, data in members.items()})
    with zipfile.ZipFile(path, "w") as archive:
        for name in MEMBERS:
            # Harder compression gains little on floats, and takes several times as long.
            archive.writestr(zipfile.ZipInfo(name), members[name], zipfile.ZIP_DEFLATED, compresslevel=1)
    if path.stat().st_size > MAX_FILE_BYTES:
        raise errors.too_large(MAX_FILE_BYTES)


def _read_members(archive: zipfile.ZipFile, names: Sequence[str]) -> Members:
    for name in names:
        if archive.namelist().count(name) != 1:
            raise errors.damaged(phrase("Replays", "{part} is missing or repeated").format(part=name))
    _check_sizes({name: archive.getinfo(name).file_size for name in names})
    return {name: _read_member(archive, archive.getinfo(name)) for name in names}


def _read_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Other methods unpack without bound, whatever size the entry states.
    if entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with contextlib.suppress(*_ZIP_ERRORS), archive.open(entry) as member:
            data = member.read(entry.file_size + 1)
            if len(data) == entry.file_size:
                return data
    raise errors.damaged(phrase("Replays", "{part} does not unpack to its checksum").format(part=entry.filename))


def _checked_zip(file: BinaryIO) -> zipfile.ZipFile:
    size = file.seek(0, os.SEEK_END)
    if size > MAX_FILE_BYTES:
        raise errors.too_large(MAX_FILE_BYTES)
    if not size:
        raise InputError(phrase("Replays", "it is empty: it was cut off before its first byte"))
    file.seek(0)
    head = file.read(_FIRST_NAME.stop)
    begins_as_ours = _ZIP_SIGNATURE.startswith(head[:4]) and MANIFEST.encode().startswith(head[_FIRST_NAME])
    with contextlib.suppress(*_ZIP_ERRORS):
        archive = zipfile.ZipFile(file)
        if begins_as_ours or MANIFEST in archive.namelist():
            return archive
    if begins_as_ours and not zipfile.is_zipfile(file):
        raise errors.truncated()
    if begins_as_ours or MANIFEST.encode() in head:
        raise errors.damaged(phrase("Replays", "its list of contents cannot be read"))
    raise errors.not_a_replay()


def _check_sizes(sizes: Mapping[str, int]) -> None:
    for name in (MANIFEST, PLAY):
        if sizes.get(name, 0) > MAX_JSON_BYTES:
            raise errors.unpacks_too_large(name, MAX_JSON_BYTES)
    if sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise errors.unpacks_too_large(phrase("Replays", "the replay"), MAX_UNPACKED_BYTES)


def save(path: Path, recording: Recording) -> None:
    """Save a recording with all its lines. If that fails, an InputError says why and any old file is unchanged."""
    with replacing(path) as temporary:
        try:
            # A file that could not be opened again must not take the place of one that can.
            items = sum(1 + len(transition.events) for line in recording.lines for transition in line.transitions)
            if items > MAX_LINE_ITEMS:
                raise errors.too_many_lines(MAX_LINE_ITEMS)
            write_members(temporary, Packer().pack(Snapshot.of(recording)))
        except InputError as error:
            raise error.at(str(path)) from None


def load(path: Path) -> Recording:
    """Read a recording, or raise an InputError that says whether the file is cut off, altered, foreign or newer."""
    return load_with_manifest(path)[0]


def load_with_manifest(path: Path) -> tuple[Recording, Manifest]:
    with naming_file_in_errors(path):
        if path.exists() and not path.is_file() and not path.is_dir():  # opening a pipe would wait for ever
            raise errors.not_a_replay()
        with path.open("rb") as file, _checked_zip(file) as archive:
            manifest = read_manifest(_read_members(archive, [MANIFEST])[MANIFEST])
            return unpack(manifest, [_read_members(archive, MEMBERS)]), manifest


@contextlib.contextmanager
def naming_file_in_errors(path: Path) -> Iterator[None]:
    """Turn any failure to read `path` in the block into an InputError that names the file."""
    try:
        yield
    except InputError as error:
        raise error.at(str(path)) from error.__cause__
    except (OSError, ValueError) as error:
        raise file_error(error, UNREADABLE, path) from None
    except MemoryError:
        raise InputError(phrase("Replays", "there is not enough memory to open it")).at(str(path)) from None
