"""Collision response: the impulses between two weights, or a weight and a cushion, singly or many at once."""

from qtboard.physics.plank.glide import FIRST_STRIDE
from qtboard.physics.plank.kernel import kernel, small
from qtboard.physics.plank.lookout import APPROACH, separation
from qtboard.physics.plank.world import CUSHION, FALLEN, MOST_TOUCHES, TOUCHING, Records, Touch, World
from qtboard.physics.wall import rebound

MAX_OVERLAP = 2e-7  # m: a larger overlap is removed when the shot ends
MAX_BOUNCES = 2000  # in one instant; a row of weights that needs more is in inelastic collapse
MAX_SWEEPS = 2000
MAX_NUDGES = 500


@small
def parting_speed(world: World, touch: Touch) -> float:
    """Return the speed at which two bodies in contact move apart. It is negative if they approach."""
    body, other = world.bodies[touch.first], world.bodies[touch.second]
    return float((body.vx - other.vx) * touch.nx + (body.vy - other.vy) * touch.ny)


@kernel
def gather(world: World, touches: Records, group: int, near: float) -> int:
    """Fill `contacts` with the pairs closer than `near` that are connected to `group`, and return their number.

    `group` is a bit set of weights. A pair is connected to it if a chain of such close pairs leads to one of them.
    """
    count = done = index = 0
    while group != done:
        if (group & ~done) >> index & 1:
            done |= 1 << index
            body = world.bodies[index]
            for neighbour in range(world.solids):
                other = world.bodies[neighbour]
                dx, dy, reach = body.x - other.x, body.y - other.y, body.radius + other.radius + near
                if (abs(dy) > reach) | (abs(dx) > reach + other.half_x) | (done >> neighbour & 1):
                    continue
                gap, nx, ny = separation(body, other, dx, dy)
                if gap < near and other.state != FALLEN and count < MOST_TOUCHES:
                    touch, sign = touches[count], 1.0 if index < neighbour else -1.0
                    touch.first, touch.second = min(index, neighbour), max(index, neighbour)
                    touch.gap, touch.nx, touch.ny, touch.speed = gap, sign * nx, sign * ny, 0.0
                    world.crowded |= gap < -MAX_OVERLAP
                    group |= int(other.state != CUSHION) << neighbour
                    count += 1
        index = index + 1 if index + 1 < world.weights else 0
    return count


@small
def note_push(world: World, touch: Touch) -> None:
    """Mark both weights of a contact as struck, or the weight as banked if the other body is a cushion."""
    body, other = world.bodies[touch.first], world.bodies[touch.second]
    if other.state == CUSHION:
        body.banked = True
    else:
        body.struck = other.struck = True


@kernel
def _bounce(world: World, touch: Touch, elasticity: float) -> None:
    """Apply the collision impulse to one approaching pair, with its restitution scaled by `elasticity` (0 to 1)."""
    body, other = world.bodies[touch.first], world.bodies[touch.second]
    closing = -parting_speed(world, touch)
    touch.speed = max(touch.speed, closing)
    note_push(world, touch)
    world.changed |= 1 << touch.first
    body.stride = FIRST_STRIDE
    if other.state == CUSHION:
        restitution = elasticity * world.cushion_restitution
        body.vx, body.vy, body.spin = rebound(
            body.vx, body.vy, body.spin, touch.nx, touch.ny, body.radius, restitution, world.cushion_friction
        )
        return
    world.changed |= 1 << touch.second
    other.stride = FIRST_STRIDE
    impulse = 0.5 * (1.0 + elasticity * world.restitution) * closing
    body.vx, body.vy = body.vx + impulse * touch.nx, body.vy + impulse * touch.ny
    other.vx, other.vy = other.vx - impulse * touch.nx, other.vy - impulse * touch.ny


@small
def _first_approaching(world: World) -> int:
    """Return the index of the approaching contact whose bodies have the lowest indices, or -1 if there is none."""
    lowest, lowest_rank = -1, 1 << 16
    for index in range(world.touch_count):
        touch = world.touches[index]
        rank = touch.first << 8 | touch.second
        if rank < lowest_rank and parting_speed(world, touch) < -APPROACH:
            lowest, lowest_rank = index, rank
    return lowest


@kernel
def collide(world: World, index: int) -> float:
    """Bounce the contacts connected to a weight, lowest pair first, until none approaches.

    Return the highest closing speed among them.
    """
    world.touch_count = gather(world, world.touches, 1 << index, TOUCHING)
    fastest = 0.0
    for _ in range(MAX_BOUNCES):
        lowest = _first_approaching(world)
        if lowest < 0:
            return fastest
        _bounce(world, world.touches[lowest], 1.0)
        fastest = max(fastest, world.touches[lowest].speed)
    # Endless bounces in one instant tend to a common velocity, which inelastic impulses reach sooner.
    for _ in range(MAX_SWEEPS):
        if _first_approaching(world) < 0:
            break
        for number in range(world.touch_count):
            if parting_speed(world, world.touches[number]) < 0.0:
                _bounce(world, world.touches[number], 0.0)
    return fastest


@small
def keep_on_plank(world: World, index: int) -> None:
    """Clamp a weight's centre to the plank, since collision detection lets it pass an edge by nanometres."""
    body = world.bodies[index]
    body.x = min(max(body.x, 0.0), world.length)
    body.y = min(max(body.y, -0.5 * world.width), 0.5 * world.width)


@kernel
def ease_apart(world: World) -> None:
    """Nudge overlapping weights apart at the end of a shot, so that the result is a valid starting position."""
    pushed = 0
    for index in range(world.weights):
        body = world.bodies[index]
        pushed |= int(body.state != FALLEN and (body.struck or body.banked)) << index
    for _ in range(MAX_NUDGES):
        world.crowded = False
        for number in range(gather(world, world.links, pushed, -0.5 * MAX_OVERLAP)):
            touch = world.links[number]
            for index, shift in ((touch.first, -0.4 * touch.gap), (touch.second, 0.4 * touch.gap)):
                if index < world.weights:
                    world.bodies[index].x += shift * touch.nx
                    world.bodies[index].y += shift * touch.ny
                    keep_on_plank(world, index)
                    pushed |= 1 << index
        if not world.crowded:
            return
