"""The quantities that can be plotted or exported for each body: speed, spin, velocity and energy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from qtboard.core import units
from qtboard.core.arrays import Floats32
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import Dimension
from qtboard.match.display import Body
from qtboard.match.transition import SPIN, VX, VY

Measure = Callable[[Floats32, Sequence[Body]], Floats32]


@dataclass(frozen=True)
class Channel:
    key: str
    label: Phrase
    dimension: Dimension
    measure: Measure  # from samples (times, bodies, COLUMNS) and a Body for each row, to (times, bodies) in SI


def _column(column: int) -> Measure:
    return lambda samples, bodies: samples[..., column]


def _speed(samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return np.hypot(samples[..., VX], samples[..., VY])


def _energy(samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    """Kinetic energy of sliding and of spin. Each body is a uniform disc, whose moment of inertia is m R² / 2."""
    mass = np.array([body.mass for body in bodies], np.float32)
    rim_speed = np.array([body.radius for body in bodies], np.float32) * samples[..., SPIN]
    return (mass * (_speed(samples, bodies) ** 2 / 2 + rim_speed**2 / 4)).astype(np.float32)


CHANNELS = (
    Channel("speed", phrase("Channels", "Speed"), units.SPEED, _speed),
    Channel("spin", phrase("Channels", "Spin"), units.SPIN, _column(SPIN)),
    Channel("vx", phrase("Channels", "Velocity along"), units.SPEED, _column(VX)),
    Channel("vy", phrase("Channels", "Velocity across"), units.SPEED, _column(VY)),
    Channel("energy", phrase("Channels", "Energy"), units.ENERGY, _energy),
)
