"""Resting contact: weights that keep pushing each other, or that the slope holds against a cushion.

Such weights advance together in short fixed steps (ticks). In each tick, projected Gauss–Seidel finds the steady forces
that keep the gaps from closing, including the cushion's friction and the plank's static friction on a weight that has
almost stopped. A link is one resting contact.
"""

import math

from qtboard.physics.plank.collision_detection import separation
from qtboard.physics.plank.collision_response import find_contacts, mark_pushed, recoil_share, separating_speed
from qtboard.physics.plank.integrator import STOP_SPEED, damping, slope_acceleration
from qtboard.physics.plank.model import CUSHION, Body, Contact, World, kernel
from qtboard.physics.plank.trajectory import come_to_rest, set_segment

MAX_GAP = 2e-7  # m: a wider gap ends a resting contact
CONVERGED = 1e-9  # m/s: a sweep that changes no velocity by more has converged
CREEP = 1e-6  # m/s at the rim: slower spin of a stationary weight is the solver's residual
MAX_SWEEPS = 100


@kernel.inline
def _nearly_stopped(world: World, body: Body) -> bool:
    """Return True if friction could stop the weight within about a tick."""
    return bool(abs(body.vx) + abs(body.vy) + body.radius * abs(body.spin) < 3.0 * world.braking * world.tick)


@kernel.inline
def _midpoint(world: World, body: Body) -> tuple[float, float, float, float]:
    """Return (x, y, vx, vy) in the middle of the tick, using the current estimate of the final velocity."""
    vx, vy = 0.5 * (body.vx + body.next_vx), 0.5 * (body.vy + body.next_vy)
    return body.x + 0.25 * world.tick * (body.vx + vx), body.y + 0.25 * world.tick * (body.vy + vy), vx, vy


@kernel.inline
def _prepare_link(world: World, link: Contact) -> None:
    """Set a link's normal and its least separating speed for this tick, and zero its impulses."""
    body, other = world.bodies[link.first], world.bodies[link.second]
    x, y, vx, vy = _midpoint(world, body)
    ox, oy, ovx, ovy = _midpoint(world, other)
    _, link.nx, link.ny = separation(body, other, x - ox, y - oy)
    link.push = link.drag = 0.0
    link.least = -0.25 * max(link.gap, 0.0) / world.tick
    if other.state != CUSHION or link.nx != 0.0:
        # Round a curve the normal turns on for another half tick, which opens the gap by itself.
        sideways = (vy - ovy) * link.nx - (vx - ovx) * link.ny
        link.least -= 0.5 * world.tick * sideways * sideways / (body.radius + other.radius)


@kernel.inline
def _predict_free(world: World, body: Body) -> None:
    """Estimate a weight's velocity and spin at the end of the tick, as if nothing touched it."""
    x, y, vx, vy = _midpoint(world, body)
    spin = 0.5 * (body.spin + body.next_spin)
    gx, gy = slope_acceleration(world, x, y)
    if _nearly_stopped(world, body):
        slide, spin_lost = 0.0, math.copysign(min(abs(body.spin), world.braking * world.tick / body.radius), body.spin)
    else:
        slide, turn = damping(world, max(math.sqrt(vx * vx + vy * vy), STOP_SPEED), spin)
        spin_lost = world.tick * turn * spin
    body.next_vx, body.next_vy = body.vx + world.tick * (gx - slide * vx), body.vy + world.tick * (gy - slide * vy)
    body.next_spin = body.spin - spin_lost
    body.grip_x = body.grip_y = 0.0


@kernel.inline
def _relax_link(world: World, link: Contact) -> float:
    """Correct one link's normal and friction impulses (a Gauss–Seidel update). Return the correction's size."""
    body, other = world.bodies[link.first], world.bodies[link.second]
    nx, ny, cushion = link.nx, link.ny, other.state == CUSHION
    parting = (body.next_vx - other.next_vx) * nx + (body.next_vy - other.next_vy) * ny
    push = max((link.least - parting) * (1.0 if cushion else recoil_share(body, other)), -link.push)
    link.push += push
    drag = 0.0
    if cushion:
        slip = body.next_vy * nx - body.next_vx * ny - body.radius * body.next_spin
        limit = world.cushion_friction * link.push
        drag = min(max(link.drag - slip / 3.0, -limit), limit) - link.drag
        link.drag += drag
        body.next_spin -= 2.0 * drag / body.radius
    else:
        reaction = push * (body.mass / other.mass)
        other.next_vx, other.next_vy = other.next_vx - reaction * nx, other.next_vy - reaction * ny
    body.next_vx, body.next_vy = body.next_vx + push * nx - drag * ny, body.next_vy + push * ny + drag * nx
    return float(abs(push) + abs(drag))


@kernel.inline
def _relax_static_friction(world: World, body: Body) -> float:
    """Correct the plank's static friction on a nearly stopped weight. Return the size of the correction."""
    vx, vy = body.next_vx - body.grip_x, body.next_vy - body.grip_y
    held = min(1.0, world.braking * world.tick / max(math.sqrt(vx * vx + vy * vy), STOP_SPEED))
    change = abs(body.grip_x + held * vx) + abs(body.grip_y + held * vy)
    body.grip_x, body.grip_y = -held * vx, -held * vy
    body.next_vx, body.next_vy = vx + body.grip_x, vy + body.grip_y
    return float(change)


@kernel
def _solve(world: World, count: int) -> None:
    for number in range(count):
        _prepare_link(world, world.links[number])
    for index in range(world.weights):
        if world.bodies[index].links:
            _predict_free(world, world.bodies[index])
    for _ in range(MAX_SWEEPS):
        change = 0.0
        for number in range(count):
            change = max(change, _relax_link(world, world.links[number]))
        for index in range(world.weights):
            body = world.bodies[index]
            if body.links and _nearly_stopped(world, body):
                change = max(change, _relax_static_friction(world, body))
        if change < CONVERGED:
            return


@kernel.inline
def _rebuild_links(world: World, slow: float) -> int:
    """Replace the links with the present contacts that approach no faster than `slow`. Return their number."""
    pressed = count = 0
    for index in range(world.weights):
        body = world.bodies[index]
        pressed |= int(body.pressed) << index
        world.changed |= int(body.links != 0) << index
        body.links, body.pressed = 0, False
        body.next_vx, body.next_vy, body.next_spin = body.vx, body.vy, body.spin
    for number in range(find_contacts(world, world.links, pressed, MAX_GAP)):
        link = world.links[number]
        if separating_speed(world, link) >= -slow:
            world.bodies[link.first].links |= 1 << link.second
            world.bodies[link.second].links |= 1 << link.first
            world.links[count] = link
            count += 1
    return count


@kernel.inline
def _start_tick(world: World, body: Body) -> None:
    vx, vy, spin = body.next_vx, body.next_vy, body.next_spin
    if abs(body.vx) + abs(body.vy) + abs(vx) + abs(vy) < STOP_SPEED and body.radius * abs(body.spin) < CREEP:
        come_to_rest(body)
        return
    ax, ay, turn = (vx - body.vx) / world.tick, (vy - body.vy) / world.tick, (spin - body.spin) / world.tick
    along, across = (0.5 * world.tick * (body.vx + vx), vx, ax, ax), (0.5 * world.tick * (body.vy + vy), vy, ay, ay)
    body.stopping = False
    set_segment(body, world.now, world.tick, along, across, (spin, turn, turn))


@kernel
def step_resting_contacts(world: World, slow: float) -> None:
    """Give a segment of one tick to every weight in resting contact. All must be advanced to `world.now` first."""
    count = _rebuild_links(world, slow)
    world.may_overlap = True
    for _ in range(2):  # the second pass has the middle of the tick from the first, and is of second order
        _solve(world, count)
    for number in range(count):
        link = world.links[number]
        if link.push > 0.0:
            world.bodies[link.first].pressed = True
            mark_pushed(world, link)
    for index in range(world.weights):
        if world.bodies[index].links:
            world.changed |= 1 << index
            _start_tick(world, world.bodies[index])
