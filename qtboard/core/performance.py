"""Helpers for speed: counting CPU cores, and pausing the garbage collector."""

import contextlib
import gc
import os
from collections.abc import Iterator


def cpu_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextlib.contextmanager
def gc_paused() -> Iterator[None]:
    """Pause the garbage collector, which can take a quarter of the time of a block that makes many lasting objects."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
