"""The autosave journal's format: checksummed entries, each with a summary and what is new in a replay's members."""

import contextlib
import os
import struct
import zlib
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path
from typing import BinaryIO

from qtboard.match.players import Lineup
from qtboard.match.transition import Checkpoint
from qtboard.replay.format import errors
from qtboard.replay.format.archive import MAX_UNPACKED_BYTES, naming_file_in_errors
from qtboard.replay.format.packing import Packer, Snapshot, to_json
from qtboard.replay.format.records import MANIFEST, MEMBERS, Members, Time
from qtboard.replay.format.unpacking import parse_json, read_manifest, unpack
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Frozen

_LABEL = "label"
_PARTS = (_LABEL, *MEMBERS)
_MAGIC = b"qtj1"
_HEADER = struct.Struct(f"<4sI{len(_PARTS)}I")  # the mark, the CRC-32 of all the parts, and each part's size


class SourceFile(Frozen):
    """The file that a match was opened from or saved to. `stamp` is its modification time, size and inode then."""

    path: str
    stamp: tuple[int, int, int] | None

    @classmethod
    def of(cls, path: Path) -> "SourceFile":
        return cls(path=str(path.absolute()), stamp=_stamp(path))

    @property
    def file(self) -> Path:
        return Path(self.path)

    def overwritten(self) -> bool:
        """True if the file still exists but has changed since it was stamped."""
        return _stamp(self.file) not in (None, self.stamp)


def _stamp(path: Path) -> tuple[int, int, int] | None:
    with contextlib.suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None


class MatchPosition(Frozen):
    """A time in a match that is kept as a replay file or among the recent matches."""

    path: str
    time: Time


class MatchSummary(Frozen):
    """The summary of an autosaved match that menus show, with the file that it was opened from or last saved to."""

    regime: str
    lineup: Lineup
    score: tuple[int, int]
    duration: Time
    origin: SourceFile | None
    opened_from: MatchPosition | None = None  # for practice, the match to go back to

    @classmethod
    def of(cls, end: Checkpoint, origin: SourceFile | None) -> "MatchSummary":
        return cls(regime=end.regime.name, lineup=end.lineup, score=end.state.score, duration=end.time, origin=origin)


def encode_entry(
    packer: Packer, snapshot: Snapshot, origin: SourceFile | None, opened_from: MatchPosition | None = None
) -> bytes:
    """Return the bytes of the next journal entry: a header with a checksum, the summary, and what is new."""
    summary = MatchSummary.of(snapshot.end, origin).updated(opened_from=opened_from)
    parts = {_LABEL: to_json(summary.model_dump()), **packer.pack(snapshot)}
    body = b"".join(parts[name] for name in _PARTS)
    return _HEADER.pack(_MAGIC, zlib.crc32(body), *(len(parts[name]) for name in _PARTS)) + body


def read_journal(path: Path) -> Recording:
    """Return the recording in a journal, as of the last entry before any that is incomplete or corrupt."""
    with naming_file_in_errors(path), path.open("rb") as file:
        batches: list[Members] = []
        for offset in list(_offsets(file)):
            if (parts := _parts(file, offset)) is None:
                break
            batches.append(parts)
        if not batches:
            raise errors.truncated()
        return unpack(read_manifest(batches[-1][MANIFEST]), batches)


def read_summary(path: Path) -> MatchSummary:
    """Return the summary in a journal's last valid entry, without decoding the match."""
    with naming_file_in_errors(path), path.open("rb") as file:
        for offset in reversed(list(_offsets(file))):
            if parts := _parts(file, offset):
                return parse_json(MatchSummary, parts[_LABEL], _LABEL)
        raise errors.truncated()


def _offsets(file: BinaryIO) -> Iterator[int]:
    size, offset = min(file.seek(0, os.SEEK_END), MAX_UNPACKED_BYTES), 0
    while offset + _HEADER.size <= size:
        file.seek(offset)
        mark, _, *sizes = _HEADER.unpack(file.read(_HEADER.size))
        following = offset + _HEADER.size + sum(sizes)
        if mark != _MAGIC or following > size:
            return
        yield offset
        offset = following


def _parts(file: BinaryIO, offset: int) -> Members | None:
    """Return the parts of the entry at an offset, or None if its checksum is wrong."""
    file.seek(offset)
    _, checksum, *sizes = _HEADER.unpack(file.read(_HEADER.size))
    body = file.read(sum(sizes))
    if zlib.crc32(body) != checksum:
        return None
    spans = pairwise((0, *accumulate(sizes)))
    return {name: body[start:stop] for name, (start, stop) in zip(_PARTS, spans, strict=True)}
