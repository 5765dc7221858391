"""Moves, adds and removes bodies in practice, by the pointer or the keys, wherever the game allows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import Qt

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.display import BodyKind
from qtboard.match.drawing import Circle, Material, Point
from qtboard.match.game import Game
from qtboard.match.players import Side
from qtboard.match.transition import Checkpoint, X, Y
from qtboard.ui.main_window import MainWindow
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.table.view import PointerEvent, Tool

BISECTIONS = 14  # of a move that is blocked, which leaves it within 0.1 mm of touching
SPACING = 2.5  # radii between the spots that are tried for a new weight

Key = Qt.Key

HELD_BODY_LAYER = "carried"
MIN_GRAB_RADIUS, DRAG_THRESHOLD = 7.0, 3.0  # px
DELETE_KEYS = Key.Key_Delete, Key.Key_Backspace  # the key that a Mac calls delete sends Backspace
REMOVAL_DISTANCE = 1.5  # radii past the edge at which a weight is taken off
STEP, FINE_STEP = 0.01, 0.001  # m for an arrow key, and with Shift
_ARROWS: dict[int, Point] = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}


class Arrangement:
    """The movable bodies at a checkpoint, by sample row, and the commands that move, add or remove one."""

    def __init__(self, game: Game, checkpoint: Checkpoint) -> None:
        self._game, self._checkpoint = game, checkpoint
        self.display_bodies = game.display(checkpoint.regime, checkpoint.lineup, checkpoint.state).bodies
        self.removable = all(body.kind is BodyKind.WEIGHT for body in self.display_bodies)
        in_hand = checkpoint.lineup.people[:1]  # the pointer's own mallet
        self.bodies = {
            row: PlacedBody(body.side, x, y, body.protected)
            for row, (body, (x, y)) in enumerate(
                zip(self.display_bodies, game.bodies(checkpoint)[:, [X, Y]].tolist(), strict=True)
            )
            if not math.isnan(x)
            and not (body.kind is BodyKind.WEIGHT and body.drop)
            and not (body.kind is BodyKind.MALLET and body.side in in_hand)
        }

    def move_command(self, row: int, spot: Point) -> PlaceBodies:
        """Return the command that moves one body. It lists every weight, but a puck or a mallet alone."""
        body = self.bodies[row]._replace(x=spot[0], y=spot[1])
        return PlaceBodies(tuple((self.bodies | {row: body}).values()) if self.removable else (body,))

    def remove_command(self, row: int) -> PlaceBodies:
        return PlaceBodies(tuple(body for other, body in self.bodies.items() if other != row))

    def add_command(self, side: Side) -> PlaceBodies:
        """Return the command that adds a weight at a free spot of the scoring end.

        Raises InputError if there is none.
        """
        places = [PlaceBodies((*self.bodies.values(), PlacedBody(side, *spot))) for spot in self._candidate_spots()]
        place = next(filter(self.allows, places), places[0])
        self._game.play(self._checkpoint, place)
        return place

    def allows(self, place: PlaceBodies) -> bool:
        """True if the game accepts this placement."""
        try:
            self._game.play(self._checkpoint, place)
        except InputError:
            return False
        return True

    def is_off_table(self, row: int, spot: Point) -> bool:
        """True if the body could not be placed at this spot even on an empty table."""
        return not self.allows(PlaceBodies((self.bodies[row]._replace(x=spot[0], y=spot[1]),)))

    def nearest_allowed(self, row: int, allowed: Point, wanted: Point) -> Point:
        """Return the allowed spot reached by moving from `allowed` towards `wanted`, sliding along obstacles."""
        if self.allows(self.move_command(row, wanted)):
            return wanted
        along = self._furthest(row, allowed, (wanted[0], allowed[1]))
        return self._furthest(row, along, (along[0], wanted[1]))

    def _furthest(self, row: int, good: Point, bad: Point) -> Point:
        if self.allows(self.move_command(row, bad)):
            return bad
        for _ in range(BISECTIONS):
            middle = (good[0] + bad[0]) / 2, (good[1] + bad[1]) / 2
            good, bad = (middle, bad) if self.allows(self.move_command(row, middle)) else (good, middle)
        return good

    def _candidate_spots(self) -> Iterator[Point]:
        table, step = self._game.table(self._checkpoint.regime), SPACING * self.display_bodies[0].radius
        end = table.ends[1] if table.ends else table.drawing.bounds
        for column in range(12):
            for across in (0, 1, -1, 2, -2):
                yield end.x1 - (end.y1 - end.y0) / 2 - column * step, across * step


@dataclass
class HeldBody:
    """The body being moved. Once it has `moved`, `spot` is always an allowed position.

    `removal_spot` is set while a weight is held off the plank, where releasing it removes it.
    """

    arrangement: Arrangement
    row: int
    spot: Point
    press: PointerEvent | None = None
    moved: bool = False
    removal_spot: Point | None = None


class PlacementTool(Tool):
    """Drags bodies to new positions in practice, and adds and removes weights."""

    def __init__(self, window: MainWindow, practice: PracticeController) -> None:
        self._window = window
        self._controller = window.controller
        self._practice = practice
        self._held: HeldBody | None = None
        self._controller.moment_changed.connect(self._clear_held)
        window.table_area.focus_lost.connect(self.cancel)

    def add(self, side: Side) -> None:
        if arrangement := self._arrangement():
            try:
                self._practice.place(arrangement.add_command(side))
            except InputError as error:
                self._window.show_message(error.message)

    def clear(self) -> None:
        if self._arrangement():
            self._practice.place(PlaceBodies(()))

    def pick_next(self) -> None:
        """Put down the body that the keys are moving, and pick up the next."""
        index = list(self._held.arrangement.bodies).index(self._held.row) + 1 if self._held else 0
        self._put_down()
        arrangement = self._arrangement()
        if arrangement and arrangement.bodies:
            self._pick_up(arrangement, list(arrangement.bodies)[index % len(arrangement.bodies)])
            self._window.table_area.setFocus()
            self._window.show_message(
                phrase("Practice", "Arrows move it, finely with Shift. Enter puts it down. Esc cancels.")
            )

    def press(self, event: PointerEvent) -> bool:
        self._put_down()
        arrangement = self._arrangement()
        row = _body_under(arrangement, event) if arrangement else None
        if arrangement is None or row is None:
            return False
        if event.button == Qt.MouseButton.LeftButton:
            self._pick_up(arrangement, row, event)
        elif arrangement.removable:
            self._practice.place(arrangement.remove_command(row))
        return True

    def drag(self, event: PointerEvent) -> None:
        held = self._held
        if held and held.press and (held.moved or (event.pixel - held.press.pixel).manhattanLength() > DRAG_THRESHOLD):
            body, pressed = held.arrangement.bodies[held.row], held.press.point
            self._move_to(held, (body.x + event.point[0] - pressed[0], body.y + event.point[1] - pressed[1]))

    def release(self, event: PointerEvent) -> None:
        self.drag(event)
        if self._held and not self._held.moved:
            self._window.aim_model.aim_at(event.point)
        self._put_down()

    def cancel(self) -> None:
        if self._held:
            self._held = None
            self._window.table_area.scene.place_at(self._controller.moment)
            self._clear_held()

    def hover(self, event: PointerEvent) -> None:
        if self._held is None and not self._controller.session.moving:
            arrangement = self._arrangement()
            row = _body_under(arrangement, event) if arrangement else None
            if arrangement and row is not None:
                self._highlight(
                    arrangement.bodies[row][1:3], arrangement.display_bodies[row].radius, Material.HIGHLIGHT
                )
            else:
                self._clear_held()

    def leave(self) -> None:
        if self._held is None:
            self._clear_held()

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        held = self._held
        if held is None or held.press or not pressed:
            return False
        if key in _ARROWS:
            step = FINE_STEP if modifiers & Qt.KeyboardModifier.ShiftModifier else STEP
            self._move_to(held, (held.spot[0] + step * _ARROWS[key][0], held.spot[1] + step * _ARROWS[key][1]))
        elif key in DELETE_KEYS and held.arrangement.removable:
            held.moved, held.removal_spot = True, held.spot
            self._put_down()
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._put_down()
        elif key == Key.Key_Escape:
            self.cancel()
        else:
            return False
        return True

    def overrides_shortcut(self, key: int) -> bool:
        return key in DELETE_KEYS and self._held is not None

    def _arrangement(self) -> Arrangement | None:
        controller = self._controller
        ready = self._practice.can_place and controller.session.settled
        return Arrangement(controller.game, controller.line.end) if ready else None

    def _pick_up(self, arrangement: Arrangement, row: int, press: PointerEvent | None = None) -> None:
        self._practice.freeze()
        self._held = HeldBody(arrangement, row, arrangement.bodies[row][1:3], press)
        self._show(self._held)

    def _move_to(self, held: HeldBody, wanted: Point) -> None:
        arrangement, row = held.arrangement, held.row
        held.spot, held.moved = arrangement.nearest_allowed(row, held.spot, wanted), True
        far = math.dist(held.spot, wanted) > REMOVAL_DISTANCE * arrangement.display_bodies[row].radius
        held.removal_spot = wanted if arrangement.removable and far and arrangement.is_off_table(row, wanted) else None
        self._show(held)

    def _put_down(self) -> None:
        held = self._held
        self.cancel()
        if held and held.moved:
            arrangement, row = held.arrangement, held.row
            self._practice.place(
                arrangement.remove_command(row) if held.removal_spot else arrangement.move_command(row, held.spot)
            )

    def _show(self, held: HeldBody) -> None:
        rows, spot = self._controller.moment.bodies.copy(), held.removal_spot or held.spot
        rows[held.row, [X, Y]] = spot
        self._window.table_area.scene.place(
            rows, -math.inf if held.arrangement.display_bodies[held.row].drop else math.inf
        )
        self._highlight(
            spot,
            held.arrangement.display_bodies[held.row].radius,
            Material.FOUL if held.removal_spot else Material.HIGHLIGHT,
        )

    def _highlight(self, spot: Point, radius: float, material: Material) -> None:
        self._window.table_area.scene.set_shapes(
            HELD_BODY_LAYER, [Circle(*spot, 1.3 * radius, material, 0.15 * radius)], above=True
        )

    def _clear_held(self) -> None:
        """Let go of the held body and remove its highlight. Any change of the playhead does this."""
        self._held = None
        if self._window.table_area.scene.shapes(HELD_BODY_LAYER):
            self._window.table_area.scene.set_shapes(HELD_BODY_LAYER, ())


def _body_under(arrangement: Arrangement, event: PointerEvent) -> int | None:
    away = {row: math.dist(body[1:3], event.point) for row, body in arrangement.bodies.items()}
    near = [
        row
        for row in away
        if away[row] <= max(arrangement.display_bodies[row].radius, MIN_GRAB_RADIUS / event.view.zoom_at(*event.point))
    ]
    return min(near, key=away.__getitem__, default=None)
