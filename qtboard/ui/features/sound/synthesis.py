"""Synthesises the sounds: impacts as decaying tones, and sliding and blowing as filtered noise.

All pitches and times are chosen, not measured. Each sound is mono, and peaks at 1.
"""

import functools
from collections.abc import Sequence
from enum import Enum, auto

import numpy as np

from qtboard.arrays import Floats, Floats32

SAMPLE_RATE = 48_000  # Hz
LOOP_TIME = 2.0  # s; whole numbers of hertz repeat without a seam

Resonance = tuple[float, float, float]  # Hz, strength, and the seconds in which it falls to 1/e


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
def waveform(sound: Sound) -> Floats32:
    """Return a sound's samples, scaled to peak at 1."""
    wave = _synthesise(sound)
    return np.asarray(wave / np.abs(wave).max(), np.float32)


def _synthesise(sound: Sound) -> Floats:
    match sound:
        case Sound.CLICK:
            return _impact(((2350, 0.7, 0.014), (3870, 1.0, 0.020), (5930, 0.5, 0.012), (640, 0.4, 0.008)), 4500, 0.002)
        case Sound.CUSHION:
            return _impact(((135, 1.0, 0.035), (260, 0.7, 0.020), (480, 0.3, 0.012)), 500, 0.008)
        case Sound.GUTTER:
            thud = _impact(((105, 1.0, 0.060), (210, 0.8, 0.040), (395, 0.6, 0.025), (1900, 0.1, 0.015)), 700, 0.012)
            # It takes 0.12 s to drop the plank's 3 in, and bounces twice.
            return _with_bounces(thud, ((0.12, 1.0), (0.21, 0.4), (0.26, 0.15)))
        case Sound.STRIKE:
            return _impact(((560, 0.7, 0.014), (1180, 1.0, 0.011), (2050, 0.6, 0.007), (3300, 0.3, 0.004)), 2200, 0.003)
        case Sound.RAIL:
            return _impact(((230, 0.5, 0.025), (1620, 1.0, 0.012), (2780, 0.8, 0.022), (4450, 0.4, 0.014)), 3500, 0.002)
        case Sound.GOAL:
            clack = _impact(((170, 1.0, 0.050), (430, 0.9, 0.035), (940, 0.7, 0.018), (1750, 0.4, 0.010)), 1400, 0.006)
            return _with_bounces(clack, ((0.0, 1.0), (0.09, 0.6), (0.2, 0.45), (0.27, 0.3), (0.32, 0.2), (0.35, 0.1)))
        case Sound.SLIDE:
            return _noise(LOOP_TIME, 260, 0.7) + 0.45 * _noise(LOOP_TIME, 2400, 0.7)
        case Sound.GLIDE:
            return _noise(LOOP_TIME, 3200, 0.6)
        case Sound.BLOWER:
            times = np.arange(round(LOOP_TIME * SAMPLE_RATE)) / SAMPLE_RATE
            hum: Floats = np.sin(2 * np.pi * np.outer(times, (110, 220, 330))) @ np.array((0.5, 0.3, 0.1))
            return _noise(LOOP_TIME, 380, 1.1) + 0.25 * _noise(LOOP_TIME, 3000, 0.8) + hum


def _impact(modes: Sequence[Resonance], brightness: float, scrape: float) -> Floats:
    """Return an impact: decaying sine tones, and `scrape` seconds of noise around `brightness` Hz."""
    pitches, strengths, lives = np.array(modes).T
    length = 7 * float(lives.max())
    times = np.arange(round(length * SAMPLE_RATE)) / SAMPLE_RATE
    tones = (np.sin(2 * np.pi * np.outer(times, pitches)) * np.exp(-np.outer(times, 1 / lives))) @ strengths
    blow = 0.5 * _noise(length, brightness, 1.0) * np.exp(-times / scrape)
    return np.asarray((tones + blow) * np.minimum(times / 0.0003, 1.0))


def _with_bounces(wave: Floats, bounces: Sequence[tuple[float, float]]) -> Floats:
    whole = np.zeros(round(bounces[-1][0] * SAMPLE_RATE) + len(wave))
    for time, strength in bounces:
        start = round(time * SAMPLE_RATE)
        whole[start : start + len(wave)] += strength * wave
    return whole


def _noise(length: float, centre: float, octaves: float) -> Floats:
    """Return band-limited noise of unit power. It is made by an inverse FFT, so it loops without a seam."""
    count = round(length * SAMPLE_RATE)
    pitches = np.fft.rfftfreq(count, 1 / SAMPLE_RATE)[1:]
    strengths = np.exp(-0.5 * (np.log2(pitches / centre) / octaves) ** 2)
    phases = np.random.default_rng(round(centre)).random(len(pitches))
    wave = np.fft.irfft(np.r_[0, strengths * np.exp(2j * np.pi * phases)], count)
    return np.asarray(wave / wave.std())
