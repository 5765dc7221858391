"""The file that a match came from, and whether anything else has written to it since."""

import contextlib
from pathlib import Path

from qtboard.settings.schema import Frozen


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
