"""Quasi-random sampling for the search: seeded numbers that are spread more evenly than random ones."""

from functools import lru_cache
from statistics import NormalDist

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.match.seeded_random import bits

QUANTILES = 4096
MAX_COLUMNS = 168  # three for each weight that the engine can hold


@lru_cache(maxsize=1)
def _tables() -> tuple[Floats, Floats]:
    """Return the sequence's irrational stride for each column, and the normal distribution's quantiles."""
    primes = [n for n in range(2, 1000) if all(n % factor for factor in range(2, int(n**0.5) + 1))]
    quantiles = [NormalDist().inv_cdf((index + 0.5) / QUANTILES) for index in range(QUANTILES)]
    roots = np.sqrt(primes[:MAX_COLUMNS]) % 1.0
    roots[2] = (np.sqrt(5.0) - 1.0) / 2.0
    # A stride near 0 or 1 would take many rows to get round.
    return np.where(np.abs(roots - 0.5) < 0.35, roots, (roots * 4.0) % 1.0), np.array(quantiles)


def quasi_random(rows: int, columns: int, seed: int, *purpose: int | str) -> Floats:
    """Return numbers in [0, 1) in which any run of rows covers each column evenly (a Kronecker sequence)."""
    shifts = np.random.PCG64(bits(seed, *purpose)).random_raw(columns) / 2.0**64
    values = shifts + np.arange(rows)[:, None] * _tables()[0][:columns]
    return np.asarray(values - np.floor(values))


def as_normal(shares: Floats) -> Floats:
    """Map uniform numbers in [0, 1) to standard normal ones."""
    return _tables()[1][(shares * QUANTILES).astype(np.intp)]


def sample_noise(trials: int, shots: int, seed: int, *purpose: int | str) -> Floats:
    """Return (shots, trials, 3): errors of speed and aim in standard deviations, and a route's pick in [0, 1)."""
    noise = quasi_random(trials, 3 * shots, seed, *purpose).reshape(trials, shots, 3).transpose(1, 0, 2).copy()
    noise[..., :2] = as_normal(noise[..., :2])
    return noise
