"""Shuffleboard scenarios (resting weights and an optional shot): reading, simulating and measuring them."""

import math
from typing import Any, NamedTuple

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.core.units import LENGTH, PLAIN, SIZE, TIME, Quantity
from qtboard.games.shuffleboard.rules import geometry
from qtboard.games.shuffleboard.rules.scoring import tally, value_of
from qtboard.games.shuffleboard.rules.shot import judge_resting, judge_shot, without_dead
from qtboard.games.shuffleboard.rules.state import Position, Stage, State, Status, Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.equipment import FAST_WAX
from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody, Scenario
from qtboard.match.game import Scenarios
from qtboard.match.players import SIDE_CHOICE, Side, read_pair
from qtboard.match.reports import DerivedValue
from qtboard.settings.values import Count, Fields, Switch

# A result's weights are valid input, so what it says of them is allowed, and worked out afresh.
_WEIGHT_KEYS = ("side", "x", "y", "protected", "value", "status")
_KEYS = ("regime", "id", "weights", "shot", "match")
_MATCH_KEYS = ("scores", "hammer", "in_hand", "frame")
_SCORE = Count(0, 9999)


class _Setup(NamedTuple):
    weights: tuple[Weight, ...]
    side: Side
    shot: Delivery | None
    frame: int = 1


def _read(regime: Shuffleboard, scenario: Scenario) -> _Setup:
    fields = Fields(scenario, _KEYS)
    setup = _read_position(regime, fields)
    if fields.raw("match") is not None:
        return setup._replace(frame=_read_match(regime, fields, setup).frame)
    return setup


def starting_state(regime: Shuffleboard, scenario: Scenario) -> State:
    """Return the state of a match that stands as a scenario says. Its shot is not played."""
    fields = Fields(scenario, _KEYS)
    return _read_match(regime, fields, _read_position(regime, fields))


def _read_match(regime: Shuffleboard, fields: Fields, setup: _Setup) -> State:
    """Read the score, the hammer and the weights in hand. Left out, they are those of the fewest shots so far."""
    match = Fields({} if fields.raw("match") is None else fields.raw("match"), _MATCH_KEYS, "match")
    each, solo = regime.rules.weights_per_side, regime.rules.turns == "solo"
    placed = [[weight for weight in setup.weights if weight.side is side] for side in Side]
    red_left, blue_left = (each - len(weights) for weights in placed)
    if min(red_left, blue_left) < 0:
        message = phrase("Shuffleboard", "weights has more of one side than the {each} that a side has in a match")
        raise InputError(message.format(each=each), "weights")

    score = read_pair(match, "scores", _SCORE, (regime.players.red_head_start, regime.players.blue_head_start))
    red, blue = read_pair(match, "in_hand", Count(0, each), (red_left, blue_left))
    likely = setup.side.other if red == blue else Side.RED if red > blue else Side.BLUE
    hammer = Side(str(match.read("hammer", SIDE_CHOICE, likely.value)))
    last, first = (red, blue) if hammer is Side.RED else (blue, red)
    possible = (first if last == each else 0, last) if solo else (min(first, last), min(last, first + 1))
    if match.raw("in_hand") is None:
        first, last = possible
    in_hand = {hammer: last, hammer.other: first}
    if (first, last) != possible or not last or in_hand[Side.RED] > red_left or in_hand[Side.BLUE] > blue_left:
        message = phrase(
            "Shuffleboard",
            "match.in_hand is {red} for red and {blue} for blue, which cannot be. A side has {each} weights in all,"
            " they are shot in turn, and {hammer} must still have the last",
        ).format(red=in_hand[Side.RED], blue=in_hand[Side.BLUE], each=each, hammer=hammer.value)
        raise InputError(message, "match.in_hand")

    rows: list[Weight] = []
    for side, own in zip(Side, placed, strict=True):
        rows += (weight.updated(protected=weight.protected and regime.rules.protection) for weight in own)
        rows += [Weight(side=side, status=Status.CLEARED)] * (each - len(own) - in_hand[side])
        rows += [Weight(side=side, status=Status.IN_HAND)] * in_hand[side]
    turn = hammer.other if first and (solo or first == last) else hammer
    played = 2 * each - first - last
    frame, weights = int(match.read("frame", Count(1, 9999), 1)), without_dead(tuple(rows))
    return State(score=score, turn=turn, frame=frame, hammer=hammer, weights=weights, shots=played, played=played)


def _read_position(regime: Shuffleboard, fields: Fields) -> _Setup:
    given = [] if fields.raw("weights") is None else fields.raw("weights")
    if not isinstance(given, list | tuple):
        message = phrase("Shuffleboard", "weights is {value}, but must be a list of objects with a side, x and y")
        raise InputError(message.format(value=quoted(given)), "weights")
    geometry.check_count(len(given))
    along, across = geometry.position_ranges(regime)
    weights = []
    for index, raw in enumerate(given):
        weight = Fields(raw, _WEIGHT_KEYS, f"weights[{index}]")
        side, x, y = Side(str(weight.read("side", SIDE_CHOICE))), weight.number("x", along), weight.number("y", across)
        protected = bool(weight.read("protected", Switch(), False))
        weights.append(judge_resting(regime, Weight(side=side, x=x, y=y, protected=protected)))
    spots = [(weight.x, weight.y) for weight in weights]
    geometry.check_position(regime, spots)
    if fields.raw("shot") is None:
        return _Setup(tuple(weights), Side.RED, None)
    shot = Fields(fields.raw("shot"), ("side", *Delivery._fields), "shot")
    side = Side(str(shot.read("side", SIDE_CHOICE)))
    delivery = Delivery(
        shot.number("x", along),
        shot.number("y", across),
        shot.number("speed", geometry.SPEED_RANGE),
        shot.number("angle", geometry.ANGLE_RANGE, 0.0),
        shot.number("spin", geometry.SPIN_RANGE, 0.0),
    )
    geometry.check_shot(regime, delivery, "shot", spots)
    return _Setup(tuple(weights), side, delivery)


def _play(regime: Shuffleboard, setup: _Setup) -> tuple[tuple[Weight, ...], float]:
    """Return the weights after the shot and the referee's rulings, and the shot's duration."""
    if setup.shot is None:
        return setup.weights, 0.0
    trace = geometry.trace_delivery(regime.in_frame(setup.frame), setup.weights, setup.side, setup.shot, rate=1.0)
    return judge_shot(regime, setup.weights, setup.side, trace).ruled, trace.duration


def _weight_json(weight: Weight) -> dict[str, Any]:
    return {"side": weight.side.value, "x": weight.x, "y": weight.y} | ({"protected": True} if weight.protected else {})


def simulate(regime: Shuffleboard, scenario: Scenario) -> dict[str, Any]:
    """Play a scenario, and return the weights, the score and the duration as JSON data."""
    weights, duration = _play(regime, _read(regime, scenario))
    points = tally(regime, weights).points
    return {
        "weights": [_weight_json(w) | {"value": value_of(regime, w), "status": w.status.value} for w in weights],
        "score": {side.value: points[side.slot] for side in Side},
        "duration": duration,
    }


def set_up(regime: Shuffleboard, scenario: Scenario) -> tuple[PlaceBodies, Delivery | None]:
    """Return the command that places a scenario's weights in practice, and its shot if it has one."""
    weights, side, shot, _ = _read(regime, scenario)
    return PlaceBodies(tuple(PlacedBody(w.side, w.x, w.y, w.protected) for w in weights), side if shot else None), shot


def describe(position: Position, delivery: Delivery | None) -> dict[str, Any]:
    state = position.state
    scenario: dict[str, Any] = {"weights": [_weight_json(weight) for weight in state.resting]}
    if state.stage is Stage.SHOT and not (position.lineup.practice or state.lagging):
        scenario["match"] = {
            "scores": {side.value: state.score[side.slot] for side in Side},
            "hammer": state.hammer.value,
            "in_hand": {side.value: state.in_hand(side) for side in Side},
        }
        if position.regime.counts_frames:
            scenario["match"]["frame"] = state.frame
    if delivery:
        scenario["shot"] = {"side": (state.turn or Side.RED).value, **delivery._asdict()}
    return scenario


def example(regime: Shuffleboard) -> dict[str, Any]:
    """Return a scenario of a straight draw halfway to the left edge. It shows the plank's shape on any wax."""
    x, y = geometry.release_area(regime).default[0], regime.table.width / 4
    speed = geometry.speed_to_slide(regime, regime.table.length - regime.table.two_line - x)
    speed *= math.sqrt(min(1.0, FAST_WAX / regime.surface.friction))
    return {
        "shot": {
            "side": Side.RED.value,
            **Delivery(x, y, round(min(speed, geometry.SPEED_RANGE.high), 3), 0.0)._asdict(),
        }
    }


def measure(regime: Shuffleboard, scenario: Scenario) -> dict[str, DerivedValue]:
    """Play a scenario, and return the values that a sweep can plot, by name."""
    setup = _read(regime, scenario)
    if (shot := setup.shot) is None:
        raise InputError(phrase("Shuffleboard", "shot is missing. A sweep needs a shot to measure"), "shot")
    weights, duration = _play(regime, setup)
    end, points = weights[-1], tally(regime, weights).points
    dx, dy = end.x - shot.x, end.y - shot.y
    lead = points[setup.side.slot] - points[setup.side.other.slot]
    measures = {
        "drift": (phrase("Shuffleboard", "Drift"), dy * math.cos(shot.angle) - dx * math.sin(shot.angle), SIZE),
        "distance": (phrase("Shuffleboard", "Distance"), math.hypot(dx, dy), LENGTH),
        "duration": (phrase("Shuffleboard", "Time until all is still"), duration, TIME),
        "x": (phrase("Shuffleboard", "End point, along the plank"), end.x, LENGTH),
        "y": (phrase("Shuffleboard", "End point, across the plank"), end.y, SIZE),
        "value": (phrase("Shuffleboard", "Value of the shot"), value_of(regime, end), PLAIN),
        "lead": (phrase("Shuffleboard", "Shooter's points less the opponent's"), lead, PLAIN),
    }
    return {name: DerivedValue(label, Quantity(value, unit)) for name, (label, value, unit) in measures.items()}


SCENARIOS: Scenarios[Shuffleboard, State] = Scenarios(simulate, set_up, describe, example, measure)
