"""Drawings as data, in metres, with y upwards on screen. The window decides what each material looks like."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase, Text

Point = tuple[float, float]


class Box(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    def contains(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def clamp(self, x: float, y: float) -> Point:
        return min(max(x, self.x0), self.x1), min(max(y, self.y0), self.y1)


class Material(Enum):
    MAPLE = auto()
    CRADLE = auto()
    GUTTER = auto()
    CUSHION = auto()
    INLAY = auto()  # lines and numerals in the plank
    FOUL = auto()  # the foul line in force, and warnings
    RINK = auto()
    RAIL = auto()
    SLOT = auto()  # a goal's opening
    PAINT = auto()  # lines on the rink
    AIR = auto()
    PUCK = auto()
    RED = auto()
    BLUE = auto()
    HIGHLIGHT = auto()  # what scores
    INK = auto()  # follows the theme; for drawings that are not on a table


@dataclass(frozen=True)
class Rectangle:
    box: Box
    material: Material
    rounding: float = 0.0
    opacity: float = 1.0


@dataclass(frozen=True)
class Polyline:
    """A line through points. A width of 0 is a hairline."""

    points: tuple[Point, ...]
    material: Material
    width: float = 0.0
    dashed: bool = False


@dataclass(frozen=True)
class Polygon:
    """A filled polygon."""

    points: tuple[Point, ...]
    material: Material
    opacity: float = 1.0


@dataclass(frozen=True)
class Circle:
    """A circle's outline, or a filled disc when the width is None."""

    x: float
    y: float
    radius: float
    material: Material
    width: float | None = None


@dataclass(frozen=True)
class Label:
    """Text centred on a point, with capitals `height` tall."""

    x: float
    y: float
    text: Text
    height: float
    material: Material


@dataclass(frozen=True)
class DotGrid:
    """A square grid of dots, centred in the box."""

    box: Box
    pitch: float
    diameter: float


@dataclass(frozen=True, eq=False)
class HeightMap:
    """Shading by height. `heights` is (rows from y0 to y1, columns from x0 to x1)."""

    box: Box
    heights: Floats


Shape = Rectangle | Polyline | Polygon | Circle | Label | DotGrid | HeightMap


@dataclass(frozen=True)
class Drawing:
    """Shapes from back to front, at one scale in x and y. The caption states any exaggeration."""

    bounds: Box
    shapes: tuple[Shape, ...]
    caption: Phrase | None = None
    links: tuple[tuple[Point, float], ...] = ()  # places that can be clicked, each with its time in the match


@dataclass(frozen=True)
class Table:
    """A table seen from above. A long one also names its two ends, which get views of their own."""

    drawing: Drawing
    ends: tuple[Box, Box] | None = None  # the shooter's end, the scoring end
