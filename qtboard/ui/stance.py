"""The delivery that a person is lining up."""

import math

from PySide6.QtCore import QObject, Signal

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.controls import Delivering, Preview, Speeds
from qtboard.match.players import Side
from qtboard.match.scene import Point
from qtboard.match.stretch import Checkpoint
from qtboard.ui.director import Director

WIDEST_AIM = math.radians(60)
SLOWEST, FASTEST = 0.05, 12.0  # m/s
MOST_SPIN = 100.0  # rad/s


class Stance(QObject):
    """`delivery` is None unless a person may shoot now. While there is a `target`, the aim follows it.

    Each side starts its turn as it shot last.
    """

    changed = Signal()

    def __init__(self, director: Director, parent: QObject) -> None:
        super().__init__(parent)
        self._director = director
        self.side: Side | None = None
        self.delivery: Delivery | None = None
        self.target: Point | None = None
        self.route = 0
        self.last_speeds: dict[Side, float] = {}
        self._kept: dict[Side, tuple[Delivery, Point | None, int]] = {}
        self._waiting: Delivery | None = None
        self._checkpoint: Checkpoint | None = None
        self._preview: Preview | None = None
        self._scale: tuple[tuple[Checkpoint, Delivery], Speeds] | None = None
        self._lane: object = None
        director.match_changed.connect(self._forget)
        director.regime_changed.connect(self._forget_other_table)
        director.moment_changed.connect(self._follow)

    @property
    def controls(self) -> Delivering:
        return self._director.game.turn_controls

    @property
    def checkpoint(self) -> Checkpoint:
        return self._director.line.end

    @property
    def speeds(self) -> Speeds:
        """The pull's scale. It holds still, and is not worked out again, over small changes of aim."""
        assert self.delivery
        line = self.checkpoint, self.delivery._replace(speed=1.0, angle=round(self.delivery.angle, 2))
        if self._scale is None or self._scale[0] != line:
            self._scale = line, self.controls.speeds(*line)
        return self._scale[1]

    @property
    def preview(self) -> Preview:
        assert self.delivery
        if self._preview is None:
            self._preview = self.controls.preview(self.checkpoint, self.delivery)
        return self._preview

    def propose(self, delivery: Delivery) -> None:
        """Line up exactly this delivery, now or when a person can next shoot."""
        if self.delivery is None:
            self._waiting = delivery
        else:
            self.take(delivery, None, self._route_of(delivery))

    def adjust(self, **fields: float) -> None:
        """Change some fields of the delivery. An angle given outright lets go of the target."""
        if self.delivery:
            self.take(self.delivery._replace(**fields), None if "angle" in fields else self.target, self.route)

    def aim_at(self, target: Point) -> None:
        if self.delivery:
            self.take(self.delivery, target, self.route)

    def choose_route(self, route: int) -> None:
        if self.delivery:
            self.take(self.delivery, self.target or self._usual_target(), route)

    def take(self, delivery: Delivery, target: Point | None, route: int) -> None:
        """Line up the nearest thing to this that the table allows."""
        regime = self.checkpoint.regime
        x, y = self.controls.lane(regime)[0].clamp(delivery.x, delivery.y)
        speed, spin = min(max(delivery.speed, SLOWEST), FASTEST), min(max(delivery.spin, -MOST_SPIN), MOST_SPIN)
        delivery = Delivery(x, y, speed, delivery.angle, spin)
        self.target, self.route = target, route % len(self.controls.routes(regime))
        angle = self.controls.aim(self.checkpoint, delivery, target, self.route) if target else delivery.angle
        self.delivery = delivery._replace(angle=min(max(angle, -WIDEST_AIM), WIDEST_AIM))
        self._preview = None
        if self.side:
            self._kept[self.side] = self.delivery, self.target, self.route
        self.changed.emit()

    def shoot(self, turn: float = 0.0) -> None:
        """Deliver the weight, turned so many radians from the aim."""
        if self.delivery and self.side:
            self.last_speeds[self.side] = self.delivery.speed
            self._director.send(Shoot(self.side, self.delivery._replace(angle=self.delivery.angle + turn)))

    def _forget(self) -> None:
        self._kept.clear()
        self.last_speeds.clear()
        self.side = self.delivery = self._waiting = self._checkpoint = None
        self.changed.emit()

    def _forget_other_table(self) -> None:
        if isinstance(self._director.game.controls, Delivering):
            regime = self.checkpoint.regime
            lane = self.controls.lane(regime), self._director.game.table(regime).ends
            if lane != self._lane:
                self._lane = lane
                self._kept.clear()

    def _shooter(self) -> Side | None:
        director = self._director
        side = director.session.turn
        held = director.session.paused or not director.ready or director.display.choices
        return side if side in director.lineup.people and not held and not director.session.real_time else None

    def _follow(self) -> None:
        side = self._shooter()
        checkpoint = self.checkpoint if side else None
        if checkpoint is self._checkpoint:
            return
        self.side, self._checkpoint = side, checkpoint
        if side is None:
            self.delivery = None
            self.changed.emit()
        elif self._waiting:
            waiting, self._waiting = self._waiting, None
            self.take(waiting, None, self._route_of(waiting))
        else:
            self.take(*(self._kept.get(side) or self._first_stance()))

    def _route_of(self, delivery: Delivery) -> int:
        """Return the route whose aim at the usual target is nearest to a delivery's."""
        target, routes = self._usual_target(), range(len(self.controls.routes(self.checkpoint.regime)))
        return min(routes, key=lambda r: abs(self.controls.aim(self.checkpoint, delivery, target, r) - delivery.angle))

    def _usual_target(self) -> Point:
        table = self._director.game.table(self.checkpoint.regime)
        end = table.ends[1] if table.ends else table.drawing.bounds
        return end.x1 - (end.y1 - end.y0) / 2, 0.0

    def _first_stance(self) -> tuple[Delivery, Point, int]:
        target = self._usual_target()
        delivery = Delivery(*self.controls.lane(self.checkpoint.regime)[1], 2.5, 0.0)
        delivery = delivery._replace(angle=self.controls.aim(self.checkpoint, delivery, target, 0))
        return delivery._replace(speed=self.controls.speeds(self.checkpoint, delivery).scoring), target, 0
