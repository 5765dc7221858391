"""Seeded random numbers with no generator state: each is a hash of the match's seed and of its purpose.

A checkpoint therefore stores no generator, and a recording gives the same numbers in every release.
"""

import hashlib
from statistics import NormalDist


def bits(seed: int, *purpose: int | str) -> int:
    """Return a random 52-bit integer, such as a seed for a kernel."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, (seed, *purpose))).encode()).digest()[:8]) >> 12


def uniform(seed: int, *purpose: int | str) -> float:
    """Return a number strictly between 0 and 1."""
    return (bits(seed, *purpose) + 0.5) / 2**52


def normal(seed: int, *purpose: int | str) -> float:
    return NormalDist().inv_cdf(uniform(seed, *purpose))
