"""Saves one window's match, autosaves it to a journal on a background thread, or holds it in memory if that fails."""

import contextlib
import os
import uuid
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.commands import BeginMatch, RefereeCall, Shoot
from qtboard.match.events import Mark
from qtboard.match.transition import Checkpoint
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import MatchPosition, SourceFile, encode_entry, read_journal, read_summary
from qtboard.replay.autosave.recovery import RecentMatch
from qtboard.replay.format import archive
from qtboard.replay.format.packing import Packer, Snapshot
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording

_ROUTINE_MARKS = (Mark.CONTACT, Mark.WALL, Mark.DETAIL)


@dataclass(eq=False)
class OpenMatch:
    recording: Recording
    origin: SourceFile | None = None
    saved: Snapshot | None = None  # the recording as its file has it
    journal: Path | None = None  # among the recent matches
    opened_from: "tuple[OpenMatch, float] | None" = None  # for practice: the match that was left, and its playhead
    kept: bool = True  # false for a try at a drill, of which hundreds would crowd out the recent matches

    @classmethod
    def from_file(cls, path: Path) -> "OpenMatch":
        origin, recording = SourceFile.of(path), archive.load(path)
        return cls(recording, origin, Snapshot.of(recording))

    @classmethod
    def from_journal(cls, kept: RecentMatch) -> "OpenMatch":
        match = cls(read_journal(kept.journal), kept.summary.origin, journal=kept.journal)
        if left := kept.summary.opened_from:
            path = Path(left.path)
            with contextlib.suppress(InputError):  # the practice is worth having even if that match has gone
                if path.suffix == recovery.RECENT_SUFFIX:
                    match.opened_from = cls(read_journal(path), read_summary(path).origin, journal=path), left.time
                else:
                    match.opened_from = cls.from_file(path), left.time
        return match

    @classmethod
    def from_scenario(cls, recording: Recording) -> "OpenMatch":
        """Return a match for a position from a scenario. It does not count as unsaved until it is played."""
        return cls(recording, saved=Snapshot.of(recording))

    @property
    def return_position(self) -> MatchPosition | None:
        """Where on the disk the match is that this practice was opened from, if it is there."""
        if self.opened_from is None:
            return None
        match, time = self.opened_from
        path = match.journal or (match.origin and match.origin.file)
        return MatchPosition(path=str(path), time=time) if path else None

    @property
    def unsaved(self) -> bool:
        """True if it has play, names or notes that no file has. Switching to another line is not a change."""
        if self.saved is None:
            return self.kept and not _untouched(self.recording)
        now = [(line.name, tuple(line.notes), line.transitions[-1]) for line in self.recording.lines]
        return now != [(line.name, line.notes, line.transitions[-1]) for line in self.saved.lines]


class MatchStore:
    """Saves and autosaves one window's match. `failed` is called, on another thread, when autosaving stops working."""

    def __init__(self, match: OpenMatch, failed: Callable[[InputError], object]) -> None:
        self.match = match
        self.memory_only: list[OpenMatch] = []  # those that were left while nothing could be written
        self._failed = failed
        self._autosave: JournalWriter | None = None
        self._closed = False

    def autosave(self, exactly: bool = False) -> None:
        """Autosave the match if it has changed. Unless `exactly` is true, the last seconds of a rally may wait."""
        if self._autosave is None and not self._closed and self.match.unsaved:
            self._autosave = JournalWriter(
                self._failed, self.match.origin, self.match.journal, self.match.return_position
            )
        if self._autosave:
            self._autosave.update(self.match.recording, exactly)

    def flush(self) -> bool:
        """Wait for the autosave's queued writes, and return True if all of them are on the disk."""
        return self._autosave is None or self._autosave.flush()

    def save(self, path: Path) -> None:
        """Save the match to a replay file. If that fails, an InputError says why and nothing has changed.

        A finished match stays among the recent ones, so that their list is a record of what was played.
        """
        archive.save(path, self.match.recording)
        self.match.origin, self.match.saved = SourceFile.of(path), Snapshot.of(self.match.recording)
        earlier = self.match.journal
        self._discard()
        if self.match.recording.line.end.state.winner:
            writer = JournalWriter(lambda error: None, self.match.origin, earlier)  # the file has it all
            writer.update(self.match.recording)
            writer.keep()
            self.match.journal = writer.kept

    def leave(self) -> None:
        """Stop autosaving the match, and add it to the recent matches unless a file already has all of it."""
        self._check_file()
        if not self.match.unsaved:
            if self._autosave:
                self._discard()
            return
        self.autosave(exactly=True)
        if self._autosave:
            whole = self._autosave.keep()
            # If the match is taken up again, its new journal replaces this one.
            self.match.journal = self._autosave.kept or self.match.journal
            if not whole:
                self.memory_only.append(self.match)
        self._autosave = None

    def close(self) -> None:
        if not self._closed:
            self.leave()
        self._closed = True

    def switch_to(self, match: OpenMatch) -> None:
        """Make another match the current one. Call `leave` first."""
        self.match = match
        with contextlib.suppress(ValueError):
            self.memory_only.remove(match)

    def write_pending(self) -> bool:
        """Try again to write whatever is only in memory. Return True if exiting now would lose nothing."""
        waiting, self.memory_only = self.memory_only, []
        for match in waiting:
            store = MatchStore(match, lambda error: None)
            store.leave()
            self.memory_only += store.memory_only
        self._check_file()
        self.autosave(exactly=True)
        return self.flush() and not self.memory_only

    def _check_file(self) -> None:
        if self.match.origin and self.match.origin.overwritten():
            self.match.saved = None

    def _discard(self) -> None:
        if self._autosave:
            self._autosave.discard()
        self._autosave = self.match.journal = None


def _untouched(recording: Recording) -> bool:
    line, people = recording.line, recording.lineup.people
    if len(recording.lines) > 1 or line.notes or line.name:
        return False
    return all(
        isinstance(command, BeginMatch)
        or (isinstance(command, Shoot | RefereeCall) and people and command.side not in (*people, None))
        for command in (transition.command for transition in line.transitions)
    )


class JournalWriter:
    """Writes one match's autosave journal on a background thread.

    `origin` is the match's own file, if it has one. `replaces` is an older journal of the match, which is deleted once
    this one is written. `failed` is called on the writing thread when writes start to fail. What could not be written
    is tried again with the next change.
    """

    def __init__(
        self,
        failed: Callable[[InputError], object],
        origin: SourceFile | None = None,
        replaces: Path | None = None,
        opened_from: MatchPosition | None = None,
    ) -> None:
        self.journal = recovery.autosave_folder() / f"{uuid.uuid4().hex}{recovery.LIVE_SUFFIX}"
        self.kept: Path | None = None  # where `keep` put the journal
        self._failed, self._origin, self._replaces = failed, origin, replaces
        self._opened_from = opened_from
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
        self._unwritten += encode_entry(self._packer, snapshot, self._origin, self._opened_from)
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
                from filelock import lock_descriptor  # here, so that the window need not wait for it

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
