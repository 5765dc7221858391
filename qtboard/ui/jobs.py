"""Runs kernels off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Jobs(QObject):
    """One job at a time on a thread of its own. A new job makes the one before it stale, and its result is dropped.

    The work must spend its time in kernels: Python on another thread stalls the window.
    """

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._wanted: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def start(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Do the work, and call `done` with its result on the window's thread."""
        self.drop()
        future = self._pool.submit(work)
        self._wanted = future, done
        future.add_done_callback(self._finished.emit)

    def drop(self) -> None:
        if self._wanted:
            future, self._wanted = self._wanted[0], None
            future.cancel()

    def stop(self) -> None:
        """Wait for the thread to end. Call this before the parent goes."""
        self.drop()
        self._pool.shutdown()

    def _deliver(self, future: Future[Any]) -> None:
        if self._wanted and self._wanted[0] is future:
            done, self._wanted = self._wanted[1], None
            done(future.result())
