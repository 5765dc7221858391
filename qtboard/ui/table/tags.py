"""Positions a label beside each body so that it overlaps as little as possible. All lengths are in pixels."""

import functools
import math
from typing import NamedTuple

GAP = 1.5  # px between a piece and its tag
# Degrees from the side that is preferred, in order of preference.
_LABEL_ANGLES = (0, 180, 90, -90, 45, -45, 135, -135)


class LabelledDisc(NamedTuple):
    """A body's disc on screen and the size of its label. `width` is 0 if it has no label."""

    x: float
    y: float
    radius: float
    width: float
    height: float
    below: bool


_LabelBox = tuple[float, float, float, float]  # a centre, a half width and a half height


@functools.lru_cache(maxsize=4)  # the pieces lie still for hundreds of frames
def label_centres(discs: tuple[LabelledDisc, ...]) -> tuple[tuple[float, float], ...]:
    """Return a centre for each label, chosen to overlap the discs and the earlier labels least."""
    taken: list[_LabelBox] = []
    centres = []
    for disc in discs:
        box = (
            min(_candidate_boxes(disc), key=lambda box: _overlap_cost(box, disc, discs, taken)) if disc.width else None
        )
        centres.append(box[:2] if box else (disc.x, disc.y))
        taken += [box] if box else []
    return tuple(centres)


def _candidate_boxes(disc: LabelledDisc) -> list[_LabelBox]:
    across, up = disc.width / 2, disc.height / 2
    angles = (math.radians(turn + (90 if disc.below else -90)) for turn in _LABEL_ANGLES)
    reach = disc.radius + GAP
    return [
        (disc.x + (reach + across) * math.cos(angle), disc.y + (reach + up) * math.sin(angle), across, up)
        for angle in angles
    ]


def _overlap_cost(box: _LabelBox, own: LabelledDisc, discs: tuple[LabelledDisc, ...], taken: list[_LabelBox]) -> float:
    """Return the pixels by which a label overlaps other things, plus a little for being close to another disc."""
    x, y, across, up = box
    cost = 0.0
    for disc in discs:
        if disc is not own:
            clear = math.hypot(max(abs(disc.x - x) - across, 0), max(abs(disc.y - y) - up, 0)) - disc.radius
            cost += 2 * max(-clear, 0) + 0.1 * max(disc.radius - clear, 0)
    for other_x, other_y, other_across, other_up in taken:
        cost += max(min(across + other_across - abs(x - other_x), up + other_up - abs(y - other_y)), 0)
    return cost
