"""Gives a session its clock, and tells the window what has changed."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtboard.errors import InputError
from qtboard.match.commands import Command
from qtboard.match.display import Display
from qtboard.match.game import Game
from qtboard.match.players import Lineup
from qtboard.play.session import Session
from qtboard.replay.line import Line, Moment
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime

FRAME_INTERVAL = 16  # ms


class Director(QObject):
    """The one way from the window to the match. `moment` and `display` are what every part of the window shows.

    The signals of one change come in the order in which they are listed here.
    """

    match_leaving = Signal()  # the present recording is about to be replaced
    match_changed = Signal()  # another recording
    recording_changed = Signal()  # a line grew, or lines or notes changed; in a rally, every frame
    regime_changed = Signal()  # the regime at the playhead, in force or wanted
    display_changed = Signal()  # the referee's state at the playhead
    mode_changed = Signal()  # live, paused, rate, settled, counting down or ready
    moment_changed = Signal()  # the playhead; every frame while anything moves
    events_passed = Signal(object)  # a sequence of events, passed while playing forwards and never by a seek
    refused = Signal(object)  # the InputError of a command

    def __init__(
        self, recording: Recording, parent: QObject | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(parent)
        self.clock = clock
        self.ready = True  # false while the game's kernels are being compiled
        self.session = Session(recording)
        self.moment: Moment = self.session.moment
        self.display: Display = self.game.display(self.moment.regime, self.lineup, self.moment.state)
        # s; the furthest that the table has shown. A shot is recorded whole when it starts, and must stay a surprise.
        self.reveal_limit = self.line.duration
        self._revealed_line = self.line
        self._mode: object = None
        self._end: object = self.line.end
        self._timer = QTimer(self, interval=FRAME_INTERVAL, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def recording(self) -> Recording:
        return self.session.recording

    @property
    def line(self) -> Line:
        return self.session.line

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def lineup(self) -> Lineup:
        return self.recording.lineup

    def begin(self, regime: Regime, lineup: Lineup) -> None:
        self.open(Recording.begin(regime, lineup))

    def open(self, recording: Recording, paused: bool = False) -> None:
        """Show a recording, live at the end of its current line."""
        self.match_leaving.emit()
        self.session = Session(recording)
        if paused:
            self.session.pause()
        self._publish(new_match=True)

    def send(self, command: Command) -> bool:
        """Give a command to the live match. If it is refused, say so through `refused`."""
        try:
            self.session.send(command)
        except InputError as error:
            self.refused.emit(error)
            return False
        self._publish()
        if self.session.settled:
            self.events_passed.emit(self.line.stretches[-1].events)
        return True

    def seek(self, time: float) -> None:
        self.session.seek(time)
        self._publish()

    def replay(self, rate: float) -> None:
        self.session.replay(rate)
        self._publish()

    def pause(self) -> None:
        self.session.pause()
        self._publish()

    def interrupt(self) -> None:
        """Pause a live match that would go on without a person who has turned to a menu, dialog or other window."""
        if self.session.needs_hands and self.session.live:
            self.pause()

    def resume(self) -> None:
        """Go back to live play, and let it run."""
        self.session.resume()
        self._publish()

    def skip(self) -> None:
        self.session.skip()
        self._publish()

    def play_from_here(self) -> None:
        self.session.play_from_here()
        self._publish(edited=True)

    def edited(self, time: float = math.inf) -> None:
        """Announce a change made to the recording's lines or notes, and show this time on its current line."""
        self.session.seek(time)
        self._publish(edited=True)

    def annotated(self) -> None:
        """Announce a change to names, notes or the order of lines, which leaves play as it is."""
        self._publish(edited=True)

    def set_ready(self, ready: bool) -> None:
        # `ready` may have been cleared in the middle of the signals of a new match, after the mode was noted.
        self.ready, self._mode = ready, None
        self._publish()

    def announce(self) -> None:
        """Send every signal, for a window that has just been built."""
        self._publish(new_match=True)

    def tick(self) -> None:
        events = self.session.advance(self.clock())
        self._publish()
        if events:
            self.events_passed.emit(events)

    def _publish(self, new_match: bool = False, edited: bool = False) -> None:
        session, before = self.session, self.moment
        now = self.moment = session.moment
        new_regime = new_match or now.regime is not before.regime or now.wanted is not before.wanted
        new_state = new_regime or (now.state is not before.state and now.state != before.state)
        if new_state:
            self.display = self.game.display(now.regime, self.lineup, now.state)
        mode = session.live, session.paused, session.rate, session.settled, session.countdown > 0, self.ready
        new_mode, self._mode = new_match or mode != self._mode, mode
        grown, self._end = new_match or edited or self.line.end is not self._end, self.line.end
        same_line, self._revealed_line = self.line is self._revealed_line, self.line
        self.reveal_limit = max(self.reveal_limit, session.time) if same_line else self.line.duration
        self._keep_time(session.moving and self.ready)
        for changed, signal in (
            (new_match, self.match_changed),
            (grown, self.recording_changed),
            (new_regime, self.regime_changed),
            (new_state, self.display_changed),
            (new_mode, self.mode_changed),
            (True, self.moment_changed),
        ):
            if changed:
                signal.emit()

    def _keep_time(self, running: bool) -> None:
        if running and not self._timer.isActive():
            self._timer.start()
        elif not running:
            self._timer.stop()
            self.session.rest()
