"""The mode of games in which the sides take turns to shoot."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtboard.core.phrases import Phrase, phrase
from qtboard.match.controls import TurnControls
from qtboard.match.events import Event, Mark
from qtboard.match.game import Game
from qtboard.play.practice import PracticePosition
from qtboard.play.what_if import DeliveryChange, RecordedShot, ShotRun
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import short_length
from qtboard.ui.modes.turn_based.aim_aids import AimAids
from qtboard.ui.modes.turn_based.computer_turns import ComputerTurnController
from qtboard.ui.modes.turn_based.shot_bar import ShotBar
from qtboard.ui.modes.turn_based.shot_clock import ShotClock
from qtboard.ui.modes.turn_based.shot_input import PullScale, ShotKeyTool, ShotPointerTool
from qtboard.ui.table.view import Tool

_RULINGS = (Mark.GOAL, Mark.FALL, Mark.FOUL, Mark.RULING, Mark.SCORE)


class TurnBasedMode(QObject):
    """Implements `Mode` for shuffleboard."""

    nudge_limits = DeliveryChange(speed=0.2, angle=math.radians(2), y=0.15, spin=50.0)
    lines_up_shots = True
    thin_curves = False

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._controller = window, window.controller
        pointer = ShotPointerTool(window.table_area, window.aim_model)
        self.tools: Sequence[Tool] = pointer, ShotKeyTool(window.aim_model)
        AimAids(window)
        PullScale(window.table_area, window.aim_model, pointer)
        ShotClock(window)
        ComputerTurnController(window)
        window.table_area.add_bar(ShotBar(window))
        window.controller.regime_changed.connect(self._frame_lane)

    def plays(self, game: Game) -> bool:
        return isinstance(game.controls, TurnControls)

    def describe_players(self, people: int) -> str:
        return self.tr("You take turns at this computer.") if people == 2 else self.tr("You play the computer.")

    def hint(self) -> str:
        session, lineup = self._controller.session, self._controller.lineup
        if session.paused:
            return self.tr("Paused.")
        if not session.settled:
            return self.tr("Space skips ahead.")
        if session.turn and session.turn not in lineup.people:
            return self.tr("{name} is thinking…").format(name=self._window.formatter.format(lineup.name(session.turn)))
        return self.tr("Click the far end to aim, then pull the weight back and let go. Or use the arrows and Enter.")

    def paused_notice(self) -> str:
        return self.tr("Paused")

    def notice_position(self) -> tuple[float, float]:
        return 0.5, 0.5

    def is_stale(self, ruling: Event, latest: Event) -> bool:
        return False

    def press_space(self) -> None:
        self._controller.skip()

    def blower_level(self) -> float:
        return 0.0

    def shot_is_over(self) -> bool:
        return self._controller.session.settled

    def hold_still(self) -> None:
        """Nothing moves between shots."""

    def line_up(self, drill: PracticePosition) -> str:
        if delivery := drill.delivery:
            self._window.aim_model.propose(delivery)
            if not self._controller.game.turn_controls.lane(drill.regime)[0].contains(delivery.x, delivery.y):
                return self.tr("Practice. The shot starts outside the lane, so it is lined up from the nearest place.")
        return self.tr("Practice. Drag the weights anywhere, or off the plank to remove them.")

    def describe_outcome(self, shot: RecordedShot, take: ShotRun) -> list[Phrase]:
        events = [event for event in take.events if event.mark in _RULINGS]
        # What follows a count belongs to the next frame, and a fall has a ruling of its own.
        events = [event for event in events if event.time <= take.last and event.mark is not Mark.FALL] or events
        return [words for event in events if (words := self._controller.recording.describe_event(event))]

    def describe_difference(self, along: float, across: float) -> Phrase:
        further = phrase("WhatIf", "{length} further") if along >= 0 else phrase("WhatIf", "{length} shorter")
        aside = phrase("WhatIf", "{length} to the left") if across >= 0 else phrase("WhatIf", "{length} to the right")
        parts = {
            "along": further.format(length=short_length(along)),
            "across": aside.format(length=short_length(across)),
        }
        return phrase("WhatIf", "It ends {along}, and {across}.").format(**parts)

    def _frame_lane(self) -> None:
        if self.plays(game := self._controller.game):
            self._window.table_area.table_views.set_shooter_x(
                game.turn_controls.lane(self._controller.moment.regime)[1][0]
            )
