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
from qtboard.ui.dialogs.help_pages import SHOOTING_TITLE
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import short_length
from qtboard.ui.modes.turn_based.aim_aids import AimAids
from qtboard.ui.modes.turn_based.assisted import PullTool
from qtboard.ui.modes.turn_based.computer_turns import ComputerTurnController
from qtboard.ui.modes.turn_based.guide import GuideCard
from qtboard.ui.modes.turn_based.shot_bar import ShotBar
from qtboard.ui.modes.turn_based.shot_clock import ShotClock
from qtboard.ui.modes.turn_based.shot_keys import ASSISTED_SHORTCUT, ShotKeyTool
from qtboard.ui.modes.turn_based.touch import TouchTool
from qtboard.ui.table.view import Tool

SHORT_PLANK = 4.5  # m; an easy stroke would overshoot it by far
_RULINGS = (Mark.GOAL, Mark.FALL, Mark.FOUL, Mark.RULING, Mark.SCORE)


class TurnBasedMode(QObject):
    """Implements `Mode` for shuffleboard."""

    nudge_limits = DeliveryChange(speed=0.2, angle=math.radians(2), y=0.15, spin=50.0)
    lines_up_shots = True
    help_title = SHOOTING_TITLE
    thin_curves = False

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._controller = window, window.controller
        self.touch = TouchTool(window)
        self.tools: Sequence[Tool] = self.touch, PullTool(window), ShotKeyTool(window)
        self.touch.calibration_changed.connect(window.aim_model.changed)  # which renews the hint
        AimAids(window)
        GuideCard(window, self.touch)
        ShotClock(window)
        ComputerTurnController(window)
        window.table_area.add_bar(ShotBar(window))
        self._assisted = window.menus.add(
            Menu.GAME, 25, self.tr("Assiste&d Shooting"), self._toggle_assisted, ASSISTED_SHORTCUT
        )
        self._assisted.setCheckable(True)
        self._fit = window.menus.add(Menu.GAME, 25, self.tr("Fit &Touch to My Mouse"), self._calibrate)
        window.aim_model.changed.connect(self._show_way_of_shooting)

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
        aim_model = self._window.aim_model
        if aim_model.assisted:
            return self.tr(
                "Click the far end to aim, then pull the weight back and let go. Or use the arrows and Enter."
            )
        if self.touch.trial_strokes is not None:
            return self.tr("Take the weight, push it and let go. These strokes do not count.")
        short = self._window.table_area.scene.model.surface.x1 < SHORT_PLANK
        if short and not self.touch.meter.strokes:
            return self.tr("This table is short, so push much more gently than in the warm-up.")
        if len(aim_model.controls.routes(aim_model.checkpoint.regime)) > 1:
            return self.tr(
                "Click the far end to aim, and right-click for another route. Then push straight ahead and let go."
            )
        return self.tr("Click the far end to aim. Then take the weight, push it and let go.")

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

    def line_up(self, position: PracticePosition) -> str:
        if delivery := position.delivery:
            self._window.aim_model.propose(delivery)
            box = self._controller.game.turn_controls.release_area(position.regime).box
            if not box.contains(delivery.x, delivery.y):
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

    def _toggle_assisted(self) -> None:
        self._window.table_area.banner.clear_message()
        self._window.aim_model.set_assisted(self._assisted.isChecked())

    def _calibrate(self) -> None:
        self._window.aim_model.set_assisted(False)
        self.touch.start_calibration()

    def _show_way_of_shooting(self) -> None:
        aim_model, people = self._window.aim_model, self._controller.lineup.people
        self._assisted.setChecked(
            aim_model.assisted if aim_model.side else any(map(aim_model.prefers_assisted, people))
        )
        for action in (self._assisted, self._fit):
            action.setEnabled(bool(people) and self.plays(self._controller.game))
