"""Air hockey's part of a recording for research: each contact's impulse, and the table of shots."""

from collections.abc import Sequence

import numpy as np

from qtboard.core.arrays import Rows
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.state import State
from qtboard.games.air_hockey.settings import AirHockey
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
    """Return each sending of the puck across the centreline, and whether its side scored before the next."""
    rows: list[tuple[object, ...]] = []
    shooter = None
    for event in (event for transition in transitions for event in transition.events):
        if event.code == "shot":
            shooter = event.side
            rows.append(
                (event.time, str(shooter), *(event.values[key] for key in ("speed", "on_target", "banks")), False)
            )
        elif event.mark is Mark.GOAL and event.side is shooter:
            rows[-1] = (*rows[-1][:-1], True)
        elif event.mark is Mark.START:
            shooter = None
    return np.array(rows, _SHOT_COLUMNS)
