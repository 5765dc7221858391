"""A second solver for the free puck on the standard table. It shares no code and no closed form with the engine.

It integrates the equations of motion by RK4, in steps no longer than the way to the nearest wall, and finds each
contact by bisection.
"""

import math

LENGTH, HALF_WIDTH, HALF_MOUTH = 93 * 0.0254, 22 * 0.0254, 6 * 0.0254
RADIUS, MASS, GRAVITY = 1.625 * 0.0254, 0.045359237, 9.80665
RIM_DRAG = 0.5 * (1.225 * 288.15 / 293.15) * 1.28 * (3.25 * 0.25 * 0.0254**2) / MASS
CARRYING = MASS * GRAVITY / (math.pi * RADIUS**2)
STOP = 0.02


def losses(pressure):
    """Return (linear drag, sliding deceleration). The gap goes as the sixth root of the spare pressure."""
    if pressure <= CARRYING:
        return 0.0, 0.25 * GRAVITY
    return 0.2344 * ((400 - CARRYING) / (pressure - CARRYING)) ** (1 / 6), 0.0


def _rk4(speed, time, linear, sliding):
    def slowing(v):
        return -sliding - linear * v - RIM_DRAG * v * v

    v2 = speed + time / 2 * slowing(speed)
    v3 = speed + time / 2 * slowing(v2)
    v4 = speed + time * slowing(v3)
    change = slowing(speed) + 2 * slowing(v2) + 2 * slowing(v3) + slowing(v4)
    return time / 6 * (speed + 2 * v2 + 2 * v3 + v4), speed + time / 6 * change


def _nearest_wall(x, y):
    """Return the puck's clearance from the rails and posts, and the normal there."""
    across = HALF_WIDTH - abs(y)
    dx = x if x < LENGTH / 2 else x - LENGTH
    dy = -math.copysign(max(0.0, HALF_MOUTH - abs(y)), y)
    end = math.hypot(dx, dy)
    if across <= end:
        return across - RADIUS, 0.0, -math.copysign(1.0, y)
    return end - RADIUS, dx / end, dy / end


def _is_over(x, y, speed):
    return speed < STOP or not 0 <= x <= LENGTH or _nearest_wall(x, y)[0] < 0


def solve(pressure, x, y, speed, angle, spin, until=math.inf):
    """Return (outcome, duration, x, y)."""
    drags, now = losses(pressure), 0.0
    while speed >= STOP:
        ux, uy = math.cos(angle), math.sin(angle)
        time = min(0.05, max(_nearest_wall(x, y)[0], 2e-4) / speed, until - now, speed / 5)
        way, later = _rk4(speed, time, *drags)
        over = _is_over(x + ux * way, y + uy * way, later)
        if over:
            early, late = 0.0, time
            for _ in range(32):
                time = (early + late) / 2
                way, later = _rk4(speed, time, *drags)
                early, late = (early, time) if _is_over(x + ux * way, y + uy * way, later) else (time, late)
            time = early
            way, later = _rk4(speed, time, *drags)
        x, y, speed, spin, now = x + ux * way, y + uy * way, later, spin * math.exp(-0.4 * time), now + time
        if not over:
            if now >= until - 1e-12:
                return "moving", until, x, y
            continue
        if min(x, LENGTH - x) < 1e-9:
            return "goal_near" if x < 1 else "goal_far", now, x, y
        if speed < STOP + 1e-9:
            break
        _, nx, ny = _nearest_wall(x, y)
        normal, along = speed * (ux * nx + uy * ny), speed * (uy * nx - ux * ny)
        if -normal > 15:
            return "off_table", now, x, y
        slip = along - RADIUS * spin
        drag = -math.copysign(min(-0.16 * normal, abs(slip) / 3), slip)
        normal, along, spin = -0.79 * normal, along + drag, spin - 2 * drag / RADIUS
        speed, angle = math.hypot(normal, along), math.atan2(ny, nx) + math.atan2(along, normal)
    return "rest", now, x, y
