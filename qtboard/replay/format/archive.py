"""Saves and loads `.qtreplay` files, which are zip archives, within limits on their size."""

import contextlib
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE, replacing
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


class ReplayZip:
    """An open replay zip. A member is decompressed only when it is asked for, after its size has been checked."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive

    def manifest(self) -> bytes:
        _check_sizes({MANIFEST: self._entry(MANIFEST).file_size})
        return self._read(MANIFEST)

    def members(self) -> Members:
        _check_sizes({name: self._entry(name).file_size for name in MEMBERS})
        return {name: self._read(name) for name in MEMBERS}

    def _entry(self, name: str) -> zipfile.ZipInfo:
        if self._archive.namelist().count(name) != 1:
            raise errors.damaged(phrase("Replays", "{part} is missing or repeated").format(part=name))
        return self._archive.getinfo(name)

    def _read(self, name: str) -> bytes:
        entry = self._entry(name)
        # Other methods unpack without bound, whatever size the entry states.
        if entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            with contextlib.suppress(*_ZIP_ERRORS), self._archive.open(entry) as member:
                data = member.read(entry.file_size + 1)
                if len(data) == entry.file_size:
                    return data
        raise errors.damaged(phrase("Replays", "{part} does not unpack to its checksum").format(part=name))


@contextlib.contextmanager
def open_zip(path: Path) -> Iterator[ReplayZip]:
    """Open a replay's zip, or raise an InputError that says it is too large, truncated, damaged or not a replay."""
    if path.exists() and not path.is_file() and not path.is_dir():  # opening a pipe would wait for ever
        raise errors.not_a_replay()
    with path.open("rb") as file, _checked_zip(file) as archive:
        yield ReplayZip(archive)


def _checked_zip(file: BinaryIO) -> zipfile.ZipFile:
    size = file.seek(0, os.SEEK_END)
    if size > MAX_FILE_BYTES:
        raise errors.too_large(MAX_FILE_BYTES)
    if not size:
        raise errors.empty()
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
    save_snapshot(path, Snapshot.of(recording))


def save_snapshot(path: Path, snapshot: Snapshot) -> None:
    with replacing(path) as temporary:
        try:
            # A file that could not be opened again must not take the place of one that can.
            if (
                sum(1 + len(transition.events) for line in snapshot.lines for transition in line.transitions)
                > MAX_LINE_ITEMS
            ):
                raise errors.too_many_lines(MAX_LINE_ITEMS)
            write_members(temporary, Packer().pack(snapshot))
        except InputError as error:
            raise error.at(str(path)) from None


def load(path: Path) -> Recording:
    """Read a recording, or raise an InputError that says whether the file is cut off, altered, foreign or newer."""
    return load_with_manifest(path)[0]


def load_with_manifest(path: Path) -> tuple[Recording, Manifest]:
    with naming_file_in_errors(path), open_zip(path) as container:
        manifest = read_manifest(container.manifest())
        return unpack(manifest, [container.members()]), manifest


@contextlib.contextmanager
def naming_file_in_errors(path: Path) -> Iterator[None]:
    """Turn any failure to read `path` in the block into an InputError that names the file."""
    try:
        yield
    except InputError as error:
        raise error.at(str(path)) from error.__cause__
    except (OSError, ValueError) as error:
        raise errors.unreadable(error).at(str(path)) from None
    except MemoryError:
        raise InputError(phrase("Replays", "there is not enough memory to open it")).at(str(path)) from None
