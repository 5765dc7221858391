"""Keeps a what-if in step with the playhead."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtboard.errors import InputError
from qtboard.replay import what_if
from qtboard.replay.landmarks import SAME_TIME
from qtboard.replay.variations import rename
from qtboard.replay.what_if import Shot, Supposition, Take
from qtboard.ui.director import FRAME_INTERVAL
from qtboard.ui.features.plots.drafter import Rival
from qtboard.ui.features.plots.panel import Plots
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.features.what_if.ghosts import Ghosts
from qtboard.ui.main_window import MainWindow

LANDING = 0.35  # s that playing goes on after both are at rest, for a fallen weight to land


class Comparison(QObject):
    """While its dock is on show and the playhead is in the past, `shot` is the one there.

    The supposition stays from shot to shot. `take` is None if it cannot be played, and `refusal` says why.
    """

    changed = Signal()

    def __init__(self, window: MainWindow, transport: Transport, plots: Plots) -> None:
        super().__init__(window)
        self._transport, self._plots = transport, plots
        self._director = director = window.director
        self._ghosts = Ghosts(window)
        self.supposition = Supposition()
        self.shot: Shot | None = None
        self.take: Take | None = None
        self.refusal: InputError | None = None
        self._rival: Rival | None = None
        self._wanted = self._seeking = False
        self._looked_at: object = None
        self._began = 0.0  # on the director's clock
        self.player = QTimer(self, interval=FRAME_INTERVAL, timerType=Qt.TimerType.PreciseTimer)
        self.player.timeout.connect(self._play_on)
        director.match_changed.connect(self._forget)
        director.moment_changed.connect(self._follow)
        window.closing.connect(self.player.stop)

    def set_wanted(self, wanted: bool) -> None:
        self._wanted, self._looked_at = wanted, None
        self._follow()

    def enter(self) -> None:
        """From live play, or from between two shots, go to the end of the latest shot."""
        director, now = self._director, self._director.moment.time
        shot = self.shot or (what_if.shot_at(director.recording, now) if director.ready else None)
        if shot and (director.session.live or not shot.recorded.start <= now <= shot.recorded.last):
            director.seek(min(shot.recorded.stop + LANDING, shot.recorded.last))

    def suppose(self, supposition: Supposition) -> None:
        self.supposition = supposition
        self.enter()
        self._choose(self.shot)
        if self.shot and not self.player.isActive():
            # Before the shot has run there is nothing to compare, so its end is shown.
            under_way = self.shot.recorded.start + SAME_TIME < self._director.moment.time < self._hold - SAME_TIME
            self.seek(self._director.moment.time if under_way else self._end)

    def seek(self, time: float) -> None:
        """Show both at a time. If the what-if outlasts the recorded shot, the table waits for it."""
        if self.shot:
            time = min(max(time, self.shot.recorded.start), self._end)
            if self._rival:
                self._rival.overtime = max(time - self._hold, 0.0)
            self._seeking = True
            self._director.seek(min(time, self._hold))
            self._seeking = False

    def play(self) -> None:
        self.enter()
        if self.shot:
            self._began = self._director.clock()
            self.seek(self.shot.recorded.start)
            self.player.start()

    def keep(self, name: str) -> None:
        if self.shot and self.take and self.shot.can_keep(self.supposition):
            rename(what_if.keep(self._director.recording, self.shot, self.take), name)
            self.supposition = Supposition()
            self._director.edited(min(self.take.stop + LANDING, self.take.last))

    @property
    def _hold(self) -> float:
        assert self.shot
        return min(self.shot.recorded.stop + LANDING, self.shot.recorded.last)

    @property
    def _end(self) -> float:
        return max(self._hold, min(self.take.stop + LANDING, self.take.last) if self.take else 0.0)

    def _play_on(self) -> None:
        if self.shot:
            speed = self._transport.speed
            time = self.shot.recorded.start + (self._director.clock() - self._began) * speed
            self.seek(time)
            if time < self._end:
                return
        self.player.stop()

    def _forget(self) -> None:
        self.supposition, self._looked_at = Supposition(), None
        self._choose(None)

    def _follow(self) -> None:
        director, shot = self._director, self.shot
        if not self._wanted or director.session.live or not director.ready:
            self._looked_at = None
            if shot:
                self._choose(None)
            return
        now = director.moment.time
        if not self._seeking and (director.line, now) != self._looked_at:
            self.player.stop()
            if not (shot and shot.recorded.line is director.line and shot.recorded.start <= now <= shot.recorded.last):
                self._look_for_shot(now)
            if self._rival:
                self._rival.overtime = self._end - self._hold if now >= self._hold - SAME_TIME else 0.0
        self._looked_at = director.line, now
        self._ghosts.show_at(now + (self._rival.overtime if self._rival else 0.0))

    def _look_for_shot(self, time: float) -> None:
        found, shot = what_if.shot_at(self._director.recording, time), self.shot
        if not (
            found and shot and (found.recorded.line, found.recorded.start) == (shot.recorded.line, shot.recorded.start)
        ):
            self._choose(found)

    def _choose(self, shot: Shot | None) -> None:
        self.shot, self.take, self.refusal = shot, None, None
        if shot and self.supposition != Supposition():
            try:
                self.take = what_if.suppose(shot, self.supposition)
            except InputError as error:
                self.refusal = error
        take = self.take
        self._rival = Rival(take.line, take.start, min(take.stop, take.last), self.seek) if take else None
        self._plots.compare(self._rival)
        self._ghosts.draw(shot, self.take)
        self._ghosts.show_at(self._director.moment.time)
        self.changed.emit()
