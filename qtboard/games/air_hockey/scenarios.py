"""Air hockey scenarios (one puck, no mallets): reading, simulating and measuring them."""

import math
from typing import Any

import numpy as np

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.core.units import ANGLE, FILM, LENGTH, MARGIN, SPEED, SPIN, TIME, Quantity
from qtboard.games.air_hockey.rally import Motion
from qtboard.games.air_hockey.rules.geometry import mallet_area, rink_of, x_from_goal
from qtboard.games.air_hockey.rules.state import Position
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody, Scenario
from qtboard.match.players import Side, read_pair
from qtboard.match.reports import DerivedValue
from qtboard.physics.rink.free_puck import free_path, free_run
from qtboard.physics.rink.model import EventKind
from qtboard.settings.values import Count, Fields, Number

MAX_OVERLAP = 1e-6  # m by which a puck may be into a rail
LAUNCH_RANGES = {
    "speed": Number(0.0, 100.0, SPEED),
    "angle": Number(-1000.0, 1000.0, ANGLE),
    "spin": Number(-10_000.0, 10_000.0, SPIN),
}
_KEYS = ("puck", "until", "match")
_UNTIL = Number(0.0, 1e6, TIME)
LONGEST_RUN = 3600.0  # s, unless a scenario says otherwise: a puck with no drag may never stop
_PATH_POINTS = 2001
_OUTCOMES = {
    EventKind.NOTHING: "moving",
    EventKind.REST: "rest",
    EventKind.GOAL_NEAR: "goal_near",
    EventKind.GOAL_FAR: "goal_far",
    EventKind.OFF_TABLE: "off_table",
}


def simulate(regime: AirHockey, scenario: Scenario) -> dict[str, Any]:
    """Play a scenario, and return the outcome, the puck's final position, the duration and the air gap as JSON data."""
    puck, until = _read(regime, scenario)
    result = free_run(rink_of(regime), _initial_state(puck), until)
    return {
        "outcome": _OUTCOMES[result.outcome],
        "puck": {"x": result.x, "y": result.y},
        "duration": result.duration,
        "air_gap": regime.gap,
    }


def set_up(regime: AirHockey, scenario: Scenario) -> tuple[PlaceBodies, Delivery | None]:
    """Return the command that places a scenario's puck in practice, and its launch if it moves."""
    puck, _ = _read(regime, scenario)
    return PlaceBodies((PlacedBody(None, puck.x, puck.y),)), puck if puck.speed or puck.spin else None


def practice_position(position: Position, shot: Delivery | None) -> tuple[PlaceBodies, Delivery | None]:
    """Return a checkpoint's puck, mallets and launch, turned by half a turn if the players have changed ends."""
    regime, facing = position.regime, position.state.facing(Side.RED)
    puck = _read(regime, describe(position, shot))[0]
    x, y = x_from_goal(regime, facing, puck.x), puck.y * facing
    bodies = [PlacedBody(None, x, y)]
    for side, mallet in zip(Side, Motion(position.motion).mallets, strict=True):
        place = x_from_goal(regime, facing, float(mallet["x"])), float(mallet["y"]) * facing
        bodies.append(PlacedBody(side, *mallet_area(regime, position.state.facing(side) * facing).clamp(*place)))
    angle = puck.angle if facing > 0 else math.remainder(puck.angle + math.pi, math.tau)
    return PlaceBodies(tuple(bodies)), puck._replace(x=x, y=y, angle=angle) if puck.speed or puck.spin else None


def describe(position: Position, shot: Delivery | None) -> dict[str, Any]:
    if shot is None:
        x, y, vx, vy, spin, _ = Motion(position.motion).bodies()[0].tolist()
        shot = Delivery(x, y, math.hypot(vx, vy), math.atan2(vy, vx), spin)
    return {"puck": shot._asdict()}


def example(regime: AirHockey) -> dict[str, Any]:
    """Return a scenario of a gentle push at a slant, which banks about the table until the puck stops."""
    return {"puck": Delivery(regime.table.length / 4, 0.0, 2.0, 1.2)._asdict()}


def measure(regime: AirHockey, scenario: Scenario) -> dict[str, DerivedValue]:
    """Play a scenario, and return the values that a sweep can plot, by name."""
    puck, until = _read(regime, scenario)
    result = free_run(rink_of(regime), _initial_state(puck), until)
    times = np.linspace(0.0, result.duration, _PATH_POINTS)
    path = free_path(rink_of(regime), _initial_state(puck), times)
    speeds = np.hypot(path[:, 2], path[:, 3])
    distance = float(np.trapezoid(speeds, times))
    return {
        "glide_time": DerivedValue(phrase("AirHockey", "Glide time"), Quantity(result.duration, TIME)),
        "distance": DerivedValue(phrase("AirHockey", "Distance travelled"), Quantity(distance, LENGTH)),
        "x": DerivedValue(phrase("AirHockey", "Final x"), Quantity(result.x, LENGTH)),
        "y": DerivedValue(phrase("AirHockey", "Final y"), Quantity(result.y, LENGTH)),
        "air_gap": DerivedValue(phrase("AirHockey", "Air gap"), Quantity(regime.gap, FILM)),
    }


def check_position(regime: AirHockey, x: float, y: float) -> None:
    """Raise InputError if a puck at (x, y) is off the table or overlaps a rail or a post."""
    table = regime.table
    Number(0.0, table.length, LENGTH).read(x, "puck.x")
    Number(-table.width / 2, table.width / 2, LENGTH).read(y, "puck.y")
    to_end = math.hypot(min(x, table.length - x), max(0.0, table.goal_width / 2 - abs(y)))
    for key, value, room in (("puck.y", y, table.width / 2 - abs(y)), ("puck.x", x, to_end)):
        if room < regime.radius - MAX_OVERLAP:
            message = phrase(
                "AirHockey",
                "{key} is {value}, which puts the puck {depth} into a rail. Its centre must be {radius} from every"
                " rail and post",
            )
            depth, radius = Quantity(regime.radius - room, MARGIN, 3), Quantity(regime.radius, LENGTH)
            raise InputError(message.format(key=key, value=Quantity(value, LENGTH, 7), depth=depth, radius=radius), key)


def starting_point(regime: AirHockey, scenario: Scenario) -> tuple[Delivery, tuple[int, int]]:
    """Return the puck and the score of a match that stands as a scenario says."""
    return _read(regime, scenario)[0], _read_score(regime, Fields(scenario, _KEYS))


def _read_score(regime: AirHockey, fields: Fields) -> tuple[int, int]:
    match = Fields({} if fields.raw("match") is None else fields.raw("match"), ("scores",), "match")
    return read_pair(match, "scores", Count(0, regime.rules.target - 1), (0, 0))


def _read(regime: AirHockey, scenario: Scenario) -> tuple[Delivery, float]:
    fields = Fields(scenario, _KEYS)
    _read_score(regime, fields)
    if fields.raw("puck") is None:
        raise InputError(phrase("AirHockey", "puck is missing. It must be an object with at least x and y"), "puck")
    puck = Fields(fields.raw("puck"), Delivery._fields, "puck")
    x = puck.number("x", Number(0.0, regime.table.length, LENGTH))
    y = puck.number("y", Number(-regime.table.width / 2, regime.table.width / 2, LENGTH))
    check_position(regime, x, y)
    launch = (puck.number(key, kind, 0.0) for key, kind in LAUNCH_RANGES.items())
    return Delivery(x, y, *launch), fields.number("until", _UNTIL, LONGEST_RUN)


def _initial_state(puck: Delivery) -> tuple[float, ...]:
    return puck.x, puck.y, puck.speed * math.cos(puck.angle), puck.speed * math.sin(puck.angle), puck.spin
