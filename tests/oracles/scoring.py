"""The rules of scoring, read word for word. Lengths are exact numbers of micrometres, and nothing is sorted by rank.

A weight is (side, x, y, protected), with the side 0 for red and 1 for blue.
"""

from fractions import Fraction

INCH = 25_400
R = Fraction(23125, 10000) * INCH / 2
TOLERANCE = 500


def knock_off_value(x, foul_line=72 * INCH, length=248 * INCH):
    """Return None for a weight that is not in play."""
    if not x - R > foul_line:
        return None
    if x + R > length:
        return 4
    if x - R > length - 6 * INCH:
        return 3
    if x - R > length - 12 * INCH:
        return 2
    return 1


def knock_off(weights, value=knock_off_value):
    """Each weight that leads every opposing weight in play by more than the tolerance scores its value."""
    live = [(side, x, protected) for side, x, _, protected in weights if value(x) is not None]
    score = [0, 0]
    for side, x, protected in live:
        if all(
            not other_protected and (protected or x - other_x > TOLERANCE)
            for other_side, other_x, other_protected in live
            if other_side != side
        ):
            score[side] += value(x)
    return tuple(score)


def corner(weights, length=140 * INCH, width=20 * INCH):
    def is_corner(rock):
        return rock[1] + R > length and abs(rock[2]) + R > width / 2

    def value(rock):
        if rock[1] + R > length:
            return 5 if is_corner(rock) else 4
        return sum(rock[1] - R > length - line * INCH for line in (24, 12, 6))

    live = [rock for rock in weights if rock[1] - R > length / 2]
    by_depth = sorted(live, key=lambda rock: -rock[1])
    order = [rock for rock in by_depth if is_corner(rock)] + [rock for rock in by_depth if not is_corner(rock)]
    paired = set()
    for front, rock in enumerate(order):
        for behind in range(front + 1, len(order)):
            other = order[behind]
            free = front not in paired and behind not in paired
            alike = is_corner(rock) == is_corner(other) and abs(rock[1] - other[1]) <= TOLERANCE
            if free and alike and other[0] != rock[0]:
                paired |= {front, behind}
    rest = [rock for place, rock in enumerate(order) if place not in paired]
    score = [0, 0]
    for rock in rest:
        if rock[0] != rest[0][0]:
            break
        score[rock[0]] += value(rock)
    return tuple(score)


def horse_collar(weights, length=248 * INCH, width=20 * INCH):
    """Return what one side's turn gives."""
    values = []
    for _, x, y, _ in weights:
        value = knock_off_value(x, length - 72 * INCH)
        if value == 4:
            value = 26 if abs(y) + R > width / 2 else 13
        values.append(value or 0)
    return sum(values) if any(value >= 3 for value in values) else 0


def european_value(x, length=248 * INCH):
    """Four zones worth 1 to 4 beyond the long foul line, and a hanger worth 5."""
    if not x - R > length - 72 * INCH:
        return None
    return 5 if x + R > length else 1 + sum(x - R > length - line * INCH for line in (18, 12, 6))


def baseball_winner(rounds):
    """Return the winning side and the rounds played, given each round's (red, blue) points, or None if it goes on."""
    for played in range(9, len(rounds) + 1):
        red, blue = (sum(points) for points in zip(*rounds[:played], strict=True))
        if red != blue:
            return int(blue > red), played
    return None
