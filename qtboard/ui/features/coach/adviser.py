"""Searches for the best shots on background threads: a quick coarse pass first, then finer ones."""

import functools
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from qtboard.errors import InputError
from qtboard.match.coach import Advice, Coach, Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.stretch import Checkpoint
from qtboard.phrases import Phrase
from qtboard.ui.jobs import JobRunner

REFINE_DELAY = 120  # ms that a question must stand before a finer pass begins, since a pass cannot be broken off
CACHE_SIZE = 32  # maps, so that going back to a shot shows its map at once


class AdviceRequest(NamedTuple):
    """What a search depends on: the position, and the weight's start and spin. One map covers all speeds and aims."""

    position: Checkpoint
    x: float
    y: float
    spin: float

    @classmethod
    def of(cls, position: Checkpoint, delivery: Delivery) -> "AdviceRequest":
        return cls(position, delivery.x, delivery.y, delivery.spin)


class AdviceResult(NamedTuple):
    """The advice from one pass of the search. A higher `effort` is a finer pass."""

    effort: int
    advice: Advice


class AdviceSearch(QObject):
    """Runs the coach's search in the background and caches its results.

    `advice` is the result for the current request, or None. Results of superseded requests are discarded.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.error_message: Phrase | None = None
        self._current: tuple[Coach, AdviceRequest, Delivery] | None = None
        self._cache: dict[AdviceRequest, AdviceResult] = {}
        self._finest: AdviceResult | None = None  # of all for the present position
        # Two threads, so that a first look never waits for a long pass that has gone stale.
        self._quick_jobs, self._fine_jobs = JobRunner(self), JobRunner(self)
        self._refine_timer = QTimer(self, singleShot=True, interval=REFINE_DELAY)
        self._refine_timer.timeout.connect(lambda: self._search(self._fine_jobs))

    @property
    def advice(self) -> Advice | None:
        return self._result.advice if self._result else None

    @property
    def best(self) -> tuple[Suggestion, ...]:
        """The best shots of the finest pass so far. They cover the whole lane, so moving the weight keeps them."""
        return self._finest.advice.best if self._finest else ()

    @property
    def busy(self) -> bool:
        return self._quick_jobs.busy or self._fine_jobs.busy or self._refine_timer.isActive()

    @property
    def _result(self) -> AdviceResult | None:
        return self._cache.get(self._current[1]) if self._current else None

    def request(self, coach: Coach, position: Checkpoint, delivery: Delivery) -> None:
        """Start searching for advice on this delivery, unless that is already the current request."""
        request = AdviceRequest.of(position, delivery)
        if self._current and self._current[1] == request:
            return
        if not self._current or self._current[1].position is not position:
            known = [result for other, result in self._cache.items() if other.position is position]
            self._finest = max(known, key=lambda result: result.effort, default=None)
        self._cancel_jobs()
        self._current = coach, request, delivery
        self._schedule_next_pass()

    def cancel(self) -> None:
        """Stop searching, but keep the cached results."""
        if self._current:
            self._cancel_jobs()
            self._finest = None
            self.changed.emit()

    def clear(self) -> None:
        """Stop searching, and empty the cache."""
        self.cancel()
        self._cache.clear()

    def stop(self) -> None:
        self._cancel_jobs()
        self._quick_jobs.stop()
        self._fine_jobs.stop()

    def _cancel_jobs(self) -> None:
        self._current = self.error_message = None
        self._refine_timer.stop()
        self._quick_jobs.cancel()
        self._fine_jobs.cancel()

    def _schedule_next_pass(self) -> None:
        assert self._current
        if self._result is None:
            self._search(self._quick_jobs)
        elif self._result.effort + 1 < self._current[0].effort_levels:
            self._refine_timer.start()
        self.changed.emit()

    def _search(self, jobs: JobRunner) -> None:
        assert self._current
        coach, request, delivery = self._current
        effort = self._result.effort + 1 if self._result else 0
        jobs.start(functools.partial(_advise, coach, request.position, delivery, effort), self._on_result)

    def _on_result(self, result: AdviceResult | InputError) -> None:
        assert self._current
        if isinstance(result, InputError):
            self.error_message = result.message
            self.changed.emit()
            return
        self._cache[self._current[1]] = result
        if len(self._cache) > CACHE_SIZE:
            del self._cache[next(request for request in self._cache if request != self._current[1])]
        if self._finest is None or result.effort > self._finest.effort:
            self._finest = result
        self._schedule_next_pass()


def _advise(coach: Coach, position: Checkpoint, delivery: Delivery, effort: int) -> AdviceResult | InputError:
    try:
        return AdviceResult(effort, coach.advise(position, delivery, effort))
    except InputError as error:
        return error
