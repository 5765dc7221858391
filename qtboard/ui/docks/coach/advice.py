"""Chooses the shot to coach, searches for the best shots in the background, and formats the coach's numbers."""

import functools
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import SHARE, Quantity
from qtboard.match.coach import Advice, Coach, ShotLoss, Suggestion
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.match.transition import Checkpoint, Transition
from qtboard.play.practice import PracticePosition
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.main_window import MainWindow
from qtboard.ui.practice.controller import PracticeController

REFINE_DELAY = 120  # ms without a new request before a finer pass starts, since a pass cannot be interrupted
CACHE_SIZE = 32  # maps, so that going back to a shot shows its map at once


def format_points(formatter: LocaleFormatter, value: float) -> str:
    """Format expected points with a sign and two decimals."""
    return ("+" if round(value, 2) > 0 else "") + formatter.fixed(value, 2)


def percent(share: float) -> Quantity:
    """Round a probability to a whole percentage. Only an exact 0 or 1 gives 0 % or 100 %."""
    return Quantity(min(max(round(share, 2), 0.01), 0.99) if 0 < share < 1 else share, SHARE)


def describe_loss(formatter: LocaleFormatter, loss: ShotLoss) -> Phrase:
    """Return a sentence on the points that a shot lost in choice and in execution."""
    if not loss.split:
        lost = round(loss.choice + loss.execution, 2)
        gained = phrase("Coach", "The shot did {points} points better than the best idea does on average.")
        words = gained if lost < 0 else phrase("Coach", "The shot cost {points} points.")
        return words.format(points=formatter.fixed(abs(lost), 2))
    if round(loss.execution, 2) < 0:
        words = phrase("Coach", "The choice cost {choice} points, and luck gave {execution}.")
    else:
        words = phrase("Coach", "The choice cost {choice} points, and the execution {execution}.")
    return words.format(choice=formatter.fixed(loss.choice, 2), execution=formatter.fixed(abs(loss.execution), 2))


class CoachedShot(NamedTuple):
    """The shot being analysed: a position and the intended delivery. `shot` is None while it is still being aimed."""

    position: Checkpoint
    side: Side
    delivery: Delivery
    shot: Transition | None = None

    @classmethod
    def of(cls, transition: Transition) -> "CoachedShot | None":
        command = transition.command
        return cls(transition.start, command.side, command.delivery, transition) if isinstance(command, Shoot) else None


def current_coached_shot(window: MainWindow) -> CoachedShot | None:
    """Return the shot being aimed, or else the latest before the playhead. In live play, skip the computer's."""
    controller, aim_model = window.controller, window.aim_model
    if aim_model.delivery and aim_model.side:
        return CoachedShot(aim_model.checkpoint, aim_model.side, aim_model.delivery)
    line, sides = controller.line, (controller.session.live and controller.lineup.people) or tuple(Side)
    earlier = (CoachedShot.of(line.transitions[index]) for index in range(line.index_at(controller.moment.time), 0, -1))
    return next((coached for coached in earlier if coached and coached.side in sides), None)


def set_up_shot(window: MainWindow, practice: PracticeController, coached: CoachedShot, delivery: Delivery) -> None:
    """Aim this delivery from a shot's position.

    A person's earlier shot is played again in a new line of the match, and a computer's in practice.
    """
    controller = window.controller
    if coached.shot is None:
        window.aim_model.propose(delivery)
    elif coached.side in controller.lineup.people:
        controller.seek(coached.position.time)
        controller.play_from_here()
        window.aim_model.propose(delivery)
    else:
        practice.open(PracticePosition.of(coached.position, delivery))
    window.table_area.setFocus()


class AdviceRequest(NamedTuple):
    """What a search depends on: the position, and the weight's start and spin. One map covers all speeds and aims."""

    position: Checkpoint
    x: float
    y: float
    spin: float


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
        self._finest: AdviceResult | None = None  # the finest result for the current position
        # Two threads, so that a quick first pass never waits for a long one that is no longer wanted.
        self._quick_jobs, self._fine_jobs = JobRunner(self), JobRunner(self)
        self._refine_timer = QTimer(self, singleShot=True, interval=REFINE_DELAY)
        self._refine_timer.timeout.connect(lambda: self._search(self._fine_jobs))

    @property
    def advice(self) -> Advice | None:
        return self._result.advice if self._result else None

    @property
    def best(self) -> tuple[Suggestion, ...]:
        """The best shots of the finest pass so far. They cover the release area, so moving the weight keeps them."""
        return self._finest.advice.best if self._finest else ()

    @property
    def busy(self) -> bool:
        return self._quick_jobs.busy or self._fine_jobs.busy or self._refine_timer.isActive()

    @property
    def _result(self) -> AdviceResult | None:
        return self._cache.get(self._current[1]) if self._current else None

    def request(self, coach: Coach, position: Checkpoint, delivery: Delivery) -> None:
        """Start searching for advice on this delivery, unless that is already the current request."""
        request = AdviceRequest(position, delivery.x, delivery.y, delivery.spin)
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
