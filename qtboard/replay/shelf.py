"""The folder of journals: those being written, those whose owner died, and those of recent unsaved matches."""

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
    journal: Path
    label: Label
    written: float  # seconds since 1970


def folder() -> Path:
    return user_data("autosave")


def keep(journal: Path) -> Path:
    """Put a closed journal among the recent matches, and let the oldest go."""
    kept = journal.replace(journal.with_suffix(KEPT))
    for old, _ in [found for found in _newest_first(KEPT) if found[0] != kept][MOST_KEPT - 1 :]:
        with contextlib.suppress(OSError):
            old.unlink()
    return kept


def recent_matches() -> list[KeptMatch]:
    """Return the unsaved matches that were left, the latest first."""
    return [match for journal, written in _newest_first(KEPT) if (match := _described(journal, written))]


def claim_orphans() -> list[KeptMatch]:
    """Keep the journals whose owners died, and return them, the latest first. Of two windows, one gets each."""
    claimed: list[KeptMatch] = []
    for journal, written in reversed(_newest_first(LIVE)):
        with contextlib.suppress(OSError):
            if not _is_orphan(journal):
                continue
            if match := _described(journal, written):
                claimed.insert(0, KeptMatch(keep(journal), match.label, written))
            else:
                journal.unlink()  # not even its first entry is whole
    return claimed


def _is_orphan(journal: Path) -> bool:
    """An owner locks its journal before writing to it, so an empty one may be about to be locked."""
    with journal.open("r+b") as file:
        return bool(file.read(1)) and lock_descriptor(file.fileno(), blocking=False)


def _described(journal: Path, written: float) -> KeptMatch | None:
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
