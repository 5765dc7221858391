"""Works out when the mouse made each report, from the event's timestamp and the time at which it arrived."""

import math
from collections import deque

import numpy as np

WINDOWS_STEP = 1 / 64  # s between the values that a timestamp takes on Windows
STEPS_TO_BE_SURE = 30  # such steps in a row, after which timestamps that were fine are taken to be coarse
DRIFT = 2e-4  # s/s by which the timestamps' clock may run slow
CLOCK_JUMP = 1.0  # s; an event that seems older was stamped by a clock that has slept, or wrapped round
STALL = 0.05  # s; if an event has waited longer, even a coarse timestamp says more than its arrival
BATCH_GAP, BATCH_TIME = 0.0005, 0.004  # s between events that waited together, and to handle them all
POLL = 0.008  # s between the reports of an ordinary USB mouse; a faster one's are too fresh to need correcting
POLLS_TO_LOCK = 32  # reports in a row that show when such a mouse is polled
POLL_ERROR = 0.001  # s by which that may be misjudged


class PointerClock:
    """Gives each mouse event a time on the clock by which it arrived. The times never fall.

    Fine timestamps are only shifted. Those of Windows are too coarse to give a speed, so an event is timed by its
    arrival, less its wait since the mouse was polled. Events that arrive together then share the time of the last,
    and of several places with one time, the last is the true one.
    """

    def __init__(self) -> None:
        self._stamp: float | None = None
        self._time = -math.inf
        self._offset = math.inf  # s from the timestamps to the clock
        self._coarse_steps = STEPS_TO_BE_SURE
        self._same_stamp = 0  # events in a row
        self._arrivals: deque[float] = deque(maxlen=POLLS_TO_LOCK)
        self._batch_start = -math.inf
        self._poll: float | None = None  # any one time at which a slow mouse was polled
        self._counted_poll = -math.inf  # this event's poll, if no poll since the last batch has been silent

    def time_of(self, stamp: float, now: float) -> float:
        """Return the time of the next event, which bears the timestamp `stamp` and has arrived `now`."""
        self._follow_stamps(stamp, now)
        time = stamp + self._offset
        if self._coarse_steps >= STEPS_TO_BE_SURE:
            arrived = self._time_by_arrival(now)
            time = arrived if arrived - time < STALL else time + WINDOWS_STEP / 2
        self._time = max(self._time, time)
        return self._time

    def _follow_stamps(self, stamp: float, now: float) -> None:
        step, self._stamp = 0.0 if self._stamp is None else stamp - self._stamp, stamp
        age = now - stamp
        self._offset = age if age > self._offset + CLOCK_JUMP else min(self._offset + DRIFT * abs(step), age)
        self._same_stamp = 1 if step else self._same_stamp + 1
        if step:
            coarse = abs(math.remainder(step, WINDOWS_STEP)) < 0.00099  # timestamps are whole milliseconds
            self._coarse_steps = self._coarse_steps + 1 if coarse else 0

    def _time_by_arrival(self, now: float) -> float:
        if now - self._batch_start > BATCH_TIME or now - self._arrivals[-1] > BATCH_GAP:
            self._find_poll()
            self._batch_start, self._counted_poll = now, self._time
        self._arrivals.append(now)
        self._counted_poll += POLL
        if self._same_stamp > 3:  # more than a slow mouse's two moves and a click
            self._poll = None
        if self._poll is None:
            return self._batch_start
        latest = self._batch_start - (self._batch_start - self._poll) % POLL
        # Counting decides about a poll that fell just as the batch arrived.
        just_now = latest + POLL < self._batch_start + POLL_ERROR and self._counted_poll > latest + POLL / 2
        return latest + POLL if just_now else latest

    def _find_poll(self) -> None:
        """If the latest reports came one to a poll, take the one that waited least to have come at its poll."""
        if len(self._arrivals) == POLLS_TO_LOCK:
            arrivals = np.array(self._arrivals)
            last_of_batch = np.diff(arrivals, append=math.inf) > BATCH_GAP
            first_polls = (arrivals - POLL * np.arange(POLLS_TO_LOCK))[last_of_batch]
            if len(first_polls) >= POLLS_TO_LOCK / 4 and np.ptp(first_polls) < POLL:
                self._poll = float(first_polls.min()) - 1e-5  # a little early, so that rounding loses no poll
