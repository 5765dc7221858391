"""The engine's lone weight, and what can be learnt from one."""

import math

import numpy as np

from qtboard.analysis.fitting.findings import Parameter
from qtboard.analysis.fitting.slowing import Motion
from qtboard.arrays import Floats
from qtboard.games.shuffleboard.board import plank_of
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.phrases import phrase
from qtboard.physics.plank import Plank, trace_shot

FRICTION = Parameter("surface.friction", phrase("Fitting", "it needs more slides, or longer ones"), share=0.25)
_BOTH_SIDES = phrase("Fitting", "it needs more long, slow shots down both sides")
CROWN = Parameter("surface.crown", _BOTH_SIDES, within=3e-4)
LEAN = Parameter("surface.lean", _BOTH_SIDES, within=5e-4)
SWAY = Parameter("surface.sway", phrase("Fitting", "it needs more slides that cover both halves"), within=3e-3)
WARP = Parameter("surface.warp", phrase("Fitting", "it needs more slides that run from end to end"), within=1e-3)

MAGNIFIED = 3.0  # times the plank's size, so that no trial shot falls off


def motion_on_table(regime: Shuffleboard) -> Motion:
    """Return the function that simulates a lone weight on this plank.

    Without cushions it never falls off, since a track may be slightly out of place.
    """
    plank = plank_of(regime)
    return _motion(plank, 0.0) if regime.cushions.fitted else unbounded_motion(regime)


def unbounded_motion(regime: Shuffleboard) -> Motion:
    """Return the function that simulates a lone weight on this surface, extended past its edges, with no cushions."""
    plank = plank_of(regime)
    larger = plank._replace(
        length=plank.length * MAGNIFIED,
        width=plank.width * MAGNIFIED,
        crown=plank.crown * MAGNIFIED**2,
        sway=plank.sway * MAGNIFIED**2,
        lean=plank.lean * MAGNIFIED,
        warp=plank.warp * MAGNIFIED**2,
        cushion_start=0.0,
        cushion_end=0.0,
    )
    return _motion(larger, (larger.length - plank.length) / 2)


def _motion(plank: Plank, shift: float) -> Motion:
    side = plank.width / 2 - (plank.radius if plank.cushion_start < plank.cushion_end else 0.0)

    def motion(launch: Floats, times: Floats) -> Floats:
        x, y, vx, vy, spin = launch
        shot = x + shift, min(max(y, -side), side), math.hypot(vx, vy), math.atan2(vy, vx), spin
        slide = trace_shot(plank, (), shot)
        states = np.column_stack([np.interp(times, slide.times, column) for column in slide.states[:, 0].T])
        states[:, 0] -= shift
        return states

    return motion
