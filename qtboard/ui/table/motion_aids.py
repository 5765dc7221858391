"""Aids for reading motion off the table: vectors, the centre of mass and a stroboscopic trail."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject

from qtboard.core.arrays import Floats, Floats32
from qtboard.match.display import Body, BodyKind
from qtboard.match.drawing import Circle, Material, Point, Polygon, Shape
from qtboard.match.transition import VX, VY, X, Y
from qtboard.replay.curves import rows_taking_part
from qtboard.replay.line import Line, Moment, sample_at
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.body_item import side_material
from qtboard.ui.table.scene import TableScene

VECTORS, CENTRE_OF_MASS, STROBE = "aids.vectors", "aids.centre_of_mass", "aids.strobe"  # preferences
GROUP = 15  # of the Analysis menu
OVER_LAYER, UNDER_LAYER = "centre of mass", "vectors and strobe"

ARROW_TIMES = {BodyKind.WEIGHT: 0.3, BodyKind.PUCK: 0.1}  # s: an arrow is as long as the way covered in this time
STROBE_TIMES = {BodyKind.WEIGHT: 0.25, BodyKind.PUCK: 0.1}  # s between flashes
HISTORY = {BodyKind.WEIGHT: 30.0, BodyKind.PUCK: 2.0}  # s for which a flash stays
SHAFT, HEAD, OUTLINE = 0.4, 1.5, 0.16  # of a body's radius


class MotionAids(NamedTuple):
    """Which aids are on. `vectors` is "velocity" or "momentum", or anything else for none."""

    vectors: str = "none"
    centre_of_mass: bool = False
    strobe: bool = False


def show_motion_aids(scene: TableScene, aids: MotionAids, line: Line, moment: Moment, bodies: Sequence[Body]) -> None:
    """Draw the aids for the bodies that have moved in this shot or rally."""
    under: list[Shape] = []
    over: list[Shape] = []
    if aids != MotionAids() and bodies:
        origin, kind = line.passage(moment.time)[0], bodies[0].kind
        times, samples = line.samples(max(origin, moment.time - HISTORY[kind]), moment.time)
        rows = [row for row in rows_taking_part(samples, bodies) if not math.isnan(moment.bodies[row, X])]
        lying = [row for row in rows if not (drop := bodies[row].drop) or moment.time < drop.time]
        if aids.strobe and rows:
            under += _strobe(times - origin, samples[:, rows], [bodies[row] for row in rows])
        if aids.vectors in ("velocity", "momentum"):
            heaviest = max(body.mass for body in bodies if body.kind is kind)
            for row in lying:
                share = bodies[row].mass / heaviest if aids.vectors == "momentum" else 1.0
                under += _arrow(bodies[row], moment.bodies[row], share * ARROW_TIMES[kind])
        if aids.centre_of_mass and len(lying) > 1:
            x, y = np.average(moment.bodies[lying][:, [X, Y]], axis=0, weights=[bodies[row].mass for row in lying])
            over += _centre_mark(float(x), float(y), 0.6 * bodies[0].radius)
    scene.set_shapes(UNDER_LAYER, under)
    scene.set_shapes(OVER_LAYER, over, above=True)


def _point(place: complex) -> Point:
    return place.real, place.imag


def _strobe(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Iterator[Shape]:
    """Yield each moving body's outline at equal steps of time."""
    step = STROBE_TIMES[bodies[0].kind]
    for flash in range(math.ceil(times[0] / step), math.floor(times[-1] / step) + 1):
        for body, (x, y, vx, vy, *_) in zip(bodies, sample_at(times, samples, flash * step).tolist(), strict=True):
            if math.hypot(vx, vy) > 0:
                yield Circle(x, y, body.radius, side_material(body.side), OUTLINE * body.radius)


def _arrow(body: Body, sample: Floats32, time: float) -> Iterator[Shape]:
    """Yield an arrow of the velocity times `time`. It starts at the rim, so that the body hides none of it."""
    length, angle = cmath.polar(complex(*sample[[VX, VY]].tolist()) * time)
    if length:
        head = min(HEAD * body.radius, length)
        shaft, barb = min(SHAFT * body.radius, head / 3) / 2, head / 2.2
        tail, neck, tip = body.radius, body.radius + length - head, body.radius + length
        side = [complex(tail, shaft), complex(neck, shaft), complex(neck, barb)]
        outline = [*side, tip, *(corner.conjugate() for corner in reversed(side))]
        centre, turn = complex(*sample[[X, Y]].tolist()), cmath.rect(1.0, angle)
        yield Polygon(tuple(_point(centre + corner * turn) for corner in outline), side_material(body.side))


def _centre_mark(x: float, y: float, radius: float) -> Iterator[Shape]:
    """Yield the usual symbol: a disc with two opposite quarters dark."""
    yield Circle(x, y, radius, Material.RINK)
    for first in (0, 2):
        arc = (complex(x, y) + cmath.rect(radius, (first + step / 6) * math.pi / 2) for step in range(7))
        yield Polygon(((x, y), *map(_point, arc)), Material.INLAY)
    yield Circle(x, y, radius, Material.INLAY, OUTLINE * radius)


class MotionAidsController(QObject):
    """Puts the aids in the Analysis menu, and keeps them on the window's table."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        vectors = {"none": self.tr("&None"), "velocity": self.tr("&Velocity"), "momentum": self.tr("&Momentum")}
        window.menus.add_choice(Menu.ANALYSIS, GROUP, self.tr("&Vectors"), VECTORS, "none", vectors)
        window.menus.add_switch(Menu.ANALYSIS, GROUP, self.tr("Centre of &Mass"), CENTRE_OF_MASS, False)
        window.menus.add_switch(Menu.ANALYSIS, GROUP, self.tr("Stro&boscopic Trail"), STROBE, False)
        window.preferences.changed.connect(self._show)
        window.controller.moment_changed.connect(self._show)

    @property
    def aids(self) -> MotionAids:
        get = self._window.preferences.get
        return MotionAids(get(VECTORS, "none"), get(CENTRE_OF_MASS, False), get(STROBE, False))

    def _show(self) -> None:
        controller, scene = self._window.controller, self._window.table_area.scene
        show_motion_aids(scene, self.aids, controller.line, controller.moment, controller.display.bodies)
