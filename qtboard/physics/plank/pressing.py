"""Lasting contact: weights that push each other, or that the slope holds against a cushion.

Such weights advance together in short ticks. In each, projected Gauss–Seidel finds the steady forces that keep the
gaps from closing, with the cushion's friction and with the grip of the plank on a weight that is all but still.
"""

import math

from qtboard.physics.plank.contacts import gather, note_push, parting_speed
from qtboard.physics.plank.glide import STILL, damping, pull
from qtboard.physics.plank.kernel import kernel, small
from qtboard.physics.plank.legs import come_to_rest, set_leg
from qtboard.physics.plank.lookout import separation
from qtboard.physics.plank.world import CUSHION, Body, Touch, World

NEAR = 2e-7  # m: a wider gap ends a lasting contact
SETTLED = 1e-9  # m/s: a sweep that changes no velocity by more has converged
CREEP = 1e-6  # m/s at the rim: a slower turn of a weight that stands still is what the sweeps left over
MOST_SWEEPS = 100


@small
def _crawls(world: World, body: Body) -> bool:
    """Tell whether friction could stop the weight within about a tick."""
    return bool(abs(body.vx) + abs(body.vy) + body.radius * abs(body.spin) < 3.0 * world.braking * world.tick)


@small
def _halfway(world: World, body: Body) -> tuple[float, float, float, float]:
    """Return (x, y, vx, vy) in the middle of the tick, by the present estimate of its end."""
    vx, vy = 0.5 * (body.vx + body.next_vx), 0.5 * (body.vy + body.next_vy)
    return body.x + 0.25 * world.tick * (body.vx + vx), body.y + 0.25 * world.tick * (body.vy + vy), vx, vy


@small
def _aim_link(world: World, link: Touch) -> None:
    body, other = world.bodies[link.first], world.bodies[link.second]
    x, y, vx, vy = _halfway(world, body)
    ox, oy, ovx, ovy = _halfway(world, other)
    _, link.nx, link.ny = separation(body, other, x - ox, y - oy)
    link.push = link.drag = 0.0
    link.least = -0.25 * max(link.gap, 0.0) / world.tick
    if other.state != CUSHION or link.nx != 0.0:
        # Round a curve the normal turns on for another half tick, which opens the gap by itself.
        sideways = (vy - ovy) * link.nx - (vx - ovx) * link.ny
        link.least -= 0.5 * world.tick * sideways * sideways / (body.radius + other.radius)


@small
def _coast(world: World, body: Body) -> None:
    """Estimate the end of the tick as if nothing touched the weight."""
    x, y, vx, vy = _halfway(world, body)
    spin = 0.5 * (body.spin + body.next_spin)
    gx, gy = pull(world, x, y)
    if _crawls(world, body):
        slide, spin_lost = 0.0, math.copysign(min(abs(body.spin), world.braking * world.tick / body.radius), body.spin)
    else:
        slide, turn = damping(world, max(math.sqrt(vx * vx + vy * vy), STILL), spin)
        spin_lost = world.tick * turn * spin
    body.next_vx, body.next_vy = body.vx + world.tick * (gx - slide * vx), body.vy + world.tick * (gy - slide * vy)
    body.next_spin = body.spin - spin_lost
    body.grip_x = body.grip_y = 0.0


@small
def _relax_link(world: World, link: Touch) -> float:
    """Correct one link's impulses. Return the size of the correction."""
    body, other = world.bodies[link.first], world.bodies[link.second]
    nx, ny, cushion = link.nx, link.ny, other.state == CUSHION
    parting = (body.next_vx - other.next_vx) * nx + (body.next_vy - other.next_vy) * ny
    push = max((link.least - parting) * (1.0 if cushion else 0.5), -link.push)
    link.push += push
    drag = 0.0
    if cushion:
        slip = body.next_vy * nx - body.next_vx * ny - body.radius * body.next_spin
        limit = world.cushion_friction * link.push
        drag = min(max(link.drag - slip / 3.0, -limit), limit) - link.drag
        link.drag += drag
        body.next_spin -= 2.0 * drag / body.radius
    else:
        other.next_vx, other.next_vy = other.next_vx - push * nx, other.next_vy - push * ny
    body.next_vx, body.next_vy = body.next_vx + push * nx - drag * ny, body.next_vy + push * ny + drag * nx
    return float(abs(push) + abs(drag))


@small
def _relax_grip(world: World, body: Body) -> float:
    """Let the plank hold a crawling weight as far as friction can. Return the size of the correction."""
    vx, vy = body.next_vx - body.grip_x, body.next_vy - body.grip_y
    held = min(1.0, world.braking * world.tick / max(math.sqrt(vx * vx + vy * vy), STILL))
    change = abs(body.grip_x + held * vx) + abs(body.grip_y + held * vy)
    body.grip_x, body.grip_y = -held * vx, -held * vy
    body.next_vx, body.next_vy = vx + body.grip_x, vy + body.grip_y
    return float(change)


@kernel
def _solve(world: World, count: int) -> None:
    for number in range(count):
        _aim_link(world, world.links[number])
    for index in range(world.weights):
        if world.bodies[index].links:
            _coast(world, world.bodies[index])
    for _ in range(MOST_SWEEPS):
        change = 0.0
        for number in range(count):
            change = max(change, _relax_link(world, world.links[number]))
        for index in range(world.weights):
            body = world.bodies[index]
            if body.links and _crawls(world, body):
                change = max(change, _relax_grip(world, body))
        if change < SETTLED:
            return


@small
def _link_up(world: World, slow: float) -> int:
    """Drop the old links and list the new ones, which close no faster than `slow`. Return how many."""
    pressed = count = 0
    for index in range(world.weights):
        body = world.bodies[index]
        pressed |= int(body.pressed) << index
        world.changed |= int(body.links != 0) << index
        body.links, body.pressed = 0, False
        body.next_vx, body.next_vy, body.next_spin = body.vx, body.vy, body.spin
    for number in range(gather(world, world.links, pressed, NEAR)):
        link = world.links[number]
        if parting_speed(world, link) >= -slow:
            world.bodies[link.first].links |= 1 << link.second
            world.bodies[link.second].links |= 1 << link.first
            world.links[count] = link
            count += 1
    return count


@small
def _start_tick(world: World, body: Body) -> None:
    vx, vy, spin = body.next_vx, body.next_vy, body.next_spin
    if abs(body.vx) + abs(body.vy) + abs(vx) + abs(vy) < STILL and body.radius * abs(body.spin) < CREEP:
        come_to_rest(body)
        return
    ax, ay, turn = (vx - body.vx) / world.tick, (vy - body.vy) / world.tick, (spin - body.spin) / world.tick
    along, across = (0.5 * world.tick * (body.vx + vx), vx, ax, ax), (0.5 * world.tick * (body.vy + vy), vy, ay, ay)
    body.stopping = False
    set_leg(body, world.now, world.tick, along, across, (spin, turn, turn))


@kernel
def press(world: World, slow: float) -> None:
    """Give a leg of one tick to every weight that is joined to a pressed one. All must be caught up."""
    count = _link_up(world, slow)
    world.crowded = True
    for _ in range(2):  # the second pass has the middle of the tick from the first, and is of second order
        _solve(world, count)
    for number in range(count):
        link = world.links[number]
        if link.push > 0.0:
            world.bodies[link.first].pressed = True
            note_push(world, link)
    for index in range(world.weights):
        if world.bodies[index].links:
            world.changed |= 1 << index
            _start_tick(world, world.bodies[index])
