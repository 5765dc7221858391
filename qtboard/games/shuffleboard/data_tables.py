"""Shuffleboard's part of a recording for research: each contact's impulse, and the table of shots."""

from collections.abc import Sequence

import numpy as np

from qtboard.core.arrays import Rows
from qtboard.games.shuffleboard.rules.scoring import value_of
from qtboard.games.shuffleboard.rules.state import Stage, State
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.events import Event, Mark
from qtboard.match.transition import Transition

_SHOT_COLUMNS = [
    ("time", float),
    ("side", object),
    ("frame", int),
    ("body", int),
    *((name, float) for name in (*Delivery._fields, "meant_speed", "meant_angle", "end_x", "end_y")),
    ("status", object),
    ("value", int),
]


def impulse(shot: Transition[Shuffleboard, State], event: Event) -> float:
    """Return (1 + e) times the reduced mass and the closing speed. A cushion's mass is infinite."""
    regime, weights = shot.start.regime, shot.start.state.weights
    restitution = regime.cushions.restitution if event.mark is Mark.WALL else regime.weights.restitution
    reduced_mass = 1 / sum(1 / regime.mass_of(weights[row].side) for row in event.bodies)
    return (1 + restitution) * reduced_mass * float(event.values["speed"])


def shot_table(transitions: Sequence[Transition[Shuffleboard, State]]) -> Rows:
    return np.array([_row(each) for each in transitions if isinstance(each.command, Shoot)], _SHOT_COLUMNS)


def _row(shot: Transition[Shuffleboard, State]) -> tuple[object, ...]:
    assert isinstance(shot.command, Shoot)
    release, meant = next(event for event in shot.events if event.mark is Mark.START), shot.command.delivery
    row = release.bodies[0]
    weight = next((state for _, state in shot.states if state.stage is Stage.STILL), shot.end.state).weights[row]
    made = (release.values[name] for name in Delivery._fields)
    result = weight.x, weight.y, weight.status.value, value_of(shot.start.regime, weight)
    return release.time, weight.side.value, shot.start.state.frame, row, *made, meant.speed, meant.angle, *result
