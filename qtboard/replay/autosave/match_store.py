"""Saves and autosaves the match of one window, and holds matches in memory when nothing can be written."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from qtboard.core.errors import InputError
from qtboard.match.commands import BeginMatch, RefereeCall, Shoot
from qtboard.replay.autosave.journal import SourceFile, read_journal
from qtboard.replay.autosave.recovery import RecentMatch
from qtboard.replay.autosave.writer import JournalWriter
from qtboard.replay.format import archive
from qtboard.replay.format.packing import Snapshot
from qtboard.replay.recording import Recording


@dataclass(eq=False)
class OpenMatch:
    """A recording that is open in a window, with where it is stored."""

    recording: Recording
    origin: SourceFile | None = None
    saved: Snapshot | None = None  # the recording as its file has it
    journal: Path | None = None  # among the recent matches

    @classmethod
    def from_file(cls, path: Path) -> "OpenMatch":
        origin, recording = SourceFile.of(path), archive.load(path)
        return cls(recording, origin, Snapshot.of(recording))

    @classmethod
    def from_journal(cls, kept: RecentMatch) -> "OpenMatch":
        return cls(read_journal(kept.journal), kept.summary.origin, journal=kept.journal)

    @classmethod
    def from_scenario(cls, recording: Recording) -> "OpenMatch":
        """Return a match for a position from a scenario. It does not count as unsaved until it is played."""
        return cls(recording, saved=Snapshot.of(recording))

    @property
    def unsaved(self) -> bool:
        """True if it has play, names or notes that no file has. Switching to another line is not a change."""
        if self.saved is None:
            return not _untouched(self.recording)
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
            self._autosave = JournalWriter(self._failed, self.match.origin, self.match.journal)
        if self._autosave:
            self._autosave.update(self.match.recording, exactly)

    def flush(self) -> bool:
        """Wait for the autosave's queued writes, and return True if all of them are on the disk."""
        return self._autosave is None or self._autosave.flush()

    def save(self, path: Path) -> None:
        """Save the match to a replay file. If that fails, an InputError says why and nothing has changed."""
        snapshot = Snapshot.of(self.match.recording)
        archive.save_snapshot(path, snapshot)
        self.match.origin, self.match.saved = SourceFile.of(path), snapshot
        self._discard()

    def leave(self) -> None:
        """Stop autosaving the match, and add it to the recent matches unless a file already has all of it."""
        self._check_file()
        if not self.match.unsaved:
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
            helper = MatchStore(match, lambda error: None)
            helper.leave()
            self.memory_only += helper.memory_only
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
