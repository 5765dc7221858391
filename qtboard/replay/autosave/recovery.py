"""Manages the autosave folder: lists recent unsaved matches, and recovers the journals that a crash left behind."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from qtboard.core.errors import InputError
from qtboard.core.folders import user_data
from qtboard.replay.autosave.journal import MatchSummary, read_journal, read_summary

LIVE_SUFFIX, RECENT_SUFFIX = ".journal", ".kept"
MAX_RECENT = 100


@dataclass(frozen=True)
class RecentMatch:
    """An unsaved match in the autosave folder: its journal, its summary, and when it was last written."""

    journal: Path
    summary: MatchSummary
    written: float  # seconds since 1970


def autosave_folder() -> Path:
    return user_data("autosave")


def add_to_recent(journal: Path) -> Path:
    """Move a closed journal to the recent matches, delete the oldest beyond the limit, and return its new path."""
    kept = journal.replace(journal.with_suffix(RECENT_SUFFIX))
    for old, _ in [found for found in _newest_first(RECENT_SUFFIX) if found[0] != kept][MAX_RECENT - 1 :]:
        with contextlib.suppress(OSError):
            old.unlink()
    return kept


def recent_matches() -> list[RecentMatch]:
    return [match for journal, written in _newest_first(RECENT_SUFFIX) if (match := _recent_match(journal, written))]


def recover_crashed() -> list[RecentMatch]:
    """Move crashed processes' journals to the recent matches, and return those this window won, the latest first."""
    claimed: list[RecentMatch] = []
    for journal, written in reversed(_newest_first(LIVE_SUFFIX)):
        with contextlib.suppress(OSError):
            if not _is_orphan(journal):
                continue
            if match := _recent_match(journal, written):
                claimed.insert(0, RecentMatch(add_to_recent(journal), match.summary, written))
            else:
                journal.unlink()  # not even its first entry is whole
    return claimed


def unfinished_match() -> RecentMatch | None:
    """Return the match that a crash interrupted, or else the last match played if nobody has won it."""
    if crashed := recover_crashed():
        return crashed[0]
    for journal, written in _newest_first(RECENT_SUFFIX):
        if (match := _recent_match(journal, written)) and not match.summary.lineup.practice:
            with contextlib.suppress(InputError):
                return None if read_journal(journal).line.end.state.winner else match
    return None


def _is_orphan(journal: Path) -> bool:
    """True if a journal has data and no process has it locked. An empty one may be new, and about to be locked."""
    from filelock import lock_descriptor

    with journal.open("r+b") as file:
        return bool(file.read(1)) and lock_descriptor(file.fileno(), blocking=False)


def _recent_match(journal: Path, written: float) -> RecentMatch | None:
    try:
        return RecentMatch(journal, read_summary(journal), written)
    except InputError:
        return None


def _newest_first(suffix: str) -> list[tuple[Path, float]]:
    found = []
    with contextlib.suppress(OSError):
        for journal in autosave_folder().glob(f"*{suffix}"):
            with contextlib.suppress(OSError):  # another window may have just moved it
                found.append((journal, journal.stat().st_mtime))
    return sorted(found, key=lambda pair: pair[1], reverse=True)
