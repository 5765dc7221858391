"""Opens practice, sets its position up again, and goes back to the match that was left for it."""

import contextlib
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from qtboard.errors import InputError
from qtboard.match.commands import Place, Run
from qtboard.match.events import Event, Mark
from qtboard.match.stretch import Checkpoint
from qtboard.replay.keeper import Match
from qtboard.replay.practice import Drill, drill_at, last_set_up
from qtboard.ui.features.files.desk import Desk
from qtboard.ui.features.practice.launcher import Launcher
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes

REPEAT = "practice.repeat"
LOOK = 1500  # ms for which a shot's result stays, before the position is set up again


class Ground(QObject):
    """`left` is the match that practice was opened from, with its playhead."""

    changed = Signal()

    def __init__(self, window: MainWindow, modes: Modes, desk: Desk, launcher: Launcher) -> None:
        super().__init__(window)
        self._window, self._modes, self._desk = window, modes, desk
        self._director = director = window.director
        self.launcher = launcher
        launcher.changed.connect(self.changed)
        self.left: tuple[Match, float] | None = None
        self._result: Checkpoint | None = None
        self._look = QTimer(self, singleShot=True)
        self._look.timeout.connect(self._repeat)
        director.match_changed.connect(self._forget)
        director.mode_changed.connect(self._watch_shot)
        director.events_passed.connect(self._watch_rally)
        desk.drill_requested.connect(self.open)
        window.closing.connect(self._look.stop)

    @property
    def open_now(self) -> bool:
        """Whether this is practice, and bodies may be placed."""
        director = self._director
        return director.lineup.practice and director.session.live and director.ready

    def here(self) -> Drill:
        """Return the position on the table with its shot. Just after a shot that is to be repeated, that shot."""
        director = self._director
        if self.open_now and self.launcher.launch:
            return Drill.of(director.line.end, self.launcher.launch)
        if self._look.isActive() and (found := last_set_up(director.line)):
            return Drill(director.moment.regime, found[0], self._window.stance.delivery)
        return drill_at(director.recording, director.moment.time, self._window.stance.delivery)

    def open(self, drill: Drill) -> None:
        desk, director = self._desk, self._director
        left = self.left if director.lineup.practice else (desk.keeper.match, director.moment.time)
        desk.open(Match.as_set_up(drill.recording()))
        self.left = left
        self._window.stage.setFocus()
        self._window.tell(self._modes.current.line_up(drill))
        self.changed.emit()

    def go_back(self) -> None:
        if self.left:
            match, time = self.left
            self._desk.open(match)
            if time < self._director.line.duration:
                self._director.seek(time)

    def place(self, position: Place) -> None:
        self._look.stop()
        if self._director.send(position) and not self._director.session.settled:
            self._director.seek(self._director.line.duration)  # a shot that is still sliding is not waited for

    def hold(self) -> None:
        """Keep the table as it is while something is carried."""
        self._look.stop()
        self._modes.current.hold_still()

    def set_up_again(self) -> None:
        if not self.open_now:
            return
        if found := last_set_up(self._director.line):
            self.place(found[0])
        else:
            self._window.tell(self.tr("No position has been set up yet. Drag something into place first."))

    def _forget(self) -> None:
        self._look.stop()
        self.left = self._result = None
        self.changed.emit()

    def _repeats(self) -> bool:
        found = last_set_up(self._director.line) if self.open_now else None
        return bool(found and found[1] and self._window.preferences.get(REPEAT, True))

    def _watch_shot(self) -> None:
        if not self._modes.current.shot_is_over():
            self._look.stop()
        elif self._director.line.end is not self._result and self._repeats():
            self._result = self._director.line.end
            self._look.start(LOOK)

    def _watch_rally(self, events: Sequence[Event]) -> None:
        """When the referee puts the puck back in play after a launch, it goes back to its place."""
        rallying = isinstance(self._director.line.stretches[-1].command, Run)
        if rallying and any(event.mark is Mark.START for event in events) and self._repeats():
            self._look.start(0)

    def _repeat(self) -> None:
        if self._window.stage.toolbox.dragging:
            self._look.start(LOOK)
        elif self._repeats() and (found := last_set_up(self._director.line)):
            # A table that has since been made smaller may have no room for the position.
            with contextlib.suppress(InputError):
                self._director.game.play(self._director.line.end, found[0])
                self.place(found[0])
