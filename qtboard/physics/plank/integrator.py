"""The integrator for one sliding weight: adaptive Runge–Kutta (Dormand–Prince) steps, then a closed-form stop."""

import math

import numpy as np

from qtboard.physics.plank.friction import CELLS
from qtboard.physics.plank.model import Body, World, kernel
from qtboard.physics.plank.trajectory import come_to_rest, set_segment

STOP_SPEED = 1e-9  # m/s, of the centre or the rim
FIRST_STEP_SHARE = 0.4  # of the time left until the weight stops
MAX_STEP_SHARE = 0.85  # the motion is not smooth at the stop, so no step may reach it
MAX_TRIES = 30

# The 5(4) pair of Dormand and Prince (1980). The last row is the fifth-order result.
TABLEAU = np.array(
    [
        [0, 0, 0, 0, 0, 0],
        [1 / 5, 0, 0, 0, 0, 0],
        [3 / 40, 9 / 40, 0, 0, 0, 0],
        [44 / 45, -56 / 15, 32 / 9, 0, 0, 0],
        [19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729, 0, 0],
        [9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656, 0],
        [35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84],
    ]
)
ERROR_WEIGHTS = np.array([71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40])

State = tuple[float, float, float, float, float]  # x, y, vx, vy, spin; or their rates


@kernel.inline
def slope_acceleration(world: World, x: float, y: float) -> tuple[float, float]:
    """Return the acceleration (ax, ay) that gravity gives a weight on the plank's slope at (x, y)."""
    return world.pull_x + world.pull_xx * x + world.pull_xy * y, world.pull_y + world.pull_xy * x + world.pull_yy * y


@kernel.inline
def damping(world: World, speed: float, spin: float) -> tuple[float, float]:
    """Return the rates, in 1/s, at which friction reduces a moving weight's velocity and its spin."""
    if spin == 0.0:
        return world.braking / speed, 0.0
    scale = 1.0 / (speed + world.radius * abs(spin))
    place = CELLS * speed * scale
    cell = int(place) if place < CELLS else CELLS - 1
    t, table = place - cell, world.friction
    force = table[cell, 0, 0] + t * table[cell, 0, 1] + t * t * (table[cell, 0, 2] + t * table[cell, 0, 3])
    torque = table[cell, 1, 0] + t * table[cell, 1, 1] + t * t * (table[cell, 1, 2] + t * table[cell, 1, 3])
    return world.braking * scale * force, 2.0 * world.braking * scale * torque


@kernel.inline
def _add_stages(world: World, shares: Body, count: int, span: float, state: State) -> State:
    """Return `state` plus the first `count` Runge–Kutta stages, weighted by `shares` and the step length `span`."""
    x, y, vx, vy, spin = state
    k = world.stages
    for stage in range(count):
        part = span * shares[stage]
        x += part * k[stage, 0]
        y += part * k[stage, 1]
        vx += part * k[stage, 2]
        vy += part * k[stage, 3]
        spin += part * k[stage, 4]
    return x, y, vx, vy, spin


@kernel.inline
def _evaluate_stage(world: World, stage: int, span: float, start: State) -> State:
    """Store the derivatives of one Runge–Kutta stage in `world.stages`, and return the state that they are for."""
    x, y, vx, vy, spin = _add_stages(world, TABLEAU[stage], stage, span, start)
    gx, gy = slope_acceleration(world, x, y)
    slide, turn = damping(world, math.sqrt(vx * vx + vy * vy), spin)
    k = world.stages
    k[stage, 0], k[stage, 1] = vx, vy
    k[stage, 2], k[stage, 3], k[stage, 4] = gx - slide * vx, gy - slide * vy, -turn * spin
    return x, y, vx, vy, spin


@kernel
def runge_kutta_step(world: World, start: State, span: float, time_left: float) -> tuple[State, float]:
    """Take a Dormand–Prince step from the first of `world.stages`. Return the state, and the error in the stop in m."""
    # Written out, since LLVM folds the tableau into the code only when each stage is a constant.
    _evaluate_stage(world, 1, span, start)
    _evaluate_stage(world, 2, span, start)
    _evaluate_stage(world, 3, span, start)
    _evaluate_stage(world, 4, span, start)
    _evaluate_stage(world, 5, span, start)
    state = _evaluate_stage(world, 6, span, start)
    x, y, vx, vy, spin = _add_stages(world, ERROR_WEIGHTS, 7, span, (0.0, 0.0, 0.0, 0.0, 0.0))
    return state, abs(x) + abs(y) + time_left * (abs(vx) + abs(vy) + 0.5 * world.radius * abs(spin))


@kernel.inline
def _adaptive_step(world: World, body: Body, time_left: float, tolerance: float) -> None:
    """Shorten a Runge–Kutta step until its error is within tolerance, and make it the weight's next segment."""
    start = state = (body.x, body.y, body.vx, body.vy, body.spin)
    span = 0.0
    for _ in range(MAX_TRIES):
        span = body.step_share * time_left
        state, error = runge_kutta_step(world, start, span, time_left)
        growth = 0.9 * math.sqrt(math.sqrt(tolerance / error))
        body.step_share = min(MAX_STEP_SHARE, body.step_share * (min(growth, 3.0) if growth > 0.2 else 0.2))
        if error <= tolerance:
            break
    x, y, vx, vy, spin = state
    k = world.stages
    along, across = (x - body.x, vx, k[0, 2], k[6, 2]), (y - body.y, vy, k[0, 3], k[6, 3])
    set_segment(body, world.now, span, along, across, (spin, k[0, 4], k[6, 4]))


@kernel.inline
def _stopping_axis(v: float, g: float, span: float, power: float) -> tuple[float, float, float, float]:
    """Return one axis of the final segment: a cubic that stops as far on as v' = g − power·v/(span − t) does."""
    distance = span * (v + 0.5 * g * span) / (power + 1.0)
    mean = 6.0 * distance / span
    return distance, 0.0, (mean - 4.0 * v) / span, (2.0 * v - mean) / span


@kernel
def integrate(world: World, body: Body) -> None:
    """Give a freely sliding weight its next trajectory segment, or put it at rest if it has stopped."""
    vx, vy, spin = body.vx, body.vy, body.spin
    square, rim = vx * vx + vy * vy, world.radius * spin
    if not square + rim * rim > STOP_SPEED * STOP_SPEED:
        come_to_rest(body)
        return
    speed = math.sqrt(square)
    gx, gy = slope_acceleration(world, body.x, body.y)
    slide, turn = damping(world, speed, spin)
    # Twice the energy over the rate of its loss: exact while the deceleration is steady.
    loss = slide * square + 0.5 * turn * rim * rim
    time_left = (square + 0.5 * rim * rim) / max(loss - gx * vx - gy * vy, 1e-6 * loss)
    power = slide * time_left

    # The closed form's error grows with the slope, the slope's change along the way, and unsettled spin.
    slope = abs(gx) + abs(gy)
    reach = time_left * (speed + slope * time_left)
    unsettled = 0.05 * abs(power - 1.0) if spin else 0.0
    relative_error = (0.02 * slope + 0.1 * reach * world.curvature) / world.braking + unsettled
    # A later collision magnifies an error by about the slide that is left over the radius, so early steps matter most.
    tolerance = max(world.tolerance, world.stop_tolerance * world.radius / (world.radius + reach))
    body.stopping = reach * relative_error <= tolerance
    if body.stopping:
        along, across = _stopping_axis(vx, gx, time_left, power), _stopping_axis(vy, gy, time_left, power)
        set_segment(body, world.now, time_left, along, across, (0.0, -spin / time_left, -spin / time_left))
    else:
        k = world.stages
        k[0, 0], k[0, 1], k[0, 2], k[0, 3], k[0, 4] = vx, vy, gx - slide * vx, gy - slide * vy, -turn * spin
        _adaptive_step(world, body, time_left, tolerance)
