"""Keeps the banner saying what the referee last ruled, and what can be done next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt

from qtboard.match.events import Event, Mark
from qtboard.phrases import phrase
from qtboard.ui.banner import Button
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.mode import Modes
from qtboard.ui.rulings import ruling_text
from qtboard.ui.table.view import Tool, Touch

LOOK_BACK = 60  # events; a rally longer than this has outlived its last ruling


class Narrator(QObject):
    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._director = director = window.director
        self._banner = window.stage.banner
        self._latest: Event | None = None
        director.moment_changed.connect(self._follow)
        for signal in (director.mode_changed, director.display_changed):
            signal.connect(self._prompt)
        director.refused.connect(lambda error: window.tell(error.message))
        director.match_changed.connect(self._banner.dismiss)
        director.events_passed.connect(self._make_way)
        window.units_changed.connect(self._rule)

    def _make_way(self, events: Sequence[Event]) -> None:
        if any(event.mark in (Mark.FOUL, Mark.SCORE, Mark.GOAL, Mark.RESULT) for event in events):
            self._banner.dismiss()

    def _follow(self) -> None:
        line = self._director.line
        count = line.count_events(self._director.moment.time)
        latest = line.events[count - 1] if count else None
        if latest is not self._latest:
            self._latest = latest
            self._rule()

    def _rule(self) -> None:
        """Show the last things said at one time, since this shot or rally began."""
        line = self._director.line
        count = line.count_events(self._director.moment.time)
        said: list[tuple[Event, str]] = []
        for event in reversed(line.events[max(0, count - LOOK_BACK) : count]):
            if said and event.time < said[0][0].time:
                break
            if self._modes.current.is_stale(event, line.events[count - 1]):
                break
            if text := ruling_text(self._director.recording, event, self._window.voice):
                said.insert(0, (event, text))
            if event.mark in (Mark.START, Mark.REGIME):
                break
        self._banner.rule("  ".join(text for _, text in said), any(event.mark is Mark.FOUL for event, _ in said))

    def _prompt(self) -> None:
        self._banner.prompt(*self._next_step())

    def _next_step(self) -> tuple[str, Sequence[Button]]:
        director, session, say = self._director, self._director.session, self._window.voice.say
        if not director.ready:
            return self.tr("Getting the engine ready. The first start takes longest."), ()
        if not session.live:
            buttons = (self.tr("Play from Here"), director.play_from_here), (self.tr("Back to Live"), director.resume)
            return self.tr("This is the replay."), buttons
        if session.over and session.settled:
            return self.tr("The match is over. Drag the timeline to go through it."), (
                (self.tr("Play Again"), self._window.rematch_requested.emit),
            )
        if session.paused:
            return self._modes.current.hint(), ((self.tr("Play"), director.resume),)
        computers_turn = session.turn and session.turn not in director.lineup.people
        if (choices := director.display.choices) and session.settled and not computers_turn:
            return self.tr("Choose with a button, or with the number keys."), [
                (say(offer.label), partial(director.send, offer.call)) for offer in choices if offer.enabled
            ]
        return self._modes.current.hint(), ()


class Explainer(Tool):
    """Says why nothing happened, when no tool wanted a press or Enter. The number keys press the banner's buttons."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window

    def press(self, touch: Touch) -> bool:
        self._explain()
        return False

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if not pressed or repeat:
            return False
        buttons = [button for button in self._window.stage.banner.buttons if button.isVisible()]
        if self._window.director.display.choices and 0 <= key - Qt.Key.Key_1 < len(buttons):
            buttons[key - Qt.Key.Key_1].click()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._explain()
        else:
            return False
        return True

    def _explain(self) -> None:
        director = self._window.director
        if not director.session.live:
            self._window.tell(phrase("Narrator", "This is the replay. Go back to live, or play from here."))
        elif director.session.paused:
            director.resume()
        elif director.session.settled and director.display.choices and director.display.verdict:
            self._window.tell(director.display.verdict)
