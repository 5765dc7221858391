"""Gives people their mallets in a real-time game: the first the pointer, and a second the keys."""

import math

from PySide6.QtCore import QEvent, QObject, Qt

from qtboard.match.commands import Place, Placed
from qtboard.match.controls import Steering
from qtboard.match.players import Side
from qtboard.match.scene import Box
from qtboard.match.stretch import X, Y
from qtboard.play.steering import Grip, KeyGrip, PointerGrip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.view import Tool, Touch

Key = Qt.Key

OLDEST_EVENT = 0.05  # s; an event that seems older was stamped by a clock that has drifted
NEAR_ENOUGH = 0.05  # m; a click this far outside the serving area puts the puck at its edge
POINTER_TILT, KEYS_TILT = Key.Key_F, Key.Key_Q
_RIGHT, _LEFT = {Key.Key_Right, Key.Key_D}, {Key.Key_Left, Key.Key_A}
_UP, _DOWN = {Key.Key_Up, Key.Key_W}, {Key.Key_Down, Key.Key_S}
_MOVES = _RIGHT | _LEFT | _UP | _DOWN


class Mallets(Tool):
    """A person who plays alone may use either, and the mallet obeys the one that moved last."""

    def __init__(self, window: MainWindow) -> None:
        self._director = window.director
        self._pointer, self._keys = PointerGrip(), KeyGrip()
        self._down: set[int] = set()
        self._inputs: dict[Side, Grip] = {}
        self._placing = False
        self._offset = math.inf  # from the system's stamps to the director's clock
        self._director.match_changed.connect(self._hand_out)
        self._director.mode_changed.connect(self._follow_mode)
        window.stage.focus_lost.connect(self._release_keys)

    @property
    def _playing(self) -> bool:
        return self._director.session.needs_hands

    def press(self, touch: Touch) -> bool:
        session = self._director.session
        if not self._playing or not session.live:
            return False
        self.hover(touch)
        self._placing = touch.button == Qt.MouseButton.LeftButton and self._serving_area(0) is not None
        if session.paused:
            self._director.resume()
        return True

    def release(self, touch: Touch) -> None:
        """Place the puck only now, when the mallet has caught up with the pointer and so cannot run into it."""
        area = self._serving_area(0)
        if self._placing and area and math.dist(spot := area.clamp(*touch.point), touch.point) < NEAR_ENOUGH:
            self._director.send(Place((Placed(None, *spot),)))

    def drag(self, touch: Touch) -> None:
        if touch.view.rect().contains(touch.pixel.toPoint()):
            self.hover(touch)
        else:
            self.leave()

    def hover(self, touch: Touch) -> None:
        if not self._playing:
            return
        touch.view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        now = self._director.clock()
        age = now - touch.stamp
        self._offset = min(max(self._offset, age - OLDEST_EVENT), age)
        if not self._director.session.moving or self._director.session.countdown:
            self._pointer.let_go()  # only the latest place matters
        self._pointer.move(touch.stamp + self._offset, *touch.point)
        if not self._down & _MOVES or len(self._director.lineup.people) > 1:
            self._give(self._director.lineup.people[0], self._pointer)

    def leave(self) -> None:
        self._pointer.let_go()

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if self._playing and pressed and key in (Key.Key_Return, Key.Key_Enter):
            return self._place_at_mallet()
        if not self._playing or key not in (*_MOVES, Key.Key_Shift, POINTER_TILT, KEYS_TILT):
            return False
        if not repeat:
            self._down = self._down | {key} if pressed else self._down - {key}
            side = self._director.lineup.people[-1]
            if pressed and key in _MOVES and self._inputs.get(side) is not self._keys:
                self._keys.let_go()
                self._give(side, self._keys)
            self._report_keys()
        return True

    def _serving_area(self, person: int) -> Box | None:
        director, controls = self._director, self._director.game.controls
        if not isinstance(controls, Steering) or not director.session.live or director.session.paused:
            return None
        return controls.serving_area(director.line.end, director.lineup.people[person])

    def _place_at_mallet(self) -> bool:
        """Lay the puck under the mallet that the keys move, as a click does for the pointer's."""
        director, controls, area = self._director, self._director.game.controls, self._serving_area(-1)
        if not area or not isinstance(controls, Steering):
            return False
        mallet = director.moment.bodies[controls.mallet(director.lineup.people[-1])]
        return director.send(Place((Placed(None, *area.clamp(float(mallet[X]), float(mallet[Y]))),)))

    def _report_keys(self) -> None:
        now, down = self._director.clock(), self._down
        across, up = (bool(down & more) - bool(down & less) for more, less in ((_RIGHT, _LEFT), (_UP, _DOWN)))
        self._keys.keys.set(now, (across, up, Key.Key_Shift in down, KEYS_TILT in down))
        self._pointer.tilt.set(now, (POINTER_TILT in down,))

    def _release_keys(self) -> None:
        if self._down:
            self._down = set()
            self._report_keys()

    def _hand_out(self) -> None:
        self._pointer, self._keys, self._down = PointerGrip(), KeyGrip(), set()
        self._inputs.clear()
        inputs: tuple[Grip, Grip] = self._pointer, self._keys
        for side, mallet_input in zip(self._director.lineup.people, inputs, strict=False):
            self._give(side, mallet_input)

    def _give(self, side: Side, mallet_input: Grip) -> None:
        self._inputs[side] = mallet_input
        self._director.session.give_mallet(side, mallet_input)

    def _follow_mode(self) -> None:
        if self._director.session.paused:
            self._keys.let_go()


class Absence(QObject):
    """Pauses a rally when its player turns to a menu or to another window."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._director = window.director
        for menu in Menu:
            window.menus.menu(menu).aboutToShow.connect(self._director.interrupt)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self._director.interrupt()
        return False
