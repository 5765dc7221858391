"""Units of measure: constants in SI, and the dimensions that say how each kind of quantity is typed and shown."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

GRAVITY = 9.80665  # m/s²
INCH = 0.0254  # m
FOOT = 12 * INCH
POUND = 0.45359237  # kg
OUNCE = POUND / 16
CFM = FOOT**3 / 60  # m³/s


class Unit(NamedTuple):
    symbol: str
    size: float  # in SI


@dataclass(frozen=True, eq=False)
class Dimension:
    """A kind of quantity, such as length, with its SI unit and its metric and imperial display units."""

    si: str
    metric: Unit
    imperial: Unit
    spellings: Mapping[str, float]  # the size in SI of each unit that can be typed, in lower case and without spaces


@dataclass(frozen=True)
class Quantity:
    """An SI value with its dimension, so that a Formatter can show it in the user's units."""

    value: float
    dimension: Dimension
    digits: int = 5  # significant


def _dimension(si: str, metric: str, imperial: str, units: Mapping[str, float]) -> Dimension:
    spellings = {spelling: size for names, size in units.items() for spelling in names.split()}
    shown = (Unit(symbol, spellings[symbol.lower()] if symbol else 1.0) for symbol in (metric, imperial))
    return Dimension(si, next(shown), next(shown), spellings)


_LENGTHS = {
    "m metre metres meter meters": 1.0,
    "cm centimetre centimetres centimeter centimeters": 1e-2,
    "mm millimetre millimetres millimeter millimeters": 1e-3,
    "µm μm um micron microns": 1e-6,
    "in inch inches \" ″ ” ''": INCH,
    "ft foot feet ' ′ ’": FOOT,
    "thou mil": INCH / 1000,
}
_SPEEDS = {"m/s": 1.0, "cm/s": 1e-2, "mm/s": 1e-3, "km/h kph": 1 / 3.6, "ft/s": FOOT, "in/s": INCH, "mph": 0.44704}
_ANGLES = {"rad radian radians": 1.0, "mrad": 1e-3, "° deg degree degrees": math.pi / 180}
_PRESSURES = {"pa pascal": 1.0, "hpa mbar": 100.0, "kpa": 1e3, "bar": 1e5, "psi": 6894.757, "inh2o inwc": 249.089}
_MASSES = {"kg": 1.0, "g gram grams": 1e-3, "oz ounce ounces": OUNCE, "lb lbs pound pounds": POUND}

PLAIN = _dimension("", "", "", {"%": 0.01})
SHARE = _dimension("", "%", "%", {"%": 0.01})
LENGTH = _dimension("m", "m", "in", _LENGTHS)
SIZE = _dimension("m", "mm", "in", _LENGTHS)
ROUGH_LENGTH = _dimension("m", "cm", "in", _LENGTHS)  # as a person judges it by eye
MARGIN = _dimension("m", "mm", "mm", _LENGTHS)
FILM = _dimension("m", "µm", "µm", _LENGTHS)
SPEED = _dimension("m/s", "m/s", "m/s", _SPEEDS)
ANGLE = _dimension("rad", "°", "°", _ANGLES)
SPIN = _dimension("rad/s", "rad/s", "rad/s", {"rad/s": 1.0, "rpm": math.tau / 60, "°/s deg/s": math.pi / 180})
TIME = _dimension("s", "s", "s", {"s sec secs second seconds": 1.0, "ms": 1e-3, "min minute minutes": 60.0})
DELAY = _dimension("s", "ms", "ms", TIME.spellings)
RATE = _dimension("/s", "/s", "/s", {"/s 1/s": 1.0})
PRESSURE = _dimension("Pa", "Pa", "Pa", _PRESSURES)
MASS = _dimension("kg", "g", "oz", _MASSES)
FLOW = _dimension("m³/s", "m³/h", "CFM", {"m³/s m3/s": 1.0, "m³/h m3/h": 1 / 3600, "l/s": 1e-3, "cfm": CFM})
