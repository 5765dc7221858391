"""A lock on an open file, which the operating system lets go of when its owner dies in any way."""

import os
import sys
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    # Windows bars others from reading what is locked, so lock a byte past the end of any journal.
    _LOCKED_BYTE = 2**31 - 2

    def _lock(descriptor: int) -> None:
        position = os.lseek(descriptor, 0, os.SEEK_CUR)
        os.lseek(descriptor, _LOCKED_BYTE, os.SEEK_SET)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        finally:
            os.lseek(descriptor, position, os.SEEK_SET)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(file: BinaryIO) -> bool:
    """Lock a file until it is closed. Return False if another has it, in this process or any other."""
    try:
        _lock(file.fileno())
    except OSError:
        return False
    return True
