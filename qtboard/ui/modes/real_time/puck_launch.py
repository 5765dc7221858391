"""Launches the puck in practice: drag an arrow to set its velocity, and press Enter."""

import cmath
import contextlib
import math

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal

from qtboard.core.errors import InputError
from qtboard.match.commands import STEP_RATE, Delivery, PlaceBodies, Shoot, StepRally
from qtboard.match.display import BodyKind
from qtboard.match.drawing import Circle, Material, Point, Polyline, Shape
from qtboard.match.players import Side
from qtboard.match.transition import X, Y
from qtboard.play.practice import last_set_up
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import PointerEvent, Tool

LAUNCH_LAYER = "launch"
FIRST_SPEED, FASTEST = 3.0, 30.0  # m/s
ARROW_MIN_LENGTH, ARROW_SCALE = 0.07, 0.06  # m of arrow at no speed, and m more for each m/s
GRAB_RADIUS = 14.0  # px
PREVIEW_TIME = 1.0  # s of the path that is shown


class PuckLaunchTool(QObject, Tool):
    """Draws and drags the puck's launch arrow. `launch` is None except in practice in a real-time game."""

    changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._controller = controller = window.controller
        self.launch: Delivery | None = None
        self._before: Delivery | None = None
        self._placed: object = None
        self._at_start = False  # the puck lies where the launch starts
        controller.match_changed.connect(self._reset)
        controller.recording_changed.connect(self._follow_placed_puck)
        controller.moment_changed.connect(self._check_puck_at_start)
        controller.regime_changed.connect(self._draw)
        controller.playback_changed.connect(self._draw)

    def aim(self, launch: Delivery) -> None:
        self.launch = launch
        self._draw()
        self.changed.emit()

    def shoot(self) -> None:
        controller = self._controller
        if self.launch and controller.ready and controller.send(Shoot(Side.RED, self.launch)):
            controller.resume()
            controller.session.countdown = 0.0  # the person who launches needs no countdown

    def press(self, event: PointerEvent) -> bool:
        if not self._at_start or event.button != Qt.MouseButton.LeftButton:
            return False
        away = event.pixel - event.view.pixel_at(*self._arrow_tip())
        if math.hypot(away.x(), away.y()) > GRAB_RADIUS:
            return False
        self._before = self.launch
        self._controller.pause()
        return True

    def drag(self, event: PointerEvent) -> None:
        if launch := self.launch:
            length, angle = cmath.polar(complex(*event.point) - complex(launch.x, launch.y))
            self.aim(
                launch._replace(speed=min(max((length - ARROW_MIN_LENGTH) / ARROW_SCALE, 0.0), FASTEST), angle=angle)
            )

    def cancel(self) -> None:
        if self._before and self.launch:
            self.aim(self._before)

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if self.launch is None or key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        if pressed and not repeat:
            self.shoot()
        return True

    @property
    def _puck_row(self) -> int:
        return next(row for row, body in enumerate(self._controller.display.bodies) if body.kind is BodyKind.PUCK)

    def _arrow_tip(self) -> Point:
        assert self.launch
        tip = complex(self.launch.x, self.launch.y) + cmath.rect(
            ARROW_MIN_LENGTH + ARROW_SCALE * self.launch.speed, self.launch.angle
        )
        return tip.real, tip.imag

    def _reset(self) -> None:
        controller = self._controller
        self.launch, self._at_start = None, False
        if controller.lineup.practice and controller.session.real_time:
            found = last_set_up(controller.line)
            x, y = (
                _puck_of(found[0])
                if found
                else controller.game.bodies(controller.line.end)[self._puck_row, [X, Y]].tolist()
            )
            self.launch = Delivery(x, y, FIRST_SPEED, 0.0)
        self.changed.emit()

    def _follow_placed_puck(self) -> None:
        last = self._controller.line.transitions[-1].command
        if self.launch and isinstance(last, PlaceBodies) and last is not self._placed:
            self._placed = last
            x, y = _puck_of(last) if any(body.side is None for body in last.bodies) else self.launch[:2]
            self.aim(self.launch._replace(x=x, y=y))

    def _check_puck_at_start(self) -> None:
        launch, controller = self.launch, self._controller
        at_start = False
        if launch and controller.session.live and controller.ready:
            at_start = math.dist(controller.moment.bodies[self._puck_row, [X, Y]].tolist(), launch[:2]) < 1e-5
        if at_start != self._at_start:
            self._at_start = at_start
            self._draw()

    def _draw(self) -> None:
        shapes: list[Shape] = []
        if self._at_start and self.launch:
            tip = self._arrow_tip()
            shapes = [*self._preview_path(self.launch), Polyline((self.launch[:2], tip), Material.HIGHLIGHT, 0.008)]
            shapes.append(Circle(*tip, 0.016, Material.HIGHLIGHT))
        self._window.table_area.scene.set_shapes(LAUNCH_LAYER, shapes)

    def _preview_path(self, launch: Delivery) -> list[Shape]:
        """Return the puck's predicted path with the mallets still. It is empty unless play is paused."""
        game, end = self._controller.game, self._controller.line.end
        if self._controller.session.paused:
            with contextlib.suppress(InputError):
                still = StepRally(np.full((round(PREVIEW_TIME * STEP_RATE), 2, 3), np.nan, np.float32))
                samples = game.play(game.play(end, Shoot(Side.RED, launch)).end, still).samples
                points = tuple((x, y) for x, y in samples[:, self._puck_row, [X, Y]].tolist())
                return [Polyline(points, Material.HIGHLIGHT, dashed=True)]
        return []


def _puck_of(position: PlaceBodies) -> Point:
    return next((body.x, body.y) for body in position.bodies if body.side is None)
