"""Opens and closes the audio device."""

import contextlib
import os
from collections.abc import Callable, Generator, Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from qtboard.ui.features.sound.synthesis import SAMPLE_RATE
from qtboard.ui.features.sound.tape import Mixer

PERIOD = 15  # ms of sound that the device asks for at a time
IDLE = 30_000  # ms of silence after which the device is let go, or a missing one is looked for again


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
        if not self._timer.isActive():
            self._mixer = Mixer()
            self._close = open_device(self._mixer) if _has_display() else None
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
