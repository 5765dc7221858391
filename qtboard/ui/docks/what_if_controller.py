"""Simulates a what-if for the shot at the playhead, and draws it on the table beside the original."""

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtboard.core.errors import InputError
from qtboard.match.display import Body, BodyKind
from qtboard.match.drawing import Circle, Material, Point, Polyline, Shape
from qtboard.match.transition import VX, VY, X, Y
from qtboard.play import what_if
from qtboard.play.what_if import RecordedShot, ShotRun, WhatIf
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.variations import rename
from qtboard.ui.docks.plot_renderer import WhatIfCurves
from qtboard.ui.docks.plots import PlotsPanel
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.match_controller import FRAME_INTERVAL
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.painting import table_point

PATHS_LAYER, BODIES_LAYER = "what-if paths", "what-if"
OPACITY = 0.6
PATH_WIDTH, RIM = 0.14, 0.14  # of a body's radius

LANDING_TIME = 0.35  # s that playing goes on after both are at rest, for a fallen weight to land


class WhatIfOverlay:
    """Draws the recorded paths solid in the sides' colours, and the what-if's paths and bodies in green."""

    def __init__(self, window: MainWindow) -> None:
        self._scene, self._controller = window.table_area.scene, window.controller
        self._rerun: ShotRun | None = None
        self._rows: list[int] = []

    def draw(self, shot: RecordedShot | None, rerun: ShotRun | None) -> None:
        self._rerun = rerun
        shapes: list[Shape] = []
        if shot:
            bodies = self._bodies(shot.recorded, shot.recorded.start)
            recorded, altered = _paths(shot.recorded, bodies), _paths(rerun, bodies) if rerun else {}
            self._rows = sorted({*recorded, *altered})
            for row, path in recorded.items():
                shapes.append(Polyline(path, side_material(bodies[row].side), PATH_WIDTH * bodies[row].radius))
            for row, path in altered.items():
                shapes.append(Polyline(path, Material.HIGHLIGHT, PATH_WIDTH * bodies[row].radius, dashed=True))
        self._scene.set_shapes(PATHS_LAYER, shapes)

    def show_at(self, time: float) -> None:
        rerun = self._rerun
        if rerun is None:
            self._scene.set_bodies(BODIES_LAYER, ())
            self._scene.set_shapes(BODIES_LAYER, ())
            return
        time = min(max(time, rerun.start), rerun.last)
        bodies, rows = self._bodies(rerun, time), rerun.line.moment(time).bodies[self._rows]
        self._scene.set_bodies(BODIES_LAYER, [bodies[row] for row in self._rows], OPACITY)
        self._scene.place(rows, time, BODIES_LAYER)
        rims = [
            Circle(*table_point(item.pos()), (1 + RIM) * item.body.radius, Material.HIGHLIGHT, RIM * item.body.radius)
            for item in self._scene.body_items(BODIES_LAYER)
            if item.isVisible()
        ]
        self._scene.set_shapes(BODIES_LAYER, rims, above=True)

    def _bodies(self, run: ShotRun, time: float) -> tuple[Body, ...]:
        moment = run.line.moment(time)
        return self._controller.game.display(moment.regime, self._controller.lineup, moment.state).bodies


def _paths(run: ShotRun, bodies: tuple[Body, ...]) -> dict[int, tuple[Point, ...]]:
    """Return the path of each weight or puck that moves, by sample row."""
    _, samples = run.line.samples(run.start, run.stop)
    paths = {}
    for row, body in enumerate(bodies):
        moving = np.flatnonzero(np.nan_to_num(samples[:, row, [VX, VY]]).any(axis=1))
        if body.kind is not BodyKind.MALLET and len(moving):
            track = samples[moving[0] : moving[-1] + 2, row, [X, Y]]
            paths[row] = tuple((x, y) for x, y in track[~np.isnan(track[:, 0])].tolist())
    return paths


def _landed(run: ShotRun) -> float:
    return min(run.stop + LANDING_TIME, run.last)


class WhatIfController(QObject):
    """Keeps a what-if in step with the playhead. `shot` is the one there, while the dock is visible during a replay.

    The changes carry over from shot to shot. If they cannot be played, `rerun` is None and `error` says why.
    """

    changed = Signal()

    def __init__(self, window: MainWindow, playback: PlaybackController, plots: PlotsPanel) -> None:
        super().__init__(window)
        self._playback, self._plots = playback, plots
        self._controller = controller = window.controller
        self._overlay = WhatIfOverlay(window)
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
            controller.seek(_landed(shot.recorded))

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

    def keep_as_variation(self, name: str) -> None:
        if self.shot and self.rerun and self.shot.can_keep(self.changes):
            rename(what_if.keep_as_variation(self._controller.recording, self.shot, self.rerun), name)
            self.changes = WhatIf()
            self._controller.notify_edited(_landed(self.rerun))

    @property
    def _recorded_end(self) -> float:
        assert self.shot
        return _landed(self.shot.recorded)

    @property
    def _end(self) -> float:
        return max(self._recorded_end, _landed(self.rerun) if self.rerun else 0.0)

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
        self._curves = WhatIfCurves(rerun.line, rerun.start, min(rerun.stop, rerun.last), self.seek) if rerun else None
        self._plots.set_what_if(self._curves)
        self._overlay.draw(shot, self.rerun)
        self._overlay.show_at(self._controller.moment.time)
        self.changed.emit()
