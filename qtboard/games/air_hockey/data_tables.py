"""Air hockey's part of a recording for research: each contact's impulse, and the table of shots."""

from collections.abc import Sequence

import numpy as np

from qtboard.core.arrays import Rows
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.state import State
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.shots import Shot, shots_of
from qtboard.match.events import Event, Mark
from qtboard.match.transition import Transition

_SHOT_COLUMNS = [
    ("time", float),
    ("side", object),
    ("speed", float),
    ("on_target", bool),
    ("banks", int),
    ("goal", bool),
]


def impulse(rally: Transition[AirHockey, State], event: Event) -> float:
    """Return (1 + e) times the reduced mass and the closing speed. A rail's mass is infinite."""
    regime, rink = rally.start.regime, rink_of(rally.start.regime)
    gain = 1 + rink.rail_restitution if event.mark is Mark.WALL else (1 + rink.mallet_restitution) * rink.puck_share
    return gain * regime.puck.mass * float(event.values["speed"])


def shot_table(transitions: Sequence[Transition[AirHockey, State]]) -> Rows:
    """Return each sending of the puck across the centreline, and whether it scored. An unknown speed is NaN."""
    shots = shots_of(transitions[0].end.regime, [event for transition in transitions for event in transition.events])
    return np.array([_row(shot) for shot in shots], _SHOT_COLUMNS)


def _row(shot: Shot) -> tuple[object, ...]:
    banks = shot.crossing.values.get("banks", shot.bank)
    return shot.crossing.time, str(shot.side), shot.speed or np.nan, shot.on_target, banks, shot.scored
