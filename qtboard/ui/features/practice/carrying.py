"""Picks up a weight, the puck or the idle mallet in practice, with the pointer or the keys."""

import math
from dataclasses import dataclass

from PySide6.QtCore import Qt

from qtboard.errors import InputError
from qtboard.match.commands import Place
from qtboard.match.players import Side
from qtboard.match.scene import Material, Point, Ring
from qtboard.match.stretch import X, Y
from qtboard.phrases import phrase
from qtboard.ui.features.practice.arranging import Arrangement
from qtboard.ui.features.practice.ground import Ground
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import Tool, Touch

Key = Qt.Key

LAYER = "carried"
LEAST_GRIP, CLICK = 7.0, 3.0  # px from a centre that take a body however small it is drawn; px that are not yet a drag
OVERBOARD = 1.5  # radii past the edge at which a weight is taken off
STEP, FINE_STEP = 0.01, 0.001  # m for an arrow key, and with Shift
_ARROWS: dict[int, Point] = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}


@dataclass
class Load:
    """`spot` is always allowed, once it has `moved`. `overboard` is where a weight is held to be removed."""

    arrangement: Arrangement
    row: int
    spot: Point
    press: Touch | None = None
    moved: bool = False
    overboard: Point | None = None


class Carrier(Tool):
    def __init__(self, window: MainWindow, ground: Ground) -> None:
        self._window = window
        self._director = window.director
        self._ground = ground
        self._load: Load | None = None
        self._director.moment_changed.connect(self._drop_ring)
        window.stage.focus_lost.connect(self.cancel)

    def add(self, side: Side) -> None:
        if arrangement := self._arrangement():
            try:
                self._ground.place(arrangement.with_another(side))
            except InputError as error:
                self._window.tell(error.message)

    def clear(self) -> None:
        if self._arrangement():
            self._ground.place(Place(()))

    def pick_next(self) -> None:
        """Put down what the keys hold, and take the next body."""
        index = list(self._load.arrangement.bodies).index(self._load.row) + 1 if self._load else 0
        self._put_down()
        arrangement = self._arrangement()
        if arrangement and arrangement.bodies:
            self._pick(arrangement, list(arrangement.bodies)[index % len(arrangement.bodies)])
            self._window.stage.setFocus()
            self._window.tell(phrase("Practice", "Arrows move it, finely with Shift. Enter puts it down. Esc cancels."))

    def press(self, touch: Touch) -> bool:
        self._put_down()
        arrangement = self._arrangement()
        row = _under(arrangement, touch) if arrangement else None
        if arrangement is None or row is None:
            return False
        if touch.button == Qt.MouseButton.LeftButton:
            self._pick(arrangement, row, touch)
        elif arrangement.removable:
            self._ground.place(arrangement.without(row))
        return True

    def drag(self, touch: Touch) -> None:
        load = self._load
        if load and load.press and (load.moved or (touch.pixel - load.press.pixel).manhattanLength() > CLICK):
            body, pressed = load.arrangement.bodies[load.row], load.press.point
            self._carry(load, (body.x + touch.point[0] - pressed[0], body.y + touch.point[1] - pressed[1]))

    def release(self, touch: Touch) -> None:
        self.drag(touch)
        if self._load and not self._load.moved:
            self._window.stance.aim_at(touch.point)
        self._put_down()

    def cancel(self) -> None:
        if self._load:
            self._load = None
            self._window.stage.scene.place(self._director.moment.bodies, self._director.moment.time)
            self._drop_ring()

    def hover(self, touch: Touch) -> None:
        if self._load is None and not self._director.session.moving:
            arrangement = self._arrangement()
            row = _under(arrangement, touch) if arrangement else None
            if arrangement and row is not None:
                self._ring(arrangement.bodies[row][1:3], arrangement.looks[row].radius, Material.HIGHLIGHT)
            else:
                self._drop_ring()

    def leave(self) -> None:
        if self._load is None:
            self._drop_ring()

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        load = self._load
        if load is None or load.press or not pressed:
            return False
        if key in _ARROWS:
            step = FINE_STEP if modifiers & Qt.KeyboardModifier.ShiftModifier else STEP
            self._carry(load, (load.spot[0] + step * _ARROWS[key][0], load.spot[1] + step * _ARROWS[key][1]))
        elif key == Key.Key_Delete and load.arrangement.removable:
            load.moved, load.overboard = True, load.spot
            self._put_down()
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._put_down()
        elif key == Key.Key_Escape:
            self.cancel()
        else:
            return False
        return True

    def _arrangement(self) -> Arrangement | None:
        director = self._director
        ready = self._ground.open_now and director.session.settled
        return Arrangement(director.game, director.line.end) if ready else None

    def _pick(self, arrangement: Arrangement, row: int, press: Touch | None = None) -> None:
        self._ground.hold()
        self._load = Load(arrangement, row, arrangement.bodies[row][1:3], press)
        self._show(self._load)

    def _carry(self, load: Load, wanted: Point) -> None:
        arrangement, row = load.arrangement, load.row
        load.spot, load.moved = arrangement.nearest(row, load.spot, wanted), True
        far = math.dist(load.spot, wanted) > OVERBOARD * arrangement.looks[row].radius
        load.overboard = wanted if arrangement.removable and far and arrangement.is_off(row, wanted) else None
        self._show(load)

    def _put_down(self) -> None:
        load = self._load
        self.cancel()
        if load and load.moved:
            arrangement, row = load.arrangement, load.row
            self._ground.place(arrangement.without(row) if load.overboard else arrangement.moved(row, load.spot))

    def _show(self, load: Load) -> None:
        rows, spot = self._director.moment.bodies.copy(), load.overboard or load.spot
        rows[load.row, [X, Y]] = spot
        self._window.stage.scene.place(rows, -math.inf if load.arrangement.looks[load.row].drop else math.inf)
        self._ring(
            spot, load.arrangement.looks[load.row].radius, Material.FOUL if load.overboard else Material.HIGHLIGHT
        )

    def _ring(self, spot: Point, radius: float, material: Material) -> None:
        self._window.stage.scene.set_shapes(LAYER, [Ring(*spot, 1.3 * radius, material, 0.15 * radius)], above=True)

    def _drop_ring(self) -> None:
        """Whatever moves the match on also takes the body out of the hand."""
        self._load = None
        if self._window.stage.scene.shapes(LAYER):
            self._window.stage.scene.set_shapes(LAYER, ())


def _under(arrangement: Arrangement, touch: Touch) -> int | None:
    away = {row: math.dist(body[1:3], touch.point) for row, body in arrangement.bodies.items()}
    near = [row for row in away if away[row] <= max(arrangement.looks[row].radius, LEAST_GRIP / touch.view.zoom)]
    return min(near, key=away.__getitem__, default=None)
