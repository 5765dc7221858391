"""The way to the audio device, if there is one."""

import contextlib
import os
from collections.abc import Callable, Generator, Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from qtboard.ui.features.sound.synthesis import RATE
from qtboard.ui.features.sound.tape import Tape

PERIOD = 15  # ms of sound that the device asks for at a time
IDLE = 30_000  # ms of silence after which the device is let go, or a missing one is looked for again


class Speaker(QObject):
    """It holds the device only while there is something to hear, so that an idle window lets the machine sleep."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tape = Tape()
        self._close: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=IDLE)
        self._timer.timeout.connect(self.release)

    def tape(self) -> Tape | None:
        """Return the tape that is playing, or None if nothing can be heard."""
        if not self._timer.isActive():
            self._tape = Tape()
            self._close = play(self._tape) if _attended() else None
            self._timer.start()
        elif self._close:
            self._timer.start()
        return self._tape if self._close else None

    def release(self) -> None:
        self._timer.stop()
        if self._close:
            self._close()
        self._close = None


def play(tape: Tape, backends: tuple[str, ...] = ()) -> Callable[[], None] | None:
    """Start a tape on the system's output. Return the function that ends it, or None if there is no output."""
    try:
        import miniaudio
    except (ImportError, OSError):
        return None

    def feed() -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield tape.read(count)

    chosen = [each for each in miniaudio.Backend if (each.name in backends if backends else each.name != "NULL")]
    stream = feed()
    next(stream)
    with _hushed(), contextlib.suppress(miniaudio.MiniaudioError):
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32, 2, RATE, PERIOD, backends=chosen, app_name="qtboard"
        )
        device.start(stream)
        close: Callable[[], None] = device.close
        return close
    return None


def _attended() -> bool:
    """A window that nobody sees makes no noise."""
    return QGuiApplication.platformName() not in ("offscreen", "minimal")


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and JACK print a page of complaints while they look for a device that is not there."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere.fileno(), 2)
        yield
