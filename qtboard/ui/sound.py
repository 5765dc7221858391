"""Sound effects that follow the physics: synthesis, a mixer, the audio device, and the choice of sound for each event.

There are no recordings. All pitches and times are chosen, not measured. Each sound is mono, and peaks at 1.
"""

import contextlib
import functools
import math
import os
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from qtboard.core.arrays import Floats, Floats32
from qtboard.match.display import BodyKind
from qtboard.match.events import Event, Mark
from qtboard.match.transition import VX, VY, X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes

SAMPLE_RATE = 48_000  # Hz
LOOP_TIME = 2.0  # s; whole numbers of hertz repeat without a seam

Resonance = tuple[float, float, float]  # Hz, strength, and the seconds in which it falls to 1/e

BUFFER_FRAMES = SAMPLE_RATE  # frames; longer than any one sound
HOP = SAMPLE_RATE // 40  # frames between the grains of a loop
LEAD = 3 * HOP  # frames of a loop that are kept ready, to outlast a slow frame of the window

_GRAIN = np.arange(2 * HOP)
_FADE = np.sin(np.pi * _GRAIN / (2 * HOP)) ** 2  # two of these, half overlapping, add up to 1

PERIOD = 15  # ms of sound that the device asks for at a time
IDLE = 30_000  # ms of silence after which the device is let go, or a missing one is looked for again
STALLED = 2.0  # s in which a device asks for no sound, after which it is opened again

MUTED, VOLUME = "sound.muted", "sound.volume"
VOLUMES, USUAL_VOLUME = ("20", "40", "60", "80", "100"), "80"  # per cent
MOST_AT_ONCE = 3  # impacts in one frame; a fast replay passes many
STEREO_WIDTH = 0.6  # of the stereo field that the table's length takes
FULL_GAIN_DISTANCE = 1.5  # m from the camera; further off, a room's echoes keep a sound from fading as in the open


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
    for delay, strength in bounces:
        start = round(delay * SAMPLE_RATE)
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


class Mixer:
    """A ring buffer of the next second of stereo sound, which the window writes and the audio thread reads.

    Mixing is done on writing, so the audio thread only copies. `pan` runs from -1 (left) to 1.
    """

    def __init__(self) -> None:
        self._frames = np.zeros((BUFFER_FRAMES, 2), np.float32)
        self._head = 0  # frames read so far
        self._loops: dict[Sound, tuple[int, float]] = {}  # where each one's next grain goes, and comes from
        self._lock = threading.Lock()
        self.last_read = time.monotonic()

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
        self.last_read = time.monotonic()
        return data

    def _add(self, wave: Floats32, gain: float, pan: float, start: int) -> None:
        """Mix a wave into the buffer, lowering its gain if it would clip."""
        turn = (min(max(pan, -1.0), 1.0) + 1) * math.pi / 4
        stereo = np.outer(wave, (math.cos(turn), math.sin(turn)))
        with self._lock:
            rows = (max(start, self._head) + np.arange(len(wave))) % BUFFER_FRAMES
            there = self._frames[rows]
            self._frames[rows] = there + min(gain, 1.0 - float(np.abs(there).max())) * stereo


class AudioOutput(QObject):
    """Opens the audio device on demand and closes it after a silence, so that an idle window lets the machine sleep."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._mixer = Mixer()
        self._close: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=IDLE)
        self._timer.timeout.connect(self.release)

    def mixer(self) -> Mixer | None:
        """Return the mixer that is playing, opening the device if needed, or None if there is no audio output."""
        if self._close and time.monotonic() - self._mixer.last_read > STALLED:
            self.release()  # unplugged, or its server has restarted
        if not self._timer.isActive():
            self._mixer = Mixer()
            self._close = open_device(self._mixer) if _has_display() else None
            self._mixer.last_read = time.monotonic()  # opening may itself take long
            self._timer.start()
        elif self._close:
            self._timer.start()
        return self._mixer if self._close else None

    def release(self) -> None:
        self._timer.stop()
        if self._close:
            self._close()
        self._close = None


def open_device(mixer: Mixer, backends: tuple[str, ...] = ()) -> Callable[[], None] | None:
    """Play a mixer on the system's output. Return the function that closes the device, or None if there is none."""
    try:
        import miniaudio
    except (ImportError, OSError):
        return None

    def feed() -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield mixer.read(count)

    chosen = [each for each in miniaudio.Backend if (each.name in backends if backends else each.name != "NULL")]
    stream = feed()
    next(stream)
    with _silence_stderr(), contextlib.suppress(miniaudio.MiniaudioError):
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32, 2, SAMPLE_RATE, PERIOD, backends=chosen, app_name="qtboard"
        )
        device.start(stream)
        close: Callable[[], None] = device.close
        return close
    return None


def _has_display() -> bool:
    """False on Qt's offscreen and minimal platforms, where no sound is played."""
    return QGuiApplication.platformName() not in ("offscreen", "minimal")


@contextlib.contextmanager
def _silence_stderr() -> Iterator[None]:
    """Discard stderr, where ALSA and JACK print many warnings while they look for a missing device."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


# The sound of each kind of event, by the kind of body, and the speed in m/s at which it is loudest.
_IMPACTS = {
    (BodyKind.WEIGHT, Mark.CONTACT): (Sound.CLICK, 3.0),
    (BodyKind.WEIGHT, Mark.WALL): (Sound.CUSHION, 1.5),
    (BodyKind.WEIGHT, Mark.FALL): (Sound.GUTTER, 2.0),
    (BodyKind.PUCK, Mark.CONTACT): (Sound.STRIKE, 10.0),
    (BodyKind.PUCK, Mark.WALL): (Sound.RAIL, 10.0),
    (BodyKind.PUCK, Mark.FALL): (Sound.GUTTER, 10.0),
    (BodyKind.PUCK, Mark.GOAL): (Sound.GOAL, 6.0),
}
_FALLING = (Sound.GUTTER, Sound.GOAL)  # a body drops into these, however slowly it came
# The sound of each kind of body in motion, its greatest gain, and the speed in m/s that gives it.
_SLIDING = {BodyKind.WEIGHT: (Sound.SLIDE, 0.3, 3.5), BodyKind.PUCK: (Sound.GLIDE, 0.06, 8.0)}
BLOWER_GAIN = 0.16  # at the blower's highest setting


class EventSounds(QObject):
    """Plays the sounds of impacts, sliding and the blower. Only forward play is heard, so seeking is silent."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._controller = window.controller
        self._output = AudioOutput(self)
        window.menus.add_switch(Menu.VIEW, 35, self.tr("&Mute"), MUTED, False, "Ctrl+Shift+M")
        levels = {level: self.tr("{number} %").format(number=level) for level in VOLUMES}
        window.menus.add_choice(Menu.VIEW, 35, self.tr("&Volume"), VOLUME, USUAL_VOLUME, levels)
        window.preferences.changed.connect(self._on_preference_changed)
        window.closing.connect(self._output.release)
        self._controller.events_passed.connect(self._play_impacts)
        self._controller.moment_changed.connect(self._play_loops)

    @property
    def _volume(self) -> float:
        """The gain, from 0 to 1. It is the square of the volume setting, since loudness goes roughly as its root."""
        level = self._window.preferences.get(VOLUME, USUAL_VOLUME)
        silent = self._window.preferences.get(MUTED, False) or not self._window.isVisible()
        return 0.0 if silent else (int(level if level in VOLUMES else USUAL_VOLUME) / 100) ** 2

    def _on_preference_changed(self, key: str) -> None:
        if key == VOLUME and self._window.preferences.get(MUTED, False):
            self._window.preferences.set(MUTED, False)
        elif key in (MUTED, VOLUME):
            if not self._volume:
                self._output.release()
            elif mixer := self._output.mixer():
                mixer.play_once(Sound.CLICK, 0.5 * self._volume, 0.0)

    def _play_impacts(self, events: Sequence[Event]) -> None:
        looks = [body.kind for body in self._controller.display.bodies]
        if not self._volume or not looks:
            return
        heard = []
        for event in events:
            row = next((row for row in event.bodies if row < len(looks)), 0)
            speed = event.values.get("speed")
            if (looks[row], event.mark) in _IMPACTS and isinstance(speed, float | int):
                sound, loudest = _IMPACTS[looks[row], event.mark]
                share = min(abs(speed) / loudest, 1.0) ** 0.6
                heard.append((0.5 + 0.5 * share if sound in _FALLING else share, sound, row))
        for share, sound, row in sorted(heard, key=lambda impact: -impact[0])[:MOST_AT_ONCE]:
            if mixer := self._output.mixer():
                nearness, pan = self._heard_from(row)
                mixer.play_once(sound, 0.8 * share * nearness * self._volume, pan)

    def _play_loops(self) -> None:
        controller, session = self._controller, self._controller.session
        if not (session.moving and session.rate >= 0 and controller.ready and self._volume):
            return
        loops = [*self._sliding_loop(), *self._blower_loop()]
        if loops and (mixer := self._output.mixer()):
            for sound, gain, pan, pitch in loops:
                mixer.play_loop(sound, gain * self._volume, pan, pitch)

    def _sliding_loop(self) -> list[tuple[Sound, float, float, float]]:
        """Return the sound, gain, pan and pitch for the fastest sliding body, in a list that is empty if none moves."""
        rows = zip(self._controller.display.bodies, self._controller.moment.bodies[:, [VX, VY]].tolist(), strict=False)
        speeds = [(math.hypot(*velocity), row, body.kind) for row, (body, velocity) in enumerate(rows)]
        moving = [(speed, row, look) for speed, row, look in speeds if speed > 0 and look in _SLIDING]
        if not moving:
            return []
        speed, row, look = max(moving)
        sound, gain, fastest = _SLIDING[look]
        share = min(speed / fastest, 1.0)
        nearness, pan = self._heard_from(row)
        return [(sound, gain * nearness * share**0.6, pan, 0.6 + 0.6 * share)]

    def _blower_loop(self) -> list[tuple[Sound, float, float, float]]:
        """Return the blower's sound, gain, pan and pitch, if it is on.

        A fan's speed goes as the root of its pressure.
        """
        share = math.sqrt(self._modes.current.blower_level())
        return [(Sound.BLOWER, BLOWER_GAIN * share, 0.0, 2 * share)] if share else []

    def _heard_from(self, row: int) -> tuple[float, float]:
        """Return a body's gain by its distance from the camera, and its pan by its place on screen."""
        views, (x, y) = self._window.table_area.table_views, self._controller.moment.bodies[row, [X, Y]].tolist()
        if math.isnan(x):
            return 1.0, 0.0
        if not views.perspective:
            bounds = self._window.table_area.scene.table.drawing.bounds
            return 1.0, STEREO_WIDTH * (2 * (x - bounds.x0) / (bounds.x1 - bounds.x0) - 1)
        camera = views.player.camera
        across = min(max(3 * (camera.pixel_at(x, y).x() / camera.width - 0.5), -1.0), 1.0)
        return min(1.0, math.sqrt(FULL_GAIN_DISTANCE / math.dist(camera.eye, (x, y, 0.0)))), STEREO_WIDTH * across
