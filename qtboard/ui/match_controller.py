"""Runs the match's session on a frame timer, and signals every change to the rest of the window."""

import math
import time
from collections.abc import Callable, Mapping
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtboard.bots.process import BackgroundBot, BotFile, BotProcess
from qtboard.core.errors import InputError
from qtboard.match.bots import BotError
from qtboard.match.commands import Command
from qtboard.match.display import Display
from qtboard.match.game import Game
from qtboard.match.players import Lineup, Side
from qtboard.play.session import Session
from qtboard.replay.line import Line, Moment
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime

FRAME_INTERVAL = 16  # ms


class MatchController(QObject):
    """The window's only access to the match: sends commands, moves the playhead and signals what changed.

    Every widget shows `moment` and `display`. The signals of one change are emitted in the order listed here.
    """

    match_about_to_change = Signal()  # the present recording is about to be replaced
    match_changed = Signal()  # a different recording was opened
    recording_changed = Signal()  # a line grew, or lines or notes changed; in a rally, every frame
    regime_changed = Signal()  # the regime at the playhead, in force or requested
    display_changed = Signal()  # the score, bodies and choices at the playhead
    playback_changed = Signal()  # live, paused, rate, settled, counting down or ready
    moment_changed = Signal()  # the playhead; every frame while anything moves
    events_passed = Signal(object)  # a sequence of events, passed while playing forwards and never by a seek
    command_refused = Signal(object)  # the InputError of a command
    bot_failed = Signal(object)  # a BotError; the match has been paused

    def __init__(
        self, recording: Recording, parent: QObject | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        super().__init__(parent)
        self.clock = clock  # not time.monotonic, which before Python 3.13 moves in steps of 15.6 ms on Windows
        self.ready = True  # false while the game's kernels are being compiled
        self.engine_loaded = False  # true once a person's shot can be played, which may be before `ready`
        self.compile_progress: tuple[int, int] | None = None  # kernels done and in all, while they are compiled
        self.session = Session(recording)
        # By the recording's identity, so that a match which is opened from a file never has any.
        self._picked_bots: WeakKeyDictionary[Recording, Mapping[Side, BotFile]] = WeakKeyDictionary()
        self._bot_processes: list[BotProcess] = []
        self.try_numbers: WeakKeyDictionary[Recording, int] = WeakKeyDictionary()  # of those that are tries at a drill
        self.with_records: Callable[[Regime, Lineup], Lineup] = lambda regime, lineup: lineup  # adds people's ratings
        self.moment: Moment = self.session.moment
        self.display: Display = self.game.display(self.moment.regime, self.lineup, self.moment.state)
        # s; the furthest that the table has shown. A shot is recorded whole when it starts, and must stay a surprise.
        self.reveal_limit = self.line.duration
        self._revealed_line = self.line
        self._playback: object = None
        self._end: object = self.line.end
        self._timer = QTimer(self, interval=FRAME_INTERVAL, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def can_shoot(self) -> bool:
        return self.ready or self.engine_loaded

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

    @property
    def bots(self) -> Mapping[Side, BotFile]:
        """The bots that the user picked for this match."""
        return self._picked_bots.get(self.recording, {})

    @property
    def try_number(self) -> int:
        """Which try at a drill is on the table, from 1. It is 0 in a match or in practice."""
        return self.try_numbers.get(self.recording, 0)

    @property
    def practising(self) -> bool:
        """True in practice or a drill."""
        return self.lineup.practice or bool(self.try_number)

    def start_match(self, regime: Regime, lineup: Lineup, bots: Mapping[Side, BotFile] | None = None) -> None:
        """Start a new match. Unless `bots` are given, a side that is a bot has the same one as in this match."""
        lineup = lineup if regime.has_partners else lineup.without_partners()
        recording = Recording.begin(regime, self.with_records(regime, lineup))
        offered = self.bots if bots is None else bots
        self._picked_bots[recording] = {side: file for side, file in offered.items() if lineup.player(side).bot}
        self.open(recording)

    def open(self, recording: Recording, paused: bool = False) -> None:
        """Replace the match with a recording, and go live at the end of its current line."""
        self.match_about_to_change.emit()
        self.stop_bots()
        self.session = Session(recording)
        for side, file in self.bots.items():
            self._bot_processes.append(BotProcess(file))
            self.session.agents[side] = BackgroundBot(self.game, side, self._bot_processes[-1])
        if paused:
            self.session.pause()
        self._emit_changes(new_match=True)

    def stop_bots(self) -> None:
        while self._bot_processes:
            self._bot_processes.pop().close()

    def report_bot_failure(self, error: BotError) -> None:
        """Pause the match and emit `bot_failed`. When play goes on, the bot is loaded afresh and asked again."""
        self.pause()
        self.bot_failed.emit(error)

    def send(self, command: Command) -> bool:
        """Send a command to the live match. If it is refused, emit `command_refused` and return False."""
        try:
            self.session.send(command)
        except InputError as error:
            self.command_refused.emit(error)
            return False
        self._emit_changes()
        if self.session.settled:
            self.events_passed.emit(self.line.transitions[-1].events)
        return True

    def seek(self, time: float) -> None:
        self.session.seek(time)
        self._emit_changes()

    def replay(self, rate: float) -> None:
        """Play the recording from the playhead at this rate. A negative rate plays backwards, and 0 stops."""
        self.session.replay(rate)
        self._emit_changes()

    def pause(self) -> None:
        self.session.pause()
        self._emit_changes()

    def interrupt(self) -> None:
        """Pause a live match that would go on without a person who has turned to a menu, dialog or other window."""
        if self.session.needs_attention and self.session.live:
            self.pause()

    def resume(self) -> None:
        """Return the playhead to live play, and unpause."""
        self.session.resume()
        self._emit_changes()

    def skip(self) -> None:
        """Jump to the end of the shot in progress."""
        self.session.skip()
        self._emit_changes()

    def play_from_here(self) -> None:
        """Start a new line of play at the playhead, and make it live."""
        self.session.play_from_here()
        self._emit_changes(edited=True)

    def notify_edited(self, time: float = math.inf) -> None:
        """Signal that the recording's lines or notes were edited, and seek to this time on its current line."""
        self.session.seek(time)
        self._emit_changes(edited=True)

    def notify_annotated(self) -> None:
        """Signal that names, notes or the order of lines changed. The playhead does not move."""
        self._emit_changes(edited=True)

    def set_ready(self, ready: bool) -> None:
        """Set whether the game's kernels are loaded. Play waits until they are."""
        # `ready` may have been cleared in the middle of the signals of a new match, after the mode was noted.
        self.ready, self._playback = ready, None
        self._emit_changes()

    def emit_initial_state(self) -> None:
        """Emit every change signal, so that a newly built window shows the match."""
        self._emit_changes(new_match=True)

    def tick(self) -> None:
        """Advance the session to the clock's present time. The frame timer calls this."""
        try:
            events = self.session.advance(self.clock())
        except BotError as error:
            self.report_bot_failure(error)
            return
        self._emit_changes()
        if events:
            self.events_passed.emit(events)

    def _emit_changes(self, new_match: bool = False, edited: bool = False) -> None:
        """Update `moment` and `display` from the session, and emit a signal for each thing that changed."""
        session, before = self.session, self.moment
        now = self.moment = session.moment
        new_regime = new_match or now.regime is not before.regime or now.requested is not before.requested
        new_state = new_regime or (now.state is not before.state and now.state != before.state)
        if new_state:
            self.display = self.game.display(now.regime, self.lineup, now.state)
        held_up = session.countdown > 0, session.waiting_for_bot, self.ready
        playback = session.live, session.paused, session.rate, session.settled, held_up
        new_playback, self._playback = new_match or playback != self._playback, playback
        grown, self._end = new_match or edited or self.line.end is not self._end, self.line.end
        same_line, self._revealed_line = self.line is self._revealed_line, self.line
        self.reveal_limit = max(self.reveal_limit, session.time) if same_line else self.line.duration
        self._set_timer_running(session.moving and (self.ready or not session.calls_engine))
        for changed, signal in (
            (new_match, self.match_changed),
            (grown, self.recording_changed),
            (new_regime, self.regime_changed),
            (new_state, self.display_changed),
            (new_playback, self.playback_changed),
            (True, self.moment_changed),
        ):
            if changed:
                signal.emit()

    def _set_timer_running(self, running: bool) -> None:
        if running and not self._timer.isActive():
            self._timer.start()
        elif not running:
            self._timer.stop()
            self.session.stop_clock()
