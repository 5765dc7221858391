"""The goals of shuffleboard drills: conditions on a person's first shot, and on how the frame ends."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import SIZE, Quantity
from qtboard.games.shuffleboard.rules import geometry
from qtboard.games.shuffleboard.rules.scoring import value_of
from qtboard.games.shuffleboard.rules.shot import simulate_delivery
from qtboard.games.shuffleboard.rules.state import Code, Status, Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.controls import HandError
from qtboard.match.drawing import Circle, Material
from qtboard.match.drills import DrillGoal, Verdict
from qtboard.match.players import Side
from qtboard.match.transition import Transition
from qtboard.physics.plank import ShotTrace, speed_to_reach
from qtboard.settings.values import Count, Fields, Number, Switch, Value, ValueType

RING_WIDTH = 0.006  # m
_DISTANCE = Number(0.001, 10.0, SIZE)
_POINTS = Count(-999, 999)
_AIM_STEP, _AIM_ITERATIONS = 1e-3, 3  # rad, and steps of Newton's method
_LEAST_LEVER = 0.5  # m that a shot's end moves for each radian of aim; below this, its aim cannot be told


class _Shot(NamedTuple):
    """A shot as it was played. `moved` pairs each weight that was on the plank with its place after the rulings."""

    regime: Shuffleboard
    weight: Weight
    moved: list[tuple[Weight, Weight]]
    trace: ShotTrace

    @property
    def rests(self) -> bool:
        return self.weight.status is Status.IN_PLAY

    @property
    def knocked_off(self) -> list[Weight]:
        """The opposing weights that it put out of play, where they stood."""
        return [old for old, new in self.moved if old.side is not self.weight.side and new.status is not Status.IN_PLAY]

    @property
    def in_line(self) -> list[Weight]:
        """The weights in play that lie within a diameter of its line along the plank."""
        lying = (new for _, new in self.moved if self.rests and new.status is Status.IN_PLAY)
        return [each for each in lying if abs(each.y - self.weight.y) < self.regime.weights.diameter]

    def gap(self, x: float, y: float) -> float:
        return math.dist((x, y), (self.weight.x, self.weight.y)) if self.rests else math.inf


def _bumped(shot: _Shot, worth: float) -> bool:
    own = ((old, new) for old, new in shot.moved if old.side is shot.weight.side)
    return any(value_of(shot.regime, old) < worth <= value_of(shot.regime, new) for old, new in own)


class _Condition(NamedTuple):
    kind: ValueType
    words: Phrase
    holds: Callable[[_Shot, float], bool]


_CONDITIONS = {
    "bank": _Condition(Switch(), phrase("Drills", "Bank off a cushion."), lambda shot, _: shot.trace.banked),
    "clean": _Condition(
        Switch(), phrase("Drills", "Touch no other weight."), lambda shot, _: not shot.trace.struck[:-1].any()
    ),
    "knock_off": _Condition(
        Count(1, geometry.MAX_PLACED),
        phrase("Drills", "Knock off {value} of theirs."),
        lambda shot, count: len(shot.knocked_off) >= count,
    ),
    "stick": _Condition(
        _DISTANCE,
        phrase("Drills", "Knock theirs off, and stop within {value} of where it stood."),
        lambda shot, reach: any(shot.gap(old.x, old.y) <= reach for old in shot.knocked_off),
    ),
    "bump": _Condition(Count(1, 999), phrase("Drills", "Bump your own weight up to {value} or more."), _bumped),
    "block": _Condition(
        Switch(),
        phrase("Drills", "Stop in play, in front of your own weight."),
        lambda shot, _: any(each.side is shot.weight.side and each.x > shot.weight.x for each in shot.in_line),
    ),
    "behind": _Condition(
        Switch(),
        phrase("Drills", "Stop behind another weight."),
        lambda shot, _: any(each.x < shot.weight.x for each in shot.in_line),
    ),
    "value": _Condition(
        Count(1, 999),
        phrase("Drills", "Stop worth {value} or more."),
        lambda shot, worth: value_of(shot.regime, shot.weight) >= worth,
    ),
}
_KEYS = (*_CONDITIONS, "target", "points", "win")


class _Terms(NamedTuple):
    conditions: dict[str, Value]
    target: Circle | None
    points: int | None
    win: bool

    @property
    def needs_frame(self) -> bool:
        return self.win or self.points is not None


def read_goal(regime: Shuffleboard, raw: object, number: int) -> DrillGoal:
    """Return the goal in which all the given conditions must hold."""
    fields = Fields(raw, _KEYS, "goal")
    given = {key: fields.read(key, each.kind, False) for key, each in _CONDITIONS.items()}
    terms = _Terms(
        {key: value for key, value in given.items() if value},
        None if fields.raw("target") is None else _read_target(regime, fields.raw("target")),
        None if fields.raw("points") is None else int(fields.read("points", _POINTS)),
        bool(fields.read("win", Switch(), False)),
    )
    if not (sentences := _describe(terms)):
        raise InputError(phrase("Drills", "goal asks for nothing. Give any of {keys}").format(keys=_KEYS), "goal")
    return DrillGoal(sentences, partial(_judge, terms), (terms.target,) if terms.target else (), terms.needs_frame)


def _read_target(regime: Shuffleboard, raw: object) -> Circle:
    fields, (along, across) = Fields(raw, ("x", "y", "radius"), "goal.target"), geometry.position_ranges(regime)
    centre = fields.number("x", along), fields.number("y", across, 0.0)
    return Circle(*centre, fields.number("radius", _DISTANCE), Material.FOUL, RING_WIDTH)


def _describe(terms: _Terms) -> tuple[Phrase, ...]:
    sentences = [
        _CONDITIONS[key].words.format(value=Quantity(value, SIZE, 2) if isinstance(value, float) else value)
        for key, value in terms.conditions.items()
    ]
    if terms.target:
        sentences.append(phrase("Drills", "Stop with the weight's centre in the ring."))
    if terms.points is not None:
        words = phrase("Drills", "Score {points} or more in this frame.")
        if terms.points <= 0:
            some = phrase("Drills", "Give away no more than {points} in this frame.")
            words = some if terms.points else phrase("Drills", "Give nothing away in this frame.")
        sentences.append(words.format(points=abs(terms.points)))
    if terms.win:
        sentences.append(phrase("Drills", "Win the match in this frame."))
    return tuple(sentences)


def frame_result(transitions: Sequence[Transition], side: Side) -> tuple[int, bool, float] | None:
    """Return a side's points less the other's in the first frame to end, whether that won the match, and its time."""
    for transition in transitions:
        for event in transition.events:
            if event.code == Code.FRAME_OVER:
                lead = int(event.values[side]) - int(event.values[side.other])
                return lead, transition.end.state.winner is side, event.time
    return None


def _judge(terms: _Terms, transitions: Sequence[Transition], side: Side) -> Verdict | None:
    played = next((each for each in transitions if isinstance(each.command, Shoot) and each.command.side is side), None)
    if played is None:
        return None
    start, target = played.start, terms.target
    logged = next(event for event in played.events if event.code == Code.SHOT)  # with any hand error
    delivery = Delivery(*(float(logged.values[name]) for name in Delivery._fields))
    trace, outcome, _ = simulate_delivery(start.regime, start.state, side, delivery)
    shot = _Shot(start.regime, outcome.ruled[-1], list(zip(start.state.resting, outcome.ruled, strict=False)), trace)
    made = all(_CONDITIONS[key].holds(shot, float(value)) for key, value in terms.conditions.items())
    made &= target is None or shot.gap(target.x, target.y) <= target.radius
    by_touch = isinstance(played.command, Shoot) and played.command.exact
    direct = not (start.regime.rules.bank_required or "bank" in terms.conditions or start.state.resting)
    stroke = _stroke_error(start.regime, delivery, target) if target and by_touch and direct else None
    if not (made and terms.needs_frame):
        return Verdict(made, start.time + trace.duration, stroke)
    if (result := frame_result(transitions, side)) is None:
        return None
    lead, won, time = result
    return Verdict((terms.points is None or lead >= terms.points) and (won or not terms.win), time, stroke)


def _stroke_error(regime: Shuffleboard, delivery: Delivery, target: Circle) -> HandError | None:
    """Return how a delivery differs from the one that stops on the target from the same place, with the same spin."""

    def needed(angle: float) -> Delivery:
        speed = speed_to_reach(geometry.plank_of(regime), delivery.x, delivery.y, angle, delivery.spin, target.x)
        return delivery._replace(speed=min(speed, geometry.SPEED_RANGE.high), angle=angle)

    def miss(angle: float) -> float:
        return float(geometry.trace_delivery(regime, (), Side.RED, needed(angle), rate=1.0).positions[0, 1]) - target.y

    angle = math.atan2(target.y - delivery.y, target.x - delivery.x)
    for _ in range(_AIM_ITERATIONS):
        lever = (miss(angle + _AIM_STEP) - miss(angle)) / _AIM_STEP
        if abs(lever) < _LEAST_LEVER or target.x <= delivery.x:
            return None
        angle -= miss(angle) / lever
    return HandError(delivery.speed / needed(angle).speed - 1, delivery.angle - angle)
