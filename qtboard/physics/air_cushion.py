"""The air cushion under a puck: the height at which the puck floats, and its drag. Pressures are gauge pressures."""

import math

from qtboard.core.units import GRAVITY

_STANDARD_TEMPERATURE = 288.15  # K
_ROOM_TEMPERATURE = 293.15  # K
_SUTHERLAND_TEMPERATURE = 113.0  # K

DENSITY = 1.225 * _STANDARD_TEMPERATURE / _ROOM_TEMPERATURE  # kg/m³
VISCOSITY = (
    1.7894e-5
    * (_ROOM_TEMPERATURE / _STANDARD_TEMPERATURE) ** 1.5
    * (_STANDARD_TEMPERATURE + _SUTHERLAND_TEMPERATURE)
    / (_ROOM_TEMPERATURE + _SUTHERLAND_TEMPERATURE)
)  # Pa·s
REFERENCE_PRESSURE = 400.0  # Pa: the blower pressure at which a puck's drag is stated


def float_pressure(mass: float, radius: float) -> float:
    """Return the mean air pressure that supports the puck's weight. The blower must exceed it to lift the puck."""
    return mass * GRAVITY / (math.pi * radius**2)


def hole_flow(pressure_drop: float, hole_diameter: float, discharge: float) -> float:
    """Return the volume of air that flows through one hole, in m³/s."""
    area = math.pi * hole_diameter**2 / 4
    return discharge * area * math.sqrt(2 * max(pressure_drop, 0.0) / DENSITY)


def film_gap(
    pressure: float, mass: float, radius: float, hole_diameter: float, hole_pitch: float, discharge: float
) -> float:
    """Return the height at which the puck floats, by Reynolds' thin-film equation. It is 0 if the puck lies flat."""
    carrying = float_pressure(mass, radius)
    feed = hole_flow(pressure - carrying, hole_diameter, discharge) / hole_pitch**2
    return math.cbrt(1.5 * VISCOSITY * feed * radius**2 / carrying)


def film_drag(reference_drag: float, reference_gap: float, gap: float) -> float:
    """Return the linear drag rate λ in 1/s, which grows as the film thins. Without a film there is none."""
    return reference_drag * reference_gap / gap if gap > 0 else 0.0


def rim_drag(coefficient: float, diameter: float, thickness: float, mass: float) -> float:
    """Return the square drag rate κ in 1/m, from the air that the rim pushes aside."""
    return 0.5 * DENSITY * coefficient * diameter * thickness / mass
