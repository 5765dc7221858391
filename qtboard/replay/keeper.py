"""Saves and autosaves the match of one window, and holds matches in memory when nothing can be written."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from qtboard.errors import InputError
from qtboard.match.commands import Begin, Call, Shoot
from qtboard.replay import archive
from qtboard.replay.autosave import Autosave
from qtboard.replay.journal import read_journal
from qtboard.replay.origin import Origin
from qtboard.replay.packing import Snapshot
from qtboard.replay.recording import Recording
from qtboard.replay.shelf import KeptMatch


@dataclass(eq=False)
class Match:
    """A recording that is open in a window, with where it is stored.

    `saved` is the recording as its file has it. `journal` is its journal among the recent matches, if it has one.
    """

    recording: Recording
    origin: Origin | None = None
    saved: Snapshot | None = None
    journal: Path | None = None

    @classmethod
    def from_file(cls, path: Path) -> "Match":
        origin, recording = Origin.of(path), archive.load(path)
        return cls(recording, origin, Snapshot.of(recording))

    @classmethod
    def from_shelf(cls, kept: KeptMatch) -> "Match":
        return cls(read_journal(kept.journal), kept.label.origin, journal=kept.journal)

    @classmethod
    def as_set_up(cls, recording: Recording) -> "Match":
        """Return a match for a position from a scenario. It does not count as unsaved until it is played."""
        return cls(recording, saved=Snapshot.of(recording))

    @property
    def unsaved(self) -> bool:
        """True if it has play, names or notes that no file has. Switching to another line is not a change."""
        if self.saved is None:
            return not _untouched(self.recording)
        now = [(line.name, tuple(line.notes), line.stretches[-1]) for line in self.recording.lines]
        return now != [(line.name, line.notes, line.stretches[-1]) for line in self.saved.lines]


class Keeper:
    """Saves and autosaves one window's current match.

    `failed` is called, on another thread, when autosaving stops working. `stranded` has the matches that were left
    while nothing could be written, and so are only in memory.
    """

    def __init__(self, match: Match, failed: Callable[[InputError], object]) -> None:
        self.match = match
        self.stranded: list[Match] = []
        self._failed = failed
        self._autosave: Autosave | None = None
        self._closed = False

    def follow(self, exactly: bool = False) -> None:
        """Autosave the match if it has changed. Unless `exactly` is true, the last seconds of a rally may wait."""
        if self._autosave is None and not self._closed and self.match.unsaved:
            self._autosave = Autosave(self._failed, self.match.origin, self.match.journal)
        if self._autosave:
            self._autosave.follow(self.match.recording, exactly)

    def flush(self) -> bool:
        """Wait for the autosave's queued writes, and return True if all of them are on the disk."""
        return self._autosave is None or self._autosave.flush()

    def save(self, path: Path) -> None:
        """Save the match to a replay file. If that fails, an InputError says why and nothing has changed."""
        snapshot = Snapshot.of(self.match.recording)
        archive.save_snapshot(path, snapshot)
        self.match.origin, self.match.saved = Origin.of(path), snapshot
        self._discard()

    def leave(self) -> None:
        """Stop autosaving the match, and add it to the recent matches unless a file already has all of it."""
        self._check_file()
        if not self.match.unsaved:
            self._discard()
            return
        self.follow(exactly=True)
        if self._autosave:
            whole = self._autosave.keep()
            # If the match is taken up again, its new journal replaces this one.
            self.match.journal = self._autosave.kept or self.match.journal
            if not whole:
                self.stranded.append(self.match)
        self._autosave = None

    def close(self) -> None:
        if not self._closed:
            self.leave()
        self._closed = True

    def take(self, match: Match) -> None:
        """Make another match the current one. Call `leave` first."""
        self.match = match
        with contextlib.suppress(ValueError):
            self.stranded.remove(match)

    def secure(self) -> bool:
        """Try again to write whatever is only in memory.

        Return True if the program could now exit with nothing lost.
        """
        waiting, self.stranded = self.stranded, []
        for match in waiting:
            helper = Keeper(match, lambda error: None)
            helper.leave()
            self.stranded += helper.stranded
        self._check_file()
        self.follow(exactly=True)
        return self.flush() and not self.stranded

    def _check_file(self) -> None:
        if self.match.origin and self.match.origin.overwritten():
            self.match.saved = None

    def _discard(self) -> None:
        if self._autosave:
            self._autosave.discard()
        self._autosave = self.match.journal = None


def _untouched(recording: Recording) -> bool:
    """True if nothing has happened in the match, apart from a computer's opening moves against a person."""
    line, people = recording.line, recording.lineup.people
    if len(recording.lines) > 1 or line.notes or line.name:
        return False
    return all(
        isinstance(command, Begin)
        or (isinstance(command, Shoot | Call) and people and command.side not in (*people, None))
        for command in (stretch.command for stretch in line.stretches)
    )
