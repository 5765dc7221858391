"""Autosave: appends each change of a match to its journal file, on a background thread."""

import contextlib
import os
import uuid
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO

from filelock import lock_descriptor

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.events import Mark
from qtboard.match.transition import Checkpoint
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import SourceFile, encode_entry
from qtboard.replay.format.packing import Packer, Snapshot
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording

_ROUTINE_MARKS = (Mark.CONTACT, Mark.WALL, Mark.DETAIL)


class JournalWriter:
    """Writes one match's autosave journal on a background thread.

    `origin` is the match's own file, if it has one. `replaces` is an older journal of the match, which is deleted once
    this one is written. `failed` is called on the writing thread when writes start to fail. What could not be written
    is tried again with the next change.
    """

    def __init__(
        self, failed: Callable[[InputError], object], origin: SourceFile | None = None, replaces: Path | None = None
    ) -> None:
        self.journal = recovery.autosave_folder() / f"{uuid.uuid4().hex}{recovery.LIVE_SUFFIX}"
        self.kept: Path | None = None  # where `keep` put the journal
        self._failed, self._origin, self._replaces = failed, origin, replaces
        self._signature: Hashable = None
        self._end: Checkpoint | None = None
        self._thread = ThreadPoolExecutor(1, "autosave")
        # Only the writing thread touches these.
        self._packer = Packer()
        self._file: BinaryIO | None = None
        self._bytes_on_disk = 0  # bytes of the journal that are known to be on the disk
        self._unwritten = bytearray()
        self._failing = False

    def update(self, recording: Recording, exactly: bool = False) -> None:
        """Queue an entry if the recording has changed (cheap to ask). Unless `exactly`, a rally may wait seconds."""
        outline = tuple(_change_signature(line) for line in recording.lines), recording.line
        if outline != self._signature or (exactly and recording.line.end is not self._end):
            self._signature, self._end = outline, recording.line.end
            self._thread.submit(self._write, Snapshot.of(recording))

    def flush(self) -> bool:
        """Wait for queued writes, and return True if all of them are on the disk."""
        return self._thread.submit(self._append).result()

    def keep(self) -> bool:
        """Stop writing and move the journal to the recent matches. Return True if it is complete."""
        whole = self.flush()
        self._close()
        with contextlib.suppress(OSError):  # left as it is, the journal is offered at the next start
            if self._bytes_on_disk:
                self.kept = recovery.add_to_recent(self.journal)
            else:
                self.journal.unlink()
        return whole

    def discard(self) -> None:
        """Stop writing and delete the journal, because the match has been saved to a file."""
        self._close()
        for journal in filter(None, (self.journal, self._replaces)):
            with contextlib.suppress(OSError):
                journal.unlink()

    def _close(self) -> None:
        self._thread.shutdown()
        if self._file:
            self._file.close()

    def _write(self, snapshot: Snapshot) -> None:
        self._unwritten += encode_entry(self._packer, snapshot, self._origin)
        self._append()

    def _append(self) -> bool:
        if not self._unwritten:
            return True
        try:
            self._write_through()
        except OSError as error:
            if not self._failing:
                message = phrase(
                    "Autosave",
                    "The match cannot be saved automatically in {folder} ({reason}). It is still in memory: make room"
                    " there, or use Save As to put it somewhere else.",
                )
                self._failed(InputError(message.format(folder=str(self.journal.parent), reason=error.strerror)))
            self._failing = True
            return False
        self._bytes_on_disk += len(self._unwritten)
        self._unwritten.clear()
        self._failing = False
        if self._replaces:
            with contextlib.suppress(OSError):
                self._replaces.unlink()
            self._replaces = None
        return True

    def _write_through(self) -> None:
        if self._file is None:
            self.journal.parent.mkdir(parents=True, exist_ok=True)
            self._file = self.journal.open("xb", buffering=0)
            with contextlib.suppress(OSError):  # a file system without locks is still better than no journal
                lock_descriptor(self._file.fileno(), blocking=False)
        self._file.seek(self._bytes_on_disk)
        written = 0
        while written < len(self._unwritten):
            written += self._file.write(self._unwritten[written:])
        os.fsync(self._file.fileno())


def _change_signature(line: Line) -> Hashable:
    """Return a value that changes when a line needs a new entry. A rally's steps do so only by a goal or the like."""
    last = line.transitions[-1]
    decisive = sum(event.mark not in _ROUTINE_MARKS for event in last.events)
    return line, line.name, tuple(line.notes), len(line.transitions), last.start, decisive
