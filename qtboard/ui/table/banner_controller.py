"""Keeps the banner showing the referee's latest ruling and what can be done next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt

from qtboard.core.phrases import phrase
from qtboard.match.events import Event, Mark
from qtboard.ui.formatter import ruling_text
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.table.banner import ButtonSpec
from qtboard.ui.table.scoresheet_card import ScoresheetCard
from qtboard.ui.table.view import PointerEvent, Tool

LOOK_BACK = 60  # events; a rally longer than this has outlived its last ruling


class BannerController(QObject):
    """Updates the banner's ruling, hint and buttons as the match and the playhead change."""

    def __init__(self, window: MainWindow, modes: Modes, scoresheet: ScoresheetCard) -> None:
        super().__init__(window)
        self._window, self._modes, self._scoresheet = window, modes, scoresheet
        self._controller = controller = window.controller
        self._banner = window.table_area.banner
        self._latest: Event | None = None
        controller.moment_changed.connect(self._follow_playhead)
        for signal in (controller.playback_changed, controller.display_changed, window.aim_model.changed):
            signal.connect(self._update_hint)
        controller.command_refused.connect(lambda error: window.show_message(error.message))
        controller.match_changed.connect(self._banner.clear_message)
        controller.events_passed.connect(self._clear_message_for_ruling)
        window.units_changed.connect(self._update_ruling)
        window.layouts.changed.connect(self._update_ruling)
        scoresheet.changed.connect(self._update_hint)

    def _clear_message_for_ruling(self, events: Sequence[Event]) -> None:
        if any(event.mark in (Mark.FOUL, Mark.SCORE, Mark.GOAL, Mark.RESULT) for event in events):
            self._banner.clear_message()

    def _follow_playhead(self) -> None:
        line = self._controller.line
        count = line.count_events(self._controller.moment.time)
        latest = line.events[count - 1] if count else None
        if latest is not self._latest:
            self._latest = latest
            self._update_ruling()

    def _update_ruling(self) -> None:
        """Show the rulings of the latest instant that has any, within the current shot or rally."""
        line = self._controller.line
        count = line.count_events(self._controller.moment.time)
        rulings: list[tuple[Event, str]] = []
        for event in reversed(line.events[max(0, count - LOOK_BACK) : count]):
            if rulings and event.time < rulings[0][0].time:
                break
            if self._modes.current.is_stale(event, line.events[count - 1]):
                break
            if text := ruling_text(self._controller.recording, event, self._window.formatter):
                rulings.insert(0, (event, text))
            if event.mark in (Mark.START, Mark.REGIME):
                break
        shown = cited = "  ".join(text for _, text in rulings)
        if self._window.layouts.in_play:
            recording, formatter = self._controller.recording, self._window.formatter
            shown = "  ".join(ruling_text(recording, replace(event, rule=""), formatter) for event, _ in rulings)
        self._banner.set_ruling(shown, cited, any(event.mark is Mark.FOUL for event, _ in rulings))

    def _update_hint(self) -> None:
        self._banner.set_hint(*self._hint_and_buttons())

    def _hint_and_buttons(self) -> tuple[str, Sequence[ButtonSpec]]:
        controller, session, to_text = self._controller, self._controller.session, self._window.formatter.format
        if not controller.can_shoot and not controller.display.choices:
            return self.tr("Getting the engine ready. The first start takes longest."), ()
        if not session.live:
            buttons = (
                (self.tr("Play from Here"), controller.play_from_here),
                (self.tr("Back to Live"), controller.resume),
            )
            return self.tr("This is the replay."), buttons
        if session.over and session.settled:
            reopen = [(self.tr("Scoresheet"), self._scoresheet.reopen)] if self._scoresheet.closed else []
            return self.tr("The match is over. Drag the timeline to go through it."), reopen
        if session.paused:
            return self._modes.current.hint(), ((self.tr("Play"), controller.resume),)
        computers_turn = session.turn and session.turn not in controller.lineup.people
        if (choices := controller.display.choices) and session.settled and not computers_turn:
            return self.tr("Choose with a button, or with the number keys."), [
                (to_text(offer.label), partial(controller.send, offer.call)) for offer in choices if offer.enabled
            ]
        return self._modes.current.hint(), ()


class UnhandledInputTool(Tool):
    """Explains why a click or Enter that no other tool took did nothing. Number keys press the banner's buttons."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def press(self, event: PointerEvent) -> bool:
        self._explain()
        return False

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if not pressed or repeat:
            return False
        buttons = [button for button in self._window.table_area.banner.buttons if button.isVisible()]
        if self._window.controller.display.choices and 0 <= key - Qt.Key.Key_1 < len(buttons):
            buttons[key - Qt.Key.Key_1].click()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._explain()
        else:
            return False
        return True

    def _explain(self) -> None:
        controller = self._window.controller
        if not controller.session.live:
            self._window.show_message(phrase("Narrator", "This is the replay. Go back to live, or play from here."))
        elif controller.session.paused:
            controller.resume()
        elif controller.session.settled and controller.display.choices and controller.display.verdict:
            self._window.show_message(controller.display.verdict)
