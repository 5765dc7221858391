"""The compiled rollout policy: aims shots from an aim table, and picks the simple shots that finish a rollout."""

import math
from typing import Any, TypeAlias

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.kernels import kernel
from qtboard.games.shuffleboard.ai.kernels.scoring import NO_WEIGHT, Rulebook, leading_weight, rank, side_weights
from qtboard.physics.plank.model import Records

# Records of the dtypes below.
AimTable: TypeAlias = Any
Policy: TypeAlias = Any
Aim = tuple[float, float, float]

MAX_ROUTES, DEPTHS, LANES = 7, 8, 7
OVERRUNS = np.array([0.0, 0.05, 0.2, 0.6, 2.0])  # plank lengths that a weight would slide beyond its target
LEADS = 128  # steps of depth in a policy's tables
DRAW_LANES = 4  # lanes tried for a draw
GOLDEN = (math.sqrt(5.0) - 1.0) / 2.0

AIM_TABLE = np.dtype(
    [
        *[(name, "f8") for name in ("release_x", "near_x", "far_x", "reach", "braking", "fastest", "rebound")],
        ("routes", "i8"),
        ("release_y", "f8", (MAX_ROUTES,)),
        ("banks", "i8", (MAX_ROUTES,)),  # cushions that it meets
        ("spin", "f8", (MAX_ROUTES,)),
        # How far aside the line of aim is at the target's depth, how far the speed would slide on level wax, and
        # how far the target is outside what the route can reach.
        ("aims", "f8", (MAX_ROUTES, len(OVERRUNS), DEPTHS, LANES, 3)),
    ],
    align=True,
)

POLICY = np.dtype(
    [
        *[(name, "f8") for name in ("speed", "aim")],  # the hand error
        *[(name, "f8") for name in ("carry", "spare")],  # a knock-off overruns by carry × the way to the end + spare
        # By the depth of the weight to beat, in equal steps along the plank:
        ("draw_x", "f8", (LEADS,)),  # where to draw to
        ("outdraws", "u1", (LEADS,)),  # whether a last shot does better to draw than to knock it off
    ],
    align=True,
)


@kernel.inline
def _cell(place: float, nodes: int) -> tuple[int, float]:
    """Return the grid cell for a fractional index, and the fraction within that cell."""
    cell = min(max(int(place), 0), nodes - 2)
    return cell, place - cell


@kernel
def _interpolate_aim(book: Rulebook, table: AimTable, route: int, x: float, y: float, overrun: float) -> Aim:
    """Return the slope of aim and the speed that take a weight to (x, y), and how far out of reach that point is."""
    share, power = overrun / book.length, 0
    while power < len(OVERRUNS) - 2 and share > OVERRUNS[power + 1]:
        power += 1
    harder = (share - OVERRUNS[power]) / (OVERRUNS[power + 1] - OVERRUNS[power])
    depth, deeper = _cell((x - table.near_x) / (table.far_x - table.near_x) * (DEPTHS - 1), DEPTHS)
    lane, wider = _cell((y / table.reach + 1.0) * 0.5 * (LANES - 1), LANES)
    offset = slide = outside = 0.0
    for corner in range(8):
        i, j, k = corner & 1, corner >> 1 & 1, corner >> 2
        part = (harder if i else 1.0 - harder) * (deeper if j else 1.0 - deeper) * (wider if k else 1.0 - wider)
        offset += part * table.aims[route, power + i, depth + j, lane + k, 0]
        slide += part * table.aims[route, power + i, depth + j, lane + k, 1]
        outside += part * table.aims[route, power + i, depth + j, lane + k, 2]
    speed = math.sqrt(2.0 * table.braking * max(slide, 0.0))
    return offset / max(x - table.release_x, book.radius), min(speed, table.fastest), max(outside, 0.0)


@kernel.inline
def _clearance(table: AimTable, layout: Floats, route: int, x: float, y: float, slope: float, end: float) -> float:
    """Return how close the route passes to any weight short of `end`.

    The path is taken as straight between cushions, and then as the parabola that bends it to (x, y).
    """
    from_x, from_y, least = table.release_x, table.release_y[route], math.inf
    for banks_left in range(table.banks[route], -1, -1):
        wall = math.copysign(table.reach, slope)
        to_x = min(from_x + (wall - from_y) / slope, end) if banks_left else end
        bend = 0.0 if banks_left else (y - from_y - slope * (x - from_x)) / max(x - from_x, 1e-3) ** 2
        for index in range(len(layout)):
            at = layout[index, 0]
            if from_x <= at < to_x and at != x:
                least = min(least, abs(layout[index, 1] - from_y - (at - from_x) * (slope + bend * (at - from_x))))
        from_x, from_y, slope = to_x, wall, -table.rebound * slope
    return least


@kernel
def _aim_shot(
    book: Rulebook,
    table: AimTable,
    layout: Floats,
    x: float,
    y: float,
    overrun: float,
    pick: float,
    shot: Floats,
    best: float,
) -> float:
    """Try the routes to (x, y), starting from the one that `pick` selects, until one is clear of other weights.

    Write into `shot` any route with more clearance than `best`, and return the best clearance.
    """
    for turn in range(table.routes):
        route = (int(pick * table.routes) + turn) % table.routes
        slope, speed, outside = _interpolate_aim(book, table, route, x, y, overrun)
        room = _clearance(table, layout, route, x, y, slope, x if overrun > 0.0 else x + 4.0 * book.radius)
        room = min(room, 4.0 * book.radius) - 6.0 * outside
        if room > best:
            best = room
            shot[0], shot[1], shot[2] = table.release_x, table.release_y[route], speed
            shot[3], shot[4] = math.atan(slope), table.spin[route]
        if best > 3.0 * book.radius:
            break
    return best


@kernel
def aim_shots(books: Records, tables: Records, layouts: Floats, targets: Floats, shots: Floats) -> None:
    """Fill in a shot for each target, into one layout or one each.

    A target is its x and y, the overrun, and a number in [0, 1) that selects a route.
    """
    for number in range(len(targets)):
        target, layout = targets[number], layouts[number if len(layouts) > 1 else 0]
        _aim_shot(books[0], tables[0], layout, target[0], target[1], target[2], target[3], shots[number], -math.inf)


@kernel.inline
def _policy_shot(
    book: Rulebook, table: AimTable, policy: Policy, layout: Floats, last: bool, pick: float, shot: Floats
) -> None:
    """Fill in the policy's shot into one layout, without hand error. `last` is True for the frame's last shot."""
    own = side_weights(book, book.blue >> len(layout) & 1)
    rival, mate = leading_weight(book, layout, ~own), leading_weight(book, layout, own)
    lead, best = 0, -math.inf
    if rival != NO_WEIGHT:
        x, y = layout[rival, 0], layout[rival, 1]
        lead = min(int(x / book.length * LEADS), LEADS - 1) if book.leading else 0
        behind = mate == NO_WEIGHT or not book.leading or rank(book, layout, rival) > rank(book, layout, mate)
        if behind and book.knock_offs and not (last and policy.outdraws[lead]):
            _aim_shot(book, table, layout, x, y, policy.carry * (book.length - x) + policy.spare, pick, shot, best)
            return
    lane = pick * table.routes
    for _ in range(DRAW_LANES):
        lane = (lane + GOLDEN) % 1.0
        y = (1.5 * lane - 0.75) * table.reach
        best = _aim_shot(book, table, layout, policy.draw_x[lead], y, 0.0, pick, shot, best)
        if best > 3.0 * book.radius:
            return


@kernel
def policy_shots(
    books: Records, tables: Records, policies: Records, layouts: Floats, last: bool, noise: Floats, shots: Floats
) -> None:
    """Fill in the next shot into each layout: knock off the leader when behind, and otherwise draw to a clear lane.

    A row of `noise` is the errors of speed and aim in standard deviations, and a number in [0, 1) that selects a route.
    """
    policy = policies[0]
    for number in range(len(layouts)):
        shot = shots[number]
        _policy_shot(books[0], tables[0], policy, layouts[number], last, noise[number, 2], shot)
        shot[2] *= 1.0 + policy.speed * noise[number, 0]
        shot[3] += policy.aim * noise[number, 1]
