"""Manages the autosave folder: lists recent unsaved matches, and recovers the journals that a crash left behind."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from filelock import lock_descriptor

from qtboard.errors import InputError
from qtboard.folders import user_data
from qtboard.replay.journal import Label, read_label

LIVE, KEPT = ".journal", ".kept"
MOST_KEPT = 100


@dataclass(frozen=True)
class KeptMatch:
    """An unsaved match in the autosave folder: its journal, its summary, and when it was last written."""

    journal: Path
    label: Label
    written: float  # seconds since 1970


def folder() -> Path:
    return user_data("autosave")


def keep(journal: Path) -> Path:
    """Move a closed journal to the recent matches, delete the oldest beyond the limit, and return its new path."""
    kept = journal.replace(journal.with_suffix(KEPT))
    for old, _ in [found for found in _newest_first(KEPT) if found[0] != kept][MOST_KEPT - 1 :]:
        with contextlib.suppress(OSError):
            old.unlink()
    return kept


def recent_matches() -> list[KeptMatch]:
    """Return the matches that were left without saving, the latest first."""
    return [match for journal, written in _newest_first(KEPT) if (match := _recent_match(journal, written))]


def claim_orphans() -> list[KeptMatch]:
    """Move the journals of crashed processes to the recent matches, and return them, the latest first.

    If two windows start together, each journal goes to only one.
    """
    claimed: list[KeptMatch] = []
    for journal, written in reversed(_newest_first(LIVE)):
        with contextlib.suppress(OSError):
            if not _is_orphan(journal):
                continue
            if match := _recent_match(journal, written):
                claimed.insert(0, KeptMatch(keep(journal), match.label, written))
            else:
                journal.unlink()  # not even its first entry is whole
    return claimed


def _is_orphan(journal: Path) -> bool:
    """True if a journal has data and no process has it locked. An empty one may be new, and about to be locked."""
    with journal.open("r+b") as file:
        return bool(file.read(1)) and lock_descriptor(file.fileno(), blocking=False)


def _recent_match(journal: Path, written: float) -> KeptMatch | None:
    try:
        return KeptMatch(journal, read_label(journal), written)
    except InputError:
        return None


def _newest_first(suffix: str) -> list[tuple[Path, float]]:
    found = []
    with contextlib.suppress(OSError):
        for journal in folder().glob(f"*{suffix}"):
            with contextlib.suppress(OSError):  # another window may have just moved it
                found.append((journal, journal.stat().st_mtime))
    return sorted(found, key=lambda pair: pair[1], reverse=True)
