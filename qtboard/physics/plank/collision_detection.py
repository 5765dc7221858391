"""Collision detection: finds the first body that a weight touches along its segment, however slight the graze."""

import math

from qtboard.physics.plank.model import CUSHION, NO_BODY, RESTING, TOUCHING, Body, World, kernel
from qtboard.physics.plank.trajectory import motion_at

MIN_CLOSING_SPEED = 1e-11  # m/s: closing more slowly than this is rounding error
SKIN = 0.1 * TOUCHING  # m of penetration allowed in an advance, so that touching bodies still make progress


@kernel.inline
def separation(body: Body, other: Body, dx: float, dy: float) -> tuple[float, float, float]:
    """Return the gap from `other` to a weight at (dx, dy) from its centre, and the unit normal towards the weight."""
    dx -= min(max(dx, -other.half_x), other.half_x)
    dy -= min(max(dy, -other.half_y), other.half_y)
    distance = math.sqrt(dx * dx + dy * dy)
    scale = 1.0 / max(distance, TOUCHING)
    return distance - body.radius - other.radius, dx * scale, dy * scale


@kernel.inline
def _time_to_close(gap: float, speed: float, acceleration: float) -> float:
    """Return the first positive root of gap + speed·t + acceleration·t²/2, for a positive gap."""
    discriminant = speed * speed - 2.0 * acceleration * gap
    if discriminant < 0.0 or (speed >= 0.0 and acceleration >= 0.0):
        return math.inf
    root = math.sqrt(discriminant)
    return 2.0 * gap / (root - speed) if speed < 0.0 else -(speed + root) / acceleration


@kernel
def time_of_impact(body: Body, other: Body, time: float, until: float) -> float:
    """Return the first time up to `until` at which two bodies touch while approaching, or infinity.

    This is conservative advancement. Bodies are convex, so the gap is never less than the gap to the present tangent.
    Each advance goes as far as a lower bound on that stays positive: it cannot skip a contact, and it converges on one
    as Newton's method does.
    """
    jerk_x, jerk_y = body.jerk_x + other.jerk_x, body.jerk_y + other.jerk_y
    window = until - time
    while time <= until:
        x, y, vx, vy, ax, ay = motion_at(body, time)
        ox, oy, ovx, ovy, oax, oay = motion_at(other, time)
        gap, nx, ny = separation(body, other, x - ox, y - oy)
        speed = (vx - ovx) * nx + (vy - ovy) * ny
        if gap < 0.5 * TOUCHING and speed < -MIN_CLOSING_SPEED:
            # A path that is tangent to a cushion's end comes within TOUCHING while still closing, but never enters.
            squared = vx * vx + vy * vy
            depth = 0.5 * body.radius * speed * speed - gap * squared  # at its deepest, times `squared`
            if other.state != CUSHION or nx == 0.0 or depth > 0.1 * SKIN * squared:
                return time
        least = (ax - oax) * nx + (ay - oay) * ny - (abs(nx) * jerk_x + abs(ny) * jerk_y) * window * (1.0 / 3.0)
        advance = min(_time_to_close(max(gap, SKIN), speed, least), window)
        if not time < time + advance < until:
            break
        time += advance
        window = min(4.0 * advance, until - time)
    return math.inf


@kernel.inline
def bounds_overlap(body: Body, other: Body) -> bool:
    """Return True if the bounding boxes of two bodies' segments overlap (the broad phase)."""
    along = (other.low_x <= body.high_x) & (body.low_x <= other.high_x)
    return bool(along & (other.low_y <= body.high_y) & (body.low_y <= other.high_y))


@kernel.inline
def _passes_wide(body: Body, other: Body, clearance: float) -> bool:
    """Return True if `other` is a resting weight outside the strip that `body` sweeps during its segment."""
    offset = body.chord_x * (other.y - body.path_y[0]) - body.chord_y * (other.x - body.path_x[0])
    return other.state == RESTING and bool(abs(offset) > clearance)


@kernel
def detect_collision(world: World, body: Body, ignored: int) -> None:
    """Set a weight's next event: its first collision with a body not in the bit set `ignored`, or its segment's end."""
    body.event_time, body.partner = body.end, NO_BODY
    chord = math.sqrt(body.chord_x * body.chord_x + body.chord_y * body.chord_y)
    clearance = body.bulge + chord * (2.0 * body.radius + TOUCHING)
    for index in range(world.count):
        other = world.bodies[index]
        if bounds_overlap(body, other) and not ignored >> index & 1 and not _passes_wide(body, other, clearance):
            time = time_of_impact(body, other, world.now, min(body.event_time, other.end))
            if time < body.event_time:
                body.event_time, body.partner = time, index
