"""Shares a large batch of trials among threads. No trial depends on another, so their number changes nothing."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from qtboard.machine import cpu_count
from qtboard.physics.plank.world import Records

CHUNK = 4096  # trials: enough to dwarf Python's overhead, and few enough to stay in the CPU cache
MAX_THREADS = 8


def spare_cores() -> int:
    """Return how many threads a search may use, leaving one core for the window."""
    return max(1, min(cpu_count() - 1, MAX_THREADS))


def in_parallel(work: Callable[[slice], Records], trials: int) -> Records:
    """Run `work` on chunks of the trials in a thread pool, and join its rows in order.

    No trial depends on another, so the result is the same for any number of threads.
    """
    if trials <= CHUNK:
        return work(slice(0, trials))
    with ThreadPoolExecutor(spare_cores()) as pool:
        return np.concatenate(list(pool.map(work, (slice(start, start + CHUNK) for start in range(0, trials, CHUNK)))))
