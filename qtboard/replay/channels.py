"""The quantities that can be plotted or exported for each body. All are in SI units, so that slopes are too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from qtboard.core.arrays import Floats, Floats32
from qtboard.core.phrases import Phrase, phrase
from qtboard.match.display import Body
from qtboard.match.transition import SPIN, VX, VY, X, Y

MIN_INTERVAL = 1e-3  # s; over less, a change of speed is mostly rounding or an impact

# From times, samples (times, bodies, COLUMNS) and a Body for each row, to values (times, bodies).
Measure = Callable[[Floats, Floats32, Sequence[Body]], Floats32]


class Total(Enum):
    """How a quantity is combined over several bodies."""

    SUM = auto()
    CENTRE_OF_MASS = auto()


@dataclass(frozen=True)
class Channel:
    key: str
    label: Phrase
    unit: str
    slope_unit: str
    measure: Measure
    total: Total | None = None
    of_mallets: bool = False  # a hand drives a mallet, so only its motion is of interest


def _column(column: int) -> Measure:
    return lambda times, samples, bodies: samples[..., column]


def _masses(bodies: Sequence[Body]) -> Floats32:
    return np.array([body.mass for body in bodies], np.float32)


def _momentum(column: int) -> Measure:
    return lambda times, samples, bodies: _masses(bodies) * samples[..., column]


def _speed(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return np.hypot(samples[..., VX], samples[..., VY])


def _acceleration(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    """The rate of change of speed up to the next sample, or from the last one where an impact or a stop follows."""
    speed, intervals = _speed(times, samples, bodies), np.diff(times)[:, np.newaxis]
    rates = np.diff(speed, axis=0) / np.where(intervals > MIN_INTERVAL, intervals, np.nan)
    rates[(speed[:-1] > 0) & (speed[1:] == 0)] = np.nan
    padded = np.pad(rates, ((1, 1), (0, 0)), constant_values=np.nan)
    return np.where(np.isnan(padded[1:]), padded[:-1], padded[1:]).astype(np.float32)[: len(times)]


def _sliding_energy(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return (_masses(bodies) * _speed(times, samples, bodies) ** 2 / 2).astype(np.float32)


def _spinning_energy(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    """Each body is a uniform disc, whose moment of inertia is m R² / 2."""
    rim_speed = np.array([body.radius for body in bodies], np.float32) * samples[..., SPIN]
    return (_masses(bodies) * rim_speed**2 / 4).astype(np.float32)


def kinetic_energy(times: Floats, samples: Floats32, bodies: Sequence[Body]) -> Floats32:
    return _sliding_energy(times, samples, bodies) + _spinning_energy(times, samples, bodies)


_CENTRE = Total.CENTRE_OF_MASS
_ALL = (
    Channel("speed", phrase("Channels", "Speed"), "m/s", "m/s²", _speed, of_mallets=True),
    Channel("spin", phrase("Channels", "Spin"), "rad/s", "rad/s²", _column(SPIN)),
    Channel("vx", phrase("Channels", "Velocity along"), "m/s", "m/s²", _column(VX), _CENTRE, of_mallets=True),
    Channel("vy", phrase("Channels", "Velocity across"), "m/s", "m/s²", _column(VY), _CENTRE, of_mallets=True),
    Channel("x", phrase("Channels", "Position along"), "m", "m/s", _column(X), _CENTRE, of_mallets=True),
    Channel("y", phrase("Channels", "Position across"), "m", "m/s", _column(Y), _CENTRE, of_mallets=True),
    Channel("acceleration", phrase("Channels", "Acceleration on the path"), "m/s²", "m/s³", _acceleration),
    Channel("px", phrase("Channels", "Momentum along"), "kg·m/s", "N", _momentum(VX), Total.SUM),
    Channel("py", phrase("Channels", "Momentum across"), "kg·m/s", "N", _momentum(VY), Total.SUM),
    Channel("energy", phrase("Channels", "Energy"), "J", "W", kinetic_energy, Total.SUM),
    Channel("sliding_energy", phrase("Channels", "Sliding energy"), "J", "W", _sliding_energy, Total.SUM),
    Channel("spinning_energy", phrase("Channels", "Spinning energy"), "J", "W", _spinning_energy, Total.SUM),
)
CHANNELS = {channel.key: channel for channel in _ALL}
# What `qtboard replay export --plots` writes.
EXPORTED_CHANNELS = tuple(CHANNELS[key] for key in ("speed", "spin", "vx", "vy", "energy"))
