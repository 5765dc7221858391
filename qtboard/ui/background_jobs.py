"""Runs kernels on a background thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class JobRunner(QObject):
    """Runs one job at a time on its own thread. Starting a job discards the result of the one before.

    A job must spend its time in kernels, because Python code holds the GIL and would stall the window.
    """

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._current: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Run `work` in the background, and call `done` with its result on the GUI thread."""
        self.cancel()
        future = self._pool.submit(work)
        self._current = future, done
        future.add_done_callback(self._finished.emit)

    def cancel(self) -> None:
        """Discard the current job's result. A job that has started still runs to its end."""
        if self._current:
            future, self._current = self._current[0], None
            future.cancel()

    def stop(self) -> None:
        """Cancel the job and wait for the thread to end. Call this before the parent is destroyed."""
        self.cancel()
        self._pool.shutdown()

    def _deliver(self, future: Future[Any]) -> None:
        if self._current and self._current[0] is future:
            done, self._current = self._current[1], None
            done(future.result())
