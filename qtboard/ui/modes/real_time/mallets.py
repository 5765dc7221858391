"""Mouse and keyboard control of the mallets in a real-time game."""

import math

from PySide6.QtCore import QEvent, QObject, QPointF, Qt

from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.controls import RealTimeControls
from qtboard.match.drawing import Box
from qtboard.match.players import Side
from qtboard.match.transition import X, Y
from qtboard.play.mallet_input import KeyInput, MalletInput, PointerInput
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.view import PointerEvent, Tool

Key = Qt.Key

SERVE_TOLERANCE = 0.05  # m; a click this far outside the serving area puts the puck at its edge
POINTER_TILT, KEYS_TILT = Key.Key_F, Key.Key_Q
_RIGHT, _LEFT = {Key.Key_Right, Key.Key_D}, {Key.Key_Left, Key.Key_A}
_UP, _DOWN = {Key.Key_Up, Key.Key_W}, {Key.Key_Down, Key.Key_S}
_MOVES = _RIGHT | _LEFT | _UP | _DOWN


class MalletTool(Tool):
    """Moves people's mallets: the first person's by the pointer, and the second's by the keys.

    A person who plays alone may use either, and the mallet follows whichever moved last.
    """

    def __init__(self, window: MainWindow) -> None:
        self._controller = window.controller
        self._pointer, self._keys = PointerInput(), KeyInput()
        self._keys_down: set[int] = set()
        self._inputs: dict[Side, MalletInput] = {}
        self._placing = False
        self._controller.match_changed.connect(self._assign_inputs)
        self._controller.playback_changed.connect(self._on_playback_changed)
        window.table_area.focus_lost.connect(self._release_keys)

    @property
    def _playing(self) -> bool:
        return self._controller.session.needs_attention

    def press(self, event: PointerEvent) -> bool:
        session = self._controller.session
        if not self._playing or not session.live:
            return False
        self.hover(event)
        self._placing = event.button == Qt.MouseButton.LeftButton and self._serving_area(0) is not None
        if session.paused:
            self._controller.resume()
        return True

    def release(self, event: PointerEvent) -> None:
        """Place the puck for a serve. This waits for the release, so that the mallet has arrived and cannot hit it."""
        area = self._serving_area(0)
        if self._placing and area and math.dist(spot := area.clamp(*event.point), event.point) < SERVE_TOLERANCE:
            self._controller.send(PlaceBodies((PlacedBody(None, *spot),)))

    def drag(self, event: PointerEvent) -> None:
        if event.view.rect().contains(event.pixel.toPoint()):
            self.hover(event)
        else:
            self.leave()

    def hover(self, event: PointerEvent) -> None:
        if not self._playing:
            return
        event.view.viewport().setCursor(Qt.CursorShape.CrossCursor)
        if not self._controller.session.moving or self._controller.session.countdown:
            self._pointer.release()  # only the latest place matters
        pixel_size = math.dist(event.point, event.view.point_at(event.pixel + QPointF(1, 1)))
        self._pointer.move(event.timestamp, *event.point, pixel_size)
        if not self._keys_down & _MOVES or len(self._controller.lineup.people) > 1:
            self._give(self._controller.lineup.people[0], self._pointer)

    def leave(self) -> None:
        self._pointer.release()

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if self._playing and pressed and key in (Key.Key_Return, Key.Key_Enter):
            return self._place_at_mallet()
        if not self._playing or key not in (*_MOVES, Key.Key_Shift, POINTER_TILT, KEYS_TILT):
            return False
        if not repeat:
            self._keys_down = self._keys_down | {key} if pressed else self._keys_down - {key}
            side = self._controller.lineup.people[-1]
            if pressed and key in _MOVES and self._inputs.get(side) is not self._keys:
                self._keys.release()
                self._give(side, self._keys)
            self._report_keys()
        return True

    def _serving_area(self, person: int) -> Box | None:
        controller, controls = self._controller, self._controller.game.controls
        if not isinstance(controls, RealTimeControls) or not controller.session.live or controller.session.paused:
            return None
        return controls.serving_area(controller.line.end, controller.lineup.people[person])

    def _place_at_mallet(self) -> bool:
        """Place the puck for a serve at the keyboard player's mallet. Return whether it was placed."""
        controller, controls, area = self._controller, self._controller.game.controls, self._serving_area(-1)
        if not area or not isinstance(controls, RealTimeControls):
            return False
        mallet = controller.moment.bodies[controls.mallet(controller.lineup.people[-1])]
        return controller.send(PlaceBodies((PlacedBody(None, *area.clamp(float(mallet[X]), float(mallet[Y]))),)))

    def _report_keys(self) -> None:
        now, down = self._controller.clock(), self._keys_down
        across, up = (bool(down & more) - bool(down & less) for more, less in ((_RIGHT, _LEFT), (_UP, _DOWN)))
        self._keys.keys.set(now, (across, up, Key.Key_Shift in down, KEYS_TILT in down))
        self._pointer.tilt.set(now, (POINTER_TILT in down,))

    def _release_keys(self) -> None:
        if self._keys_down:
            self._keys_down = set()
            self._report_keys()

    def _assign_inputs(self) -> None:
        self._pointer, self._keys, self._keys_down = PointerInput(), KeyInput(), set()
        self._inputs.clear()
        inputs: tuple[MalletInput, MalletInput] = self._pointer, self._keys
        for side, mallet_input in zip(self._controller.lineup.people, inputs, strict=False):
            self._give(side, mallet_input)

    def _give(self, side: Side, mallet_input: MalletInput) -> None:
        self._inputs[side] = mallet_input
        self._controller.session.give_mallet(side, mallet_input)

    def _on_playback_changed(self) -> None:
        if self._controller.session.paused:
            self._keys.release()


class AutoPause(QObject):
    """Pauses a live rally when a menu opens or the window loses focus."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._controller = window.controller
        for menu in Menu:
            window.menus.menu(menu).aboutToShow.connect(self._controller.interrupt)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self._controller.interrupt()
        return False
