"""The sounds themselves: struck things are decaying tones, and rubbing and blowing are shaped noise.

Every pitch and time here is chosen. Each sound is mono, and peaks at 1.
"""

import functools
from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from qtboard.arrays import Floats, Floats32

RATE = 48_000  # Hz
LOOP = 2.0  # s; whole numbers of hertz repeat without a seam

Mode = tuple[float, float, float]  # Hz, strength, and the seconds in which it falls to 1/e


class Sound(Enum):
    CLICK = auto()  # steel on steel
    CUSHION = auto()
    GUTTER = auto()
    STRIKE = auto()  # a mallet on the puck
    RAIL = auto()
    GOAL = auto()
    # These three are loops.
    SLIDE = auto()
    GLIDE = auto()  # a puck on its air
    BLOWER = auto()


@functools.cache
def samples(sound: Sound) -> Floats32:
    wave = _wave(sound)
    return np.asarray(wave / np.abs(wave).max(), np.float32)


def _wave(sound: Sound) -> Floats:
    match sound:
        case Sound.CLICK:
            return _knock(((2350, 0.7, 0.014), (3870, 1.0, 0.020), (5930, 0.5, 0.012), (640, 0.4, 0.008)), 4500, 0.002)
        case Sound.CUSHION:
            return _knock(((135, 1.0, 0.035), (260, 0.7, 0.020), (480, 0.3, 0.012)), 500, 0.008)
        case Sound.GUTTER:
            thud = _knock(((105, 1.0, 0.060), (210, 0.8, 0.040), (395, 0.6, 0.025), (1900, 0.1, 0.015)), 700, 0.012)
            # It takes 0.12 s to drop the plank's 3 in, and bounces twice.
            return _repeated(thud, ((0.12, 1.0), (0.21, 0.4), (0.26, 0.15)))
        case Sound.STRIKE:
            return _knock(((560, 0.7, 0.014), (1180, 1.0, 0.011), (2050, 0.6, 0.007), (3300, 0.3, 0.004)), 2200, 0.003)
        case Sound.RAIL:
            return _knock(((230, 0.5, 0.025), (1620, 1.0, 0.012), (2780, 0.8, 0.022), (4450, 0.4, 0.014)), 3500, 0.002)
        case Sound.GOAL:
            clack = _knock(((170, 1.0, 0.050), (430, 0.9, 0.035), (940, 0.7, 0.018), (1750, 0.4, 0.010)), 1400, 0.006)
            return _repeated(clack, ((0.0, 1.0), (0.09, 0.6), (0.2, 0.45), (0.27, 0.3), (0.32, 0.2), (0.35, 0.1)))
        case Sound.SLIDE:
            return _noise(LOOP, 260, 0.7) + 0.45 * _noise(LOOP, 2400, 0.7)
        case Sound.GLIDE:
            return _noise(LOOP, 3200, 0.6)
        case Sound.BLOWER:
            times = np.arange(round(LOOP * RATE)) / RATE
            hum: Floats = np.sin(2 * np.pi * np.outer(times, (110, 220, 330))) @ np.array((0.5, 0.3, 0.1))
            return _noise(LOOP, 380, 1.1) + 0.25 * _noise(LOOP, 3000, 0.8) + hum


def _knock(modes: Sequence[Mode], brightness: float, scrape: float) -> Floats:
    """Return tones that ring, with `scrape` seconds of noise around `brightness` Hz for the blow itself."""
    pitches, strengths, lives = np.array(modes).T
    length = 7 * float(lives.max())
    times = np.arange(round(length * RATE)) / RATE
    tones = (np.sin(2 * np.pi * np.outer(times, pitches)) * np.exp(-np.outer(times, 1 / lives))) @ strengths
    blow = 0.5 * _noise(length, brightness, 1.0) * np.exp(-times / scrape)
    return np.asarray((tones + blow) * np.minimum(times / 0.0003, 1.0))


def _repeated(wave: Floats, bounces: Sequence[tuple[float, float]]) -> Floats:
    whole = np.zeros(round(bounces[-1][0] * RATE) + len(wave))
    for time, strength in bounces:
        start = round(time * RATE)
        whole[start : start + len(wave)] += strength * wave
    return whole


def _noise(length: float, centre: float, octaves: float) -> Floats:
    """Return noise of unit power in a band. It is made from its spectrum, so its end joins its start."""
    count = round(length * RATE)
    pitches = np.fft.rfftfreq(count, 1 / RATE)[1:]
    strengths = np.exp(-0.5 * (np.log2(pitches / centre) / octaves) ** 2)
    phases = np.random.default_rng(round(centre)).random(len(pitches))
    wave = np.fft.irfft(np.r_[0, strengths * np.exp(2j * np.pi * phases)], count)
    return np.asarray(wave / wave.std())
