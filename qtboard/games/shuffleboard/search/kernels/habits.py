"""Lines up shots from a chart, and plays the plain, habitual shots with which a search finishes a frame."""

import math
from typing import Any, TypeAlias

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.search.kernels import entry, kernel, small
from qtboard.games.shuffleboard.search.kernels.judging import NOBODY, Book, front, rank, team
from qtboard.physics.plank.world import Records

# Records of the dtypes below.
Chart: TypeAlias = Any
Habit: TypeAlias = Any
Aim = tuple[float, float, float]

MOST_ROUTES, DEPTHS, LANES = 7, 8, 7
OVERRUNS = np.array([0.0, 0.05, 0.2, 0.6, 2.0])  # plank lengths that a weight would slide beyond its target
LEADS = 128
LOOKS = 4  # at lanes for a draw
GOLDEN = (math.sqrt(5.0) - 1.0) / 2.0

CHART = np.dtype(
    [
        *[(name, "f8") for name in ("release_x", "near_x", "far_x", "reach", "braking", "fastest")],
        ("routes", "i8"),
        ("release_y", "f8", (MOST_ROUTES,)),
        ("cushion", "f8", (MOST_ROUTES,)),  # the sign of its y, or 0 for a straight route
        # How far aside the line of aim is at the target's depth, how far the speed would slide on level wax, and
        # how far the target is outside what the route can reach.
        ("aims", "f8", (MOST_ROUTES, len(OVERRUNS), DEPTHS, LANES, 3)),
    ],
    align=True,
)

HABIT = np.dtype(
    [
        *[(name, "f8") for name in ("speed", "aim")],  # the hand
        *[(name, "f8") for name in ("carry", "spare")],  # a knock-off overruns by carry × the way to the end + spare
        # By the depth of the weight to beat, in equal steps along the plank:
        ("draw_x", "f8", (LEADS,)),  # where to draw to
        ("outdraws", "u1", (LEADS,)),  # whether a last shot does better to draw than to knock it off
    ],
    align=True,
)


@small
def _cell(place: float, nodes: int) -> tuple[int, float]:
    cell = min(max(int(place), 0), nodes - 2)
    return cell, place - cell


@kernel
def _look_up(book: Book, chart: Chart, route: int, x: float, y: float, overrun: float) -> Aim:
    """Return the slope of aim and the speed that take a weight to (x, y), and how far out of reach that is."""
    share, power = overrun / book.length, 0
    while power < len(OVERRUNS) - 2 and share > OVERRUNS[power + 1]:
        power += 1
    harder = (share - OVERRUNS[power]) / (OVERRUNS[power + 1] - OVERRUNS[power])
    depth, deeper = _cell((x - chart.near_x) / (chart.far_x - chart.near_x) * (DEPTHS - 1), DEPTHS)
    lane, wider = _cell((y / chart.reach + 1.0) * 0.5 * (LANES - 1), LANES)
    aside = slide = outside = 0.0
    for corner in range(8):
        i, j, k = corner & 1, corner >> 1 & 1, corner >> 2
        part = (harder if i else 1.0 - harder) * (deeper if j else 1.0 - deeper) * (wider if k else 1.0 - wider)
        aside += part * chart.aims[route, power + i, depth + j, lane + k, 0]
        slide += part * chart.aims[route, power + i, depth + j, lane + k, 1]
        outside += part * chart.aims[route, power + i, depth + j, lane + k, 2]
    speed = math.sqrt(2.0 * chart.braking * max(slide, 0.0))
    return aside / max(x - chart.release_x, book.radius), min(speed, chart.fastest), max(outside, 0.0)


@small
def _clearance(chart: Chart, layout: Floats, route: int, x: float, y: float, slope: float, end: float) -> float:
    """Return how near the route passes to a weight that lies short of `end`, taking its legs to be straight."""
    start_x, start_y, turn_x = chart.release_x, chart.release_y[route], chart.release_x
    if chart.cushion[route] * slope > 0.0:
        turn_x += (chart.cushion[route] * chart.reach - start_y) / slope
    onward = (y - start_y - slope * (turn_x - start_x)) / max(x - turn_x, 1e-6)
    least = math.inf
    for index in range(len(layout)):
        at = layout[index, 0]
        if at < end and at != x:
            passing = start_y + slope * (at - start_x) if at < turn_x else y + onward * (at - x)
            least = min(least, abs(layout[index, 1] - passing))
    return least


@kernel
def _line_up(
    book: Book, chart: Chart, layout: Floats, x: float, y: float, overrun: float, pick: float, shot: Floats, best: float
) -> float:
    """Try the routes from the one that `pick` names until one is clear. Take any that is clearer than `best`."""
    for turn in range(chart.routes):
        route = (int(pick * chart.routes) + turn) % chart.routes
        slope, speed, outside = _look_up(book, chart, route, x, y, overrun)
        room = _clearance(chart, layout, route, x, y, slope, x if overrun > 0.0 else x + 4.0 * book.radius)
        room = min(room, 4.0 * book.radius) - 6.0 * outside
        if room > best:
            best = room
            shot[0], shot[1], shot[2] = chart.release_x, chart.release_y[route], speed
            shot[3], shot[4] = math.atan(slope), 0.0
        if best > 3.0 * book.radius:
            break
    return best


@entry
def line_up(books: Records, charts: Records, layout: Floats, wishes: Floats, shots: Floats) -> None:
    """Fill in a shot for each wish: x and y of a target, the overrun, and a number below 1 that picks a route."""
    for number in range(len(wishes)):
        wish = wishes[number]
        _line_up(books[0], charts[0], layout, wish[0], wish[1], wish[2], wish[3], shots[number], -math.inf)


@small
def _choose(book: Book, chart: Chart, habit: Habit, layout: Floats, last: bool, pick: float, shot: Floats) -> None:
    own = team(book, book.blue >> len(layout) & 1)
    rival, mate = front(book, layout, ~own), front(book, layout, own)
    lead, best = 0, -math.inf
    if rival != NOBODY:
        x, y = layout[rival, 0], layout[rival, 1]
        lead = min(int(x / book.length * LEADS), LEADS - 1) if book.leading else 0
        behind = mate == NOBODY or not book.leading or rank(book, layout, rival) > rank(book, layout, mate)
        if behind and book.knock_offs and not (last and habit.outdraws[lead]):
            _line_up(book, chart, layout, x, y, habit.carry * (book.length - x) + habit.spare, pick, shot, best)
            return
    lane = pick * chart.routes
    for _ in range(LOOKS):
        lane = (lane + GOLDEN) % 1.0
        y = (1.5 * lane - 0.75) * chart.reach
        best = _line_up(book, chart, layout, habit.draw_x[lead], y, 0.0, pick, shot, best)
        if best > 3.0 * book.radius:
            return


@entry
def reply(
    books: Records, charts: Records, habits: Records, layouts: Floats, last: bool, luck: Floats, shots: Floats
) -> None:
    """Fill in the next shot into each layout: knock off the leader when behind, and otherwise draw to a clear lane.

    A row of `luck` is the errors of speed and aim in standard deviations, and a number below 1 that picks a route.
    """
    habit = habits[0]
    for number in range(len(layouts)):
        shot = shots[number]
        _choose(books[0], charts[0], habit, layouts[number], last, luck[number, 2], shot)
        shot[2] *= 1.0 + habit.speed * luck[number, 0]
        shot[3] += habit.aim * luck[number, 1]
