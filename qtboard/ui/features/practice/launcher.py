"""In a real-time game, launches the puck from where it was put: an arrow to drag, and Enter."""

import cmath
import contextlib
import math

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal

from qtboard.errors import InputError
from qtboard.match.commands import STEP_RATE, Delivery, Place, Run, Shoot
from qtboard.match.display import Look
from qtboard.match.players import Side
from qtboard.match.scene import Material, Point, Ring, Shape, Stripe
from qtboard.match.stretch import X, Y
from qtboard.replay.practice import last_set_up
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import Tool, Touch

LAYER = "launch"
FIRST_SPEED, FASTEST = 3.0, 30.0  # m/s
STUB, ARROW = 0.07, 0.06  # m of arrow at no speed, and m more for each m/s
GRIP = 14.0  # px
FORESIGHT = 1.0  # s of the path that is shown


class Launcher(QObject, Tool):
    """`launch` is None unless this is practice in a real-time game."""

    changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._director = director = window.director
        self.launch: Delivery | None = None
        self._before: Delivery | None = None
        self._placed: object = None
        self._waiting = False  # the puck lies where the launch starts
        director.match_changed.connect(self._begin)
        director.recording_changed.connect(self._follow_puck)
        director.moment_changed.connect(self._follow_wait)
        director.regime_changed.connect(self._draw)
        director.mode_changed.connect(self._draw)

    def aim(self, launch: Delivery) -> None:
        self.launch = launch
        self._draw()
        self.changed.emit()

    def shoot(self) -> None:
        director = self._director
        if self.launch and director.ready and director.send(Shoot(Side.RED, self.launch)):
            director.resume()
            director.session.countdown = 0.0  # whoever launches is ready

    def press(self, touch: Touch) -> bool:
        if not self._waiting or touch.button != Qt.MouseButton.LeftButton:
            return False
        away = touch.pixel - touch.view.pixel_at(*self._tip())
        if math.hypot(away.x(), away.y()) > GRIP:
            return False
        self._before = self.launch
        self._director.pause()
        return True

    def drag(self, touch: Touch) -> None:
        if launch := self.launch:
            length, angle = cmath.polar(complex(*touch.point) - complex(launch.x, launch.y))
            self.aim(launch._replace(speed=min(max((length - STUB) / ARROW, 0.0), FASTEST), angle=angle))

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
    def _row(self) -> int:
        return next(row for row, body in enumerate(self._director.display.bodies) if body.look is Look.PUCK)

    def _tip(self) -> Point:
        assert self.launch
        tip = complex(self.launch.x, self.launch.y) + cmath.rect(STUB + ARROW * self.launch.speed, self.launch.angle)
        return tip.real, tip.imag

    def _begin(self) -> None:
        director = self._director
        self.launch, self._waiting = None, False
        if director.lineup.practice and director.session.real_time:
            found = last_set_up(director.line)
            x, y = _puck_of(found[0]) if found else director.game.bodies(director.line.end)[self._row, [X, Y]].tolist()
            self.launch = Delivery(x, y, FIRST_SPEED, 0.0)
        self.changed.emit()

    def _follow_puck(self) -> None:
        last = self._director.line.stretches[-1].command
        if self.launch and isinstance(last, Place) and last is not self._placed:
            self._placed = last
            x, y = _puck_of(last) if any(body.side is None for body in last.bodies) else self.launch[:2]
            self.aim(self.launch._replace(x=x, y=y))

    def _follow_wait(self) -> None:
        launch, director = self.launch, self._director
        waiting = False
        if launch and director.session.live and director.ready:
            waiting = math.dist(director.moment.bodies[self._row, [X, Y]].tolist(), launch[:2]) < 1e-5
        if waiting != self._waiting:
            self._waiting = waiting
            self._draw()

    def _draw(self) -> None:
        shapes: list[Shape] = []
        if self._waiting and self.launch:
            tip = self._tip()
            shapes = [*self._path(self.launch), Stripe((self.launch[:2], tip), Material.HIGHLIGHT, 0.008)]
            shapes.append(Ring(*tip, 0.016, Material.HIGHLIGHT))
        self._window.stage.scene.set_shapes(LAYER, shapes)

    def _path(self, launch: Delivery) -> list[Shape]:
        """Return where the puck would go if no mallet moved, which is so only during a pause."""
        game, end = self._director.game, self._director.line.end
        if self._director.session.paused:
            with contextlib.suppress(InputError):
                still = Run(np.full((round(FORESIGHT * STEP_RATE), 2, 3), np.nan, np.float32))
                samples = game.play(game.play(end, Shoot(Side.RED, launch)).end, still).samples
                points = tuple((x, y) for x, y in samples[:, self._row, [X, Y]].tolist())
                return [Stripe(points, Material.HIGHLIGHT, dashed=True)]
        return []


def _puck_of(position: Place) -> Point:
    return next((body.x, body.y) for body in position.bodies if body.side is None)
