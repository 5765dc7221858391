"""The engine's lone puck, and what can be learnt from one."""

import numpy as np

from qtboard.analysis.fitting.findings import Parameter
from qtboard.analysis.fitting.slowing import Motion
from qtboard.arrays import Floats
from qtboard.dimensions import PRESSURE, Quantity
from qtboard.errors import InputError
from qtboard.games.air_hockey.geometry import rink_of
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.phrases import phrase
from qtboard.physics.rink.free import free_path

DRAG = Parameter("puck.drag", phrase("Fitting", "it needs more glides, or slower ones"), within=0.01, share=0.3)
RESTITUTION = Parameter("rails.restitution", phrase("Fitting", "it needs more rebounds from the rails"), within=0.05)
RAIL_FRICTION = Parameter(
    "rails.friction", phrase("Fitting", "it needs more glancing rebounds"), within=0.03, share=0.15
)
SPIN_DECAY = Parameter(
    "puck.spin_decay", phrase("Fitting", "it needs the angle of a spinning puck"), within=0.08, share=0.25
)

FAR = 1e3  # m


def check_floating(regime: AirHockey) -> None:
    """Raise InputError if the air pressure is too low to float the puck."""
    if not regime.gap:
        message = phrase("Fitting", "air.pressure is {value}, but must be above {least}, so that the puck floats")
        value, least = Quantity(regime.air.pressure, PRESSURE), Quantity(regime.floating_pressure, PRESSURE, 3)
        raise InputError(message.format(value=value, least=least), "air.pressure")


def motion_on_table(regime: AirHockey) -> Motion:
    """Return the function that simulates a lone puck on this regime's rink."""
    rink = rink_of(regime)
    return lambda launch, times: free_path(rink, launch, times)


def unbounded_motion(regime: AirHockey) -> Motion:
    """Return the function that simulates a lone puck with this regime's drag, but with no rails within reach."""
    rink = rink_of(regime)._replace(length=2 * FAR, half_width=FAR)
    shift: Floats = FAR * np.eye(6)[0]

    def motion(launch: Floats, times: Floats) -> Floats:
        return free_path(rink, launch + shift[:5], times) - shift

    return motion
