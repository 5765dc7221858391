"""The model of the delivery that a person is aiming."""

import math

from PySide6.QtCore import QObject, Signal

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.controls import Preview, ReferenceSpeeds, TurnControls
from qtboard.match.drawing import Point
from qtboard.match.players import Side
from qtboard.match.transition import Checkpoint
from qtboard.ui.match_controller import MatchController
from qtboard.ui.preferences import Preferences

WIDEST_AIM = math.radians(60)
SLOWEST, FASTEST = 0.05, 12.0  # m/s
MOST_SPIN = 100.0  # rad/s
ASSISTED_PREFERENCES = {side: f"shooting.{side}.assisted" for side in Side}


class AimModel(QObject):
    """The delivery being aimed, which is None unless a person may shoot now.

    While `target` is set, the angle follows it. Each side starts its turn with its previous delivery.
    """

    changed = Signal()

    def __init__(self, controller: MatchController, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._controller, self._preferences = controller, preferences
        self.carry = 0.0  # m that a hand has moved the weight along from `delivery`, in Touch
        self.shot_proposed = False
        self.side: Side | None = None
        self.delivery: Delivery | None = None
        self.target: Point | None = None
        self.route = 0
        self.last_speeds: dict[Side, float] = {}
        self._last_aims: dict[Side, tuple[Delivery, Point | None, int]] = {}
        self._proposed: Delivery | None = None
        self._checkpoint: Checkpoint | None = None
        self._preview: Preview | None = None
        self._cached_speeds: tuple[tuple[Checkpoint, Delivery], ReferenceSpeeds] | None = None
        self._table_layout: object = None
        self._ready = controller.can_shoot
        controller.match_changed.connect(self._reset)
        controller.regime_changed.connect(self._reset_if_table_changed)
        preferences.changed.connect(lambda key: self.changed.emit() if key in ASSISTED_PREFERENCES.values() else None)
        controller.moment_changed.connect(self._on_moment_changed)

    @property
    def controls(self) -> TurnControls:
        return self._controller.game.turn_controls

    @property
    def checkpoint(self) -> Checkpoint:
        return self._controller.line.end

    @property
    def assisted(self) -> bool:
        """True if this shot is lined up in numbers, with a preview and a hand's error. Otherwise it is shot by Touch.

        A shot that the coach or a scenario has proposed is always assisted.
        """
        wanted = self.shot_proposed or (self.side is not None and self.prefers_assisted(self.side))
        return wanted and self._controller.can_shoot

    def prefers_assisted(self, side: Side) -> bool:
        return self._preferences.get(ASSISTED_PREFERENCES[side], False)

    def set_assisted(self, assisted: bool) -> None:
        """Choose the way of shooting for the person whose turn it is, or else for all who play."""
        self.shot_proposed = False
        for side in (
            (self.side,) if self.side and not self._controller.lineup.practice else self._controller.lineup.people
        ):
            self._preferences.set(ASSISTED_PREFERENCES[side], assisted)
        self._on_moment_changed()  # an assisted shot may have to wait for the kernels
        self.changed.emit()

    def set_carry(self, carry: float) -> None:
        self.carry = carry
        self.changed.emit()

    @property
    def speeds(self) -> ReferenceSpeeds:
        """The reference speeds for the pull's scale. They are cached, so small changes of aim do not move the scale."""
        assert self.delivery
        line = self.checkpoint, self.delivery._replace(speed=1.0, angle=round(self.delivery.angle, 2))
        if self._cached_speeds is None or self._cached_speeds[0] != line:
            self._cached_speeds = line, self.controls.speeds(*line)
        return self._cached_speeds[1]

    @property
    def preview(self) -> Preview:
        """The simulated result of the delivery with no hand error. It is cached until the delivery changes."""
        assert self.delivery
        if self._preview is None:
            self._preview = self.controls.preview(self.checkpoint, self.delivery)
        return self._preview

    def propose(self, delivery: Delivery) -> None:
        """Set exactly this delivery, now or as soon as a person can shoot."""
        self.shot_proposed = True
        if self.delivery is None:
            self._proposed = delivery
        else:
            self.set_aim(delivery, None, self._route_of(delivery))

    def adjust(self, **fields: float) -> None:
        """Change some fields of the delivery. Setting the angle clears the target."""
        if self.delivery:
            self.set_aim(self.delivery._replace(**fields), None if "angle" in fields else self.target, self.route)

    def aim_at(self, target: Point) -> None:
        if self.delivery:
            self.set_aim(self.delivery, target, self.route)

    def choose_route(self, route: int) -> None:
        if self.delivery:
            self.set_aim(self.delivery, self.target or self._default_target(), route)

    def set_aim(self, delivery: Delivery, target: Point | None, route: int) -> None:
        """Set the delivery, target and route, clamped to what the table allows."""
        regime = self.checkpoint.regime
        x, y = self.controls.release_area(regime).box.clamp(delivery.x, delivery.y)
        speed, spin = min(max(delivery.speed, SLOWEST), FASTEST), min(max(delivery.spin, -MOST_SPIN), MOST_SPIN)
        delivery = Delivery(x, y, speed, delivery.angle, spin)
        self.target, self.route = target, route % len(self.controls.routes(regime))
        angle = self.controls.aim(self.checkpoint, delivery, target, self.route) if target else delivery.angle
        self.delivery = delivery._replace(angle=min(max(angle, -WIDEST_AIM), WIDEST_AIM))
        self._preview = None
        if self.side:
            self._last_aims[self.side] = self.delivery, self.target, self.route
        self.changed.emit()

    def shoot(self) -> None:
        """Play the shot that is lined up. The game adds the hand's error."""
        if self.delivery and self.side and self._controller.can_shoot:
            self.last_speeds[self.side] = self.delivery.speed
            self._send(Shoot(self.side, self.delivery))

    def let_go(self, speed: float, turn: float) -> None:
        """Play a shot exactly as a hand gave it: from where it was carried, and `turn` radians from the aim."""
        assert self.delivery and self.side
        if not self._controller.can_shoot:
            self.set_carry(0.0)
            return
        x, _ = self.controls.release_area(self.checkpoint.regime).box.clamp(self.delivery.x + self.carry, 0.0)
        delivery, self.carry = self.delivery._replace(x=x, speed=speed), 0.0
        angle = self.controls.aim(self.checkpoint, delivery, self.target, self.route) if self.target else delivery.angle
        self._send(Shoot(self.side, delivery._replace(angle=angle + turn), exact=True))

    def _send(self, shot: Shoot) -> None:
        self.shot_proposed &= self._controller.lineup.practice
        self._controller.send(shot)

    def _reset(self) -> None:
        if self._controller.try_number <= 1:  # a drill's next try starts from the last one's aim
            self._last_aims.clear()
            self.last_speeds.clear()
        self.side = self.delivery = self._proposed = self._checkpoint = None
        self.shot_proposed = False
        self.changed.emit()

    def _reset_if_table_changed(self) -> None:
        if isinstance(self._controller.game.controls, TurnControls):
            regime = self.checkpoint.regime
            layout = self.controls.release_area(regime), self._controller.game.table(regime).ends
            if layout != self._table_layout:
                self._table_layout = layout
                self._last_aims.clear()

    def _shooter(self) -> Side | None:
        controller = self._controller
        side = controller.session.turn
        # Touch can be lined up while the kernels compile, but an assisted shot needs them for its preview.
        waits = not controller.can_shoot and (self.shot_proposed or (side and self.prefers_assisted(side)))
        held = controller.session.paused or waits or controller.display.choices
        return side if side in controller.lineup.people and not held and not controller.session.real_time else None

    def _on_moment_changed(self) -> None:
        became_ready, self._ready = self._controller.can_shoot and not self._ready, self._controller.can_shoot
        if became_ready and self.delivery and self._checkpoint is self.checkpoint and not self.shot_proposed:
            self.adjust(speed=self.speeds.scoring)
        side = self._shooter()
        checkpoint = self.checkpoint if side else None
        if checkpoint is self._checkpoint:
            return
        self.side, self._checkpoint, self.carry = side, checkpoint, 0.0
        if side is None:
            self.delivery = None
            self.changed.emit()
        elif self._proposed:
            waiting, self._proposed = self._proposed, None
            self.set_aim(waiting, None, self._route_of(waiting))
        else:
            self.set_aim(*(self._last_aims.get(side) or self._default_aim()))

    def _route_of(self, delivery: Delivery) -> int:
        """Return the route whose angle to the default target is nearest to this delivery's."""
        target, routes = self._default_target(), range(len(self.controls.routes(self.checkpoint.regime)))
        return min(routes, key=lambda r: abs(self.controls.aim(self.checkpoint, delivery, target, r) - delivery.angle))

    def _default_target(self) -> Point:
        table = self._controller.game.table(self.checkpoint.regime)
        end = table.ends[1] if table.ends else table.drawing.bounds
        return end.x1 - (end.y1 - end.y0) / 2, 0.0

    def _default_aim(self) -> tuple[Delivery, Point, int]:
        target = self._default_target()
        delivery = Delivery(*self.controls.release_area(self.checkpoint.regime).default, 2.5, 0.0)
        delivery = delivery._replace(angle=self.controls.aim(self.checkpoint, delivery, target, 0))
        if self._controller.can_shoot:
            delivery = delivery._replace(speed=self.controls.speeds(self.checkpoint, delivery).scoring)
        return delivery, target, 0
