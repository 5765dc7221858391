"""Shares a large batch of trials among threads. No trial depends on another, so their number changes nothing."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from qtboard.machine import cores
from qtboard.physics.plank.world import Records

PIECE = 4096  # trials: enough to dwarf Python's share, and few enough to stay in the cache
MOST_THREADS = 8


def spare_cores() -> int:
    """Count the cores that a search may use, which leaves one to the window."""
    return max(1, min(cores() - 1, MOST_THREADS))


def in_pieces(work: Callable[[slice], Records], trials: int) -> Records:
    """Return the rows that `work` gives for each piece of the trials, in order."""
    if trials <= PIECE:
        return work(slice(0, trials))
    with ThreadPoolExecutor(spare_cores()) as pool:
        return np.concatenate(list(pool.map(work, (slice(start, start + PIECE) for start in range(0, trials, PIECE)))))
