"""Simulates a what-if for the shot at the playhead, and draws it on the table beside the original."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import ANGLE, SHARE, SIZE, SPIN, Dimension, Quantity
from qtboard.play import what_if
from qtboard.play.what_if import RecordedShot, ShotRun, WhatIf
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.variations import rename
from qtboard.settings.schema import settings_of
from qtboard.ui.docks.plots.model import PlotModel, WhatIfCurves
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.match_controller import FRAME_INTERVAL
from qtboard.ui.table.what_if_overlay import WhatIfOverlay

# Each field of a nudge, with its label, dimension and decimals.
NUDGES: dict[str, tuple[Phrase, Dimension, int]] = {
    "speed": (phrase("WhatIf", "Speed"), SHARE, 1),
    "angle": (phrase("WhatIf", "Aim"), ANGLE, 2),
    "y": (phrase("WhatIf", "Place"), SIZE, 0),
    "spin": (phrase("WhatIf", "Spin"), SPIN, 0),
}


class WhatIfController(QObject):
    """Keeps a what-if in step with the playhead. `shot` is the one there, while the dock is visible during a replay.

    The changes carry over from shot to shot. If they cannot be played, `rerun` is None and `error` says why.
    """

    changed = Signal()

    def __init__(self, window: MainWindow, playback: PlaybackController, plots: PlotModel) -> None:
        super().__init__(window)
        self._playback, self._plots = playback, plots
        self._formatter = window.formatter
        self._controller = controller = window.controller
        self._overlay = WhatIfOverlay(window.table_area.scene)
        self.changes = WhatIf()
        self.shot: RecordedShot | None = None
        self.rerun: ShotRun | None = None
        self.error: InputError | None = None
        self._curves: WhatIfCurves | None = None
        self._active = self._seeking = False
        self._looked_at: object = None
        self._began = 0.0  # on the controller's clock
        self.timer = QTimer(self, interval=FRAME_INTERVAL, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._advance)
        controller.match_changed.connect(self._reset)
        controller.moment_changed.connect(self._follow_playhead)
        window.closing.connect(self.timer.stop)

    def set_active(self, active: bool) -> None:
        self._active, self._looked_at = active, None
        self._follow_playhead()

    def seek_to_latest_shot(self) -> None:
        """If play is live or the playhead is between shots, seek to the end of the latest shot."""
        controller, now = self._controller, self._controller.moment.time
        shot = self.shot or (what_if.shot_at(controller.recording, now) if controller.ready else None)
        if shot and (controller.session.live or not shot.recorded.start <= now <= shot.recorded.last):
            controller.seek(shot.recorded.landed)

    def set_changes(self, changes: WhatIf) -> None:
        """Simulate the shot with these changes, and show the result."""
        self.changes = changes
        self.seek_to_latest_shot()
        self._set_shot(self.shot)
        if self.shot and not self.timer.isActive():
            # Before the shot has run there is nothing to compare, so its end is shown.
            now = self._controller.moment.time
            under_way = self.shot.recorded.start + SAME_TIME < now < self._recorded_end - SAME_TIME
            self.seek(now if under_way else self._end)

    def seek(self, time: float) -> None:
        """Show both shots as they stand at `time`. If the what-if outlasts the recorded shot, the table waits."""
        if self.shot:
            time = min(max(time, self.shot.recorded.start), self._end)
            if self._curves:
                self._curves.overtime = max(time - self._recorded_end, 0.0)
            self._seeking = True
            self._controller.seek(min(time, self._recorded_end))
            self._seeking = False

    def play(self) -> None:
        self.seek_to_latest_shot()
        if self.shot:
            self._began = self._controller.clock()
            self.seek(self.shot.recorded.start)
            self.timer.start()

    def keep_as_variation(self) -> None:
        if self.shot and self.rerun and self.shot.can_keep(self.changes):
            rename(what_if.keep_as_variation(self._controller.recording, self.shot, self.rerun), self._named_changes())
            self.changes = WhatIf()
            self._controller.notify_edited(self.rerun.landed)

    @property
    def _recorded_end(self) -> float:
        assert self.shot
        return self.shot.recorded.landed

    @property
    def _end(self) -> float:
        return max(self._recorded_end, self.rerun.landed if self.rerun else 0.0)

    def _named_changes(self) -> str:
        """Return what is changed, such as "Wax Fast, Speed +5 %"."""
        settings, change = settings_of(self._controller.game.schema), phrase("WhatIf", "{what} {value}")
        parts = [
            change.format(what=settings[k].label, value=settings[k].kind.show(v))
            for k, v in self.changes.settings.items()
        ]
        for (label, dimension, _), value in zip(NUDGES.values(), self.changes.delivery_change, strict=True):
            if value:
                parts.append(
                    change.format(
                        what=label, value="+" * (value > 0) + self._formatter.format(Quantity(value, dimension, 3))
                    )
                )
        return self._formatter.format(parts)

    def _advance(self) -> None:
        if self.shot:
            speed = self._playback.speed
            time = self.shot.recorded.start + (self._controller.clock() - self._began) * speed
            self.seek(time)
            if time < self._end:
                return
        self.timer.stop()

    def _reset(self) -> None:
        self.changes, self._looked_at = WhatIf(), None
        self._set_shot(None)

    def _follow_playhead(self) -> None:
        controller, shot = self._controller, self.shot
        if not self._active or controller.session.live or not controller.ready:
            self._looked_at = None
            if shot:
                self._set_shot(None)
            return
        now = controller.moment.time
        if not self._seeking and (controller.line, now) != self._looked_at:
            self.timer.stop()
            run = shot.recorded if shot else None
            if not (run and run.line is controller.line and run.start <= now <= run.last):
                self._look_for_shot(now)
            if self._curves:
                self._curves.overtime = self._end - self._recorded_end if now >= self._recorded_end - SAME_TIME else 0.0
        self._looked_at = controller.line, now
        self._overlay.show_at(now + (self._curves.overtime if self._curves else 0.0))

    def _look_for_shot(self, time: float) -> None:
        found, shot = what_if.shot_at(self._controller.recording, time), self.shot
        if not (
            found and shot and (found.recorded.line, found.recorded.start) == (shot.recorded.line, shot.recorded.start)
        ):
            self._set_shot(found)

    def _set_shot(self, shot: RecordedShot | None) -> None:
        self.shot, self.rerun, self.error = shot, None, None
        if shot and self.changes != WhatIf():
            try:
                self.rerun = what_if.play_what_if(shot, self.changes)
            except InputError as error:
                self.error = error
        rerun = self.rerun
        self._curves = None
        if rerun:
            # A touch or a goal that ends a flight is left out, but a flight that runs out of time has its last sample.
            stop = rerun.stop if rerun.stop == rerun.line.duration else min(rerun.stop, rerun.last)
            self._curves = WhatIfCurves(rerun.line, rerun.start, stop, self._named_changes(), self.seek)
        self._plots.set_what_if(self._curves)
        self._overlay.draw(shot, self.rerun)
        self._overlay.show_at(self._controller.moment.time)
        self.changed.emit()
