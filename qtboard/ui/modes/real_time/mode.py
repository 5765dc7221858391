"""The mode of games in which both sides move at once."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import SPEED, TIME, Quantity
from qtboard.match.controls import RealTimeControls
from qtboard.match.events import Event, Mark
from qtboard.match.game import Game
from qtboard.match.transition import VX, VY
from qtboard.play.practice import PracticePosition
from qtboard.play.what_if import DeliveryChange, RecordedShot, ShotRun
from qtboard.settings.schema import settings_of
from qtboard.settings.values import Number
from qtboard.ui.dialogs.help_pages import MALLETS_TITLE
from qtboard.ui.docks.regime.editor import RegimeEditor
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import short_length
from qtboard.ui.modes.real_time.blower_dial import BlowerDial
from qtboard.ui.modes.real_time.mallets import AutoPause, MalletTool
from qtboard.ui.modes.real_time.puck_launch import PuckLaunchTool
from qtboard.ui.table.view import Tool

_RULINGS = (Mark.GOAL, Mark.FALL, Mark.FOUL, Mark.SCORE)


class RealTimeMode(QObject):
    """Implements `Mode` for air hockey. `launcher` shoots the puck in practice."""

    nudge_limits = DeliveryChange(speed=0.5, angle=math.radians(20), y=0.15, spin=200.0)
    lines_up_shots = False
    help_title = MALLETS_TITLE
    thin_curves = True

    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        super().__init__(window)
        self._window, self._controller = window, window.controller
        self.launcher = PuckLaunchTool(window)
        self.tools: Sequence[Tool] = BlowerDial(window, editor), self.launcher, MalletTool(window)
        AutoPause(window)

    def plays(self, game: Game) -> bool:
        return isinstance(game.controls, RealTimeControls)

    def describe_players(self, people: int) -> str:
        if people == 2:
            return self.tr("Red plays with the pointer, and Blue with the arrow keys or W, A, S and D.")
        return self.tr("You play the computer, with the pointer or the arrow keys.")

    def hint(self) -> str:
        session, lineup = self._controller.session, self._controller.lineup
        if session.waiting_for_bot:
            return self.tr("Waiting for the bot…")
        if not session.needs_attention:
            return self.tr("Paused.") if session.paused else ""
        if len(lineup.people) == 1:
            return self.tr("Your mallet follows the pointer. Click to place a serve. Space pauses.")
        names = {str(side): self._window.formatter.format(lineup.name(side)) for side in lineup.people}
        return self.tr("{red} has the pointer. {blue} has the arrow keys, and Shift to strike.").format(**names)

    def paused_notice(self) -> str:
        if self._controller.lineup.practice:
            return ""  # practice is paused to set the puck up, which a notice would hide
        return self.tr("Click to play") if self._controller.session.needs_attention else self.tr("Paused")

    def notice_position(self) -> tuple[float, float]:
        controller, view = self._controller, self._window.table_area.table_views.main
        if not controller.session.needs_attention:
            return 0.5, 0.5
        # The mallet goes to where the click was, so that must be in its own half, and clear of a face-off.
        # A drill may lay the puck in the middle of that half.
        reach = controller.game.real_time_controls.reach(controller.line.end, controller.lineup.people[0])
        x = reach.x0 + (reach.x1 - reach.x0) * (0.25 if controller.try_number else 0.5)
        spot = view.pixel_at(x, 0.0 if abs(view.forward.y()) > 0.5 else 0.6 * reach.y1)
        return spot.x() / view.width(), spot.y() / view.height()

    def is_stale(self, ruling: Event, latest: Event) -> bool:
        """A call to serve is stale once the rally is under way."""
        return ruling.mark is Mark.START and ruling.time < latest.time

    def press_space(self) -> None:
        self._controller.pause()

    def blower_level(self) -> float:
        key, regime = self._controller.game.real_time_controls.wheel_setting, self._controller.moment.regime
        kind = settings_of(type(regime))[key].kind
        assert isinstance(kind, Number)
        return float(regime.value(key)) / kind.high

    def shot_is_over(self) -> bool:
        return False

    def hold_still(self) -> None:
        self._controller.pause()

    def line_up(self, position: PracticePosition) -> str:
        if position.delivery:
            self.launcher.aim(position.delivery)
        return self.tr("Practice. Drag the puck or the arrow's tip, and launch it with Enter.")

    def describe_outcome(self, shot: RecordedShot, take: ShotRun) -> list[Phrase]:
        recording = self._controller.recording
        touch = next((event for event in take.events if event.mark is Mark.CONTACT), None)
        speed = math.hypot(*take.line.moment(max(take.start, take.stop - 0.01)).bodies[shot.row, [VX, VY]].tolist())
        flight = {"time": Quantity(take.stop - take.start, TIME, 3), "speed": Quantity(speed, SPEED, 3)}
        if touch and touch.side:
            said = phrase("WhatIf", "It meets {name}'s mallet after {time}, at {speed}.")
            return [said.format(name=recording.lineup.name(touch.side), **flight)]
        rulings = (recording.describe_event(event) for event in take.events if event.mark in _RULINGS)
        return [phrase("WhatIf", "It runs for {time}.").format(**flight), *filter(None, rulings)]

    def describe_difference(self, along: float, across: float) -> Phrase:
        return phrase("WhatIf", "They end {gap} apart.").format(gap=short_length(math.hypot(along, across)))
