"""A recording with a playhead. Live play is the playhead following the recording's end."""

import math
from collections.abc import Sequence

import numpy as np

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.commands import STEP_RATE, Command
from qtboard.match.controls import RealTimeControls
from qtboard.match.events import Event
from qtboard.match.players import Side
from qtboard.match.transition import SPIN, VX, VY
from qtboard.play.agents import PersonAgent, agents_for, play_rally
from qtboard.play.mallet_input import MalletInput
from qtboard.replay.line import Line, Moment
from qtboard.replay.recording import Recording
from qtboard.replay.variations import play_from

LONGEST_FRAME = 0.10  # s; a stalled machine plays in slow motion, and nothing jumps
LONG_WAIT = 0.5  # s for a bot's move, after which the window says why the rally stands still
COUNTDOWN = 1.5  # s before a rally goes on, for a person to find their mallet


class Session:
    """Runs a match, or replays it, as the clock advances. The same input plays the same match at any frame rate.

    While `live`, commands are taken and the match goes on unless it is `paused`. Otherwise the playhead is in the past,
    and moves at `rate`: 0 is still, and below 0 is backwards.
    """

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.game = recording.game
        self.agents = agents_for(self.game, recording.lineup)
        self.time = self.line.duration
        self.live = True
        self.rate = 0.0
        self.paused = self.needs_attention
        self.countdown = 0.0
        self._now: float | None = None
        self._owed = 0.0  # steps of a rally that are due and not yet played
        self._waited = 0.0  # s for a bot's move

    @property
    def line(self) -> Line:
        return self.recording.line

    @property
    def moment(self) -> Moment:
        return self.line.moment(self.time)

    @property
    def over(self) -> bool:
        return self.line.end.state.winner is not None

    @property
    def real_time(self) -> bool:
        return isinstance(self.game.controls, RealTimeControls)

    @property
    def calls_engine(self) -> bool:
        """True if `advance` may run physics, and does not only move the playhead through what is recorded."""
        return self.real_time

    @property
    def needs_attention(self) -> bool:
        """True if the game runs in real time and a person is playing, so it must pause when they look away."""
        return self.real_time and bool(self.recording.lineup.people) and not self.over

    @property
    def settled(self) -> bool:
        """True if the playhead is at the end of the live match, so that no recorded shot is still being shown."""
        return self.live and self.time >= self.line.duration

    @property
    def moving(self) -> bool:
        if not self.live:
            return self.rate != 0.0
        return not self.paused and (not self.settled or (self.real_time and not self.over))

    @property
    def waiting_for_bot(self) -> bool:
        """True if a live rally has stood still for a while, since a bot is loading or thinking."""
        return self.live and not self.paused and self._waited > LONG_WAIT

    @property
    def turn(self) -> Side | None:
        """The side that may act now, in a game of turns."""
        return self.line.end.state.turn if self.settled and not self.over else None

    def give_mallet(self, side: Side, mallet_input: MalletInput) -> None:
        """Let a person move this side's mallet with the pointer or the keys."""
        self.agents[side] = PersonAgent(self.game, side, mallet_input)

    def send(self, command: Command) -> None:
        """Obey a command, or refuse it with an InputError and change nothing."""
        if not self.live:
            raise InputError(phrase("Session", "This is the replay. Go back to live, or play from here."))
        self.recording.play(command)

    def advance(self, now: float) -> Sequence[Event]:
        """Advance to a clock time in seconds, and return the events that were passed going forwards.

        Raises BotError if a bot fails.
        """
        elapsed = 0.0 if self._now is None else min(max(now - self._now, 0.0), LONGEST_FRAME)
        self._now = now
        if not self.moving:
            return ()
        before = self.time
        if not self.live:
            self._replay(elapsed)
        elif self.countdown > 0.0:
            self.countdown = max(0.0, self.countdown - elapsed)
        elif self.real_time and self.settled:
            known = len(self.line.events)
            self._rally(now, elapsed)
            return self.line.events[known:]
        else:
            self.time = min(self.time + elapsed, self.line.duration)
        return self.line.events_between(before, self.time)

    def stop_clock(self) -> None:
        """Note that the clock has stopped, so that the time until the next `advance` does not count."""
        self._now = None

    def seek(self, time: float) -> None:
        """Move the playhead and stop it there. Seeking to the end returns to live play, with a rally paused."""
        self.time = min(max(float(time), 0.0), self.line.duration)
        self.live = self.time >= self.line.duration
        self.rate = 0.0
        self.paused = self.real_time and not self.over

    def replay(self, rate: float) -> None:
        """Play the past from the playhead."""
        if rate < 0.0 or self.time < self.line.duration:
            self.live, self.rate = False, rate

    def pause(self) -> None:
        self.rate = 0.0
        self.paused = not self.over

    def resume(self) -> None:
        """Go on with live play, from the recording's end if the playhead is in the past."""
        if not self.live:
            self.seek(math.inf)
        if self.paused and self.needs_attention:
            self.countdown = COUNTDOWN
        self.paused, self._waited = False, 0.0

    def skip(self) -> None:
        """Skip ahead in a live shot: to the moment when all is at rest, or from there to the next turn."""
        if self.live:
            times, samples = self.line.samples(self.time, self.line.duration)
            sliding = np.flatnonzero(np.nan_to_num(samples[:-1, :, [VX, VY, SPIN]]).any(axis=(1, 2)))
            still = float(times[sliding[-1] + 1]) if len(sliding) else self.time
            # A slide that ends in a fall has a moving sample at the very instant of rest.
            self.time = still if still > self.time else self.line.duration

    def play_from_here(self) -> None:
        """Branch at the playhead, and make the new line live."""
        play_from(self.recording, self.time)
        self.seek(math.inf)

    def _replay(self, elapsed: float) -> None:
        self.time += self.rate * elapsed
        if elapsed and not 0.0 < self.time < self.line.duration:
            self.seek(self.time)

    def _rally(self, now: float, elapsed: float) -> None:
        self._owed += elapsed * STEP_RATE
        steps = math.floor(self._owed + 1e-6)
        if not steps:
            return
        self._owed -= steps
        stamps = now - (self._owed + np.arange(steps - 1, -1, -1)) / STEP_RATE
        try:
            play_rally(self.recording, self.agents, stamps)
        finally:  # a bot may fail after some of the steps
            self._waited = self._waited + elapsed if self.time == self.line.duration else 0.0
            self.time = self.line.duration
