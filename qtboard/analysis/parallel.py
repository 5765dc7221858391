"""Runs numbered jobs in parallel child processes that can be stopped at once."""

import contextlib
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar, cast

from qtboard.core.errors import InputError

T = TypeVar("T")

MAX_PROCESSES = 16  # each loads the kernels, which takes about 150 MB
NICENESS = 5  # the window, and whatever else the user is doing, come first


class ProcessBatch(Generic[T]):
    """Calls `work` with each number below `count`, in child processes. `work` is pickled, so it cannot be a lambda.

    The standard library's pools are not used: ProcessPoolExecutor cannot be stopped, and Pool hangs when a child dies.
    """

    def __init__(self, work: Callable[[int], T], count: int, processes: int) -> None:
        self.count = count
        self._results: dict[int, T] = {}
        self._children: dict[Any, BaseProcess] = {}
        # A forked copy of a process with threads, or with Qt, is not safe.
        context = multiprocessing.get_context("spawn")
        processes = max(1, min(processes, count, MAX_PROCESSES))
        with _ignoring_interrupts():
            for first in range(processes):
                receiver, sender = context.Pipe(duplex=False)
                numbers = range(first, count, processes)
                child = context.Process(target=_run_jobs, args=(work, numbers, sender), daemon=True)
                child.start()
                sender.close()
                self._children[receiver] = child

    @property
    def done(self) -> int:
        return len(self._results)

    @property
    def running(self) -> bool:
        return bool(self._children) and self.done < self.count

    def results(self) -> list[T]:
        return [self._results[number] for number in sorted(self._results)]

    def collect(self, timeout: float | None = None) -> bool:
        """Wait up to `timeout` for results; True if any came. Raises the work's InputError, or ChildProcessError."""
        ready = cast(list[Connection], wait(list(self._children), timeout)) if self.running else []
        for receiver in ready:
            try:
                message = receiver.recv()
            except (EOFError, OSError):
                raise ChildProcessError("a working process ended before its work was done") from None
            if isinstance(message, InputError):
                raise message
            if message is None:
                self._terminate(receiver)
            else:
                self._results[message[0]] = message[1]
        return bool(ready)

    def stop(self) -> None:
        for receiver in list(self._children):
            self._terminate(receiver)

    def _terminate(self, receiver: Connection) -> None:
        child = self._children.pop(receiver)
        child.terminate()
        child.join()
        receiver.close()


@contextlib.contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """Ignore Ctrl-C in the block. Children started in it inherit that, even while they are still importing."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _run_jobs(work: Callable[[int], object], numbers: range, sender: Connection) -> None:
    """Run in a child process: do each job and send its result, and then send None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it on
    multiprocessing.current_process().daemon = False  # or it could not start a bot's process, which ends with it
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with contextlib.suppress(BrokenPipeError):  # the parent has gone
        try:
            for number in numbers:
                sender.send((number, work(number)))
        except InputError as error:
            sender.send(error)
        sender.send(None)
