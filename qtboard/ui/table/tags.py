"""Finds room beside each piece for a tag, in pixels."""

import functools
import math
from typing import NamedTuple

GAP = 1.5  # px between a piece and its tag
# Degrees from the side that is preferred, in order of preference.
_TURNS = (0, 180, 90, -90, 45, -45, 135, -135)


class Tagged(NamedTuple):
    """A disc, and the size of its tag, which is 0 if it has none."""

    x: float
    y: float
    radius: float
    width: float
    height: float
    below: bool


_Room = tuple[float, float, float, float]  # a centre, a half width and a half height


@functools.lru_cache(maxsize=4)  # the pieces lie still for hundreds of frames
def tag_centres(pieces: tuple[Tagged, ...]) -> tuple[tuple[float, float], ...]:
    """Put each tag where it covers least of the pieces and of the tags before it, and is nearest to its own piece."""
    taken: list[_Room] = []
    centres = []
    for piece in pieces:
        room = min(_rooms(piece), key=lambda room: _fault(room, piece, pieces, taken)) if piece.width else None
        centres.append(room[:2] if room else (piece.x, piece.y))
        taken += [room] if room else []
    return tuple(centres)


def _rooms(piece: Tagged) -> list[_Room]:
    across, up = piece.width / 2, piece.height / 2
    angles = (math.radians(turn + (90 if piece.below else -90)) for turn in _TURNS)
    reach = piece.radius + GAP
    return [
        (piece.x + (reach + across) * math.cos(angle), piece.y + (reach + up) * math.sin(angle), across, up)
        for angle in angles
    ]


def _fault(room: _Room, own: Tagged, pieces: tuple[Tagged, ...], taken: list[_Room]) -> float:
    """Return the pixels by which a tag cuts into other things, and a little more if it is close to another piece."""
    x, y, across, up = room
    fault = 0.0
    for piece in pieces:
        if piece is not own:
            clear = math.hypot(max(abs(piece.x - x) - across, 0), max(abs(piece.y - y) - up, 0)) - piece.radius
            fault += 2 * max(-clear, 0) + 0.1 * max(piece.radius - clear, 0)
    for other_x, other_y, other_across, other_up in taken:
        fault += max(min(across + other_across - abs(x - other_x), up + other_up - abs(y - other_y)), 0)
    return fault
