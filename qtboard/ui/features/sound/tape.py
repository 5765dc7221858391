"""The audio mixer."""

import math
import threading

import numpy as np

from qtboard.arrays import Floats32
from qtboard.ui.features.sound.synthesis import SAMPLE_RATE, Sound, waveform

BUFFER_FRAMES = SAMPLE_RATE  # frames; longer than any one sound
HOP = SAMPLE_RATE // 40  # frames between the grains of a loop
LEAD = 3 * HOP  # frames of a loop that are kept ready, to outlast a slow frame of the window

_GRAIN = np.arange(2 * HOP)
_FADE = np.sin(np.pi * _GRAIN / (2 * HOP)) ** 2  # two of these, half overlapping, add up to 1


class Mixer:
    """A ring buffer of the next second of stereo sound, which the window writes and the audio thread reads.

    Mixing is done on writing, so the audio thread only copies. `pan` runs from -1 (left) to 1.
    """

    def __init__(self) -> None:
        self._frames = np.zeros((BUFFER_FRAMES, 2), np.float32)
        self._head = 0  # frames read so far
        self._loops: dict[Sound, tuple[int, float]] = {}  # where each one's next grain goes, and comes from
        self._lock = threading.Lock()

    def play_once(self, sound: Sound, gain: float, pan: float) -> None:
        """Start a sound now."""
        self._add(waveform(sound), gain, pan, 0)

    def play_loop(self, sound: Sound, gain: float, pan: float, pitch: float) -> None:
        """Extend a looping sound by a few hundredths of a second. It fades out when the calls stop."""
        loop = waveform(sound)
        start, place = self._loops.get(sound, (0, 0.0))
        start = max(start, self._head)
        while start < self._head + LEAD:
            whole, part = np.divmod(place + pitch * _GRAIN, 1)
            before, after = (loop.take(whole.astype(int) + step, mode="wrap") for step in (0, 1))
            self._add(_FADE * (before + part * (after - before)), gain, pan, start)
            start, place = start + HOP, (place + pitch * HOP) % len(loop)
        self._loops[sound] = start, place

    def read(self, count: int) -> bytes:
        """Remove and return `count` frames, as pairs of 32-bit floats."""
        with self._lock:
            start = self._head % BUFFER_FRAMES
            parts = self._frames[start : start + count], self._frames[: max(start + count - BUFFER_FRAMES, 0)]
            data = b"".join(part.tobytes() for part in parts)
            for part in parts:
                part.fill(0)
            self._head += count
        return data

    def _add(self, wave: Floats32, gain: float, pan: float, start: int) -> None:
        """Mix a wave into the buffer, lowering its gain if it would clip."""
        turn = (min(max(pan, -1.0), 1.0) + 1) * math.pi / 4
        stereo = np.outer(wave, (math.cos(turn), math.sin(turn)))
        with self._lock:
            rows = (max(start, self._head) + np.arange(len(wave))) % BUFFER_FRAMES
            there = self._frames[rows]
            self._frames[rows] = there + min(gain, 1.0 - float(np.abs(there).max())) * stereo
