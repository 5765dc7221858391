"""Trajectories: between events each weight follows one segment, which is a polynomial in time."""

import math

from qtboard.physics.plank.model import FALLEN, NO_BODY, RESTING, SLIDING, TOUCHING, Body, World, kernel

Axis = tuple[float, float, float, float]  # distance covered, final velocity, first and final acceleration


@kernel.inline
def _fit_quintic(path: Body, span: float, x: float, v: float, axis: Axis) -> tuple[float, float, float, float, float]:
    """Fill `path` with a quintic for one axis. Return its four inner Bézier points, less x, and a jerk bound."""
    distance, v_end, a, a_end = axis
    rate = 1.0 / span
    miss_x = (distance * rate - v) * rate - 0.5 * a
    miss_v = (v_end - v) * rate - a
    miss_a = a_end - a
    third = 10.0 * miss_x - 4.0 * miss_v + 0.5 * miss_a
    fourth = 7.0 * miss_v - 15.0 * miss_x - miss_a
    fifth = 6.0 * miss_x - 3.0 * miss_v + 0.5 * miss_a
    path[0], path[1], path[2] = x, v, 0.5 * a
    path[3], path[4], path[5] = third * rate, fourth * rate * rate, fifth * rate * rate * rate
    part = 0.2 * span
    return (
        part * v,
        part * (2.0 * v + 1.25 * part * a),
        distance - part * (2.0 * v_end - 1.25 * part * a_end),
        distance - part * v_end,
        (6.0 * abs(third) + 24.0 * abs(fourth) + 60.0 * abs(fifth)) * rate,
    )


@kernel
def set_segment(
    body: Body, now: float, span: float, along: Axis, across: Axis, turn: tuple[float, float, float]
) -> None:
    """Start a segment at the body's state, with its bounds. `turn` is the final spin, and its first and final rate."""
    body.state, body.start, body.end = SLIDING, now, now + span
    x1, x2, x3, x4, body.jerk_x = _fit_quintic(body.path_x, span, body.x, body.vx, along)
    y1, y2, y3, y4, body.jerk_y = _fit_quintic(body.path_y, span, body.y, body.vy, across)

    # A Bézier curve stays inside the hull of its points.
    dx, dy, margin = along[0], across[0], body.radius + TOUCHING
    body.low_x = body.x + min(0.0, x1, x2, x3, x4, dx) - margin
    body.high_x = body.x + max(0.0, x1, x2, x3, x4, dx) + margin
    body.low_y = body.y + min(0.0, y1, y2, y3, y4, dy) - margin
    body.high_y = body.y + max(0.0, y1, y2, y3, y4, dy) + margin
    body.chord_x, body.chord_y = dx, dy
    body.bulge = max(abs(dx * y1 - dy * x1), abs(dx * y2 - dy * x2), abs(dx * y3 - dy * x3), abs(dx * y4 - dy * x4))

    spin_end, rate, rate_end = turn
    mean = (spin_end - body.spin) / span
    path = body.path_spin
    path[0], path[1] = body.spin, rate
    path[2], path[3] = (3.0 * mean - 2.0 * rate - rate_end) / span, (rate + rate_end - 2.0 * mean) / (span * span)


@kernel.inline
def _evaluate(path: Body, t: float) -> tuple[float, float, float]:
    square = t * t
    return (
        path[0] + t * path[1] + square * (path[2] + t * path[3] + square * (path[4] + t * path[5])),
        path[1] + 2.0 * t * path[2] + square * (3.0 * path[3] + 4.0 * t * path[4] + 5.0 * square * path[5]),
        2.0 * path[2] + 6.0 * t * path[3] + square * (12.0 * path[4] + 20.0 * t * path[5]),
    )


@kernel.inline
def motion_at(body: Body, time: float) -> tuple[float, float, float, float, float, float]:
    """Return a body's (x, y, vx, vy, ax, ay) at a time within its segment."""
    if body.state != SLIDING:
        return body.x, body.y, 0.0, 0.0, 0.0, 0.0
    x, vx, ax = _evaluate(body.path_x, time - body.start)
    y, vy, ay = _evaluate(body.path_y, time - body.start)
    return x, y, vx, vy, ax, ay


@kernel.inline
def advance(body: Body, time: float) -> None:
    """Set a sliding weight's position, velocity and spin to their values at `time`. Its segment is unchanged."""
    body.x, body.y, body.vx, body.vy, _, _ = motion_at(body, time)
    t, path = time - body.start, body.path_spin
    body.spin = path[0] + t * (path[1] + t * (path[2] + t * path[3]))


@kernel
def advance_all(world: World) -> None:
    """Advance to `world.now` every sliding weight that the current event has not changed yet."""
    for index in range(world.weights):
        body = world.bodies[index]
        if body.state == SLIDING and not world.changed >> index & 1:
            advance(body, world.now)


@kernel.inline
def come_to_rest(body: Body) -> None:
    body.state, body.partner, body.event_time, body.end = RESTING, NO_BODY, math.inf, math.inf
    body.vx = body.vy = body.spin = body.jerk_x = body.jerk_y = 0.0
    body.low_x, body.high_x = body.x - body.radius, body.x + body.radius
    body.low_y, body.high_y = body.y - body.radius, body.y + body.radius


@kernel.inline
def mark_fallen(body: Body) -> None:
    """Mark a weight as fallen, so that nothing can hit it. It keeps the position and velocity that it fell with."""
    body.state, body.event_time, body.low_x, body.pressed = FALLEN, math.inf, math.inf, False
