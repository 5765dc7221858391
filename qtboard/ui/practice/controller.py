"""Opens practice, sets its position up again, and returns to the match."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from qtboard.core.errors import InputError
from qtboard.match.commands import PlaceBodies, Scenario, StepRally
from qtboard.match.events import Event, Mark
from qtboard.match.players import Player, Side
from qtboard.match.transition import Checkpoint
from qtboard.play.practice import PracticePosition, last_set_up, position_at
from qtboard.replay.autosave.match_store import OpenMatch
from qtboard.replay.recording import Recording
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.modes.real_time.puck_launch import PuckLaunchTool
from qtboard.ui.practice.set_score import SetScoreDialog

REPEAT_PREFERENCE = "practice.repeat"
REPEAT_DELAY = 1500  # ms for which a shot's result stays, before the position is set up again


class PracticeController(QObject):
    """Opens practice, sets its position up again after a shot, and returns to the match."""

    changed = Signal()
    coach_wanted = Signal()

    def __init__(
        self, window: MainWindow, modes: Modes, document: DocumentController, launch_tool: PuckLaunchTool
    ) -> None:
        super().__init__(window)
        self._window, self._modes, self._document = window, modes, document
        self._controller = controller = window.controller
        self.launch_tool = launch_tool
        launch_tool.changed.connect(self.changed)
        self._result: Checkpoint | None = None
        self._standing: Scenario | None = None  # of the match or scenario that the position came from
        self._repeat_timer = QTimer(self, singleShot=True)
        self._repeat_timer.timeout.connect(self._repeat)
        controller.match_changed.connect(self._reset)
        controller.playback_changed.connect(self._repeat_after_shot)
        controller.events_passed.connect(self._repeat_after_rally)
        document.practice_requested.connect(self._open_scenario)
        window.closing.connect(self._repeat_timer.stop)

    @property
    def previous_match(self) -> tuple[OpenMatch, float] | None:
        """The match that practice was opened from, with its playhead's time."""
        return self._document.keeper.match.opened_from

    @property
    def match_to_return_to(self) -> tuple[OpenMatch, float] | None:
        """What `previous_match` is to be for practice or a drill that opens now."""
        controller = self._controller
        if controller.practising:
            return self.previous_match
        return self._document.keeper.match, controller.moment.time

    @property
    def can_place(self) -> bool:
        """True in live practice with the kernels loaded, when bodies may be placed."""
        controller = self._controller
        return controller.lineup.practice and controller.session.live and controller.ready

    def current_position(self) -> PracticePosition:
        """Return the position on the table and its shot, or the position that a pending repeat will set up."""
        controller = self._controller
        if self.can_place and self.launch_tool.launch:
            return PracticePosition.of(controller.line.end, self.launch_tool.launch)
        if self._repeat_timer.isActive() and (found := last_set_up(controller.line)):
            return PracticePosition(
                controller.moment.regime, found[0], self._window.aim_model.delivery, controller.lineup
            )
        return position_at(controller.recording, controller.moment.time, self._window.aim_model.delivery)

    def open(self, position: PracticePosition) -> None:
        recording = position._replace(
            lineup=self._controller.with_records(position.regime, position.lineup)
        ).recording()
        self._document.open(replace(OpenMatch.from_scenario(recording), opened_from=self.match_to_return_to))
        self._standing = position.standing
        self._window.table_area.setFocus()
        self._window.show_message(self._modes.current.line_up(position))
        self.changed.emit()

    def with_standing(self, position: PracticePosition) -> PracticePosition:
        """Return a position with its own score, hammer and weights in hand, or else those that practice began with."""
        return position._replace(standing=position.standing or self._standing)

    def set_score(self, position: PracticePosition) -> None:
        """Ask where the match stands, and start one from this position with the players of the last."""
        earlier = self.previous_match[0].recording if self.previous_match else self._controller.recording
        players = sorted(map(earlier.lineup.player, Side), key=lambda player: player.level is not None)
        person, opponent = (Player() if player.bot else player for player in players)
        position = self.with_standing(position)
        dialog = SetScoreDialog(self._window, position, person if person.level is None else Player(), opponent)
        dialog.chosen.connect(self._play)
        dialog.open()

    def return_to_match(self) -> None:
        if self.previous_match:
            match, time = self.previous_match
            self._document.open(match)
            if time < self._controller.line.duration:
                self._controller.seek(time)

    def place(self, position: PlaceBodies) -> None:
        self._repeat_timer.stop()
        if self._controller.send(position) and not self._controller.session.settled:
            self._controller.seek(self._controller.line.duration)  # a shot that is still sliding is not waited for

    def freeze(self) -> None:
        """Cancel a pending repeat and pause a rally, while a body is being moved."""
        self._repeat_timer.stop()
        self._modes.current.hold_still()

    def set_up_again(self) -> None:
        if not self.can_place:
            return
        if found := last_set_up(self._controller.line):
            self.place(found[0])
        else:
            self._window.show_message(self.tr("No position has been set up yet. Drag something into place first."))

    def _open_scenario(self, position: PracticePosition) -> None:
        self.open(position)
        if position.standing:
            self.set_score(position)

    def _play(self, recording: Recording, coach: bool) -> None:
        self._document.open(OpenMatch.from_scenario(recording))
        self._window.table_area.setFocus()
        if coach:
            self.coach_wanted.emit()

    def _reset(self) -> None:
        self._repeat_timer.stop()
        self._result = None
        self.changed.emit()

    def _should_repeat(self) -> bool:
        found = last_set_up(self._controller.line) if self.can_place else None
        return bool(found and found[1] and self._window.preferences.get(REPEAT_PREFERENCE, True))

    def _repeat_after_shot(self) -> None:
        if not self._modes.current.shot_is_over():
            self._repeat_timer.stop()
        elif self._controller.line.end is not self._result and self._should_repeat():
            self._result = self._controller.line.end
            self._repeat_timer.start(REPEAT_DELAY)

    def _repeat_after_rally(self, events: Sequence[Event]) -> None:
        """Restore the position when the referee restarts play after a launch."""
        rallying = isinstance(self._controller.line.transitions[-1].command, StepRally)
        if rallying and any(event.mark is Mark.START for event in events) and self._should_repeat():
            self._repeat_timer.start(0)

    def _repeat(self) -> None:
        if self._window.table_area.dispatcher.dragging:
            self._repeat_timer.start(REPEAT_DELAY)
        elif self._should_repeat() and (found := last_set_up(self._controller.line)):
            # A table that has since been made smaller may have no room for the position.
            with contextlib.suppress(InputError):
                self._controller.game.play(self._controller.line.end, found[0])
                self.place(found[0])
