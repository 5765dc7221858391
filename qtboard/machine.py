"""What the computer has to offer, and how not to waste it."""

import contextlib
import gc
import os
from collections.abc import Iterator


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextlib.contextmanager
def without_collection() -> Iterator[None]:
    """For work that makes many objects and no garbage. Looking for it would take up to a quarter of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
