"""Draws a table and its bodies from above as an RGB array, without Qt, so that it works in any process."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.games import game_of
from qtboard.match.bots import AirHockeyState, ShuffleboardState
from qtboard.match.drawing import Circle, Material, Polyline, Rectangle, Shape
from qtboard.match.players import Side
from qtboard.settings.schema import Regime

Pixels = NDArray[np.uint8]

PIXELS = 240_000  # about, whatever the table's shape
BLOCK = 16  # px; video encoders want both sides to be multiples of it
_COLOURS = {
    Material.MAPLE: (230, 196, 140),
    Material.CRADLE: (91, 48, 24),
    Material.GUTTER: (29, 38, 36),
    Material.CUSHION: (31, 107, 76),
    Material.INLAY: (58, 36, 18),
    Material.FOUL: (200, 55, 45),
    Material.RINK: (238, 243, 248),
    Material.RAIL: (180, 186, 194),
    Material.SLOT: (11, 12, 14),
    Material.PAINT: (61, 90, 128),
    Material.PUCK: (242, 183, 5),
    Material.RED: (214, 47, 47),
    Material.BLUE: (31, 102, 214),
}


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array"):
        message = phrase("Bots", "render_mode is {value}, but must be rgb_array or None")
        raise InputError(message.format(value=quoted(mode)), "render_mode")
    return mode


def render(state: ShuffleboardState | AirHockeyState) -> Pixels:
    """Return a (height, width, 3) picture of a state, with x to the right and y upwards."""
    regime, picture = state.regime, _table(state.regime).copy()
    if isinstance(state, ShuffleboardState):
        discs = [(weight.x, weight.y, regime.radius, weight.side) for weight in state.weights]
    else:
        mallets = zip((state.mallet, state.opponent), (state.side, Side(state.side).other), strict=True)
        discs = [(mallet.x, mallet.y, regime.mallet.diameter / 2, side) for mallet, side in mallets]
        discs.append((state.puck.x, state.puck.y, regime.radius, "puck"))
    for x, y, radius, name in discs:
        _draw(picture, regime, Circle(x, y, radius, Material[name.upper()]))
    return picture


@functools.lru_cache(4)
def _grid(regime: Regime) -> tuple[Floats, Floats, float]:
    """Return the x of each column and the y of each row, shaped to broadcast, and the size of a pixel."""
    box = game_of(regime).table(regime).drawing.bounds
    size = math.sqrt((box.x1 - box.x0) * (box.y1 - box.y0) / PIXELS)

    def centres(low: float, high: float) -> Floats:
        count = BLOCK * math.ceil((high - low) / size / BLOCK)
        return (low + high) / 2 + size * (np.arange(count) - (count - 1) / 2)

    return centres(box.x0, box.x1)[np.newaxis], centres(box.y0, box.y1)[::-1, np.newaxis], size


@functools.lru_cache(4)
def _table(regime: Regime) -> Pixels:
    x, y, _ = _grid(regime)
    picture = np.zeros((y.size, x.size, 3), np.uint8)
    for shape in game_of(regime).table(regime).drawing.shapes:
        _draw(picture, regime, shape)
    return picture


def _draw(picture: Pixels, regime: Regime, shape: Shape) -> None:
    """Draw a rectangle, a circle or a line along an axis. Lettering, air holes and shading are left out."""
    x, y, size = _grid(regime)
    match shape:
        case Rectangle(box):
            inside = (box.x0 <= x) & (x <= box.x1) & (box.y0 <= y) & (y <= box.y1)
        case Polyline(points, _, width):
            (x0, y0), (x1, y1), half = np.min(points, axis=0), np.max(points, axis=0), max(width, size) / 2
            inside = (x0 - half <= x) & (x <= x1 + half) & (y0 - half <= y) & (y <= y1 + half)
        case Circle(centre_x, centre_y, radius, _, width):
            squares, half = (x - centre_x) ** 2 + (y - centre_y) ** 2, 0.0 if width is None else max(width, size) / 2
            inside = (squares <= (radius + half) ** 2) & (squares >= ((radius - half) ** 2 if half else 0.0))
        case _:
            return
    picture[inside] = _COLOURS[shape.material]
