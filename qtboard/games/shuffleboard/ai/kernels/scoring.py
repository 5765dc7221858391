"""A compiled copy of the rules of shots and scoring, for many layouts at once. Tests compare it with the referee.

A layout is an array (weights, 2), with NaN for a weight that is gone. A set of weights is the bits of an integer.
"""

from typing import Any, TypeAlias

import numpy as np

from qtboard.core.arrays import Bools, Floats
from qtboard.games.shuffleboard.ai.kernels import kernel
from qtboard.physics.plank.model import Records

Rulebook: TypeAlias = Any  # a record of the dtype below

NO_WEIGHT = -1
TIER = 64.0  # m: more than any plank's length, so that a rank is one number
SLOTS = 63
BANDS = 4  # at most

RULEBOOK = np.dtype(
    [
        *[(name, "f8") for name in ("length", "radius", "tie_margin")],
        *[(name, "f8") for name in ("live_x", "hanger_x", "corner_y")],  # what a centre must be beyond
        ("band_x", "f8", (BANDS,)),  # from the deepest; infinite for one that the plank lacks
        ("band_values", "i8", (BANDS,)),
        ("extra_points", "i8", (2,)),  # red's and blue's, for each weight that is worth something
        *[(name, "i8") for name in ("hanger", "corner", "qualifier")],
        *[(name, "?") for name in ("cancel", "leading", "bank_required", "put_back_unbanked", "knock_offs")],
        ("blue", "i8"),  # the set of blue weights, with those yet to be shot
        ("protected_x", "f8", (SLOTS,)),  # a weight is protected for as long as it lies here
    ],
    align=True,
)


@kernel.inline
def _is_corner(book: Rulebook, x: float, y: float) -> bool:
    return bool((x > book.hanger_x) & (abs(y) > book.corner_y))


@kernel
def value_at(book: Rulebook, x: float, y: float) -> int:
    """Return the points that a weight in play at (x, y) is worth."""
    if x > book.hanger_x:
        return int(book.corner if _is_corner(book, x, y) else book.hanger)
    for band in range(BANDS):
        if x > book.band_x[band]:
            return int(book.band_values[band])
    return 0


@kernel.inline
def rank(book: Rulebook, layout: Floats, index: int) -> float:
    """Return a weight's scoring order as one number: its depth, raised by a tier if it is a corner or protected."""
    x, y = layout[index, 0], layout[index, 1]
    return float(2.0 * TIER if x == book.protected_x[index] else x + TIER * _is_corner(book, x, y))


@kernel.inline
def side_weights(book: Rulebook, blue: int) -> int:
    """Return the bit set of blue's weights if `blue` is 1, and of red's if it is 0."""
    return int(book.blue if blue else ~book.blue)


@kernel
def leading_weight(book: Rulebook, layout: Floats, among: int) -> int:
    """Return the highest-ranking weight in the bit set `among`, or NO_WEIGHT if none of them is in play."""
    best, best_rank = NO_WEIGHT, 0.0
    for index in range(len(layout)):
        if (among >> index & 1) & (layout[index, 0] > book.live_x):
            ranked = rank(book, layout, index)
            if ranked > best_rank:
                best, best_rank = index, ranked
    return best


@kernel.inline
def _uncancelled(book: Rulebook, layout: Floats) -> int:
    """Return the bit set of the weights that remain after tied opposing pairs cancel, if the rules say they do."""
    standing = unpaired = (1 << len(layout)) - 1
    while book.cancel:
        first = leading_weight(book, layout, unpaired)
        if first == NO_WEIGHT:
            break
        unpaired ^= 1 << first
        partner = leading_weight(book, layout, unpaired & ~side_weights(book, book.blue >> first & 1))
        if partner == NO_WEIGHT:
            break
        if rank(book, layout, first) - rank(book, layout, partner) <= book.tie_margin:
            unpaired ^= 1 << partner
            standing ^= 1 << first | 1 << partner
    return standing


@kernel
def score_layouts(books: Records, layouts: Floats, points: Records) -> None:
    book = books[0]
    for number in range(len(layouts)):
        layout = layouts[number]
        standing = _uncancelled(book, layout)
        for blue in range(2):
            own = side_weights(book, blue)
            rival = leading_weight(book, layout, standing & ~own) if book.leading else NO_WEIGHT
            bar = 0.0 if rival == NO_WEIGHT else rank(book, layout, rival) + book.tie_margin
            total = best = 0
            for index in range(len(layout)):
                x = layout[index, 0]
                if (standing & own) >> index & 1 and x > book.live_x and rank(book, layout, index) > bar:
                    value = value_at(book, x, layout[index, 1])
                    total, best = total + value + book.extra_points[blue] * (value > 0), max(best, value)
            points[number, blue] = total if best >= book.qualifier else 0


@kernel
def apply_rulings(books: Records, before: Floats, after: Floats, fallen: Bools, banked: Bools) -> None:
    """Remove fallen and dead weights from `after`, and put back what must be from `before` (one layout or one each)."""
    book, shot = books[0], before.shape[1]
    rivals = ~side_weights(book, book.blue >> shot & 1)
    for number in range(len(after)):
        found = number if len(before) > 1 else 0
        forbidden = False
        for index in range(0 if book.knock_offs else shot):
            forbidden |= fallen[number, index] & (rivals >> index & 1 == 1) & (before[found, index, 0] >= 0.0)
        unbanked = book.bank_required and not banked[number]
        put_back = forbidden or (unbanked and book.put_back_unbanked)
        for index in range(shot + 1):
            x, y, gone = after[number, index, 0], after[number, index, 1], fallen[number, index]
            if index == shot:
                gone |= forbidden or unbanked
            elif put_back:
                x, y, gone = before[found, index, 0], before[found, index, 1], False
            if gone or not x > book.live_x:
                x = y = np.nan
            after[number, index, 0], after[number, index, 1] = x, y
